package app.metes.workbench;

import static app.metes.cli.Run.metes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Progress;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.HandOver;
import app.metes.report.Printed;
import app.metes.workbench.compare.CompareIssues;
import app.metes.workbench.handover.PrepareHandOver;
import app.metes.workbench.handover.WriteBrief;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What may and may not change once someone has signed. The owner's key of the fixture also stands for the reviewer's. */
class AfterSigningTest {
    /** Nothing shows it to be a secret until {@link #learnTheSecret}. */
    private static final String LATER = "qv7Tz0wLm3Rx";

    private static final String DOOR = "host-path:/srv";

    @TempDir
    static Path built;

    @TempDir
    Path folder;

    private SignedWorker worker;

    @BeforeAll
    static void objectOnce() throws IOException {
        SignedWorker first = SignedWorker.in(built);
        first.bundle().succeeded();
        Path copy = first.at("review.metes");
        metes("review", first.at("worker.zip"), "-o", copy).succeeded();
        metes("comment", copy, DOOR, "I got in with " + LATER + " today.", "--object", "coverage")
                .succeeded();
        metes("reply", copy, "-o", first.at("reply.zip"), "--key", first.at("owner.p12"))
                .succeeded();
    }

    @BeforeEach
    void copyIt() throws IOException {
        worker = new SignedWorker(built).copiedTo(folder);
    }

    @Slow
    @Test
    void aCommentOutdatesNoSignedReport() throws IOException {
        countersign("--as", "owner", "--decision", "accept");
        metes("comment", worker.file(), "C1", "A second thought.").succeeded();
        metes("undo", worker.file()).succeeded();
        metes("comment", worker.file(), "C2", "A private note.").succeeded();

        assertThat(worker.bundle().succeeded().out()).contains("the assessor and the owner");
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains("Decision: accept");
        assertThat(bundled()).doesNotContain("private note", "second thought");
        brief().succeeded();

        worker.apply("engagement: {customer: Nobody in particular}");
        assertThat(brief().refusal()).contains("no signed report");
        assertThat(worker.bundle().succeeded().out()).contains("newly signed");
    }

