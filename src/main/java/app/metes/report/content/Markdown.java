package app.metes.report.content;

import app.metes.report.map.Ink;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
    private static final int MOST_COLUMNS = 8;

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
        List<Text> head = rows.getFirst();
        if (head.size() > MOST_COLUMNS || rows.size() == 1) {
            return rows.stream().map(row -> Text.join(" | ", row)).toList();
        }
        Grid grid = new Grid();
        head.forEach(title -> grid.column(title.plain(), 100 / head.size()));
        rows.stream().skip(1).forEach(row -> grid.row(row.toArray()));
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
