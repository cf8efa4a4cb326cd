package app.metes.formats.agent;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.text.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings that a reader either reads or knows to open nothing. With any other in a file, the reader closes nothing. */
final class KnownSettings {
    /** For a reader that closes nothing, or whose file is no table of settings. */
    static final KnownSettings ANY = of("*");

    private final String names;
    private final Pattern known;
    private final Map<String, KnownSettings> tables;

    private KnownSettings(String names, Map<String, KnownSettings> tables) {
        this.names = names;
        this.known = Pattern.compile(KnownKeys.words(names).stream()
                .map(name -> name.replace("$", "\\$").replace("*", ".*"))
                .collect(Collectors.joining("|", "(?s)", "")));
        this.tables = Map.copyOf(tables);
    }

    /** @param names each is known with all that is under it. A star stands for any text. */
    static KnownSettings of(String names) {
        return new KnownSettings(names, Map.of());
    }

    KnownSettings and(String more) {
        return new KnownSettings(names + " " + more, tables);
    }

    /** @param table its name, or a star for every other */
    KnownSettings under(String table, KnownSettings inside) {
        Map<String, KnownSettings> all = new HashMap<>(tables);
        all.put(table, inside);
        return new KnownSettings(names, all);
    }

    KnownSettings under(String table, String inside) {
        return under(table, of(inside));
    }

    /** For a table whose entries the user names. */
    static KnownSettings each(KnownSettings entry) {
        return of("$schema").under("*", entry);
    }

    Stream<Node> unknownIn(Node table) {
        if (!table.isObject()) {
            return table.isPresent() && !names.equals("*") ? Stream.of(table) : Stream.empty();
        }
        return table.children().stream().flatMap(field -> {
            KnownSettings inside = tables.getOrDefault(field.name(), tables.get("*"));
            if (inside != null) {
                return inside.unknownIn(field);
            }
            return known.matcher(field.name()).matches() ? Stream.empty() : Stream.of(field);
        });
    }
}
