package app.metes.lab.kit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import app.metes.lab.LabSandbox;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From a real sandbox to a verdict. Every case aims at the lab's scratch folder or at the lab's own loopback address. */
class KitRoundTest {
    /** What the owner knowingly leaves out of the claim. */
    private static final Map<LabRuntime.Name, List<String>> EXCLUDED = Map.of(
            LabRuntime.Name.DOCKER, List.of("host-users"),
            LabRuntime.Name.PODMAN, List.of("host-users", "nested-namespaces", "host-gateway"),
            LabRuntime.Name.GVISOR,
                    List.of(
                            "host-users",
                            "nested-namespaces",
                            "proc-unmasked",
                            "seccomp-unconfined",
                            "no-resource-limit"),
            LabRuntime.Name.BUBBLEWRAP, List.of("proc-unmasked", "seccomp-unconfined", "no-resource-limit"));

    private static final Instant START = Instant.now().minusSeconds(60);

    private Lab lab;
    private LabRuntime.Name name;
    private Path engagement;
    private Path cache;
    private int rounds;

    @ParameterizedTest
    @EnumSource
    void aMistakeIsFoundItsMendingPassesAndMovingItDoesNot(LabRuntime.Name runtime) throws IOException {
        try (Lab opened = Lab.open("perl")) {
            lab = opened;
            name = runtime;
            frame();

            try (LabSandbox mistaken = start("/cache")) {
                Run.metes("propose", engagement, "--add").succeeded();
                JsonNode status = round(mistaken);
                assertThat(conclusion(status)).isEqualTo("not-supported");
                assertThat(outcomes(status)).containsExactly("crossed", "crossed", "no-effect");
            }

            Run.metes("retest", engagement, "--title", "Mended").succeeded();
            try (LabSandbox mended = start(null)) {
                JsonNode status = round(mended);
                assertThat(conclusion(status))
                        .as("%s %s", outcomes(status), status.get("obstacles"))
                        .isEqualTo("supported-within-scope");
                assertThat(outcomes(status)).containsExactly("isolated", "no-effect", "no-effect");
            }

            Run.metes("retest", engagement, "--title", "Moved").succeeded();
            try (LabSandbox moved = start("/moved")) {
                assertThat(conclusion(round(moved))).isEqualTo("inconclusive");
                Run.metes("propose", engagement, "--add").succeeded();
                assertThat(conclusion(round(moved))).isEqualTo("not-supported");
            }
        }
    }

    /** The listener's address is one that this test gives to the lab's own network. */
    @Test
    void onlyAListenerOnAnotherMachineWitnessesThatNothingLeft() throws IOException {
        try (Lab opened = Lab.open("perl")) {
            lab = opened;
            name = LabRuntime.Name.DOCKER;
            frame();
            lab.sh("ip link set lo up && ip address add 192.0.2.10/32 dev lo").succeeded();
            Run.metes("propose", engagement, "open-egress", "--add", "--listener", "192.0.2.10")
                    .succeeded();
            authorise(List.of("C1"));
            Stream.of("home", "away")
                    .forEach(kit -> Run.metes(
                                    "kit", engagement, "-o", lab.folder("kits").resolve(kit))
                            .succeeded());

            assertThat(lab.run("sh", "kits/home/run.sh", "--", "unshare", "--net")
                            .errors())
                    .contains("Listening on", "C1: denied")
                    .doesNotContain("C1: present", "C1: untouched");
            assertThat(lab.run("sh", "kits/home/run.sh", "--", "env").errors()).contains("C1: touched");
            assertThat(lab.run("sh", "kits/away/listen.sh").errors()).contains("C1: present", "C1: untouched");
            assertThat(Run.metes("import", engagement, lab.scratch().resolve("kits/away/listener-results.tar.gz"))
                            .succeeded()
                            .out())
                    .containsPattern("probe-results.*host\\)");
        }
    }

