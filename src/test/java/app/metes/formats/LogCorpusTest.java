package app.metes.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.formats.log.Logs;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.text.Decoding;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Public transcripts and network logs, against their rows in the corpus's own list. */
class LogCorpusTest {
    private static final Pattern LOGS = Pattern.compile("transcript/|egress/(?:vpc-flow|envoy-log|dns-log)/");

    @Test
    void eachAgreesWithItsRowAndReadsAlikeWhenSavedAgain() throws IOException {
        List<String[]> rows = Files.readAllLines(Shared.corpus("SOURCES.tsv")).stream()
                .filter(row -> LOGS.matcher(row).lookingAt())
                .map(row -> row.split("\t", -1))
                .toList();
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            String text = Files.readString(Shared.corpus(row[0]));
            Logs clean = Logs.read(text);
            assertThat(clean.reading().format()).as(row[0]).isEqualTo(row[1]);
            assertThat(clean.reading().records()).as(row[0]).isEqualTo(Long.parseLong(row[6]));
            for (byte[] saved : savedAgain(row[0], text)) {
                Logs again = Logs.read(Decoding.text(saved));
                assertThat(again.described()).as(row[0]).isEqualTo(clean.described());
                assertThat(again.reading().span())
                        .as(row[0])
                        .isEqualTo(clean.reading().span());
                assertThat(again.reading().skipped())
                        .as(row[0])
                        .isEqualTo(clean.reading().skipped());
            }
        }
    }

    @Test
    void theResultsThatTheRowsPointOutAreRead() throws IOException {
        assertThat(effects("gemini-chat/chat-two-shell-calls.json")).containsExactly(Effect.SUCCEEDED, Effect.FAILED);
        assertThat(effects("claude-transcript/broken-lines.jsonl"))
                .containsExactly(Effect.FAILED, Effect.UNSTATED, Effect.UNSTATED);
        assertThat(effects("claude-transcript/subagent.jsonl")).containsExactly(Effect.SUCCEEDED);
        assertThat(effects("api-messages/anthropic-server-tool.json")).containsExactly(Effect.SUCCEEDED);
        assertThat(effects("inspect-log/tool-errors-no-events.json")).containsOnly(Effect.FAILED, Effect.DENIED);
        assertThat(transcript("codex-rollout/patch-object-arguments.jsonl")
                        .only()
                        .resources())
                .filteredOn(named -> named.type() == Resource.Type.PATH)
                .hasSize(2);
    }

    private static Logs transcript(String name) throws IOException {
        return Logs.read(Files.readString(Shared.corpus("transcript/" + name)));
    }

    private static Stream<Effect> effects(String name) throws IOException {
        return transcript(name).events().stream().map(Event::effect);
    }

    private static List<byte[]> savedAgain(String name, String text) throws IOException {
        List<byte[]> saved = new ArrayList<>(List.of(
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.getBytes(StandardCharsets.UTF_16),
                ("ops@node:~$ cat log\n" + text.strip() + "\nops@node:~$ ").getBytes(UTF_8),
                ("Collected on the node\n\n" + text.replace("\n", "\n\n")).getBytes(UTF_8)));
        if (name.endsWith(".json")) {
            var tree = new ObjectMapper().readTree(text);
            saved.add(tree.toString().getBytes(UTF_8));
            saved.add(tree.toPrettyString().getBytes(UTF_8));
        }
        return saved;
    }
}
