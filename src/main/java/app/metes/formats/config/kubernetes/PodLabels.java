package app.metes.formats.config.kubernetes;

import app.metes.text.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The labels of a pod or a namespace.
 *
 * @param hidden labels that it may have although the files do not show them
 */
record PodLabels(Map<String, String> shown, Predicate<String> hidden) {
    /** Controllers add these to the pods that they start. */
    static final Predicate<String> ADDED_LATER = Pattern.compile(
                    "pod-template-(hash|generation)|controller-(uid|revision-hash)|job-name|.*(batch|apps|statefulset|topology)\\.kubernetes\\.io/.*"
                            + "|.*(argoproj\\.io|tekton\\.dev|knative\\.dev|x-k8s\\.io|istio\\.io|linkerd\\.io)/.*|app\\.kubernetes\\.io/managed-by")
            .asMatchPredicate();

    /** Whether a selector picks something. The least comes first. */
    enum Fit {
        NO,
        MAYBE,
        YES;

        static Fit of(boolean fits) {
            return fits ? YES : NO;
        }

        Fit and(Fit other) {
            return compareTo(other) <= 0 ? this : other;
        }

        Fit or(Fit other) {
            return compareTo(other) >= 0 ? this : other;
        }

        Fit not() {
            return this == MAYBE ? MAYBE : of(this == NO);
        }
    }

    static PodLabels of(Node labels, Predicate<String> hidden) {
        Map<String, String> shown = new HashMap<>();
        labels.children().forEach(label -> shown.put(label.name(), label.textOr("")));
        return new PodLabels(shown, hidden);
    }

    PodLabels with(Map<String, String> more, Predicate<String> alsoHidden) {
        Map<String, String> all = new HashMap<>(shown);
        all.putAll(more);
        return new PodLabels(all, hidden.or(alsoHidden));
    }

    /** Those of its labels that match may be there or not. */
    PodLabels doubting(Predicate<String> unsure) {
        Map<String, String> sure = new HashMap<>(shown);
        sure.keySet().removeIf(unsure);
        return new PodLabels(sure, hidden.or(shown::containsKey));
    }

    /** Whether it has this label, with a value that passes. A value that is still a placeholder may be any. */
    Fit test(String key, Predicate<String> passes) {
        String value = shown.get(key);
        if (value == null) {
            return hidden.test(key) ? Fit.MAYBE : Fit.NO;
        }
        return value.contains("$") || value.contains("{{") ? Fit.MAYBE : Fit.of(passes.test(value));
    }
}
