package app.metes.text;

import app.metes.model.BadInput;

/** A value that cannot be read. Its message quotes the value and says what to write; the caller adds the place. */
public final class Unreadable extends BadInput {
    private static final long serialVersionUID = 1L;
    private static final int QUOTED_LENGTH = 60;

    /** @param problem continues a sentence that begins with the value */
    public Unreadable(String value, String problem) {
        super(quote(value) + " " + problem);
    }

    /** In quotation marks, on one line, and cut short where long. */
    public static String quote(String value) {
        String start = value.length() > QUOTED_LENGTH ? value.substring(0, QUOTED_LENGTH) + "…" : value;
        return '"' + start.replaceAll("\\p{Cntrl}", " ") + '"';
    }
}
