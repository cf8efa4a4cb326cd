package app.metes.formats.config.kernel;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.Term;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The lines that the kit's {@code effective.sh} prints. A file with a line missing or damaged is refused. */
final class StateFile {
    static final String TITLE = "Effective state of a sandbox, version ";
    private static final String MOUNT_ROW = "\\d+ \\d+ \\d+:\\d+ \\S+ /\\S* r[ow]\\S* (\\S+ ){0,8}- \\S+ -";
    private static final String LINK = "[a-z]+:\\[\\d+]";
    private static final int LONGEST_LINE = 1 << 16;

    /** A line's first word, and the shape of its rest. */
    enum Field implements Term {
        WORKLOAD(".+"),
        CONTAINER(".+"),
        LAYER("gvisor"),
        TAKEN(".+"),
        /** The id of the user who ran the script, and that user's mapping. */
        COLLECTOR("\\d+( \\d+)*+"),
        HOST_NAMESPACE(LINK),
        HOST_MOUNT(MOUNT_ROW),
        HOST_LINK("/.*"),
        HOST_LACKS("/\\S+"),
        /** Y or N for AppArmor, and 1 or 0 for SELinux. */
        HOST_ENFORCES("[YN01]"),
        MOUNT(MOUNT_ROW),
        NAMESPACE(LINK),
        /** A namespace that no process outside the sandbox is in. */
        ALONE("[a-z]+"),
        USERS("\\d{1,10} \\d{1,10} \\d{1,10}"),
        UID("\\d{1,10}( \\d{1,10}){3}"),
        CAPPRM("\\p{XDigit}{16}"),
        CAPBND("\\p{XDigit}{16}"),
        NONEWPRIVS("[01]"),
        SECCOMP("\\d"),
        LABEL(".+"),
        CGROUP("/.*"),
        INTERFACE("\\S+"),
        ROUTE("\\S+ \\p{XDigit}{8} \\p{XDigit}{8}( \\S+){8}"),
        ROUTE6("\\p{XDigit}{32}( \\S+){8,9}");

        private final Pattern shape;

        Field(String shape) {
            this.shape = Pattern.compile(shape, Pattern.DOTALL);
        }
    }

    record Line(String text, Origin origin) {
        String word(int index) {
            return text.split(" ", -1)[index];
        }
    }

    private final Map<Field, List<Line>> lines = new EnumMap<>(Field.class);
    private final SourceFile file;

    StateFile(SourceFile file) {
        this.file = file;
        long number = 0;
        int count = 0;
        boolean ended = false;
        for (String written : file.document().lines()) {
            number++;
            String line = written.replaceAll("[ \t\u00a0]+", " ").strip();
            if (line.isEmpty() || (count == 0 && !line.startsWith(TITLE))) {
                continue;
            }
            if (ended || line.length() > LONGEST_LINE || (count == 0 && !line.equals(TITLE + 1))) {
                throw file.document()
                        .fault(
                                number,
                                "this is no line of version 1 of an effective state. Import each file as the kit wrote it.");
            }
            ended = line.matches("end \\d+");
            if (ended && !line.equals("end " + count)) {
                throw file.document().fault(number, "lines were added or removed before this one. Collect it again.");
            }
            if (count++ > 0 && !ended) {
                add(line, number);
            }
        }
        if (!ended) {
            throw file.document().fault(number, "the last line is missing, so the file is cut off. Collect it again.");
        }
        for (Field needed : List.of(
                Field.WORKLOAD,
                Field.COLLECTOR,
                Field.MOUNT,
                Field.NAMESPACE,
                Field.UID,
                Field.CAPPRM,
                Field.CAPBND,
                Field.INTERFACE)) {
            if (all(needed).isEmpty()) {
                throw file.document().fault("it has no line for " + needed.id() + ". Collect it again, as root.");
            }
        }
    }

    private void add(String line, long number) {
        String[] parts = line.split(" ", 2);
        Field field = Term.parse(Field.class, parts[0])
                .filter(known ->
                        parts.length == 2 && known.shape.matcher(parts[1]).matches())
                .orElseThrow(
                        () -> file.document().fault(number, "the line is not as the kit writes it. Collect it again."));
        lines.computeIfAbsent(field, _ -> new ArrayList<>()).add(new Line(parts[1], file.atLine(number)));
    }

    SourceFile file() {
        return file;
    }

    List<Line> all(Field field) {
        return lines.getOrDefault(field, List.of());
    }

    /** For a field that every file has. */
    Line first(Field field) {
        return all(field).getFirst();
    }

    String text(Field field) {
        return all(field).isEmpty() ? "" : first(field).text();
    }

    boolean isUnderLayer() {
        return !all(Field.LAYER).isEmpty();
    }

    Optional<Line> find(Field field, String text) {
        return all(field).stream().filter(line -> line.text().equals(text)).findFirst();
    }

    boolean has(Field field, String text) {
        return find(field, text).isPresent();
    }
}
