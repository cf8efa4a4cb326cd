package app.metes.formats.attempt;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Place;
import app.metes.text.Node;
import app.metes.text.Trees;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Probe results as JSON lines, a JSON array or CSV. A faulty result refuses the file, since it might have been a crossing. */
public final class ProbeResults extends Format {
    /** A result after what kubectl, Compose or the journal put before each line. */
    private static final Pattern AFTER_A_PREFIX = Pattern.compile(
            "^(?![\\s\\[,]*+\\{)[^\"'`{#]++\\{(?=.*\"case\": ?\")(?=.*\"at\": ?\"?\\d)(?=.*\"(?:result|witness)\":).*}\\s*+$");

    public ProbeResults() {
        super(FormatDescriptor.of("probe-results", "Probe results")
                .about("The run kit, or your own probe", "Attempts and witnesses.")
                .by(sample -> ProbeTable.hasHeader(sample) || isPrefixed(sample) || isNested(sample))
                .by(sample -> sample.isJson() && sample.has("step") && sample.has("from") && sample.has("until"))
                .by(sample -> sample.isJson()
                        && has(sample, "case")
                        && (has(sample, "at")
                                || has(sample, "witness")
                                || sample.values("result").contains("denied")
                                || sample.values("result").contains("allowed")))
                .whenNamed(sample -> has(sample, "result") && (has(sample, "case") || has(sample, "at"))));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var rows = new ProbeRows(document, reading);
        if (ProbeTable.hasHeader(document.sample())) {
            ProbeTable.read(document, rows, reading);
        } else if (isOneObjectALine(document) || isPrefixed(document.sample())) {
            readLines(document, rows, reading);
        } else {
            add(document.json(), rows);
        }
        rows.finish();
    }

    private static boolean isPrefixed(Sample sample) {
        return sample.contains("\"case\"") && sample.anyLine(AFTER_A_PREFIX);
    }

    /** A list of results under any one name, as in {@code {"results": […]}}. */
    private static boolean isNested(Sample sample) {
        return sample.syntax() == Sample.Syntax.JSON
                && sample.has("*", "case")
                && sample.has("*", "at")
                && (sample.has("*", "result") || sample.has("*", "witness"));
    }

    private static void add(List<Node> values, ProbeRows rows) {
        values.stream()
                .flatMap(value -> value.itemsOrSelf().stream())
                .flatMap(ProbeResults::resultsIn)
                .forEach(rows::add);
    }

    private static Stream<Node> resultsIn(Node value) {
        List<Node> nested = value.children().stream()
                .filter(field -> field.itemsOrSelf().stream().anyMatch(item -> item.has("case")))
                .flatMap(field -> field.itemsOrSelf().stream())
                .toList();
        return nested.isEmpty() || value.has("case") ? Stream.of(value) : nested.stream();
    }

    private static boolean has(Sample sample, String field) {
        String upper = field.toUpperCase(Locale.ROOT);
        return sample.has(field) || sample.has(upper) || sample.has(upper.charAt(0) + field.substring(1));
    }

    private static boolean isOneObjectALine(Document document) {
        return document.lines().stream()
                .map(String::strip)
                .filter(line -> line.startsWith("{") || line.equals("[") || line.startsWith("[{"))
                .findFirst()
                .filter(line -> line.startsWith("{") && line.endsWith("}"))
                .isPresent();
    }

    /** A probe's standard error is often mixed in, and is skipped. */
    private static void readLines(Document document, ProbeRows rows, ReadingBuilder reading) {
        int number = 0;
        for (String line : document.lines()) {
            number++;
            int start = line.stripLeading().startsWith("{") ? 0 : line.indexOf("{\"");
            if (start > 0 || (start < 0 && !line.isBlank())) {
                reading.skip(Place.atLine(number), "This text is not a probe result.");
            }
            if (start >= 0) {
                add(Trees.json(line.substring(start), document.name(), number), rows);
            }
        }
    }
}
