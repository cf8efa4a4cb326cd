package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.window.MainWindow;
import app.metes.ui.window.Theme;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Settings;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import com.sun.javafx.scene.NodeHelper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A real window with its own folder and settings, and a robot that waits for the window after each step. */
public abstract class WindowFixture {
    static {
        System.setProperty("testfx.robot", "glass");
        System.setProperty("testfx.robot.write_sleep", "0");
        System.setProperty("testfx.robot.move_max_count", "1");
        System.setProperty("prism.order", "sw");
        System.setProperty("java.awt.headless", "true");
    }

    private static final Logger CSS_LOG = Logger.getLogger("javafx.css");
    private static boolean fontsLoaded;

    private final List<String> cssWarnings = new CopyOnWriteArrayList<>();

    @TempDir
    protected Path folder;

    protected final ScriptedFiles files = new ScriptedFiles();
    protected FxRobot robot;
    protected Stage stage;
    protected WindowServices services;

    protected MainWindow window;
    private ActionCount count;

    @BeforeEach
    protected void showWindow() throws TimeoutException {
        System.setProperty("metes.home", folder.resolve("home").toString());
        FxToolkit.registerPrimaryStage();
        CSS_LOG.setFilter(warning -> cssWarnings.add(warning.getMessage()));
        robot = new FxRobot();
        onFx(() -> {
            Platform.setImplicitExit(false);
            if (!fontsLoaded) {
                Theme.loadFonts();
                fontsLoaded = true;
            }
            services = new WindowServices(Settings.read(folder.resolve("home")), files);

            services.settings().set("spelling", "off");
            services.changeAuthor("Lead assessor");
            stage = new Stage();
            window = new MainWindow(stage, services);
            window.documents().close();
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1366);
            stage.setHeight(768);
            stage.show();
            stage.requestFocus();
        });
        robot.targetWindow(stage);
        settle();
    }

    @AfterEach
    protected void closeWindow() throws Throwable {
        settle();
        act(window::quit);
        if (count != null) {
            onFx(count::close);
        }
        System.clearProperty("metes.home");
        onFx(stage::close);
        WaitForAsyncUtils.checkException();
        assertThat(cssWarnings).isEmpty();
    }

    /** Opens a new engagement with revision r1 and these records. */
    protected void openWith(Entry... records) {
        List<Edit> edits = new ArrayList<>();
        if (Stream.of(records).noneMatch(Revision.class::isInstance)) {
            edits.add(new Edit.Add(Records.blank(Revision.class, Key.of("r1"))));
        }
        Stream.of(records).forEach(entry -> edits.add(Edit.put(Snapshot.EMPTY, entry)));
        Path file = folder.resolve("test.metes");
        try (Engagement engagement = Engagement.create(file)) {
            new EditRecords(engagement).run("Set up", edits);
        }
        open(file);
    }

    protected void open(Path file) {
        act(() -> window.documents().open(file));
    }

    /** From now on, {@link #fill} also uses the pointer and the keyboard, so that nothing escapes the count. */
    protected ActionCount countActions() {
        count = fromFx(ActionCount::new);
        files.onAnswer(() -> count.add("file dialog"));
        return count;
    }

    protected void drop(List<Path> dropped) {
        if (count != null) {
            count.add("drop");
        }
        act(() -> window.documents().drop(dropped));
    }

    protected Workspace workspace() {
        return window.workspace().orElseThrow();
    }

    protected Snapshot snapshot() {
        return fromFx(() -> workspace().snapshot());
    }

    protected Assessment assessment() {
        return fromFx(() -> workspace().assessment().orElseThrow());
    }

    protected void go(ScreenId destination) {
        String entry = "#rail-" + destination.name().toLowerCase(Locale.ROOT).replace('_', '-');
        if (!shows(entry)) {
            click("#rail-more");
        }
        click(entry);
    }

    /** The visible node with this text, accessible name, {@code #id} or {@code .class}; in the front sheet, if one is open. */
    @SuppressWarnings("unchecked")
    protected <N extends Node> N find(String query) {
        return (N) fromFx(() -> matches(query).findFirst())
                .orElseThrow(() -> new AssertionError("Nothing shows \"" + query + "\" in:\n" + shownText()));
    }

    protected boolean shows(String query) {
        return fromFx(() -> matches(query).findAny().isPresent());
    }

    protected void click(String query) {
        click(this.<Node>find(query));
    }

    /** Scrolls the node into view, and clicks it with the real pointer. */
    protected void click(Node node) {
        onFx(() -> scrollTo(node));
        // TestFX would sleep after each of the three steps.
        Point2D centre = robot.point(node).query();
        onFx(() -> new Robot().mouseMove(centre));
        onFx(() -> new Robot().mousePress(MouseButton.PRIMARY));
        onFx(() -> new Robot().mouseRelease(MouseButton.PRIMARY));
        settle();
    }

    /** Replaces the text of a field. */
    protected void fill(String query, String text) {
        TextInputControl field = fromFx(() -> matches(query)
                        .filter(TextInputControl.class::isInstance)
                        .map(TextInputControl.class::cast)
                        .findFirst())
                .orElseThrow(() -> new AssertionError("No field is called \"" + query + "\" in:\n" + shownText()));
        if (count != null) {
            if (!fromFx(field::isFocused)) {
                click(field);
            }
            if (fromFx(() -> field.getSelection().getLength() < field.getLength())) {
                press(KeyCode.CONTROL, KeyCode.A);
            }
            text.chars()
                    .forEach(typed -> onFx(() -> field.fireEvent(new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            Character.toString(typed),
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false))));
            settle();
            return;
        }
        act(() -> {
            field.requestFocus();
            field.selectAll();
            field.replaceSelection(text);
        });
    }

    protected void press(KeyCode... together) {
        robot.push(together);
        settle();
    }

    /** All the text that the window shows, one label a line. */
    protected String shownText() {
        return fromFx(() -> visible(stage.getScene().getRoot())
                .map(WindowFixture::textOf)
                .filter(text -> !text.isBlank())
                .collect(Collectors.joining("\n")));
    }

    /** Does something on the JavaFX thread, and waits for all that follows from it. */
    protected void act(Runnable step) {
        onFx(step);
        settle();
    }

    /** Waits until no background work is left and the window is laid out. */
    protected void settle() {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
        for (int quietTurns = 0; quietTurns < 3; ) {
            boolean quiet = fromFx(() -> {
                StagedLayout.finish();
                // A closed window has lost its styles.
                if (stage.isShowing()) {
                    // As a pulse does. The public applyCss styles every node again, also those that have not changed.
                    NodeHelper.processCSS(stage.getScene().getRoot());
                    stage.getScene().getRoot().layout();
                }
                return services.isIdle();
            });
            quietTurns = quiet ? quietTurns + 1 : 0;
            WaitForAsyncUtils.sleep(quiet ? 2 : 10, TimeUnit.MILLISECONDS);
            assertThat(System.nanoTime()).as("background work ends").isLessThan(deadline);
        }
    }

    protected void resize(int width, int height) {
        act(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
        for (int turn = 0; turn < 200 && fromFx(() -> stage.getScene().getWidth()) != width; turn++) {
            settle();
        }
        settle();
    }

    /** Writes the window as {@code target/screenshots/NAME.png}. */
    protected void screenshot(String name) {
        screenshot(Path.of("target", "screenshots", name + ".png"));
    }

    protected void screenshot(Path file) {
        settle();
        WritableImage shot = fromFx(() -> stage.getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected static void onFx(Runnable step) {
        fromFx(Executors.callable(step));
    }

    protected static <T> T fromFx(Callable<T> question) {
        FutureTask<T> answer = new FutureTask<>(question);
        Platform.runLater(answer);
        try {
            return answer.get(90, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException e) {
            throw new AssertionError("The JavaFX thread gave no answer", e);
        }
    }

    private Stream<Node> matches(String query) {
        Stream<Node> popups = Window.getWindows().stream()
                .filter(PopupWindow.class::isInstance)
                .map(popup -> popup.getScene().getRoot());
        Node front = services.sheets().isEmpty()
                ? stage.getScene().getRoot()
                : services.sheets().getLast();
        return Stream.concat(popups, Stream.of(front))
                .flatMap(WindowFixture::visible)
                .filter(node -> query.equals(textOf(node))
                        || query.equals(node.getAccessibleText())
                        || query.equals("#" + node.getId())
                        || (query.startsWith(".") && node.getStyleClass().contains(query.substring(1))))
                // A control comes before the label that names it.
                .sorted(Comparator.comparing(node -> node instanceof Label));
    }

    private static String textOf(Node node) {
        String text = switch (node) {
            case Labeled labelled -> labelled.getText();
            case Text plain
            when !(plain instanceof FontIcon) && !(plain.getParent() instanceof Labeled) -> plain.getText();
            default -> "";
        };
        return text == null ? "" : text;
    }

    private static Stream<Node> visible(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(WindowFixture::visible))
                : Stream.of(node);
    }

    private static void scrollTo(Node node) {
        for (Node outer = node.getParent(); outer != null; outer = outer.getParent()) {
            if (outer instanceof ScrollPane pane) {
                Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                double seen = pane.getViewportBounds().getHeight();
                double hidden = pane.getContent().getLayoutBounds().getHeight() - seen;
                if (hidden > 0) {
                    pane.setVvalue(Math.clamp((place.getCenterY() - seen / 2) / hidden, 0, 1));
                    pane.layout();
                }
            }
        }
    }
}
