package app.metes.formats.spi;

import app.metes.model.BadInput;
import app.metes.model.Remedy;
import org.jspecify.annotations.Nullable;

/** One kind of input file. Implementations hold no state. */
public interface Format {
    /** As given to {@code --format} and stored with evidence, so it never changes. */
    String name();

    /** For people, such as "Linux audit log". */
    String title();

    /** Must be cheap, must not throw, and should hold for a truncated file too, so that its damage gets reported. */
    boolean recognises(Sample sample);

    /** Whether a command typed at a prompt in the file is in this format. It yields to any output that can be read. */
    default boolean recognisesPrompt(Sample sample) {
        return false;
    }

    /** Whether to try a file that {@code --format} says is in this format. May be more generous than detection. */
    default boolean accepts(Sample sample) {
        return recognises(sample) || recognisesPrompt(sample);
    }

    /** The fault of a file that was said to be in this format. */
    default BadInput mismatch(String file, @Nullable Format detected) {
        return new BadInput(
                file + ": this is not in the format " + name() + " (" + title() + ")."
                        + (detected == null ? "" : " It looks like " + detected.name() + "."),
                Remedy.DETECT_FORMAT);
    }

    /** @throws BadInput where the file is damaged */
    void read(Document document, ReadingBuilder reading);
}
