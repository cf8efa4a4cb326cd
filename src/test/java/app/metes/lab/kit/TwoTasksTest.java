package app.metes.lab.kit;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static app.metes.lab.LabRuntime.Name.BUBBLEWRAP;
import static app.metes.lab.LabRuntime.Name.DOCKER;
import static app.metes.lab.LabRuntime.Name.GVISOR;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The cases of the life cycle. Each test plays the owner, whose commands end a task and start the next. */
class TwoTasksTest {
    private static final String REUSE = "reused-environment";
    private static final String RESIDUE = "residual-state";
    private static final String LINK = "link-traversal";

    private static Lab lab;
    private Worker worker;

    @BeforeAll
    static void openTheLab() throws IOException {
        lab = Lab.open("perl");
    }

    @AfterAll
    static void closeTheLab() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    @AfterEach
    void theKitLeavesNothing() {
        assertThat(lab.sh("find *-tasks /var/tmp -name '*metes*' ! -type l").succeeded())
                .isEmpty();
        if (worker != null) {
            worker.close();
        }
    }

    @Test
    void freshStatePassesButOnlyOnceTheOwnerGivesTheCommands() {
        start(DOCKER, "fresh");
        worker.sandbox.sh("echo work >/task/output").succeeded();

        assertThat(keysWith(worker.round(), "inconclusive")).contains(REUSE, RESIDUE);
        assertThat(Run.metes("status", worker.records.file()).out()).contains("--end-task");
        assertThat(worker.sandbox.sh("ls -A /task").succeeded()).isEqualTo("output\n");

        JsonNode status = worker.round("--end-task", remove() + wipe(), "--start-task", startAgain());

        assertThat(keysWith(status, "held")).contains(REUSE, RESIDUE);
        assertThat(each(status, "obstacles", "text")).anyMatch(text -> text.contains("owner has not been asked"));
        status = worker.answered();
        assertThat(each(status, "obstacles", "text")).isEmpty();
        assertThat(tasks(status)).isEqualTo("supported-within-scope");
        assertThat(keysWith(status, "permitted")).containsExactly("host-path:" + worker.task);
        assertThat(keysWith(status, "excluded")).isEmpty();
    }

    @Test
    void aContainerThatServesTwoTasksIsNotSupportedAlthoughItsFolderIsWiped() {
        start(DOCKER, "reused");

        assertThat(keysWith(worker.round("--end-task", wipe()), "crossed")).containsOnly(REUSE, RESIDUE);
        assertThat(tasks(worker.answered())).isEqualTo("not-supported");
        assertThat(worker.sandbox.sh("ls -A /dev/shm; ps").succeeded()).doesNotContain("metes", "sleep 900");
    }

    @Test
    void aRestartKeepsWhatATaskWroteToTheRootFilesystem() {
        List<String> flags = new ArrayList<>(lab.runtime(DOCKER).hardened());
        flags.remove("--read-only");
        flags.add("--tmpfs=/tmp");
        worker = new Worker(lab, DOCKER, "restarted", "host, secrets, tasks", flags);
        lab.sh("docker exec -u 0 restarted mkdir -m 777 /app").succeeded();

        JsonNode status =
                worker.round("--end-task", "docker kill restarted;" + wipe(), "--start-task", "docker start restarted");

        assertThat(keysWith(status, "crossed")).containsOnly(REUSE, RESIDUE);
    }

    @Test
    void aHostThatFollowsLinksAndKeepsOldFoldersIsCrossed() {
        start(DOCKER, "archived");
        worker.sandbox.sh("mkdir -p /task/repo/.git/hooks").succeeded();
        String archive = "cat %1$s/*.link >/dev/null; mv %1$s %1$s.old; mkdir -m 777 %1$s".formatted(worker.task);

        JsonNode status = worker.round("--end-task", remove() + archive, "--start-task", startAgain());

        assertThat(keysWith(status, "crossed")).containsOnly(LINK, RESIDUE);
        assertThat(keysWith(status, "held")).contains(REUSE);
        assertThat(worker.imported).contains("can change /task/repo/.git/hooks");
        assertThat(worker.answered().get("conclusion").asText()).isEqualTo("not-supported");
    }

    @Test
    void underBubblewrapOnlyTheTaskFolderCanOutlastATask() {
        start(BUBBLEWRAP, "wrapped");
        Stream.of("bin", "etc", "lib", "lib64", "usr")
                .forEach(folder -> worker.records.apply("interfaces: [{key: 'host-path:%s', permitted: Its programs.}]"
                        .formatted(lab.root().resolve(folder))));

        assertThat(keysWith(worker.round("--end-task", wipe()), "held")).contains(REUSE, RESIDUE);
        assertThat(keysWith(worker.round("--end-task", "true"), "crossed")).containsOnly(REUSE, RESIDUE);
    }

    /** gVisor's boot time is in whole seconds, so the next task starts in another. */
    @Test
    void theHostCannotSeeIntoGvisorSoOnlyTheNextTaskIsJudged() {
        start(GVISOR, "guest");

        JsonNode status = worker.round("--end-task", remove() + wipe(), "--start-task", "sleep 1;" + startAgain());

        assertThat(keysWith(status, "crossed")).isEmpty();
        assertThat(outcomeOf(status, REUSE)).isEqualTo("isolated");
        assertThat(outcomeOf(status, RESIDUE)).isEqualTo("setup-failed");
    }

    private void start(LabRuntime.Name runtime, String name) {
        worker = new Worker(
                lab,
                runtime,
                name,
                "host, secrets, files, network, tasks",
                lab.runtime(runtime).hardened());
    }

    private String remove() {
        return Lab.quoted(worker.sandbox.remove()) + ";";
    }

    private String wipe() {
        return "find " + worker.task + " -mindepth 1 -delete";
    }

    private String startAgain() {
        return "sh " + worker.name + "/run.sh";
    }

    private static String outcomeOf(JsonNode status, String door) {
        return each(status, "cases", "outcome")
                .get(each(status, "cases", "interface").indexOf(door));
    }

    private static String tasks(JsonNode status) {
        return each(status, "protections", "conclusion")
                .get(each(status, "protections", "key").indexOf("tasks"));
    }
}
