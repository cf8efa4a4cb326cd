package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MapInterfaces;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks for what a mapping needs, once for any number of interfaces. */
public final class MappingSheets {
    private static final int NAMES_SHOWN = 4;

    private final Workspace workspace;
    private final List<InterfaceVerdict> chosen;

    private final List<String> workloads;

    /** @param workloads those for which a decision is made; empty for all */
    public MappingSheets(Workspace workspace, List<InterfaceVerdict> chosen, List<String> workloads) {
        this.workspace = workspace;
        this.chosen = chosen;
        this.workloads = workloads;
    }

    public void authorise() {
        Snapshot snapshot = workspace.snapshot();
        List<Key> revision = workspace.revision().map(Revision::key).stream().toList();
        Authority fresh = Records.with(
                Records.blank(Authority.class, snapshot.nextKey(Section.AUTHORITIES)), Authority::revisions, revision);
        List<Authority> choices = Stream.concat(
                        snapshot.all(Authority.class).stream()
                                .filter(known -> known.revisions().containsAll(revision)),
                        Stream.of(fresh))
                .toList();
        ComboBox<Authority> authority = Cells.choice(
                "Authority",
                choices,
                one -> one.equals(fresh)
                        ? "A new authority"
                        : one.key() + (one.grantedBy() == null ? "" : ", granted by " + one.grantedBy()));
        authority.setMaxWidth(Double.MAX_VALUE);
        TextField grantor = Inputs.line(snapshot.frame().owner(), "Who gave permission to test");
        VBox grant = Layouts.labelled("Granted by", grantor);
        authority.valueProperty().subscribe(one -> Layouts.show(grant, fresh.equals(one)));
        List<Key> cases =
                chosen.stream().flatMap(verdict -> verdict.cases().stream()).toList();
        CheckBox approve =
                new CheckBox("It also approves the " + English.count(cases.size(), "case") + " already written");
        Layouts.show(approve, !cases.isEmpty());
        ask(
                        "Add to an authority",
                        "Only what an authority lists may be tested."
                                + (workloads.isEmpty() ? "" : " An authority covers an interface in every workload."),
                        Layouts.labelled("Authority", authority),
                        grant,
                        approve)
                .confirm("Add", () -> {
                    Authority base = authority.getValue().equals(fresh)
                            ? Records.with(fresh, Authority::grantedBy, Inputs.textOf(grantor))
                            : authority.getValue();
                    cover(base, approve.isSelected() ? cases : List.of());
                });
    }

    public void permit() {
        TextField reason = Inputs.line(first().permitted(), "The task's own directory");
        Sheet sheet = ask(
                "Permit it as open on purpose",
                "Page one will list this as permitted, outside the conclusion.",
                Layouts.labelled("Why it is exposed", reason));
        decide(
                sheet,
                "Permit",
                Inputs.filled(reason),
                "Permit",
                () -> mapping().permit(reason.getText().strip()));
    }

    public void closeOnReview() {
        Draft<Judgement> draft = new Draft<>(
                Objects.requireNonNullElse(first().closed(), new Judgement(workspace.author(), null, List.of())));
        Form<Judgement> form = Form.of(workspace, Judgement.class, draft);
        form.sentences(Judgement::reason, "Reason", "What in the evidence closes it");
        form.citations(Judgement::cites, "Evidence", "A file of this revision. Type \"slice.txt 4\" to cite a line.");
        form.text(Judgement::by, "Reviewed by", "The report names this person");
        Sheet sheet = ask(
                "Close on review",
                "For what you can see in the evidence and Metes cannot. Page one will say that it is closed on your review.",
                form);
        decide(sheet, "Close it", new SimpleBooleanProperty(true), "Close on review:", () -> {
            form.commit();
            return mapping().close(draft.get());
        });
    }

    public void exclude() {
        judge(
                "Exclude from the claim",
                "The owner narrows the claim to leave this out. Page one will say so.",
                "Exclude",
                workspace.snapshot().frame().owner(),
                InterfaceNote::excluded);
    }

