package app.metes.report.content;

import app.metes.report.map.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Turns long text into blocks. The parser finds only the blocks: {@link TypedLines} keeps it from pasted technical text, and {@link
 * Inline} reads the words. HTML, links and images are plain words, so nothing in it can fetch anything.
 */
public final class Markdown {
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(
                    _ -> (lines, block) -> block.appendChild(new org.commonmark.node.Text(lines.getContent())))
            .build();
    private static final int DEEPEST = 12;
    private static final int MOST_COLUMNS = 12;

    /** A line of prose that is this long was broken only to fit its editor. */
    private static final int FULL_LINE = 60;

    private static final Pattern COMMAND = Pattern.compile("[|=\\\\{$]| --?\\p{L}");
    private static final Pattern CODE = Pattern.compile("`[^`]*+`");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private final String source;

    private Markdown(String source) {
        this.source = source;
    }

    /** Paragraphs, lists, code, quotations and tables, and no other kind of block. */
    public static List<Block> blocks(@Nullable String typed) {
        if (typed == null) {
            return List.of();
        }
        String marked = TypedLines.marked(typed);
        try {
            Node document = PARSER.parse(marked);
            if (shallow(document, DEEPEST)) {
                return new Markdown(marked).blocksIn(document);
            }
        } catch (StackOverflowError _) {
            // Text that is nested too deeply to set is printed as it was typed.
        }
        return List.of(new Block.Code(typed));
    }

    /** Its opening paragraph without emphasis, for where there is room for one line. */
    public static String opening(String source) {
        List<Block> blocks = blocks(source);
        return !blocks.isEmpty() && blocks.getFirst() instanceof Block.Paragraph first
                ? first.text().plain() + (blocks.size() > 1 ? " …" : "")
                : source;
    }

    private static boolean shallow(Node node, int depth) {
        return depth > 0 && children(node).allMatch(child -> shallow(child, depth - 1));
    }

    private List<Block> blocksIn(Node parent) {
        return children(parent).flatMap(node -> Flow.of(block(node)).stream()).toList();
    }

    private Object block(Node node) {
        return switch (node) {
            case Paragraph _ -> paragraph(wordsIn(node).lines().toList());
            case Heading _ -> new Block.Paragraph(Block.Tone.CAPTION, textIn(node));
            case OrderedList _ -> numbered(children(node).toList());
            case ListBlock _ ->
                new Block.Items(null, children(node).map(this::blocksIn).toList());
            case BlockQuote _ -> new Block.Callout(Ink.RULE, blocksIn(node));
            // One word after a fence names a language. More is text that its author means to show.
            case FencedCodeBlock code ->
                code((code.getInfo().contains(" ") ? code.getInfo() + "\n" : "") + code.getLiteral());
            case IndentedCodeBlock code -> code(code.getLiteral());
            case TableBlock _ -> {
                List<Node> rows = children(node).flatMap(Markdown::children).toList();
                yield rows.stream().allMatch(this::losesNoCell) ? table(rows) : code(typed(node));
            }
            default -> Text.of(TypedLines.unmarked(typed(node)));
        };
    }

    private static Block code(String text) {
        return new Block.Code(TypedLines.unmarked(text).stripTrailing());
    }

    /** Technical lines that stand together are set as code, which keeps their indentation. */
    private static List<Object> paragraph(List<String> lines) {
        List<Object> parts = new ArrayList<>();
        StringBuilder words = new StringBuilder();
        for (int at = 0; at < lines.size(); ) {
            List<String> listing = lines.subList(at, lines.size()).stream()
                    .takeWhile(TypedLines::isMarked)
                    .toList();
            if (listing.size() > 1) {
                parts.add(Inline.of(words.toString().strip()));
                parts.add(code(String.join("\n", listing)));
                words.setLength(0);
                at += listing.size();
            } else {
                String line = lines.get(at++);
                words.append(TypedLines.unmarked(line).strip())
                        .append(at < lines.size() && runsOn(line, lines.get(at)) ? ' ' : '\n');
            }
        }
        parts.add(Inline.of(words.toString().strip()));
        return parts;
    }

