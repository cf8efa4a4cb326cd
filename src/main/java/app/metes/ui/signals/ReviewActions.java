package app.metes.ui.signals;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.record.Case;
import app.metes.model.record.Finding;
import app.metes.model.record.Keyed;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Picker;
import app.metes.ui.form.ReasonSheet;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.ReviewEvents;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** The ways to account for signals or leads that await review, all of them in one change. */
record ReviewActions(Workspace workspace, List<Reviewable> items) {
    FlowPane buttons() {
        FlowPane buttons = Parts.flow();
        boolean signs = items.stream().allMatch(Reviewable::sign);
        if (signs) {
            buttons.getChildren().add(picking("Assign to a test…", Case.class, this::assign));
        }
        if (items.stream().allMatch(item -> item.answer() == Reviewable.Answer.FINDING)) {
            if (items.size() == 1) {
                buttons.getChildren()
                        .add(Buttons.primary(
                                "Turn into a finding",
                                Feather.FLAG,
                                () -> new SignalsViewModel(workspace)
                                        .startFinding(items.getFirst().key())));
            }
            if (!workspace.snapshot().all(Finding.class).isEmpty()) {
                buttons.getChildren()
                        .add(picking(
                                "Add to a finding…",
                                Finding.class,
                                finding -> workspace.edit(
                                        "Add " + size() + " to finding " + finding,
                                        reviews().addTo(finding))));
            }
        }
        buttons.getChildren().add(Buttons.plain(verb() + "…", this::dismiss));
        return Parts.editing(workspace, buttons);
    }

    /** For one of a group, under the group's own buttons. */
    FlowPane links() {
        FlowPane links = Parts.flow(
                Buttons.link(
                        "Make a finding of this one",
                        () -> new SignalsViewModel(workspace)
                                .startFinding(items.getFirst().key())),
                Buttons.link("Dismiss this one…", this::dismiss));
        links.setHgap(14);
        return Parts.editing(workspace, links);
    }

    private String verb() {
        return items.stream().anyMatch(item -> item.answer() == Reviewable.Answer.FINDING) ? "Dismiss" : "Explain";
    }

    void dismiss() {
        long signs = items.stream().filter(Reviewable::sign).count();
        String verb = verb();
        ReasonSheet.ask(
                workspace,
                verb + (items.size() == 1 ? ": " + items.getFirst().title() : " " + size() + " at once"),
                (signs == 0
                                ? ""
                                : "This covers " + English.count(signs, "sign")
                                        + " of a crossing. Say why the workload did not cross. ")
                        + "The report lists it with your name and reason."
                        + (items.stream().anyMatch(Reviewable::countsEvents) ? " More events reopen it." : ""),
                verb,
                reason -> workspace.edit(verb + " " + size(), reviews().dismiss(reason)));
    }

    private void assign(Key tested) {
        workspace
                .services()
                .ask(new Sheet(
                                "Assign to test " + tested + "?",
                                Labels.body(
                                        "Test " + tested
                                                + " will then count as crossed. If the workload did not cross, choose Explain instead."))
                        .confirm(
                                "Assign",
                                () -> workspace.edit(
                                        "Assign " + size() + " to test " + tested,
                                        reviews().assignTo(tested))));
    }

    private <K extends Keyed> Button picking(String label, Class<K> type, Consumer<Key> picked) {
        Button button = Buttons.plain(label, () -> {});
        button.setOnAction(
                _ -> Picker.show(button, Choice.records(workspace.snapshot().all(type)), picked));
        return button;
    }

    private ReviewEvents reviews() {
        return new ReviewEvents(
                workspace.snapshot(),
                items.stream()
                        .map(item -> new ReviewEvents.Seen(item.key(), item.events()))
                        .toList(),
                workspace.author());
    }

    private String size() {
        return English.count(items.size(), "item");
    }
}
