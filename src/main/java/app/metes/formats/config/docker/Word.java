package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Origin;
import app.metes.model.PosixPaths;
import java.util.Optional;

/** One word of a command line, without its quotes. */
public record Word(String text, Origin origin) {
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
        return equals < 0 ? Optional.empty() : Optional.of(new Word(text.substring(equals + 1), origin));
    }
}
