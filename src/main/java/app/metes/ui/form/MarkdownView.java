package app.metes.ui.form;

import app.metes.report.content.Block;
import app.metes.report.content.Markdown;
import app.metes.report.content.Text.Style;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Markdown as the report will print it, drawn from the report's own blocks. */
public final class MarkdownView extends VBox {
    public MarkdownView() {
        getStyleClass().add("markdown");
    }

    public void show(String markdown) {
        getChildren().setAll(column(Markdown.blocks(markdown)));
    }

    private static VBox column(List<Block> blocks) {
        VBox column = new VBox(6, blocks.stream().map(MarkdownView::draw).toArray(Node[]::new));
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private static Node draw(Block block) {
        return switch (block) {
            case Block.Paragraph(Block.Tone tone, var text) ->
                Layouts.styled(
                        new TextFlow(text.runs().stream()
                                .map(run -> run(run.text(), run.styles()))
                                .toArray(Node[]::new)),
                        tone == Block.Tone.CAPTION ? "markdown-bold" : "markdown-body");
            case Block.Code code -> Labels.code(code.text());
            case Block.Callout quote -> Layouts.styled(column(quote.blocks()), "markdown-quote");
            case Block.Items list -> list(list);
            case Block.Table table -> table(table);
            default -> throw new IllegalArgumentException("Markdown makes no " + block);
        };
    }

    private static Node run(String words, Set<Style> styles) {
        Text text = Layouts.styled(new Text(styles.contains(Style.BREAK) ? "\n" : words), "markdown-text");
        styles.forEach(style -> text.getStyleClass().add("markdown-" + style.id()));
        return text;
    }

    private static Node list(Block.Items list) {
        VBox rows = new VBox(2);
        for (List<Block> item : list.items()) {
            Label marker = new Label(
                    list.start() == null
                            ? "•"
                            : list.start() + rows.getChildren().size() + ".");
            marker.setMinWidth(USE_PREF_SIZE);
            rows.getChildren().add(new HBox(8, marker, column(item)));
        }
        return rows;
    }

    private static Node table(Block.Table table) {
        GridPane grid = new GridPane(16, 4);
        grid.addRow(
                0,
                table.columns().stream()
                        .map(column -> Labels.body(column.title(), "strong"))
                        .toArray(Node[]::new));
        table.rows()
                .forEach(row -> grid.addRow(
                        grid.getRowCount(),
                        row.cells().stream().map(MarkdownView::column).toArray(Node[]::new)));
        return grid;
    }
}
