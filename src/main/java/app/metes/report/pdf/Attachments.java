package app.metes.report.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.assessment.HandOver;
import app.metes.plan.Json;
import app.metes.report.content.Content;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;

/** Embeds the assessment as data, and the evidence digests, as PDF/A-3 associated files. */
record Attachments(PDDocument document, HandOver handOver) {
    void embed() throws IOException {
        Map<String, PDComplexFileSpecification> files = new TreeMap<>();
        for (PDComplexFileSpecification file : List.of(
                file(
                        HandOver.FILE_NAME,
                        "application/json",
                        "Source",
                        "The assessment and its records",
                        Json.pretty(handOver) + "\n"),
                file(
                        Content.DIGESTS_FILE,
                        "text/plain",
                        "Supplement",
                        "The evidence digests, for sha256sum --check",
                        digests()))) {
            files.put(file.getFile(), file);
        }
        PDDocumentCatalog catalog = document.getDocumentCatalog();
        PDEmbeddedFilesNameTreeNode tree = new PDEmbeddedFilesNameTreeNode();
        tree.setNames(files);
        PDDocumentNameDictionary names = new PDDocumentNameDictionary(catalog);
        names.setEmbeddedFiles(tree);
        catalog.setNames(names);
        catalog.getCOSObject().setItem(COSName.AF, new COSArray(List.copyOf(files.values())));
    }

    /** As sha256sum writes them: a leading backslash says that the name holds escapes. */
    private String digests() {
        return handOver.assessment().evidence().stream()
                .map(entry -> {
                    String name = entry.name()
                            .replace("\\", "\\\\")
                            .replace("\n", "\\n")
                            .replace("\r", "\\r");
                    return (name.equals(entry.name()) ? "" : "\\") + entry.sha256() + "  " + name + "\n";
                })
                .distinct()
                .collect(Collectors.joining());
    }

    private PDComplexFileSpecification file(
            String name, String type, String relationship, String description, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        PDEmbeddedFile embedded = new PDEmbeddedFile(document, new ByteArrayInputStream(bytes), COSName.FLATE_DECODE);
        embedded.setSubtype(type);
        embedded.setSize(bytes.length);
        embedded.setModDate(GregorianCalendar.from(handOver.issued().atZone(ZoneOffset.UTC)));
        PDComplexFileSpecification file = new PDComplexFileSpecification();
        file.setFile(name);
        file.setFileUnicode(name);
        file.setFileDescription(description);
        file.setEmbeddedFile(embedded);
        file.setEmbeddedFileUnicode(embedded);
        file.getCOSObject().setName(COSName.AF_RELATIONSHIP, relationship);
        return file;
    }
}
