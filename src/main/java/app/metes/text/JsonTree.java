package app.metes.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** JSON tokens to nodes. */
final class JsonTree {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    private final JsonParser parser;
    private final TreeBudget budget;
    private final int linesBefore;
    private final Set<String> wanted;

    private JsonTree(JsonParser parser, TreeBudget budget, int firstLine, Set<String> wanted) {
        this.wanted = wanted;
        this.parser = parser;
        this.budget = budget;
        this.linesBefore = firstLine - 1;
    }

    static List<Node> parse(String text, TreeBudget budget, int firstLine, Set<String> wanted) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            new JsonTree(parser, budget, firstLine, wanted).documents(line -> TreeBudget.pastedCharacter(text, line));
            return budget.documents();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void parse(Iterator<String> text, TreeBudget budget) {
        Pieces pieces = new Pieces(text, budget, (piece, _) -> piece);
        try (JsonParser parser = FACTORY.createParser(pieces)) {
            new JsonTree(parser, budget, 1, Set.of()).documents(pieces::pastedCharacter);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void documents(IntFunction<String> hintForLine) throws IOException {
        try {
            while (parser.nextToken() != null) {
                budget.document(value(null, "", line(), 0));
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw budget.fault(linesBefore + at.getLineNr(), problem(e, at) + hintForLine.apply(at.getLineNr()));
        }
    }

    private Node value(@Nullable Node parent, String name, int line, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        Node.Shape shape = switch (token) {
            case START_OBJECT -> Node.Shape.OBJECT;
            case START_ARRAY -> Node.Shape.ARRAY;
            case VALUE_NULL -> Node.Shape.NULL;
            default -> Node.Shape.SCALAR;
        };
        Node node = budget.node(shape, parent, name, line, depth);
        if (node.isObject()) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                int fieldLine = line();
                parser.nextToken();
                if ((depth == 0 && !wanted.isEmpty() && !wanted.contains(field)) || budget.drops(node, field)) {
                    parser.skipChildren();
                } else {
                    node.add(value(node, field, fieldLine, depth + 1));
                }
            }
        } else if (node.isArray()) {
            for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
                int spent = budget.spent();
                Node item = value(node, Integer.toString(index), line(), depth + 1);
                if (budget.handsOver(item, depth + 1)) {
                    budget.refund(spent);
                } else {
                    node.add(item);
                }
            }
        } else if (node.isScalar()) {
            node.setText(budget.shared(parser.getText()), token == JsonToken.VALUE_STRING);
        }
        node.endAt(line());
        return node;
    }

    private int line() {
        return linesBefore + parser.currentTokenLocation().getLineNr();
    }

    /** The parser's own message can quote a secret, so only its advice is kept. */
    private static String problem(JsonProcessingException failure, JsonLocation at) {
        String message = String.valueOf(failure.getOriginalMessage());
        if (failure instanceof StreamConstraintsException) {
            return "a name, number or string in the JSON is too long to read.";
        }
        if (message.startsWith("Unexpected end-of-input")) {
            return "the JSON ends before it is complete. The file may have been cut short; copy it again.";
        }
        String cause = "something there is not a JSON value, such as text without double quotes";
        if (message.contains("expecting comma")) {
            cause = "a comma or closing bracket is missing";
        } else if (message.contains("expecting a colon")) {
            cause = "a colon is missing after the name";
        } else if (message.contains("expecting double-quote")) {
            cause = "a name in straight double quotes was expected";
        } else if (message.contains("close marker")) {
            cause = "the brackets do not match";
        } else if (message.contains("character escape")) {
            cause = "a backslash in a string must be doubled";
        }
        return "the JSON is not valid at column " + at.getColumnNr() + ": " + cause + ".";
    }
}
