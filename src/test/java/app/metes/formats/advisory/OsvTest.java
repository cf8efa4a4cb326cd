package app.metes.formats.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Readings;
import app.metes.model.fact.Advisory;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Warning;
import java.util.List;
import org.junit.jupiter.api.Test;

class OsvTest {
    private static String record(String module, String events) {
        return """
            {"id": "X-1", "affected": [{"package": {"name": "%s", "ecosystem": "Go"},
             "ranges": [{"type": "SEMVER", "events": [%s]}]}]}""".formatted(module, events);
    }

    private static List<Advisory.Range> ranges(String module, String fixed) {
        return Readings.of(record(module, "{\"introduced\": \"0\"}, {\"fixed\": \"" + fixed + "\"}"))
                .advisories()
                .getFirst()
                .ranges();
    }

    @Test
    void eventsBecomeRanges() {
        String events = "{\"introduced\": \"0\"}, {\"last_affected\": \"1.1.3\"}, {\"introduced\": \"1.2.0\"}";
        Advisory advisory = Readings.of("{\"vulns\": [" + record("github.com/opencontainers/runc", events) + "]}")
                .advisories()
                .getFirst();
        assertThat(advisory.component()).isEqualTo("runc");
        assertThat(advisory.ranges())
                .containsExactly(new Advisory.Range(null, null, "1.1.3"), new Advisory.Range("1.2.0", null, null));
    }

    @Test
    void goModuleVersionsAreNotTakenForDockersOrKatasReleases() {
        assertThat(ranges("github.com/moby/moby/v2", "2.0.0-beta.8")).isEmpty();
        assertThat(ranges(
                        "github.com/kata-containers/kata-containers/src/runtime", "0.0.0-20260101000000-0123456789ab"))
                .isEmpty();
        assertThat(ranges("github.com/docker/docker", "25.0.6+incompatible"))
                .containsExactly(new Advisory.Range(null, "25.0.6", null));
    }

    @Test
    void aMajorVersionsModuleDoesNotReachBackToTheLast() {
        assertThat(ranges("github.com/containerd/containerd/v2", "2.0.7")
                        .getFirst()
                        .introduced())
                .startsWith("2.0.0");
    }

    @Test
    void aWithdrawnRecordIsDroppedWithAWarning() {
        Reading reading =
                Readings.of(record("runc", "").replace("{\"id\"", "{\"withdrawn\": \"2026-01-01T00:00:00Z\", \"id\""));
        assertThat(reading.advisories()).isEmpty();
        assertThat(reading.warnings())
                .singleElement()
                .extracting(Warning::text)
                .asString()
                .contains("withdrawn");
    }
}
