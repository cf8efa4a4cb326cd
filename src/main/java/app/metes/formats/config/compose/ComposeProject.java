package app.metes.formats.config.compose;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The Compose files that are read together, and the networks, volumes and secrets that they declare between them. */
final class ComposeProject {
    private static final List<String> SECTIONS = List.of("networks", "volumes", "secrets", "configs");

    record Declaration(Node node, SourceFile file) {}

    private final Map<SourceFile, List<Node>> roots = new HashMap<>();
    private final Map<String, List<SourceFile>> byName = new HashMap<>();
    private final Map<String, List<Declaration>> declarations = new HashMap<>();

    ComposeProject(List<SourceFile> files) {
        for (SourceFile file : files) {
            roots.put(file, file.objects());
            byName.computeIfAbsent(Site.fileName(file.document().name()), _ -> new ArrayList<>())
                    .add(file);
            for (Node root : rootsOf(file)) {
                SECTIONS.forEach(section -> root.get(section)
                        .fields()
                        .forEach((name, node) -> declarations
                                .computeIfAbsent(section + "/" + name, _ -> new ArrayList<>())
                                .add(new Declaration(node, file))));
            }
        }
    }

    List<Node> rootsOf(SourceFile file) {
        return roots.getOrDefault(file, List.of());
    }

    /** In every file, since any of them may be laid over another or include it. */
    List<Declaration> declarationsOf(String section, String name) {
        return declarations.getOrDefault(section + "/" + name, List.of());
    }

    /** An included file that was not imported may hold any container. Files of one name from several folders are all needed. */
    void checkIncludes(Node root, SourceFile file, Site site) {
        Map<String, Set<String>> paths = new HashMap<>();
        for (Node entry : root.get("include").itemsOrSelf()) {
            for (Node path : entry.has("path") ? entry.get("path").itemsOrSelf() : List.of(entry)) {
                String name = Site.fileName(path.textOr(""));
                Set<String> alike = paths.computeIfAbsent(name, _ -> new HashSet<>());
                alike.add(path.textOr(""));
                if (byName.getOrDefault(name, List.of()).stream()
                                .filter(other -> !other.equals(file))
                                .count()
                        < alike.size()) {
                    site.doubt(
                            Engine.DOCKER.kinds(),
                            file.at(path),
                            "The included file " + path.textOr("") + " is not among the files.",
                            "Import it too, or the output of docker compose config.");
                }
            }
        }
    }
}
