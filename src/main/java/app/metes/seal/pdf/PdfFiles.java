package app.metes.seal.pdf;

import app.metes.model.BadInput;
import app.metes.model.assessment.HandOver;
import app.metes.plan.Json;
import app.metes.text.SmallFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** Reads a PDF's bytes, and the assessment that it embeds. */
public final class PdfFiles {
    public static final int LARGEST = 64 << 20;
    private static final int LARGEST_ASSESSMENT = 64 << 20;

    private static final Pattern TRACE_OF_SIGNATURE = Pattern.compile("/ByteRange\\s{0,9}\\[");

    private PdfFiles() {}

    /** True even where the signature has since been damaged or removed. */
    public static boolean wasOnceSigned(byte[] pdf) {
        return TRACE_OF_SIGNATURE
                .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                .find();
    }

    public static byte[] read(Path path) {
        return SmallFiles.read(path, LARGEST, "a PDF");
    }

    /** The bytes of the embedded {@link HandOver}. Their digest is the same in every countersigned copy. */
    public static Optional<byte[]> assessmentJson(byte[] pdf, String name) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            COSStream attached = attachment(document, name);
            if (attached == null) {
                return Optional.empty();
            }
            try (InputStream in = inflated(attached)) {
                return Optional.of(
                        SmallFiles.read(in, LARGEST_ASSESSMENT, name + ": " + HandOver.FILE_NAME, "an assessment"));
            }
        } catch (IOException | StackOverflowError e) {
            throw new BadInput(name + " is not a PDF, or is damaged.", e);
        }
    }

    public static HandOver handOver(byte[] json, String name) {
        String source = name + ": " + HandOver.FILE_NAME;
        Header header = Json.read(json, Header.class, source);
        if (header != null && header.formatVersion() > HandOver.FORMAT_VERSION) {
            throw new BadInput(name + " was written by a newer Metes (assessment format " + header.formatVersion()
                    + "). Use that release or a later one.");
        }
        HandOver handOver = Json.read(json, HandOver.class, source);
        if (handOver == null
                || handOver.assessment() == null
                || handOver.records() == null
                || handOver.issued() == null
                || handOver.assessment().revision() == null
                || handOver.assessment().conclusion() == null) {
            throw new BadInput(source + " is damaged: it holds no assessment.");
        }
        return handOver;
    }

    record Header(int formatVersion) {}

    private static @Nullable COSStream attachment(PDDocument document, String name) {
        COSDictionary names = document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.NAMES);
        COSDictionary tree = names == null ? null : names.getCOSDictionary(COSName.EMBEDDED_FILES);
        COSArray entries = tree == null ? null : tree.getCOSArray(COSName.NAMES);
        COSStream found = null;
        for (int i = 0; entries != null && i + 1 < entries.size(); i += 2) {
            if (entries.getObject(i) instanceof COSString key
                    && key.getString().equals(HandOver.FILE_NAME)
                    && entries.getObject(i + 1) instanceof COSDictionary file
                    && file.getDictionaryObject(COSName.EF) instanceof COSDictionary streams) {
                if (found != null) {
                    throw new BadInput(name + " embeds two assessments, so neither can be relied on.");
                }
                found = streams.getCOSStream(COSName.F);
            }
        }
        return found;
    }

    /** PDFBox would inflate the whole stream before any limit could apply. */
    private static InputStream inflated(COSStream stream) throws IOException {
        var filters = stream.getFilters() instanceof COSArray list && list.size() == 1
                ? list.getObject(0)
                : stream.getFilters();
        if (filters == null) {
            return stream.createRawInputStream();
        }
        if (COSName.FLATE_DECODE.equals(filters)) {
            return new InflaterInputStream(stream.createRawInputStream());
        }
        throw new IOException("Unexpected filter on the attachment");
    }
}
