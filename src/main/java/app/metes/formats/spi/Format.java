package app.metes.formats.spi;

import app.metes.model.BadInput;
import app.metes.model.Remedy;
import org.jspecify.annotations.Nullable;

/** One kind of input file: its descriptor, and its reader. Reading changes nothing in it. */
public abstract class Format {
    private final FormatDescriptor descriptor;

    protected Format(FormatDescriptor descriptor) {
        this.descriptor = descriptor;
    }

    /** @throws BadInput where the file is damaged */
    public abstract void read(Document document, ReadingBuilder reading);

    public final FormatDescriptor descriptor() {
        return descriptor;
    }

    public final String name() {
        return descriptor.name();
    }

    public final String title() {
        return descriptor.title();
    }

    public final boolean recognises(Sample sample) {
        return descriptor.required().test(sample) && descriptor.marks().test(sample);
    }

    public final boolean recognisesPrompt(Sample sample) {
        return descriptor.promptMarks().test(sample);
    }

    /** Whether to try a file that {@code --format} says is in this format. */
    public boolean accepts(Sample sample) {
        return descriptor.hints().test(sample) || recognises(sample) || recognisesPrompt(sample);
    }

    /** The fault of a file that was said to be in this format. */
    public final BadInput mismatch(String file, @Nullable Format detected) {
        return new BadInput(
                file + ": this is not in the format " + name() + " (" + title() + ")."
                        + (detected == null
                                ? " Where such a file comes from: " + descriptor.producedBy() + "."
                                : " It looks like " + detected.name() + "."),
                Remedy.DETECT_FORMAT);
    }
}
