package app.metes.formats.log;

import app.metes.formats.Format;
import java.util.List;

/** The formats whose files are streamed. */
public final class LogFormats {
    public static final List<Format> JSON = List.of();
    public static final List<Format> TEXT = List.of();

    private LogFormats() {}
}
