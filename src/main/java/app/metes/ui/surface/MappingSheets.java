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
import app.metes.model.record.Keeping;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MapInterfaces;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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
final class MappingSheets {
    private static final int NAMES_SHOWN = 4;

    private final Workspace workspace;
    private final List<InterfaceVerdict> chosen;

    private final List<String> workloads;
    private final int leftOut;

    /**
     * @param workloads those for which a decision is made; empty for all
     * @param leftOut how many more were selected, for which it would not count
     */
    MappingSheets(Workspace workspace, List<InterfaceVerdict> chosen, List<String> workloads, int leftOut) {
        this.leftOut = leftOut;
        this.workspace = workspace;
        this.chosen = chosen;
        this.workloads = workloads;
    }

    ReviewSheets reviews() {
        return new ReviewSheets(workspace, chosen, this);
    }

    void authorise() {
        Snapshot snapshot = workspace.snapshot();
        List<Key> revision = workspace.revision().map(Revision::key).stream().toList();
        Authority fresh = Records.with(
                Records.blank(Authority.class, snapshot.nextKey(Section.AUTHORITIES)), Authority::revisions, revision);
        List<Authority> choices = Stream.concat(
                        snapshot.all(Authority.class).stream()
                                .filter(known -> revision.stream().allMatch(key -> known.covers(snapshot, key))),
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
                new CheckBox("It also approves the " + English.count(cases.size(), "test") + " already written");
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

    void permit() {
        boolean ownReasons = notes().allMatch(note -> note.permitted() != null)
                && notes().map(InterfaceNote::permitted).distinct().count() > 1;
        TextField reason = ownReasons
                ? Inputs.line("", "Leave it empty, and each keeps its own")
                : Inputs.line(first().permitted(), "The task's own directory");
        TextField by = Inputs.line(English.or(first().permittedBy(), owner()), "A name or a role");
        ComboBox<Optional<InterfaceNote.Access>> access = Cells.choice(
                "It allows",
                List.of(
                        Optional.empty(),
                        Optional.of(InterfaceNote.Access.READ),
                        Optional.of(InterfaceNote.Access.WRITE)),
                one -> one.map(stated -> stated == InterfaceNote.Access.READ ? "Reading only" : "Reading and writing")
                        .orElse("Reading, and writing only in a task directory of the policy"));
        access.setMaxWidth(Double.MAX_VALUE);
        access.setValue(Optional.ofNullable(first().access()));
        VBox allows = Layouts.labelled("It allows", access);
        Layouts.show(allows, keys().stream().anyMatch(InterfaceKey::isMount));
        CheckBox always = everyRevision(InterfaceNote::permitted);
        Sheet sheet = ask(
                "Permit it as open on purpose",
                "Page one will list this as permitted, outside the conclusion.",
                Layouts.labelled("Why it is exposed", reason),
                allows,
                Layouts.labelled("Permitted by", by),
                always);
        decide(
                sheet,
                "Permit",
                Inputs.filled(reason).or(new SimpleBooleanProperty(ownReasons)),
                "Permit",
                () -> waive(
                        always,
                        mapping -> mapping.permit(
                                Inputs.textOf(reason),
                                Inputs.textOf(by),
                                access.getValue().orElse(null))));
    }

    void permitWriting() {
        TextField by = Inputs.line(English.or(first().permittedBy(), owner()), "A name or a role");
        Sheet sheet = ask(
                "Permit writing",
                "The workload can write here, and the permit allows only reading. Widen it only if the owner agrees.",
                Layouts.points("What was decided", notes().map(this::waiver).toList()),
                Layouts.labelled("Permitted by", by));
        decide(
                sheet,
                "Permit",
                Inputs.filled(by),
                "Permit writing to",
                () -> mapping().permitWriting(by.getText().strip()));
    }

    void exclude() {
        CheckBox always = everyRevision(InterfaceNote::excluded);
        Judgement before = Objects.requireNonNullElse(first().excluded(), new Judgement(owner(), null, List.of()));
        judge(
                "Exclude from the claim",
                "The owner narrows the claim to leave this out. Page one will say so.",
                "Exclude",
                before,
                said -> waive(always, mapping -> mapping.judge(InterfaceNote::excluded, said)),
                always);
    }

    void renew() {
        Sheet sheet = ask(
                "Renew for revision " + revision(),
                "A permit or an exclusion covers only the revisions that it lists. Renew it if the owner stands by it.",
                Layouts.points("What was decided", notes().map(this::waiver).toList()));
        decide(
                sheet,
                "Renew",
                new SimpleBooleanProperty(true),
                "Renew",
                () -> mapping().renew());
    }

    void requestReview() {
        judge(
                "Request a scoped review",
                "This stays unexamined here. The report asks for a separate review of it, with its own scope.",
                "Request",
                Objects.requireNonNullElse(first().reviewRequest(), new Judgement(workspace.author(), null, List.of())),
                said -> mapping().judge(InterfaceNote::reviewRequest, said));
    }

    void annotate() {
        TextField text = Inputs.line(first().note(), "What the evidence cannot say");
        List<Optional<InterfaceNote.Limit>> limits = List.of(
                Optional.empty(), Optional.of(InterfaceNote.Limit.ACCESS), Optional.of(InterfaceNote.Limit.COMPETENCE));
        ComboBox<Optional<InterfaceNote.Limit>> limit = Cells.choice(
                "Limit",
                limits,
                one -> one.map(stated -> "Beyond the assessors' " + stated.id()).orElse("Not stated"));
        limit.setValue(Optional.ofNullable(first().limit()));
        ask(
                        "Note",
                        "For what the evidence cannot say. A note changes no verdict.",
                        Layouts.labelled("Note", text),
                        Layouts.labelled("Why it stays unexamined", limit))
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
            Judgement before,
            Function<Judgement, List<Edit>> edits,
            Node... more) {
        TextField reason = Inputs.line(before.reason(), "");
        TextField by = Inputs.line(before.by(), "A name or a role");
        VBox fields = new VBox(12, Layouts.labelled("Reason", reason), Layouts.labelled("By", by));
        fields.getChildren().addAll(more);
        decide(
                ask(title, meaning, fields),
                verb,
                Inputs.filled(reason).and(Inputs.filled(by)),
                title + ":",
                () -> edits.apply(new Judgement(Inputs.textOf(by), Inputs.textOf(reason), List.of())));
    }

    /** What already stands for every revision is not narrowed here, since that would change the earlier ones' verdicts. */
    private CheckBox everyRevision(Field<InterfaceNote, ?> field) {
        CheckBox box = new CheckBox("For every revision, and not only "
                + English.list(Stream.concat(first().revisions().stream(), Stream.ofNullable(revision()))
                        .distinct()
                        .toList()));
        box.setMnemonicParsing(false);
        box.setId("every-revision");
        box.setSelected(notes().allMatch(
                        note -> field.get(note) != null && note.revisions().isEmpty()));
        box.setDisable(box.isSelected());
        return box;
    }

    private String waiver(InterfaceNote note) {
        Judgement excluded = note.excluded();
        return workspace.mask(workspace.snapshot().catalogue().titleOf(note.key())
                + (excluded == null ? ", permitted" : ", excluded")
                + (note.revisions().isEmpty() ? "" : " on " + English.list(note.revisions())) + ": "
                + English.or(excluded == null ? note.permitted() : excluded.reason(), "no reason is given"));
    }

    /** A refusal shows in the sheet, which stays open with what was typed. */
    void decide(Sheet sheet, String button, BooleanExpression possible, String summary, Supplier<List<Edit>> edits) {
        sheet.attempt(button, possible, () -> {
            List<Edit> decided = edits.get();
            sheet.close();
            workspace.edit(summary + " " + what(), decided);
        });
    }

    Sheet ask(String title, String meaning, Node... fields) {
        String names =
                chosen.stream().limit(NAMES_SHOWN).map(InterfaceVerdict::title).collect(Collectors.joining("\n"));
        String more = chosen.size() > NAMES_SHOWN ? "\nand " + (chosen.size() - NAMES_SHOWN) + " more" : "";
        VBox content = new VBox(12, Labels.body(names + more, "strong"), Labels.muted(meaning));
        if (!workloads.isEmpty()) {
            content.getChildren().add(1, Labels.body("For " + English.list(workloads) + " only."));
        }
        if (leftOut > 0) {
            content.getChildren()
                    .add(Parts.callout(Mark.info("This leaves out " + English.count(leftOut, "other interface")
                            + ", for which it would not count.")));
        }
        content.getChildren().addAll(fields);
        Sheet sheet = new Sheet(title, content);
        workspace.services().ask(sheet);
        return sheet;
    }

    MapInterfaces mapping() {
        return new MapInterfaces(workspace.snapshot(), keys(), workloads, revision());
    }

    private List<Edit> waive(CheckBox always, Function<MapInterfaces, List<Edit>> decision) {
        Snapshot records = workspace.snapshot();
        return always.isSelected() && !always.isDisable()
                ? new Keeping(records).madeOnAll(decision.apply(new MapInterfaces(records, keys(), workloads)))
                : decision.apply(mapping());
    }

    private @Nullable Key revision() {
        return workspace.revision().map(Revision::key).orElse(null);
    }

    String owner() {
        return English.or(workspace.snapshot().frame().owner(), "");
    }

    private Stream<InterfaceNote> notes() {
        return keys().stream().map(key -> workspace.decided().noteOn(key));
    }

    InterfaceNote first() {
        return notes().findFirst().orElseThrow();
    }

    private List<InterfaceKey> keys() {
        return chosen.stream().map(InterfaceVerdict::key).toList();
    }

    private String what() {
        return chosen.size() == 1 ? chosen.getFirst().key().toString() : English.count(chosen.size(), "interface");
    }
}