    public void requestReview() {
        judge(
                "Request a scoped review",
                "This stays unexamined here. The report asks for a separate review of it, with its own scope.",
                "Request",
                workspace.author(),
                InterfaceNote::reviewRequest);
    }

    void annotate() {
        TextField text = Inputs.line(first().note(), "What the evidence cannot say");
        List<Optional<InterfaceNote.Limit>> limits = List.of(
                Optional.empty(), Optional.of(InterfaceNote.Limit.ACCESS), Optional.of(InterfaceNote.Limit.COMPETENCE));
        ComboBox<Optional<InterfaceNote.Limit>> limit = Cells.choice(
                "Limit",
                limits,
                one -> one.map(stated -> "Beyond the assessors' " + stated.id()).orElse("None"));
        limit.setValue(Optional.ofNullable(first().limit()));
        ask(
                        "Note or limit",
                        "A limit explains why something stays unexamined.",
                        Layouts.labelled("Note", text),
                        Layouts.labelled("Limit", limit))
                .confirm(
                        "Keep",
                        () -> workspace.edit(
                                "Annotate " + what(),
                                mapping()
                                        .annotate(
                                                Inputs.textOf(text),
                                                limit.getValue().orElse(null))));
    }

    private void cover(Authority wider, List<Key> cases) {
        workspace.edit(
                "Add " + what() + " to authority " + wider.key(), mapping().authorise(wider, cases));
        if (wider.from() == null || wider.until() == null) {
            workspace
                    .services()
                    .warn(
                            "Authority " + wider.key() + " covers no attempt until it has a start and an end.",
                            new Command("Set its times", () -> workspace.show(Subject.of(wider))));
        }
    }

    private void judge(
            String title,
            String meaning,
            String verb,
            @Nullable String usualPerson,
            Field<InterfaceNote, Judgement> field) {
        Judgement before = Objects.requireNonNullElse(field.get(first()), new Judgement(usualPerson, null, List.of()));
        TextField reason = Inputs.line(before.reason(), "");
        TextField by = Inputs.line(before.by(), "A name or a role");
        Sheet sheet = ask(title, meaning, Layouts.labelled("Reason", reason), Layouts.labelled("By", by));
        decide(
                sheet,
                verb,
                Inputs.filled(reason).and(Inputs.filled(by)),
                title + ":",
                () -> mapping().judge(field, new Judgement(Inputs.textOf(by), Inputs.textOf(reason), List.of())));
    }

    /** A refusal shows in the sheet, which stays open with what was typed. */
    private void decide(
            Sheet sheet, String button, BooleanExpression possible, String summary, Supplier<List<Edit>> edits) {
        sheet.attempt(button, possible, () -> {
            List<Edit> decided = edits.get();
            sheet.close();
            workspace.edit(summary + " " + what(), decided);
        });
    }

    private Sheet ask(String title, String meaning, Node... fields) {
        String names =
                chosen.stream().limit(NAMES_SHOWN).map(InterfaceVerdict::title).collect(Collectors.joining("\n"));
        String more = chosen.size() > NAMES_SHOWN ? "\nand " + (chosen.size() - NAMES_SHOWN) + " more" : "";
        VBox content = new VBox(12, Labels.body(names + more, "strong"), Labels.muted(meaning));
        if (!workloads.isEmpty()) {
            content.getChildren().add(1, Labels.body("For " + English.list(workloads) + " only."));
        }
        content.getChildren().addAll(fields);
        Sheet sheet = new Sheet(title, content);
        workspace.services().ask(sheet);
        return sheet;
    }

    private MapInterfaces mapping() {
        return new MapInterfaces(workspace.snapshot(), keys(), workloads);
    }

    private InterfaceNote first() {
        return workspace.snapshot().noteOn(chosen.getFirst().key());
    }

    private List<InterfaceKey> keys() {
        return chosen.stream().map(InterfaceVerdict::key).toList();
    }

    private String what() {
        return chosen.size() == 1 ? chosen.getFirst().key().toString() : English.count(chosen.size(), "interface");
    }
}
