package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Origin;
import app.metes.model.PosixPaths;
import java.util.Optional;

/**
 * One word of a command line, without its quotes.
 *
 * @param expands whether a shell would put something in the place of a part of it
 */
public record Word(String text, Origin origin, boolean expands) {
    public Word(String text, Origin origin) {
        this(text, origin, false);
    }

    /** What follows this many characters. */
    Word from(int start) {
        return new Word(text.substring(start), origin, expands);
    }
    /** The name of the program that this word would start. */
    public String program() {
        return PosixPaths.baseName(text).replaceFirst("\\.exe$|-v\\d[\\w.-]*+$", "");
    }

    /** The name of a flag, without its dashes or value. */
    public String flagName() {
        return text.split("=", 2)[0].replaceFirst("^--?", "");
    }

    public Optional<Word> attachedValue() {
        int equals = text.indexOf('=');
        return equals < 0 ? Optional.empty() : Optional.of(from(equals + 1));
    }
}
