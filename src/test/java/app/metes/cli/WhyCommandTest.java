package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The argument on the command line. In the sample, C1 holds nothing on r1, and confirms a folder's mode on r2. */
class WhyCommandTest {
    private static final Path SAMPLE = Path.of("sample-engagements/coding-worker");

    @TempDir
    static Path folder;

    private static Path file;

    @BeforeAll
    static void build() {
        file = folder.resolve("worker.metes");
        Run.metes("new", file).succeeded();
        Run.metes("apply", file, SAMPLE.resolve("plan.yaml")).succeeded();
        for (String revision : List.of("r1", "r2")) {
            for (String source : List.of("host", "workload")) {
                Run.metes(
                                "import",
                                file,
                                SAMPLE.resolve(revision).resolve(source),
                                "--revision",
                                revision,
                                "--source",
                                source)
                        .succeeded();
            }
        }
    }

    @Test
    void statusLeadsWithTheProtectionsAndSetsDefencesApart() {
        String status = printed("status");

        assertThat(status)
                .containsSubsequence(
                        "r2: inconclusive host Stays out of its host",
                        "files Reads and changes only",
                        "tasks Leaves other tasks alone: not claimed.",
                        "metes why FILE host",
                        "For revision r2",
                        "Further defences, which the claim does not need host-users missing");
        assertThat(status).doesNotContain("host-users layer");
    }

    @Test
    void eachStepSaysHowToTakeTheNext() {
        assertThat(printed("why", "conclusion")).endsWith("metes why " + file + " host");
        assertThat(printed("why", "files"))
                .contains(
                        "host-path:/etc/worker held the folder's mode shuts the workload out, as C1 confirmed",
                        "shared-volume closed nothing mounts it")
                .endsWith("metes why " + file + " host-path:/etc/worker");
        assertThat(printed("why", "host-path:/etc/worker", "--revision", "r2"))
                .containsSubsequence(
                        "Door of files", "Shut by folder-mode", "C1", "audit-r2.log, lines 1–3 | type=SYSCALL")
                .endsWith("metes why " + file + " C1 --revision r2");
    }

    @Test
    void aRefusalThatHoldsNothingDoesNotGoUnderItsOutcome() {
        assertThat(printed("status", "--revision", "r1"))
                .contains("C1 holds nothing")
                .doesNotContain("C1 enforced-denial");
        assertThat(printed("why", "C1", "--revision", "r1"))
                .startsWith("C1: holds nothing")
                .contains("It would be enough");
        assertThat(printed("why", "host-path:/etc/worker", "--revision", "r1"))
                .contains("audit-r1.log, lines")
                .doesNotContain("Shut by");
    }

    @Test
    void quotedEvidenceIsMasked() throws IOException {
        String secret = Files.readString(SAMPLE.resolve("r2/host/inspect-r2.json"))
                .replaceFirst("(?s).*REGISTRY_TOKEN=([^\"]+).*", "$1");

        assertThat(secret).hasSizeBetween(8, 80);
        assertThat(printed("why", "secret-env:REGISTRY_TOKEN"))
                .contains("| \"REGISTRY_TOKEN=")
                .doesNotContain(secret);
    }

    @Test
    void aSuggestedCommandQuotesWhatAShellWouldRead() throws IOException {
        Path odd = Files.copy(file, folder.resolve("it's $a.metes"));

        assertThat(Run.metes("why", odd, "files").succeeded().out()).contains("/it'\\''s $a.metes' host-path:");
    }

    private static String printed(String command, Object... more) {
        return Run.metes(
                        Stream.concat(Stream.of(command, file), Stream.of(more)).toArray())
                .succeeded()
                .out()
                .replaceAll("\\s+", " ")
                .strip();
    }
}
