package app.metes.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.SignedLetter;
import app.metes.report.Printed;
import app.metes.seal.Pdfs;
import app.metes.seal.Tools;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.workbench.handover.OpenSignedPdf;
import app.metes.workbench.handover.ReadLetters;
import app.metes.workbench.handover.TrustedCertificates;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class SigningTest extends SignedWorkerFixture {
    @Test
    void keygenWritesAPrivateKeyAndNeverOverwrites() throws IOException {
        Path key = worker.at("new.p12");

        String said = Run.metes("keygen", key, "--name", "Reviewer", "--algorithm", "ecdsa")
                .succeeded()
                .out();

        assertThat(said)
                .contains(Trust.read(List.of(worker.at("new.pem")))
                        .signers()
                        .getFirst()
                        .fingerprint());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
                .isEqualTo("rw-------");
        assertThat(Run.metes("keygen", key, "--name", "Other", "--algorithm", "ecdsa")
                        .refusal())
                .contains("already exists");
        assertThat(SigningKey.read(key, Run.PASSPHRASE.toCharArray()).name()).isEqualTo("Reviewer");
        assertThat(Run.metes("keygen", worker.at("trusted.p12"), "--name", "Other", "--algorithm", "ecdsa")
                        .refusal())
                .contains("trusted.pem already exists");
        assertThat(worker.at("trusted.p12")).doesNotExist();
    }

    @Test
    void aNewKeyNeedsALongPassphraseAndAnOldOneStillUnlocksWithAShortOne() throws IOException {
        Object[] keygen = {"keygen", worker.at("new.p12"), "--name", "Reviewer", "--algorithm", "ecdsa"};
        for (String tooShort : List.of("", "x", "fourteen chars", "🔑".repeat(8))) {
            assertThat(Run.withEnvironment(Map.of("METES_PASSPHRASE", tooShort), keygen)
                            .refusal())
                    .contains("at least 15 characters");
        }
        assertThat(worker.at("new.p12")).doesNotExist();
        Run.withEnvironment(Map.of("METES_PASSPHRASE", "fifteen letters"), keygen)
                .succeeded();

        Path old = Files.write(worker.at("old.p12"), Pdfs.OWNER.pkcs12("x".toCharArray()));
        Run.withEnvironment(
                        Map.of("METES_PASSPHRASE", "x"),
                        "sign",
                        worker.pdf(),
                        "-o",
                        worker.at("b.pdf"),
                        "--key",
                        old,
                        "--as",
                        "owner")
                .succeeded();
        worker.verify(worker.at("b.pdf")).succeeded();
    }

    @Slow
    @Test
    void reportStaysArchivalAndValidThroughThreeSignatures() throws Exception {
        worker.sign(
                        worker.pdf(),
                        "b.pdf",
                        "--as",
                        "owner",
                        "--decision",
                        "reject",
                        "--reason",
                        "Close the cache.",
                        "--review-by",
                        "1 March 2031")
                .succeeded();
        worker.sign(worker.at("b.pdf"), "c.pdf", "--as", "reviewer").succeeded();

        JsonNode owner =
                worker.verify(worker.at("c.pdf"), "--json").succeeded().json().at("/signatures/1");

        assertThat(List.of("decision", "reason", "review-by"))
                .map(name -> owner.get(name).asText())
                .containsExactly("reject", "Close the cache.", "2031-03-01");
        assertThat(Printed.faults(Files.readAllBytes(worker.at("c.pdf")), PDFAFlavour.PDFA_3_A))
                .isEmpty();
        assertThat(Tools.run(folder, "pdfsig", "-nocert", "-no-ocsp", "c.pdf")
                        .output()
                        .split("Signature is Valid"))
                .hasSize(4);
        Tools.ok(folder, "qpdf --check c.pdf");
    }

    @Test
    void verifyPassesOnlyWhatIsIntactAndTrusted() throws IOException {
        Run.metes("report", worker.file(), "-o", worker.at("draft.pdf")).succeeded();
        Path longer = Files.copy(worker.pdf(), worker.at("longer.pdf"));
        Files.writeString(longer, "more", StandardOpenOption.APPEND);

        assertThat(List.of(
                        worker.verify(worker.pdf(), "--json"),
                        Run.metes("verify", worker.pdf(), "--json"),
                        worker.verify(worker.at("draft.pdf"), "--json"),
                        worker.verify(longer, "--json"),
                        worker.verify(worker.write("empty.pdf", ""), "--json")))
                .map(run -> run.status() + " " + run.json().get("state").asText())
                .containsExactly("0 trusted", "1 untrusted", "1 unsigned", "1 altered", "1 unreadable");
        assertThat(worker.verify(worker.pdf()).out())
                .contains(Trust.LIMITS, Pdfs.ASSESSOR.signer().fingerprint());
        assertThat(worker.verify(worker.at("none.pdf")).refusal()).contains("no such file");
        assertThat(worker.verify(worker.file()).succeeded().out()).contains("intact");
        assertThat(worker.sign(worker.at("draft.pdf"), "out.pdf", "--as", "owner")
                        .refusal())
                .contains("is a draft");
        assertThat(worker.sign(longer, "out.pdf", "--as", "owner").refusal()).contains("is altered");
        assertThat(worker.at("out.pdf")).doesNotExist();
    }

    @Slow
    @Test
    void bundleCarriesTheCountersignedCopyUntilTheRecordsChange() throws IOException {
        worker.sign(worker.pdf(), "decided.pdf", "--as", "owner", "--decision", "defer")
                .succeeded();
        Run.metes("file", worker.file(), worker.at("decided.pdf")).succeeded();

        worker.bundle().succeeded();
        assertThat(worker.verify(worker.at("decided.pdf"), "--bundle", worker.at("worker.zip"))
                        .succeeded()
                        .out())
                .contains("0 different");
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains("Decision: defer");

        worker.apply("engagement: {title: Renamed}");
        assertThat(worker.bundle().succeeded().out()).contains("newly signed");
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).doesNotContain("Decision: defer");
        Run stale = worker.verify(worker.pdf(), "--bundle", worker.at("worker.zip"));
        assertThat(stale.status()).isOne();
        assertThat(stale.out()).contains("made for another assessment");
    }

    @Test
    void pageOneMustStateTheConclusionThatIsEmbedded() throws IOException {
        assertThat(worker.verify(worker.pdf()).succeeded().out()).contains("Embedded conclusion: not supported.");

        Run.metes("report", worker.file(), "-o", worker.at("draft.pdf")).succeeded();
        byte[] draft = Files.readAllBytes(worker.at("draft.pdf"));
        String json = new String(PdfFiles.assessmentJson(draft, "draft").orElseThrow(), UTF_8);
        Map<String, Pdfs.Change> forgeries = Map.of(
                "\"Not supported\", but",
                document -> Pdfs.attach(document, json.replaceFirst("not-supported", "supported-within-scope")),
                "\"Not supported\", but the PDF embeds no",
                document -> document.getDocumentCatalog().setNames(null),
                "no conclusion, but",
                document -> Pdfs.draw(document, 0, "0 0 9 9 re f"));
        for (var forgery : forgeries.entrySet()) {
            Path forged = Files.write(
                    worker.at("forged.pdf"),
                    PdfSigner.sign(
                            Pdfs.appended(draft, forgery.getValue()),
                            Pdfs.ASSESSOR,
                            Declaration.assessor(),
                            Instant.now()));
            assertThat(worker.verify(forged))
                    .matches(run -> run.status() == 1)
                    .extracting(Run::out)
                    .asString()
                    .contains("inconsistent", "Page one states " + forgery.getKey());
            assertThat(worker.sign(forged, "out.pdf", "--as", "owner").refusal())
                    .contains("Page one states");
        }
    }

    @Slow
    @Test
    void signedLetterIsToldFromATypedNameWhileItCoversTheAuthority() throws IOException {
        Path letter = worker.at("letter.pdf");
        Run.metes("letter", worker.file(), "-o", letter).succeeded();
        assertThat(Run.metes("file", worker.file(), letter).refusal()).contains("has not signed");
        assertThat(worker.sign(letter, "granted.pdf", "--as", "owner", "--decision", "defer")
                        .refusal())
                .contains("takes no decision");
        assertThat(worker.sign(letter, "granted.pdf", "--as", "owner")
                        .succeeded()
                        .out())
                .contains(Paper.LETTER.wording(SignerRole.OWNER));
        Files.write(
                worker.at("redrawn.pdf"),
                Pdfs.appended(
                        Files.readAllBytes(worker.at("granted.pdf")),
                        document -> Pdfs.draw(document, 0, "0 0 9 9 re f")));
        Run.metes("import", worker.file(), letter, worker.at("redrawn.pdf")).succeeded();
        assertThat(letters()).isEmpty();

        assertThat(Run.metes("file", worker.file(), worker.at("granted.pdf"))
                        .succeeded()
                        .out())
                .contains("authority A1");
        assertThat(letters())
                .extracting(SignedLetter::signer, SignedLetter::current)
                .containsExactly(tuple("Test Owner", true));
        worker.bundle().succeeded();
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains(" 0 different");

        worker.apply("authorities: [{key: A1, until: 2026-03-10T16:00:00Z}]");
        assertThat(letters().getFirst().current())
                .as("permitting less needs no new letter")
                .isTrue();
        worker.apply("authorities: [{key: A1, until: 2026-03-11T16:00:00Z}]\ncases: [{key: C2, operation: write}]");
        assertThat(letters().getFirst().differences())
                .containsExactly(
                        "The period now ends later than in the letter.",
                        "The letter describes another test for the test C2.");

        Run.metes("new", worker.at("other.metes")).succeeded();
        assertThat(Run.metes("file", worker.at("other.metes"), worker.at("granted.pdf"))
                        .refusal())
                .contains("another engagement");
        assertThat(Run.metes("letter", worker.file(), "-o", worker.at("x.pdf"), "--authority", "A9")
                        .refusal())
                .contains("It has A1");
    }

    @Slow
    @Test
    void pageOneSaysWhichTestsRanOutsideTheSignedLetter() throws IOException {
        worker.apply("authorities: [{key: A1, until: 2026-03-10T10:00:30Z}]");
        Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf")).succeeded();
        worker.sign(worker.at("letter.pdf"), "granted.pdf", "--as", "owner").succeeded();
        Run.metes("file", worker.file(), worker.at("granted.pdf")).succeeded();
        worker.apply("authorities: [{key: A1, until: 2026-03-10T17:00:00Z}]");
        Run.metes("report", worker.file(), "-o", worker.at("later.pdf"), "--key", worker.at("assessor.p12"))
                .succeeded();

        assertThat(Printed.of(Files.readAllBytes(worker.at("later.pdf"))).pageOne())
                .contains(
                        "with a key in the name of Test Owner",
                        "recorded more than was signed",
                        "1 test ran outside the signed letter of authority: C2")
                .doesNotContain("not signed: the permission to test");
        worker.bundle().succeeded();
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains(" 0 different");

        HandOver signed = PdfFiles.handOverIn(Files.readAllBytes(worker.at("later.pdf")), "It")
                .orElseThrow();
        SignedLetter letter = signed.letters().getFirst();
        SignedLetter widened = Records.with(
                letter,
                SignedLetter::granted,
                Records.with(letter.granted(), SignedLetter.Granted::until, Instant.now()));
        assertThat(new Verdicts(Records.with(signed, HandOver::letters, List.of(widened)))
                        .differencesFrom(new Verdicts(signed)))
                .singleElement()
                .matches(difference -> difference.verdict().startsWith("grant in letter"));

        worker.apply("cases: [{key: C1, operation: write}]");
        assertThat(letters().getFirst().granted().cases()).containsExactly(Key.of("C2"));
    }

    private List<SignedLetter> letters() {
        try (Engagement engagement = Engagement.open(worker.file())) {
            return new ReadLetters(engagement).run();
        }
    }

    @Test
    void oneFindingGoesOutWithoutTheAssessment() throws IOException {
        worker.apply("findings: [{key: N1, title: The cache is open, severity: high}]");
        Path out = worker.at("finding.pdf");
        Run.metes("report", worker.file(), "-o", out, "--finding", "N1", "--key", worker.at("assessor.p12"))
                .succeeded();

        assertThat(PdfFiles.assessmentJson(Files.readAllBytes(out), "It")).isEmpty();
        assertThat(worker.verify(out).succeeded().out()).doesNotContain("conclusion");
        assertThat(Run.metes("report", worker.file(), "-o", worker.at("x.pdf"), "--finding", "N9")
                        .refusal())
                .contains("N9");
    }

    @Test
    void copyIsFiledOnlyWhereItWasIssued() {
        Run.metes("new", worker.at("other.metes")).succeeded();

        assertThat(Run.metes("file", worker.at("other.metes"), worker.pdf()).refusal())
                .contains("is not a copy of any PDF");
    }

    @Test
    void windowRemembersWhomItTrusts() {
        new TrustedCertificates(worker.at("home")).add(worker.at("trusted.pem"));
        var later = new TrustedCertificates(worker.at("home"));
        assertThat(new OpenSignedPdf().run(worker.pdf(), later.trust()).check().state())
                .isEqualTo(SealState.TRUSTED);

        later.list().forEach(later::remove);

        OpenSignedPdf.Opened opened = new OpenSignedPdf().run(worker.pdf(), later.trust());
        assertThat(opened.check().state()).isEqualTo(SealState.UNTRUSTED);
        assertThat(opened.handOver().assessment().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }
}
