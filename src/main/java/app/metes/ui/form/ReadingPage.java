package app.metes.ui.form;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The fields of a form that can only be read, as text. An empty one takes no room, and is named at the foot of the page. */
final class ReadingPage {
    private static final int AT_ONCE = 30;

    private final List<LabelledField> fields = new ArrayList<>();
    private final List<Node> parts = new ArrayList<>();
    private final Redrawn<String> unstated = new Redrawn<>(names -> List.of(Parts.hint("Not stated: " + names + ".")));

    record Shown(Editor editor, LabelledField field) {}

    /** @param value gives null where the field is empty */
    <V> Shown field(String id, String label, Supplier<@Nullable V> value, Function<V, Node> drawing) {
        Redrawn<V> text = Parts.named(id, new Redrawn<V>(stated -> List.of(drawing.apply(stated))));
        LabelledField field = new LabelledField(label, "", text);
        fields.add(field);
        return new Shown(
                () -> {
                    V now = value.get();
                    text.show(List.of().equals(now) ? null : now);
                    Layouts.show(field, text.isManaged());
                },
                field);
    }

    static Node markdown(String text) {
        MarkdownView view = new MarkdownView();
        view.show(text);
        return view;
    }

    static Node list(List<String> lines) {
        VBox list = new VBox(2);
        Layouts.addInBatches(list, lines, AT_ONCE, Labels::body);
        return list;
    }

    /** Notes a part of the page, which may join the window only later. */
    void holds(Node part) {
        parts.add(part);
    }

    Node foot() {
        return unstated;
    }

    /** Hides the rows and the headings that have nothing left in or under them. */
    void tidy() {
        tidy(parts);
        List<String> empty = fields.stream()
                .filter(field -> !field.isManaged() && applies(field))
                .map(LabelledField::name)
                .toList();
        unstated.show(empty.isEmpty() ? null : String.join("; ", empty));
    }

    /** Whether the record needs the field. A row is hidden only for being empty. */
    private static boolean applies(Node field) {
        return Stream.iterate(field.getParent(), outer -> outer != null && !(outer instanceof Form), Node::getParent)
                .allMatch(outer -> outer.isManaged() || outer instanceof Columns);
    }

    /** Whether any of them shows something. */
    private static boolean tidy(List<Node> nodes) {
        boolean any = false;
        boolean inSection = false;
        for (Node node : nodes.reversed()) {
            if (node.getStyleClass().contains(Form.HEADING)) {
                Layouts.show(node, inSection);
                inSection = false;
            } else if (showsSomething(node)) {
                any = true;
                inSection = true;
            }
        }
        return any;
    }

    private static boolean showsSomething(Node node) {
        if (node instanceof Columns row) {
            Layouts.show(row, tidy(row.getChildren()));
            return row.isManaged();
        }
        return node.isManaged()
                && !(node instanceof Pane pane && !(node instanceof LabelledField) && !tidy(pane.getChildren()));
    }
}
