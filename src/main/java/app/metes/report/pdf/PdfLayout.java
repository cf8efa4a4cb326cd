package app.metes.report.pdf;

import app.metes.model.Progress;
import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import app.metes.report.print.Binding;
import app.metes.report.print.PdfLibrary;
import app.metes.report.print.Rendered;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;

/** Sets one document: fits page one, draws the pages, then adds the fields, the attachments and their binding. */
public final class PdfLayout {
    /** The fullest summaries are tried with open spacing too. */
    private static final int OPEN_SUMMARIES = 4;

    private final Content content;
    private final Markup markup;

    private record Summary(List<Block> blocks, boolean close) {}

    public PdfLayout(Content content, Frame.Paper paper) {
        PdfLibrary.prepare();
        this.content = content;
        this.markup = new Markup(content, paper);
    }

    public Rendered set(List<Attachment> attachments, List<Path> fontFolders, Progress progress) {
        try {
            Rendered written = write(attachments, fontFolders, progress);
            return content.draft() ? written : new Rendered(Binding.appendedTo(written.bytes()), written.warnings());
        } catch (IOException e) {
            throw new UncheckedIOException("The PDF could not be made", e);
        }
    }

    private Rendered write(List<Attachment> attachments, List<Path> fontFolders, Progress progress) throws IOException {
        try (PDDocument document = new PDDocument();
                Typefaces typefaces = new Typefaces(document, everyWord(), fontFolders)) {
            Typesetter typesetter = new Typesetter(document, markup, typefaces);
            Summary summary = fittingSummary(typesetter);
            progress.report("Laying out the pages", -1);
            draw(typesetter, summary, progress);
            progress.report("Writing the PDF", -1);
            Attachment.embed(attachments, document);
            if (content.draft()) {
                Binding.DRAFT.recordIn(document);
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            document.save(out);
            return new Rendered(
                    out.toByteArray(),
                    Stream.concat(content.warnings().stream(), typefaces.warnings().stream())
                            .toList());
        }
    }

    private String everyWord() {
        return markup.document(content.summaries().getFirst(), false, content.body());
    }

    /** A method of its own, so that the laid-out boxes are freed before the file is written. */
    private void draw(Typesetter typesetter, Summary summary, Progress progress) throws IOException {
        try (PdfBoxRenderer renderer =
                typesetter.layOut(markup.document(summary.blocks(), summary.close(), content.body()))) {
            progress.report("Drawing the pages", -1);
            renderer.createPDFWithoutClosing();
            describeLinks(typesetter.document());
            SignatureFields fields = new SignatureFields(typesetter.document());
            for (var field : markup.signatureFields().entrySet()) {
                fields.add(
                        field.getValue(),
                        renderer.findPagePositionsByID(Pattern.compile(field.getKey()))
                                .getFirst());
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
                        content.summaries().stream()
                                .skip(
                                        content.summaries().size() > 1
                                                ? 1
                                                : content.summaries().size())
                                .map(blocks -> new Summary(blocks, true)))
                .toList();
        for (Summary candidate : candidates.subList(0, candidates.size() - 1)) {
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
