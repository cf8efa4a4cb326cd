package app.metes.model.target;

/** Patterns in which {@code *} stands for any text. */
public final class Wildcards {
    private Wildcards() {}

    public static boolean match(String pattern, String text) {
        if (pattern.indexOf('*') < 0) {
            return pattern.equals(text);
        }
        String[] parts = pattern.split("\\*", -1);
        if (!text.startsWith(parts[0])) {
            return pattern.equals(text);
        }
        int from = parts[0].length();
        for (int i = 1; i < parts.length - 1 && from >= 0; i++) {
            int found = text.indexOf(parts[i], from);
            from = found < 0 ? -1 : found + parts[i].length();
        }
        return from >= 0 && text.substring(from).endsWith(parts[parts.length - 1]);
    }
}
