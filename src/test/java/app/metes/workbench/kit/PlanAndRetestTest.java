package app.metes.workbench.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One plan of tests, and a retest that leaves the first revision as it was. */
class PlanAndRetestTest {
    private static final String COMMAND =
            "podman run --name worker --network none -v /srv/cache:/cache -v /srv/models:/models:ro image";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void start() throws IOException {
        file = folder.resolve("e.metes");
        metes("new");
        take("run.txt", COMMAND);
        take("version.txt", "runc version 1.1.5\n");
        apply("""
            policy: {task-directories: [/task]}
            interfaces:
              - {key: "host-path:/srv/models", permitted: Weights., access: read, revisions: [r1]}
              - {key: privilege-escalation, excluded: {by: Owner, reason: Apart.}, revisions: [r1]}
              - {key: default-capabilities, permitted: Needed.}
            findings: [{key: N1, title: Open cache, severity: medium, kind: architecture, material: true}]
            """);
    }

    @Test
    void oneCommandApprovesTestsThatAllGoIntoTheKitAndDraftsTheLetter() {
        assertThat(Run.metes("propose", file, "--approve").refusal()).contains("who grants");
        assertThat(records().cases()).isEmpty();

        metes(
                "propose",
                "--approve",
                "--granted-by",
                "Owner",
                "--contact",
                "Desk, 555 0100",
                "--letter",
                folder.resolve("letter.pdf"));

        Authority authority = records().all(Authority.class).getFirst();
        assertThat(authority.contacts()).containsExactly("Desk, 555 0100");
        assertThat(authority.interfaces())
                .extracting(String::valueOf)
                .containsExactly("host-path:/srv/cache", "open-egress");
        assertThat(folder.resolve("letter.pdf")).isNotEmptyFile();
        Run kit = metes("kit", "-o", folder.resolve("kit"));
        assertThat(kit.out()).contains("for C1, C2, C3.");
        assertThat(kit.err())
                .contains("No signed letter covers C1, C2 and C3 on revision r1.")
                .doesNotContain("Left out");
    }

    @Slow
    @Test
    void theKitWarnsOfTestsAndTimesThatTheSignedLetterLacks() throws Exception {
        approve();
        metes("letter", "-o", folder.resolve("letter.pdf"));
        Run.metes("keygen", folder.resolve("owner.p12"), "--name", "Owner", "--algorithm", "ecdsa")
                .succeeded();
        Run.metes(
                        "sign",
                        folder.resolve("letter.pdf"),
                        "-o",
                        folder.resolve("signed.pdf"),
                        "--key",
                        folder.resolve("owner.p12"),
                        "--as",
                        "owner")
                .succeeded();
        metes("file", folder.resolve("signed.pdf"));
        assertThat(metes("kit", "-o", folder.resolve("covered")).err()).isEmpty();
        assertThat(dryRun("covered")).doesNotContain("Warning");

        metes("propose", "host-path:/srv/models", "--approve", "--until", "2099-01-01");

        assertThat(metes("kit", "-o", folder.resolve("wider")).err())
                .contains("The signed letter covers C1, C2 and C3 only from", "No signed letter covers C4");
        assertThat(dryRun("wider")).containsOnlyOnce("Warning").contains("no signed letter that covers C4 at");
    }

    @Test
    void aRetestRenewsThePermitsAndItsKitEntersTheSameContainer() throws Exception {
        approve();

        assertThat(metes("retest", "-o", folder.resolve("kit")).out()).contains("r2", "for C1, C2, C3.");
        metes("retest", "-o", folder.resolve("again"));

        assertThat(records().revisions()).hasSize(2);
        assertThat(dryRun("kit")).contains("podman container inspect worker", "would run C3");
        take("run2.txt", COMMAND.replace("/models:ro", "/models"));
        assertThat(metes("why", "privilege-escalation").out()).startsWith("privilege-escalation: excluded");
        assertThat(metes("why", "host-path:/srv/models").out()).contains("permit allows only reading");
    }

