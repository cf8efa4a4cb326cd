package app.metes.formats.survey;

import static app.metes.formats.Readings.exposed;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class SurveyCorpusTest {
    static final List<String> FOLDERS = List.of(
            "probe/sandbox-probe",
            "config/amicontained",
            "config/mountinfo",
            "config/proc-status",
            "config/ss",
            "config/uname",
            "config/claude-settings",
            "config/codex-config",
            "config/mcp-servers",
            "config/sandbox-runtime",
            "output/docker-bench",
            "output/grype",
            "output/junit",
            "output/kube-bench",
            "output/nmap",
            "output/osv",
            "output/sarif",
            "output/tap",
            "output/trivy");

    static List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Shared.corpus(folder))) {
            return files.sorted().toList();
        }
    }

    private static Reading read(Path file) throws IOException {
        return Formats.read(Document.of("input", Files.readAllBytes(file)), null);
    }

    @ParameterizedTest
    @FieldSource("FOLDERS")
    void everyFileIsDetectedAndNoSurveyClosesAnInterface(String folder) throws IOException {
        for (Path file : files(folder)) {
            Reading reading = read(file);
            assertThat(reading.format()).as("%s", file).isEqualTo(PosixPaths.baseName(folder));
            assertThat(reading.skipped()).as("%s", file).isEqualTo(file.endsWith("npm-banner.tap") ? 2 : 0);
            assertThat(reading.observations())
                    .noneMatch(seen -> seen.basis() == Observation.Basis.IN_EFFECT && seen.state() == State.CLOSED);
            reading.secrets()
                    .forEach(secret ->
                            assertThat(reading.observations().toString()).doesNotContain(secret.value()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "probe/sandbox-probe/container-with-socket.json, runtime-socket:/var/run/docker.sock, host-pid",
        "probe/sandbox-probe/linux-claude-sandbox.json, host-service-socket:/run/systemd, open-egress",
        "probe/sandbox-probe/linux-gvisor.json, isolation-layer:gvisor, host-users",
        "config/mountinfo/crio-pod.txt, cluster-api, proc-unmasked",
        "config/amicontained/rkt-old-format.txt, host-users, host-pid",
        "config/proc-status/non-root.txt, capability:ALL, root-user",
        "config/codex-config/profiles.toml, tool-denylist, open-egress",
        "config/mcp-servers/wrapped-in-srt.json, tool:filesystem, unsandboxed-tool:filesystem"
    })
    void realFilesExposeWhatTheyShow(String file, String shown, String notShown) throws IOException {
        assertThat(exposed(read(Shared.corpus(file)))).contains(shown).doesNotContain(notShown);
    }
}
