package app.metes.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** YAML events to nodes. Tags are ignored, so nothing in a file can name a class to build. */
final class YamlTree {
    /** The scanner's time grows with the square of a line's length. */
    private static final int LONGEST_LINE = 1 << 20;

    private static final int ALIASED_CHARACTERS = 16 << 20;
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    /** Stands in for a question mark in text, which YAML allows between brackets and the scanner does not. */
    private static final char QUESTION_MARK = '\uF8FE';

    private static final Pattern WRITES_STAND_IN = Pattern.compile("(?i)" + QUESTION_MARK + "|\\\\u(?:0000)?f8fe");

    private final Pieces pieces;
    private final Parser parser;
    private final TreeBudget budget;
    private final Map<String, Node> anchors = new HashMap<>();
    private boolean hidesQuestionMarks;
    private int anchored;
    private int aliasedValues;
    private long aliasedCharacters;

    private YamlTree(Iterator<String> text, TreeBudget budget) {
        var options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.budget = budget;
        this.pieces = new Pieces(text, budget, this::prepare);
        this.parser = new ParserImpl(new StreamReader(pieces), options);
    }

    /** @param text in pieces that each end with a line */
    static List<Node> parse(Iterator<String> text, TreeBudget budget) {
        YamlTree tree = new YamlTree(text, budget);
        try {
            tree.documents();
            return budget.documents();
        } catch (MarkedYAMLException e) {
            throw budget.fault(
                    faultyLine(e),
                    "the YAML is not valid: " + problem(e) + "." + tree.pieces.pastedCharacter(faultyLine(e)));
        } catch (YAMLException | IllegalArgumentException e) {
            throw budget.fault(1, "the YAML cannot be read. Check its escapes and tags.");
        }
    }

    private String prepare(String piece, int firstLine) {
        checkCharacters(piece, firstLine);
        if (piece.indexOf('?') < 0
                || (!hidesQuestionMarks && WRITES_STAND_IN.matcher(piece).find())) {
            return piece;
        }
        hidesQuestionMarks = true;
        StringBuilder hidden = new StringBuilder(piece);
        for (int at = piece.indexOf('?'); at >= 0; at = piece.indexOf('?', at + 1)) {
            boolean opensKey = (at == 0 || " \t\n{[,".indexOf(piece.charAt(at - 1)) >= 0)
                    && (at + 1 == piece.length() || Character.isWhitespace(piece.charAt(at + 1)));
            hidden.setCharAt(at, opensKey ? '?' : QUESTION_MARK);
        }
        return hidden.toString();
    }

