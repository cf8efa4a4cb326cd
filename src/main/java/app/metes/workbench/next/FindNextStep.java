package app.metes.workbench.next;

import app.metes.kit.Deployment;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Habitat;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.State;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reply;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Trust;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.DraftFindings;
import app.metes.workbench.edit.OwnersQuestions;
import app.metes.workbench.edit.PickWorkloads;
import app.metes.workbench.handover.ReadFiledPdfs;
import app.metes.workbench.handover.ReadLetters;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.PlanTests;
import app.metes.workbench.kit.ProposeCases;
import app.metes.workbench.review.ReviewBoard;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the first stage that still has work in it.
 *
 * @param passed those that left no trace in the file, as writing a kit does, and those that the user chose to skip
 */
public record FindNextStep(Engagement engagement, Assessed assessed, Set<Stage> passed) {
    private static final Set<Obstacle.Code> ABOUT_INPUTS =
            EnumSet.of(Obstacle.Code.INPUT_MISSING, Obstacle.Code.WORKLOAD_MISSING, Obstacle.Code.IDENTITY_MISMATCH);

    /** Whoever has signed the assessment as it stands has chosen to skip the rest. */
    private static final List<Stage> ONCE_SIGNED = List.of(Stage.BUNDLE, Stage.FIX, Stage.RETEST, Stage.DONE);

    public NextStep run() {
        boolean signed =
                new ReadFiledPdfs(engagement).hasCurrent(assessed.assessment().revision());
        return (signed ? ONCE_SIGNED : List.of(Stage.values()))
                .stream()
                        .filter(stage -> stage == Stage.DONE || !passed.contains(stage))
                        .flatMap(stage -> workIn(stage).stream())
                        .findFirst()
                        .orElseThrow();
    }

    private Optional<NextStep> workIn(Stage stage) {
        Snapshot records = assessed.snapshot();
        Assessment assessment = assessed.assessment();
        boolean bare =
                records.evidence().stream().noneMatch(item -> item.revision().equals(assessment.revision()));
        return switch (stage) {
            case ANSWER_REVIEW ->
                Optional.of(records)
                        .filter(any -> !any.all(Reply.class).isEmpty())
                        .map(_ -> ReviewBoard.of(engagement, assessed, Trust.NOBODY))
                        .filter(board -> board.waiting() > 0)
                        .map(board -> new NextStep(stage, English.sentence(board.unanswered()), null));
            case WRITE_COLLECTING_KIT -> when(stage, bare && revision().follows() == null);
            case WRITE_RETEST_KIT ->
                when(stage, bare && revision().follows() != null && !passed.contains(Stage.WRITE_KIT));
            case AWAIT_EVIDENCE -> when(stage, bare);
            case PICK_WORKLOADS -> pick();
            case FRAME -> when(stage, !English.filled(records.frame().claim()));
            case COMPLETE_INPUTS -> removing(stage, obstacle -> ABOUT_INPUTS.contains(obstacle.code()));
            case DECIDE -> when(stage, awaitsDecisions());
            case PLAN -> when(stage, awaitsPlan());
            case AWAIT_SIGNATURES -> unsigned();
            case WRITE_KIT, AWAIT_RESULTS -> when(stage, awaitsResults());
            case DRAFT_FINDINGS ->
                when(stage, !DraftFindings.wanting(records, assessment).isEmpty());
            case FIX -> when(stage, needsFix() && canHarden());
            case RETEST -> when(stage, needsFix() && records.lastRevision().equals(Optional.of(revision())));
            case REMOVE_OBSTACLE -> removing(stage, _ -> true);
            case RECOMMEND -> when(stage, !English.filled(records.frame().recommendation()));
            case SIGN, BUNDLE, DONE -> when(stage, true);
        };
    }

    private static Optional<NextStep> when(Stage stage, boolean hasWork) {
        return Optional.of(new NextStep(stage, stage.detail(), null)).filter(_ -> hasWork);
    }

