package app.metes.seal.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Term;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Issue;
import app.metes.plan.Json;
import app.metes.report.LetterPdf;
import app.metes.seal.key.Paper;
import app.metes.text.SmallFiles;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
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
    private static final int LARGEST_ASSESSMENT = 256 << 20;
    private static final int LARGEST_LETTER = 8 << 20;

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

    /** The bytes of the embedded {@link HandOver}, for one that is known to be small. */
    public static Optional<byte[]> assessmentJson(byte[] pdf, String name) {
        return attached(pdf, name, HandOver.FILE_NAME, InputStream::readAllBytes);
    }

    /** The digest of the embedded assessment, which is the same in every countersigned copy. */
    public static Optional<String> assessmentDigest(byte[] pdf, String name) {
        return attached(pdf, name, HandOver.FILE_NAME, in -> {
            MessageDigest digest = Digests.sha256();
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return HexFormat.of().formatHex(digest.digest());
        });
    }

    /** Reads every format up to this release's. The JSON is never held whole. */
    public static Optional<HandOver> handOverIn(byte[] pdf, String name) {
        int format = attached(
                        pdf,
                        name,
                        HandOver.FILE_NAME,
                        in -> valueAt(in, "/format-version").asInt())
                .orElse(0);
        if (format > HandOver.FORMAT_VERSION) {
            throw new BadInput(name + " was written by a newer Metes (assessment format " + format
                    + "). Use that release or a later one.");
        }
        return attached(pdf, name, HandOver.FILE_NAME, in -> {
            HandOver handOver = Json.MAPPER.readValue(in, HandOver.class);
            if (handOver == null
                    || handOver.assessment() == null
                    || handOver.records() == null
                    || handOver.issued() == null
                    || handOver.assessment().revision() == null
                    || handOver.assessment().conclusion() == null) {
                throw new BadInput(name + ": " + HandOver.FILE_NAME + " is damaged: it holds no assessment.");
            }
            return handOver;
        });
    }

    /** @param issue null in the documents of releases 1 and 2 */
    public record Dated(Instant issued, @Nullable Issue issue) {}

    /** Reads only the start of the assessment. Empty where there is none, or it is damaged. */
    public static Optional<Dated> datedIn(byte[] pdf) {
        try {
            return attached(pdf, "The PDF", HandOver.FILE_NAME, in -> {
                        ObjectNode opening = Json.MAPPER.createObjectNode();
                        try (JsonParser json = Json.MAPPER.createParser(in)) {
                            json.nextToken();
                            for (String name = json.nextFieldName();
                                    name != null && !name.equals("assessment");
                                    name = json.nextFieldName()) {
                                json.nextToken();
                                opening.set(name, json.readValueAsTree());
                            }
                        }
                        return Json.MAPPER.treeToValue(opening, Dated.class);
                    })
                    .filter(dated -> dated.issued() != null);
        } catch (BadInput damaged) {
            return Optional.empty();
        }
    }

    /** What a letter of authority or a decision sheet embeds. */
    public record Terms(Paper paper, String json) {}

    /** Empty for any other PDF. */
    public static Optional<Terms> termsIn(byte[] pdf, String name) {
        return terms(pdf, name, Paper.LETTER, LetterPdf.FILE_NAME)
                .or(() -> terms(pdf, name, Paper.DECISION_SHEET, LetterPdf.SHEET_FILE_NAME));
    }

    /** What a brief embeds. Empty for any other PDF. */
    public static Optional<Brief> briefIn(byte[] pdf, String name) {
        return attached(pdf, name, Brief.FILE_NAME, in -> readBrief(in, name));
    }

    private static Brief readBrief(InputStream in, String name) throws IOException {
        byte[] json = SmallFiles.read(in, LARGEST_LETTER, name, "a brief");
        if (valueAt(new ByteArrayInputStream(json), "/format-version").asInt() > Brief.FORMAT_VERSION) {
            throw new BadInput(name + " is a brief that a newer Metes wrote. Use that release or a later one.");
        }
        Brief brief = Json.MAPPER.readValue(json, Brief.class);
        if (brief == null
                || brief.owner() == null
                || brief.reviewer() == null
                || brief.report() == null
                || brief.report().issued() == null) {
            throw new BadInput(name + ": " + Brief.FILE_NAME + " is damaged: it names no report.");
        }
        return brief;
    }

    public static Paper paperOf(byte[] pdf, String name) {
        return termsIn(pdf, name).map(Terms::paper).orElse(Paper.ASSESSMENT);
    }

    private static Optional<Terms> terms(byte[] pdf, String name, Paper paper, String attachment) {
        return attached(
                pdf,
                name,
                attachment,
                in -> new Terms(
                        paper, new String(SmallFiles.read(in, LARGEST_LETTER, name, "a " + paper.noun()), UTF_8)));
    }

    enum Kind {
        ASSESSMENT,
        /** Or a decision sheet. */
        LETTER,
        BRIEF,
        NOTHING
    }

    /** @param predatesBinding whether it could come from release 1 or 2, which recorded no digests of pages */
    record Embedded(
            Kind kind,
            boolean predatesBinding,
            @Nullable Conclusion conclusion,
            @Nullable Issue issue) {}

    /** Where a field is given twice, the last counts, as it does when the whole assessment is read. */
    static Embedded embeddedIn(PDDocument document) throws IOException {
        record Concluded(@Nullable String conclusion) {
            static @Nullable Conclusion in(@Nullable Concluded part) {
                return Optional.ofNullable(part)
                        .map(Concluded::conclusion)
                        .flatMap(id -> Term.parse(Conclusion.class, id))
                        .orElse(null);
            }
        }
        record Opening(
                int formatVersion,
                int rulesVersion,
                @Nullable Issue issue,
                @Nullable Concluded assessment,
                @Nullable Concluded report) {}
        AttachmentReader<Opening> reader = in -> Json.MAPPER.readValue(in, Opening.class);
        Opening report =
                attached(document, "The PDF", HandOver.FILE_NAME, reader).orElse(null);
        if (report != null) {
            Conclusion conclusion = Concluded.in(report.assessment());
            boolean early = report.formatVersion() >= 1 && Math.max(report.formatVersion(), report.rulesVersion()) <= 2;
            return new Embedded(Kind.ASSESSMENT, early && conclusion != null, conclusion, report.issue());
        }
        Opening brief = attached(document, "The PDF", Brief.FILE_NAME, reader).orElse(null);
        if (brief != null) {
            return new Embedded(Kind.BRIEF, false, Concluded.in(brief.report()), null);
        }
        if (attached(document, "The PDF", LetterPdf.SHEET_FILE_NAME, reader).isPresent()) {
            return new Embedded(Kind.LETTER, false, null, null);
        }
        return attached(document, "The PDF", LetterPdf.FILE_NAME, reader)
                .map(letter -> new Embedded(Kind.LETTER, letter.formatVersion() == 1, null, null))
                .orElse(new Embedded(Kind.NOTHING, true, null, null));
    }

    private static JsonNode valueAt(InputStream json, String pointer) throws IOException {
        return Objects.requireNonNullElse(Json.MAPPER.reader().at(pointer).readTree(json), MissingNode.getInstance());
    }

    private interface AttachmentReader<T> {
        T read(InputStream in) throws IOException;
    }

    private static <T> Optional<T> attached(byte[] pdf, String name, String file, AttachmentReader<T> reader) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return attached(document, name, file, reader);
        } catch (JsonProcessingException e) {
            throw new BadInput(name + ": " + file + " is damaged: " + e.getOriginalMessage(), e);
        } catch (IOException | StackOverflowError e) {
            throw new BadInput(name + " is not a PDF, or is damaged.", e);
        }
    }

    private static <T> Optional<T> attached(PDDocument document, String name, String file, AttachmentReader<T> reader)
            throws IOException {
        COSStream stream = attachment(document, name, file);
        if (stream == null) {
            return Optional.empty();
        }
        try (InputStream in = inflated(stream)) {
            return Optional.ofNullable(reader.read(in));
        }
    }

    private static @Nullable COSStream attachment(PDDocument document, String name, String fileName) {
        COSDictionary names = document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.NAMES);
        COSDictionary tree = names == null ? null : names.getCOSDictionary(COSName.EMBEDDED_FILES);
        COSArray entries = tree == null ? null : tree.getCOSArray(COSName.NAMES);
        COSStream found = null;
        for (int i = 0; entries != null && i + 1 < entries.size(); i += 2) {
            if (entries.getObject(i) instanceof COSString key
                    && key.getString().equals(fileName)
                    && entries.getObject(i + 1) instanceof COSDictionary file
                    && file.getDictionaryObject(COSName.EF) instanceof COSDictionary streams) {
                if (found != null) {
                    throw new BadInput(name + " embeds " + fileName + " twice, so neither can be relied on.");
                }
                found = streams.getCOSStream(COSName.F);
            }
        }
        return found;
    }

    /** PDFBox would inflate the whole stream before any limit could apply. */
    static InputStream inflated(COSStream stream) throws IOException {
        var filters = stream.getFilters() instanceof COSArray list && list.size() == 1
                ? list.getObject(0)
                : stream.getFilters();
        if (filters == null) {
            return stream.createRawInputStream();
        }
        if (COSName.FLATE_DECODE.equals(filters)) {
            return new InflaterInputStream(stream.createRawInputStream()) {
                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    if (inf.getBytesWritten() > LARGEST_ASSESSMENT) {
                        throw new BadInput("The PDF embeds a file that is larger than " + (LARGEST_ASSESSMENT >> 20)
                                + " MB, the limit for an assessment.");
                    }
                    return super.read(into, offset, length);
                }
            };
        }
        throw new IOException("Unexpected filter on the attachment");
    }
}
