package app.metes.ui.disagreements;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.RecordChecks;
import app.metes.model.record.Section;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Explanation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** Where each disagreement stands, and what it does to the assessment. */
record DisagreementsViewModel(Workspace workspace) implements RecordBook<Disagreement> {
    private static final List<Section> DISPUTABLE = List.of(
            Section.CASES,
            Section.FINDINGS,
            Section.INTERFACES,
            Section.AUTHORITIES,
            Section.FIXTURES,
            Section.DEPENDENCIES,
            Section.OPTIONS,
            Section.REVISIONS);

    @Override
    public Class<Disagreement> type() {
        return Disagreement.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.MESSAGE_SQUARE,
                "Nobody disagrees yet",
                "When two people disagree about a behaviour, record both positions here. They stay in the"
                        + " report after the question is settled.");
    }

    @Override
    public Row row(Disagreement entry) {
        return Row.of(entry, mark(entry), entry.about() == null ? null : "about " + entry.about());
    }

    @Override
    public Disagreement fresh(Key key) {
        Disagreement.Position nobody = Records.blank(Disagreement.Position.class);
        return Records.with(
                Records.blank(Disagreement.class, key),
                Disagreement::positions,
                List.of(Records.with(nobody, Disagreement.Position::by, workspace.author()), nobody));
    }

    @Override
    public void explain(Disagreement entry) {
        workspace.explain(
                "Disagreement " + entry.label(),
                mark(entry),
                Explanation.of(entry, workspace.snapshot()).why());
    }

    @Override
    public Optional<String> keptBecause(Disagreement entry) {
        return RecordChecks.refusal(new Edit.Remove(entry));
    }

    Choices<Key> subjects() {
        return Choices.of(() -> Choices.subjects(workspace, DISPUTABLE).stream()
                .map(choice -> new Choice<>(
                        Key.of(Objects.requireNonNull(choice.value()).label()), choice.text()))
                .toList());
    }

    static Choices<Disagreement.Matter> matters() {
        return Choices.of(() -> Stream.of(Disagreement.Matter.values())
                .map(matter -> new Choice<>(matter, matter.question()))
                .toList());
    }

    static boolean setsAsideInVain(Disagreement entry) {
        Disagreement.Resolution resolution = entry.resolution();
        return !entry.canSetAside()
                && resolution != null
                && (resolution.as() == Disagreement.Ending.INTENDED
                        || resolution.as() == Disagreement.Ending.INVALID_TEST);
    }

    static Choices<Disagreement.Ending> endings() {
        return Choices.of(() -> List.of(
                new Choice<>(Disagreement.Ending.SETTLED, "Settled: it changes no outcome"),
                new Choice<>(Disagreement.Ending.DEFECT, "Defect: the behaviour was not intended"),
                new Choice<>(Disagreement.Ending.INTENDED, "Intended: a crossing is set aside"),
                new Choice<>(Disagreement.Ending.INVALID_TEST, "Invalid test: a crossing is set aside")));
    }

    private static Mark mark(Disagreement entry) {
        Disagreement.Resolution resolution = entry.resolution();
        if (resolution != null && resolution.as() != null) {
            return Mark.good(resolution.as().title());
        }
        return entry.bearsOnConclusion() ? Mark.warning("Blocks a pass") : Mark.neutral("Open");
    }
}
