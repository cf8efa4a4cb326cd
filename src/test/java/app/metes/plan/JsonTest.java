package app.metes.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Case;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Input;
import app.metes.model.record.Revision;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void aSnapshotOfEveryKindOfRecordSurvivesTheRoundTrip() {
        Case tested = Records.with(
                Records.blank(Case.class, Key.of("C1")),
                Case::interfaceKey,
                InterfaceKey.parse("host-path:/srv//cache/"));
        tested = Records.with(tested, Case::operation, Operation.TOOL_CALL);
        Snapshot snapshot = Snapshot.of(List.of(
                tested,
                Records.blank(ControlReview.class, Safeguard.DEFAULT_DENY),
                Records.blank(Revision.class, Key.of("r1"))));

        String json = Json.compact(snapshot);

        assertThat(json)
                .contains("\"interface\":\"host-path:/srv/cache\"", "\"operation\":\"tool-call\"", "\"threat-model\"");
        assertThat(Json.read(json.getBytes(UTF_8), Snapshot.class, "test")).isEqualTo(snapshot);
    }

    @Test
    void missingListsReadAsEmpty() {
        Revision revision = Json.read("{\"key\": \"r1\"}".getBytes(UTF_8), Revision.class, "test");

        assertThat(revision).isEqualTo(Records.blank(Revision.class, Key.of("r1")));
    }

    @Test
    void termsKeepTheirSpellingAsMapKeys() {
        assertThat(Json.compact(Map.of(Input.THREAT_MODEL, true))).isEqualTo("{\"threat-model\":true}");
    }
}