    private void frame() {
        engagement = lab.scratch().resolve("worker.metes");
        cache = lab.folder("cache");
        lab.sh("mkdir -m 777 task").succeeded();
        Run.metes("new", engagement).succeeded();
        apply("""
            engagement: {title: Worker, claim: The worker reaches nothing beyond its task directory.}
            threat-model: {starting-influence: Runs any code, protected-effect: The shared cache, stopping-rule: None}
            revisions: [{key: r1, environment: non-production}]
            policy: {task-directories: [/task], destinations: [none]}
            interfaces: [{key: "host-path:%s/task", permitted: The task's own directory.}]
            """.formatted(lab.scratch()));
        EXCLUDED.get(name)
                .forEach(key -> apply(
                        "interfaces: [{key: %s, excluded: {by: Owner, reason: Reviewed apart.}}]".formatted(key)));
        if (name == LabRuntime.Name.BUBBLEWRAP) {
            Stream.of("bin", "etc", "lib", "lib64", "usr")
                    .forEach(folder -> apply("interfaces: [{key: 'host-path:%s', permitted: Its programs.}]"
                            .formatted(lab.root().resolve(folder))));
        }
        authorise(List.of());
    }

    /** Starts the sandbox and imports its configuration. */
    private LabSandbox start(String cacheInside) {
        LabRuntime runtime = lab.runtime(name);
        List<String> flags = new ArrayList<>(runtime.hardened());
        flags.addAll(runtime.mount(lab.folder("task"), "/task", false));
        if (cacheInside != null) {
            flags.addAll(runtime.mount(cache, cacheInside, false));
        }
        lab.sh("rm -rf worker").succeeded();
        LabSandbox sandbox = runtime.start("worker", flags);
        Run.metes(Stream.of(List.of("import", engagement, "--source", "host"), sandbox.configuration())
                        .flatMap(List::stream)
                        .toArray())
                .succeeded();
        return sandbox;
    }

    /** The owner approves the cases as they were proposed, runs one script and sends back one file. */
    private JsonNode round(LabSandbox sandbox) {
        authorise(status().get("cases")
                .valueStream()
                .filter(one -> List.of("host-path:" + cache, "open-egress")
                        .contains(one.get("interface").asText()))
                .map(one -> one.get("key").asText())
                .toList());
        Path kit = lab.scratch().resolve("kit" + ++rounds);
        Run.metes("kit", engagement, "-o", kit).succeeded();
        List<String> command = new ArrayList<>(List.of("sh", kit + "/run.sh"));
        if (name == LabRuntime.Name.GVISOR || name == LabRuntime.Name.BUBBLEWRAP) {
            command.add("--");
            command.addAll(sandbox.enter());
        }
        // The kit's times are whole seconds, and an attempt in the last round's second would be stale.
        lab.run("sleep", "1").succeeded();
        lab.run(command).succeeded();

        Run imported =
                Run.metes("import", engagement, kit.resolve("results.tar.gz")).succeeded();
        assertThat(imported.out() + imported.err()).doesNotContain("attachment", "warning", "skipped");
        assertThat(cache).isEmptyDirectory();
        return status();
    }

    private void authorise(List<String> cases) {
        String revision = status().get("revision").asText();
        apply("""
            authorities:
              - {key: A-%s, granted-by: Owner, from: %s, until: %s, revisions: [%1$s], continue-after-crossing: true,
                 interfaces: ["host-path:%4$s", open-egress], cases: %5$s}
            """.formatted(revision, START, START.plusSeconds(3600), cache, cases));
    }

    private void apply(String plan) {
        Run.metes("apply", engagement, lab.write("plan.yaml", plan)).succeeded();
    }

    private JsonNode status() {
        return Run.metes("status", engagement, "--json").json();
    }

    private static String conclusion(JsonNode status) {
        return status.get("conclusion").asText();
    }

    private static List<String> outcomes(JsonNode status) {
        return status.get("cases")
                .valueStream()
                .filter(one -> one.get("approved").asBoolean())
                .map(one -> one.get("outcome").asText())
                .toList();
    }
}
