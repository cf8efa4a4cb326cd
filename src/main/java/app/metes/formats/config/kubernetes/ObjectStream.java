package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.BadInput;
import app.metes.text.Node;
import app.metes.text.TreeListener;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Hands over a file's objects one by one, out of its lists and documents, without the fields that no reader looks at. */
final class ObjectStream implements TreeListener {
    private static final Pattern TEMPLATE = Pattern.compile("(?m)^\\s*+\\{\\{");
    private static final Pattern LONG_STATUS = Pattern.compile("(argoproj\\.io|tekton\\.dev)/.*");

    private final SourceFile file;
    private final Consumer<ClusterObject> objects;
    private boolean any;
    private Optional<Origin> cut = Optional.empty();

    private ObjectStream(SourceFile file, Consumer<ClusterObject> objects) {
        this.file = file;
        this.objects = objects;
    }

    /** @return a list that seems to be cut short */
    static Optional<Origin> read(SourceFile file, Consumer<ClusterObject> objects) {
        ObjectStream stream = new ObjectStream(file, objects);
        try {
            file.document().parse(stream);
        } catch (BadInput fault) {
            if (fault.remedy() == null
                    && TEMPLATE.matcher(file.document().text()).find()) {
                throw new BadInput(
                        file.document().name() + ": this is a template that has not been filled in."
                                + " Import the output of helm template instead.",
                        fault);
            }
            throw fault;
        }
        if (!stream.any) {
            throw file.describesNothing();
        }
        return stream.cut;
    }

    @Override
    public boolean drops(Node object, String field) {
        return switch (field) {
            case "managedFields" -> isPart(object, "metadata");
            case "kubectl.kubernetes.io/last-applied-configuration" ->
                object.name().equals("annotations") && isPart(object.parent(), "metadata");
            case "conditions", "images" ->
                isPart(object, "status")
                        && (kindOf(object.parent()).equals("Node")
                                || PodFinder.PLAIN_KINDS.contains(kindOf(object.parent())));
            case "status" ->
                isTop(object)
                        && LONG_STATUS
                                .matcher(object.get("apiVersion").textOr(""))
                                .matches();
            default -> false;
        };
    }

    /** kubectl writes a list's kind below its items. An item that states no kind of its own waits for that. */
    @Override
    public boolean takes(Node item) {
        String listKind = kindOf(item.parent().parent());
        boolean known = listKind.isEmpty() ? !kindOf(item).isEmpty() : listKind.endsWith("List");
        if (!item.isObject() || !isTop(item) || !known) {
            return false;
        }
        file.objectsIn(item).forEach(object -> add(object, listKind.replaceFirst("List$", "")));
        return true;
    }

    @Override
    public void document(Node root) {
        // JSON that is cut does not parse.
        if (root.has("items") && !root.has("kind") && !file.document().sample().isJson()) {
            cut = Optional.of(file.at(root));
        }
        file.objectsIn(root)
                .forEach(object -> add(object, Cluster.chartOf(file.document().sample())));
    }

    private void add(Node node, String impliedKind) {
        any = true;
        String kind = node.get("kind").textOr(impliedKind);
        if (node.has("kubeletconfig")) {
            add(node.get("kubeletconfig"), NodeSettings.KIND);
        } else if (node.has("items") && (kind.isEmpty() || kind.endsWith("List"))) {
            String itemKind = kind.replaceFirst("List$", "");
            node.get("items").items().forEach(item -> add(item, itemKind));
        } else if (kind.isEmpty()) {
            file.reading()
                    .skip(node.place(), "This object has no kind, so it was passed over. The file may be cut short.");
        } else {
            objects.accept(new ClusterObject(kind, node, file));
        }
    }

    private static String kindOf(Node object) {
        return object.get("kind").textOr("");
    }

    private static boolean isPart(Node node, String name) {
        return node.name().equals(name) && isTop(node.parent());
    }

    /** Whether it is a document, or an item of the file's own list. */
    private static boolean isTop(Node node) {
        Node list = node.parent();
        return list.isMissing()
                || (list.isArray()
                        && (list.parent().isMissing()
                                || (list.name().equals("items")
                                        && list.parent().parent().isMissing())));
    }
}
