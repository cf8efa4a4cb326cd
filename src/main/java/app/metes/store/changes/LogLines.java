package app.metes.store.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The log as JSON lines, one change to a line, for backups and bundles. */
public final class LogLines {
    private LogLines() {}

    /** @param mask where it alters a value, that value travels only as its masked stand-in */
    public static void write(List<Change> changes, UnaryOperator<String> mask, OutputStream out) throws IOException {
        for (Change change : changes) {
            Map<String, String> values = new HashMap<>(change.values());
            values.replaceAll((_, salted) -> {
                JsonNode value = Salted.value(salted);
                JsonNode masked = Values.mapText(value, UnaryOperator.identity(), mask);
                return masked.equals(value) ? salted : Salted.standIn(masked);
            });
            write(change.withValues(values), out);
        }
    }

    public static void write(Change change, OutputStream out) throws IOException {
        out.write((Json.compact(change.stored()) + "\n").getBytes(UTF_8));
    }

    /** Passes over lines that hold no change; {@link LogCheck} finds the gap. */
    public static List<StoredChange> read(InputStream in) throws IOException {
        List<StoredChange> changes = new ArrayList<>();
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Values.tryParse(line)
                    .filter(row -> row.path("id").isTextual())
                    .ifPresent(row -> changes.add(new StoredChange(
                            row.path("id").asText(),
                            row.path("header").asText(),
                            row.path("content").asText())));
        }
        return changes;
    }
}
