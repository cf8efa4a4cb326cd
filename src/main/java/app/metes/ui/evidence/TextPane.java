package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.ui.form.GrowingArea;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.CiteEvidence;
import app.metes.workbench.evidence.ReadEvidence;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A text file with the tools around it: find, go to a line, read a long line whole, copy and cite. */
final class TextPane extends VBox {

    private static final int MOST_WRAPPED = 6;
    private static final int MOST_COPIED = 5000;

    private final Workspace workspace;
    private final LineViewer viewer = Layouts.growing(new LineViewer(this::showSelection));
    private final Finder finder;
    private final TextField goTo = Inputs.line("", "Go to line");
    private final Label status = Layouts.growing(Labels.line("", "muted"));
    private final TextArea wrapped = Layouts.styled(new TextArea(), "code", "whole-line");
    private @Nullable LinePages pages;
    private @Nullable Evidence item;
    private @Nullable Assessment maskedBy;
    private String sought = "";

    TextPane(Workspace workspace, Node... tools) {
        this.workspace = workspace;
        finder = Layouts.growing(new Finder(workspace, this::showHit));
        goTo.setAccessibleText("Go to line");
        goTo.setPrefColumnCount(7);
        goTo.setMinWidth(USE_PREF_SIZE);
        goTo.setOnAction(_ -> goToLine());
        CheckBox wrap = new CheckBox("Wrap");
        wrap.setAccessibleText("Wrap long lines");
        wrap.setMinWidth(USE_PREF_SIZE);
        wrap.selectedProperty().bindBidirectional(viewer.wrapping());
        HBox top = Layouts.styled(Layouts.row(finder, goTo, wrap), "viewer-bar", "top");
        top.getChildren().addAll(tools);
        wrapped.setEditable(false);
        wrapped.setWrapText(true);
        wrapped.setAccessibleText("The selected lines in full");
        GrowingArea.letTabLeave(wrapped);
        HBox actions = Layouts.row(
                Buttons.icon("Copy the selected lines", Feather.COPY, this::copy),
                Buttons.icon("Comment on the selected lines", Feather.MESSAGE_CIRCLE, this::comment),
                citing("Cite as supporting…", Feather.PLUS_CIRCLE, false),
                citing("Cite as contrary…", Feather.MINUS_CIRCLE, true));
        actions.disableProperty().bind(viewer.selection().isNull());
        actions.setSpacing(4);
        // In the narrowest window their labels are cut short, and do not run over the provenance.
        actions.getChildren().forEach(action -> ((Region) action).setMinWidth(Region.USE_COMPUTED_SIZE));
        viewer.selection().addListener((_, _, _) -> showSelection());
        setMinWidth(0);
        getChildren()
                .addAll(top, viewer, wrapped, Layouts.styled(Layouts.row(status, actions), "viewer-bar", "bottom"));
    }

    void show(Evidence shown, ReadEvidence reader, long lineCount) {
        pages = new LinePages(workspace, reader, shown, lineCount);
        viewer.show(pages);
        finder.searchIn(reader, shown);
        refresh(shown);
        showSelection();
    }

    void refresh(Evidence shown) {
        item = shown;
        viewer.markCited(CiteEvidence.usesOf(workspace.snapshot(), shown).stream()
                .map(use -> LineRange.of(use.place()))
                .toList());
        Assessment latest = workspace.assessment().orElse(null);
        if (pages != null && latest != maskedBy) {
            maskedBy = latest;
            pages.maskAgain();
        }
    }

    void jumpTo(LineRange lines) {
        viewer.jumpTo(lines);
        viewer.requestFocus();
    }

    void onKey(KeyEvent key) {
        if (key.getCode() == KeyCode.F3) {
            finder.step(key.isShiftDown() ? -1 : 1);
        } else if (key.isShortcutDown() && key.getCode() == KeyCode.F) {
            finder.focus();
        } else if (key.isShortcutDown() && key.getCode() == KeyCode.G) {
            goTo.requestFocus();
        } else if (key.isShortcutDown() && key.getCode() == KeyCode.C && viewer.isFocused()) {
            copy();
        } else {
            return;
        }
        key.consume();
    }

    private void goToLine() {
        Matcher lines = Pattern.compile("(\\d{1,15})(?:[-–](\\d{1,15}))?")
                .matcher(goTo.getText().replaceAll("[,\\s]", ""));
        goTo.pseudoClassStateChanged(Styles.STATE_DANGER, !lines.matches());
        if (lines.matches()) {
            jumpTo(LineRange.between(
                    Long.parseLong(lines.group(1)),
                    Long.parseLong(Objects.requireNonNullElse(lines.group(2), lines.group(1)))));
            goTo.clear();
        } else {
            status.setText("Type a line, such as 120, or 120-124");
        }
    }

    private void showHit(String text, long line) {
        sought = text;
        viewer.highlight(text);
        if (line > 0) {
            viewer.jumpTo(new LineRange(line, line));
            showSelection();
        }
    }

    private void showSelection() {
        LineRange lines = viewer.selection().get();
        LinePages shown = pages;
        if (shown == null) {
            return;
        }
        List<String> texts = lines == null || lines.size() > MOST_WRAPPED
                ? List.of()
                : LongStream.rangeClosed(lines.first(), lines.last())
                        .mapToObj(line -> Objects.toString(shown.line(line), ""))
                        .toList();
        String whole = LineViewer.printable(String.join("\n", texts));
        status.setText(lines == null ? English.count(shown.count(), "line") : lines.describe());
        viewer.setAccessibleText(lines == null ? "Lines of the file" : lines.describe() + ": " + whole);
        if (!whole.equals(wrapped.getText())) {
            wrapped.setText(whole);
        }
        // Once open it stays open for the file, so that the lines do not jump about under the pointer.
        Layouts.show(
                wrapped, lines != null && (wrapped.isVisible() || texts.stream().anyMatch(viewer::cuts)));
        if (!sought.isEmpty() && texts.size() == 1 && whole.contains(sought)) {
            viewer.revealColumn(texts.getFirst().indexOf(sought));
        }
    }

    private Button citing(String label, Feather icon, boolean contrary) {
        return Parts.editing(workspace, Parts.dropping(label, icon, button -> {
            LineRange lines = viewer.selection().get();
            if (item != null && lines != null) {
                new Citing(workspace).offer(button, Reference.to(item, lines.place()), contrary);
            }
        }));
    }

    private void comment() {
        LineRange lines = viewer.selection().get();
        if (item != null && lines != null) {
            workspace.comment(Subject.of(item), lines.place());
        }
    }

    private void copy() {
        LineRange lines = viewer.selection().get();
        LinePages shown = pages;
        if (lines == null || shown == null) {
            return;
        }
        LineRange some = new LineRange(lines.first(), Math.min(lines.last(), lines.first() + MOST_COPIED - 1));
        workspace.load(_ -> shown.read(some), texts -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, String.join("\n", texts)));
            workspace.services().tell("Copied " + some.describe().toLowerCase(Locale.ROOT) + ", with secrets masked.");
        });
    }
}
