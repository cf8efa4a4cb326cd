package app.metes.secret;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds credentials by their look alone, in one file's text, which it is given piece by piece in whole lines. */
public final class SecretShapes {
    public record Found(String kind, int start, int end) {}

    /** @param opening searched for first, since that is many times quicker than a pattern */
    private record Shape(String kind, String opening, Pattern rest) {
        Shape(String kind, String opening, String rest) {
            this(kind, opening, Pattern.compile(rest));
        }
    }

    private static final String KEY_HEADER_END = "PRIVATE KEY";
    private static final String KEY_BODY = "((?:[^-]++|-(?!----)){1,64}+)";
    private static final Pattern KEY_GOES_ON = Pattern.compile(KEY_BODY + "(?=-----END)");
    private static final Pattern LOOKS_LIKE_KEY = Pattern.compile("[A-Za-z0-9+/]{40}");
    private static final int LONGEST_KEY = 16_000;
    private static final List<Shape> SHAPES = List.of(
            new Shape("AWS access key", "AKIA", "([0-9A-Z]{16})\\b"),
            new Shape("AWS access key", "ASIA", "([0-9A-Z]{16})\\b"),
            new Shape("GitHub token", "gh", "[pousr]_([A-Za-z0-9]{36,255}+)"),
            new Shape("GitHub token", "github_pat_", "(\\w{40,255}+)"),
            new Shape("GitLab token", "glpat-", "([\\w-]{20,255}+)"),
            new Shape("Slack token", "xox", "[abprs]-([\\w-]{20,255}+)"),
            new Shape("Google API key", "AIza", "([\\w-]{35})"),
            new Shape("npm token", "npm_", "([A-Za-z0-9]{36})\\b"),
            new Shape("API key", "sk-", "([\\w-]{32,255}+)"),
            new Shape("API key", "sk_live_", "(\\w{16,255}+)"),
            new Shape("JSON web token", "eyJ", "([\\w-]{8,2000}+\\.eyJ[\\w-]{8,8000}+\\.[\\w-]{16,2000}+)"),
            new Shape("Bearer token", "Bearer ", "([\\w.~+/=-]{20,8000}+)"),
            new Shape("Password in a URL", "://", "[^\\s/:@\"']{1,100}+:([^\\s/@\"'$]{4,200}+)@"),
            new Shape("Private key", KEY_HEADER_END, "(?: BLOCK)?-----" + KEY_BODY));

    private boolean insideKey;

    /** In order, and not overlapping. */
    public List<Found> next(String text) {
        List<Found> found = new ArrayList<>();
        Matcher carried = KEY_GOES_ON.matcher(text).region(0, Math.min(text.length(), LONGEST_KEY));
        if (insideKey && carried.lookingAt()) {
            found.add(new Found("Private key", 0, carried.end()));
        }
        insideKey = false;
        SHAPES.forEach(shape -> find(shape, text, found));
        found.sort(Comparator.comparingInt(Found::start));
        List<Found> apart = new ArrayList<>();
        for (Found one : found) {
            if (apart.isEmpty() || one.start() >= apart.getLast().end()) {
                apart.add(one);
            }
        }
        return apart;
    }

    private void find(Shape shape, String text, List<Found> found) {
        Matcher rest = shape.rest().matcher(text);
        boolean isKey = shape.opening().equals(KEY_HEADER_END);
        for (int at = text.indexOf(shape.opening()); at >= 0; at = text.indexOf(shape.opening(), at + 1)) {
            int from = at + shape.opening().length();
            if (continuesWord(text, at)
                    || !rest.region(from, Math.min(text.length(), from + LONGEST_KEY))
                            .lookingAt()) {
                continue;
            }
            if (isKey) {
                boolean opens = text.substring(Math.max(0, at - 20), at).contains("BEGIN ");
                insideKey = opens && rest.end() == text.length();
                if (!opens || !LOOKS_LIKE_KEY.matcher(rest.group(1)).find()) {
                    continue;
                }
            }
            found.add(new Found(shape.kind(), rest.start(1), rest.end(1)));
            at = rest.end() - 1;
        }
    }

    /** As "sk-" does in "task-". The letter of an escape such as \n is no word. */
    private static boolean continuesWord(String text, int at) {
        return at > 0
                && Character.isLetter(text.charAt(at))
                && Character.isLetterOrDigit(text.charAt(at - 1))
                && !(at > 1 && text.charAt(at - 2) == '\\');
    }
}
