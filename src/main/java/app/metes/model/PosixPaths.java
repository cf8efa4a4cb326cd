package app.metes.model;

import java.util.ArrayDeque;
import java.util.Deque;

/** Paths on the assessed system, which need not be valid on this one. */
public final class PosixPaths {
    private PosixPaths() {}

    /** Resolves dots and doubled slashes in an absolute path. Any other path only loses its trailing slash. */
    public static String normalise(String path) {
        if (!path.startsWith("/")) {
            return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        }
        if (!path.contains("/.") && !path.contains("//") && !path.endsWith("/")) {
            return path;
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.addLast(part);
            }
        }
        return "/" + String.join("/", parts);
    }

    /** Whether a normalised path is the directory or lies under it. */
    public static boolean isWithin(String path, String directory) {
        return path.startsWith(directory)
                && (path.length() == directory.length()
                        || directory.endsWith("/")
                        || path.charAt(directory.length()) == '/');
    }

    public static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