    private Optional<NextStep> removing(Stage stage, Predicate<Obstacle> wanted) {
        return assessed.assessment().obstacles().stream()
                .filter(wanted)
                .findFirst()
                .map(obstacle ->
                        new NextStep(stage, English.clip(obstacle.text(), 240) + " " + obstacle.next(), obstacle));
    }

    private Optional<NextStep> pick() {
        int described = assessed.assessment().workloads().size();
        return removing(Stage.PICK_WORKLOADS, obstacle -> obstacle.code() == Obstacle.Code.WORKLOADS_NOT_PICKED)
                .or(() -> Optional.of(new NextStep(
                                Stage.PICK_WORKLOADS,
                                "The files describe " + English.count(described, "workload")
                                        + ". Until you pick some, the claim is about them all.",
                                null))
                        .filter(_ -> PickWorkloads.isDue(
                                assessed.snapshot(), revision().key(), described)));
    }

    private Revision revision() {
        return assessed.snapshot()
                .find(Revision.class, assessed.assessment().revision())
                .orElseGet(assessed.snapshot()::firstRevision);
    }

    /** The owner is asked once. What they did not permit then is to be fixed. */
    private boolean awaitsDecisions() {
        boolean asked = !assessed.assessment().decisions().isEmpty();
        return new OwnersQuestions(assessed.snapshot(), assessed.assessment())
                .list().stream()
                        .filter(question -> question.answer() == OwnersQuestions.Answer.NONE)
                        .map(OwnersQuestions.Question::door)
                        .anyMatch(door -> asked
                                ? door.isOwnersQuestion() && revision().follows() != null
                                : door.isOwnersQuestion() || door.state() == State.EXPOSED);
    }

    private boolean awaitsPlan() {
        return revision().environment() != Revision.Environment.PRODUCTION
                && assessed.assessment().conclusion() != Conclusion.SUPPORTED_WITHIN_SCOPE
                && (!PlanTests.waiting(assessed.snapshot(), revision(), Instant.now())
                                .isEmpty()
                        || (hasProposals() && (assessed.snapshot().cases().isEmpty() || !needsFix())));
    }

    private boolean hasProposals() {
        return !new ProposeCases(engagement, FirmLibrary.remembered().read())
                .run(assessed, List.of(), null)
                .cases()
                .isEmpty();
    }

    /** A letter matters before the tests run. Afterwards the checklist says what it did not cover. */
    private Optional<NextStep> unsigned() {
        List<String> papers = new ArrayList<>();
        if (awaitsResults() && new ReadLetters(engagement).of(assessed).stream().noneMatch(SignedLetter::current)) {
            papers.add("the letter of authority");
        }
        if (assessed.assessment().decisions().stream()
                .anyMatch(one -> one.standing() != OwnerDecision.Standing.SIGNED)) {
            papers.add("the decision sheet");
        }
        return Optional.of(new NextStep(
                        Stage.AWAIT_SIGNATURES,
                        "Send them " + English.list(papers) + ". Drop what they sign on this window.",
                        null))
                .filter(_ -> !papers.isEmpty());
    }

    private boolean awaitsResults() {
        return assessed.assessment().cases().stream()
                        .anyMatch(tested -> tested.counts()
                                && tested.approved()
                                && tested.misfit().isEmpty()
                                && (tested.outcome() == Outcome.NOT_RUN || tested.outcome() == Outcome.STALE))
                && assessed.assessment().cases().stream().noneMatch(tested -> tested.outcome() == Outcome.CROSSED)
                && assessed.assessment().conclusion() != Conclusion.SUPPORTED_WITHIN_SCOPE;
    }

    private boolean needsFix() {
        return assessed.assessment().interfaces().stream()
                .anyMatch(door -> door.status() == Status.CROSSED
                        || (door.blocking() && door.state() == State.EXPOSED && !door.isOwnersQuestion()));
    }

    private boolean canHarden() {
        return Deployment.of(
                        assessed.assessment().assessedWorkloads(),
                        assessed.assessment().traits())
                .stream()
                .allMatch(one -> one.platform().has(Habitat.CONTAINER) && one.platform() != Platform.OCI);
    }
}
