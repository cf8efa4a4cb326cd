package app.metes.plan;

import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.record.Citation;
import app.metes.model.record.Entry;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/** Records as a plan. The same records always give the same text, and empty fields are left out. */
public final class PlanWriter {
    private static final int WIDTH = 110;
    private static final int LONGEST_INLINE_LIST = 70;
    private static final Resolver RESOLVER = new Resolver();

    /** Characters that an editor or a change of line ends could alter unless they are escaped. */
    private static final Pattern FRAGILE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}\\uFFFD&&[^\\n\\u200D]]");

    private PlanWriter() {}

    public static String yaml(Snapshot snapshot) {
        List<String> sections = new ArrayList<>();
        for (Section section : Section.REPORTED) {
            List<? extends Entry> entries = snapshot.all(section.type());
            if (section == Section.ENGAGEMENT
                    || !(entries.isEmpty()
                            || section == Section.SECRETS
                            || entries.equals(Snapshot.EMPTY.all(section.type())))) {
                Node body = section.isSingle() ? node(entries.getFirst()) : entries(entries);
                sections.add(serialise(new NodeTuple(text(section.id()), body)));
            }
        }
        return String.join("\n", sections);
    }

    private static Node entries(List<? extends Entry> entries) {
        List<Node> items = new ArrayList<>();
        for (Entry entry : entries) {
            List<NodeTuple> fields = fields(entry);
            // Left out, it would be read as following the revision above it.
            if (entry instanceof Revision revision && revision.follows() == null && !items.isEmpty()) {
                fields.add(new NodeTuple(text("follows"), bare("null")));
            }
            items.add(mapping(fields));
        }
        return new SequenceNode(Tag.SEQ, items, FlowStyle.BLOCK);
    }

    private static List<NodeTuple> fields(Object record) {
        List<NodeTuple> fields = new ArrayList<>();
        PlanFields.of(record.getClass()).forEach((name, component) -> {
            Object value = Records.valueOf(component, record);
            boolean unset = component.getType().isPrimitive()
                    && (Boolean.FALSE.equals(value) || (value instanceof Number number && number.doubleValue() == 0));
            if (value != null && !unset && !isEmpty(value)) {
                fields.add(new NodeTuple(text(name), node(value)));
            }
        });
        return fields;
    }

    private static boolean isEmpty(Object value) {
        return value.equals(List.of()) || value.equals(Map.of()) || (value instanceof String text && text.isBlank());
    }

    private static Node node(Object value) {
        return switch (value) {
            case List<?> list -> sequence(list.stream().map(PlanWriter::node).toList());
            case Map<?, ?> map -> {
                Map<String, Node> sorted = new TreeMap<>();
                map.forEach((name, item) -> sorted.put(name.toString(), node(item)));
                yield mapping(sorted.entrySet().stream()
                        .map(field -> new NodeTuple(text(field.getKey()), field.getValue()))
                        .toList());
            }
            case Citation citation ->
                Shorthands.abbreviate(citation).map(PlanWriter::text).orElseGet(() -> mapping(fields(citation)));
            case Term term -> text(term.id());
            case Double number ->
                bare(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
            case Number _, Boolean _, Instant _, LocalDate _ -> bare(value.toString());
            default -> PlanFields.isNested(value.getClass()) ? mapping(fields(value)) : text(value.toString());
        };
    }

    private static Node sequence(List<Node> items) {
        long length = items.stream()
                .mapToLong(item -> item instanceof ScalarNode word && word.isPlain()
                        ? word.getValue().length() + 2
                        : LONGEST_INLINE_LIST)
                .sum();
        return new SequenceNode(Tag.SEQ, items, length < LONGEST_INLINE_LIST ? FlowStyle.FLOW : FlowStyle.BLOCK);
    }

    private static Node mapping(List<NodeTuple> fields) {
        return new MappingNode(Tag.MAP, fields, FlowStyle.BLOCK);
    }

    private static Node text(String text) {
        ScalarStyle style = text.contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.PLAIN;
        // A block that keeps trailing blank lines would swallow the one between sections.
        boolean escaped = FRAGILE.matcher(text).find()
                || text.endsWith("\n\n")
                || text.strip().matches("(?i)true|false|yes|no|on|off");
        return new ScalarNode(Tag.STR, text, null, null, escaped ? ScalarStyle.DOUBLE_QUOTED : style);
    }

    private static Node bare(String text) {
        return new ScalarNode(RESOLVER.resolve(NodeId.scalar, text, true), text, null, null, ScalarStyle.PLAIN);
    }

    private static String serialise(NodeTuple section) {
        var options = new DumperOptions();
        options.setWidth(WIDTH);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        var out = new StringWriter();
        new Yaml(options).serialize(mapping(List.of(section)), out);
        // The emitter counts some of these as printable. Each stands between double quotes, where an escape is valid.
        return FRAGILE.matcher(out.toString())
                .replaceAll(found -> "\\\\" + escape(found.group().codePointAt(0)));
    }

    private static String escape(int character) {
        return (Character.isBmpCodePoint(character) ? "u%04x" : "U%08x").formatted(character);
    }
}
