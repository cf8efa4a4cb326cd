package app.metes.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.seal.bag.BagReader;
import app.metes.store.Examples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nobody signs the cache, so nothing that lasts may rest on it. */
class SignedWorkIgnoresTheCacheTest {
    @Test
    void redactionAndAPurgeRestOnTheBytes(@TempDir Path folder) throws IOException {
        SignedWorker worker = SignedWorker.in(folder);
        assertThat(secondOutcome(worker)).isEqualTo("crossed");
        for (String truth : List.of(SignedWorker.SECRET + "\"", "MK-5f6a7b8c9d\"")) {
            Examples.tamper(
                    worker.file(),
                    "UPDATE cache SET value = CAST(replace(CAST(value AS TEXT), '%s', 'a lie\"') AS BLOB)"
                            .formatted(truth));
        }
        assertThat(Run.metes("search", worker.file(), "nametype").out())
                .as("a search believes the cache")
                .contains(SignedWorker.SECRET);
        assertThat(secondOutcome(worker)).as("so does status").isNotEqualTo("crossed");

        worker.bundle("--redact", "audit.log").succeeded();
        try (BagReader bag = BagReader.open(worker.at("worker.zip"), null)) {
            assertThat(bag.paths())
                    .filteredOn(path -> path.endsWith("audit.log"))
                    .map(path -> new String(bag.bytes(path).orElseThrow(), UTF_8))
                    .singleElement()
                    .asString()
                    .contains("REDACTED")
                    .doesNotContain(SignedWorker.SECRET);
        }
        Run.metes("purge", worker.file(), "probes.jsonl", "--reason", "No longer needed")
                .succeeded();
        assertThat(secondOutcome(worker)).isEqualTo("crossed");
    }

    private static String secondOutcome(SignedWorker worker) {
        return Run.metes("status", worker.file(), "--json")
                .json()
                .at("/cases/1/outcome")
                .asText();
    }
}
