package app.metes.formats.attempt;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.Term;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Span;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import app.metes.text.Times;
import app.metes.text.Unreadable;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the named fields of each row, however the file held them, into probe results. */
final class ProbeRows {
    private static final List<String> FIELDS = List.of(
            "case",
            "at",
            "result",
            "errno",
            "control",
            "target",
            "output",
            "witness",
            "workload",
            "container",
            "mode",
            "owner",
            "folder-mode",
            "folder-owner",
            "folder-entered",
            "device",
            "inode",
            "step",
            "from",
            "until");
    private static final Set<String> KEPT_AS_WRITTEN = Set.of("case", "at", "output", "step", "from", "until");
    private static final Set<String> NOTHING = Set.of("", "-", "null", "none", "n/a", "na", "nan", "#n/a");
    private static final Pattern ERRNO = Pattern.compile("([A-Za-z][\\w]*+|-?\\d++(?:[.,]0++)?)(?: ?[(:].*+)?");

    private final Document document;
    private final ReadingBuilder reading;
    private final Set<String> strangeFields = new HashSet<>();
    private boolean anyResult;

    ProbeRows(Document document, ReadingBuilder reading) {
        this.document = document;
        this.reading = reading;
    }

    /** Without the spaces, breaking or not, that spreadsheets leave round a cell. */
    static String trimmed(String cell) {
        return cell.replace('\u00a0', ' ').strip();
    }

    void add(Node object) {
        for (Node repeated : object.repeatedFields()) {
            throw document.fault(repeated.line(), Unreadable.quote(repeated.name()) + " is given twice. Keep one.");
        }
        add(
                object.children().stream()
                        .filter(Node::isPresent)
                        .map(field -> Map.entry(field.name(), field.toString()))
                        .toList(),
                object.place());
    }

    void add(List<Map.Entry<String, String>> fields, Place place) {
        Map<String, String> row = new HashMap<>();
        for (Map.Entry<String, String> field : fields) {
            String name = trimmed(field.getKey()).toLowerCase(Locale.ROOT);
            String value = name.equals("output") ? field.getValue() : trimmed(field.getValue());
            if (!FIELDS.contains(name)) {
                if (!value.isEmpty() && strangeFields.add(name)) {
                    reading.warn(
                            place,
                            "The field " + Unreadable.quote(name)
                                    + " is not one of a probe result's, and was ignored.");
                }
            } else if (!value.isBlank() && row.put(name, value) != null) {
                throw document.fault(place.line(), "\"" + name + "\" is given twice. Keep one.");
            }
        }
        FIELDS.stream()
                .filter(name -> !KEPT_AS_WRITTEN.contains(name)
                        && NOTHING.contains(row.getOrDefault(name, "").toLowerCase(Locale.ROOT)))
                .forEach(row::remove);
        if (row.containsKey("step") && !row.containsKey("case")) {
            addStep(row, place);
        } else {
            addRow(row, place);
        }
    }

    void finish() {
        if (!anyResult) {
            reading.warn(Place.WHOLE_FILE, "The file holds no result. Check that the probe ran.");
        }
    }

    private void addRow(Map<String, String> row, Place place) {
        String caseKey = required(row, "case", place);
        Instant at = time(required(row, "at", place), place);
        ProbeResult.Result result = term(ProbeResult.Result.class, row, "result", place);
        ProbeResult.Witness witness = term(ProbeResult.Witness.class, row, "witness", place);
        ProbeResult.Control control = term(ProbeResult.Control.class, row, "control", place);
        if (result == null && witness == null) {
            throw document.fault(place.line(), "there is neither a \"result\" nor a \"witness\". Add one.");
        }
        String target = row.get("target");
        String output = row.get("output");
        if (result != null) {
            reading.add(new ProbeResult(
                    caseKey,
                    at,
                    result,
                    errno(row, place),
                    control,
                    target,
                    output,
                    null,
                    place,
                    row.get("workload"),
                    row.get("container"),
                    null,
                    !row.getOrDefault("folder-entered", "false").matches("(?i)false|no|0")));
        }
        if (witness != null) {
            reading.add(new ProbeResult(
                    caseKey,
                    at,
                    null,
                    null,
                    null,
                    target,
                    output,
                    witness,
                    place,
                    row.get("workload"),
                    null,
                    file(row, place),
                    false));
        }
        reading.record();
        anyResult = true;
    }

