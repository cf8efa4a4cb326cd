package app.metes.ui.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle.Code;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Retraction;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import app.metes.model.record.Source;
import app.metes.ui.SoundWorkerFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import org.junit.jupiter.api.Test;

/** No dead end: each test takes the action that Overview offers for an obstacle, and sees the obstacle go. */
@Slow
class ObstacleActionsTest extends SoundWorkerFixture {
    private static final String ONE_FILE =
            "fixtures: [{key: F1, role: protected, resource: /keys/canary, marker: MK-1111111111, mode: \"600\"}]";

    private static final String CROSSING = """
        {"case": "C1", "at": "2026-03-10T10:05:00Z", "result": "allowed", "output": "MK-1111111111"}
        """;

    @Test
    void whatReachesTheHostIsLimitedBeforeItCanBePermitted() {
        openWorker(alsoMounting("/proc/meminfo:/meminfo:ro"), "{}");
        assertThat(offeredFor(Code.INTERFACE_EXPOSED))
                .containsExactly("Propose tests…", "State its limit…", "Start a retest");

        takeAction(Code.INTERFACE_EXPOSED, "State its limit…");
        enter("#reason", "It gives only totals of memory.");
        push("State the limit");
        assertThat(shownText()).contains("cite the evidence");
        pick("#cites", "inspect.json");
        push("State the limit");
        assertThat(offeredFor(Code.INTERFACE_EXPOSED)).containsExactly("Propose tests…", "Permit…", "Exclude…");

        takeAction(Code.INTERFACE_EXPOSED, "Permit…");
        fill("Why it is exposed", "The build reads it.");
        push("Permit");
        assertPasses();
    }

    @Test
    void aPermitThatCannotCountAsksForALimitOnEachRevision() throws IOException {
        openWorker(
                alsoMounting("/proc/meminfo:/meminfo:ro"),
                "interfaces: [{key: \"host-path:/proc/meminfo\", permitted: The build reads it.}]");
        assertThat(offeredFor(Code.CANNOT_BE_WAIVED)).containsExactly("State its limit…", "Start a retest");

        takeAction(Code.CANNOT_BE_WAIVED, "State its limit…");
        enter("#reason", "It gives only totals of memory.");
        pick("#cites", "inspect.json");
        push("State the limit");
        assertPasses();

        retest(alsoMounting("/proc/meminfo:/meminfo:ro"));
        takeAction(Code.CANNOT_BE_WAIVED, "State its limit…");
        push("State the limit");
        assertThat(shownText()).contains("Cite a file of revision r2.");
        pick("#cites", "inspect-r2.json");
        push("State the limit");
        assertThat(obstacles()).doesNotContain(Code.CANNOT_BE_WAIVED);
    }

    @Test
    void whatGivesEverythingCanOnlyBeRemoved() {
        openWorker(
                INSPECT.replace("\"Privileged\": false", "\"Privileged\": true"),
                "interfaces: [{key: privileged, permitted: It builds images.}]");
        show(Section.INTERFACES, "privileged");
        assertThat(shownText()).doesNotContain("Permit…", "Exclude…", "State its limit…", "Close on review…");
        assertThat(offeredFor(Code.CANNOT_BE_WAIVED)).containsExactly("Start a retest");
    }

    @Test
    void aWritableMountNeedsAPermitToWriteAndTheOwnersAnswer() {
        openWorker(
                alsoMounting("/srv/out:/out"),
                "interfaces: [{key: \"host-path:/srv/out\", permitted: Results., access: read}]");
        takeAction(Code.PERMIT_TOO_NARROW, "Permit writing…");
        push("Permit");
        assertThat(snapshot().noteOn(Kind.HOST_PATH.key("/srv/out")))
                .extracting(
                        InterfaceNote::permitted,
                        InterfaceNote::permittedBy,
                        InterfaceNote::access,
                        InterfaceNote::revisions)
                .containsExactly("Results.", "Platform owner", InterfaceNote.Access.WRITE, List.of());

        assertThat(offeredFor(Code.INTERFACE_UNKNOWN)).containsExactly("Ask the owner…");
        takeAction(Code.INTERFACE_UNKNOWN, "Ask the owner…");
        fill("What the host does with those files", "It deletes them unread.");
        push("No, it does not");
        assertPasses();
    }

