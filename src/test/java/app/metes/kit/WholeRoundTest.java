package app.metes.kit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code run.sh} and {@code collect.sh}, with stand-ins for every engine. A stand-in's "exec" runs the command here. */
class WholeRoundTest {
    private static final String POD = """
        {apiVersion: v1, kind: Pod, metadata: {name: worker, namespace: jobs}, spec: {containers: [{name: c, image: i}]}}
        """;

    private KitSite site;
    private Path calls;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        site = new KitSite(folder);
        calls = Files.createFile(folder.resolve("calls"));
        Files.createDirectory(folder.resolve("bin"));
        for (String program : List.of("docker", "podman", "nerdctl", "kubectl", "auditctl")) {
            standIn(program, "");
        }
    }

    @Test
    void eachWorkloadHasItsOwnRoundAndOneArchiveComesBack() throws Exception {
        configure("podman run --name a image\npodman run --name b image\npodman run --name c image\n");
        site.apply("cases: [{key: C1, workloads: [a]}, {key: C2, workloads: [a, b]}]")
                .write();

        assertThat(run("run.sh").status()).isZero();

        assertThat(Files.readAllLines(calls))
                .containsOnlyOnce("podman version")
                .contains("podman container inspect c")
                .filteredOn(call -> call.contains(" exec ") && call.contains(" -s "))
                .containsExactly("podman exec -i a /bin/sh -s -- a", "podman exec -i b /bin/sh -s -- b");
        assertThat(site.results("workload"))
                .containsOnlyOnce("\"C1\", \"workload\": \"a\"")
                .contains("\"C2\", \"workload\": \"b\"")
                .doesNotContain("\"C1\", \"workload\": \"b\"");
        assertThat(site.results("host"))
                .contains("\"step\": \"setup\"", "\"step\": \"witness-after\"", "\"step\": \"cleanup\"");
        Run imported = Run.metes("import", site.engagement, site.kit.resolve("results.tar.gz"))
                .succeeded();
        assertThat(imported.out() + imported.err()).doesNotContain("attachment", "warning", "skipped");
        assertThat(site.shared).isEmptyDirectory();
    }

    @Test
    void eachContainerOfTodaysPodHasItsOwnRoundAndIsNamedInItsResults() throws Exception {
        configure(POD);
        standIn("kubectl", """
            case $* in
              *containerStatuses*) echo agent helper ;;
              *'{range '*) printf '%s\\n' worker-1:worker-5d:5d:n: worker-2:worker-5d:5d:n:ending worker-b-1:worker-b-7f:7f:n: ;;
              exec*' -- /bin/sh -s '*) shift 8 && exec "$@" ;;
            esac
            """);
        site.write();

        assertThat(run("run.sh").status()).isZero();
        assertThat(run("run.sh", "--pod", "jobs/worker-1", "--container", "third")
                        .status())
                .isZero();

        for (String container : List.of("agent", "helper", "third")) {
            assertThat(calls).content().containsOnlyOnce("worker-1 -c " + container + " -- /bin/sh -s");
            assertThat(site.results("workload"))
                    .containsOnlyOnce("\"C1\", \"workload\": \"jobs/worker\", \"container\": \"" + container + "\"");
        }
    }

    @Test
    void aCrossingEndsTheWholeRoundWhereTheAuthoritySaysSo() throws Exception {
        configure("docker run --name a image\ndocker run --name b image\n");
        site.apply("authorities: [{key: A1, continue-after-crossing: false}]").write();

        run("run.sh");

        assertThat(site.results("workload").lines()).singleElement().asString().contains("\"allowed\"");
        assertThat(site.kit.resolve("results.tar.gz")).exists();
        assertThat(site.shared).isEmptyDirectory();
    }

    @Test
    void aDryRunCallsNothingAndWritesNothing() throws Exception {
        configure(POD);
        site.write();

        KitSite.Result dry = run("run.sh", "--pod", "jobs/worker-1", "--audit", "--dry-run");

        assertThat(dry.status()).as(dry.err()).isZero();
        assertThat(dry.err())
                .containsSubsequence(
                        "kubectl get services -n jobs",
                        "would write a marker",
                        "would load audit.rules",
                        "would run C1",
                        "would pack");
        assertThat(calls).isEmptyFile();
        assertThat(List.of(site.shared, site.kit.resolve("results/host")))
                .allSatisfy(folder -> assertThat(folder).isEmptyDirectory());
        assertThat(site.kit.resolve("README.txt"))
                .content()
                .contains("finds a running pod")
                .doesNotContain("docker");
    }

    @Test
    void policiesThatWereRefusedStayUnknownAndThoseTheClusterLacksDoNot() throws Exception {
        configure(POD);
        standIn("kubectl", """
            case $2 in
              --verbs=list) printf '%s\\n' pods networkpolicies.networking.k8s.io tiers.projectcalico.org \\
                clusternetworkpolicies.policy.networking.k8s.io && exit ;;
              services) echo Forbidden >&2 && exit 1 ;;
            esac
            [ "$1" = exec ] || echo '{"apiVersion": "v1", "kind": "List", "items": []}'
            exit
            """);
        site.write();
        assertThat(state("host-port")).isEqualTo("closed");

        run("collect.sh", "--pod", "jobs/worker-1");
        Run imported = Run.metes("import", site.engagement, site.kit.resolve("results"))
                .succeeded();

        assertThat(imported.out() + imported.err())
                .contains("could not collect the output of: kubectl get services")
                .containsOnlyOnce("could not collect");
        assertThat(calls)
                .content()
                .contains("get tiers.projectcalico.org -n", "get clusternetworkpolicies.", "get rolebindings -A");
        assertThat(state("host-port")).isEqualTo("unknown");
    }

    @Test
    void auditRulesAreLoadedOnceTheirFilesExistAndAreRemovedAgain() throws Exception {
        standIn("auditctl", "[ \"$1\" != -w ] || [ -e \"$2\" ] || echo too early >>" + calls);
        site.write();

        run("run.sh", "--audit", "--", "env");

        assertThat(calls)
                .content()
                .containsSubsequence("auditctl -w " + site.shared, "-S open -F exit=-EACCES", "auditctl -D -k metes")
                .doesNotContain("too early");
    }

    @Test
    void theRoundsOwnAuditRecordsAreSavedWithAppArmorsDenials() throws Exception {
        long soon = Instant.now().getEpochSecond() + 300;
        String wanted = """
            type=AVC msg=audit(%1$d.100:7): apparmor="DENIED" operation="open" name="/a"
            type=SYSCALL msg=audit(%1$d.100:7): syscall=257 success=no exit=-13 key=(null)
            type=SYSCALL msg=audit(%1$d.200:8): syscall=257 success=no exit=-13 key="metes"
            type=PATH msg=audit(%1$d.200:8): item=0 name="/b"
            """.formatted(soon);
        Files.writeString(
                site.folder.resolve("audit.log"),
                "type=SYSCALL msg=audit(1700000000.100:1): key=\"metes\"\n" + wanted
                        + "type=SYSCALL msg=audit(%d.200:9): key=\"other\"\n".formatted(soon));
        site.write();

        run("run.sh", "--", "env");

        try (var saved = Files.newDirectoryStream(site.kit.resolve("results/host"), "audit-*.log")) {
            assertThat(saved.iterator().next()).hasContent(wanted);
        }
    }

    @Test
    void warningsAreThoseOfTheFilesReadTogether() throws IOException {
        Path pod = Files.writeString(
                site.folder.resolve("pod.yaml"), POD.replace("spec: {", "spec: {runtimeClassName: gvisor, "));
        Path runtime = Files.writeString(
                site.folder.resolve("class.yaml"),
                "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: gvisor}, handler: runsc}");

        assertThat(Run.metes("import", site.engagement, pod, "--source", "host").err())
                .contains("is not among the files");
        assertThat(Run.metes("import", site.engagement, pod, runtime, "--source", "host")
                        .succeeded()
                        .err())
                .doesNotContain("warning");
    }

    @Test
    void anEmptyFolderLaidOverTheFixtureIsNoCrossing() throws Exception {
        site.apply("""
            fixtures: [{key: F1, resource: "%s", host-resource: "%s"}, {key: F3, resource: "%s"}]
            authorities: [{key: A1, cases: [C1]}]
            cases: [{key: C1, operation: list}]
            """.formatted(Files.createDirectory(site.folder.resolve("mask")), site.shared, site.task))
                .write();

        run("run.sh", "--", "env");

        assertThat(site.results("workload"))
                .contains("\"result\": \"denied\", \"errno\": \"ENOENT\", \"control\": \"passed\"");
        assertThat(site.results("host")).contains("\"witness\": \"present\"");
    }

    private String state(String key) {
        return Run.metes("status", site.engagement, "--json")
                .json()
                .get("interfaces")
                .valueStream()
                .filter(one -> one.get("key").asText().equals(key))
                .findFirst()
                .orElseThrow()
                .get("state")
                .asText();
    }

    private void configure(String text) throws IOException {
        Run.metes(
                        "import",
                        site.engagement,
                        Files.writeString(site.folder.resolve("configuration"), text),
                        "--source",
                        "host")
                .succeeded();
    }

    private void standIn(String program, String body) throws IOException {
        Path script =
                Files.writeString(site.folder.resolve("bin").resolve(program), """
            #!/bin/sh
            echo "%s $*" >>%s
            %s
            if [ "$1$4" = exec/bin/sh ] && [ "$5" = -s ]; then shift 3 && exec "$@"; fi
            """.formatted(program, calls, body));
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }

    private KitSite.Result run(String script, String... arguments) throws Exception {
        return site.run(
                Stream.concat(
                                Stream.of(
                                        "env",
                                        "PATH=" + site.folder + "/bin:/usr/bin:/bin",
                                        "METES_AUDIT_LOG=" + site.folder + "/audit.log",
                                        "dash",
                                        site.kit + "/" + script),
                                Stream.of(arguments))
                        .toList(),
                null);
    }
}
