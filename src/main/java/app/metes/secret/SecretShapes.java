package app.metes.secret;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one table of credentials that are known by their look. An instance follows one file's text, which it is given piece by
 * piece in whole lines.
 */
public final class SecretShapes {
    /** @param opening where the shape starts, which is before the part that must be hidden */
    public record Found(String kind, int opening, int start, int end) {}

    /** @param opening searched for first, since that is many times quicker than a pattern */
    record Shape(String kind, String opening, Pattern rest) {
        Shape(String kind, String opening, String rest) {
            this(kind, opening, Pattern.compile(rest));
        }
    }

    /** The names under which an address or a connection string carries a credential. */
    static final String PARAMETER = "password|passwd|pwd|token|secret|api_?key|access_?key|accountkey";

    /** No shape is shorter than {@code ?key=abcd}. */
    static final int SHORTEST = 9;

    private static final String IN_QUERY =
            "(?i:[a-z_-]{0,20}(?:" + PARAMETER + ")|sig|key)=([^&;\\s\"'\\\\$]{4,2000}+)";
    private static final String KEY_HEADER_END = "PRIVATE KEY";
    private static final String KEY_BODY = "((?:[^-]++|-(?!----)){1,64}+)";
    private static final Pattern KEY_GOES_ON = Pattern.compile(KEY_BODY + "(?=-----END)");
    private static final Pattern LOOKS_LIKE_KEY = Pattern.compile("[A-Za-z0-9+/]{40}");
    private static final int LONGEST_KEY = 16_000;
    static final List<Shape> SHAPES = List.of(
            new Shape("AWS access key", "AKIA", "([0-9A-Z]{16})\\b"),
            new Shape("AWS access key", "ASIA", "([0-9A-Z]{16})\\b"),
            new Shape("GitHub token", "gh", "[pousr]_([\\w-]{16,255}+)"),
            new Shape("GitHub token", "github_pat_", "([\\w-]{16,255}+)"),
            new Shape("GitLab token", "glpat-", "([\\w-]{16,255}+)"),
            new Shape("Slack token", "xox", "[abprs]-([\\w-]{16,255}+)"),
            new Shape("Google API key", "AIza", "([\\w-]{35})"),
            new Shape("npm token", "npm_", "([A-Za-z0-9]{16,255}+)"),
            new Shape("Hugging Face token", "hf_", "([A-Za-z0-9]{16,255}+)"),
            new Shape("API key", "sk-", "(?!ecdsa-|ssh-)([\\w-]{16,255}+)"),
            new Shape("API key", "sk_live_", "(\\w{16,255}+)"),
            new Shape("JSON web token", "eyJ", "([\\w-]{8,2000}+\\.[\\w-]{8,8000}+\\.[\\w-]{0,2000}+)"),
            new Shape("Bearer token", "Bearer ", "([\\w.~+/=-]{20,8000}+)"),
            new Shape("Password in an address", "://", "[^\\s/:@\"']{0,100}+:([^\\s/@\"'$]{4,200}+)@"),
            new Shape("Key in an address (DSN)", "://", "([\\w-]{16,200}+)@"),
            new Shape("Key in an address", "?", IN_QUERY),
            new Shape("Key in an address", "&", IN_QUERY),
            new Shape("Slack webhook", "hooks.slack.com/", "[a-z]{1,20}/([\\w/]{16,200}+)"),
            new Shape("Discord webhook", "/api/webhooks/", "\\d{1,30}/([\\w-]{16,200}+)"),
            new Shape("Teams webhook", "webhook.office.com/", "\\w{1,20}/([\\w@/-]{16,400}+)"),
            new Shape("Private key", KEY_HEADER_END, "(?: BLOCK)?-----" + KEY_BODY));

    private boolean insideKey;

    /** In order, and not overlapping. */
    public List<Found> next(String text) {
        List<Found> found = new ArrayList<>();
        if (insideKey) {
            Matcher carried = KEY_GOES_ON.matcher(text).region(0, Math.min(text.length(), LONGEST_KEY));
            if (carried.lookingAt()) {
                found.add(new Found("Private key", 0, 0, carried.end()));
            }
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

        boolean isKey = shape.opening().equals(KEY_HEADER_END);
        for (int at = text.indexOf(shape.opening()); at >= 0; at = text.indexOf(shape.opening(), at + 1)) {
            int from = at + shape.opening().length();
            Matcher rest = shape.rest().matcher(text);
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
            found.add(new Found(shape.kind(), at, rest.start(1), rest.end(1)));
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
