package app.metes.formats.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Place;
import app.metes.text.Decoding;
import app.metes.text.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Adds one tool's leads to a reading, in one shape. */
record Leads(String tool, ReadingBuilder reading) {
    static final int LONGEST_TITLE = 200;
    private static final int LONGEST_DETAIL = 2000;

    /** Every report in a file, whether they stand one after another or in an array. */
    static List<Node> reports(Document document) {
        return document.json().stream()
                .flatMap(root -> root.itemsOrSelf().stream())
                .toList();
    }

    /** The parts that are not blank, a line each. */
    static String lines(String... parts) {
        return Arrays.stream(parts)
                .map(part -> shortened(part, LONGEST_DETAIL))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** Empty where the value is. */
    static String labelled(String label, String value) {
        return value.isBlank() ? "" : label + value;
    }

    /** Any text may be empty. */
    void add(String rule, String title, String severity, String subject, String detail, Place place) {
        reading.add(new Lead(
                tool,
                rule,
                shortened(title, LONGEST_TITLE).lines().findFirst().orElse(rule),
                severity.isBlank() ? null : severity.toLowerCase(Locale.ROOT),
                subject.isBlank() ? null : shortened(subject, LONGEST_TITLE),
                detail.isBlank() ? null : shortened(detail, LONGEST_DETAIL),
                place));
    }

    /** Without colour codes. The ellipsis tells masking that a secret may have been cut. */
    static String shortened(String text, int longest) {
        String cut = text.length() <= longest ? text : text.substring(0, longest) + "…";
        return Decoding.text(cut.getBytes(UTF_8)).strip();
    }
}
