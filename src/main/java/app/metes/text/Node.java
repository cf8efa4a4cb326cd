package app.metes.text;

import app.metes.model.fact.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One value of a JSON, YAML or TOML document, with its place. No accessor throws: asking for what is not there gives a
 * missing node, an empty list or null. Scalars keep their text as written.
 */
public final class Node {
    /** What a node holds. {@code NULL} was written as null, or left empty; {@code MISSING} was not written at all. */
    public enum Shape {
        OBJECT,
        ARRAY,
        SCALAR,
        NULL,
        MISSING
    }

    public static final Node MISSING = new Node(Shape.MISSING, null, "", 0);
    private static final int LONGEST_NUMBER = 64;

    /** Most objects are this small, and searching a list takes a fraction of a map's memory. */
    private static final int FEW_FIELDS = 8;

    private final Shape shape;
    private final @Nullable Node parent;
    private final String name;
    private final int line;
    private int endLine;
    private boolean repeated;
    private boolean quoted;
    private @Nullable String text;
    private List<Node> members = List.of();
    private @Nullable Map<String, Node> manyFields;

    Node(Shape shape, @Nullable Node parent, String name, int line) {
        this.shape = shape;
        this.parent = parent;
        this.name = name;
        this.line = line;
        this.endLine = line;
    }

    public Shape shape() {
        return shape;
    }

    public boolean isObject() {
        return shape == Shape.OBJECT;
    }

    public boolean isArray() {
        return shape == Shape.ARRAY;
    }

    public boolean isScalar() {
        return shape == Shape.SCALAR;
    }

    public boolean isNull() {
        return shape == Shape.NULL;
    }

    public boolean isMissing() {
        return shape == Shape.MISSING;
    }

    /** Neither missing nor null. */
    public boolean isPresent() {
        return !isMissing() && !isNull();
    }

    /** Whether the field is written, even as null. */
    public boolean has(String field) {
        return find(field) != null;
    }

    public Node get(String field) {
        Node found = find(field);
        return found == null ? missing(field) : found;
    }

    public Node get(int index) {
        return isArray() && index >= 0 && index < members.size()
                ? members.get(index)
                : missing(Integer.toString(index));
    }

    /** The first of these fields that is present, whatever its letter case. */
    public Node any(String... names) {
        for (String wanted : names) {
            Node exact = find(wanted);
            if (exact != null && exact.isPresent()) {
                return exact;
            }
            for (Node field : isObject() ? children() : List.<Node>of()) {
                if (field.name.equalsIgnoreCase(wanted) && field.isPresent()) {
                    return field;
                }
            }
        }
        return missing(names.length == 0 ? "" : names[0]);
    }

    public Node at(String... path) {
        Node node = this;
        for (String field : path) {
            node = node.get(field);
        }
        return node;
    }

    /** An array's items; empty for anything else. */
    public List<Node> items() {
        return isArray() ? Collections.unmodifiableList(members) : List.of();
    }

    /** An array's items, or the node alone where it is present. */
    public List<Node> itemsOrSelf() {
        return isArray() || !isPresent() ? items() : List.of(this);
    }

    /** An object's fields in the order written; empty for anything else. */
    public Map<String, Node> fields() {
        return isObject() ? Collections.unmodifiableMap(manyFields == null ? byName() : manyFields) : Map.of();
    }

    /** The values of an object or the items of an array. */
    public Collection<Node> children() {
        return Collections.unmodifiableCollection(manyFields == null ? members : manyFields.values());
    }

    /** A scalar as written, so {@code 1.10} is "1.10". */
    public @Nullable String text() {
        return text;
    }

    public String textOr(String fallback) {
        return text == null ? fallback : text;
    }

    /** The texts of an array's scalars, or of a lone scalar. */
    public List<String> texts() {
        return itemsOrSelf().stream()
                .filter(Node::isScalar)
                .map(item -> item.textOr(""))
                .toList();
    }

    /** Reads true, yes and on, and their opposites, in any letter case. */
    public @Nullable Boolean bool() {
        return switch (textOr("").strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Boolean.TRUE;
            case "false", "no", "off" -> Boolean.FALSE;
            default -> null;
        };
    }

    public boolean isTrue() {
        return Boolean.TRUE.equals(bool());
    }

