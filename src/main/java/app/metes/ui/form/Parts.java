package app.metes.ui.form;

import app.metes.model.record.Reference;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The small pieces of which forms are made. */
public final class Parts {
    private Parts() {}

    public static Label hint(String text) {
        return Labels.body(text, "field-hint");
    }

    /** A quiet button, for an action inside a form. */
    public static Button action(String text, Feather icon, Runnable action) {
        return Layouts.styled(Buttons.plain(text, icon, action), Styles.FLAT, Styles.ACCENT, "inline-action");
    }

    /** An icon button small enough for a line of text. */
    public static Button icon(String name, Feather icon, Runnable action) {
        return Layouts.styled(Buttons.icon(name, icon, action), "inline-icon");
    }

    public static Button copy(String name, String text) {
        return icon(
                name,
                Feather.COPY,
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    /** An action that opens a list beneath itself. */
    public static Button dropping(String text, Feather icon, Consumer<Region> open) {
        Button button = action(text, icon, () -> {});
        button.setOnAction(_ -> open.accept(button));
        return button;
    }

    /** Opens evidence at its line. */
    public static Hyperlink link(Workspace workspace, Reference reference) {
        return Layouts.styled(Buttons.link(reference.describe(), () -> workspace.open(reference)), "evidence-link");
    }

    public static MenuButton menu(String text, Command... commands) {
        MenuButton menu = new MenuButton(text);
        Stream.of(commands).map(Parts::item).forEach(menu.getItems()::add);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return menu;
    }

    public static MenuItem item(Command command) {
        MenuItem item = new MenuItem(command.label());
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> command.run().run());
        return item;
    }

    /** Whether the engagement was opened only to be read, as a bundle is. A file that is out of reach for a while keeps its forms. */
    public static boolean forReading(Workspace workspace) {
        return workspace.engagement().readOnly();
    }

    /** Disables an action while the engagement cannot be changed, and leaves it out of one that is only read. */
    public static <N extends Node> N editing(Workspace workspace, N node) {
        node.disableProperty().bind(workspace.readOnlyProperty());
        if (forReading(workspace) && !(node instanceof CheckBox)) {
            Layouts.show(node, false);
        }
        return node;
    }

    /** A row that wraps. */
    public static FlowPane flow(Node... nodes) {
        FlowPane flow = new FlowPane(6, 6, nodes);
        flow.setPrefWrapLength(200);
        return flow;
    }

    /** Something to heed, on a tinted ground. */
    public static HBox callout(Mark mark, Node... actions) {
        Label words = Layouts.growing(Labels.body(mark.word()));
        HBox callout = Layouts.styled(Layouts.row(mark.shape(), words), "callout");
        callout.getChildren().addAll(actions);
        return mark.tone().colour(callout);
    }

    /** A page that scrolls, and follows the keyboard's focus. */
    public static ScrollPane page(Node... nodes) {
        return new Page(Layouts.styled(new VBox(nodes), "form-page"));
    }

    public static <N extends Node> N named(String id, N node) {
        node.setId(id);
        return node;
    }
}
