package app.metes.secret;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites one file's text without its secrets, piece by piece. Every line keeps its number, so references still hold. */
public final class Redaction {
    /** The usual mask has brackets, which YAML would read as a list. */
    private static final String REDACTED = "REDACTED";

    /** Escaped line ends stay, so that a key inside a JSON string leaves the string whole. */
    private static final Pattern SECRET_RUN = Pattern.compile("(\\\\.)|[^\\s\\\\\"',]+");

    private final SecretShapes shapes = new SecretShapes();
    private final Masking known;
    private final Set<String> markers;

    /** @param markers harmless by design, even where they look like a token */
    public Redaction(Masking known, Set<String> markers) {
        this.known = known;
        this.markers = markers;
    }

    public String next(String text) {
        var kept = new StringBuilder(text.length());
        int copied = 0;
        for (SecretShapes.Found found : shapes.next(text)) {
            String secret = text.substring(found.start(), found.end());
            if (markers.stream().noneMatch(marker -> marker.endsWith(secret))) {
                kept.append(text, copied, found.start());
                kept.append(SECRET_RUN.matcher(secret).replaceAll(run -> run.group(1) == null ? REDACTED : "$1"));
                copied = found.end();
            }
        }
        return Arrays.stream(kept.append(text, copied, text.length()).toString().split("\n", -1))
                .map(line -> {
                    String masked = known.mask(line);
                    return masked.equals(line) ? line : masked.replace(Masking.MASK, REDACTED);
                })
                .collect(Collectors.joining("\n"));
    }
}
