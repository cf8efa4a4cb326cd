package app.metes.formats.archive;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** How a file is packed, by its first bytes. */
public enum Packing {
    NONE,
    GZIP,
    ZSTD,
    XZ,
    ZIP,
    /** A zip whose members are packed with Zstandard, as Inspect's newer logs are. */
    ZSTD_ZIP,
    TAR,
    UNSUPPORTED;

    static final int SNIFFED_BYTES = 512;

    private static final Pattern DOCUMENT_IN_A_ZIP =
            Pattern.compile("(?i)\\.(?:docx|xlsx|pptx|od[tsp]|jar|epub|vsdx)$");
    private static final Pattern OTHER_ARCHIVE = Pattern.compile("7z\u00BC\u00AF|BZh\\d1AY|Rar!\u001A");

    public static Packing of(String name, byte[] start) {
        String magic = new String(start, 0, Math.min(start.length, SNIFFED_BYTES), StandardCharsets.ISO_8859_1);
        if (magic.startsWith("\u001F\u008B")) {
            return GZIP;
        }
        if (magic.startsWith("(\u00B5/\u00FD")) {
            return ZSTD;
        }
        if (magic.startsWith("\u00FD7zXZ\0")) {
            return XZ;
        }
        if (magic.startsWith("PK\3\4") && magic.startsWith("]\0", 8)) {
            return ZSTD_ZIP;
        }
        if (magic.startsWith("PK\3\4") || magic.startsWith("PK\5\6")) {
            return DOCUMENT_IN_A_ZIP.matcher(name).find() ? NONE : ZIP;
        }
        if (magic.startsWith("ustar\0", 257) || magic.startsWith("ustar  \0", 257)) {
            return TAR;
        }
        return OTHER_ARCHIVE.matcher(magic).lookingAt() ? UNSUPPORTED : NONE;
    }
}
