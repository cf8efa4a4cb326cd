package app.metes.secret;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Rewrites one file's text without its secrets, piece by piece. Every line keeps its number, so references still hold. */
public final class Redaction {
    /** The usual mask has brackets, which YAML would read as a list. */
    private static final String REDACTED = "REDACTED";

    private final SecretShapes shapes = new SecretShapes();
    private final Masking masking;

    public Redaction(Masking masking) {
        this.masking = masking;
    }

    public String next(String text) {
        return Arrays.stream(masking.hideShapes(text, shapes, REDACTED).split("\n", -1))
                .map(line -> {
                    String masked = masking.maskKnown(line);
                    return masked.equals(line) ? line : masked.replace(Masking.MASK, REDACTED);
                })
                .collect(Collectors.joining("\n"));
    }
}
