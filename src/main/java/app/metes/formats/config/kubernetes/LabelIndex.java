package app.metes.formats.config.kubernetes;

import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the objects that may select a pod by one label that each asks for, so that pods times objects are not all tried. */
final class LabelIndex<T> {
    private static final Pattern PLAIN = Pattern.compile("[\\w./-]*");

    /** A network plug-in gives pods these labels for its own policies. */
    private static final Pattern OF_THE_PLUG_IN = Pattern.compile("io\\.|projectcalico\\.org/|pcns\\.|pcsa\\.");

    private final List<T> all = new ArrayList<>();
    private final Map<String, List<Integer>> byLabel = new HashMap<>();

    /** @param wanted labels that a pod must have; none where the object may select any pod */
    void add(Map<String, String> wanted, T item) {
        String label = wanted.entrySet().stream()
                .filter(one -> PLAIN.matcher(one.getKey() + one.getValue()).matches())
                .filter(one -> !PodLabels.ADDED_LATER.test(one.getKey())
                        && !OF_THE_PLUG_IN.matcher(one.getKey()).lookingAt())
                .map(one -> one.getKey() + "=" + one.getValue())
                .findFirst()
                .orElse("");
        byLabel.computeIfAbsent(label, _ -> new ArrayList<>()).add(all.size());
        all.add(item);
    }

    void add(Node wanted, T item) {
        Map<String, String> labels = new LinkedHashMap<>();
        wanted.children().stream().filter(Node::isScalar).forEach(label -> labels.put(label.name(), label.textOr("")));
        add(labels, item);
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
