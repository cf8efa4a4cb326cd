package app.metes.formats.config.kubernetes;

import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Calico's selectors, such as {@code app == 'web' && !has(debug)}. One that is not understood may pick anything. */
final class CalicoSelector {
    private static final String VALUE = "(?:'[^']*+'|\"[^\"]*+\")";
    private static final Pattern TEST =
            Pattern.compile("(all|global)\\(\\s*+\\)|has\\(\\s*+([\\w./-]++)\\s*+\\)|([\\w./-]++)\\s*+"
                    + "(==|!=|not\\s++in|in|contains|starts\\s++with|ends\\s++with)\\s*+(" + VALUE + "|\\{[^}]*+})");
    private static final Pattern QUOTED = Pattern.compile(VALUE);
    private static final Pattern FIRST_EQUALITY =
            Pattern.compile("\\s*+([\\w./-]++)\\s*+==\\s*+['\"]([\\w./-]*+)['\"]\\s*+(?:&&[^|]*+)?");
    private static final int LONGEST = 2_000;

    private final PodLabels labels;
    private String rest;
    private boolean understood = true;

    private CalicoSelector(String text, PodLabels labels) {
        this.rest = text.strip();
        this.labels = labels;
    }

    static Fit selects(Node selector, PodLabels labels) {
        String text = selector.textOr("");
        if (text.isBlank() || text.length() > LONGEST) {
            return text.isBlank() && selector.children().isEmpty() ? Fit.YES : Fit.MAYBE;
        }
        CalicoSelector reader = new CalicoSelector(text, labels);
        Fit fit = reader.either();
        return reader.understood && reader.rest.isEmpty() ? fit : Fit.MAYBE;
    }

    /** A label without which it picks nothing, where it starts with one. */
    static Map<String, String> required(Node selector) {
        Matcher first = FIRST_EQUALITY.matcher(selector.textOr(""));
        return first.matches() ? Map.of(first.group(1), first.group(2)) : Map.of();
    }

    private Fit either() {
        Fit fit = both();
        while (takes("||")) {
            fit = fit.or(both());
        }
        return fit;
    }

    private Fit both() {
        Fit fit = one();
        while (takes("&&")) {
            fit = fit.and(one());
        }
        return fit;
    }

    private Fit one() {
        if (takes("!")) {
            return one().not();
        }
        if (takes("(")) {
            Fit inner = either();
            understood &= takes(")");
            return inner;
        }
        Matcher test = TEST.matcher(rest);
        if (!test.lookingAt()) {
            understood = false;
            return Fit.MAYBE;
        }
        takes(test.group());
        if (test.group(3) == null) {
            return test.group(2) == null ? Fit.of(test.group(1).equals("all")) : labels.test(test.group(2), _ -> true);
        }
        List<String> values = QUOTED.matcher(test.group(5))
                .results()
                .map(quoted -> quoted.group().substring(1, quoted.group().length() - 1))
                .toList();
        String key = test.group(3);
        return switch (test.group(4).split("\\s", 2)[0]) {
            case "==", "in" -> labels.test(key, values::contains);
            case "!=", "not" -> labels.test(key, values::contains).not();
            case "contains" -> labels.test(key, value -> values.stream().anyMatch(value::contains));
            case "starts" -> labels.test(key, value -> values.stream().anyMatch(value::startsWith));
            default -> labels.test(key, value -> values.stream().anyMatch(value::endsWith));
        };
    }

    private boolean takes(String token) {
        boolean next = rest.startsWith(token);
        rest = next ? rest.substring(token.length()).strip() : rest;
        return next;
    }
}
