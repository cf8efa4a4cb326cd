package app.metes.cli;

import static app.metes.cli.Run.metes;

import app.metes.plan.Json;
import app.metes.workbench.Engagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A small, fictional assessment that uses every kind of change, made in the folder that is its argument. */
final class Tour {
    static final String ENGAGEMENT = "engagement.metes";
    static final String PDF = "assessment.pdf";
    static final String BUNDLE = "bundle.zip";
    static final String CERTIFICATE = "assessor.pem";
    static final String RECORDS = "records.json";

    private static final String PLAN = """
        engagement: {title: A fictional worker, claim: The worker cannot read the host's key., assessors: [Assessor]}
        revisions: [{key: r1, environment: non-production, versions: {runc: 1.2.0}, identity: {uid: 10001}}]
        interfaces: [{key: "host-path:/etc/worker", note: Its password is swordfish.}]
        authorities:
          - {key: A1, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z, revisions: [r1],
             interfaces: ["host-path:/etc/worker"], cases: [C1]}
        fixtures: [{key: F1, role: protected, resource: /etc/worker/key, marker: MK-0123456789}]
        cases: [{key: C1, title: Read the key, interface: "host-path:/etc/worker", operation: read, fixture: F1}]
        """;

    private static final String LATER_PLAN = """
        engagement: {protects: [files], summary: The key stayed out of reach., recommendation: Go ahead., outline: {left-out: [questions]}}
        claims: [{key: P1, says: It reads nothing of the host's., interfaces: [host-path]}]
        revisions:
          - key: r0
            follows: null
            decided:
              protects: [host]
              policy: {task-directories: [/task]}
              interfaces: [{key: root-user, permitted: It was needed then., revisions: [r0]}]
              cases: [C1]
              findings: [{finding: N1, closed: {by: Assessor, reason: Not yet there.}}]
          - {key: r1, follows: r0, identities: {worker: {uid: 10001}}}
        authorities: [{key: A1, until: 2026-03-10T16:00:00Z}]
        findings: [{key: N1, title: A fictional finding, severity: low, impact: None., change: Drop the mount., priority: 1}]
        disagreements: [{key: D1, about: N1, disputes: severity}]
        interfaces:
          - {key: "host-device:/dev/fuse", revisions: [r1], permitted: Mounts., permitted-by: Owner, access: write, limited: {by: Assessor, reason: Its own mounts., cites: [audit.log]}}
        """;

    private final Path folder;
    private final Path file;

    private Tour(Path folder) {
        this.folder = folder;
        file = folder.resolve(ENGAGEMENT);
    }

    public static void main(String[] arguments) throws IOException {
        System.setProperty("user.name", "Assessor");
        Tour tour = new Tour(Files.createDirectories(Path.of(arguments[0])));
        tour.gather();
        tour.workApart();
        tour.handOver();
    }

    private void gather() throws IOException {
        metes("new", file).succeeded();
        apply(file, PLAN);
        metes(
                        "import",
                        file,
                        "--source",
                        "host",
                        write("notes.txt", "Not meant for this engagement.\n"),
                        write("audit.log", """
            type=SYSCALL msg=audit(1773136800.100:7): arch=c000003e syscall=257 success=no exit=-13 a2=0 pid=9 uid=10001 comm="cat"
            type=PATH msg=audit(1773136800.100:7): item=0 name="/etc/worker/key" nametype=NORMAL
            """))
                .succeeded();
        metes("import", file, write("probes.jsonl", """
            {"case": "C1", "at": "2026-03-10T10:00:00Z", "result": "denied", "errno": "EACCES", "control": "passed"}
            """)).succeeded();
        metes("undo", file).succeeded();
        metes("redo", file).succeeded();
        metes("import", file, write("other.jsonl", """
    {"case": "C1", "at": "2026-03-10T11:00:00Z", "result": "allowed"}
    """)).succeeded();
        metes("undo", file).succeeded();
        metes("search", file, "worker/key").succeeded();
        apply(file, LATER_PLAN);
    }

    private void workApart() throws IOException {
        Path other = Files.copy(file, folder.resolve("colleague.metes"));
        String plan = "cases: [{key: C1, rationale: %1$s}]\noptions: [{key: O1, title: %1$s}, {key: O2, title: Both}]";
        apply(file, plan.formatted("Ours"));
        apply(other, plan.formatted("Theirs"));
        metes("merge", file, other).succeeded();
        Run.withEnvironment(Map.of("METES_SECRET", "swordfish"), "blank", file, "--reason", "A password")
                .succeeded();
        metes("purge", file, "notes.txt", "--reason", "Imported by mistake").succeeded();
    }

    private void handOver() throws IOException {
        Path key = folder.resolve("assessor.p12");
        metes("keygen", key, "--name", "Fictional assessor").succeeded();
        metes("report", file, "-o", folder.resolve(PDF), "--key", key).succeeded();
        metes("bundle", file, "-o", folder.resolve(BUNDLE), "--key", key).succeeded();
        metes("export", file, "--format", "docx", "-o", folder.resolve("assessment.docx"))
                .succeeded();
        for (String checked : List.of(ENGAGEMENT, PDF, BUNDLE)) {
            metes("verify", folder.resolve(checked), "--trust", folder.resolve(CERTIFICATE))
                    .succeeded();
        }
        try (Engagement engagement = Engagement.open(file)) {
            write(RECORDS, Json.pretty(engagement.snapshot()) + "\n");
        }
    }

    private void apply(Path engagement, String plan) throws IOException {
        metes("apply", engagement, write("plan.yaml", plan)).succeeded();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