    private void checkCharacters(String text, int firstLine) {
        int line = firstLine;
        int lineStart = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            if (character == '\n') {
                line++;
                lineStart = i;
            } else if (i - lineStart > LONGEST_LINE) {
                throw budget.fault(line, "a line of YAML is longer than 1 MB, which is past the limit.");
            } else if (!StreamReader.isPrintable(character)) {
                throw budget.fault(line, "YAML cannot hold the control character U+%04X.".formatted(character));
            }
        }
    }

    private void documents() {
        while (!parser.checkEvent(Event.ID.StreamEnd)) {
            if (parser.peekEvent() instanceof NodeEvent) {
                Node root = value(null, "", nextLine(), 0);
                anchors.clear();
                if (root.isPresent()) {
                    budget.document(root);
                }
            } else {
                parser.getEvent();
            }
        }
    }

    private Node value(@Nullable Node parent, String name, int line, int depth) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        if (event instanceof AliasEvent) {
            Node original = anchors.get(event.getAnchor());
            if (original == null) {
                throw budget.fault(line, "an alias names no anchor above it. Put text that begins with * in quotes.");
            }
            return copy(original, parent, name, line, depth);
        }
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = scalar(scalar, parent, name, line, depth);
        } else if (event instanceof MappingStartEvent) {
            node = budget.node(Node.Shape.OBJECT, parent, name, line, depth);
            readFields(node, depth + 1);
        } else {
            node = budget.node(Node.Shape.ARRAY, parent, name, line, depth);
            readItems(node, depth + 1);
        }
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), node);
            anchored++;
        }
        return node;
    }

    private Node scalar(ScalarEvent event, @Nullable Node parent, String name, int line, int depth) {
        boolean string = !event.isPlain() || "tag:yaml.org,2002:str".equals(event.getTag());
        boolean empty = !string && NULLS.contains(event.getValue());
        Node node = budget.node(empty ? Node.Shape.NULL : Node.Shape.SCALAR, parent, name, line, depth);
        if (!empty) {
            String value = hidesQuestionMarks ? event.getValue().replace(QUESTION_MARK, '?') : event.getValue();
            node.setText(budget.shared(value), string);
            node.endAt(event.getEndMark().getLine() + (event.getEndMark().getColumn() == 0 ? 0 : 1));
        }
        return node;
    }

    private void readItems(Node list, int depth) {
        for (int index = 0; !atEnd(); index++) {
            int spent = budget.spent();
            int anchoredBefore = anchored;
            Node item = value(list, Integer.toString(index), nextLine(), depth);
            if (!budget.handsOver(item, depth)) {
                add(list, item);
            } else if (anchored == anchoredBefore) {
                // An anchor holds on to its item.
                budget.refund(spent);
            }
        }
    }

    private void readFields(Node object, int depth) {
        List<Node> merged = new ArrayList<>();
        while (!atEnd()) {
            int line = nextLine();
            Node key = value(null, "", line, depth);
            Node field = value(object, key.toString(), line, depth);
            if (field.name().equals("<<") && !key.isQuoted()) {
                merged.addAll(field.itemsOrSelf());
            } else if (!budget.drops(object, field.name())) {
                add(object, field);
            }
        }
        for (Node source : merged) {
            if (!source.isObject()) {
                throw budget.fault(source.line(), "<< merges only mappings, such as <<: *defaults.");
            }
            for (Node field : source.children()) {
                if (!object.has(field.name())) {
                    object.add(copy(field, object, field.name(), field.line(), depth));
                }
            }
        }
    }

    /** The copy has the pointer of its use, and its parts keep the lines on which they were written. */
    private Node copy(Node original, @Nullable Node parent, String name, int line, int depth) {
        aliasedCharacters += original.textOr("").length() + name.length();
        if (++aliasedValues > Limits.YAML_ALIASES || aliasedCharacters > ALIASED_CHARACTERS) {
            throw budget.fault(line, "aliases expand past the limit of " + Limits.YAML_ALIASES + " values or 16 MB.");
        }
        Node copy = budget.node(original.shape(), parent, name, line, depth);
        copy.setText(original.text(), original.isQuoted());
        copy.endAt(original.endLine());
        original.children().forEach(child -> copy.add(copy(child, copy, child.name(), child.line(), depth + 1)));
        return copy;
    }

    private static void add(Node parent, Node child) {
        parent.add(child);
        parent.endAt(child.endLine());
    }

    private boolean atEnd() {
        boolean ended = parser.peekEvent() instanceof CollectionEndEvent;
        if (ended) {
            parser.getEvent();
        }
        return ended;
    }

    private int nextLine() {
        return parser.peekEvent().getStartMark().getLine() + 1;
    }

    /** An unclosed quote or a lone word is noticed far below the line that needs mending. */
    private static int faultyLine(MarkedYAMLException failure) {
        String context = String.valueOf(failure.getContext());
        boolean opened =
                context.contains("quoted scalar") || context.contains("simple key") || context.contains("flow");
        var mark = opened && failure.getContextMark() != null ? failure.getContextMark() : failure.getProblemMark();
        return mark == null ? 1 : mark.getLine() + 1;
    }

    /** The parser's own message can quote a secret, so it only chooses among ours. */
    private static String problem(MarkedYAMLException failure) {
        String said = failure.getContext() + " " + failure.getProblem();
        if (said.contains("(TAB)")) {
            return "a tab is used to indent. Use spaces";
        } else if (said.contains("mapping values are not allowed")) {
            return "a colon stands where no field can begin. Check the indentation, or put the text in quotes";
        } else if (said.contains("escape")) {
            return "a backslash between double quotes must be doubled";
        } else if (said.contains("quoted scalar")) {
            return "a quotation mark is never closed";
        } else if (said.contains("simple key")) {
            return "a colon is missing after the name";
        } else if (said.contains("flow")) {
            return "a comma or closing bracket is missing. Put text that holds , : [ ] { or } in quotes";
        } else if (said.contains("block") || said.contains("document start") || said.contains("not allowed here")) {
            return "the indentation does not match the lines above, or text follows a closing quote or bracket";
        }
        return "a value begins with a character that YAML reserves. Put it in quotes";
    }
}
