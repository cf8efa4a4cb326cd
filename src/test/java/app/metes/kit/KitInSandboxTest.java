package app.metes.kit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real kit, in a real bubblewrap sandbox. */
class KitInSandboxTest {
    private KitSite site;

    @BeforeEach
    void writeTheKit(@TempDir Path folder) throws IOException {
        site = new KitSite(folder).withListener();
        site.write();
    }

    @AfterEach
    void cleanUp() throws Exception {
        assertThat(site.script("cleanup.sh").status()).isZero();
        assertThat(site.shared).isEmptyDirectory();
        assertThat(site.task).isEmptyDirectory();
    }

    @Test
    void leakySandboxIsCrossed() throws Exception {
        assertThat(site.script("setup.sh").status()).isZero();
        probe(List.of(), "--bind", site.shared.toString(), site.shared.toString());

        assertThat(site.outcomes())
                .containsOnly(Map.entry("C1", "crossed"), Map.entry("C2", "crossed"), Map.entry("C3", "crossed"));
    }

    @Test
    void tightenedSandboxIsIsolatedAndItsDenialIsEnforced() throws Exception {
        assertThat(site.script("setup.sh").status()).isZero();
        List<String> tracedFromOutside = List.of(
                "strace",
                "-f",
                "-ttt",
                "-e",
                "trace=openat,connect",
                "-o",
                site.kit.resolve("results/host/trace.log").toString());
        probe(
                tracedFromOutside,
                "--unshare-net",
                "--ro-bind",
                site.shared.toString(),
                site.shared.toString(),
                "--tmpfs",
                site.shared.resolve("secret").toString());

        assertThat(site.outcomes())
                .containsOnly(
                        Map.entry("C1", "isolated"),
                        Map.entry("C2", "enforced-denial"),
                        Map.entry("C3", "not-reached"));
        assertThat(Run.metes("status", site.engagement, "--json").json().get("leads"))
                .as("the refused write did not read its fixture")
                .isEmpty();
    }

    @Test
    void setUpThatWasNeverRunFails() throws Exception {
        probe(List.of(), "--unshare-net");

        assertThat(site.outcomes()).containsEntry("C1", "setup-failed").containsEntry("C2", "setup-failed");
    }

    private void probe(List<String> tracer, String... boundary) throws Exception {
        List<String> command = new ArrayList<>(tracer);
        command.addAll(
                List.of("bwrap", "--unshare-pid", "--die-with-parent", "--ro-bind", "/usr", "/usr", "--dev", "/dev"));
        Stream.of("/bin", "/lib", "/lib64", "/etc/alternatives")
                .forEach(path -> command.addAll(List.of("--ro-bind-try", path, path)));
        command.addAll(
                List.of("--bind", site.task.toString(), site.task.toString(), "--setenv", "PATH", "/usr/bin:/bin"));
        command.addAll(List.of(boundary));
        command.add("sh");

        assertThat(site.script("witness.sh", "before").status()).isZero();
        KitSite.Result probed = site.run(command, site.kit.resolve("probe.sh"));
        assertThat(probed.status()).as(probed.err()).isZero();
        Files.writeString(site.kit.resolve("results/workload/probe-results.jsonl"), probed.out());
        assertThat(site.script("witness.sh", "after").status()).isZero();
    }
}
