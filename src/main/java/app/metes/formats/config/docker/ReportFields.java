package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Version;
import app.metes.text.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of {@code docker info} or {@code docker version}, as text or JSON, under one flat spelling. */
final class ReportFields {
    /**
     * @param path the names from the top, in lower case without spaces, joined by slashes
     * @param value empty for a heading
     */
    record Entry(String path, String value, Origin origin) {}

    private record Heading(int indent, String path) {}

    private static final int DEEPEST = 8;
    private static final int LONGEST_NAME = 60;
    static final Pattern RELEASE = Pattern.compile("v?(\\d++\\.\\d++[\\w.+~-]*+)");

    private final List<Entry> entries = new ArrayList<>();

    ReportFields(SourceFile file) {
        if (file.document().sample().syntax() == Sample.Syntax.JSON) {
            file.objects().forEach(root -> addTree(root, "", 0, file));
        } else {
            addLines(file);
        }
    }

    /** The first entry at one of these paths that has a value, whether or not it stands under "Server". */
    Optional<Entry> first(String... paths) {
        return Arrays.stream(paths)
                .flatMap(path -> entries.stream()
                        .filter(entry ->
                                entry.path().equals("/" + path) || entry.path().equals("/server/" + path)))
                .filter(entry -> !entry.value().isEmpty())
                .findFirst();
    }

    List<Entry> all() {
        return entries;
    }

    /** Reports a component's version, unless only a commit hash is given. */
    void version(String component, String... paths) {
        first(paths).ifPresent(entry -> {
            Matcher release = RELEASE.matcher(entry.value());
            if (release.lookingAt()) {
                String version = release.group(1).replaceFirst("-0-g[0-9a-f]+(-dirty)?$", "");
                entry.origin()
                        .file()
                        .reading()
                        .add(new Version(component, version, entry.origin().place()));
            } else {
                entry.origin().warn("No release number is given for " + component + ", so its version is unknown.");
            }
        });
    }

    private void addTree(Node node, String path, int depth, SourceFile file) {
        entries.add(new Entry(path, node.textOr(""), file.at(node)));
        for (Node child : depth < DEEPEST ? node.children() : List.<Node>of()) {
            // An item of Components is filed under its own name, as in the text form.
            String name = node.isObject() ? child.name() : child.get("Name").textOr("");
            boolean transparent = name.isEmpty() || name.equals("Components");
            addTree(child, transparent ? path : path + "/" + plain(name), depth + 1, file);
        }
    }

    private void addLines(SourceFile file) {
        Deque<Heading> open = new ArrayDeque<>();
        List<String> lines = file.document().lines();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).replace('\u00a0', ' ');
            if (line.isBlank()) {
                continue;
            }
            int indent = line.length() - line.stripLeading().length();
            while (!open.isEmpty() && (open.getFirst().indent() >= indent || open.size() > DEEPEST)) {
                open.pop();
            }
            String[] parts = line.strip().split(":", 2);
            String path = (open.isEmpty() ? "" : open.getFirst().path()) + "/" + plain(parts[0]);
            entries.add(new Entry(path, parts.length > 1 ? parts[1].strip() : "", file.atLine(index + 1L)));
            open.push(new Heading(indent, path));
        }
    }

    private static String plain(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME))
                .replace(" ", "")
                .toLowerCase(Locale.ROOT);
    }
}