    private static boolean runsOn(String line, String next) {
        return line.length() >= FULL_LINE && !line.endsWith("  ") && isProse(line) && isProse(next);
    }

    private static boolean isProse(String line) {
        return !TypedLines.isMarked(line)
                && !COMMAND.matcher(CODE.matcher(line).replaceAll("")).find();
    }

    /** Each item keeps the number that was typed, unless they all have the same one. */
    private List<Block> numbered(List<Node> items) {
        List<Integer> numbers = items.stream()
                .map(item -> NUMBER.matcher(typed(item)).results().findFirst())
                .map(number ->
                        number.map(found -> Integer.parseInt(found.group())).orElse(1))
                .toList();
        boolean counted = numbers.stream().allMatch(numbers.getFirst()::equals);
        List<Block> lists = new ArrayList<>();
        for (int first = 0, next = 1; first < items.size(); next++) {
            if (next == items.size() || (!counted && numbers.get(next) != numbers.get(next - 1) + 1)) {
                lists.add(new Block.Items(
                        numbers.get(first),
                        items.subList(first, next).stream().map(this::blocksIn).toList()));
                first = next;
            }
        }
        return lists;
    }

    /** The parser drops what a row has beyond the columns of the head, as after the bar in "ps | wc". */
    private boolean losesNoCell(Node row) {
        return Stream.of(typed(row), children(row).map(Markdown::wordsIn).collect(Collectors.joining()))
                        .map(text -> text.replaceAll("[\\s|\\\\]", ""))
                        .distinct()
                        .count()
                == 1;
    }

    private String typed(Node node) {
        return node.getSourceSpans().stream()
                .map(span -> source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
                .collect(Collectors.joining("\n"));
    }

    private static Object table(List<Node> rowNodes) {
        List<List<Text>> rows = rowNodes.stream()
                .map(row -> children(row).map(Markdown::textIn).toList())
                .toList();
        int width = rows.getFirst().size();
        if (rows.size() == 1) {
            return Text.join(" | ", rows.getFirst());
        }
        // One that is too wide for the page goes on in further tables, each led by the first column.
        int parts = Math.max(1, Math.ceilDiv(width - 1, MOST_COLUMNS - 1));
        int each = Math.ceilDiv(width - 1, parts);
        return IntStream.range(0, parts)
                .mapToObj(part -> table(
                        rows,
                        IntStream.concat(
                                        IntStream.of(0),
                                        IntStream.range(1 + part * each, Math.min(width, 1 + (part + 1) * each)))
                                .toArray()))
                .toList();
    }

    /** A column needs the width of its longest word. It gets a little more for long text, which can wrap. */
    private static double share(List<String> cells) {
        int word = cells.stream()
                .flatMap(cell -> Stream.of(cell.split(" ")))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        int whole = cells.stream().mapToInt(String::length).max().orElse(0);
        return 2 + Math.min(word, 20) + 2 * Math.sqrt(Math.min(whole - word, 200));
    }

    private static Block.Table table(List<List<Text>> rows, int[] columns) {
        double[] shares = IntStream.of(columns)
                .mapToDouble(column ->
                        share(rows.stream().map(row -> row.get(column).plain()).toList()))
                .toArray();
        double whole = DoubleStream.of(shares).sum();
        Grid grid = new Grid();
        for (int i = 0; i < columns.length; i++) {
            grid.column(rows.getFirst().get(columns[i]).plain(), (int) Math.round(100 * shares[i] / whole));
        }
        rows.stream()
                .skip(1)
                .forEach(
                        row -> grid.row(IntStream.of(columns).mapToObj(row::get).toArray()));
        return grid.table();
    }

    private static Text textIn(Node parent) {
        return Inline.of(TypedLines.unmarked(wordsIn(parent)));
    }

    private static String wordsIn(Node parent) {
        return parent.getFirstChild() instanceof org.commonmark.node.Text words ? words.getLiteral() : "";
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
