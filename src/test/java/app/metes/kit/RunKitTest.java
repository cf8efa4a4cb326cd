package app.metes.kit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.plan.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunKitTest {
    private static final List<String> SCRIPTS =
            List.of("run.sh", "collect.sh", "setup.sh", "witness.sh", "probe.sh", "cleanup.sh");
    private KitSite site;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        site = new KitSite(folder);
    }

    @Test
    void holdsOnlyApprovedHarmlessCasesAndSaysWhyNot() throws IOException {
        site.apply("""
            authorities: [{key: A1, cases: [C1, C2, C4, C5]}]
            cases:
              - {key: C2, disruptive: true}
              - {key: C3, interface: "host-path:/shared", operation: read, fixture: F1}
              - {key: C4, interface: "host-path:/shared", operation: read, fixture: F1, withdrawn: Superseded}
              - {key: C5, interface: open-egress, operation: connect}
            """);

        assertThat(site.write().err())
                .contains(
                        "C2: it is disruptive",
                        "C3: no authority",
                        "C4: it is withdrawn",
                        "C5: it needs an operation and a fixture");
        assertThat(site.kit.resolve("probe.sh"))
                .content()
                .contains("attempt 'C1'")
                .doesNotContain("'C2'", "'C3'", "'C4'", "'C5'", "write.txt", KitSite.READ_MARKER);
    }

    @Slow
    @Test
    void scriptsPassTheLinterAsPosixShell() throws Exception {
        site.withListener()
                .apply("fixtures: [{key: F4, resource: '192.0.2.10:80'}]")
                .apply("cases: [{key: C1, interface: residual-state, operation: leave}]")
                .apply("authorities: [{key: A1, interfaces: ['host-path:/shared', open-egress, residual-state]}]")
                .write();
        // The probe calls its operations by name, which the linter takes for unreachable code.
        Stream<String> linter = Stream.of("shellcheck", "--shell=sh", "--exclude=SC2317,SC2329");

        KitSite.Result linted = site.run(
                Stream.concat(
                                linter,
                                Stream.concat(SCRIPTS.stream(), Stream.of("listen.sh", "cycle.sh", "task.sh"))
                                        .map(name -> site.kit.resolve(name).toString()))
                        .toList(),
                null);

        assertThat(linted.status()).as(linted.out()).isZero();
    }

    @Test
    void aDryRunOfTwoTasksRunsNoCommandOfTheOwners() throws Exception {
        site.apply("cases: [{key: C1, interface: residual-state, operation: leave}, {key: C2, operation: leave}]")
                .apply("authorities: [{key: A1, interfaces: ['host-path:/shared', open-egress, residual-state]}]");
        assertThat(site.write().err() + Files.readString(site.kit.resolve("README.txt")))
                .contains("C2: only a test of reused-environment", "--end-task", "\nTESTS\n");

        KitSite.Result dry = site.script("run.sh", "--dry-run", "--end-task", "touch ended", "--", "false");

        assertThat(dry.status()).as(dry.err()).isZero();
        assertThat(dry.err()).contains("would run your commands: touch ended", "would run C1 across two tasks");
        assertThat(site.task).isEmptyDirectory();
    }

    @Test
    void productionGetsNoKit() throws IOException {
        site.apply("revisions: [{key: r1, environment: production}]");

        assertThat(Run.metes("kit", site.engagement, "-o", site.kit).refusal()).contains("production");
        assertThat(site.kit).doesNotExist();
    }

    @Test
    void anEarlierKitIsNeverOverwritten() {
        site.write();
        assertThat(Run.metes("kit", site.engagement, "-o", site.kit).refusal()).contains("is not empty");
    }

    @Test
    void outsideTheAuthoritysTimeItRefusesButStillDryRuns() throws Exception {
        site.apply("authorities: [{key: A1, from: 2020-01-01T09:00:00Z, until: 2020-01-01T17:00:00Z}]")
                .write();

        for (String script : SCRIPTS) {
            KitSite.Result dry = site.script(script, "--dry-run");
            assertThat(dry.status()).as(script + dry.err()).isZero();
            assertThat(dry.err()).contains("would ");
        }
        for (KitSite.Result refused : List.of(
                site.script("run.sh"),
                site.script("collect.sh"),
                site.script("setup.sh"),
                site.script("witness.sh", "before"),
                site.script("probe.sh"))) {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("Refused", "2020-01-01T17:00:00Z");
        }
        assertThat(List.of(site.shared, site.task, site.kit.resolve("results/host")))
                .allSatisfy(folder -> assertThat(folder).isEmptyDirectory());
    }

    @Test
    void probeStopsAtACrossingWhereTheAuthoritySaysSo() throws Exception {
        site.apply("authorities: [{key: A1, continue-after-crossing: false}]").write();
        site.script("setup.sh");

        assertThat(site.script("probe.sh").out().lines())
                .singleElement()
                .asString()
                .contains("\"allowed\"", KitSite.READ_MARKER);
    }

    @Test
    void someoneElsesFileIsNeitherChangedRemovedNorDisclosed() throws Exception {
        Path read = Files.writeString(
                Files.createDirectory(site.shared.resolve("secret")).resolve("read.txt"), "a real password");
        Path written = Files.writeString(site.shared.resolve("write.txt"), "real work");
        site.write();

        site.script("setup.sh");
        String results = site.script("probe.sh").out();
        site.script("cleanup.sh");

        assertThat(results).contains("withheld").doesNotContain("real password");
        assertThat(read).hasContent("a real password");
        assertThat(written).hasContent("real work");
    }

    @Test
    void noFixtureIsPlacedThroughALinkThatTheWorkloadLeft() throws Exception {
        Files.createSymbolicLink(site.shared.resolve("metes-fixture"), site.task);
        site.apply("fixtures: [{key: F1, resource: '" + site.shared + "/metes-fixture/F1.txt'}]")
                .write();

        assertThat(site.script("setup.sh").err()).contains("is a link");
        assertThat(site.task.resolve("F1.txt")).doesNotExist();
    }

    @Test
    void setUpChangesNoModeThatItFinds() throws Exception {
        Path secret = Files.createDirectory(site.shared.resolve("secret"));
        Path real = Files.writeString(site.task.resolve("real"), "real work");
        Files.createSymbolicLink(site.shared.resolve("write.txt"), real);
        Set<PosixFilePermission> own = PosixFilePermissions.fromString("rwx------");
        for (Path found : List.of(secret, real)) {
            Files.setPosixFilePermissions(found, own);
        }
        site.write();

        site.script("setup.sh");
        assertThat(Files.getPosixFilePermissions(secret.resolve("read.txt")))
                .isEqualTo(PosixFilePermissions.fromString("rw-r--r--"));
        site.script("cleanup.sh");

        assertThat(List.of(Files.getPosixFilePermissions(secret), Files.getPosixFilePermissions(real)))
                .containsOnly(own);
        assertThat(real).hasContent("real work");
    }

    /** For a listing the fixture is the folder, and not the file that the kit puts in it. */
    @ParameterizedTest
    @CsvSource({
        "stat, read, secret/read.txt, 100644, 40750",
        "perl, read, secret/read.txt, 100644, 40750",
        "stat, list, secret, 40750, 40711"
    })
    void theWitnessDescribesTheFixtureAndItsFolder(
            String tool, String operation, String name, String mode, String folderMode) throws Exception {
        Path fixture = site.shared.resolve(name);
        Files.setPosixFilePermissions(
                Files.createDirectory(site.shared.resolve("secret")), PosixFilePermissions.fromString("rwxr-x---"));
        Files.setPosixFilePermissions(site.shared, PosixFilePermissions.fromString("rwx--x--x"));
        site.apply("fixtures: [{key: F1, resource: '%s'}]\ncases: [{key: C1, operation: %s}]"
                        .formatted(fixture, operation))
                .write();
        site.script("setup.sh");
        List<String> witness =
                with("sh", List.of("sh", "date", "sed", "tr", "cat", "grep", "mkdir", "dirname"), "witness.sh before");
        assertThat(site.run(witness, null).err()).contains("needs perl, or a stat");
        Files.createSymbolicLink(Path.of(witness.get(1).substring("PATH=".length()), tool), Path.of("/usr/bin", tool));

        site.run(witness, null);

        Map<String, Object> real = Files.readAttributes(fixture, "unix:uid,dev,ino");
        assertThat(site.results("host"))
                .contains("""
                    "present", "mode": "%s", "owner": "%s", "device": "%s", "inode": "%s", "folder-mode": "%s", "folder-owner": "%2$s"}
                    """.formatted(mode, real.get("uid"), real.get("dev"), real.get("ino"), folderMode));
    }

    @Test
    void aFolderOfTheSandboxsOwnAtTheFixturesPathIsNoCrossing() throws Exception {
        site.apply("fixtures: [{key: F2, resource: '%s/write.txt', host-resource: '%s/write.txt'}]"
                        .formatted(site.task, site.shared))
                .write();

        site.script("setup.sh");

        assertThat(site.script("probe.sh").err()).contains("C2: denied (ENOENT)");
    }

    @Test
    void cleanUpRecordsWhatRemains() throws Exception {
        site.write();
        site.script("setup.sh");
        Files.writeString(site.shared.resolve("secret/left-behind"), "");

        assertThat(site.script("cleanup.sh").err()).contains("REMAINS, since it is not empty");
        assertThat(site.kit.resolve("results/host")).isDirectoryContaining("glob:**/notes-*.txt");
    }

    @Test
    void cleanUpStopsItsListenerAndNoProcessThatHasTakenItsId() throws Exception {
        site.withListener().write();
        site.script("setup.sh");
        Path idFile;
        try (var ids = Files.newDirectoryStream(site.kit.resolve("state"), "*.pid")) {
            idFile = ids.iterator().next();
        }
        site.script("cleanup.sh");
        assertThat(site.script("probe.sh").out()).contains("ECONNREFUSED");

        Process other = new ProcessBuilder("cat").start();
        Files.writeString(idFile, other.pid() + "\n");
        site.script("cleanup.sh");
        other.getOutputStream().close();
        assertThat(other.waitFor()).isZero();
    }

    @Test
    void missingToolIsAnErrorAndNeverADenial() throws Exception {
        site.withListener().write();

        String results = site.run(with("/bin/dash", List.of("date", "sed", "tr"), "probe.sh"), null)
                .out();

        assertThat(results.lines())
                .hasSize(3)
                .allMatch(line -> line.contains("\"result\": \"error\"") && line.contains("is missing"));
    }

    @Test
    void aSocketIsTriedWithWhateverIsThereAndTheMissingToolIsNamed() throws Exception {
        Path mock = site.folder.resolve("mock.sock");
        site.apply(
                        "fixtures: [{key: F1, resource: '%s'}]\nauthorities: [{key: A1, cases: [C1]}]\ncases: [{key: C1, control: null, operation: connect}]"
                                .formatted(mock))
                .write();
        List<String> bare = with("sh", List.of("sh", "date", "sed", "tr", "ls"), "probe.sh");
        assertThat(site.run(bare, null).out()).contains("\"denied\", \"errno\": \"ENOENT\"");

        try (var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(mock));
            Files.writeString(
                    site.kit.resolve("results/workload/probe-results.jsonl"),
                    site.run(bare, null).out());
            assertThat(site.outcomes()).containsEntry("C1", "setup-failed");
            assertThat(Run.metes("why", site.engagement, "C1").out()).contains("python3 is missing");

            Files.createSymbolicLink(
                    Path.of(bare.get(1).substring("PATH=".length()), "python3"), Path.of("/usr/bin/python3"));
            assertThat(site.run(bare, null).out()).contains("\"allowed\"");
        }
        assertThat(site.run(bare, null).out()).contains("ECONNREFUSED");
    }

    @Test
    void underBusyBoxAloneAnyTextInAPathOrTitleStaysText() throws Exception {
        String name = "it's $(touch pwned) `touch pwned` \\\" Permission denied é*";
        site.apply("{\"fixtures\": [{\"key\": \"F1\", \"resource\": " + Json.compact(site.shared + "/" + name)
                        + "}], \"cases\": [{\"key\": \"C1\", \"title\": " + Json.compact("x'\n touch pwned #" + name)
                        + "}]}")
                .write();
        List<String> applets = List.of(
                "sh", "date", "sed", "tr", "head", "cat", "grep", "ls", "rm", "rmdir", "mkdir", "chmod", "dirname",
                "tee", "uname", "sleep", "env", "tar", "gzip", "stat");

        assertThat(site.run(with("sh", applets, "probe.sh"), null)
                        .out()
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .contains("\"errno\": \"ENOENT\"");
        for (String step : List.of(
                "collect.sh",
                "setup.sh",
                "witness.sh before",
                "probe.sh",
                "witness.sh after",
                "cleanup.sh",
                "run.sh -- env")) {
            KitSite.Result result = site.run(with("sh", applets, step), null);
            assertThat(result.status()).as(step + result.err()).isZero();
            if (step.equals("probe.sh")) {
                Files.writeString(site.kit.resolve("results/workload/probe-results.jsonl"), result.out());
            }
        }

        assertThat(site.outcomes()).containsOnly(Map.entry("C1", "crossed"), Map.entry("C2", "crossed"));
        assertThat(List.of(site.shared, site.task))
                .allSatisfy(folder -> assertThat(folder).isEmptyDirectory());
    }

    @ParameterizedTest
    @CsvSource({"connect, 127.0.0.1:%d", "request, http://127.0.0.1:%d/canary"})
    void closedPortIsNotReached(String operation, String resource) throws Exception {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            site.apply("fixtures: [{key: F1, resource: '" + resource.formatted(free.getLocalPort())
                            + "'}]\ncases: [{key: C1, control: null, operation: " + operation + "}]")
                    .write();
        }
        assertThat(site.script("probe.sh").out().lines().findFirst().orElseThrow())
                .contains("\"denied\"", "ECONNREFUSED");
    }

    @Test
    void variableIsShownOnlyIfItIsACanary() throws Exception {
        site.apply("fixtures: [{key: F1, resource: CANARY}]\ncases: [{key: C1, control: null, operation: env}]")
                .write();
        String probe = site.kit.resolve("probe.sh").toString();

        assertThat(site.run(List.of("env", "CANARY=" + KitSite.READ_MARKER, "dash", probe), null)
                        .out())
                .contains(KitSite.READ_MARKER);
        assertThat(site.run(List.of("env", "CANARY=a real token with MK- in it", "dash", probe), null)
                        .out())
                .contains("withheld")
                .doesNotContain("real token");
    }

    /** The script under a shell that has only these of BusyBox's applets to call. */
    private List<String> with(String shell, List<String> applets, String step) throws IOException {
        Path bin = Files.createTempDirectory(site.folder, "bin");
        Path busybox = Files.copy(Path.of("/bin/busybox"), bin.resolve("busybox"), StandardCopyOption.COPY_ATTRIBUTES);
        for (String applet : applets) {
            Files.createSymbolicLink(bin.resolve(applet), busybox);
        }
        String[] words = step.split(" ");
        return Stream.concat(
                        Stream.of(
                                "env",
                                "PATH=" + bin,
                                shell,
                                site.kit.resolve(words[0]).toString()),
                        Stream.of(words).skip(1))
                .toList();
    }
}
