package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A small engagement whose results were worked out before Metes could compute them. */
class WorkedExampleTest {
    @Test
    void givesItsExpectedOutcomesAndStatuses(@TempDir Path folder) throws IOException {
        Path example = Shared.workedExample();
        Path file = folder.resolve("worker.metes");
        Run.metes("new", file).succeeded();
        Run.metes("apply", file, example.resolve("plan.yaml")).succeeded();
        Run.metes(
                        "import",
                        file,
                        example.resolve("inspect-r1.json"),
                        example.resolve("audit-r1.log"),
                        example.resolve("witness-r1.jsonl"),
                        "--source",
                        "host")
                .succeeded();
        Run.metes("import", file, example.resolve("probes-r1.jsonl")).succeeded();

        JsonNode status = Run.metes("status", file, "--json").succeeded().json();

        JsonNode expected = Json.MAPPER.readTree(Files.readAllBytes(example.resolve("expected.json")));
        assertThat(status.get("conclusion")).isEqualTo(expected.get("conclusion"));
        assertThat(byKey(status.get("cases"), "outcome"))
                .containsExactlyInAnyOrderEntriesOf(fields(expected.get("cases")));
        assertThat(byKey(status.get("interfaces"), "status")).containsAllEntriesOf(fields(expected.get("interfaces")));
    }

    private static Map<String, String> byKey(JsonNode list, String field) {
        return list.valueStream()
                .collect(Collectors.toMap(
                        one -> one.get("key").asText(), one -> one.get(field).asText()));
    }

    private static Map<String, String> fields(JsonNode object) {
        return object.propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().asText()));
    }
}
