package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Syntax;
import app.metes.ui.upkeep.ErasureFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.CorrectEvidence;
import app.metes.workbench.evidence.SharedProvenance;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The provenance of several files, stated once. */
final class SeveralItems {
    private final Workspace workspace;
    private final Draft<SharedProvenance> draft = new Draft<>(Records.blank(SharedProvenance.class));
    private final Form<SharedProvenance> form;
    private final Label title = Labels.heading("");
    private final Label names = Parts.hint("");
    private final Node view;
    private List<Evidence> items = List.of();

    SeveralItems(Workspace workspace) {
        this.workspace = workspace;
        form = Form.of(workspace, SharedProvenance.class, draft);
        form.beside(() -> {
            form.choice(SharedProvenance::source, SourceChoice.choices(), "Collected", "");
            form.choice(SharedProvenance::revision, Choices.records(workspace, Revision.class), "Revision", "");
            form.choice(SharedProvenance::collectedBy, Choices.terms(Evidence.Collector.values()), "Collected by", "");
        });
        form.text(SharedProvenance::owner, "Owner", "Who is responsible for them");
        form.sentences(SharedProvenance::context, "Context", "What was running at the time");
        form.sentences(SharedProvenance::sanitised, "Sanitised", "How they differ from the real thing");
        form.beside(() -> {
            form.typed(SharedProvenance::clockOffset, Syntax.SECONDS.suchAs(""), "Clock offset", "seconds");
            form.typed(SharedProvenance::tolerance, Syntax.SECONDS.suchAs(""), "Tolerance", "seconds");
        });
        Button apply = Buttons.primary("Apply to all of them", this::apply);
        apply.disableProperty()
                .bind(workspace.readOnlyProperty().or(draft.is(Records.blank(SharedProvenance.class)::equals)));
        view = Parts.page(
                new VBox(2, title, names),
                form,
                Layouts.row(
                        apply,
                        Parts.hint("A field that you leave empty stays as it is in each file."),
                        Layouts.spacer(),
                        Parts.editing(
                                workspace,
                                Parts.action(
                                        "Purge them…",
                                        Feather.TRASH_2,
                                        () -> new ErasureFlow(workspace)
                                                .purge(items.stream()
                                                        .filter(item -> item.purged() == null)
                                                        .toList())))));
    }

    Node show(List<String> labels) {
        items = labels.stream()
                .flatMap(label -> workspace.snapshot().find(Section.EVIDENCE, label).stream())
                .map(Evidence.class::cast)
                .toList();
        title.setText("The provenance of " + English.count(items.size(), "file"));
        names.setText(English.list(items.stream().map(Evidence::name).toList()));
        return view;
    }

    private void apply() {
        if (form.complete()) {
            SharedProvenance stated = draft.get();
            List<Evidence> chosen = items;
            workspace.run(
                    "Stating the provenance",
                    _ -> new CorrectEvidence(workspace.engagement()).run(chosen, stated::applyTo),
                    _ -> {
                        draft.set("", Records.blank(SharedProvenance.class));
                        workspace
                                .services()
                                .tell("Stated the provenance of " + English.count(chosen.size(), "file") + ".");
                    });
        }
    }
}
