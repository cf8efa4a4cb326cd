package app.metes.model.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many targets, each with a value, for finding those that may meet another without comparing it with them all. */
public final class TargetIndex<V> {
    public record Related<V>(V value, Relation relation) {}

    private record Filed<V>(Target target, V value) {}

    private final NavigableMap<String, List<Filed<V>>> byText = new TreeMap<>();

    /** Patterns, ranges and the like, which have no one place in the order. */
    private final List<Filed<V>> unordered = new ArrayList<>();

    public void add(Target target, V value) {
        List<String> texts = textsOf(target);
        Filed<V> filed = new Filed<>(target, value);
        if (texts.isEmpty()) {
            unordered.add(filed);
        }
        texts.forEach(
                text -> byText.computeIfAbsent(text, _ -> new ArrayList<>(1)).add(filed));
    }

    /** Each with the relation of the asked target to it. */
    public List<Related<V>> meeting(Target asked) {
        List<String> texts = textsOf(asked);
        Stream<List<Filed<V>>> near =
                texts.isEmpty() ? byText.values().stream() : texts.stream().flatMap(this::around);
        return Stream.concat(near.flatMap(List::stream).distinct(), unordered.stream())
                .map(filed -> new Related<>(filed.value, asked.relate(filed.target)))
                .filter(related -> related.relation.mayMeet())
                .toList();
    }

    /** Those filed under this text, under a start of it, or under a longer one that starts with it. */
    private Stream<List<Filed<V>>> around(String text) {
        Stream<List<Filed<V>>> shorter = IntStream.range(1, text.length())
                .filter(end -> text.charAt(end - 1) == '/')
                .mapToObj(end -> byText.getOrDefault(text.substring(0, end), List.of()));
        return Stream.concat(shorter, byText.subMap(text, text + Character.MAX_VALUE).values().stream());
    }

    /** Texts of which one starts with the other wherever two targets may meet. A name is read from its end. */
    private static List<String> textsOf(Target target) {
        Stream<String> texts = switch (target) {
            case HostPath path when path.isFixed() -> Stream.of(path.text(), path.written());
            case Name name
            when !name.loose() && !name.isPattern() ->
                Stream.of(String.join("/", List.of(name.text().split("_", -1)).reversed()));
            default -> Stream.empty();
        };
        return texts.map(text -> text.toLowerCase(Locale.ROOT) + (text.endsWith("/") ? "" : "/"))
                .distinct()
                .toList();
    }
}
