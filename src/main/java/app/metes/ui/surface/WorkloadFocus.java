package app.metes.ui.surface;

import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.report.map.Matrix;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Picker;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Chooses the workload that Surface and Map show. It changes nothing about what is assessed. */
public final class WorkloadFocus extends Button {
    private final Workspace workspace;
    private String unfocused = "Every workload";

    public WorkloadFocus(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        setId("workload-focus");
        setMnemonicParsing(false);
        setGraphic(new FontIcon(Feather.CROSSHAIR));
        setMaxWidth(230);
        setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Buttons.tip(this, () -> "Look at one workload. All of them are still assessed.");
        setOnAction(_ -> Picker.show(
                this,
                Choice.texts(Stream.concat(Stream.of(unfocused), workloads().stream())
                        .toList()),
                name -> {
                    choose(name.equals(unfocused) ? null : name);
                    changed.run();
                }));
    }

    /** Empty for every workload. */
    public Optional<String> chosen() {
        return Optional.ofNullable(workspace.focusProperty().get()).filter(workloads()::contains);
    }

    void choose(@Nullable String workload) {
        workspace.focusProperty().set(workload);
        refresh();
    }

    /** For a view that cannot show every workload at once. */
    public void nameUnfocused(String name) {
        unfocused = name;
    }

    public void refresh() {
        Layouts.show(this, workloads().size() > 1);
        setText(chosen().orElse(unfocused));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), chosen().isPresent());
    }

    /** The verdict as it stands in the chosen workload. */
    public InterfaceVerdict narrow(InterfaceVerdict verdict) {
        return chosen().map(workload -> narrow(verdict, workload)).orElse(verdict);
    }

    static InterfaceVerdict narrow(InterfaceVerdict verdict, String workload) {
        InterfaceVerdict.InWorkload there = verdict.in(List.of(workload)).getFirst();
        InterfaceVerdict narrowed =
                Matrix.as(verdict, new Matrix.Cell(there.state(), there.status(), there.readOnly()));
        boolean same = there.status() == verdict.status() && there.state() == verdict.state();
        return same
                ? narrowed
                : Records.with(
                        Records.with(narrowed, InterfaceVerdict::summary, "in this workload"),
                        InterfaceVerdict::blocking,
                        verdict.blocking()
                                && (there.status() == Status.UNEXAMINED || there.status() == Status.INCONCLUSIVE));
    }

    private List<String> workloads() {
        return workspace.assessment().map(Assessment::assessedWorkloads).orElse(List.of());
    }
}
