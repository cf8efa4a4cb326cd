package app.metes.ui.evidence;

import app.metes.model.Records;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.Place;
import app.metes.model.fact.Warning;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Redrawn;
import app.metes.ui.form.Syntax;
import app.metes.ui.upkeep.ErasureFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.CiteEvidence;
import app.metes.workbench.evidence.CorrectEvidence;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What an item is, where it came from, what its reader passed over, and who cites it. */
final class ProvenanceForm {
    private static final Warning NOT_READ = new Warning(
            Place.WHOLE_FILE, "Metes did not read this file. You can cite it, but nothing in it counts by itself.");

    private final Workspace workspace;
    private final Form<Evidence> form;
    private final Redrawn<List<Warning>> warnings = new Redrawn<>(this::warnings);
    private String readAs = "";

    ProvenanceForm(Workspace workspace) {
        this.workspace = workspace;
        form = Form.of(workspace, Evidence.class);
        form.drawn(item -> List.of(item.name(), summary(item), item.sha256()), ProvenanceForm::facts);
        form.add(warnings);
        form.watch(this::readWarnings);
        form.when(
                ProvenanceForm::mayHaveColumns,
                () -> form.add(form.action(
                        "Map its columns to read it as a log…",
                        Feather.COLUMNS,
                        item -> ColumnsSheet.open(workspace, item))));
        form.when(
                this::takesConfirmation,
                () -> form.optional(
                        Evidence::confirmed,
                        Evidence.Confirmation.class,
                        "Confirm this file",
                        () -> new Evidence.Confirmation(workspace.author(), null, null),
                        ProvenanceForm::confirmation));
        form.choice(Evidence::source, SourceChoice.choices().required(), "Collected", "Only the host can confirm");
        form.beside(() -> {
            form.choice(
                    Evidence::revision,
                    Choices.records(workspace, Revision.class).required(),
                    "Revision",
                    "");
            form.choice(Evidence::collectedBy, Choices.terms(Evidence.Collector.values()), "Collected by", "");
        });
        form.text(Evidence::owner, "Owner", "Who is responsible for it");
        form.sentences(Evidence::context, "Context", "What was running at the time");
        form.sentences(Evidence::sanitised, "Sanitised", "How it differs from the real thing");
        form.beside(() -> {
            form.typed(Evidence::clockOffset, Syntax.SECONDS, "Clock offset", "seconds");
            form.typed(Evidence::tolerance, Syntax.SECONDS.suchAs("5"), "Tolerance", "seconds");
        });
        form.drawn(item -> CiteEvidence.usesOf(workspace.snapshot(), item), this::uses);
        form.when(
                item -> item.purged() == null,
                () -> form.add(new VBox(
                        2,
                        Parts.editing(
                                workspace,
                                Parts.dropping(
                                        "Cite the whole file…",
                                        Feather.PAPERCLIP,
                                        button -> form.record()
                                                .ifPresent(item -> new Citing(workspace).offerWhole(button, item)))),
                        form.action("Correct its format, zone or date…", Feather.TOOL, this::correct),
                        form.action(
                                "Purge…", Feather.TRASH_2, item -> new ErasureFlow(workspace).purge(List.of(item))))));
    }

    Form<Evidence> form() {
        return form;
    }

    private boolean takesConfirmation(Evidence item) {
        return item.confirmed() != null || EvidenceViewModel.awaitsConfirmation(workspace, item);
    }

    private static void confirmation(Form<Evidence.Confirmation> form) {
        form.add(
                Parts.hint(
                        "The lab does not test Metes against this file's tool. Confirm that the tool reads the file as Metes does. The report names you."));
        form.text(Evidence.Confirmation::version, "Tool's version", "Needed");
        form.text(Evidence.Confirmation::by, "Confirmed by", "Needed");
        form.sentences(Evidence.Confirmation::reason, "How you checked", "");
    }

    private static boolean mayHaveColumns(Evidence item) {
        return EvidenceViewModel.isUnread(item) || (item.purged() == null && item.mapping() != null);
    }

