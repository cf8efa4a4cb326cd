package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every object in some files, to be found by kind and name. */
final class Cluster {
    private record Name(String kind, String name) {}

    private record Scope(String kind, String namespace) {}

    private final List<ClusterObject> all = new ArrayList<>();
    private final Map<String, List<ClusterObject>> byKind = new HashMap<>();
    private final Map<Name, List<ClusterObject>> byName = new HashMap<>();
    private final Map<Scope, List<ClusterObject>> byScope = new HashMap<>();

    private final Map<Name, Boolean> patched = new HashMap<>();

    Cluster(List<SourceFile> files) {
        files.forEach(file -> file.objects().forEach(node -> add(node, "", file)));
    }

    List<ClusterObject> all() {
        return all;
    }

    List<ClusterObject> ofKind(String kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    /** For kinds that have no namespace. */
    List<ClusterObject> named(String kind, String name) {
        return byName.getOrDefault(new Name(kind, name), List.of());
    }

    List<ClusterObject> named(String kind, String namespace, String name) {
        return byName.getOrDefault(new Name(kind, namespace + "/" + name), List.of());
    }

    /** A patch often states no namespace, so the name alone decides. */
    boolean isPatched(ClusterObject object) {
        return patched.computeIfAbsent(
                new Name(object.kind(), object.name()),
                name -> named(name.kind(), name.name()).stream().anyMatch(PodGaps::isPatch));
    }

    List<ClusterObject> in(String kind, String namespace) {
        return byScope.getOrDefault(new Scope(kind, namespace), List.of());
    }

    private void add(Node node, String impliedKind, SourceFile file) {
        String kind = node.get("kind").textOr(impliedKind);
        if (node.has("items") && (kind.isEmpty() || kind.endsWith("List"))) {
            String itemKind = kind.replaceFirst("List$", "");
            node.get("items").items().forEach(item -> add(item, itemKind, file));
        } else if (kind.isEmpty()) {
            file.reading()
                    .skip(node.place(), "This object has no kind, so it was passed over. The file may be cut short.");
        } else {
            ClusterObject object = new ClusterObject(kind, node, file);
            all.add(object);
            file(byKind, kind, object);
            file(byName, new Name(kind, object.name()), object);
            file(byName, new Name(kind, object.namespace() + "/" + object.name()), object);
            file(byScope, new Scope(kind, object.namespace()), object);
        }
    }

    private static <K> void file(Map<K, List<ClusterObject>> index, K key, ClusterObject object) {
        index.computeIfAbsent(key, _ -> new ArrayList<>()).add(object);
    }
}
