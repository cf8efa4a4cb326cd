package app.metes.formats.agent;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Place;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An agent that merges several settings files. A file's name and folder tell its place in the order. Files that have the
 * same place may be for different installations, so each is merged with the others in turn, and the most open result stands.
 */
abstract class LayeredSettings extends AgentFormat {
    private static final int MOST_STACKS = 64;

    /** Finds the file of one user, by its home folder or by a name such as {@code user-settings.json}. */
    static final String OF_THE_USER =
            "(^|/)((home|users)/[^/]+|root|~)/\\.\\w+/[^/]+$|(^|[/._-])user([._-][^/]*|/(\\.\\w+/)?[^/]+)$";

    static final String OF_THE_PROJECT = "project|workspace";

    /** Lowest first. A name gets the last place that it matches, and the empty pattern's place where it matches no other. */
    private final List<Pattern> order;

    LayeredSettings(FormatDescriptor descriptor, KnownSettings known, String... order) {
        super(descriptor, known);
        this.order = Stream.of(order).map(Pattern::compile).toList();
    }

    /** What depends on which file wins. */
    abstract void readMerged(Layers settings, Grants grants);

    /** Whether the agent may run without this file, so that the others must also hold alone. */
    boolean mayBeSkipped(String file, List<String> all) {
        return false;
    }

    @Override
    final void readTogether(List<Node> roots, Grants grants) {
        Map<Integer, List<Node>> byPlace = new TreeMap<>();
        roots.forEach(root -> byPlace.computeIfAbsent(place(grants.fileOf(root)), _ -> new ArrayList<>())
                .add(root));
        List<List<Node>> stacks = List.of(List.of());
        for (List<Node> rivals : byPlace.values()) {
            if (rivals.size() > 1) {
                grants.reading(rivals.getLast())
                        .warn(
                                Place.WHOLE_FILE,
                                "Another file has the same place among the agent's settings,"
                                        + " so the more open one counts. To layer them, put \"user\" or \"project\" in their names.");
            }
            stacks = stacks.stream()
                    .flatMap(lower -> rivals.stream()
                            .map(root -> Stream.concat(Stream.of(root), lower.stream())
                                    .toList()))
                    .limit(MOST_STACKS + 1L)
                    .toList();
        }
        List<String> names = roots.stream().map(grants::fileOf).toList();
        for (List<Node> stack :
                stacks.size() > MOST_STACKS ? roots.stream().map(List::of).toList() : stacks) {
            readMerged(new Layers(stack), grants);
            List<Node> sure = stack.stream()
                    .filter(root -> !mayBeSkipped(grants.fileOf(root), names))
                    .toList();
            // Of two files that may be skipped, either may be loaded without the other.
            stack.stream()
                    .map(kept -> stack.stream()
                            .filter(root -> root.equals(kept) || sure.contains(root))
                            .toList())
                    .filter(fewer -> fewer.size() < stack.size())
                    .distinct()
                    .forEach(fewer -> readMerged(new Layers(fewer), grants));
            if (sure.isEmpty()) {
                grants.doubt(
                        stack.getFirst().get(""),
                        "The agent may skip this file, so it closes nothing alone. Import the user's own file too.");
            }
        }
    }

    static boolean isNamed(String file, String pattern) {
        return Pattern.compile(pattern).matcher(plain(file)).find();
    }

    private int place(String file) {
        return IntStream.range(0, order.size())
                .boxed()
                .filter(index -> order.get(index).matcher(plain(file)).find())
                .max(Comparator.comparing(
                                (Integer index) -> !order.get(index).pattern().isEmpty())
                        .thenComparing(index -> index))
                .orElse(0);
    }

    private static String plain(String file) {
        return file.replace('\\', '/').toLowerCase(Locale.ROOT);
    }
}
