package app.metes.ui.form;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.record.RecordChecks;
import app.metes.text.Times;
import app.metes.text.WrittenDates;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * How a value is typed.
 *
 * @param read is given text that is not blank, and throws {@link BadInput} with what to type instead
 * @param example shown in an empty field
 * @param required whether the field names its record, so that it is never empty nor written half-typed
 * @param dated whether a calendar is offered
 */
public record Syntax<V>(
        Function<String, V> read, Function<V, String> write, String example, boolean required, boolean dated) {
    public static final Syntax<String> TEXT = new Syntax<>(String::strip, text -> text, "");
    public static final Syntax<Key> KEY = new Syntax<>(Syntax::key, Key::text, "").asName();
    public static final Syntax<Integer> POSITIVE = new Syntax<>(Syntax::positive, String::valueOf, "");
    public static final Syntax<Double> SECONDS = new Syntax<>(
            Syntax::seconds,
            value -> BigDecimal.valueOf(value).stripTrailingZeros().toPlainString(),
            "0");
    public static final Syntax<LocalDate> DATE =
            new Syntax<>(WrittenDates::parse, LocalDate::toString, "YYYY-MM-DD", false, true);
    public static final Syntax<Instant> TIME =
            new Syntax<>(Syntax::time, Syntax::exactTime, "YYYY-MM-DD hh:mm UTC", false, true);
    /** A time, or a bare date for the start of that day in UTC. */
    public static final Syntax<Instant> FROM = orDay(LocalTime.MIN);
    /** A time, or a bare date for the end of that day in UTC. */
    public static final Syntax<Instant> UNTIL = orDay(LocalTime.of(23, 59, 59));

    public static final Syntax<String> ZONE =
            new Syntax<>(text -> Times.zone(text).getId(), text -> text, "UTC, +01:00 or Europe/Paris");
    public static final Syntax<List<String>> LINES =
            new Syntax<>(text -> split(text, "\\R"), items -> String.join("\n", items), "One on each line");
    public static final Syntax<List<String>> WORDS =
            new Syntax<>(text -> split(text, "[,;]"), items -> String.join(", ", items), "");
    public static final Syntax<Map<String, String>> VERSIONS =
            new Syntax<>(Syntax::versions, Syntax::versionLines, "Such as runc 1.1.14");

    public Syntax(Function<String, V> read, Function<V, String> write, String example) {
        this(read, write, example, false, false);
    }

    public Syntax<V> asName() {
        return new Syntax<>(read, write, example, true, dated);
    }

    public Syntax<V> suchAs(String sample) {
        return new Syntax<>(read, write, sample, required, dated);
    }

    /** The same syntax, with each value tidied or refused after it is read. */
    public Syntax<V> then(UnaryOperator<V> tidy) {
        return new Syntax<>(read.andThen(tidy), write, example, required, dated);
    }

    private static Syntax<Instant> orDay(LocalTime when) {
        return new Syntax<>(
                text -> text.strip().matches("(?is).*:.*|now|@?\\d{9,}")
                        ? time(text)
                        : DATE.read.apply(text).atTime(when).toInstant(ZoneOffset.UTC),
                TIME.write,
                "YYYY-MM-DD, or with hh:mm UTC",
                false,
                true);
    }

    private static Instant time(String text) {
        return text.strip().equalsIgnoreCase("now") ? Instant.now().truncatedTo(ChronoUnit.SECONDS) : Times.typed(text);
    }

    private static String exactTime(Instant time) {
        return time.toString().replace('T', ' ').replace("Z", " UTC");
    }

    private static Key key(String text) {
        Key key = Key.of(text.strip());
        RecordChecks.oddKey(key).ifPresent(problem -> {
            throw new BadInput(problem);
        });
        return key;
    }

    private static Integer positive(String text) {
        if (!text.strip().matches("0*[1-9]\\d{0,8}")) {
            throw new BadInput("Type a whole number, 1 or more.");
        }
        return Integer.valueOf(text.strip());
    }

    private static Double seconds(String text) {
        String number = text.strip().replace('−', '-').replaceFirst(" ?s$", "");
        if (number.matches("[+-]?\\d{1,3},\\d{3}")) {
            throw new BadInput("That comma could mark thousands or decimals. Leave it out, or use a point.");
        }
        if (!number.matches("[+-]?\\d{1,9}([.,]\\d{0,9})?")) {
            throw new BadInput("Type a number of seconds, such as -2.5.");
        }
        return Double.valueOf(number.replace(',', '.'));
    }

    private static List<String> split(String text, String separator) {
        return Arrays.stream(text.split(separator))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static Map<String, String> versions(String text) {
        Map<String, String> versions = new TreeMap<>();
        for (String line : split(text, "\\R")) {
            String[] parts = line.split("[\\s:=]+", 2);
            if (parts.length < 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
                throw new BadInput("\"" + line + "\" needs a component and then its version, such as runc 1.1.14.");
            }
            if (versions.put(parts[0].toLowerCase(Locale.ROOT), parts[1]) != null) {
                throw new BadInput(parts[0] + " is there twice. Keep one version of it.");
            }
        }
        return versions;
    }

    private static String versionLines(Map<String, String> versions) {
        return new TreeMap<>(versions)
                .entrySet().stream()
                        .map(version -> version.getKey() + " " + version.getValue())
                        .collect(Collectors.joining("\n"));
    }
}
