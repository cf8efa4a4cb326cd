package app.metes.formats.config.kubernetes;

import app.metes.text.Node;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Label selectors. */
final class Selectors {
    private Selectors() {}

    /** An operator that is not known selects nothing. */
    static boolean selects(Node selector, Node labels) {
        return hasLabels(selector.get("matchLabels"), labels)
                && selector.get("matchExpressions").items().stream().allMatch(expression -> holds(expression, labels));
    }

    static boolean hasLabels(Node wanted, Node labels) {
        return wanted.children().stream()
                .allMatch(label -> labels.has(label.name())
                        && labels.get(label.name()).textOr("").equals(label.textOr("")));
    }

    /** Such as "app=db,tier", or "*" for a selector of everything. */
    static String describe(Node selector) {
        String terms = Stream.concat(
                        selector.get("matchLabels").children().stream()
                                .map(label -> label.name() + "=" + label.textOr("")),
                        selector.get("matchExpressions").items().stream()
                                .map(expression -> (expression.get("key").textOr("") + " "
                                                + expression.get("operator").textOr("") + " "
                                                + String.join(
                                                        "|",
                                                        expression.get("values").texts()))
                                        .strip()))
                .sorted()
                .collect(Collectors.joining(","));
        return terms.isEmpty() ? "*" : terms;
    }

    private static boolean holds(Node expression, Node labels) {
        Node label = labels.get(expression.get("key").textOr(""));
        boolean listed = !label.isMissing() && expression.get("values").texts().contains(label.textOr(""));
        return switch (expression.get("operator").textOr("")) {
            case "In" -> listed;
            case "NotIn" -> !listed;
            case "Exists" -> !label.isMissing();
            case "DoesNotExist" -> label.isMissing();
            default -> false;
        };
    }
}
