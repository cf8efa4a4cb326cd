package app.metes.formats.config.sandbox;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.BadInput;
import app.metes.model.fact.Place;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;

/** One file being read, with what it has yielded so far. Two are equal only when they are the same object. */
public final class SourceFile {
    public static final int MOST_SANDBOXES = 4_000;
    private static final int MOST_ITEMS = 200_000;

    private final Document document;
    private final ReadingBuilder reading;
    private int sandboxes;
    private int items;

    public SourceFile(Document document, ReadingBuilder reading) {
        this.document = document;
        this.reading = reading;
    }

    public Document document() {
        return document;
    }

    /** A workload's name, or this file's name without its ending where that is empty or a variable such as {@code $@}. */
    public String nameOr(String written) {
        String own = Site.fileName(document.name()).replaceFirst("(?<=.)\\.[^.]*$", "");
        return written.isEmpty() || written.chars().anyMatch(c -> "$%{".indexOf(c) >= 0) ? own : written;
    }

    public ReadingBuilder reading() {
        return reading;
    }

    public Origin at(Node node) {
        Place place = node.place();
        if (node.isMissing() && node.line() > 0) {
            return at(node.parent());
        }
        // A default concerns a whole object; its first line is enough to show.
        return new Origin(this, node.isObject() ? new Place(place.line(), place.line(), place.path()) : place);
    }

    /** Each sandbox yields some fifty interfaces, so a small file could otherwise fill the memory. */
    void countSandbox() {
        if (++sandboxes > MOST_SANDBOXES) {
            throw document.fault(
                    "it describes more than 4,000 pods and containers, which is the limit. Export only those that are assessed.");
        }
    }

    void countItem() {
        if (++items > MOST_ITEMS) {
            throw document.fault(
                    "its workloads have more than 200,000 mounts, variables, rights and the like, which is the limit."
                            + " Export only those that are assessed.");
        }
    }

    public Origin atLine(long line) {
        return new Origin(this, Place.atLine(line));
    }

    /** The file's top-level objects, out of any array around them. Anything else is counted as skipped. */
    public List<Node> objects() {
        List<Node> objects = document.tree().stream()
                .flatMap(root -> objectsIn(root).stream())
                .toList();
        if (objects.isEmpty()) {
            throw describesNothing();
        }
        return objects;
    }

    /** As {@link #objects}, for one part of the file. */
    public List<Node> objectsIn(Node root) {
        List<Node> objects = new ArrayList<>();
        root.repeatedFields()
                .forEach(field -> at(field).warn(field.name() + " is written twice; the later value is used."));
        for (Node item : root.itemsOrSelf()) {
            if (item.isObject()) {
                objects.add(item);
            } else {
                reading.skip(item.place(), "This is not an object, so it was passed over.");
            }
        }
        return objects;
    }

    public BadInput describesNothing() {
        return document.fault("it describes nothing. Check that the command that made it succeeded.");
    }
}
