package app.metes.ui.document;

import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignerRole;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.DayField;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.handover.Countersign;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** Records a decision in a signature, under the fixed words that say what it means. */
final class CountersignSheet {
    private final WindowServices services;
    private final Path pdf;
    private final Consumer<Path> signed;
    private final ComboBox<SignerRole> role;
    private final ToggleGroup decisions = new ToggleGroup();
    private final TextField reason = Inputs.line("", "Optional");
    private final TextField reviewBy = new DayField();
    private final KeyFields key;

    CountersignSheet(WindowServices services, Path pdf, List<SignerRole> roles, Consumer<Path> signed) {
        this.services = services;
        this.pdf = pdf;
        this.signed = signed;
        role = Cells.choice("Sign as", roles, SignerRole::title);
        key = new KeyFields(services);
    }

    void ask(Paper paper) {
        if (paper != Paper.ASSESSMENT) {
            Sheet sheet = new Sheet(
                            "Sign the " + paper.noun(),
                            Layouts.panel(
                                    Labels.caption("The words that you sign"),
                                    Labels.body(paper.wording(SignerRole.OWNER))),
                            key)
                    .wide(580);
            services.ask(sheet.attempt("Sign and save…", key.chosen(), () -> sign(sheet)));
        } else {
            askForDecision();
        }
    }

    private void askForDecision() {
        Label wording = Labels.body("");
        HBox choices = new HBox(18);
        for (Decision decision : Decision.values()) {
            RadioButton choice = new RadioButton(decision.title());
            choice.setToggleGroup(decisions);
            choice.setUserData(decision);
            choices.getChildren().add(choice);
        }
        wording.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> new Declaration(role.getValue(), decision().orElse(null), null, null).wording(),
                        role.valueProperty(),
                        decisions.selectedToggleProperty()));
        Sheet sheet = new Sheet(
                        "Countersign",
                        Layouts.labelled("Sign as", role),
                        Layouts.labelled("Decision", choices),
                        Layouts.panel(Labels.caption("The words that you sign"), wording),
                        Layouts.columns(
                                List.of(Layouts.labelled("Reason", reason), Layouts.labelled("Review by", reviewBy))),
                        key)
                .wide(580);
        BooleanBinding decided = role.valueProperty()
                .isNotEqualTo(SignerRole.OWNER)
                .or(decisions.selectedToggleProperty().isNotNull());
        services.ask(sheet.attempt("Sign and save…", key.chosen().and(decided), () -> sign(sheet)));
    }

    private Optional<Decision> decision() {
        return Optional.ofNullable(decisions.getSelectedToggle()).map(toggle -> (Decision) toggle.getUserData());
    }

    private void sign(Sheet sheet) {
        Declaration declaration = new Declaration(
                role.getValue(),
                decision().orElse(null),
                Inputs.textOf(reason),
                Inputs.dateOf(reviewBy).orElse(null));
        KeySource source = key.source();
        String name = pdf.getFileName().toString().replaceFirst("(?i)\\.pdf$", "") + " "
                + role.getValue().id();
        new SaveFlow(services, null)
                .ask(
                        "Save the signed copy",
                        name,
                        OutputFiles.Type.PDF,
                        out -> services.attempt(
                                sheet, "Signing", _ -> new Countersign().run(pdf, out, source, declaration), _ -> {
                                    services.tell("Signed as " + out.path().getFileName()
                                            + ". Return this copy to the assessor.");
                                    signed.accept(out.path());
                                }));
    }
}
