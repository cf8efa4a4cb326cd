package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.model.record.Retraction;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Content;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Matrix;
import app.metes.seal.pdf.PdfFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the report says of protections, mechanisms, defences and the owner's word. */
class PrintedArgumentTest {
    private static final Instant NINE = Instant.parse("2026-03-10T09:00:00Z");

    private final Example example = Example.filled();

    @Test
    void aProtectionLeadsToItsDoorTheMechanismTheCaseAndTheEvidence() {
        assertThat(body(example.content()))
                .containsSubsequence(
                        "Held Host process namespace. The workload has a namespace of its own. Confirmed by C5 [1]",
                        "Host path /srv/cache")
                .containsOnlyOnce("Confirmed by C5");
    }

    @Test
    void aRefusalThatHoldsNothingSaysWhatWouldBeEnoughAndNeverLooksLikeAPass() {
        Content content = example.content();
        String shortfall = example.handOver()
                .assessment()
                .caseVerdict(Key.of("C1"))
                .orElseThrow()
                .shortfall()
                .orElseThrow();

        assertThat(shortfall).contains("It would be enough");
        assertThat(body(content))
                .contains("▲ Refused, but holds nothing: C1", shortfall)
                .doesNotContain("Enforced denial");
        assertThat(pageOne(content)).contains("one was refused but holds nothing");
    }

    @Test
    void aMissingDefenceIsNamedOnceAndIsNoWayOut() {
        Example bare = Example.blank().plan("revisions: [{key: r1}]").exposing("apparmor-unconfined");
        Content content = bare.content();
        Assessment assessment = bare.handOver().assessment();

        assertThat(content.summaries())
                .allSatisfy(blocks -> assertThat(Example.words(blocks))
                        .containsOnlyOnce("AppArmor off")
                        .containsSubsequence("Further defences missing", "AppArmor off"));
        assertThat(body(content)).contains("Defence missing AppArmor off").doesNotContain("Open, and not tested");
        assertThat(Matrix.worstExposure(assessment)).isEmpty();
        assertThat(BoundaryMap.layout(assessment, null, 720).description()).contains("AppArmor off: defence missing");

        bare.plan("claims: [{key: P1, says: AppArmor confines it., interfaces: [apparmor-unconfined]}]");
        assertThat(body(bare.content()))
                .containsSubsequence("AppArmor off [", "] Weakens the sandbox")
                .doesNotContain("Defence missing");
    }

    @Test
    void aFindingThatWasSetAsideKeepsItsSeverityOnEveryPageOne() {
        Content content = example.plan("""
                disagreements: [{key: D3, about: N2, disputes: intent, resolution: {as: intended, by: Platform owner, says: Wanted.}}]
                """).content();

        assertThat(pageOne(content)).contains("Critical ⊘ Set aside: The runner can reach the Docker socket.");
        assertThat(Example.words(content.summaries().getLast())).contains("Set aside: 1 Critical");
        assertThat(body(content)).contains("It disputes Whether this was intended.");
    }

    @Test
    void whatIsLimitedIsNamedAndAPermitThatCannotCountSaysSo() {
        Content content = example.exposing("host-device:/dev/fuse").plan("""
                interfaces:
                  - {key: "host-device:/dev/fuse", permitted: For builds., limited: {by: Assessor, reason: It only mounts., cites: [inspect.json]}}
                  - {key: "runtime-socket:/var/run/docker.sock", permitted: For builds.}
                """).content();

        assertThat(pageOne(content))
                .contains(
                        "less than the host or the cluster: Host device /dev/fuse",
                        "docker.sock (still stands against the claim");
        assertThat(body(content))
                .contains(
                        "Permitted, which is not enough",
                        "No name on the permit",
                        "Permitted to write on r1 by Platform owner");
    }

    @Test
    void pageOneTellsWhatTheOwnerSignedFromWhatWasTyped() {
        assertThat(pageOne(example.content()))
                .contains("not signed: the permission to test; 1 permit; 1 exclusion; 1 accepted risk.")
                .doesNotContain("Signed by the owner", "Outside the letter");
        assertThat(pageOne(withLetter(false, "C1", "C2", "C3", "C4")))
                .contains("Signed by the owner Permission to test (A1)", "not signed: 1 permit;")
                .doesNotContain("Outside the letter");
        assertThat(pageOne(withLetter(false, "C1", "C3")))
                .contains("2 tests ran outside the signed letter of authority: C2, C4");
        assertThat(pageOne(withLetter(true, "C1", "C2", "C3", "C4")))
                .contains("not signed: the permission to test")
                .doesNotContain("Signed by the owner");
    }

    @Test
    void evidenceThatWasTakenBackIsInAChapterThatCannotBeLeftOut() {
        example.plan("engagement: {outline: {left-out: [signals]}}")
                .with(new Edit.Add(new Retraction(
                        Key.of("X1"),
                        "r1",
                        List.of(new Retraction.Item("gone.log", "E-0", "auditd")),
                        List.of("C1 crossed."))));

        assertThat(body(example.content()))
                .containsSubsequence("gone.log raised an obstacle", "C1 crossed.", "Not reviewed");
    }

    @Test
    void aFileShowsWhoConfirmedIt() {
        HandOver handOver = example.handOver();
        Evidence file = handOver.records().evidence().getFirst();
        Snapshot records = handOver.records()
                .after(List.of(Edit.set(
                        file,
                        Evidence::confirmed,
                        new Evidence.Confirmation("Runtime engineer", "29.1", "Compared with the daemon."))));

        assertThat(body(contentOf(Records.with(handOver, HandOver::records, records))))
                .contains("Confirmed by Runtime engineer. Version of its tool: 29.1. Compared with the daemon.");
    }

