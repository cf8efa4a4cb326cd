package app.metes.secret;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows one text in and out of the data of Kubernetes Secrets, where every value is a secret whatever its name. */
public final class SecretObjects {
    private static final int FURTHEST = 64_000;
    private static final int NEAR = 2000;
    private static final String KIND = "\\bkind[\"'\\\\]*+ ?: ?[\"'\\\\]*+";

    /** kubectl writes the kind after the data, and people write it before. */
    private static final Pattern NEXT = Pattern.compile(KIND + "(\\w++)|apiVersion|---|data[\"'\\\\]*+ ?:");

    private static final Pattern EARLIER = Pattern.compile(KIND + "(Secret\\b|ConfigMap)|\\n---");
    private static final Set<String> PUBLIC = Set.of("namespace", "ca.crt", "service-ca.crt", "tls.crt");

    private final String text;
    private final boolean possible;
    private boolean inBraces;
    private int indent = -1;

    SecretObjects(String text) {
        this.text = text;
        possible = text.contains("Secret") || text.contains("stringData");
    }

    /** What a Secret holds beside its secrets. */
    public static boolean isPublic(String name) {
        return PUBLIC.contains(name);
    }

    /** To be told of each name that a colon follows, in order. */
    boolean holds(String name, int start, int value) {
        if (!possible) {
            return false;
        }
        boolean startsLine = WrittenValue.startsLine(text, start);
        if (inBraces || (indent >= 0 && (!startsLine || WrittenValue.indentOf(text, start) > indent))) {
            return (inBraces || startsLine) && !isPublic(name);
        }
        indent = -1;
        boolean opens = value < text.length() && "{\r\n".indexOf(text.charAt(value)) >= 0;
        if (opens && (name.equals("stringData") || (name.equals("data") && isSecret(start, value)))) {
            inBraces = text.startsWith("{", value);
            indent = !inBraces && startsLine ? WrittenValue.indentOf(text, start) : -1;
        }
        return false;
    }

    int leave(int at) {
        inBraces = false;
        return at;
    }

    private boolean isSecret(int start, int value) {
        Matcher next = NEXT.matcher(text).region(value, Math.min(text.length(), value + FURTHEST));
        if (next.find() && next.group(1) != null) {
            return next.group(1).equals("Secret");
        }
        return EARLIER.matcher(text)
                .region(Math.max(0, start - NEAR), start)
                .results()
                .reduce((_, later) -> later)
                .filter(last -> "Secret".equals(last.group(1)))
                .isPresent();
    }
}
