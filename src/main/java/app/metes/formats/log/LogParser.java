package app.metes.formats.log;

/** Reads the parts of one log, on any thread and in any order. */
@FunctionalInterface
public interface LogParser {
    /** Yields the records that begin in this part, and no others. */
    void parse(LogPart part, LogTally tally);

    /** Whether the file is one document, which must be given as a single part. */
    default boolean needsWholeFile() {
        return false;
    }
}
