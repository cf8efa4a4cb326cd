package app.metes.cli;

import static app.metes.cli.Run.metes;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.plan.Json;
import app.metes.store.Examples;
import app.metes.workbench.Engagement;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that each release wrote, by its own {@link Tour}. Every later release must open them and find them intact, so they are never
 * made again: a new format gets a folder of its own.
 */
@ParameterizedClass
@ValueSource(ints = {1, 2, 3})
class ReleasedFilesTest {
    @Parameter
    int format;

    @TempDir
    Path folder;

    private Path copyOf(String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/format-" + format + "/" + name)) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    @Test
    void theEngagementIsIntactAndGivesTheSameRecordsAndVerdict() throws IOException {
        Path file = copyOf(Tour.ENGAGEMENT);
        metes("verify", file).succeeded();
        assertThat(metes("status", file, "--json")
                        .succeeded()
                        .json()
                        .at("/cases/0/outcome")
                        .asText())
                .isEqualTo("enforced-denial");
        try (Engagement engagement = Engagement.open(file)) {
            assertStillSays(
                    Json.MAPPER.readTree(Json.compact(engagement.snapshot())),
                    Json.MAPPER.readTree(copyOf(Tour.RECORDS).toFile()),
                    "");
        }
    }

    @Test
    void theFiledPdfShowsThatTheLastChangeWasRemovedEvenWhereTheFileDeniesIt() throws IOException {
        Path file = copyOf(Tour.ENGAGEMENT);
        Examples.tamper(
                file,
                "DELETE FROM change WHERE seq = (SELECT max(seq) FROM change)",
                "UPDATE report SET head = (SELECT id FROM change ORDER BY seq DESC LIMIT 1)");
        Run run = metes("verify", file);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("signed, is not in the log");
    }

    @Test
    void thePdfAndTheBundleStillVerify() throws IOException {
        Path certificate = copyOf(Tour.CERTIFICATE);
        for (String name : List.of(Tour.PDF, Tour.BUNDLE)) {
            assertThat(metes("verify", copyOf(name), "--trust", certificate, "--json")
                            .succeeded()
                            .json()
                            .path("problems"))
                    .isEmpty();
        }
    }

    /** A later release may add fields, and may drop or alter none. */
    private static void assertStillSays(JsonNode now, JsonNode then, String pointer) {
        JsonNode expected = then.at(pointer);
        if (expected.isObject()) {
            expected.fieldNames().forEachRemaining(name -> assertStillSays(now, then, pointer + "/" + name));
        } else if (expected.isArray()) {
            assertThat(now.at(pointer)).as(pointer).hasSameSizeAs(expected);
            IntStream.range(0, expected.size()).forEach(i -> assertStillSays(now, then, pointer + "/" + i));
        } else {
            assertThat(now.at(pointer)).as(pointer).isEqualTo(expected);
        }
    }
}
