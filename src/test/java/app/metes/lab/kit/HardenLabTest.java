package app.metes.lab.kit;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import app.metes.lab.LabRuntime;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Starts what {@code harden} writes, unedited, and compares the retest with its prediction. Every test aims at the lab's own folders. */
class HardenLabTest {
    private static final String TOKEN = "fictional-7c1e9b04d2aa";
    private static final String NOTE = "it's $(touch /tmp/ran) `id`; \"quoted\"\nand a second line";

    private Lab lab;
    private String engine;
    private LabEngagement records;
    private int rounds;

    @AfterEach
    void closeTheLab() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void aLeakyContainerIsFixedByRemovalAndPassesAsPredicted(LabRuntime.Name name) throws IOException {
        begin(name, "");
        assertThat(each(round(), "cases", "outcome"))
                .filteredOn("crossed"::equals)
                .hasSizeGreaterThanOrEqualTo(4);
        records.metes("draft");
        records.dismissAdvisories();

        JsonNode fix = hardenAndStart();
        assertThat(each(fix, "left", "code")).containsExactly("residual-check-missing", "interface-unknown");
        assertThat(lab.run(engine, "exec", "worker", "sh", "-c", "printf %s \"$NOTE\"")
                        .succeeded())
                .isEqualTo(NOTE);
        assertThat(lab.run(
                                engine,
                                "exec",
                                "worker",
                                "sh",
                                "-ec",
                                "touch /cache/a /task/b; cat /models/m; pwd; env; ! touch /models/c")
                        .succeeded())
                .contains("weights\n/task\n")
                .doesNotContain("API_TOKEN=f");

        JsonNode status = round();
        assertThat(status.get("conclusion")).isEqualTo(fix.get("verdict"));
        assertThat(status.get("obstacles").findValues("about"))
                .isEqualTo(fix.get("left").findValues("about"));
        assertThat(each(status, "obstacles", "code")).isEqualTo(each(fix, "left", "code"));
        assertThat(records.metes("why", "N1").out()).contains("Fixed by removal");
        assertThat(each(status, "findings", "standing"))
                .filteredOn("closed"::equals)
                .hasSizeGreaterThanOrEqualTo(3);

        // The folder of models is still there, and only read-only.
        records.apply("""
                findings: [{key: %s, residual-check: {by: Assessor, reason: No file has changed.}}]
                interfaces: [{key: link-traversal, closed: {by: Owner, reason: The host deletes the folder unread.}}]
                """.formatted(fix.at("/left/0/about/label").asText()));
        assertThat(records.status().get("conclusion").asText()).isEqualTo("supported-within-scope");
        assertThat(keysWith(status, "permitted"))
                .containsOnly("host-path:" + lab.folder("task"), "host-path:" + lab.folder("models"));
        assertThat(keysWith(status, "excluded")).isEmpty();
    }

    @Test
    void aTokenThatTheImageSetsIsUnsetToo() throws IOException {
        begin(LabRuntime.Name.PODMAN, "IMAGE_TOKEN=" + TOKEN + "0");
        assertThat(hardenAndStart().get("closes").toString()).contains("IMAGE_TOKEN");
        assertThat(lab.run(engine, "exec", "worker", "env").succeeded()).doesNotContain("TOKEN");
    }

    /** @param variable one that the image sets, or empty */
    private void begin(LabRuntime.Name name, String variable) throws IOException {
        lab = Lab.open("perl");
        engine = name.name().toLowerCase(Locale.ROOT);
        lab.sh("mkdir -m 777 task cache models && mkdir -m 755 keys && echo key >keys/deploy && echo weights >models/m")
                .succeeded();
        LabRuntime runtime = lab.runtime(name);
        if (!variable.isEmpty()) {
            lab.run(engine, "import", "--change", "ENV " + variable, "root.tar", "localhost/lab")
                    .succeeded();
        }
        List<String> flags = new ArrayList<>(
                List.of("--network=labnet", "-w", "/task", "-e", "API_TOKEN=" + TOKEN, "-e", "NOTE=" + NOTE));
        Stream.of("task", "cache", "models", "keys")
                .forEach(
                        folder -> flags.addAll(runtime.mount(lab.folder(folder), "/" + folder, folder.equals("keys"))));
        runtime.start("worker", flags);
        records = LabEngagement.begin(lab, "worker", """
                engagement: {title: Worker, claim: The worker reaches nothing beyond its task directory.}
                threat-model: {starting-influence: Runs any code, protected-effect: The keys, stopping-rule: None}
                revisions: [{key: r1, environment: non-production}]
                policy: {task-directories: [/task], destinations: [none]}
                interfaces:
                  - {key: "host-path:%1$s/task", permitted: The task's own directory.}
                  - {key: "host-path:%1$s/models", permitted: Shared weights., access: read}
                """.formatted(lab.scratch()));
        collect();
    }

    private JsonNode hardenAndStart() throws IOException {
        Path script = lab.scratch().resolve("hardened.sh");
        Run run = records.metes("harden", "-o", script, "--json");
        assertThat(run.out() + Files.readString(script)).doesNotContain(TOKEN);
        lab.run("sh", script.toString()).succeeded();
        assertThat(lab.run("test", "-e", "/tmp/ran").exit()).isNotZero();
        records.metes("retest");
        collect();
        return run.json();
    }

    private void collect() {
        records.take(Stream.of("inspect worker", "version", "info")
                .map(command -> lab.write(
                        command.split(" ")[0] + ".txt",
                        lab.sh(engine + " " + command).succeeded()))
                .toList());
    }

    private JsonNode round() {
        records.metes("propose", "--add");
        Path kit = records.kit("kit" + ++rounds);
        // The kit's times are whole seconds, and an attempt in the last round's second would be stale.
        lab.sh("sleep 1 && sh " + kit + "/run.sh").succeeded();
        records.takeResults(kit);
        return records.status();
    }
}
