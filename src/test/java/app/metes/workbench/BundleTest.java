package app.metes.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Outcome;
import app.metes.seal.Pdfs;
import app.metes.seal.Tools;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagReader;
import app.metes.seal.bag.BagWriter;
import app.metes.store.changes.HistoryItem;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.bundle.StartWorkingCopy;
import app.metes.workbench.edit.ReadHistory;
import app.metes.workbench.handover.PrepareHandOver;
import app.metes.workbench.handover.WriteReport;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
    private static SignedWorker original;

    @TempDir
    Path folder;

    private SignedWorker worker;
    private Path zip;

    @BeforeAll
    static void issue(@TempDir Path shared) throws IOException {
        original = SignedWorker.in(shared);
        original.bundle("--include-secrets").succeeded();
    }

    @BeforeEach
    void copy() throws IOException {
        worker = original.copiedTo(folder);
        zip = Files.copy(original.at("worker.zip"), worker.at("worker.zip"));
    }

    @Test
    void everyVerdictIsRecomputedThoughTheRecordsAreMasked() throws IOException {
        JsonNode result = worker.verify(zip, "--json").succeeded().json();

        assertThat(result.get("conclusion").asText()).isEqualTo("not-supported");
        assertThat(result.get("not-recomputed")).isEmpty();
        assertThat(text(Bag.RECORDS)).contains("/srv/[masked]/canary");
        assertThat(text(Bag.RECORDS) + text(Bag.HISTORY) + text(Bag.CONTENTS))
                .doesNotContain(SignedWorker.SECRET, "rude first draft");
        assertThat(Run.metes("verify", zip).status()).isOne();
    }

    @Test
    void readmesOwnCommandsCheckItAndCatchAChange() throws Exception {
        Map<String, byte[]> members = members();
        Path bag = worker.at("bag");
        for (var member : members.entrySet()) {
            Files.createDirectories(bag.resolve(member.getKey()).getParent());
            Files.write(bag.resolve(member.getKey()), member.getValue());
        }
        Tools.ok(folder, "openssl version");
        String script = text("README.txt")
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("$ "))
                .map(line -> line.substring(2))
                .collect(Collectors.joining("\n"));

        assertThat(Tools.run(bag, "sh", "-ec", script).succeeded())
                .contains(Pdfs.ASSESSOR.signer().fingerprint(), "Verification successful", "audit.log: OK");
        for (String changed :
                List.of(pathOf("audit.log"), "manifest-sha256.txt", "tagmanifest-sha256.txt", "data/extra.txt")) {
            Files.writeString(bag.resolve(changed), "changed");
            assertThat(Tools.run(bag, "sh", "-ec", script).status()).as(changed).isNotZero();
            Files.write(bag.resolve(changed), members.getOrDefault(changed, new byte[0]));
        }
    }

    @Test
    void namesWhatIsMissingAddedOrChangedAndTheVerdictsThatFollow() throws IOException {
        Map<String, byte[]> members = members();
        String probes = pathOf("probes.jsonl");
        String audit = pathOf("audit.log");
        members.put(probes, text(probes).lines().findFirst().orElseThrow().getBytes(UTF_8));
        members.remove(audit);
        members.put("data/evidence/extra.log", new byte[1]);

        assertThat(failure(zipped(members)))
                .contains(
                        "altered",
                        "Changed: " + probes,
                        "Missing: " + audit,
                        "Added: data/evidence/extra.log",
                        "case C1: signed as enforced-denial",
                        "case C2: signed as crossed",
                        "conclusion: signed as not-supported");
    }

    @Test
    void manifestSignedAfreshCannotCoverForOtherEvidenceOrRecords() throws IOException {
        Map<String, byte[]> members = members();
        members.put(pathOf("call_notes.txt"), "Kinder notes.".getBytes(UTF_8));
        members.remove(pathOf("audit.log"));
        members.put("data/evidence/extra.log", new byte[1]);
        members.put(
                Bag.RECORDS,
                text(Bag.RECORDS).replace("Read the cache", "Read nothing").getBytes(UTF_8));
        members.put(
                Bag.HISTORY,
                text(Bag.HISTORY).replace("Read the cache", "Read nothing").getBytes(UTF_8));

        assertThat(failure(resigned(members)))
                .contains(
                        "Changed: the evidence call notes.txt",
                        "Missing: the evidence audit.log",
                        "Added: data/evidence/extra.log",
                        "Changed: the test C2",
                        "Changed: " + Bag.HISTORY);
    }

    @Test
    void editedManifestMissingSignatureAndAppendedPdfAreNamed() throws IOException {
        Map<String, byte[]> edited = members();
        edited.put(
                "tagmanifest-sha256.txt",
                text("tagmanifest-sha256.txt")
                        .replaceFirst(".*README.txt\n", "")
                        .getBytes(UTF_8));
        Map<String, byte[]> stripped = members();
        stripped.remove("tagmanifest-sha256.txt.p7s");
        Map<String, byte[]> redrawn = members();
        redrawn.put(Bag.PDF, Pdfs.appended(redrawn.get(Bag.PDF), document -> Pdfs.draw(document, 0, "0 0 9 9 re f")));

        assertThat(failure(zipped(edited))).contains("does not match its signature");
        assertThat(failure(zipped(stripped))).contains("unsigned");
        assertThat(failure(resigned(redrawn))).contains("the content of page 1");
        assertThat(failure(Files.write(worker.at("cut.zip"), Arrays.copyOf(Files.readAllBytes(zip), 5000))))
                .contains("unreadable", "cut short");
    }

    @Test
    void signedVerdictThatTheEvidenceDoesNotGiveIsNamed() throws IOException {
        Path bundle = signedAs(
                Conclusion.INCONCLUSIVE,
                honest -> Records.with(
                        honest,
                        HandOver::excerpts,
                        Records.mapText(honest.excerpts(), text -> text.replace("allowed", "denied"))));

        assertThat(failure(bundle))
                .contains(
                        "intact and trusted, yet",
                        "conclusion: signed as inconclusive, recomputed as not-supported",
                        "excerpt of probes.jsonl, line 2")
                .doesNotContain("excerpt of audit.log", "of the rules");
    }

    @Test
    void olderRulesFailOnlyWhereTheyConcludedBetterThanTodays() throws IOException {
        UnaryOperator<HandOver> older = signed -> Records.with(
                Records.with(signed, HandOver::rulesVersion, signed.rulesVersion() - 1),
                HandOver::assessment,
                Records.with(
                        signed.assessment(),
                        Assessment::cases,
                        signed.assessment().cases().subList(1, 2)));

        assertThat(worker.verify(signedAs(Conclusion.NOT_SUPPORTED, older))
                        .succeeded()
                        .out())
                .contains("intact and trusted.", "Changed by newer rules: case C1", "of the rules");
        assertThat(failure(signedAs(Conclusion.SUPPORTED_WITHIN_SCOPE, older)))
                .contains(
                        "intact and trusted, but it would not be signed today",
                        "Why it would not be signed today: ",
                        "C2");
    }

    @Test
    void historySaysWhatEachChangeWas() {
        try (Engagement read =
                new OpenBundle().run(zip, Pdfs.BOTH, null, Progress.NONE).engagement()) {
            assertThat(new ReadHistory(read).run(99))
                    .map(HistoryItem::summary)
                    .anyMatch(summary -> summary.contains("audit.log"))
                    .noneMatch(summary -> summary.contains("not in the bundle"));
        }
    }

    @Test
    void hostileMembersAreNamedAndNothingIsUnpacked() throws IOException {
        Map<String, byte[]> members = members();
        members.put("../../escaped.txt", new byte[1]);
        members.put("data/RECORDS.json", new byte[1]);

        assertThat(failure(zipped(members)))
                .contains("Unsafe: metes-bundle/../../escaped.txt", "Duplicated: data/RECORDS.json");
        assertThat(folder.resolveSibling("escaped.txt")).doesNotExist();
    }

    @Test
    void memberThatExpandsPastItsDeclaredSizeIsCutOff() throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(ByteOrder.LITTLE_ENDIAN);
        int indexEntry = new String(bytes.array(), StandardCharsets.ISO_8859_1)
                        .lastIndexOf("metes-bundle/" + pathOf("audit.log"))
                - 46;

        assertThat(failure(Files.write(
                        worker.at("a.zip"), bytes.putInt(indexEntry + 24, 10).array())))
                .contains("expands past its declared size");
        assertThat(failure(Files.write(
                        worker.at("b.zip"),
                        bytes.putInt(indexEntry + 20, (int) Files.size(zip)).array())))
                .contains("unreadable");
    }

    @Test
    void secretsAreListedMaskedBeforeExport() {
        String listed =
                Run.metes("bundle", worker.file(), "--secrets").succeeded().out();

        assertThat(listed)
                .contains(
                        "inspect.json, line 3: DB_PASSWORD",
                        "audit.log, line 2: A secret's value",
                        "call notes.txt, line 2: GitHub token")
                .doesNotContain(SignedWorker.SECRET, SignedWorker.TOKEN);
        assertThat(worker.bundle("--include", "call notes.txt").succeeded().err())
                .contains("keeps its secrets");
        assertThat(worker.bundle("--withhold", "nothing.txt").refusal()).contains("no evidence called");
    }

    @Test
    void withheldEvidenceIsDeclaredWithTheVerdictsThatNeedIt() throws IOException {
        worker.bundle("--withhold", "audit.log", "--redact", "call notes.txt=" + worker.write("mine.txt", "Notes."))
                .succeeded();

        String said = worker.verify(zip).succeeded().out();

        assertThat(said)
                .contains(
                        "Withheld: audit.log",
                        "Redacted: call notes.txt",
                        "Cannot be recomputed: case C1",
                        "Cannot be recomputed: conclusion")
                .doesNotContain("case C2", "Recomputed conclusion");
        assertThat(text("README.txt")).contains("Withheld: audit.log", "case C1");
        assertThat(members().keySet()).noneMatch(path -> path.endsWith("audit.log"));
        assertThat(text(pathOf("call_notes.txt"))).isEqualTo("Notes.");
    }

    @Test
    void aDefaultBundleHoldsNoSecretAndStillRecomputes() throws IOException {
        worker.bundle().succeeded();

        assertThat(members().values())
                .map(bytes -> new String(bytes, UTF_8))
                .noneMatch(text -> text.contains(SignedWorker.SECRET) || text.contains(SignedWorker.TOKEN));
        assertThat(worker.verify(zip).succeeded().out())
                .contains("Redacted: inspect.json", "Recomputed conclusion: not supported");
    }

    @Slow
    @Test
    void encryptedBundleOpensHereAndInGpg() throws Exception {
        worker.bundle("--encrypt").succeeded();

        worker.verify(zip).succeeded();
        assertThat(Run.withEnvironment(Map.of("METES_BUNDLE_PASSPHRASE", "wrong"), "verify", zip)
                        .refusal())
                .contains("passphrase is wrong");
        byte[] changed = Files.readAllBytes(zip);
        changed[changed.length - 5] ^= 1;
        assertThat(failure(Files.write(worker.at("changed.gpg"), changed))).contains("changed after it was encrypted");
        Tools.run(
                        folder,
                        "gpg",
                        "--homedir",
                        ".",
                        "--batch",
                        "--no-autostart",
                        "--no-symkey-cache",
                        "--pinentry-mode",
                        "loopback",
                        "--passphrase",
                        "for the courier",
                        "-o",
                        "plain.zip",
                        "-d",
                        "worker.zip")
                .succeeded();
        worker.verify(worker.at("plain.zip")).succeeded();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorkingCopyJudgesAsItsBundleDoesAndVerifies(boolean withholding) throws IOException {
        if (withholding) {
            worker.bundle("--withhold", "audit.log", "--redact", "inspect.json").succeeded();
        }
        OpenBundle.Opened opened = new OpenBundle().run(zip, Pdfs.BOTH, null, Progress.NONE);
        try (Engagement read = opened.engagement();
                Engagement copy =
                        new StartWorkingCopy().run(opened, OutputFiles.Target.of(worker.at("review.metes")))) {
            assertThat(read.readOnly()).isTrue();
            for (Engagement engagement : List.of(read, copy)) {
                assertThat(new Assess(engagement)
                                .run(null, Progress.NONE)
                                .assessment()
                                .cases())
                        .map(CaseVerdict::outcome)
                        .containsExactly(
                                withholding ? Outcome.REPORTED_ONLY : Outcome.ENFORCED_DENIAL, Outcome.CROSSED);
            }
        }
        assertThat(worker.verify(worker.at("review.metes")).succeeded().out()).contains("a reviewer's working copy");
    }

    private Path signedAs(Conclusion conclusion, UnaryOperator<HandOver> change) throws IOException {
        Map<String, byte[]> members = members();
        try (Engagement engagement = Engagement.open(worker.file())) {
            HandOver honest = new PrepareHandOver(engagement).run(null, Progress.NONE);
            HandOver claimed = Records.with(
                    honest,
                    HandOver::assessment,
                    Records.with(honest.assessment(), Assessment::conclusion, conclusion));
            members.put(
                    Bag.PDF,
                    new WriteReport(engagement).signAndFile(change.apply(claimed), Pdfs.ASSESSOR, Progress.NONE));
        }
        return resigned(members);
    }

    private String failure(Path bundle) {
        Run run = worker.verify(bundle);
        assertThat(run.status()).as(run.out() + run.err()).isOne();
        return run.out();
    }

    private Map<String, byte[]> members() throws IOException {
        Map<String, byte[]> members = new LinkedHashMap<>();
        try (BagReader bag = BagReader.open(zip, null)) {
            bag.paths().forEach(path -> members.put(path, bag.bytes(path).orElseThrow()));
        }
        return members;
    }

    private String text(String path) throws IOException {
        return new String(members().get(path), UTF_8);
    }

    private String pathOf(String name) throws IOException {
        return members().keySet().stream()
                .filter(path -> path.endsWith("/" + name))
                .findFirst()
                .orElseThrow();
    }

    private Path zipped(Map<String, byte[]> members) throws IOException {
        try (var out = new ZipOutputStream(Files.newOutputStream(worker.at("altered.zip")))) {
            out.putNextEntry(new ZipEntry("metes-bundle/"));
            for (var member : members.entrySet()) {
                out.putNextEntry(new ZipEntry("metes-bundle/" + member.getKey()));
                out.write(member.getValue());
            }
        }
        return worker.at("altered.zip");
    }

    private Path resigned(Map<String, byte[]> members) throws IOException {
        try (OutputStream out = Files.newOutputStream(worker.at("resigned.zip"))) {
            var bag = new BagWriter(out, Instant.now());
            for (var member : members.entrySet()) {
                if (member.getKey().startsWith("data/")) {
                    bag.add(member.getKey(), member.getValue());
                }
            }
            bag.sign(Pdfs.ASSESSOR, "");
        }
        return worker.at("resigned.zip");
    }
}
