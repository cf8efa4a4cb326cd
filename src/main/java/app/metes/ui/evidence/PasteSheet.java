package app.metes.ui.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.report.print.Images;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.GrowingArea;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.evidence.ImportEvidence;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/** Makes evidence of terminal output or a screenshot. */
final class PasteSheet {
    private static final int LONGEST_EDITABLE = 20_000;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Workspace workspace;
    private final @Nullable Image picture;
    private final String pasted;
    private final TextArea text = Layouts.styled(new TextArea(), "code");

    PasteSheet(Workspace workspace, Clipboard clipboard) {
        this.workspace = workspace;
        pasted = Objects.toString(clipboard.getString(), "");
        picture = pasted.isBlank() && clipboard.hasImage() ? clipboard.getImage() : null;
    }

    void ask() {
        String stamp = STAMP.format(Instant.now());
        TextField name = new TextField(picture == null ? "terminal-" + stamp + ".txt" : "screenshot-" + stamp + ".png");
        SourceChoice source = new SourceChoice("Pasted evidence");
        Draft<ImportEvidence.Request> request = ReadingFields.request(workspace);
        Form<ImportEvidence.Request> form = ReadingFields.form(workspace, request);
        Sheet sheet = new Sheet(
                        picture == null ? "Paste terminal output" : "Paste a screenshot",
                        preview(),
                        Layouts.labelled("Name", name),
                        Layouts.row(Layouts.growing(Labels.body("Where was it collected?", "strong")), source),
                        SourceChoice.explanation(),
                        form)
                .wide(660);
        BooleanBinding ready = source.answered().and(Inputs.filled(name));
        workspace
                .services()
                .ask(sheet.attempt("Import", picture == null ? ready.and(Inputs.filled(text)) : ready, () -> {
                    if (form.complete()) {
                        run(
                                sheet,
                                name.getText().strip(),
                                Records.with(request.get(), ImportEvidence.Request::source, source.chosen()));
                    }
                }));
    }

    /** The sheet stays open on a refusal, so that what was pasted is not lost. */
    private void run(Sheet sheet, String name, ImportEvidence.Request request) {
        String words = text.isEditable() ? text.getText() : pasted;
        Image image = picture;
        String fileName = image == null || name.toLowerCase(Locale.ROOT).endsWith(".png") ? name : name + ".png";
        workspace.attempt(
                sheet,
                "Importing",
                progress -> {
                    byte[] bytes = image == null ? words.getBytes(UTF_8) : png(image);
                    ImportEvidence.Result result =
                            new ImportEvidence(workspace.engagement()).run(fileName, bytes, request, progress);
                    if (!result.refused().isEmpty()) {
                        throw new BadInput(result.refused().getFirst().describe(WindowServices::advise));
                    }
                    return new MaskSecrets(workspace.engagement()).run(result);
                },
                result -> {
                    result.items().forEach(item -> workspace.show(Subject.of(item.evidence())));
                    ImportFlow.report(workspace, result);
                });
    }

    private Node preview() {
        if (picture != null) {
            ImageView view = new ImageView(picture);
            view.setPreserveRatio(true);
            view.setFitWidth(Math.min(600, picture.getWidth()));
            view.setFitHeight(Math.min(200, picture.getHeight()));
            view.setAccessibleText("The screenshot");
            return view;
        }
        // A text area lays out all of its text, so only the start of a long paste is shown.
        text.setEditable(pasted.length() <= LONGEST_EDITABLE);
        text.setText(text.isEditable() ? pasted : pasted.substring(0, LONGEST_EDITABLE) + "\n…");
        text.setPromptText("Paste a command and its output here");
        text.setAccessibleText("Text to import");
        text.setPrefRowCount(8);
        GrowingArea.letTabLeave(text);
        return text;
    }

    private static byte[] png(Image image) throws IOException {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        return Images.png(copy);
    }
}
