package app.metes.ui.evidence;

import app.metes.ui.widget.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows any part of a text of any length, by drawing only the lines and columns that fit. Whole lines can be selected. */
final class LineViewer extends Region {
    private static final double ROW = 19;
    private static final int CONTEXT = 2;

    private final ScrollBar down = new ScrollBar();
    private final ScrollBar across = new ScrollBar();
    private final Text ruler = Layouts.styled(new Text("0000000000"), "line-text");
    private final Pane sheet = new Pane();
    private final List<LineRow> rows = new ArrayList<>();
    private final ReadOnlyObjectWrapper<@Nullable LineRange> selection = new ReadOnlyObjectWrapper<>();
    private final BooleanProperty wrapping = new SimpleBooleanProperty(true);
    private final List<Long> lineOfRow = new ArrayList<>();
    private final Runnable onArrival;
    private @Nullable LinePages pages;
    private List<LineRange> cited = List.of();
    private String sought = "";
    private long anchor = 1;
    private long caret = 1;

    /** @param onArrival is told when more lines have been read */
    LineViewer(Runnable onArrival) {
        this.onArrival = onArrival;
        getStyleClass().add("line-viewer");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText("Lines of the file");
        setMinSize(0, 0);
        setPrefSize(200, 100);
        down.setOrientation(Orientation.VERTICAL);
        ruler.setVisible(false);
        getChildren().addAll(ruler, sheet, down, across);
        down.valueProperty().addListener((_, _, _) -> requestLayout());
        across.valueProperty().addListener((_, _, _) -> requestLayout());
        setOnScroll(scroll -> {
            double linesPerRow =
                    lineOfRow.isEmpty() ? 1 : (lineOfRow.getLast() - lineOfRow.getFirst() + 1.0) / lineOfRow.size();
            slide(down, -scroll.getDeltaY() / ROW * 1.5 * linesPerRow);
            slide(across, -scroll.getDeltaX() / 4);
        });
        sheet.setOnMousePressed(mouse -> {
            requestFocus();
            moveTo(lineAt(mouse.getY()), mouse.isShiftDown());
        });
        sheet.setOnMouseDragged(mouse -> moveTo(lineAt(mouse.getY()), true));
        setOnKeyPressed(this::onKey);
        wrapping.addListener((_, _, _) -> {
            across.setValue(0);
            requestLayout();
        });
    }

    ReadOnlyObjectProperty<@Nullable LineRange> selection() {
        return selection.getReadOnlyProperty();
    }

    BooleanProperty wrapping() {
        return wrapping;
    }

    /** Whether the viewer has no room for all of this line. */
    boolean cuts(String line) {
        return folding().cuts(line);
    }

    void show(LinePages shown) {
        pages = shown;
        selection.set(null);
        anchor = 1;
        caret = 1;
        down.setValue(0);
        across.setValue(0);
        requestLayout();
    }

    void markCited(List<LineRange> ranges) {
        cited = ranges;
        requestLayout();
    }

    void highlight(String text) {
        sought = text;
        requestLayout();
    }

    /** Selects these lines, and shows them with a few before. */
    void jumpTo(LineRange lines) {
        if (count() > 0) {
            anchor = Math.clamp(lines.first(), 1, count());
            caret = Math.clamp(lines.last(), 1, count());
            selection.set(LineRange.between(anchor, caret));
            if (anchor < top() || text(caret).isEmpty() || caret - linesEndingAt(caret) >= top()) {
                down.setValue(Math.max(0, anchor - 1 - CONTEXT));
            }
            requestLayout();
        }
    }

    /** Scrolls sideways where this column is out of sight. */
    void revealColumn(int column) {
        if (!wrapping.get() && (column < across.getValue() || column > across.getValue() + columnsThatFit() - 12)) {
            across.setValue(column < columnsThatFit() - 12 ? 0 : column - columnsThatFit() / 3.0);
        }
    }

    @Override
    protected void layoutChildren() {
        double bar = down.prefWidth(-1);
        sheet.resizeRelocate(0, 0, getWidth() - bar, getHeight());
        sheet.setClip(new Rectangle(sheet.getWidth(), sheet.getHeight()));
        down.resizeRelocate(getWidth() - bar, 0, bar, getHeight());
        across.resizeRelocate(0, getHeight() - bar, getWidth() - bar, bar);
        // The heights of lines not yet read are unknown, so the last line may scroll to the top.
        boolean allFit = top() == 1 && linesEndingAt(count()) >= count();
        fit(down, allFit ? 0 : count() - 1 + rowsThatFit(), rowsThatFit());
        while (rows.size() < rowsThatFit() + 2) {
            rows.add(new LineRow());
            sheet.getChildren().add(rows.getLast());
            rows.getLast().applyCss();
        }
        LinePages shown = pages;
        if (shown != null) {
            shown.want(new LineRange(top(), top() + rows.size()), () -> {
                onArrival.run();
                requestLayout();
            });
            draw();
        }
    }

