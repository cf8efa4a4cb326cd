package app.metes.ui.form;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/** Markdown as it will read. HTML stays text, and links and images are never followed. */
public final class MarkdownView extends VBox {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final int DEEPEST = 24;

    public MarkdownView() {
        getStyleClass().add("markdown");
    }

    public void show(String markdown) {
        getChildren().setAll(blocks(PARSER.parse(markdown), 0));
    }

    private static List<Region> blocks(Node parent, int depth) {
        return depth > DEEPEST
                ? List.of(new Label("…"))
                : children(parent).stream()
                        .map(child -> block(child, depth + 1))
                        .toList();
    }

    private static Region block(Node node, int depth) {
        return switch (node) {
            case Heading _ -> flow(node, "markdown-strong");
            case FencedCodeBlock code -> Labels.code(code.getLiteral().stripTrailing());
            case IndentedCodeBlock code -> Labels.code(code.getLiteral().stripTrailing());
            case HtmlBlock html -> Labels.body(html.getLiteral());
            case ThematicBreak _ -> new Separator();
            case BlockQuote _ -> Layouts.styled(column(node, depth), "markdown-quote");
            case ListBlock list -> list(list, depth);
            case TableBlock table -> table(table);
            default -> flow(node, "markdown-plain");
        };
    }

    private static VBox column(Node parent, int depth) {
        VBox column = new VBox(4);
        column.getChildren().setAll(blocks(parent, depth));
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private static Region list(ListBlock list, int depth) {
        VBox rows = new VBox(2);
        int number =
                list instanceof OrderedList ordered ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) : 0;
        for (Node item : children(list)) {
            Label marker = new Label(list instanceof OrderedList ? number++ + "." : "•");
            marker.setMinWidth(USE_PREF_SIZE);
            rows.getChildren().add(new HBox(8, marker, column(item, depth)));
        }
        return rows;
    }

    private static Region table(TableBlock table) {
        GridPane grid = new GridPane(16, 4);
        for (Node part : children(table)) {
            for (Node row : children(part)) {
                if (row instanceof TableRow) {
                    String style = grid.getRowCount() == 0 ? "markdown-strong" : "markdown-plain";
                    grid.addRow(
                            grid.getRowCount(),
                            children(row).stream()
                                    .map(cell -> flow(cell, style))
                                    .toArray(TextFlow[]::new));
                }
            }
        }
        return grid;
    }

    private static TextFlow flow(Node parent, String style) {
        TextFlow flow = new TextFlow();
        inline(parent, List.of(style), flow);
        return flow;
    }

    private static void inline(Node parent, List<String> styles, TextFlow flow) {
        if (styles.size() > DEEPEST) {
            add(flow, "…", styles);
            return;
        }
        for (Node node : children(parent)) {
            switch (node) {
                case org.commonmark.node.Text text -> add(flow, text.getLiteral(), styles);
                case Code code -> add(flow, code.getLiteral(), plus(styles, "markdown-code"));
                case HtmlInline html -> add(flow, html.getLiteral(), styles);
                case SoftLineBreak _ -> add(flow, " ", styles);
                case HardLineBreak _ -> add(flow, "\n", styles);
                case Emphasis _ -> inline(node, plus(styles, "markdown-emphasis"), flow);
                case StrongEmphasis _ -> inline(node, plus(styles, "markdown-strong"), flow);
                case Link link -> {
                    inline(node, plus(styles, "markdown-plain"), flow);
                    add(flow, " (" + link.getDestination() + ")", styles);
                }
                default -> inline(node, plus(styles, "markdown-plain"), flow);
            }
        }
    }

    private static void add(TextFlow flow, String words, List<String> styles) {
        Text text = new Text(words);
        text.getStyleClass().setAll(styles);
        flow.getChildren().add(text);
    }

    private static List<String> plus(List<String> styles, String style) {
        return Stream.concat(styles.stream(), Stream.of(style)).toList();
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
