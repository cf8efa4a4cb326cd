package app.metes.report.content;

import app.metes.report.map.Ink;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns long text into blocks. HTML, links and images become plain words, so nothing in it can fetch anything. */
public final class Markdown {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final int DEEPEST = 12;
    private static final int MOST_COLUMNS = 12;

    private Markdown() {}

    /** Paragraphs, lists, code, quotations and tables, and no other kind of block. */
    public static List<Block> blocks(@Nullable String source) {
        if (source == null) {
            return List.of();
        }
        return parse(source).map(Markdown::blocksIn).orElseGet(() -> List.of(new Block.Code(source)));
    }

    /** Its opening paragraph without emphasis, for where there is room for one line. */
    static String opening(String source) {
        List<Block> blocks = blocks(source);
        return !blocks.isEmpty() && blocks.getFirst() instanceof Block.Paragraph first
                ? first.text().plain() + (blocks.size() > 1 ? " …" : "")
                : source;
    }

    /** Empty for text that is nested too deeply to set, which is then printed as it was typed. */
    private static Optional<Node> parse(String source) {
        try {
            return Optional.of(PARSER.parse(source)).filter(document -> shallow(document, DEEPEST));
        } catch (StackOverflowError _) {
            return Optional.empty();
        }
    }

    private static boolean shallow(Node node, int depth) {
        return depth > 0 && children(node).allMatch(child -> shallow(child, depth - 1));
    }

    private static List<Block> blocksIn(Node parent) {
        return children(parent).flatMap(node -> Flow.of(block(node)).stream()).toList();
    }

    private static Object block(Node node) {
        return switch (node) {
            case Heading _ -> new Block.Paragraph(Block.Tone.CAPTION, textIn(node));
            case OrderedList list ->
                new Block.Items(Objects.requireNonNullElse(list.getMarkerStartNumber(), 1), items(list));
            case ListBlock list -> new Block.Items(null, items(list));
            case BlockQuote _ -> new Block.Callout(Ink.RULE, blocksIn(node));
            case FencedCodeBlock code -> new Block.Code(code.getLiteral().stripTrailing());
            case IndentedCodeBlock code -> new Block.Code(code.getLiteral().stripTrailing());
            case HtmlBlock html -> new Block.Code(html.getLiteral());
            case LinkReferenceDefinition link -> "[" + link.getLabel() + "]: " + link.getDestination();
            case TableBlock _ ->
                table(children(node).flatMap(Markdown::children).toList());
            default -> textIn(node);
        };
    }

    private static List<List<Block>> items(Node list) {
        return children(list).map(Markdown::blocksIn).toList();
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
        return Text.join("", children(parent).map(Markdown::inline).toList());
    }

    private static Text inline(Node node) {
        return switch (node) {
            case org.commonmark.node.Text text -> Text.of(text.getLiteral());
            case Code code -> Text.code(code.getLiteral());
            case HtmlInline html -> Text.of(html.getLiteral());
            case Emphasis _ -> textIn(node).styled(Text.Style.ITALIC);
            case StrongEmphasis _ -> Text.bold(textIn(node));
            case Link link -> withAddress(textIn(node), link.getDestination());
            case Image image -> withAddress(textIn(node), image.getDestination());
            case SoftLineBreak _ -> Text.of(" ");
            case HardLineBreak _ -> Text.BREAK;
            default -> textIn(node);
        };
    }

    private static Text withAddress(Text words, String address) {
        return words.plain().equals(address) ? words : Text.all(words, " (", address, ")");
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