    @Test
    void aCopyWhoseCountersignerTypedASecretStaysOutOfTheBundle() throws IOException {
        countersign(
                "--as", "owner", "--decision", "fix-first", "--reason", "Replace " + SignedWorker.SECRET + " first.");

        assertThat(worker.bundle().succeeded().out()).contains("their reason holds a secret");
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).doesNotContain(SignedWorker.SECRET);
    }

    @Slow
    @Test
    void signedWordsThatProveToHoldASecretAreNeverShownByDefault() throws IOException {
        mergeTheReply();
        metes("comment", worker.file(), "C2", "Is " + LATER + " live?").succeeded();
        Path before = report("2.pdf");
        learnTheSecret();
        Path after = report("3.pdf");

        for (Run run : List.of(
                metes("status", worker.file(), "--json"),
                metes("history", worker.file(), "--json"),
                metes("queue", worker.file(), "--json"),
                metes("compare", before, after, "--json"))) {
            assertThat(run.succeeded().out()).doesNotContain(LATER);
        }
        assertThat(printed(after)).contains("I got in with [masked]").doesNotContain(LATER);
        assertThat(worker.bundle().refusal()).contains("signed words cannot be redacted");
        worker.bundle("--include-secrets").succeeded();
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out())
                .contains("masks part of the objection in disagreement D1");
        metes("review", worker.at("worker.zip"), "-o", worker.at("again.metes")).succeeded();
        worker.verify(worker.at("again.metes")).succeeded();
    }

    @Test
    void theChangesSinceTheLastIssueHideWhatHasBecomeASecret() throws IOException {
        worker.apply("engagement: {workflow: It signs in with " + LATER + " daily.}");
        report("2.pdf");
        worker.apply("engagement: {workflow: It signs in.}");
        learnTheSecret();

        try (Engagement open = Engagement.open(worker.file())) {
            HandOver today = new PrepareHandOver(open).draft(null, Progress.NONE);
            assertThat(new CompareIssues()
                            .sinceLastIssue(open, today)
                            .orElseThrow()
                            .toString())
                    .contains("signs in with [masked]")
                    .doesNotContain(LATER);
        }
    }

    @Slow
    @Test
    void aPurgeOfEverythingKeepsASecretInAnObjectionMasked() throws IOException {
        mergeTheReply();
        learnTheSecret();
        metes("purge", worker.file(), "--all", "--reason", "The retention has ended.")
                .succeeded();

        assertThat(printed(report("2.pdf"))).contains("I got in with [masked]");
        assertThat(worker.bundle().refusal()).contains("signed words cannot be redacted");
        worker.bundle("--include-secrets").succeeded();
        worker.verify(worker.at("worker.zip")).succeeded();
    }

    @Slow
    @Test
    void anObjectionStaysOnPageOneAndInTheBriefUntilItsAuthorConcurs() throws IOException {
        mergeTheReply();
        worker.apply("""
                fixtures: [{key: F2, resource: /srv/open/other}]
                disagreements: [{key: D1, resolution: {as: settled, by: Assessor, says: It is enough.}}]
                """);
        Path second = report("2.pdf");

        assertThat(Printed.of(Files.readAllBytes(second)).pageOne())
                .contains("Signed objections: 1 resolved by the assessor.");
        assertThat(reviewerInTheBrief()).isEqualTo(Brief.Answer.RESERVED);

        worker.sign(second, "agreed.pdf", "--decision", "concur").succeeded();
        metes("file", worker.file(), worker.at("agreed.pdf")).succeeded();
        assertThat(reviewerInTheBrief()).isEqualTo(Brief.Answer.AGREED);
    }

    @Test
    void noMergeLeavesAnObjectionResolvedWithNoAnswer() throws IOException {
        mergeTheReply();
        worker.apply("disagreements: [{key: D1, positions: [{by: Assessor, says: It is enough.}]}]");
        Path colleague = Files.copy(worker.file(), worker.at("colleague.metes"));
        metes("apply", colleague, worker.write("other.yaml", "disagreements: [{key: D1, positions: []}]"))
                .succeeded();
        worker.apply("disagreements: [{key: D1, resolution: {as: settled, by: Assessor}}]");

        assertThat(metes("merge", worker.file(), colleague).refusal()).contains("gives no answer");
    }

    @Test
    void aWorkingCopyReplacesAnotherFileOnlyByForceAndNeverAnEngagement() throws IOException {
        Path bundle = built.resolve("worker.zip");
        Path notes = worker.write("notes.txt", "My own notes.");

        assertThat(metes("review", bundle, "-o", notes).refusal()).contains("--force");
        metes("review", bundle, "-o", notes, "--force").succeeded();
        assertThat(metes("review", bundle, "-o", notes, "--force").refusal()).contains("never overwritten");
        assertThat(metes("review", bundle, "-o", bundle, "--force").refusal()).contains("is the bundle");
    }

    private void mergeTheReply() {
        metes("merge", worker.file(), built.resolve("reply.zip")).succeeded();
    }

    private void learnTheSecret() throws IOException {
        metes("import", worker.file(), worker.write("env.txt", "DB_PASSWORD=" + LATER + "\n"), "--format", "attachment")
                .succeeded();
    }

    private void countersign(Object... options) {
        worker.sign(worker.pdf(), "signed.pdf", options).succeeded();
        metes("file", worker.file(), worker.at("signed.pdf")).succeeded();
    }

    private Path report(String name) {
        metes("report", worker.file(), "-o", worker.at(name), "--key", worker.at("assessor.p12"))
                .succeeded();
        return worker.at(name);
    }

    private Run brief() {
        return metes("report", worker.file(), "--brief", "-o", worker.at("brief.pdf"), "--force");
    }

    private Brief.Answer reviewerInTheBrief() {
        try (Engagement open = Engagement.open(worker.file())) {
            return new WriteBrief(open).draft(null, null).brief().reviewer();
        }
    }

    private static String printed(Path pdf) throws IOException {
        return Printed.of(Files.readAllBytes(pdf)).all();
    }

    private String bundled() throws IOException {
        StringBuilder all = new StringBuilder();
        try (var in = new ZipInputStream(Files.newInputStream(worker.at("worker.zip")))) {
            while (in.getNextEntry() != null) {
                all.append(new String(in.readAllBytes(), ISO_8859_1));
            }
        }
        return all.toString();
    }
}
