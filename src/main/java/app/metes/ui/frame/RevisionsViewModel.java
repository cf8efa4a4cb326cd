package app.metes.ui.frame;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.record.Input;
import app.metes.model.record.Revision;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** The states of the environment, and what the assessment knows of the one assessed. */
record RevisionsViewModel(Workspace workspace) implements RecordBook<Revision> {
    @Override
    public Class<Revision> type() {
        return Revision.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.GIT_COMMIT,
                "No revision yet",
                "A revision is one state of the environment. Evidence, authorities and outcomes each belong to one.");
    }

    @Override
    public Row row(Revision entry) {
        return Row.of(
                entry,
                isAssessed(entry) ? Mark.info("Assessed") : null,
                entry.environment() == null ? null : environmentName(entry.environment()));
    }

    @Override
    public Revision fresh(Key key) {
        return Records.with(
                Records.blank(Revision.class, key),
                Revision::follows,
                workspace.snapshot().lastRevision().map(Revision::key).orElse(null));
    }

    @Override
    public Optional<String> keptBecause(Revision entry) {
        return Optional.of("An engagement needs at least one revision.")
                .filter(_ -> workspace.snapshot().revisions().size() == 1);
    }

    boolean isAssessed(Revision entry) {
        return workspace
                .revision()
                .filter(assessed -> assessed.key().equals(entry.key()))
                .isPresent();
    }

    Optional<Assessment> assessment(Revision entry) {
        return workspace.assessment().filter(assessment -> assessment.revision().equals(entry.key()));
    }

    List<String> workloads(Revision entry) {
        return assessment(entry).map(Assessment::workloads).orElse(List.of());
    }

    static Choices<Revision.Environment> environments() {
        return Choices.of(() -> Arrays.stream(Revision.Environment.values())
                .map(environment -> new Choice<>(environment, environmentName(environment)))
                .toList());
    }

    /** Each input that an attachment can stand for, with each of the revision's files. */
    List<Choice<Revision.CitedInput>> citableInputs(Revision entry) {
        Stream<Revision.CitedInput> offered = workspace.snapshot().evidence().stream()
                .filter(item -> item.revision().equals(entry.key()))
                .flatMap(item -> Stream.of(Input.PRIVILEGE_CONFIGURATION, Input.HOST_INTERFACES)
                        .map(input -> new Revision.CitedInput(input, item.name(), workspace.author())));
        return Stream.concat(entry.inputs().stream(), offered)
                .distinct()
                .map(cited -> new Choice<>(cited, cited.input().title() + ": " + cited.evidence()))
                .toList();
    }

    private static String environmentName(Revision.Environment environment) {
        return environment == Revision.Environment.NON_PRODUCTION ? "Non-production" : environment.title();
    }
}
