package app.metes.model;

import java.util.regex.Pattern;

/** The names that Java takes for a path on Windows, and under which Windows would keep no such file. */
public final class WindowsNames {
    private static final Pattern DEVICE =
            Pattern.compile("(?is)(con|prn|aux|nul|(com|lpt)[0-9¹²³]|con(in|out)\\$) *(\\..*)?");

    private WindowsNames() {}

    /** A device's name with any extension, or a name whose last dot Windows would drop. */
    public static boolean isReserved(String name) {
        return DEVICE.matcher(name).matches() || (name.endsWith(".") && !name.matches("\\.\\.?"));
    }
}
