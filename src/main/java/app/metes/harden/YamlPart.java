package app.metes.harden;

import app.metes.secret.Masking;
import app.metes.text.Node;
import app.metes.text.Trees;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/** A value of a YAML document that can be changed. A scalar keeps its type, so that it means to its tool what it meant. */
final class YamlPart {
    private static final Resolver RESOLVER = new Resolver();
    /** Down to a Compose service, which stays even when it is empty. */
    private static final int LEVELS_KEPT = 3;

    private final List<YamlPart> members = new ArrayList<>();
    private final Node.Shape shape;
    private @Nullable YamlPart parent;
    private String name = "";
    private String text = "";
    private boolean quoted;

    private YamlPart(Node.Shape shape) {
        this.shape = shape;
    }

    static YamlPart of(Node node) {
        YamlPart part = new YamlPart(node.shape());
        part.text = node.textOr("");
        part.quoted = node.isQuoted();
        node.children().forEach(child -> part.attach(child.name(), of(child)));
        return part;
    }

    /** For Metes's own text only. */
    static YamlPart parse(String yaml) {
        return of(Trees.yaml(yaml, "the fix").getFirst());
    }

    static YamlPart text(String text) {
        YamlPart part = new YamlPart(Node.Shape.SCALAR);
        part.setText(text);
        return part;
    }

    String name() {
        return name;
    }

    String text() {
        return text;
    }

    void setText(String changed) {
        text = changed;
        quoted = true;
    }

    boolean isScalar() {
        return shape == Node.Shape.SCALAR;
    }

    List<YamlPart> members() {
        return List.copyOf(members);
    }

    /** What is not there is an empty part that belongs to nothing. */
    YamlPart at(String... path) {
        YamlPart found = this;
        for (String step : path) {
            found = found.shape == Node.Shape.ARRAY
                            && step.matches("\\d{1,9}")
                            && Integer.parseInt(step) < found.members.size()
                    ? found.members.get(Integer.parseInt(step))
                    : found.members.stream()
                            .filter(member -> member.name.equals(step))
                            .findFirst()
                            .orElseGet(() -> new YamlPart(Node.Shape.MISSING));
        }
        return found;
    }

    boolean has(String field) {
        return at(field).parent != null && at(field).shape != Node.Shape.NULL;
    }

    YamlPart parent() {
        return parent == null ? new YamlPart(Node.Shape.MISSING) : parent;
    }

    /** Itself, then each that holds it. */
    Stream<YamlPart> upwards() {
        return parent == null ? Stream.of(this) : Stream.concat(Stream.of(this), parent.upwards());
    }

    /** Itself, then all that it holds. */
    Stream<YamlPart> downwards() {
        return Stream.concat(Stream.of(this), members().stream().flatMap(YamlPart::downwards));
    }

    /** A list or a mapping that it leaves empty goes with it. */
    void remove() {
        YamlPart holder = parent;
        parent = null;
        if (holder != null
                && holder.members.remove(this)
                && holder.members.isEmpty()
                && holder.upwards().count() > LEVELS_KEPT) {
            holder.remove();
        }
    }

    void remove(String... fields) {
        Stream.of(fields).forEach(field -> at(field).remove());
    }

    YamlPart put(String field, YamlPart value) {
        members.removeIf(member -> member.name.equals(field));
        return attach(field, value);
    }

    /** The mapping under this field, which is made where there is none. */
    YamlPart mapping(String field) {
        return at(field).shape == Node.Shape.OBJECT ? at(field) : put(field, new YamlPart(Node.Shape.OBJECT));
    }

    /** Adds to the list under this field. A lone value becomes the list's first. */
    void append(String field, YamlPart item) {
        YamlPart list = at(field);
        if (list.shape != Node.Shape.ARRAY) {
            YamlPart lone = list;
            list = put(field, new YamlPart(Node.Shape.ARRAY));
            if (lone.isScalar()) {
                list.attach("", lone);
            }
        }
        if (!item.isScalar() || list.members.stream().noneMatch(known -> known.text.equals(item.text))) {
            list.attach("", item);
        }
    }

    /** Adds what it lacks of another mapping, and changes no value that it has. */
    void fillFrom(YamlPart other) {
        for (YamlPart field : other.members()) {
            switch (field.shape) {
                case OBJECT -> mapping(field.name).fillFrom(field);
                case ARRAY -> field.members().forEach(item -> append(field.name, item));
                default -> {
                    if (!has(field.name)) {
                        put(field.name, field);
                    }
                }
            }
        }
    }

    /** Masks each secret in it, and gives the parts that held one. A field's name, or the items before, can make a value one. */
    List<YamlPart> mask(Masking masking) {
        List<YamlPart> masked = new ArrayList<>();
        List<String> plain = members.stream().map(YamlPart::text).toList();
        for (int i = 0; i < members.size(); i++) {
            YamlPart member = members.get(i);
            // Compose writes a named file's text under "content".
            String field = member.name.equals("content") ? name : member.name;
            String value = masking.quote(
                    shape == Node.Shape.ARRAY ? ShellWord.before(plain, i) + " " : field + ": ", member.text);
            String key = masking.quote(member.name);
            if (!value.equals(member.text)) {
                member.setText(value);
                masked.add(member);
            }
            if (!key.equals(member.name)) {
                member.name = key;
                masked.add(member);
            }
            masked.addAll(member.mask(masking));
        }
        return masked;
    }

    String yaml() {
        DumperOptions options = new DumperOptions();
        options.setSplitLines(false);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        StringWriter out = new StringWriter();
        new Yaml(options).serialize(node(), out);
        return out.toString();
    }

    private org.yaml.snakeyaml.nodes.Node node() {
        return switch (shape) {
            case OBJECT ->
                new MappingNode(
                        Tag.MAP,
                        members.stream()
                                .map(field -> new NodeTuple(scalar(field.name, true), field.node()))
                                .toList(),
                        FlowStyle.BLOCK);
            case ARRAY ->
                new SequenceNode(Tag.SEQ, members.stream().map(YamlPart::node).toList(), FlowStyle.BLOCK);
            // The library would quote a file's mode, such as 0440.
            case SCALAR ->
                scalar(!quoted && text.matches("0[0-7]{1,9}") ? Long.toString(Long.parseLong(text, 8)) : text, quoted);
            case NULL, MISSING -> scalar("null", false);
        };
    }

    /** Go's YAML takes more for a number or a switch than this library does. */
    private static ScalarNode scalar(String text, boolean string) {
        boolean fragile = string && text.matches("(?s)[yYnN]|[-+.\\d].*|.*[\\p{C}\\p{Zl}\\p{Zp}].*");
        return new ScalarNode(
                string ? Tag.STR : RESOLVER.resolve(NodeId.scalar, text, true),
                text,
                null,
                null,
                fragile ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN);
    }

    private YamlPart attach(String field, YamlPart member) {
        member.parent = this;
        member.name = shape == Node.Shape.ARRAY ? "" : field;
        members.add(member);
        return member;
    }
}
