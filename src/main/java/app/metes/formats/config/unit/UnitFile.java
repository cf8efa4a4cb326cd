package app.metes.formats.config.unit;

import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The assignments that are in force in a unit, or in a unit and its drop-ins as {@code systemctl cat} prints them. */
final class UnitFile {
    static final String SERVICE = "Service";
    private static final Pattern SECTION = Pattern.compile("\\[([\\w -]++)]");
    private static final Pattern UNIT_PATH =
            Pattern.compile("# (/\\S+)\\.(?:service|socket|timer|path|slice|target|mount)");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\S)++");

    record Assignment(String key, String value, Origin origin) {
        /** The value, split at spaces outside quotes. */
        List<String> words() {
            return WORD.matcher(value)
                    .results()
                    .map(word -> word.group().replaceAll("[\"']", ""))
                    .toList();
        }

        boolean isTrue() {
            return value.matches("(?i)1|y|yes|t|true|on");
        }
    }

    private final Map<String, Map<String, List<Assignment>>> sections = new HashMap<>();
    private final List<Origin> strayLines = new ArrayList<>();
    private final Origin origin;

    private final String name;
    private boolean hasMainSection;
    private boolean repeatsUnannounced;

    UnitFile(SourceFile file, String mainSection) {
        this(file, mainSection, "", 0, file.document().lines().size());
    }

    private UnitFile(SourceFile file, String mainSection, String name, int start, int end) {
        this.name = name;
        List<String> lines = file.document().lines().subList(0, end);
        boolean inDropIn = false;
        String section = "";
        long heading = 1;
        for (int index = start; index < lines.size(); index++) {
            Origin where = file.atLine(index + 1L);
            StringBuilder joined =
                    new StringBuilder(lines.get(index).replace('\u00a0', ' ').strip());
            if (joined.isEmpty() || isComment(joined.toString())) {
                inDropIn |= joined.toString().endsWith(".conf");
                continue;
            }
            while (joined.charAt(joined.length() - 1) == '\\' && index + 1 < lines.size()) {
                String next = lines.get(++index).strip();
                if (!isComment(next)) {
                    joined.replace(joined.length() - 1, joined.length(), " " + next);
                }
            }
            String line = joined.toString();
            Matcher title = SECTION.matcher(line);
            if (title.matches()) {
                section = title.group(1);
                heading = section.equals(mainSection) && !sections.containsKey(section)
                        ? where.place().line()
                        : heading;
                repeatsUnannounced |= section.equals(mainSection) && hasMainSection && !inDropIn;
                hasMainSection |= section.equals(mainSection);
            } else if (line.contains("=")) {
                assign(section, new Assignment(line.split("=", 2)[0].strip(), line.split("=", 2)[1].strip(), where));
            } else if (section.equals(mainSection)) {
                strayLines.add(where);
            }
        }
        origin = file.atLine(heading);
    }

    /** Each unit of a file that has this section. systemctl cat prints a comment with its path above each. */
    static List<UnitFile> each(SourceFile file, String mainSection) {
        List<String> lines = file.document().lines();
        List<UnitFile> units = new ArrayList<>();
        String name = "";
        String announced = "";
        int start = 0;
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).replace('\u00a0', ' ').strip();
            Matcher path = UNIT_PATH.matcher(line);
            if (path.matches() && announced.isEmpty()) {
                announced = Site.fileName(path.group(1));
            } else if (!line.isEmpty() && !isComment(line)) {
                if (!announced.isEmpty() && SECTION.matcher(line).matches()) {
                    units.add(new UnitFile(file, mainSection, name, start, index));
                    name = announced;
                    start = index;
                }
                announced = "";
            }
        }
        units.add(new UnitFile(file, mainSection, name, start, lines.size()));
        units.removeIf(unit -> !unit.hasMainSection);
        return units.size() > 1 ? units : List.of(new UnitFile(file, mainSection));
    }

    static boolean hasSection(Sample sample, String name) {
        return sample.syntax() == Sample.Syntax.TEXT
                && sample.lines().stream().anyMatch(line -> line.strip().equals("[" + name + "]"));
    }

    /** Empty where it is the only unit of its file. */
    String name() {
        return name;
    }

    /** The main section's heading. */
    Origin origin() {
        return origin;
    }

    /** Key by key, each in the order written. */
    List<Assignment> all(String section) {
        return sections.getOrDefault(section, Map.of()).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    List<Assignment> all(String section, String key) {
        return sections.getOrDefault(section, Map.of()).getOrDefault(key, List.of());
    }

    Optional<Assignment> last(String section, String key) {
        return all(section, key).stream().reduce((_, later) -> later);
    }

    /** The value in force of one of the service's settings. */
    Optional<Assignment> last(String key) {
        return last(SERVICE, key).filter(setting -> !setting.value().isEmpty());
    }

    Optional<Assignment> on(String key) {
        return last(key).filter(Assignment::isTrue);
    }

    /** A drop-in changes a unit that it does not name, so it leaves every workload in doubt. */
    void checkWhole(boolean startsSomething, Sandbox sandbox, Site site) {
        if (!startsSomething || origin.file().document().name().endsWith(".conf")) {
            String why = "This file adds to a unit, and is not read with it.";
            sandbox.notShown(KindSets.EVERYTHING, origin, why);
            site.doubt(
                    sandbox.kinds(),
                    origin,
                    why,
                    "Import the unit and its drop-ins as one file, as systemctl cat prints them.");
        }
    }

    /** Such a line may be the rest of a setting that lost its backslash. */
    void checkLines(Sandbox sandbox) {
        boolean severalCommands = all(SERVICE, "ExecStart").stream()
                        .filter(line -> !line.value().isEmpty())
                        .count()
                > 1;
        if (repeatsUnannounced && (severalCommands || all("Container", "Image").size() > 1)) {
            sandbox.doubt(
                    KindSets.EVERYTHING,
                    origin,
                    "This file seems to hold several units, and does not name them.",
                    "Import each alone, or the output of systemctl cat.");
        }
        strayLines.forEach(line -> sandbox.doubt(
                KindSets.EVERYTHING,
                line,
                "This line is not a setting, and may be part of one.",
                "Copy the file again."));
    }

    /** An empty value takes back the earlier ones. It is kept, since for a few keys it means the empty set. */
    private void assign(String section, Assignment assignment) {
        List<Assignment> earlier = sections.computeIfAbsent(section, _ -> new LinkedHashMap<>())
                .computeIfAbsent(assignment.key(), _ -> new ArrayList<>());
        assignment.origin().maskArguments(assignment.words());
        if (assignment.value().isEmpty()) {
            earlier.clear();
        }
        earlier.add(assignment);
    }

    private static boolean isComment(String line) {
        return line.startsWith("#") || line.startsWith(";");
    }
}
