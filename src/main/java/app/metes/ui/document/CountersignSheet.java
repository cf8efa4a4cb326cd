package app.metes.ui.document;

import app.metes.model.record.Frame;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignerRole;
import app.metes.seal.pdf.PdfCheck;
import app.metes.ui.form.GrowingArea;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.DayField;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.OutputFiles;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Records a decision in a signature, under the fixed words that say what it means. It is the only step, even for a signer with no key. */
public final class CountersignSheet {
    /** Runs in the background. */
    public interface Signing {
        PdfCheck sign(OutputFiles.Target out, KeySource key, Declaration declaration);
    }

    private final WindowServices services;
    private final Path source;
    private final Signing signing;
    private final Consumer<Path> signed;
    private final ToggleGroup decisions = new ToggleGroup();
    private final TextArea reason = new GrowingArea(3);
    private final TextField reviewBy = new DayField();

    /** @param source the PDF or bundle, after which the copy is named */
    public CountersignSheet(WindowServices services, Path source, Signing signing, Consumer<Path> signed) {
        this.services = services;
        this.source = source;
        this.signing = signing;
        this.signed = signed;
    }

    void askForConsent(Paper paper) {
        KeyFields key = KeyFields.orNew(services, null);
        Sheet sheet = new Sheet("Sign the " + paper.noun(), words(Labels.body(paper.wording(SignerRole.OWNER))), key)
                .wide(620);
        services.ask(sheet.attempt("Sign and save…", key.chosen(), () -> sign(sheet, key, SignerRole.OWNER)));
    }

    /** @param chosen null where the signer has yet to choose */
    public void ask(SignerRole role, Frame frame, @Nullable Decision chosen) {
        boolean owner = role == SignerRole.OWNER;
        KeyFields key = KeyFields.orNew(services, owner ? frame.owner() : frame.reviewer());
        HBox choices = new HBox(18);
        for (Decision decision : Decision.of(role)) {
            RadioButton choice = new RadioButton(decision.title());
            choice.setToggleGroup(decisions);
            choice.setUserData(decision);
            choice.setSelected(decision == chosen);
            choices.getChildren().add(choice);
        }
        Label wording = Labels.body("");
        decisions.selectedToggleProperty().subscribe(_ -> {
            wording.setText(new Declaration(role, decision(), null, null).wording());
            reason.setPromptText(needsReason() ? "Needed for this decision" : "Optional");
        });
        if (chosen == null || needsReason()) {
            (chosen == null ? choices.getChildren().getFirst() : reason)
                    .getStyleClass()
                    .add(Sheet.FIRST_FOCUS);
        }
        VBox date = Layouts.labelled("Review by", reviewBy);
        date.setMinWidth(150);
        Layouts.show(date, owner);
        Sheet sheet = new Sheet(
                        owner ? "Sign your decision" : "Countersign as the reviewer",
                        choices,
                        words(wording),
                        new HBox(8, Layouts.growing(Layouts.labelled("Reason", reason)), date),
                        key)
                .wide(680);
        BooleanBinding decided = Bindings.createBooleanBinding(
                () -> decision() != null && !(needsReason() && reason.getText().isBlank()),
                decisions.selectedToggleProperty(),
                reason.textProperty());
        services.ask(sheet.attempt("Sign and save…", key.chosen().and(decided), () -> sign(sheet, key, role)));
    }

    private static Node words(Label wording) {
        return Layouts.panel(Labels.caption("The words that you sign"), wording);
    }

    private @Nullable Decision decision() {
        return decisions.getSelectedToggle() == null
                ? null
                : (Decision) decisions.getSelectedToggle().getUserData();
    }

    /** The fixed words of these two refer to it. */
    private boolean needsReason() {
        return decision() == Decision.DISSENT || decision() == Decision.NARROW;
    }

    private void sign(Sheet sheet, KeyFields key, SignerRole role) {
        Declaration declaration = new Declaration(
                role, decision(), Inputs.textOf(reason), Inputs.dateOf(reviewBy).orElse(null));
        declaration.requireShortEnough();
        Supplier<KeySource> unlocking = key.sourceOrNew();
        String name =
                String.valueOf(source.getFileName()).replaceFirst("(?i)\\.(pdf|zip|zip\\.gpg)$", "") + " " + role.id();
        new SaveFlow(services, null)
                .ask(
                        "Save the signed copy",
                        name,
                        OutputFiles.Type.PDF,
                        out -> services.attempt(
                                sheet, "Signing", _ -> signing.sign(out, unlocking.get(), declaration), _ -> {
                                    services.tell("Signed as " + out.path().getFileName()
                                            + ". Return this copy to the assessor." + key.whereNewKeyIs());
                                    signed.accept(out.path());
                                }));
    }
}
