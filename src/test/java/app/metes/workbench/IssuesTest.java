package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.English;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.ReviewShare;
import app.metes.report.Printed;
import app.metes.report.content.SigningTerms;
import app.metes.seal.Pdfs;
import app.metes.seal.Tools;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.bundle.CountersignBundle;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.handover.ReadReviews;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class IssuesTest extends SignedWorkerFixture {
    private static final String PARAGRAPHS =
            "The control ran as another user. ".repeat(80).strip() + "\n\n"
                    + "The second host was never read. ".repeat(20) + "That is my last point.";

    @Slow
    @Test
    void eachSignedReportTakesTheNextNumberAndADraftOrAPurgeChangesNone() throws IOException {
        JsonNode first = worker.verify(worker.pdf(), "--json").succeeded().json();
        assertThat(first.get("issue").asInt()).isOne();
        assertThat(first.has("supersedes")).isFalse();

        Run.metes("report", worker.file(), "-o", worker.at("draft.pdf")).succeeded();
        worker.sign(worker.pdf(), "decided.pdf", "--as", "owner", "--decision", "fix-first")
                .succeeded();
        Run.metes("file", worker.file(), worker.at("decided.pdf")).succeeded();
        assertThat(worker.verify(worker.at("decided.pdf"), "--json")
                        .json()
                        .at("/signatures/1/decision")
                        .asText())
                .isEqualTo("fix-first");

        JsonNode second = worker.verify(report("2.pdf"), "--json").succeeded().json();
        assertThat(second.get("issue").asInt()).isEqualTo(2);
        assertThat(second.at("/supersedes/number").asInt()).isOne();
        assertThat(second.at("/supersedes/sha256").asText())
                .isEqualTo(PdfFiles.assessmentDigest(Files.readAllBytes(worker.pdf()), "It")
                        .orElseThrow());
        worker.bundle().succeeded();
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out())
                .contains("Issue 2, which supersedes issue 1 of ");

        purge();
        assertThat(worker.verify(report("3.pdf")).out()).contains("Issue 3, which supersedes issue 2 of ");
    }

    @Slow
    @Test
    void theIssueAfterAMergeSupersedesWhatEachCopySignedApart() throws IOException {
        Path other = Files.copy(worker.file(), worker.at("other.metes"));
        Run.metes("apply", other, worker.write("theirs.yaml", "engagement: {owner: Theirs}"))
                .succeeded();
        Path theirs = worker.at("theirs.pdf");
        Run.metes("report", other, "-o", theirs, "--key", worker.at("assessor.p12"))
                .succeeded();
        Path ours = report("ours.pdf");

        for (Run merge : List.of(
                Run.metes("merge", worker.file(), other, "--dry-run"), Run.metes("merge", worker.file(), other))) {
            assertThat(merge.succeeded().out().replaceAll("\\s+", " "))
                    .contains("and another issue 2 of", "It will be issue 3");
        }

        Path third = report("3.pdf");
        assertThat(worker.verify(third).out().replaceAll("\\s+", " "))
                .contains("Issue 3, which supersedes issue 2 of", "and another issue 2 of");
        for (Path second : List.of(ours, theirs)) {
            assertThat(Run.metes("compare", second, third, "--json").json().get("notes"))
                    .isEmpty();
        }
        assertThat(worker.verify(report("4.pdf"), "--json").json().get("also-supersedes"))
                .isEmpty();
    }

    @Test
    void compareNamesEachKindOfChangeAndNothingElse() throws IOException {
        worker.apply("""
                engagement: {claim: The worker stays in its own box.}
                interfaces: [{key: shared-kernel, note: Patched.}, {key: "host-path:/srv", permitted: Shared., permitted-by: Owner}]
                findings: [{key: N1, title: The cache is open, severity: high, detail: Anyone reads it.}]
                cases: [{key: C1, withdrawn: A duplicate.}]
                """);
        Run.metes("import", worker.file(), worker.write("minutes.txt", "Minutes of a call.\n"), "--source", "host")
                .succeeded();
        Path second = report("2.pdf");
        JsonNode changes =
                Run.metes("compare", worker.pdf(), second, "--json").succeeded().json();
        assertThat(changes.get("notes")).isEmpty();
        assertThat(rows(changes))
                .contains(
                        "verdicts changed C1",
                        "findings added N1",
                        "waivers added host-path:/srv",
                        "waivers added C1 withdrawn",
                        "text changed claim");
        assertThat(rows(changes))
                .filteredOn(row -> row.matches("(evidence|text|findings).*"))
                .hasSize(3);
        assertThat(Run.metes("compare", worker.pdf(), second).succeeded().out())
                .contains(
                        "From: Issue 1",
                        "To:   Issue 2",
                        "minutes.txt",
                        "was: The worker stays in its box.",
                        "now: The worker stays in its own box.")
                .doesNotContain(SignedWorker.SECRET);

        worker.apply(
                "findings: [{key: N1, severity: low, accepted: {by: Owner, reason: It is public., review-by: 2099-01-01}}]");
        worker.bundle().succeeded();
        assertThat(rows(Run.metes("compare", second, worker.at("worker.zip"), "--json")
                        .succeeded()
                        .json()))
                .containsExactlyInAnyOrder(
                        "findings changed N1 severity", "findings changed N1 standing", "waivers added N1 accepted");
        assertThat(Run.metes("compare", worker.pdf(), worker.at("worker.zip")).out())
                .contains("supersedes issue 2");
        assertThat(Run.metes("compare", second, worker.pdf()).out()).contains("reads backwards", "Removed");
        assertThat(Run.metes("compare", second, second).out())
                .contains("No verdict, finding, waiver, evidence or text changed.")
                .doesNotContain("Note:");
    }

    @Test
    void compareRefusesWhatIsAlteredOrIsNoReport() throws IOException {
        Path redrawn = Files.write(
                worker.at("redrawn.pdf"),
                Pdfs.appended(Files.readAllBytes(worker.pdf()), document -> Pdfs.draw(document, 0, "0 0 9 9 re f")));
        assertThat(Run.metes("compare", redrawn, worker.pdf()).refusal()).contains("redrawn.pdf is altered");
        assertThat(Run.metes("compare", worker.pdf(), redrawn).refusal()).contains("redrawn.pdf is altered");
        assertThat(Run.metes("compare", worker.pdf(), worker.file()).refusal())
                .contains("worker.metes is not a PDF or a bundle");
    }

    @Slow
    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2"})
    void aReportOfAnEarlierReleaseIsSupersededAndCompared(String format) throws IOException {
        Path fixtures = Path.of("src/test/resources", format);
        Files.copy(fixtures.resolve("engagement.metes"), worker.file(), StandardCopyOption.REPLACE_EXISTING);
        Path today = report("today.pdf");
        assertThat(worker.verify(today, "--json").json().get("issue").asInt()).isGreaterThan(1);
        JsonNode compared = Run.metes("compare", fixtures.resolve("assessment.pdf"), today, "--json")
                .succeeded()
                .json();
        assertThat(compared.get("before").has("issue")).isFalse();
        assertThat(compared.get("notes").toString()).contains("different rules");
        assertThat(rows(compared))
                .contains("verdicts changed C1")
                .noneMatch(row -> row.matches("(waivers|evidence|text).*"));
    }

    @Slow
    @Test
    void aReviewerDissentsFromTheBundleInFull() throws Exception {
        worker.bundle().succeeded();
        Path bundle = worker.at("worker.zip");
        assertThat(worker.sign(bundle, "x.pdf", "--decision", "dissent").refusal())
                .contains("needs its reason");
        assertThat(worker.sign(bundle, "x.pdf", "--as", "assessor").refusal())
                .contains("Countersign as owner or reviewer");
        assertThat(worker.sign(bundle, "x.pdf", "--as", "owner", "--decision", "concur")
                        .refusal())
                .contains("Only a reviewer");
        assertThat(worker.sign(bundle, "x.pdf", "--decision", "accept").refusal())
                .contains("--as");
        assertThat(worker.sign(bundle, "worker.zip", "--force").refusal()).contains("is the bundle");
        assertThat(Run.metes(
                                "sign",
                                bundle,
                                "-o",
                                worker.at("x.pdf"),
                                "--key",
                                worker.at("assessor.p12"),
                                "--decision",
                                "concur")
                        .refusal())
                .contains("a key of their own");
        assertThat(worker.sign(bundle, "x.pdf", "--reason", "x".repeat(10_001)).refusal())
                .contains("10,001 characters");
        assertThat(worker.at("x.pdf")).doesNotExist();

        worker.sign(
                        bundle,
                        "reviewed.pdf",
                        "--decision",
                        "dissent",
                        "--reason-file",
                        worker.write("why.txt", PARAGRAPHS.replace("\n", "\r\n")))
                .succeeded();
        JsonNode signature = worker.verify(worker.at("reviewed.pdf"), "--json", "--bundle", bundle)
                .succeeded()
                .json()
                .get("signatures")
                .valueStream()
                .filter(one -> one.get("field").asText().equals("reviewer"))
                .findFirst()
                .orElseThrow();
        assertThat(signature.get("decision").asText()).isEqualTo("dissent");
        assertThat(signature.get("reason").asText()).isEqualTo(PARAGRAPHS);
        assertThat(Tools.run(folder, "pdftotext", "reviewed.pdf", "-").output().replaceAll("\\s+", " "))
                .contains("That is my last point.", SigningTerms.FIX_FIRST)
                .doesNotContain("Not all of the text");

        worker.sign(bundle, "longest.pdf", "--decision", "dissent", "--reason", "да".repeat(5000))
                .succeeded();
        assertThat(Printed.faults(Files.readAllBytes(worker.at("longest.pdf")), PDFAFlavour.PDFA_3_A))
                .isEmpty();
        assertThat(worker.sign(worker.pdf(), "advised.pdf", "--as", "reviewer", "--decision", "defer")
                        .succeeded()
                        .out())
                .contains("Recommendation to the owner: defer.");
    }

    @Slow
    @Test
    void aFiledDissentOutlastsEveryEditAndOnlyItsOwnKeyWithdrawsIt() throws IOException {
        worker.sign(worker.pdf(), "dissent.pdf", "--decision", "dissent", "--reason", "The key leaks.\n\nRetest.")
                .succeeded();
        worker.sign(worker.pdf(), "concur.pdf", "--decision", "concur").succeeded();
        worker.sign(worker.pdf(), "accept.pdf", "--as", "owner", "--decision", "accept")
                .succeeded();
        for (String copy : List.of("dissent.pdf", "concur.pdf", "accept.pdf")) {
            Run.metes("file", worker.file(), worker.at(copy)).succeeded();
        }
        assertThat(Run.metes("status", worker.file()).succeeded().out())
                .contains("Test Owner dissented from issue 1.", "| The key leaks.", "| Retest.");
        worker.bundle().succeeded();
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains("Decision: dissent");

        Run.metes("undo", worker.file()).succeeded();
        Run.metes("redo", worker.file()).succeeded();
        Path second = report("2.pdf");
        assertThat(PdfFiles.handOverIn(Files.readAllBytes(second), "It")
                        .orElseThrow()
                        .reviews())
                .containsExactly(
                        ReviewShare.none("Test Owner", Pdfs.OWNER.signer().fingerprint())
                                .deciding(ReviewShare.Opinion.DISSENT, "The key leaks.\n\nRetest.", 1));
        assertThat(Printed.of(Files.readAllBytes(second)).pageOne())
                .contains("Test Owner", "issue 1", "The key leaks.");
        assertThat(Run.metes("compare", worker.pdf(), second).out()).contains("Review by Test Owner", "Dissent");

        Run.metes("keygen", worker.at("twin.p12"), "--name", "Test Owner", "--algorithm", "ecdsa")
                .succeeded();
        Run.metes("sign", second, "-o", worker.at("twin.pdf"), "--key", worker.at("twin.p12"), "--decision", "concur")
                .succeeded();
        Run.metes("file", worker.file(), worker.at("twin.pdf")).succeeded();
        assertThat(decisions()).containsExactly("dissent 1", "concur 2");
        purge();
        assertThat(decisions()).containsExactly("dissent 1", "concur 2");
        assertThat(Run.metes("status", worker.file()).out()).doesNotContain("Retest.");

        worker.sign(report("3.pdf"), "agreed.pdf", "--decision", "concur").succeeded();
        Run.metes("file", worker.file(), worker.at("agreed.pdf")).succeeded();
        assertThat(decisions()).containsExactly("concur 3", "concur 2");
    }

    @Slow
    @Test
    void aSecretInADissentIsMaskedAndTheBundleStillShowsTheDissent() {
        worker.sign(worker.pdf(), "dissent.pdf", "--decision", "dissent", "--reason", "It leaks " + SignedWorker.SECRET)
                .succeeded();
        Run.metes("file", worker.file(), worker.at("dissent.pdf")).succeeded();
        assertThat(Run.metes("status", worker.file()).out()).contains("It leaks [masked]");
        assertThat(worker.bundle().succeeded().out()).contains("newly signed");
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).doesNotContain(SignedWorker.SECRET);
        assertThat(Run.metes("compare", worker.pdf(), worker.at("worker.zip")).out())
                .contains("Dissent, on issue 1");
        try (Engagement bundled = new OpenBundle()
                .run(worker.at("worker.zip"), Trust.NOBODY, null, Progress.NONE)
                .engagement()) {
            assertThat(new ReadReviews(bundled).run(new Assess(bundled).run(null, Progress.NONE)))
                    .extracting(ReviewShare::decision)
                    .containsExactly(ReviewShare.Opinion.DISSENT);
        }
    }

    private List<String> decisions() {
        return Run.metes("status", worker.file(), "--json")
                .succeeded()
                .json()
                .get("reviews")
                .valueStream()
                .map(share -> share.get("decision").asText() + " " + share.get("issue"))
                .toList();
    }

    @Test
    void anAlteredBundleIsNotCountersigned() throws IOException {
        worker.bundle().succeeded();
        try (FileSystem zip = FileSystems.newFileSystem(worker.at("worker.zip"))) {
            Files.writeString(zip.getPath("metes-bundle/data/more.txt"), "More.");
        }
        assertThat(worker.sign(worker.at("worker.zip"), "x.pdf", "--decision", "concur")
                        .refusal())
                .contains("worker.zip is altered", "more.txt");
        assertThat(worker.at("x.pdf")).doesNotExist();
    }

    @Test
    void nobodyConcursWithVerdictsThatDoNotFollowFromTheEvidence() {
        worker.bundle().succeeded();
        OpenBundle.Opened sound = new OpenBundle().run(worker.at("worker.zip"), Trust.NOBODY, null, Progress.NONE);
        try (Engagement _ = sound.engagement()) {
            var flattering = new CountersignBundle(Records.with(
                    sound,
                    OpenBundle.Opened::check,
                    Records.with(
                            sound.check(),
                            BundleCheck::differences,
                            List.of(new Verdicts.Difference("conclusion", "supported", "inconclusive")))));
            Function<Decision, PdfCheck> signing = decision -> flattering.run(
                    OutputFiles.Target.of(worker.at("x.pdf")),
                    new KeySource.File(worker.at("owner.p12"), Run.PASSPHRASE.toCharArray()),
                    new Declaration(SignerRole.REVIEWER, decision, "Why.", null));
            assertThatThrownBy(() -> signing.apply(Decision.CONCUR)).hasMessageContaining("recomputed as inconclusive");
            assertThat(signing.apply(Decision.DISSENT).signatures()).hasSize(2);
        }
    }

    private Path report(String name) {
        Run.metes("report", worker.file(), "-o", worker.at(name), "--key", worker.at("assessor.p12"))
                .succeeded();
        return worker.at(name);
    }

    private void purge() {
        Run.metes("purge", worker.file(), "call notes.txt", "--reason", "Not needed.")
                .succeeded();
    }

    private static List<String> rows(JsonNode comparison) {
        return comparison
                .get("changes")
                .valueStream()
                .map(change -> Stream.of("/part", "/change", "/subject/label", "/field")
                        .map(at -> change.at(at).asText())
                        .filter(English::filled)
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
