package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Evidence;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.EditScreenshot;
import app.metes.workbench.evidence.EditScreenshot.Stroke;
import app.metes.workbench.evidence.EditScreenshot.Tool;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;

/** Drags rectangles over a picture, to crop it, draw attention to a part or hide one. */
final class ScreenshotSheet {
    private static final double WIDTH = 940;
    private static final int SMALLEST = 3;

    private final Workspace workspace;
    private final Evidence item;
    private final Image image;
    private final ObservableList<Stroke> strokes = FXCollections.observableArrayList();
    private final Pane canvas = Parts.named("screenshot", new Pane());
    private double scale = 1;
    private Tool tool = Tool.BLACK_OUT;
    private Point2D anchor = Point2D.ZERO;

    ScreenshotSheet(Workspace workspace, Evidence item, Image image) {
        this.workspace = workspace;
        this.item = item;
        this.image = image;
    }

    void ask() {
        ImageView view = new ImageView(image);
        StackPane stage = Layouts.growing(Layouts.styled(new StackPane(canvas), "picture"));
        stage.setMinSize(0, 0);
        stage.setPrefHeight(Math.clamp(image.getHeight() * Math.min(1, WIDTH / image.getWidth()) + 32, 200, 800));
        stage.layoutBoundsProperty().subscribe(room -> {
            scale = Math.clamp(
                    Math.min((room.getWidth() - 32) / image.getWidth(), (room.getHeight() - 32) / image.getHeight()),
                    0.01,
                    2);
            view.setFitWidth(image.getWidth() * scale);
            view.setFitHeight(image.getHeight() * scale);
            canvas.setMaxSize(view.getFitWidth(), view.getFitHeight());
            draw();
        });
        canvas.getChildren().addFirst(view);
        canvas.setOnMousePressed(mouse -> {
            anchor = pointOf(mouse);
            strokes.add(strokeTo(anchor));
        });
        canvas.setOnMouseDragged(mouse -> strokes.set(strokes.size() - 1, strokeTo(pointOf(mouse))));
        canvas.setOnMouseReleased(_ ->
                strokes.removeIf(stroke -> Math.min(stroke.area().width, stroke.area().height) < SMALLEST));
        strokes.subscribe(this::draw);
        Sheet sheet = new Sheet(
                        "Edit a copy of " + item.name(),
                        tools(),
                        stage,
                        Labels.muted(
                                "The copy replaces this picture in every citation, so only the copy reaches the report. The original stays as evidence, and goes into a bundle unless you withhold it."))
                .wide(WIDTH + 72)
                .stretching();
        workspace
                .services()
                .ask(sheet.attempt(
                        "Save the copy", Bindings.isNotEmpty(strokes), () -> save(sheet, List.copyOf(strokes))));
    }

    private Node tools() {
        SegmentedButton choice = new SegmentedButton();
        for (Tool each : Tool.values()) {
            ToggleButton button = new ToggleButton(each.title());
            button.setSelected(each == tool);
            button.setOnAction(_ -> {
                tool = each;
                button.setSelected(true);
            });
            choice.getButtons().add(button);
        }
        Button undo = Buttons.plain("Take back the last", Feather.ROTATE_CCW, strokes::removeLast);
        undo.disableProperty().bind(Bindings.isEmpty(strokes));
        return Layouts.row(choice, Layouts.growing(Parts.hint("Drag over the picture.")), undo);
    }

    private void save(Sheet sheet, List<Stroke> made) {
        workspace.attempt(
                sheet,
                "Saving the copy",
                progress -> new EditScreenshot(workspace.engagement()).run(item, made, progress),
                saved -> {
                    workspace.show(Subject.of(saved.copy()));
                    workspace
                            .services()
                            .tell("Saved " + saved.copy().name()
                                    + (saved.records() == 0
                                            ? ". Cite it to put it in the report."
                                            : ", and cited it in " + English.count(saved.records(), "record") + "."));
                });
    }

    private Point2D pointOf(MouseEvent mouse) {
        return new Point2D(
                Math.clamp(mouse.getX() / scale, 0, image.getWidth()),
                Math.clamp(mouse.getY() / scale, 0, image.getHeight()));
    }

    /** Rounded outwards, so that nothing shows at the edge of what is blacked out. */
    private Stroke strokeTo(Point2D corner) {
        Rectangle area = new Rectangle();
        area.setFrameFromDiagonal(anchor.getX(), anchor.getY(), corner.getX(), corner.getY());
        return new Stroke(tool, area);
    }

    private void draw() {
        canvas.getChildren().removeIf(Region.class::isInstance);
        strokes.stream()
                .filter(stroke -> stroke.tool() != Tool.CROP)
                .sorted(Comparator.comparing(Stroke::tool))
                .forEach(
                        stroke -> cover(stroke.area(), "stroke-" + stroke.tool().id()));
        strokes.reversed().stream()
                .filter(stroke -> stroke.tool() == Tool.CROP)
                .findFirst()
                .map(Stroke::area)
                .ifPresent(kept -> {
                    int width = (int) image.getWidth();
                    int below = kept.y + kept.height;
                    Stream.of(
                                    new Rectangle(width, kept.y),
                                    new Rectangle(0, below, width, (int) image.getHeight() - below),
                                    new Rectangle(0, kept.y, kept.x, kept.height),
                                    new Rectangle(
                                            kept.x + kept.width, kept.y, width - kept.x - kept.width, kept.height))
                            .forEach(lost -> cover(lost, "stroke-crop"));
                });
    }

    private void cover(Rectangle area, String style) {
        Region patch = Layouts.styled(new Region(), style);
        patch.setManaged(false);
        patch.setMouseTransparent(true);
        patch.setSnapToPixel(false);
        patch.resizeRelocate(area.x * scale, area.y * scale, area.width * scale, area.height * scale);
        canvas.getChildren().add(patch);
    }
}