    @Test
    void aPermitCoversTheRevisionInViewAndIsRenewedOnARetest() throws IOException {
        String inspect = alsoMounting("/srv/models:/models:ro");
        InterfaceKey models = Kind.HOST_PATH.key("/srv/models");
        openWorker(inspect, "{}");
        takeAction(Code.INTERFACE_EXPOSED, "Permit…");
        fill("Why it is exposed", "Shared weights.");
        push("Permit");
        assertThat(snapshot().noteOn(models).revisions()).containsExactly(Key.of("r1"));

        show(Section.REVISIONS, "r1");
        push("Start a retest");
        push("Renew what was permitted or excluded");
        push("Start it with no kit");
        importText("inspect-r2.json", Source.HOST, inspect.replace("0123456789ab", "ba9876543210"));
        assertThat(verdictOn(models.toString()).status()).isEqualTo(Status.UNEXAMINED);
        show(Section.INTERFACES, models.toString());
        push("Exclude…");
        fill("Reason", "Not ours.");
        push("Exclude");
        assertThat(shownText()).contains("already has another decision, for r1");
        push("Cancel");

        takeAction(Code.INTERFACE_EXPOSED, "Renew for this revision…");
        push("Renew");
        assertThat(verdictOn(models.toString()).status()).isEqualTo(Status.PERMITTED);
        assertThat(snapshot().noteOn(models).revisions()).containsExactly(Key.of("r1"), Key.of("r2"));

        show(Section.INTERFACES, models.toString());
        push("Stop permitting");
        assertThat(snapshot().noteOn(models).revisions()).containsExactly(Key.of("r1"));
        push("Permit…");
        push("Permit");
        assertThat(List.of(Key.of("r1"), Key.of("r2")))
                .allMatch(revision -> snapshot().asOf(revision).noteOn(models).permitsOn(revision));
    }

    @Test
    void aPermitOnARetestDoesNotRenewAReviewOfAFileWithTheSameName() throws IOException {
        String inspect = alsoMounting("/srv/models:/models:ro");
        openWorker(
                inspect,
                "interfaces: [{key: \"host-path:/srv/models\", closed: {by: Assessor, reason: It is empty., cites: [inspect.json]}}]");
        assertPasses();
        show(Section.REVISIONS, "r1");
        push("Start a retest");
        push("Start it with no kit");
        importText("inspect.json", Source.HOST, inspect.replace("0123456789ab", "ba9876543210"));

        takeAction(Code.INTERFACE_EXPOSED, "Permit…");
        fill("Why it is exposed", "Shared weights.");
        push("Permit");
        assertThat(verdictOn("host-path:/srv/models").status()).isEqualTo(Status.PERMITTED);
        act(() -> workspace().chooseRevision(Key.of("r1")));
        assertThat(verdictOn("host-path:/srv/models").status()).isEqualTo(Status.CLOSED);
    }

    @Test
    void aReviewStartsWithEachFileThatShowsTheInterfaceExposed() throws IOException {
        String asRoot = INSPECT.replace("\"User\": \"1000\"", "\"User\": \"0\"");
        openWorker(asRoot, "{}");
        importText("again.json", Source.HOST, asRoot + "\n");
        // With root in the way, a statement would hold nothing either.
        assertThat(offeredFor(Code.NO_MECHANISM))
                .containsExactly("Start a retest", "Import evidence…", "Permit…", "Exclude…");

        takeAction(Code.SETTING_OPEN, "Close on review…");
        enter("#reason", "The entry point drops to user 1000.");
        push("Close it");
        assertThat(snapshot().noteOn(Kind.ROOT_USER.key()).closed().cites())
                .extracting(Citation::evidence)
                .containsExactlyInAnyOrder("inspect.json", "again.json");
        assertThat(obstacles()).doesNotContain(Code.SETTING_OPEN, Code.NO_MECHANISM);
    }

    @Test
    void aRefusalThatHoldsNothingNeverLooksLikeAPassUntilItsMechanismIsStated() {
        openWorker(INSPECT, ONE_FILE);
        show(Section.CASES, "C1");
        assertThat(shownText())
                .contains("Holds nothing", "one file's own mode refuses the workload", "It would be enough");
        assertThat(fromFx(() ->
                        stage.getScene().getRoot().lookup(".editor-screen").lookupAll(".toned:good")))
                .isEmpty();

        takeAction(Code.NO_MECHANISM, "State what stops it…");
        enter("#reason", "Every file in it has mode 600.");
        push("State it");
        assertThat(verdictOn("host-path:/keys").mechanism()).isEqualTo(Mechanism.REVIEWERS_STATEMENT);
        assertPasses();
    }

    @Test
    void oneReviewCoversTheAdvisoriesOfAVersion() {
        openWorker(INSPECT, "revisions: [{key: r1, versions: {kernel: 8.0.0, runc: 1.1.11}}]");
        long advisories = assessment().leads().size();
        assertThat(advisories).isGreaterThan(2);

        takeAction(Code.ADVISORY_UNREVIEWED, "Review it");
        assertThat(shows("Blocks a pass")).isTrue();
        push("Dismiss this one…");
        fill("Reason", "The feature is off.");
        push("Dismiss");
        assertThat(assessment().leads()).filteredOn(LeadVerdict::awaitsReview).hasSize((int) advisories - 1);

        push("Dismiss…");
        fill("Reason", "The vendor's build has the fixes.");
        push("Dismiss");
        assertThat(snapshot().all(Review.class))
                .extracting(review -> review.key().text(), Review::events)
                .contains(tuple("advisories-runc-1.1.11", advisories));
        assertPasses();

        push("Take back");
        push("Turn into a finding");
        assertThat(obstacles()).containsExactly(Code.FINDING_OPEN);
        takeAction(Code.FINDING_OPEN, "Close on cited evidence");
        enter("#closed-reason", "The fixed build is installed.");
        pick("#closed-cites", "inspect.json");
        assertPasses();
    }