    @Test
    void withNoAuthorityARetestOnlyCollectsAndATakenFolderStartsNone() throws IOException {
        metes("propose", "--add");
        assertThat(Run.metes("retest", file, "-o", folder).refusal()).contains("is not empty");
        assertThat(records().revisions()).hasSize(1);

        Run retest = metes("retest", "-o", folder.resolve("kit"), "--no-renew");

        assertThat(retest.out()).contains("only reads");
        assertThat(retest.err()).contains("No authority covers C1, C2 and C3");
        assertThat(folder.resolve("kit/probe.sh")).doesNotExist();
        take("run2.txt", COMMAND);
        assertThat(metes("why", "privilege-escalation").out()).startsWith("privilege-escalation: unexamined");
    }

    @Slow
    @ParameterizedTest
    @ValueSource(
            strings = {
                "interfaces: [{key: root-user, permitted: Needed.}]",
                "interfaces: [{key: 'host-path:/srv/models', permitted: Outputs., access: write}]",
                "interfaces: [{key: default-capabilities, permitted: null}]",
                "interfaces: [{key: 'host-path:/srv/cache', excluded: {by: Owner, reason: Apart.}}]",
                "interfaces: [{key: link-traversal, closed: {by: Owner, reason: Deleted unread.}}]",
                "interfaces: [{key: 'host-path:/srv/cache', closed: {by: Assessor, reason: Empty., cites: [run2.txt]}}]",
                "interfaces: [{key: link-traversal, limited: {by: Assessor, reason: One folder., cites: [run2.txt]}}]",
                "evidence: [{name: run2.txt, confirmed: {by: Assessor, version: '4.3', reason: Read in full.}}]",
                "reviews: [{key: advisories-runc-1.1.5, by: Assessor, dismissed: None applies.}]",
                "controls: [{key: default-deny, rating: in-place, by: Assessor}]",
                "policy: {task-directories: [/cache], tools: [shell]}",
                "engagement: {protects: [host, secrets]}",
                "cases: [{key: C1, withdrawn: The mount has gone.}]",
                "findings: [{key: N1, closed: {by: Assessor, reason: Gone., cites: [run2.txt]}}]",
                "findings: [{key: N1, accepted: {by: Owner, reason: For now., review-by: 2099-01-01}}]"
            })
    void aDecisionOnTheRetestLeavesTheFirstRevisionAsItWas(String decision) throws IOException {
        approve();
        metes("retest");
        take("run2.txt", COMMAND + " sleep");
        take("version.txt", "runc version 1.1.5\n");
        String first = status("r1");
        Snapshot before = records();

        apply(decision);

        assertThat(records()).isNotEqualTo(before);

        assertThat(status("r1")).isEqualTo(first);
    }

    @Slow
    @Test
    void keptDecisionsSurviveAnExportAndABundleOfTheFirstRevisionRecomputes() throws IOException {
        approve();
        apply("findings: [{key: N1, accepted: {by: Owner, reason: For now., review-by: 2099-01-01}}]");
        metes("retest");
        apply("findings: [{key: N1, accepted: null}]");
        Path key = folder.resolve("assessor.p12");
        Run.metes("keygen", key, "--name", "Assessor", "--algorithm", "ecdsa").succeeded();

        metes("bundle", "--revision", "r1", "-o", folder.resolve("r1.zip"), "--key", key);
        metes("export", "--format", "plan", "-o", folder.resolve("all.yaml"));

        assertThat(Run.metes("verify", folder.resolve("r1.zip"), "--trust", folder.resolve("assessor.pem"), "--json")
                        .succeeded()
                        .json()
                        .get("not-recomputed"))
                .isEmpty();
        Revision first = records().firstRevision();
        assertThat(first.decided().findings()).hasSize(1);
        file = folder.resolve("copy.metes");
        metes("new");
        metes("apply", folder.resolve("all.yaml"));
        assertThat(records().firstRevision()).isEqualTo(first);
    }

    @Test
    void aPermitThatNamesTheFirstRevisionStillReachesIt() throws IOException {
        metes("retest");

        apply("interfaces: [{key: root-user, permitted: Needed., revisions: [r1]}]");

        assertThat(metes("why", "root-user", "--revision", "r1").out()).startsWith("root-user: permitted");
    }

