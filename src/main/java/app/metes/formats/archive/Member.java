package app.metes.formats.archive;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One file found under an imported path.
 *
 * @param name its path within what was imported, with forward slashes
 * @param origin the archive or compressed file that it was taken from
 */
public record Member(String name, @Nullable String origin) {
    private static final Set<String> CLUTTER = Set.of("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git");
    private static final Pattern DRIVE = Pattern.compile("^[A-Za-z]:/");
    private static final int LONGEST_NAME = 1024;

    /** For messages, such as "audit.log in logs.zip". */
    public String describe() {
        return origin == null || origin.startsWith(name + ".")
                ? Objects.requireNonNullElse(origin, name)
                : name + " in " + origin;
    }

    /** Whether a file manager or version control left it there. */
    static boolean isClutter(String path) {
        return Arrays.stream(path.split("/")).anyMatch(part -> CLUTTER.contains(part) || part.startsWith("._"));
    }

    /** An archive's own spelling of a path, made relative and printable; empty where it would leave its folder. */
    static Optional<String> safePath(String written) {
        List<String> parts = Arrays.stream(DRIVE.matcher(written.replace('\\', '/'))
                        .replaceFirst("")
                        .split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        return parts.isEmpty() || parts.contains("..") || written.length() > LONGEST_NAME
                ? Optional.empty()
                : Optional.of(printable(String.join("/", parts)));
    }

    static String printable(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("[\\p{Cc}\\p{Cf}]", "_");
    }
}
