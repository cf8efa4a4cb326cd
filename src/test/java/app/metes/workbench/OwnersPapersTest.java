package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.SignedLetter;
import app.metes.report.Printed;
import app.metes.report.content.SigningTerms;
import app.metes.seal.Pdfs;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignerRole;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.handover.ReadLetters;
import app.metes.workbench.next.FindNextStep;
import app.metes.workbench.next.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class OwnersPapersTest {
    private static final String DECIDED = """
            interfaces:
              - {key: "host-path:/srv", permitted: Shared inputs., permitted-by: Owner, access: read, revisions: [r1]}
              - {key: "secret-env:DB_PASSWORD", excluded: {by: Owner, reason: It is h4nt3rK3ys9Z and a dummy.}}
              - {key: link-traversal, closed: {by: Owner, reason: The host deletes it unread.}}
            """;

    private static SignedWorker original;

    @TempDir
    Path folder;

    private SignedWorker worker;

    @BeforeAll
    static void writeTheSheet(@TempDir Path shared) throws IOException {
        original = SignedWorker.in(shared);
        assertThat(Run.metes("letter", original.file(), "-o", original.at("sheet.pdf"), "--decisions")
                        .refusal())
                .contains("no decision for the owner to sign", "secret-env:DB_PASSWORD");
        original.apply(DECIDED);
        Run.metes("letter", original.file(), "-o", original.at("sheet.pdf"), "--decisions")
                .succeeded();
    }

    @BeforeEach
    void copy() throws IOException {
        worker = original.copiedTo(folder);
    }

    @Test
    void theSheetIsOneArchivalPageThatHoldsNoSecret() throws Exception {
        byte[] pdf = Files.readAllBytes(original.at("sheet.pdf"));

        assertThat(Printed.of(pdf).pages()).hasSize(1);
        assertThat(Printed.of(pdf).all())
                .contains(
                        "Host path /srv",
                        "Reading only.",
                        "Shared inputs.",
                        "DB_PASSWORD",
                        "You answer: no.",
                        SigningTerms.DECISIONS)
                .doesNotContain(SignedWorker.SECRET);
        assertThat(PdfFiles.termsIn(pdf, "It").orElseThrow().json()).doesNotContain(SignedWorker.SECRET);
        assertThat(Printed.faults(pdf, PDFAFlavour.PDFA_3_A)).isEmpty();
    }

    @Test
    void manyDecisionsStillFitOnePageWithTheMarking() throws IOException {
        Stream<String> keys = Stream.concat(
                Stream.of("open-egress", "dns", "default-capabilities", "privilege-escalation", "host-ipc"),
                IntStream.range(0, 12).mapToObj(n -> n < 6 ? "tool:tool-" + n : "capability:CAP_" + n));
        worker.apply("engagement: {marking: Confidential}\ninterfaces:\n"
                + keys.map(key -> "  - {key: \"" + key + "\", permitted: The task needs it.}\n")
                        .collect(Collectors.joining()));
        Run written = Run.metes("letter", worker.file(), "-o", worker.at("sheet.pdf"), "--decisions")
                .succeeded();

        assertThat(standings("r1")).hasSizeGreaterThan(15);
        assertThat(written.err()).doesNotContain("Warning");
        assertThat(Printed.of(Files.readAllBytes(worker.at("sheet.pdf"))).pages())
                .singleElement()
                .asString()
                .contains("Confidential", "tool-5");
    }

    @Slow
    @Test
    void aDecisionIsSignedUntilItChanges() throws IOException {
        assertThat(Run.metes("file", worker.file(), original.at("sheet.pdf")).refusal())
                .contains("has not signed");
        assertThat(standings("r1").values()).containsExactly("typed", "typed", "typed");

        signAndFile(original.at("sheet.pdf"));
        assertThat(standings("r1").values()).containsExactly("signed", "signed", "signed");
        assertThat(Run.metes("status", worker.file()).out())
                .containsPattern("link-traversal +answered-no +signed .*Test Owner");
        assertThat(Run.metes("why", worker.file(), "link-traversal").out())
                .contains("Test Owner")
                .doesNotContain("assessor's word");

        worker.apply("""
                interfaces:
                  - {key: "host-path:/srv", access: write}
                  - {key: default-capabilities, permitted: The build needs them.}
                """);
        assertThat(standings("r1"))
                .containsEntry("host-path:/srv", "changed")
                .containsEntry("default-capabilities", "typed")
                .containsEntry("link-traversal", "signed");
        assertThat(draft().err())
                .contains("no longer what the owner signed: Host path /srv", "typed name: Default capabilities");
        assertThat(Printed.of(Files.readAllBytes(worker.at("draft.pdf"))).all())
                .contains("1 decision changed after the owner signed");

        worker.bundle().succeeded();
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains(" 0 different");
        HandOver honest = PdfFiles.handOverIn(Files.readAllBytes(worker.at("draft.pdf")), "It")
                .orElseThrow();
        Assessment flattering = Records.with(
                honest.assessment(),
                Assessment::decisions,
                honest.assessment().decisions().stream()
                        .map(one -> Records.with(one, OwnerDecision::standing, OwnerDecision.Standing.SIGNED))
                        .toList());
        assertThat(new Verdicts(Records.with(honest, HandOver::assessment, flattering))
                        .differencesFrom(new Verdicts(honest)))
                .hasSize(2);
    }

    @Test
    void aSheetHoldsForRetestsAndForNoOtherRevisionOrEngagement() throws IOException {
        signAndFile(original.at("sheet.pdf"));
        worker.apply("""
                revisions: [{key: r2, follows: r1, environment: non-production}, {key: r3, follows: r2, environment: production}]
                interfaces: [{key: "host-path:/srv", revisions: [r1, r2, r3]}]
                """);
        Path inspect = original.at("inspect.json");
        Run.metes("import", worker.file(), inspect, "--source", "host", "--revision", "r3")
                .succeeded();
        Path wider = worker.write(
                "inspect.json", Files.readString(inspect).replace("\"/srv:/srv\"", "\"/srv:/srv\", \"/data:/data\""));
        Run.metes("import", worker.file(), wider, "--source", "host", "--revision", "r2")
                .succeeded();

        assertThat(standings("r2"))
                .containsEntry("host-path:/srv", "signed")
                .containsEntry("link-traversal", "changed");
        assertThat(standings("r3").values()).containsOnly("typed");
        Run.metes("new", worker.at("other.metes")).succeeded();
        assertThat(Run.metes("file", worker.at("other.metes"), worker.at("signed.pdf"))
                        .refusal())
                .contains("another engagement");
    }

    @Test
    void aSignedRejectionIsNoConsent() throws IOException {
        Path sheet = original.at("sheet.pdf");
        assertThat(worker.sign(sheet, "no.pdf", "--as", "owner", "--decision", "reject")
                        .refusal())
                .contains("takes no decision");
        assertThat(worker.sign(sheet, "no.pdf", "--as", "owner", "--reason", "Not the first line.")
                        .refusal())
                .contains("no reason");
        signAndFile(sheet);

        assertThat(Run.metes("file", worker.file(), rejected(sheet)).succeeded().err())
                .contains("None of its decisions counts");
        assertThat(standings("r1").values()).containsOnly("refused");
        assertThat(draft().err()).contains("not accepted by the owner");
        assertThat(Run.metes("status", worker.file(), "--json")
                        .json()
                        .get("obstacles")
                        .findValuesAsText("code"))
                .contains("disagreement-open");

        Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf")).succeeded();
        Path refusal = rejected(worker.at("letter.pdf"));
        assertThat(Run.metes("file", worker.file(), refusal).refusal()).contains("gives no permission");
        Run.metes("import", worker.file(), refusal).succeeded();
        assertThat(letters()).isEmpty();
    }

    @Test
    void theAssessorsOwnKeyDoesNotSignForTheOwner() throws IOException {
        Path key = worker.at("assessor.p12");
        for (Path paper : List.of(original.at("sheet.pdf"), letter())) {
            Path own = worker.at("own " + paper.getFileName());
            Run.metes("sign", paper, "-o", own, "--as", "owner", "--key", key).succeeded();
            assertThat(Run.metes("file", worker.file(), own).refusal()).contains("the assessor's own key");
            Run.metes("import", worker.file(), own).succeeded();
        }

        assertThat(Run.metes("status", worker.file(), "--json")
                        .json()
                        .get("decisions")
                        .findValuesAsText("standing"))
                .containsOnly("typed");
        assertThat(letters()).singleElement().matches(SignedLetter::selfSigned);
        for (Path signing : List.of(key, worker.at("owner.p12"))) {
            assertThat(Run.metes("report", worker.file(), "-o", worker.at("new.pdf"), "--key", signing)
                            .refusal())
                    .contains("An assessor's key signed", "own sheet.pdf", "own letter.pdf");
        }
        assertThat(worker.bundle().refusal()).contains("An assessor's key");
        assertThat(worker.at("new.pdf")).doesNotExist();
    }

    @Test
    void aSheetInAnAssessorsNameIsNotTheOwnersWord() throws IOException {
        Run.metes("keygen", worker.at("second.p12"), "--name", "Second assessor")
                .succeeded();
        worker.apply("engagement: {assessors: [second assessor]}");
        Path own = worker.at("own.pdf");
        Run.metes("sign", original.at("sheet.pdf"), "-o", own, "--as", "owner", "--key", worker.at("second.p12"))
                .succeeded();

        Run.metes("import", worker.file(), own).succeeded();

        assertThat(Run.metes("status", worker.file(), "--json")
                        .json()
                        .get("decisions")
                        .findValuesAsText("standing"))
                .containsOnly("typed");
    }

    @Test
    void afterSigningTheNextStepNeverGoesBackAndConcernsOnlyThatRevision() throws IOException {
        worker.apply("revisions: [{key: r2, follows: r1, environment: non-production}]");
        Run.metes(
                        "report",
                        worker.file(),
                        "--revision",
                        "r1",
                        "-o",
                        worker.at("new.pdf"),
                        "--key",
                        worker.at("assessor.p12"))
                .succeeded();

        assertThat(next("r1")).isEqualTo(Stage.BUNDLE);
        assertThat(next("r1", Stage.BUNDLE)).isEqualTo(Stage.FIX);
        assertThat(next("r1", Stage.BUNDLE, Stage.FIX)).isEqualTo(Stage.DONE);
        assertThat(next("r2")).isEqualTo(Stage.WRITE_RETEST_KIT);
    }

    private Stage next(String revision, Stage... passed) {
        try (Engagement open = Engagement.open(worker.file())) {
            return new FindNextStep(open, new Assess(open).run(Key.of(revision), Progress.NONE), Set.of(passed))
                    .run()
                    .stage();
        }
    }

    @Test
    void onlyPlainWordsFromAnotherSignerAreConsent() {
        assertThat(Arrays.asList(null, "", "Accepted.", "I agree", "approved", SigningTerms.DECISIONS))
                .allMatch(Paper.DECISION_SHEET::isConsent);
        assertThat(List.of(
                        "Rejected.",
                        "Not accepted.",
                        "Accepted, except the cache.",
                        "Abgelehnt",
                        SigningTerms.GRANT,
                        SigningTerms.DECISIONS + " Reason: No."))
                .noneMatch(Paper.DECISION_SHEET::isConsent);
    }

    @Slow
    @Test
    void aLetterCoversRetestsOnlyIfItWasSignedSo() throws IOException {
        signAndFile(letter());
        worker.apply("""
                authorities: [{key: A1, covers-retests: true, contacts: ["Duty engineer, extension 12"]}]
                revisions: [{key: r2, follows: r1, environment: non-production}]
                """);
        Path probes = worker.write("again.jsonl", """
                {"case": "C1", "at": "2026-03-10T15:00:00Z", "result": "denied", "errno": "EACCES", "control": "passed"}
                """);
        Run.metes("import", worker.file(), probes, "--revision", "r2").succeeded();
        assertThat(draft().err())
                .contains("ran outside the signed letter of authority: C1", "The letter does not cover retests.");

        signAndFile(letter());
        assertThat(Printed.of(Files.readAllBytes(worker.at("letter.pdf"))).all())
                .contains(
                        "The same tests may run again",
                        "Duty engineer, extension 12",
                        "Workload worker",
                        "Host not recorded");
        assertThat(draft().err()).doesNotContain("signed letter");

        worker.apply("cases: [{key: C1, fixture: F2}]");
        assertThat(draft().err()).contains("ran outside the signed letter of authority: C1");

        worker.apply("authorities: [{key: A1, covers-retests: false}]");
        assertThat(Run.metes("status", worker.file(), "--json")
                        .json()
                        .get("obstacles")
                        .toString())
                .contains("retests");
    }

    private Path letter() {
        Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf"), "--force")
                .succeeded();
        return worker.at("letter.pdf");
    }

    private void signAndFile(Path paper) {
        worker.sign(paper, "signed.pdf", "--as", "owner", "--force").succeeded();
        Run.metes("file", worker.file(), worker.at("signed.pdf")).succeeded();
    }

    /** As another program would sign it, a minute from now. */
    private Path rejected(Path paper) throws IOException {
        Declaration rejection = new Declaration(SignerRole.OWNER, Decision.REJECT, null, null);
        return Files.write(
                worker.at("rejected " + paper.getFileName()),
                PdfSigner.sign(
                        Files.readAllBytes(paper),
                        Pdfs.OWNER,
                        rejection,
                        Instant.now().plusSeconds(60)));
    }

    private Run draft() {
        return Run.metes("report", worker.file(), "-o", worker.at("draft.pdf"), "--force")
                .succeeded();
    }

    private Map<String, String> standings(String revision) {
        Map<String, String> standings = new HashMap<>();
        Run.metes("status", worker.file(), "--revision", revision, "--json")
                .json()
                .get("decisions")
                .forEach(one -> standings.put(
                        one.get("key").asText(), one.get("standing").asText()));
        return standings;
    }

    private List<SignedLetter> letters() {
        try (Engagement engagement = Engagement.open(worker.file())) {
            return new ReadLetters(engagement).run();
        }
    }
}
