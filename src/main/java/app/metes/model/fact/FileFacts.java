package app.metes.model.fact;

import org.jspecify.annotations.Nullable;

/**
 * What the host says of a file, and of the folder that it lies in.
 *
 * @param inode its device and inode, which are the same under every name
 * @param mode with the bits of its type, where those are given
 */
public record FileFacts(
        @Nullable String inode,
        @Nullable Integer mode,
        @Nullable String owner,
        @Nullable Integer folderMode,
        @Nullable String folderOwner) {
    private static final int TYPE = 0xF000;
    private static final int FOLDER = 0x4000;
    private static final int ORDINARY = 0x8000;

    public static String inode(long major, long minor, String number) {
        return major + ":" + minor + "/" + number;
    }

    /** Null for anything but an octal mode. */
    public static @Nullable Integer mode(@Nullable String octal) {
        String digits = octal == null ? "" : octal.strip();
        return digits.matches("[0-7]{1,7}") ? Integer.parseInt(digits, 8) : null;
    }

    public boolean isFolder() {
        return mode != null && (mode & TYPE) == FOLDER;
    }

    public boolean isOrdinaryFile() {
        return mode != null && (mode & TYPE) == ORDINARY;
    }
}