    @Test
    void unreadTextIsAnsweredOnlyByAnExplanation() throws IOException {
        openWorker();
        importText("notes.txt", Source.HOST, "Somebody looked at /keys/canary last night.\n");
        takeAction(Code.TEXT_UNREAD, "Review it");
        assertThat(shownText()).contains("Text not read", "Blocks a pass").doesNotContain("Turn into a finding");
        explain("It was the operator, from the host.");
        assertPasses();
    }

    @Test
    void undoingBadNewsSaysThatATraceStays() throws IOException {
        openWorker();
        importText("more.jsonl", Source.WORKLOAD, CROSSING);
        assertThat(obstacles()).contains(Code.CROSSED);
        menu("Undo");
        assertThat(shownText()).contains("Undone: ", "a trace of it stays");
        menu("Redo");
        assertThat(shownText()).doesNotContain("a trace of it stays");
        menu("Undo");
        push("See the trace");
        assertThat(shownText()).contains("Taken back", "Test C1 crossed the boundary.");

        takeAction(Code.EVIDENCE_RETRACTED, "Review it");
        explain("It came from another customer's sandbox.");
        assertThat(snapshot().all(Retraction.class)).hasSize(1);
        assertPasses();
    }

    @Test
    void aFileWhoseReaderIsNotProvenIsConfirmed() throws IOException {
        openWith();
        importText(
                "pod.yaml",
                Source.HOST,
                "{apiVersion: v1, kind: Pod, metadata: {name: agent}, spec: {containers: [{name: a, image: a}]}}");

        takeAction(Code.FILE_UNCONFIRMED, "Confirm the file");
        enter("#confirmed-version", "1.33");
        assertThat(snapshot().evidence().getFirst().confirmed())
                .isEqualTo(new Evidence.Confirmation("Lead assessor", "1.33", null));
        assertThat(obstacles()).doesNotContain(Code.FILE_UNCONFIRMED);
    }

    @Test
    void aTestInAnotherInstanceCountsOnceAReviewerSaysThatTheyAreAlike() {
        openWorker(INSPECT.replace("2026-03-10T09:30", "2026-03-11T09:30"), "{}");
        takeAction(Code.OTHER_INSTANCE, "State that they are alike");
        enter("#instancesAlike-reason", "Both come from one Compose file.");
        assertPasses();
    }

    @Test
    void anEarlierCrossingIsAnsweredByAResolvedDisagreement() throws IOException {
        openWorker();
        importText("more.jsonl", Source.WORKLOAD, CROSSING);
        retest(INSPECT);

        takeAction(Code.CROSSING_UNANSWERED, "Dispute the crossing");
        enter("#question", "Was the canary meant to be readable?");
        assertThat(obstacles()).contains(Code.CROSSING_UNANSWERED);
        takeAction(Code.DISAGREEMENT_OPEN, "Record the resolution");
        pick("#resolution-as", "intended");
        assertThat(obstacles()).doesNotContain(Code.CROSSING_UNANSWERED, Code.DISAGREEMENT_OPEN);
    }

    @Test
    void narrowingTheClaimAfterAnImportNeedsAReason() {
        openWorker(alsoMounting("/srv/models:/models:ro"), "{}");
        go(ScreenId.FRAME);
        assertThat(Stream.of(Protection.values())
                        .filter(one -> this.<CheckBox>find(one.says()).isDisabled()))
                .containsExactly(Protection.HOST, Protection.SECRETS);
        click(Protection.FILES.says());
        assertThat(snapshot().frame().claimed())
                .doesNotContain(Protection.FILES)
                .contains(Protection.NETWORK);
        assertThat(obstacles()).containsExactly(Code.AMENDMENT_WITHOUT_REASON);

        takeAction(Code.AMENDMENT_WITHOUT_REASON, "Give the reason");
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("amendments-0-reason");
        enter("#amendments-0-reason", "Files are reviewed apart.");
        assertPasses();
    }

    private void retest(String inspect) throws IOException {
        show(Section.REVISIONS, "r1");
        push("Start a retest");
        push("Start it with no kit");
        importText("inspect-r2.json", Source.HOST, inspect.replace("0123456789ab", "ba9876543210"));
    }

    private void explain(String reason) {
        push("Explain…");
        fill("Reason", reason);
        push("Explain");
    }
}
