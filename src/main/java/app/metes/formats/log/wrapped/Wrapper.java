package app.metes.formats.log.wrapped;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.log.LogPart;
import app.metes.formats.log.SyslogHeader;
import app.metes.text.Decoding;
import app.metes.text.Times;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a log, with everything round its record taken off.
 *
 * @param header when the wrapper saw it and who wrote it, as syslog would put it; empty where it does not say
 * @param unfinished whether the record goes on in the stream's next line
 */
record Wrapper(String text, String header, String stream, boolean unfinished) {
    /** The fields in which Docker, Fluent Bit, the journal, Beats, Vector, Loki, Splunk and the clouds keep a record. */
    static final List<String> HOLDERS = List.of(
            "log",
            "MESSAGE",
            "message",
            "line",
            "_raw",
            "textPayload",
            "jsonPayload",
            "logEvents",
            "_source",
            "result",
            "event");

    private static final List<String> TIMES =
            List.of("_SOURCE_REALTIME_TIMESTAMP", "__REALTIME_TIMESTAMP", "time", "@timestamp", "timestamp", "date");
    private static final Pattern RUNTIME =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\dT[\\d:.]++(?:Z|[+-][\\d:]++)) (stdout|stderr) ([FP])\\S*+(?: |$)");

    /** What kubectl, Docker and Compose add when asked for names or times. */
    private static final Pattern CLIENT = Pattern.compile(
            "(?:\\[pod/[^\\]\\s]++] |[\\w.-]++ ++\\| )(?:(\\d{4}-[\\d-]++T[\\d:]++\\.\\d{9}Z) )?|(\\d{4}-[\\d-]++T[\\d:]++\\.\\d{9}Z) ");

    /** Docker cuts a line into pieces of 16 KB, and only the last keeps the line end. */
    private static final int DOCKER_PIECE = 16_000;

    private static final int DEEPEST = 4;
    private static final ObjectMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    static boolean hasPrefix(String line) {
        return RUNTIME.matcher(line).lookingAt() || CLIENT.matcher(line).lookingAt();
    }

    /** @param opensJson false where a JSON object is itself the record */
    static Wrapper open(String line, boolean opensJson) {
        Wrapper outer = new Wrapper(line, "", "", false);
        for (int depth = 0; depth < DEEPEST && !outer.unfinished; depth++) {
            Wrapper inner =
                    outer.text.startsWith("{") ? opensJson ? outer.inJson(depth == 0) : null : outer.afterPrefix();
            if (inner == null) {
                break;
            }
            // What a process wrote stays its own word, whatever wrapper that imitates.
            outer = outer.header.endsWith(SyslogHeader.FROM_A_PROCESS)
                    ? new Wrapper(inner.text, outer.header, inner.stream, inner.unfinished)
                    : inner;
        }
        return outer;
    }

    private @Nullable Wrapper afterPrefix() {
        Matcher runtime = RUNTIME.matcher(text);
        if (runtime.lookingAt()) {
            return new Wrapper(
                    text.substring(runtime.end()),
                    runtime.group(1) + " - ",
                    runtime.group(2),
                    runtime.group(3).equals("P"));
        }
        Matcher client = CLIENT.matcher(text);
        if (!client.lookingAt()) {
            return null;
        }
        String time = client.group(1) != null ? client.group(1) : client.group(2);
        return new Wrapper(text.substring(client.end()), time == null ? header : time + " - ", stream, false);
    }

    /** @param outermost whether an object may be the record; further in, one is only a part of the record */
    private @Nullable Wrapper inJson(boolean outermost) {
        if (HOLDERS.stream().noneMatch(name -> text.contains('"' + name + '"'))) {
            return null;
        }
        JsonNode entry;
        try {
            entry = JSON.readTree(text);
        } catch (JsonProcessingException _) {
            return null;
        }
        // Beats keeps details of the file under "log", and the record under "message".
        JsonNode held = HOLDERS.stream()
                .map(entry::path)
                .filter(value -> value.isTextual() || (outermost && value.isArray()))
                .findFirst()
                .or(() -> HOLDERS.stream()
                        .map(entry::path)
                        .filter(value -> outermost && value.isObject())
                        .findFirst())
                .orElse(null);
        if (held == null || entry.has("jsonrpc")) {
            return null;
        }
        String inner = textOf(held);
        boolean unfinished =
                entry.path("_p").asText(entry.path("logtag").asText()).equals("P")
                        || entry.path("CONTAINER_PARTIAL_MESSAGE").asBoolean()
                        || (entry.path("partial_message").asBoolean()
                                && !entry.path("partial_last").asBoolean())
                        || (entry.has("stream")
                                && !entry.has("_p")
                                && !entry.has("logtag")
                                && !entry.has("kubernetes")
                                && !inner.endsWith("\n")
                                && inner.getBytes(UTF_8).length >= DOCKER_PIECE);
        inner = unfinished ? inner : inner.stripTrailing();
        inner = inner.replace('\n', inner.startsWith("{") ? ' ' : LogPart.NEXT_RECORD);
        Instant time = TIMES.stream()
                .filter(entry::hasNonNull)
                .map(name -> Times.STRICT.parse(entry.path(name).asText()).instant())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (entry.has("MESSAGE") || transport(entry) != null) {
            return fromJournal(entry, inner, time, unfinished);
        }
        return new Wrapper(
                inner,
                time == null ? header : time + " - ",
                entry.path("stream").asText(),
                unfinished);
    }

    /** How the journal got a line. Shippers rename the line's own field, and some this one too. */
    private static @Nullable String transport(JsonNode entry) {
        return Stream.of("/_TRANSPORT", "/TRANSPORT", "/_transport", "/systemd/transport")
                .map(entry::at)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElse(null);
    }

    /** Any process may log words that look like the kernel's, so its lines are marked. */
    private static Wrapper fromJournal(JsonNode entry, String message, @Nullable Instant time, boolean unfinished) {
        int space = message.indexOf(' ');
        if (entry.has("_AUDIT_ID") && space > 0 && time != null) {
            String stamp = time.getEpochSecond() + "."
                    + Long.toString(1_000_000 + time.getNano() / 1000).substring(1);
            String record = "type=" + message.substring(0, space) + " msg=audit(" + stamp + ":"
                    + entry.path("_AUDIT_ID").asLong() + "):" + message.substring(space);
            return new Wrapper(record, "", "", false);
        }
        boolean kernel = Objects.requireNonNullElse(transport(entry), "kernel").equals("kernel");
        return new Wrapper(
                message,
                (time == null ? "" : time) + (kernel ? " - kernel: " : SyslogHeader.FROM_A_PROCESS),
                entry.path("_PID").asText(),
                unfinished);
    }

    /** A list is CloudWatch's batch of records, or the bytes of a journal's message that is not plain text. */
    private static String textOf(JsonNode held) {
        if (!held.isArray()) {
            return held.isTextual() ? held.asText() : held.toString();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (JsonNode item : held) {
            if (item.isInt()) {
                bytes.write(item.asInt());
            } else {
                bytes.writeBytes((item.path("message").asText().strip() + "\n").getBytes(UTF_8));
            }
        }
        return Decoding.text(bytes.toByteArray());
    }
}
