package app.metes.formats.config.nsjail;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.English;
import app.metes.text.Limits;
import app.metes.text.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One field of a Protocol Buffers message. A repeated field occurs once for each value.
 *
 * @param name with underscores, whichever way it was written
 * @param fields empty for anything but a message
 */
record ProtoField(String name, String value, List<ProtoField> fields, Origin origin) {
    private static final Pattern TOKEN =
            Pattern.compile("\\s++|#.*+|[,;:]|(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'[^'\\n]*+'|[{}<>\\[\\]]|[\\w.+-]++)");

    private record Token(String text, Origin origin) {}

    static ProtoField of(Node node, String name, SourceFile file) {
        List<ProtoField> fields = node.fields().values().stream()
                .flatMap(field -> field.itemsOrSelf().stream()
                        .map(item -> of(
                                item,
                                field.name()
                                        .replaceAll("(?<=[a-z])(?=[A-Z\\d])", "_")
                                        .toLowerCase(Locale.ROOT),
                                file)))
                .toList();
        return new ProtoField(name, node.textOr(""), fields, file.at(node));
    }

    static ProtoField ofText(SourceFile file) {
        Deque<Token> tokens = new ArrayDeque<>();
        List<String> lines = file.document().lines();
        int first = 0;
        // Whatever stands above the first field is a title.
        while (first < lines.size() && !lines.get(first).matches("\\s*+[a-z_\\d]++\\s*+[:{<].*")) {
            first++;
        }
        for (int index = first; index < lines.size(); index++) {
            String line = lines.get(index).replace('\u00a0', ' ');
            Matcher token = TOKEN.matcher(line);
            for (int at = 0; at < line.length(); at = token.end()) {
                if (!token.region(at, line.length()).lookingAt()) {
                    throw file.document().fault(index + 1L, "this line cannot be read. Check its quotation marks.");
                } else if (tokens.size() > Limits.TREE_NODES) {
                    throw file.document()
                            .fault("it has more than " + English.count(Limits.TREE_NODES, "value")
                                    + ", which is the limit.");
                } else if (token.group(1) != null) {
                    tokens.add(new Token(token.group(1), file.atLine(index + 1L)));
                }
            }
        }
        return new ProtoField("", "", message(tokens, 0, file), file.atLine(first + 1L));
    }

    List<ProtoField> all(String wanted) {
        return fields.stream().filter(field -> field.name.equals(wanted)).toList();
    }

    Optional<ProtoField> get(String wanted) {
        return all(wanted).stream().reduce((_, later) -> later);
    }

    String text(String wanted) {
        return get(wanted).map(ProtoField::value).orElse("");
    }

    /** The field, where it is true. */
    Optional<ProtoField> on(String wanted) {
        return get(wanted).filter(field -> field.value.matches("(?i)true|t|(0x)?0*+1"));
    }

    private static List<ProtoField> message(Deque<Token> tokens, int depth, SourceFile file) {
        if (depth > Limits.NESTING) {
            throw file.document().fault("it is nested more than " + Limits.NESTING + " deep, which is the limit.");
        }
        List<ProtoField> fields = new ArrayList<>();
        while (depth > 0 ? !peek(tokens, file).matches("[}>]") : !tokens.isEmpty()) {
            Token name = tokens.removeFirst();
            if (!name.text().matches("\\w++")) {
                throw file.document()
                        .fault(
                                name.origin().place().line(),
                                "a field's name should stand here. Check the braces above.");
            }
            if (peek(tokens, file).equals("[")) {
                tokens.removeFirst();
                while (!peek(tokens, file).equals("]")) {
                    fields.add(field(name, tokens, depth, true, file));
                }
                tokens.removeFirst();
            } else {
                fields.add(field(name, tokens, depth, false, file));
            }
        }
        return fields;
    }

    private static ProtoField field(Token name, Deque<Token> tokens, int depth, boolean inList, SourceFile file) {
        String first = peek(tokens, file);
        tokens.removeFirst();
        if (first.matches("[{<]")) {
            List<ProtoField> fields = message(tokens, depth + 1, file);
            tokens.removeFirst();
            return new ProtoField(name.text(), "", fields, name.origin());
        }
        StringBuilder value = new StringBuilder(unquoted(first));
        // Strings that follow each other are one.
        while (!inList && !tokens.isEmpty() && tokens.getFirst().text().matches("[\"'].*")) {
            value.append(unquoted(tokens.removeFirst().text()));
        }
        return new ProtoField(name.text(), value.toString(), List.of(), name.origin());
    }

    private static String unquoted(String token) {
        return token.matches("[\"'].*") ? token.substring(1, token.length() - 1) : token;
    }

    private static String peek(Deque<Token> tokens, SourceFile file) {
        if (tokens.isEmpty()) {
            throw file.document().fault("it ends in the middle of a field. Collect it again, whole.");
        }
        return tokens.getFirst().text();
    }
}