    private void draw() {
        int longest = wrapping.get()
                ? 0
                : LongStream.range(top(), top() + rows.size())
                        .mapToInt(line -> text(line).length())
                        .max()
                        .orElse(0);
        fit(
                across,
                Math.max(longest, across.getValue() < 1 ? 0 : across.getValue() + columnsThatFit()),
                columnsThatFit());
        Folding folding = folding();
        LineRange selected = selection.get();
        lineOfRow.clear();
        for (long next = top(); lineOfRow.size() < rows.size(); next++) {
            long line = next;
            List<String> parts = folding.rows(text(line));
            for (int part = 0; part < parts.size() && lineOfRow.size() < rows.size(); part++) {
                LineRow row = rows.get(lineOfRow.size());
                row.setVisible(line <= count());
                row.mark(
                        part == 0 ? Long.toString(line) : "",
                        gutter(),
                        selected != null && selected.contains(line),
                        cited.stream().anyMatch(range -> range.contains(line)));
                row.write(printable(parts.get(part)), sought);
                row.resizeRelocate(0, lineOfRow.size() * ROW, sheet.getWidth(), ROW);
                row.layout();
                lineOfRow.add(line);
            }
        }
    }

    /** No line may take so many rows that the lines of context push it out of sight. */
    private Folding folding() {
        return new Folding(
                (int) across.getValue(),
                columnsThatFit(),
                wrapping.get() ? Math.max(1, rowsThatFit() / (CONTEXT + 1)) : 1);
    }

    /** How many lines fit, counting back from this one. */
    private int linesEndingAt(long last) {
        Folding folding = folding();
        int lines = 0;
        for (int used = folding.rows(text(last)).size();
                used <= rowsThatFit() && lines < last;
                used += folding.rows(text(last - lines)).size()) {
            lines++;
        }
        return Math.max(1, lines);
    }

    /** Empty until it has been read. */
    private String text(long line) {
        return pages == null || line < 1
                ? ""
                : Objects.toString(pages.line(line), "").replace("\t", "    ");
    }

    /** Characters that would hide or reorder text are shown as a mark. */
    static String printable(String text) {
        return text.replace("\t", "    ").replaceAll("[\\p{Cc}\\p{Cf}&&[^\\n]]", "·");
    }

    private void onKey(KeyEvent key) {
        long from = selection.get() == null ? top() - 1 : caret;
        switch (key.getCode()) {
            case DOWN -> moveTo(from + 1, key.isShiftDown());
            case UP -> moveTo(from - 1, key.isShiftDown());
            case PAGE_DOWN -> moveTo(from + linesEndingAt(from), key.isShiftDown());
            case PAGE_UP -> moveTo(from - linesEndingAt(from), key.isShiftDown());
            case HOME -> moveTo(1, key.isShiftDown());
            case END -> moveTo(count(), key.isShiftDown());
            case LEFT, RIGHT -> {
                if (key.isAltDown()) {
                    return;
                }
                slide(across, key.getCode() == KeyCode.LEFT ? -12 : 12);
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void moveTo(long line, boolean extending) {
        if (count() > 0) {
            caret = Math.clamp(line, 1, count());
            anchor = extending && selection.get() != null ? anchor : caret;
            selection.set(LineRange.between(anchor, caret));
            boolean unread = pages != null && pages.line(caret) == null;
            long fitting = unread ? Math.min(caret, CONTEXT + 1) : linesEndingAt(caret);
            down.setValue(Math.clamp(top(), caret - fitting + 1, caret) - 1);
            requestLayout();
        }
    }

    private static void fit(ScrollBar bar, double whole, double seen) {
        bar.setMax(Math.max(0, whole - seen));
        bar.setVisibleAmount(whole <= 0 ? 0 : bar.getMax() * seen / whole);
        bar.setBlockIncrement(seen);
        bar.setVisible(whole > seen);
        slide(bar, 0);
    }

    private static void slide(ScrollBar bar, double by) {
        bar.setValue(Math.clamp(bar.getValue() + by, 0, bar.getMax()));
    }

    private long count() {
        return pages == null ? 0 : pages.count();
    }

    private long top() {
        return Math.round(down.getValue()) + 1;
    }

    private long lineAt(double y) {
        return y < 0 || lineOfRow.isEmpty()
                ? top() - 1
                : lineOfRow.get(Math.min((int) (y / ROW), lineOfRow.size() - 1));
    }

    private int rowsThatFit() {
        return Math.max(1, (int) ((getHeight() - 8) / ROW));
    }

    private int columnsThatFit() {
        return Math.max(20, (int) ((getWidth() - gutter()) / characterWidth() - 3));
    }

    private double gutter() {
        return Math.ceil((Long.toString(count()).length() + 4) * characterWidth());
    }

    private double characterWidth() {
        return ruler.getLayoutBounds().getWidth() / ruler.getText().length();
    }
}
