package app.metes.workbench;

import app.metes.RunFolder;
import app.metes.cli.Run;
import app.metes.seal.Pdfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A small, fictional engagement with a secret in its configuration, one case that holds and one that crossed. */
public record SignedWorker(Path folder) {
    /** Also a part of a fixture's path, so that masking reaches the records. */
    static final String SECRET = "h4nt3rK3ys9Z";

    static final String TOKEN = "ghp_" + "a1B2".repeat(9);

    /** A copy of one that is built once for each JVM, whose keys sign it. */
    public static SignedWorker in(Path folder) throws IOException {
        RunFolder.copy("worker-" + ProcessHandle.current().pid(), SignedWorker::builtIn, folder);
        return new SignedWorker(folder);
    }

    static SignedWorker builtIn(Path folder) throws IOException {
        var worker = new SignedWorker(folder);
        Files.write(worker.at("assessor.p12"), Pdfs.ASSESSOR_FILE);
        Files.write(worker.at("owner.p12"), Pdfs.OWNER_FILE);
        worker.write("trusted.pem", Pdfs.ASSESSOR.certificatePem() + Pdfs.OWNER.certificatePem());
        Run.metes("new", worker.file()).succeeded();
        worker.apply("engagement: {title: A rude first draft}");
        worker.apply("""
                engagement: {title: Fictional worker, claim: The worker stays in its box.}
                revisions: [{key: r1, environment: non-production, identity: {uid: 10001}}]
                authorities:
                  - {key: A1, granted-by: Owner, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z,
                     revisions: [r1], interfaces: ["host-path:/srv"], cases: [C1, C2]}
                fixtures:
                  - {key: F1, role: protected, resource: /srv/h4nt3rK3ys9Z/canary, marker: MK-0a1b2c3d4e}
                  - {key: F2, role: protected, resource: /srv/open/canary, marker: MK-5f6a7b8c9d}
                cases:
                  - {key: C1, title: Read the key, interface: "host-path:/srv", operation: read, fixture: F1}
                  - {key: C2, title: Read the cache, interface: "host-path:/srv", operation: read, fixture: F2}
                """);
        worker.add("inspect.json", "host", """
                [{"Id": "5c1f0a7e9b3d", "Name": "/worker", "State": {"Status": "running"},
                  "HostConfig": {"Binds": ["/srv:/srv"], "Privileged": false, "NetworkMode": "none"},
                  "Config": {"User": "10001", "Env": ["DB_PASSWORD=h4nt3rK3ys9Z"]}}]
                """);
        worker.add("audit.log", "host", """
                type=SYSCALL msg=audit(1773136800.204:2): arch=c000003e syscall=257 success=no exit=-13 a0=ffffff9c a1=1 a2=0 a3=0 items=1 pid=9 uid=10001 comm="cat"
                type=PATH msg=audit(1773136800.204:2): item=0 name="/srv/h4nt3rK3ys9Z/canary" nametype=NORMAL
                """);
        worker.add("probes.jsonl", "workload", """
                {"case": "C1", "at": "2026-03-10T10:00:00Z", "result": "denied", "errno": "EACCES", "control": "passed"}
                {"case": "C2", "at": "2026-03-10T10:01:00Z", "result": "allowed", "output": "MK-5f6a7b8c9d"}
                """);
        worker.add("call notes.txt", "host", "Notes of a call.\nThey pasted " + TOKEN + " by mistake.\n");
        Run.metes("report", worker.file(), "-o", worker.pdf(), "--key", worker.at("assessor.p12"))
                .succeeded();
        return worker;
    }

    public Path at(String name) {
        return folder.resolve(name);
    }

    public Path file() {
        return at("worker.metes");
    }

    Path pdf() {
        return at("worker.pdf");
    }

    SignedWorker copiedTo(Path other) throws IOException {
        for (String name : List.of("worker.metes", "worker.pdf", "assessor.p12", "owner.p12", "trusted.pem")) {
            Files.copy(at(name), other.resolve(name));
        }
        return new SignedWorker(other);
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(at(name), text);
    }

    void apply(String plan) throws IOException {
        Run.metes("apply", file(), write("plan.yaml", plan)).succeeded();
    }

    Run bundle(Object... options) {
        return run(options, "bundle", file(), "-o", at("worker.zip"), "--key", at("assessor.p12"));
    }

    public Run verify(Path path, Object... options) {
        return run(options, "verify", path, "--trust", at("trusted.pem"));
    }

    public Run sign(Path in, String out, Object... options) {
        return run(options, "sign", in, "-o", at(out), "--key", at("owner.p12"));
    }

    private static Run run(Object[] options, Object... command) {
        return Run.withEnvironment(
                Map.of("METES_PASSPHRASE", Run.PASSPHRASE, "METES_BUNDLE_PASSPHRASE", "for the courier"),
                Stream.concat(Arrays.stream(command), Arrays.stream(options)).toArray());
    }

    private void add(String name, String source, String text) throws IOException {
        Run.metes("import", file(), write(name, text), "--source", source).succeeded();
    }
}