    /** Written as false, which a missing value is not. */
    public boolean isFalse() {
        return Boolean.FALSE.equals(bool());
    }

    /** A whole decimal number that fits a long, quoted or not. */
    public @Nullable Long integer() {
        BigDecimal number = decimal();
        try {
            return number == null ? null : number.longValueExact();
        } catch (ArithmeticException notWhole) {
            return null;
        }
    }

    public @Nullable BigDecimal decimal() {
        if (text == null || text.length() > LONGEST_NUMBER) {
            return null;
        }
        try {
            var number = new BigDecimal(text.strip());
            return Math.abs((long) number.scale()) > LONGEST_NUMBER ? null : number;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    /** Whether a scalar was written as a string, in quotes or as a block. */
    public boolean isQuoted() {
        return quoted;
    }

    /** The field's name, or the item's index; empty for a document. */
    public String name() {
        return name;
    }

    public Node parent() {
        return parent == null ? MISSING : parent;
    }

    /** The line of the field's name, or of the item. A missing node has the line of the nearest that is there. */
    public int line() {
        return line;
    }

    public Place place() {
        return new Place(line, endLine, pointer());
    }

    /** The place without a pointer, which would not say which record of a log is meant. */
    public Place lines() {
        return new Place(line, endLine, null);
    }

    public String pointer() {
        return parent == null
                ? ""
                : parent.pointer() + "/" + name.replace("~", "~0").replace("/", "~1");
    }

    /** This node and all under it, in the order written. */
    public List<Node> descendants() {
        List<Node> all = new ArrayList<>();
        visit(all::add);
        return all;
    }

    /** A copy in the same place, with only the fields of these names at any depth. */
    public Node keeping(Set<String> fields) {
        return copy(parent, fields);
    }

    /** The fields, at any depth, whose name was written twice in one object. The later value is the one kept. */
    public List<Node> repeatedFields() {
        List<Node> found = new ArrayList<>();
        visit(node -> {
            if (node.repeated) {
                found.add(node);
            }
        });
        return found;
    }

    /** A one-line rendering for people, which is not JSON. */
    @Override
    public String toString() {
        return switch (shape) {
            case OBJECT ->
                children().stream().map(field -> field.name + ": " + field).collect(Collectors.joining(", ", "{", "}"));
            case ARRAY -> members.toString();
            case SCALAR -> textOr("");
            case NULL -> "null";
            case MISSING -> "";
        };
    }

    void setText(@Nullable String written, boolean asString) {
        text = written;
        quoted = asString;
    }

    void add(Node child) {
        Node earlier = find(child.name);
        child.repeated = earlier != null;
        if (manyFields != null) {
            manyFields.put(child.name, child);
        } else if (earlier != null) {
            members.set(members.indexOf(earlier), child);
        } else {
            members = members.isEmpty() ? new ArrayList<>(2) : members;
            members.add(child);
            if (isObject() && members.size() > FEW_FIELDS) {
                manyFields = byName();
                members = List.of();
            }
        }
    }

    void endAt(int last) {
        endLine = Math.max(endLine, last);
    }

    int endLine() {
        return endLine;
    }

    private @Nullable Node find(String field) {
        if (manyFields != null) {
            return manyFields.get(field);
        }
        for (int i = 0; isObject() && i < members.size(); i++) {
            if (members.get(i).name.equals(field)) {
                return members.get(i);
            }
        }
        return null;
    }

    private Map<String, Node> byName() {
        Map<String, Node> fields = new LinkedHashMap<>();
        members.forEach(field -> fields.put(field.name, field));
        return fields;
    }

    private void visit(Consumer<Node> visitor) {
        visitor.accept(this);
        for (Node child : manyFields == null ? members : manyFields.values()) {
            child.visit(visitor);
        }
    }

    private Node copy(@Nullable Node under, Set<String> fields) {
        Node copy = new Node(shape, under, name, line);
        copy.setText(text, quoted);
        copy.endAt(endLine);
        for (Node child : children()) {
            if (isArray() || fields.contains(child.name)) {
                copy.add(child.copy(copy, fields));
            }
        }
        return copy;
    }

    private Node missing(String field) {
        return new Node(Shape.MISSING, this, field, line);
    }
}
