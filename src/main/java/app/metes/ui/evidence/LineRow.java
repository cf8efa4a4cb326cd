package app.metes.ui.evidence;

import app.metes.ui.widget.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;

/** One line on screen: its number, and the part of its text that fits, with JSON names and found text picked out. */
final class LineRow extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass CITED = PseudoClass.getPseudoClass("cited");
    private static final Pattern JSON_NAME = Pattern.compile("\"[^\"\\\\]{1,80}+\" ?:");

    private final Label number = Labels.line("", "line-number");
    private final List<Text> pieces = new ArrayList<>();
    private List<Piece> shown = List.of();

    private record Piece(String text, String style) {}

    LineRow() {
        getStyleClass().add("line-row");
        setManaged(false);
        number.setMinWidth(USE_PREF_SIZE);
        getChildren().add(number);
    }

    void mark(String line, double gutter, boolean selected, boolean cited) {
        number.setText(line);
        number.setPrefWidth(gutter);
        pseudoClassStateChanged(SELECTED, selected);
        number.pseudoClassStateChanged(CITED, cited);
    }

    void write(String text, String sought) {
        List<Piece> wanted = split(text, sought);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        while (pieces.size() < wanted.size()) {
            pieces.add(new Text());
            getChildren().add(pieces.getLast());
        }
        for (int i = 0; i < pieces.size(); i++) {
            Text piece = pieces.get(i);
            piece.setText(i < wanted.size() ? wanted.get(i).text() : "");
            if (i < wanted.size()
                    && !piece.getStyleClass().contains(wanted.get(i).style())) {
                piece.getStyleClass().setAll(wanted.get(i).style());
                piece.applyCss();
            }
        }
    }

    private static List<Piece> split(String text, String sought) {
        Matcher found = Pattern.compile(sought, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                .matcher(text);
        boolean hit = !sought.isEmpty() && found.find();
        Matcher marks = hit ? found.reset() : JSON_NAME.matcher(text);
        List<Piece> pieces = new ArrayList<>();
        int done = 0;
        while (marks.find()) {
            pieces.add(new Piece(text.substring(done, marks.start()), "line-text"));
            pieces.add(new Piece(marks.group(), hit ? "line-hit" : "line-name"));
            done = marks.end();
        }
        pieces.add(new Piece(text.substring(done), "line-text"));
        return pieces;
    }
}
