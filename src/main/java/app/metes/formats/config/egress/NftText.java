package app.metes.formats.config.egress;

import app.metes.formats.config.egress.NftStatement.Term;
import app.metes.formats.config.sandbox.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits nftables' text into statements, with its variables filled in. */
final class NftText {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*+\"|#.*+|\\\\\\n|[{};,\\n]|[^\\s{};,\"#\\\\]++");
    private static final Pattern START =
            Pattern.compile("(?m)^\\s*+(?:table|add|flush|define|include|delete|destroy) ");
    private static final int DEEPEST = 16;

    private final SourceFile file;
    private final Matcher tokens;
    private final Map<String, Term> variables = new HashMap<>();
    private long line = 1;

    private NftText(SourceFile file) {
        this.file = file;
        String text = file.document().text();
        Matcher start = START.matcher(text);
        int title = start.find() ? start.start() : 0;
        line += text.substring(0, title).chars().filter(c -> c == '\n').count();
        tokens = TOKEN.matcher(text).region(title, text.length());
    }

    static List<NftStatement> statements(SourceFile file) {
        return new NftText(file).block(0);
    }

    private List<NftStatement> block(int depth) {
        if (depth > DEEPEST) {
            throw file.document().fault(line, "its braces nest more than " + DEEPEST + " deep.");
        }
        List<NftStatement> statements = new ArrayList<>();
        List<Term> terms = new ArrayList<>();
        long first = line;
        while (tokens.find()) {
            String token = tokens.group();
            first = terms.isEmpty() ? line : first;
            line += token.chars().filter(c -> c == '\n').count();
            if (token.equals("{")) {
                terms.add(Term.braces(block(depth + 1)));
            } else if (token.equals("\n") || token.equals(";") || token.equals("}")) {
                end(terms, first, statements);
                if (token.equals("}")) {
                    if (depth == 0) {
                        throw file.document().fault(line, "this closing brace has no opening one.");
                    }
                    return statements;
                }
            } else if (token.startsWith("\"")) {
                terms.add(Term.of(token.substring(0, token.length() - 1)));
            } else if (!token.startsWith("#") && !token.startsWith("\\")) {
                terms.add(variables.getOrDefault(token, Term.of(token)));
            }
        }
        if (depth > 0) {
            throw file.document().fault(line, "a brace is never closed, so the file is cut short. Collect it again.");
        }
        end(terms, first, statements);
        return statements;
    }

    private void end(List<Term> terms, long first, List<NftStatement> statements) {
        if (terms.size() == 4 && terms.getFirst().word().matches("(re)?define")) {
            variables.put("$" + terms.get(1).word(), terms.getLast());
        } else if (!terms.isEmpty()) {
            statements.add(new NftStatement(List.copyOf(terms), file.atLine(first)));
        }
        terms.clear();
    }
}
