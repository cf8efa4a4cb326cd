package app.metes.formats.config.kubernetes;

import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kubernetes' label selectors. Cilium's are the same, with a source before some keys. */
final class Selectors {
    private static final Set<String> FIELDS = Set.of("matchLabels", "matchExpressions");

    private Selectors() {}

    /** A selector that is not understood may pick anything. */
    static Fit selects(Node selector, PodLabels labels) {
        if (!isSound(selector)) {
            return Fit.MAYBE;
        }
        return selector.get("matchExpressions").items().stream()
                .map(expression -> holds(expression, labels))
                .reduce(hasLabels(selector.get("matchLabels"), labels), Fit::and);
    }

    static boolean isSound(Node selector) {
        return !selector.isScalar()
                && !selector.isArray()
                && FIELDS.containsAll(selector.fields().keySet());
    }

    static Fit hasLabels(Node wanted, PodLabels labels) {
        return wanted.children().stream()
                .map(label -> PodFields.isPlaceholder(label)
                        ? Fit.MAYBE
                        : labels.test(key(label.name()), label.textOr("")::equals))
                .reduce(wanted.isScalar() ? Fit.MAYBE : Fit.YES, Fit::and);
    }

    /** Such as "app=db,tier", or "*" for a selector of everything. */
    static String describe(Node selector) {
        String terms = Stream.concat(
                        selector.get("matchLabels").children().stream()
                                .map(label -> key(label.name()) + "=" + label.textOr("")),
                        selector.get("matchExpressions").items().stream()
                                .map(expression -> (key(expression.get("key").textOr("")) + " "
                                                + expression.get("operator").textOr("") + " "
                                                + String.join(
                                                        "|",
                                                        expression.get("values").texts()))
                                        .strip()))
                .sorted()
                .collect(Collectors.joining(","));
        return terms.isEmpty() ? "*" : terms;
    }

    private static String key(String written) {
        return written.startsWith("k8s:") || written.startsWith("any:") ? written.substring(4) : written;
    }

    private static Fit holds(Node expression, PodLabels labels) {
        String key = key(expression.get("key").textOr(""));
        List<String> values = expression.get("values").texts();
        return switch (expression.get("operator").textOr("")) {
            case "In" -> labels.test(key, values::contains);
            case "NotIn" -> labels.test(key, values::contains).not();
            case "Exists" -> labels.test(key, _ -> true);
            case "DoesNotExist" -> labels.test(key, _ -> true).not();
            default -> Fit.MAYBE;
        };
    }
}
