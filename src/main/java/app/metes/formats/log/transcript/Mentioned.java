package app.metes.formats.log.transcript;

import app.metes.formats.log.Resources;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks paths and hosts out of a call's arguments by their look. A command is never interpreted, so it can hide either. */
final class Mentioned {
    private static final int LONGEST_COMMAND = 64 * 1024;
    private static final int LONGEST_NAME = 1024;
    private static final String ENDS_A_COMMAND = ";|&\n(`";
    private static final String ENDS_A_WORD = ENDS_A_COMMAND + " \t\"')<>=,";
    private static final Pattern PATCHED =
            Pattern.compile("(?m)^\\*\\*\\* (?:(?:Add|Update|Delete) File|Move to): (.++)$");
    private static final Pattern URL = Pattern.compile("\\b[a-z][a-z0-9+]{1,15}+://[^\\s\"'<>)]{1,1000}+");
    private static final Pattern HOST = Pattern.compile(
            "(?:[\\w.-]++@)?(\\d{1,3}+(?:\\.\\d{1,3}+){3}|(?:[\\w-]++\\.){1,20}+[A-Za-z]{2,}+|localhost)(?::(\\d{1,5}+))?([:/].*+)?");
    private static final Pattern SHELL_SOCKET = Pattern.compile("/dev/(?:tcp|udp)/([^/]++)/(\\d++)");
    private static final Set<String> CLIENTS = Set.of(
            "curl", "wget", "ssh", "sftp", "nc", "ncat", "netcat", "telnet", "ping", "dig", "nslookup", "host", "nmap");

    /** Their remote ends are written {@code host:path}. */
    private static final Set<String> COPIERS = Set.of("scp", "rsync", "git");

    /** Their first argument is a pattern, which often starts with a slash. */
    private static final Set<String> FILTERS = Set.of("sed", "awk", "grep", "egrep", "rg");

    private static final Set<String> WALKERS = Set.of("ls", "find", "cd", "du", "tar", "rm", "chroot", "tree");
    private static final Set<String> NAMES_A_FILE = Set.of("-o", "--output", "-i", "-T", "-F", "-K", "--cacert");

    private final List<Resource> resources = new ArrayList<>();
    private final @Nullable String directory;

    Mentioned(@Nullable String directory) {
        this.directory = directory;
    }

    List<Resource> resources() {
        return resources;
    }

    /** The home folder is not known, so a path in it keeps its tilde. */
    void path(String name) {
        if (name.contains("://")) {
            url(name);
        } else if (name.length() <= LONGEST_NAME) {
            String home = name.replace("${HOME}", "~").replace("$HOME", "~");
            add(home.startsWith("~") ? new Resource(Resource.Type.PATH, home) : Resources.path(name, directory));
        }
    }

    /** An argument of no known meaning. */
    void other(String value) {
        if (value.contains("://")) {
            URL.matcher(value).results().forEach(found -> url(found.group()));
        } else if (value.indexOf(' ') < 0 && isPath(value)) {
            path(value);
        }
    }

    void command(String whole) {
        String text = whole.substring(0, Math.min(whole.length(), LONGEST_COMMAND));
        int patch = text.indexOf("*** Begin Patch");
        if (patch >= 0) {
            PATCHED.matcher(whole)
                    .results()
                    .forEach(found -> path(found.group(1).strip()));
            text = text.substring(0, patch) + text.substring(Math.max(patch, endOfPatch(text)));
        }
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at == text.length() ? '\n' : text.charAt(at);
            if ((c < 'a' || c > 'z') && ENDS_A_WORD.indexOf(c) >= 0) {
                if (at > start && at - start <= LONGEST_NAME) {
                    words.add(text.substring(start, at));
                }
                if (c == '>') {
                    words.add("-o");
                } else if (ENDS_A_COMMAND.indexOf(c) >= 0) {
                    simpleCommand(words);
                    words.clear();
                }
                start = at + 1;
            }
        }
    }

    private void simpleCommand(List<String> words) {
        String program = "";
        boolean patternNext = false;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (program.isEmpty() && isKnown(PosixPaths.baseName(word))) {
                program = PosixPaths.baseName(word);
                patternNext = FILTERS.contains(program);
            } else if (patternNext && !word.startsWith("-")) {
                patternNext = false;
            } else if (word.contains("://")) {
                other(word);
            } else if (isPath(word) || (word.equals("/") && (WALKERS.contains(program) || FILTERS.contains(program)))) {
                pathOrSocket(word);
            } else if (word.startsWith("@/")) {
                path(word.substring(1));
            } else if ((CLIENTS.contains(program) || COPIERS.contains(program))
                    && !NAMES_A_FILE.contains(words.get(i - 1))) {
                host(word, i + 1 < words.size() ? words.get(i + 1) : "", COPIERS.contains(program));
            }
        }
    }

    private void pathOrSocket(String word) {
        Matcher socket = word.startsWith("/dev/") ? SHELL_SOCKET.matcher(word) : null;
        if (socket != null && socket.matches()) {
            add(Resources.endpoint(socket.group(1), socket.group(2)));
        } else {
            path(word.indexOf(':') > 0 ? word.substring(0, word.indexOf(':')) : word);
        }
    }

    private void host(String word, String next, boolean needsColon) {
        Matcher host = HOST.matcher(word);
        if (host.matches() && (!needsColon || word.contains(":"))) {
            add(Resources.endpoint(
                    host.group(1), host.group(2) == null && next.matches("\\d{1,5}") ? next : host.group(2)));
        }
    }

    private void url(String url) {
        String after = url.substring(url.indexOf("://") + 3);
        add(after.startsWith("/") ? Resources.path(after, null) : Resources.endpointIn(url, null));
    }

    private void add(@Nullable Resource resource) {
        if (resource != null) {
            resources.add(resource);
        }
    }

    private static int endOfPatch(String text) {
        int end = text.lastIndexOf("*** End Patch");
        return end < 0 ? text.length() : end;
    }

    private static boolean isKnown(String program) {
        return CLIENTS.contains(program)
                || COPIERS.contains(program)
                || FILTERS.contains(program)
                || WALKERS.contains(program);
    }

    /** Any other relative name stays inside the working directory. */
    private static boolean isPath(String word) {
        if (word.length() > 1 && word.charAt(0) == '/') {
            return word.charAt(1) == '.' || word.charAt(1) == '_' || Character.isLetterOrDigit(word.charAt(1));
        }
        return word.equals("..")
                || word.contains("../")
                || word.startsWith("~/")
                || word.startsWith("$HOME/")
                || word.startsWith("${HOME}/");
    }
}
