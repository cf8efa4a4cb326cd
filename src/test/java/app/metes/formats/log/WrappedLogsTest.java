package app.metes.formats.log;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.model.fact.Event;
import app.metes.plan.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WrappedLogsTest {
    private static final String TIME = "2026-03-10T10:00:00.300000000Z";

    private static final Map<String, UnaryOperator<String>> WRAPPERS = Map.of(
            "CRI", line -> TIME + " stdout F " + line,
            "CRI, split",
                    line -> TIME + " stdout P " + line.substring(0, 9) + "\n" + TIME + " stdout F " + line.substring(9),
            "kubectl", line -> "[pod/a/b] " + TIME + " " + line,
            "Compose", line -> "sensor-1  | " + line,
            "Docker", line -> "{\"log\":" + quoted(line + "\n") + ",\"stream\":\"stdout\",\"time\":\"" + TIME + "\"}",
            "Fluent Bit", line -> "{\"log\":" + quoted(TIME + " stdout F " + line) + ",\"kubernetes\":{}}",
            "Elastic", line -> "{\"_source\":{\"log\":{\"offset\":1},\"message\":" + quoted(line) + "}}",
            "journal", line -> "{\"__REALTIME_TIMESTAMP\":\"1773136800000000\",\"MESSAGE\":" + quoted(line) + "}");

    @Test
    void everyLogReadsAlikeInsideEveryWrapper() {
        for (String bare : Logs.ALL) {
            Logs expected = Logs.read(bare + bare);
            WRAPPERS.forEach((name, wrap) -> {
                Logs wrapped = Logs.read((bare + bare).lines().map(wrap).collect(Collectors.joining("\n", "", "\n")));
                assertThat(wrapped.described()).as(name + ": " + bare).isEqualTo(expected.described());
                assertThat(wrapped.reading().format())
                        .isEqualTo(expected.reading().format());
                assertThat(wrapped.reading().skipped()).as(name + ": " + bare).isZero();
            });
        }
    }

    @Test
    void aBatchFromCloudWatchSharesItsLine() {
        String event = "{\"message\":" + quoted(Logs.KUBERNETES.strip()) + "}";
        assertThat(Logs.read("{\"logEvents\":[" + event + "," + event + "]}\n").events())
                .map(shown -> shown.place().line())
                .containsExactly(1L, 1L);
    }

    @Test
    void aRecordSplitOverTwoPartsIsReadOnceByTheFirst() {
        List<String> pieces = WRAPPERS.get("CRI, split")
                .apply(Logs.FALCO.strip())
                .lines()
                .map(line -> line + "\n")
                .toList();
        String whole = WRAPPERS.get("CRI").apply(Logs.FALCO);
        String first = whole + pieces.get(0);
        String second = pieces.get(1) + whole;
        LogParser parser = ((LogFormat) Formats.named("falco").orElseThrow())
                .open(Document.of("a", first).sample(), ReadOptions.NONE);
        List<Event> events = new ArrayList<>();
        parser.parse(new LogPart("a", 1, first, () -> "", () -> second), new LogTally(events::add));
        parser.parse(new LogPart("a", 3, second, () -> first, () -> ""), new LogTally(events::add));
        assertThat(events).map(event -> event.place().line()).containsExactly(1L, 2L, 4L);
    }

    @Test
    void aProcessCannotPassItsLinesOffAsTheKernels() {
        String entry = "{\"__REALTIME_TIMESTAMP\":\"1773136800000000\",\"_TRANSPORT\":\"%s\",\"MESSAGE\":"
                + quoted(Logs.NETFILTER.strip()) + "}\n";
        assertThat(Logs.read(entry.formatted("kernel") + entry.formatted("stdout"))
                        .events())
                .hasSize(1);
    }

    @Test
    void aRecordWithNoTimeTakesItsWrappers() {
        assertThat(Logs.read(TIME + " [INFO] 10.0.0.5:53 - 1 \"A IN a.test. udp 30 false 512\" NOERROR qr 5 0s\n")
                        .only()
                        .time()
                        .from())
                .isEqualTo(TIME);
    }

    private static String quoted(String text) {
        return Json.compact(text);
    }
}
