package app.metes.model.fact;

import org.jspecify.annotations.Nullable;

/**
 * Where in a file something stands. Lines count from 1; line 0 means the file as a whole.
 *
 * @param path a JSON pointer, in a structured file
 */
public record Place(long line, long endLine, @Nullable String path) {
    public static final Place WHOLE_FILE = new Place(0, 0, null);

    public static Place atLine(long line) {
        return new Place(line, line, null);
    }

    /** The pointer where there is one, else the line. */
    public String describe() {
        if (path != null && !path.isEmpty()) {
            return path;
        }
        return line == 0 ? "" : "line " + line;
    }
}
