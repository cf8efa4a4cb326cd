package app.metes.report.pdf;

import app.metes.model.Progress;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Frame;
import app.metes.report.PdfLibrary;
import app.metes.report.Rendered;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;

/** Sets one document: fits page one, draws the pages, then adds the fields and attachments. */
public final class PdfSetting {
    /** The fullest summaries are tried with open spacing too. */
    private static final int OPEN_SUMMARIES = 1;

    private final Content content;
    private final Markup markup;

    private record Summary(List<Block> blocks, boolean close) {}

    public PdfSetting(Content content, Frame.Paper paper) {
        PdfLibrary.prepare();
        this.content = content;
        this.markup = new Markup(content, paper);
    }

    public Rendered set(HandOver handOver, List<Path> fontFolders, Progress progress) throws IOException {
        String everyWord = markup.document(content.summaries().getFirst(), false, content.body());
        try (PDDocument document = new PDDocument();
                Typefaces typefaces =
                        new Typefaces(document, everyWord + markup.map().description(), fontFolders)) {
            Summary summary = fittingSummary(new Typesetter(document, markup, typefaces));
            progress.report("Laying out the pages", -1);
            try (PdfBoxRenderer renderer = new Typesetter(document, markup, typefaces)
                    .layOut(markup.document(summary.blocks(), summary.close(), content.body()))) {
                progress.report("Drawing the pages", -1);
                renderer.createPDFWithoutClosing();
                describeLinks(document);
                SignatureFields fields = new SignatureFields(document);
                for (var field : markup.signatureFields().entrySet()) {
                    fields.add(
                            field.getValue(),
                            renderer.findPagePositionsByID(Pattern.compile(field.getKey()))
                                    .getFirst());
                }
                new Attachments(document, handOver).embed();
                progress.report("Writing the PDF", -1);
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                document.save(out);
                return new Rendered(
                        out.toByteArray(),
                        Stream.concat(content.warnings().stream(), typefaces.warnings().stream())
                                .toList());
            }
        }
    }

    /** PDF/UA, which the file also declares, asks for this on every link. */
    private static void describeLinks(PDDocument document) throws IOException {
        for (PDPage page : document.getPages()) {
            page.getAnnotations().forEach(link -> link.setContents("Link within this document"));
        }
    }

    private Summary fittingSummary(Typesetter typesetter) {
        List<Summary> candidates = Stream.concat(
                        content.summaries().stream().limit(OPEN_SUMMARIES).map(blocks -> new Summary(blocks, false)),
                        content.summaries().stream().map(blocks -> new Summary(blocks, true)))
                .toList();
        for (Summary candidate : candidates) {
            try (PdfBoxRenderer trial =
                    typesetter.layOut(markup.document(candidate.blocks(), candidate.close(), List.of()))) {
                if (trial.getRootBox().getLayer().getPages().size() == 1) {
                    return candidate;
                }
            }
        }
        return candidates.getLast();
    }

    public static List<Path> usualFontFolders() {
        return InstalledFonts.usualFolders();
    }
}