    private static String summary(Evidence item) {
        return RecordWording.joined(
                EvidenceViewModel.contents(item),
                EvidenceViewModel.size(item.size()),
                item.origin() == null ? null : "from " + item.origin());
    }

    private static List<Node> facts(List<String> facts) {
        String digest = facts.get(2);
        Button copy = Parts.copy("Copy the digest", digest);
        return List.of(
                new VBox(2, Labels.heading(facts.get(0)), Parts.hint(facts.get(1))),
                new VBox(
                        Layouts.row(Labels.line("SHA-256", "field-name"), copy),
                        Labels.line(digest.substring(0, 32) + "\n" + digest.substring(32), "code", "muted")));
    }

    private void readWarnings(Evidence item) {

        String now = RecordWording.joined(
                item.label(), item.format(), item.zone(), item.date(), item.mapping(), item.purged());
        if (now.equals(readAs)) {
            return;
        }
        readAs = now;
        warnings.show(null);
        if (item.purged() == null) {
            workspace.load(
                    _ -> new ReadEvidence(workspace.engagement()).reading(item).warnings(), found -> {
                        if (now.equals(readAs)) {
                            warnings.show(
                                    EvidenceViewModel.isUnread(item)
                                            ? Stream.concat(Stream.of(NOT_READ), found.stream())
                                                    .toList()
                                            : found);
                        }
                    });
        }
    }

    private List<Node> warnings(List<Warning> found) {
        VBox rows = new VBox(6);
        Layouts.addInBatches(rows, found, 3, warning -> {
            VBox words = new VBox(1, Labels.body(warning.advise(WindowServices::advise), "warning-text"));
            if (warning.place().line() > 0) {
                words.getChildren().add(link(warning.place()));
            }
            return Layouts.marked(Mark.warning("Warning"), words);
        });
        return found.isEmpty() ? List.of() : List.of(Tone.WARNING.colour(Layouts.styled(rows, "callout")));
    }

    private List<Node> uses(List<CiteEvidence.Use> uses) {
        VBox rows = new VBox(4, Labels.line("Cited by", "field-name"));
        Layouts.addInBatches(rows, uses, 8, use -> {
            FlowPane row = Parts.flow(
                    Mark.of(use.contrary() ? Reason.Stance.CONTRARY : Reason.Stance.SUPPORTING)
                            .shape(),
                    Buttons.link(RecordWording.name(use.entry()), () -> workspace.show(Subject.of(use.entry()))));
            if (use.place().line() > 0) {
                row.getChildren().add(link(use.place()));
            }
            return row;
        });
        return uses.isEmpty() ? List.of() : List.of(rows);
    }

    private Node link(Place place) {
        return Layouts.styled(
                Buttons.link(
                        LineRange.of(place).describe(),
                        () -> form.record().ifPresent(item -> workspace.open(Reference.to(item, place)))),
                "evidence-link");
    }

    private void correct(Evidence item) {
        Draft<Evidence> draft = new Draft<>(item);
        Form<Evidence> fields = Form.of(workspace, Evidence.class, draft);
        fields.choice(
                Evidence::format, ReadingFields.formats().required(), "Format", "An attachment is kept and not read");
        ReadingFields.times(fields, Evidence::zone, Evidence::date);
        Sheet sheet = new Sheet("How to read " + item.name(), fields).wide(600);
        workspace.services().ask(sheet.attempt("Read it again", draft.is(changed -> !changed.equals(item)), () -> {
            if (fields.complete()) {
                Evidence corrected = draft.get().format().equals(item.format())
                        ? draft.get()
                        : Records.with(draft.get(), Evidence::mapping, null);
                workspace.attempt(
                        sheet,
                        "Reading " + item.name(),
                        _ -> new CorrectEvidence(workspace.engagement()).run(item, corrected),
                        read -> workspace.services().tell("Read again: " + EvidenceViewModel.contents(read) + "."));
            }
        }));
    }
}