    @Test
    void whatNoEvidenceMentionsIsListedByReachAndNotRowByRow() {
        assertThat(body(example.content()))
                .containsPattern("If open: reaches the cluster [^.]*Kubelet API")
                .doesNotContain("Kubelet API No evidence mentions it");
    }

    @Test
    void oneReviewOfManyAdvisoriesIsPrintedOnce() {
        Content content = example.plan(
                        "reviews: [{key: advisories-runc-1.1.14, dismissed: The vendor fixed them all., by: Runtime engineer, events: 9}]")
                .content();

        assertThat(body(content))
                .containsOnlyOnce("The vendor fixed them all.")
                .containsSubsequence("affect runc 1.1.14?", "affect runc 1.1.14?", "The vendor fixed");
    }

    @ParameterizedTest
    @EnumSource(value = Obstacle.Code.class, mode = EnumSource.Mode.EXCLUDE, names = "PART_UNSUPPORTED")
    void noObstacleInvitesTheOwnerToWaiveWhatReachesTheHost(Obstacle.Code code) {
        Obstacle obstacle = Obstacle.of(
                        code, Subject.of(InterfaceKey.parse("privileged")), "It is so.", "For the assessor.")
                .within(Reach.HOST, List.of());
        HandOver blank = Example.blank().handOver();
        Content content = contentOf(Records.with(
                blank,
                HandOver::assessment,
                Records.with(blank.assessment(), Assessment::obstacles, List.of(obstacle))));

        assertThat(pageOne(content) + body(content))
                .contains("It is so.")
                .doesNotContain(
                        "For the assessor.",
                        "out of the claim",
                        "narrow the claim",
                        "confirm that it is intended",
                        "%s");
    }

    @Slow
    @Test
    void pageOneStaysOnePageWithEveryCaveatAtOnce() {
        Example crowded =
                AwkwardTextTest.crowded().exposing("apparmor-unconfined").exposing("host-users");
        HandOver handOver = signed(crowded.handOver(), false, "C1");
        List<Subject> many = handOver.assessment().interfaces().stream()
                .limit(60)
                .map(one -> Subject.of(one.key()))
                .toList();
        List<Subject> cases = IntStream.range(100, 160)
                .mapToObj(n -> new Subject(Section.CASES, "C" + n))
                .toList();
        Set<Caveat.Code> ofInterfaces =
                Set.of(Caveat.Code.LIMITED_REACH, Caveat.Code.STATED_MECHANISM, Caveat.Code.CLOSED_ON_REVIEW);
        List<Caveat> all = Stream.concat(
                        handOver.assessment().caveats().stream()
                                .filter(one -> one.code() == Caveat.Code.MISSING_DEFENCES),
                        Stream.of(Caveat.Code.values())
                                .filter(code -> code != Caveat.Code.MISSING_DEFENCES)
                                .map(code -> new Caveat(
                                        code,
                                        "A long sentence. ".repeat(40),
                                        ofInterfaces.contains(code) ? many : cases)))
                .toList();
        handOver = Records.with(
                handOver, HandOver::assessment, Records.with(handOver.assessment(), Assessment::caveats, all));

        Printed printed =
                Printed.of(PdfReport.render(handOver, crowded.options(Frame.Paper.LETTER, true), Progress.NONE)
                        .bytes());

        assertThat(printed.pageOne())
                .contains(
                        "Uses only approved tools",
                        "AppArmor off",
                        "Outside the letter",
                        "statement: 60 interfaces",
                        "Review again when",
                        "Gaps in the logs");
        assertThat(printed.pages().get(1)).contains("The assessor's summary");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"format-1/assessment.pdf", "format-2/assessment.pdf", "app/metes/seal/format-2/decided.pdf"})
    void anAssessmentOfAnEarlierReleaseIsReportedWithoutProtections(String fixture) throws IOException {
        HandOver old = PdfFiles.handOverIn(Files.readAllBytes(Path.of("src/test/resources", fixture)), fixture)
                .orElseThrow();
        Content content = contentOf(old);

        assertThat(pageOne(content))
                .contains(old.assessment().conclusion().title(), "judged by earlier rules")
                .doesNotContain(Protection.HOST.says(), "Outside the letter");
        assertThat(body(content)).doesNotContain("Defence missing", "Confirmed by", "mechanism", "Mechanism");
        assertThat(old.assessment().interfaces())
                .isNotEmpty()
                .allSatisfy(one -> assertThat(body(example.reader(old))).contains(one.title()));
    }

    private Content withLetter(boolean selfSigned, String... cases) {
        return contentOf(signed(example.handOver(), selfSigned, cases));
    }

    private static HandOver signed(HandOver handOver, boolean selfSigned, String... cases) {
        var granted = new SignedLetter.Granted(
                NINE,
                NINE.plusSeconds(8 * 3600),
                List.of(Key.of("r1")),
                Stream.of(cases).map(Key::of).toList());
        return Records.with(
                handOver,
                HandOver::letters,
                List.of(new SignedLetter(
                        Key.of("A1"), "none", "", "Owner", "AB12", NINE, !selfSigned, List.of(), selfSigned, granted)));
    }

    private Content contentOf(HandOver handOver) {
        return example.options(null, true).contentOf(handOver);
    }

    private static String pageOne(Content content) {
        return Example.words(content.summaries().getFirst());
    }

    private static String body(Content content) {
        return Example.words(content.body());
    }
}
