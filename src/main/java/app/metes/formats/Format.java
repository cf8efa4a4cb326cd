package app.metes.formats;

/** One kind of input file. Implementations hold no state. */
public interface Format {
    /** As given to {@code --format} and stored with evidence, so it never changes. */
    String name();

    /** For people, such as "Linux audit log". */
    String title();

    /** Must be cheap, must not throw, and should hold for a truncated file too, so that its damage gets reported. */
    boolean recognises(Sample sample);

    /** Whether to try a file that {@code --format} says is in this format. May be more generous than detection. */
    default boolean accepts(Sample sample) {
        return recognises(sample);
    }

    /** @throws BadInput where the file is damaged */
    void read(Document document, ReadingBuilder reading);
}
