package app.metes.formats.config.kubernetes;

import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the objects that may select a pod by one label that each asks for, so that pods times objects are not all tried. */
final class LabelIndex<T> {
    private static final Pattern PLAIN = Pattern.compile("[\\w./-]*");

    private final List<T> all = new ArrayList<>();
    private final Map<String, List<Integer>> byLabel = new HashMap<>();

    /** @param wanted labels that a pod must have; none where the object may select any pod */
    void add(Node wanted, T item) {
        String label = wanted.children().stream()
                .filter(one -> one.isScalar()
                        && PLAIN.matcher(one.name() + one.textOr("")).matches())
                .filter(one ->
                        !PodLabels.ADDED_LATER.test(one.name()) && !one.name().startsWith("io."))
                .findFirst()
                .map(one -> one.name() + "=" + one.textOr(""))
                .orElse("");
        byLabel.computeIfAbsent(label, _ -> new ArrayList<>()).add(all.size());
        all.add(item);
    }

    List<T> all() {
        return all;
    }

    /** In the order in which they were added. */
    List<T> candidates(PodLabels labels) {
        if (!labels.shown().values().stream().allMatch(PLAIN.asMatchPredicate())) {
            return all;
        }
        return Stream.concat(
                        Stream.of(""),
                        labels.shown().entrySet().stream().map(label -> label.getKey() + "=" + label.getValue()))
                .flatMap(label -> byLabel.getOrDefault(label, List.of()).stream())
                .sorted()
                .map(all::get)
                .toList();
    }
}
