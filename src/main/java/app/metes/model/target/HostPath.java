package app.metes.model.target;

import app.metes.model.PosixPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file or folder of the assessed system, with all that lies under it.
 *
 * @param text the one spelling for the places that have several
 * @param written as it was given, with its dots and slashes resolved
 */
public record HostPath(String text, String written) implements Target {
    private static final Pattern SCHEME = Pattern.compile("^(?:unix|file):(?://)?(?=/)");
    private static final Pattern HOME = Pattern.compile(
            "^(?:%h|\\$HOME|%USERPROFILE%|\\$env:USERPROFILE|(?:\\$\\{[^}]{0,12}(?:HOME|USERPROFILE)[^}]*}){1,2})(?=/|$)");
    private static final Pattern USER_RUNTIME =
            Pattern.compile("^(?:%t|\\$XDG_RUNTIME_DIR|\\$\\{[^}]{0,12}XDG_RUNTIME_DIR[^}]*})");
    private static final Pattern DRIVE = Pattern.compile("^([A-Za-z]):(?=/)");

    /** Docker Desktop, macOS and the first process show the host's own files under these. */
    private static final Pattern OTHER_ROOT = Pattern.compile(
            "^(?:/host_mnt|/run/desktop/mnt/host|/proc/1/root)(?=/|$)|^/private(?=/(?:var|tmp|etc)(?:/|$))");

    /** As a configuration names something of the host. */
    public static HostPath of(String name) {
        String written = plain(name).replace('\\', '/');
        String text =
                USER_RUNTIME.matcher(HOME.matcher(written).replaceFirst("~")).replaceFirst("/run/user/\\$UID");
        text = DRIVE.matcher(text).replaceFirst(drive -> "/" + drive.group(1).toLowerCase(Locale.ROOT));
        for (Matcher root = OTHER_ROOT.matcher(text); root.find(); root = OTHER_ROOT.matcher(text)) {
            text = root.end() == text.length() ? "/" : text.substring(root.end());
        }
        return new HostPath(
                canonical(text.startsWith("./") && text.length() > 2 ? text.substring(2) : text),
                PosixPaths.normalise(written));
    }

    /** As a workload or a log names it. There, such a folder as {@code /host_mnt} is only a folder. */
    public static HostPath seen(String name) {
        String written = PosixPaths.normalise(plain(name));
        return new HostPath(canonical(written), written);
    }

    /** {@code /var/run} is a link to {@code /run} on every current distribution. */
    public static String canonical(String path) {
        String normal = PosixPaths.normalise(path);
        return PosixPaths.isWithin(normal, "/var/run") ? normal.substring("/var".length()) : normal;
    }

    public boolean isAbsolute() {
        return text.startsWith("/");
    }

    /** Whether it says where it lies, as one with a home folder, a variable or a star does not. */
    public boolean isFixed() {
        return isAbsolute() && fixedPart().length() == text.length();
    }

    public String baseName() {
        return PosixPaths.baseName(text);
    }

    /** The folders that certainly hold it, the nearest first. */
    public List<String> parents() {
        List<String> parents = new ArrayList<>();
        for (int end = text.lastIndexOf('/'); end >= 0 && text.length() > 1; end = text.lastIndexOf('/', end - 1)) {
            parents.add(text.substring(0, Math.max(1, end)));
        }
        return parents;
    }

    public boolean liesDirectlyIn(HostPath folder) {
        return parents().indexOf(folder.text) == 0;
    }

    /** The name that it has where a folder that holds it is mounted at another. */
    public HostPath moved(HostPath folder, HostPath to) {
        String rest = PosixPaths.isWithin(text, folder.text)
                ? text.substring(folder.text.length())
                : written.substring(Math.min(folder.written.length(), written.length()));
        String moved = to.text + (rest.isEmpty() || rest.startsWith("/") ? "" : "/") + rest;
        return new HostPath(canonical(moved), canonical(moved));
    }

    Relation to(HostPath other) {
        boolean within = isUnder(other);
        boolean covers = other.isUnder(this);
        return Relation.of(within, covers, mayMeet(other));
    }

    private boolean isUnder(HostPath folder) {
        return PosixPaths.isWithin(text, folder.text)
                || PosixPaths.isWithin(written, folder.written)
                || (folder.text.contains("*") && Wildcards.match(folder.text, text));
    }

    /** Letter case may not matter on the host, and what is not written out may lie anywhere. */
    private boolean mayMeet(HostPath other) {
        if (isAbsolute() != other.isAbsolute()
                || text.startsWith("~") != other.text.startsWith("~")
                || text.contains("..")
                || other.text.contains("..")) {
            return true;
        }
        String own = fixedPart().toLowerCase(Locale.ROOT);
        String theirs = other.fixedPart().toLowerCase(Locale.ROOT);
        return own.isEmpty()
                || theirs.isEmpty()
                || PosixPaths.isWithin(own, theirs)
                || PosixPaths.isWithin(theirs, own);
    }

    /** The folders before the first variable or star. */
    private String fixedPart() {
        for (int at = 0; at < text.length(); at++) {
            if ("$*%".indexOf(text.charAt(at)) >= 0) {
                int slash = text.lastIndexOf('/', at);
                return text.substring(0, slash == 0 ? 1 : Math.max(0, slash));
            }
        }
        return text.equals(".") ? "" : text;
    }

    private static String plain(String name) {
        return name.startsWith("/")
                ? name.strip()
                : SCHEME.matcher(name.strip()).replaceFirst("");
    }

    @Override
    public String toString() {
        return text;
    }
}
