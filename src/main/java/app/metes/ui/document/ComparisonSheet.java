package app.metes.ui.document;

import app.metes.model.English;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.compare.Comparison;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** What changed between two issues, with the earlier beside the later. */
final class ComparisonSheet {
    private static final int AT_FIRST = 12;
    private static final double GAP = 16;

    /** A longer text has the words that differ picked out. */
    private static final int LONGEST_PLAIN = 60;

    private final @Nullable Workspace workspace;
    private final Sheet sheet;

    /** @param workspace one that shows the later issue, to which each change then leads */
    ComparisonSheet(Comparison comparison, @Nullable Workspace workspace) {
        this.workspace = workspace;
        GridPane head = Layouts.columns(List.of(
                new VBox(Labels.body(comparison.summary(), "strong")),
                side("From", comparison.before()),
                side("To", comparison.after())));
        head.setHgap(GAP);
        VBox body = new VBox(12, head);
        comparison
                .notes()
                .forEach(note -> body.getChildren().add(Layouts.marked(Mark.warning("Note"), Labels.body(note))));
        for (Comparison.Part part : Comparison.Part.values()) {
            if (!comparison.in(part).isEmpty()) {
                VBox rows = new VBox(Layouts.styled(Labels.heading(part.title()), "changes-title"));
                Layouts.addInBatches(rows, comparison.in(part), AT_FIRST, this::row);
                body.getChildren().add(rows);
            }
        }
        sheet = new Sheet("What changed", body).wide(960).closeOnly();
    }

    Sheet sheet() {
        return sheet;
    }

    private static Node side(String caption, Comparison.Side side) {
        return new VBox(
                6,
                new VBox(
                        2,
                        Labels.caption(caption),
                        Labels.body(side.title()
                                + (side.signer() == null
                                        ? ""
                                        : ", signed by " + side.signer().name()))),
                new Badge(Mark.of(side.conclusion())));
    }

    private Node row(Comparison.Change change) {
        String heading = masked(change.heading());
        Workspace later = workspace;
        Region name = later == null || change.after() == null
                ? Labels.body(heading)
                : Buttons.link(heading, () -> {
                    sheet.close();
                    later.show(change.subject());
                });
        String before = masked(change.before());
        String after = masked(change.after());
        GridPane row = Layouts.columns(List.of(
                new VBox(name),
                change.before() == null ? new VBox(Labels.muted("Not there")) : words(before, after),
                change.after() == null ? new VBox(Labels.muted("Removed")) : words(after, before)));
        row.setHgap(GAP);
        return Layouts.styled(row, "change");
    }

    /** What lies between the words with which both texts begin and end is set in bold. */
    private static Node words(String text, String other) {
        if (other.isEmpty() || text.length() <= LONGEST_PLAIN) {
            return new VBox(Labels.body(English.or(text, "There")));
        }
        List<String> mine = List.of(text.split("(?<=\\s)"));
        List<String> theirs = List.of(other.split("(?<=\\s)"));
        int start = alike(mine, theirs);
        int end = mine.size()
                - alike(
                        mine.subList(start, mine.size()).reversed(),
                        theirs.subList(start, theirs.size()).reversed());
        TextFlow flow = new TextFlow(
                run(mine.subList(0, start), "same"),
                run(mine.subList(start, end), "differs"),
                run(mine.subList(end, mine.size()), "same"));
        flow.setAccessibleText(text);
        return flow;
    }

    private static int alike(List<String> one, List<String> other) {
        return (int) IntStream.range(0, Math.min(one.size(), other.size()))
                .takeWhile(at -> one.get(at).strip().equals(other.get(at).strip()))
                .count();
    }

    private static Text run(List<String> words, String style) {
        return Layouts.styled(new Text(String.join("", words)), style);
    }

    /** An earlier issue may hold a secret that was masked only later. */
    private String masked(@Nullable String text) {
        String plain = English.or(text, "");
        return workspace == null ? plain : workspace.mask(plain);
    }
}
