package app.metes.formats.log.audit;

import app.metes.formats.spi.Sample;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

/** A line of {@code journalctl -o json}. */
final class JournalEntry {
    private static final ObjectMapper JSON = new ObjectMapper();

    private JournalEntry() {}

    static boolean isEntry(Sample sample) {
        return sample.has("__REALTIME_TIMESTAMP") && sample.has("MESSAGE");
    }

    /** The entry as syslog or auditd would have written it. Any other line is returned as it is. */
    static String asText(String line) {
        if (!line.startsWith("{") || !line.contains("__REALTIME_TIMESTAMP")) {
            return line;
        }
        try {
            JsonNode entry = JSON.readTree(line);
            long micros = entry.path("_SOURCE_REALTIME_TIMESTAMP")
                    .asLong(entry.path("__REALTIME_TIMESTAMP").asLong());
            String time = micros / 1_000_000 + "."
                    + Long.toString(1_000_000 + Math.floorMod(micros, 1_000_000))
                            .substring(1);
            String message = entry.path("MESSAGE").asText();
            int space = message.indexOf(' ');
            if (entry.has("_AUDIT_ID") && space > 0) {
                return "type=" + message.substring(0, space) + " msg=audit(" + time + ":"
                        + entry.path("_AUDIT_ID").asLong() + "):" + message.substring(space);
            }
            // Any process may log words that look like the kernel's.
            boolean kernel = entry.path("_TRANSPORT").asText("kernel").equals("kernel");
            return time + (kernel ? " - kernel: " + message : " - other");
        } catch (JsonProcessingException _) {
            return "{";
        }
    }
}
