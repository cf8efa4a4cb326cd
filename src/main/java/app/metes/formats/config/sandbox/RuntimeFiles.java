package app.metes.formats.config.sandbox;

import java.util.Set;
import java.util.regex.Pattern;

/** The files that every runtime makes for its own container. */
public final class RuntimeFiles {
    private static final Set<String> INSIDE = Set.of(
            "/etc/hosts",
            "/etc/hostname",
            "/etc/resolv.conf",
            "/dev/shm",
            "/dev/termination-log",
            "/run/.containerenv");
    private static final Pattern OWN_FOLDER = Pattern.compile("/[0-9a-f]{64}/|/pods/[0-9a-f-]{32,36}/");

    private RuntimeFiles() {}

    public static boolean has(String onHost, String inside) {
        return INSIDE.contains(inside) && OWN_FOLDER.matcher(onHost).find();
    }
}