    @Test
    void theCollectOnlyKitNeedsNoAuthorityAndPlacesNothing() throws Exception {
        apply("revisions: [{key: r1, environment: production}]");

        metes("kit", "-o", folder.resolve("kit"), "--collect-only");

        assertThat(dryRun("kit"))
                .contains("podman container inspect worker", "what the host's kernel says", "nft list ruleset")
                .doesNotContain("marker", "Refused", "refuse");
        assertThat(folder.resolve("kit").toFile().list()).containsOnly("README.txt", "run.sh", "collect.sh", "results");
    }

    @Test
    void aRevisionWhoseRetestWasDeletedFollowsTodaysDecisionsAgain() throws IOException {
        metes("retest", "--no-renew");
        try (Engagement open = Engagement.open(file)) {
            new EditRecords(open)
                    .run(
                            "Delete r2",
                            List.of(new Edit.Remove(
                                    open.snapshot().lastRevision().orElseThrow())));
        }

        apply("policy: {task-directories: [/other]}\ninterfaces: [{key: default-capabilities, permitted: null}]");

        assertThat(records().asOf(Key.of("r1")).policy().taskDirectories()).containsExactly("/other");
        assertThat(metes("why", "default-capabilities").out()).doesNotStartWith("default-capabilities: permitted");
        metes("retest");
        assertThat(records().asOf(Key.of("r1")).policy().taskDirectories()).containsExactly("/other");
    }

    @Test
    void keptDecisionsSurviveAPlansRoundTripAndUndoTakesThemBack() throws IOException {
        Snapshot first = records();
        metes("retest");
        metes("undo");
        assertThat(records()).isEqualTo(first);
        metes("redo");
        apply("policy: {task-directories: [/other]}\ninterfaces: [{key: default-capabilities, permitted: null}]");
        Snapshot retested = records();
        metes("export", "--format", "plan", "-o", folder.resolve("all.yaml"));

        file = folder.resolve("copy.metes");
        metes("new");
        metes("apply", folder.resolve("all.yaml"));

        assertThat(records().revisions()).isEqualTo(retested.revisions());
        assertThat(records().all(InterfaceNote.class)).isEqualTo(retested.all(InterfaceNote.class));
    }

    @Test
    void aUserThatWasCarriedOverGoesOnceTheRetestRunsAsAnother() throws IOException {
        metes("retest");
        returnKit("1000", "");
        assertThat(records().lastRevision().orElseThrow().identity().uid()).containsExactly("1000");

        metes("retest");
        returnKit("10001", "private");
        assertThat(records().lastRevision().orElseThrow().identity().uid()).isEmpty();
    }

    private void returnKit(String user, String userNamespace) throws IOException {
        Path results =
                Files.createDirectories(folder.resolve("as" + user + "/host")).getParent();
        Files.writeString(results.resolve("metes-kit.txt"), "Workload: worker\n");
        Files.writeString(
                results.resolve("host/run.txt"),
                "docker run --name worker --userns=%s --user %s app"
                        .formatted(userNamespace.isEmpty() ? "host" : userNamespace, user));
        metes("import", results);
    }

    private void approve() {
        metes("propose", "--approve", "--granted-by", "Owner");
    }

    private String dryRun(String kit) throws Exception {
        Process run = new ProcessBuilder("dash", folder.resolve(kit + "/run.sh").toString(), "--dry-run")
                .redirectErrorStream(true)
                .start();
        String said = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(said).isZero();
        return said;
    }

    /** Without the revisions that a permit lists, which a retest adds to. */
    private String status(String revision) {
        return Run.metes("status", file, "--revision", revision, "--json")
                .out()
                .replaceAll("(Permitted[a-z ]*?) on r1( and r2)?", "$1");
    }

    private void take(String name, String text) throws IOException {
        metes("import", Files.writeString(folder.resolve(name), text), "--source", "host");
    }

    private Run apply(String plan) throws IOException {
        return metes("apply", Files.writeString(folder.resolve("plan.yaml"), plan));
    }

    private Run metes(String command, Object... arguments) {
        return Run.metes(Stream.concat(Stream.of(command, file), Stream.of(arguments))
                        .toArray())
                .succeeded();
    }

    private Snapshot records() {
        try (Engagement open = Engagement.open(file)) {
            return open.snapshot();
        }
    }
}
