package app.metes.text;

/** How much untrusted input is read. Each limit lies well above real use, and within a 256 MB heap, or 512 MB for a cluster. */
public final class Limits {
    private static final int MB = 1 << 20;

    /** Any one file, after decompression. */
    public static final long FILE_BYTES = 64L * 1024 * MB;

    /** A file that must be held whole to be read: anything but a log or an attachment. */
    public static final int DOCUMENT_BYTES = 32 * MB;

    /** Configuration that is read in pieces: the Kubernetes files of one revision and source. */
    public static final long PIECEWISE_BYTES = 2L * 1024 * MB;

    /** One line of a log. */
    public static final int LINE_BYTES = 4 * MB;

    /** Levels of JSON, YAML, TOML or XML. */
    public static final int NESTING = 200;

    /** Values in one file's trees, after aliases are expanded. */
    public static final int TREE_NODES = 1_000_000;

    /** Values that YAML aliases may stand for. */
    public static final int YAML_ALIASES = 200_000;

    /** Files in one folder or archive, with those in the archives that it holds. */
    public static final int ARCHIVE_MEMBERS = 20_000;

    /** Archives or compressed files inside one another. */
    public static final int ARCHIVE_DEPTH = 4;

    /** How many times its own size an archive may unpack to, beyond {@link #FREE_EXPANSION_BYTES}. */
    public static final int EXPANSION = 300;

    public static final int FREE_EXPANSION_BYTES = 64 * MB;

    private Limits() {}

    /** Such as "32 MB". */
    public static String describe(long bytes) {
        return bytes >= 1024L * MB ? bytes / (1024L * MB) + " GB" : bytes / MB + " MB";
    }
}