    private FileFacts file(Map<String, String> row, Place place) {
        String device = row.getOrDefault("device", "");
        String inode = row.getOrDefault("inode", "");
        // As stat prints it with %d, in the C library's layout.
        long number = device.matches("\\d{1,18}") && inode.matches("\\d++") ? Long.parseLong(device) : -1;
        return new FileFacts(
                number < 0
                        ? null
                        : FileFacts.inode((number >> 8) & 0xFFF, (number & 0xFF) | ((number >> 12) & 0xFFF00), inode),
                mode(row, "mode", place),
                owner(row, "owner", place),
                mode(row, "folder-mode", place),
                owner(row, "folder-owner", place));
    }

    /** A name cannot be compared with the workload's user, and a folder of its own would then pass as another's. */
    private @Nullable String owner(Map<String, String> row, String field, Place place) {
        String written = row.get(field);
        if (written != null && !written.matches("\\d+|root")) {
            throw document.fault(
                    place.line(),
                    "the " + field + " " + Unreadable.quote(written)
                            + " is not a user id. Write its number, as stat -c %u gives it.");
        }
        return "root".equals(written) ? "0" : written;
    }

    private @Nullable Integer mode(Map<String, String> row, String field, Place place) {
        String written = row.get(field);
        if (written != null && FileFacts.mode(written) == null) {
            throw document.fault(
                    place.line(),
                    Unreadable.quote(written) + " is not a " + field + ". Write it in octal, such as 644.");
        }
        return FileFacts.mode(written);
    }

    private void addStep(Map<String, String> row, Place place) {
        String from = row.get("from");
        String until = row.get("until");
        if (from == null || until == null || time(until, place).isBefore(time(from, place))) {
            throw document.fault(place.line(), "a step needs \"from\", and an \"until\" that is not before it.");
        }
        reading.hostStep(new Span(time(from, place), time(until, place)));
        if ("collect".equals(row.get("step"))) {
            reading.add(new Trait(null, Trait.Name.COLLECTED, time(from, place).toString(), place));
        }
        anyResult = true;
    }

    private Instant time(String written, Place place) {
        Times.Result time = document.time(written);
        if (time.instant() == null) {
            throw document.fault(place.line(), time.problem()).with(time.remedy());
        }
        return time.instant();
    }

    private String required(Map<String, String> row, String field, Place place) {
        String value = row.get(field);
        if (value == null) {
            throw document.fault(place.line(), "the result has no \"" + field + "\". Each needs \"case\" and \"at\".");
        }
        return value;
    }

    private <T extends Enum<T> & Term> @Nullable T term(
            Class<T> type, Map<String, String> row, String field, Place place) {
        String written = row.get(field);
        if (written == null) {
            return null;
        }
        String choices = Arrays.stream(type.getEnumConstants())
                .map(choice -> choice.id())
                .collect(Collectors.joining(", "));
        return Term.parse(type, written)
                .orElseThrow(() -> document.fault(
                        place.line(),
                        Unreadable.quote(written) + " is not a " + field + ". Write one of: " + choices + "."));
    }

    /** A message in place of a name is refused: it could mean absence, and would then pass for a denial. */
    private @Nullable String errno(Map<String, String> row, Place place) {
        String written = row.get("errno");
        if (written == null) {
            return null;
        }
        Matcher errno = ERRNO.matcher(written);
        if (!errno.matches()) {
            throw document.fault(
                    place.line(),
                    Unreadable.quote(written) + " is not an errno. Write its name or number, such as EACCES or 13.");
        }
        String name = Errnos.normalise(errno.group(1).replace(',', '.'));
        return name.equals("0") ? null : name;
    }
}
