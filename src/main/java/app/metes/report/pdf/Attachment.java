package app.metes.report.pdf;

import app.metes.store.AtomicFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;

/**
 * A file to embed as a PDF/A-3 associated file.
 *
 * @param source whether the pages were made from it
 */
public record Attachment(
        String name, String type, boolean source, String description, Instant made, AtomicFiles.Content content) {
    static void embed(List<Attachment> attachments, PDDocument document) throws IOException {
        if (attachments.isEmpty()) {
            return;
        }
        Map<String, PDComplexFileSpecification> files = new TreeMap<>();
        for (Attachment attachment : attachments) {
            files.put(attachment.name, attachment.fileIn(document));
        }
        PDDocumentCatalog catalog = document.getDocumentCatalog();
        PDEmbeddedFilesNameTreeNode tree = new PDEmbeddedFilesNameTreeNode();
        tree.setNames(files);
        PDDocumentNameDictionary names = new PDDocumentNameDictionary(catalog);
        names.setEmbeddedFiles(tree);
        catalog.setNames(names);
        catalog.getCOSObject().setItem(COSName.AF, new COSArray(List.copyOf(files.values())));
    }

    private PDComplexFileSpecification fileIn(PDDocument document) throws IOException {
        PDEmbeddedFile embedded = new PDEmbeddedFile(document);
        // PDFBox's own filter would first gather the whole text in memory.
        Deflater deflater = new Deflater();
        try {
            try (OutputStream out =
                    new DeflaterOutputStream(embedded.getCOSObject().createRawOutputStream(), deflater)) {
                content.writeTo(out);
            }
            embedded.setSize(Math.toIntExact(deflater.getBytesRead()));
        } finally {
            deflater.end();
        }
        embedded.getCOSObject().setItem(COSName.FILTER, COSName.FLATE_DECODE);
        embedded.setSubtype(type);
        embedded.setModDate(GregorianCalendar.from(made.atZone(ZoneOffset.UTC)));
        PDComplexFileSpecification file = new PDComplexFileSpecification();
        file.setFile(name);
        file.setFileUnicode(name);
        file.setFileDescription(description);
        file.setEmbeddedFile(embedded);
        file.setEmbeddedFileUnicode(embedded);
        file.getCOSObject().setName(COSName.AF_RELATIONSHIP, source ? "Source" : "Supplement");
        return file;
    }
}
