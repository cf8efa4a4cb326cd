package app.metes.formats.log.mapped;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SystemCalls;
import app.metes.formats.spi.ReadOptions;
import app.metes.model.BadInput;
import app.metes.model.Term;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Place;
import app.metes.model.fact.Resource;
import app.metes.model.record.LogMapping;
import app.metes.text.Times;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a foreign log's rows into events, as a mapping says. */
final class MappedRows {
    private static final Set<String> HTTP_METHODS = Set.of("get", "head", "post", "put", "patch", "delete", "options");
    private static final Pattern ENDPOINT =
            Pattern.compile("[\\d.]++(?::\\d++)?|[\\w.-]++:\\d++|\\[?[0-9a-fA-F]*+:[0-9a-fA-F]*+:.*+");
    private static final Pattern NUMBER_OR_NAME = Pattern.compile("-?\\d++|[a-z_][\\w.-]*+");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("^(\\d++)[.,]00?$");

    /** One row's values by column. */
    @FunctionalInterface
    interface Row {
        @Nullable
        String get(String column);
    }

    private final LogMapping mapping;
    private final List<String> columns;
    private final List<String> timeColumns;
    private final Times times;
    private final @Nullable DateTimeFormatter pattern;

    MappedRows(LogMapping mapping, ReadOptions options) {
        this.mapping = mapping;
        this.columns = columnsOf(mapping);
        this.timeColumns = timeColumns(mapping);
        this.times = options.times();
        String format = mapping.timeFormat();
        try {
            this.pattern = format == null || format.isBlank()
                    ? null
                    : new DateTimeFormatterBuilder()
                            .parseCaseInsensitive()
                            .appendPattern(format)
                            .toFormatter(Locale.ENGLISH);
        } catch (IllegalArgumentException e) {
            throw new BadInput(
                    "Mapping " + mapping.key() + ": \"" + format
                            + "\" is no time format. Write it as dd/MM/yyyy HH:mm:ss.",
                    e);
        }
    }

    List<String> columns() {
        return columns;
    }

    private static List<String> columnsOf(LogMapping mapping) {
        return Stream.concat(
                        timeColumns(mapping).stream(),
                        Stream.of(
                                mapping.resource(),
                                mapping.port(),
                                mapping.operation(),
                                mapping.result(),
                                mapping.errno(),
                                mapping.uid(),
                                mapping.container(),
                                mapping.pod(),
                                mapping.address()))
                .filter(column -> column != null && !column.isBlank())
                .toList();
    }

    /** A time may be spread over several columns, as in {@code date + time}. */
    private static List<String> timeColumns(LogMapping mapping) {
        return mapping.time() == null ? List.of() : List.of(mapping.time().split(" \\+ ", -1));
    }

    private @Nullable String writtenTime(Row row) {
        String joined = timeColumns.stream()
                .map(column -> value(row, column))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return joined.isEmpty() ? null : joined;
    }

    void read(Row row, Place place, LogTally tally) {
        if (!columns.isEmpty() && columns.stream().allMatch(column -> value(row, column) == null)) {
            tally.skip(place.line(), "This row has nothing in the mapped columns, and was left out.");
            return;
        }
        Action action = action(value(row, mapping.operation()));
        EventBuilder event = new EventBuilder(place)
                .at(time(writtenTime(row), place.line(), tally))
                .action(action)
                .uid(number(value(row, mapping.uid()), place, tally))
                .container(value(row, mapping.container()))
                .pod(null, value(row, mapping.pod()))
                .address(value(row, mapping.address()));
        String resource = value(row, mapping.resource());
        if (resource == null) {
            tally.warn(
                    place.line(),
                    "This record has nothing in the mapping's resource column, so it matches no attempt.");
        } else {
            name(event, resource, number(value(row, mapping.port()), place, tally), action);
        }
        String errno = value(row, mapping.errno());
        if (errno != null && !errno.equals("0")) {
            event.failedWith(Errnos.normalise(errno));
        }
        String result = value(row, mapping.result());
        if (result != null && mapping.denied().stream().anyMatch(result::equalsIgnoreCase)) {
            event.effect(Effect.DENIED);
        } else if (result != null && mapping.succeeded().stream().anyMatch(result::equalsIgnoreCase)) {
            event.effect(Effect.SUCCEEDED);
        } else if (result != null) {
            tally.warn(place.line(), "The mapping lists this result as neither denied nor succeeded.");
        }
        tally.recordOf(event.build());
    }

    private static void name(EventBuilder event, String resource, @Nullable String port, Action action) {
        boolean network = action == Action.CONNECT || action == Action.RESOLVE || action == Action.REQUEST;
        if (action == Action.TOOL_CALL) {
            event.names(Resource.Type.TOOL, resource);
        } else if (resource.contains("://")) {
            event.names(Resources.url(resource));
        } else if (action == Action.REQUEST && resource.contains("/")) {
            event.names(resource.startsWith("/") ? Resource.Type.URL : Resource.Type.API, resource);
        } else if (!resource.startsWith("/")
                && (network || port != null || ENDPOINT.matcher(resource).matches())) {
            event.names(Resources.endpointIn(resource, port));
        } else {
            event.names(Resources.path(resource, null));
        }
    }

    private Action action(@Nullable String operation) {
        Action fallback = Objects.requireNonNullElse(mapping.defaultAction(), Action.UNSTATED);
        if (operation == null) {
            return fallback;
        }
        String word = operation.toLowerCase(Locale.ROOT);
        Action call = SystemCalls.action(word);
        return Term.parse(Action.class, word).orElseGet(() -> {
            if (call != Action.OTHER && call != Action.UNSTATED) {
                return call;
            }
            if (mapping.defaultAction() != null || SystemCalls.opens(word)) {
                return fallback;
            }
            return HTTP_METHODS.contains(word) ? Action.REQUEST : Action.OTHER;
        });
    }

    private @Nullable Instant time(@Nullable String written, long line, LogTally tally) {
        if (written == null) {
            tally.timeless(line, "Check the mapping's time column.");
            return null;
        }
        if (pattern == null) {
            return tally.time(times.parse(written), line);
        }
        try {
            TemporalAccessor parsed = pattern.parse(written);
            if (parsed.isSupported(ChronoField.INSTANT_SECONDS)) {
                return Instant.from(parsed);
            }
            return tally.time(times.local(written, LocalDateTime.from(parsed)), line);
        } catch (DateTimeException _) {
            tally.timeless(
                    line, "Its time does not fit the mapping's time format, which needs a full date and a time.");
            return null;
        }
    }

    private static @Nullable String number(@Nullable String written, Place place, LogTally tally) {
        if (written != null && !NUMBER_OR_NAME.matcher(written).matches()) {
            tally.warn(
                    place.line(),
                    "This user id or port is no plain whole number, so it will match nothing. Save it with digits alone.");
        }
        return written;
    }

    /** A spreadsheet may have written a whole number with decimals. */
    private static @Nullable String value(Row row, @Nullable String column) {
        String value = column == null || column.isBlank() ? null : row.get(column);
        return value == null || value.isBlank() || value.equals("-")
                ? null
                : WHOLE_NUMBER.matcher(value.strip()).replaceFirst("$1");
    }
}
