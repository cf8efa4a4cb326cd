package app.metes.ui.evidence;

import app.metes.model.record.Evidence;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.EditScreenshot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A picture, fitted to the pane. A click or the space bar changes between that and its own size. */
final class PictureView extends VBox {
    PictureView(Workspace workspace, Evidence item, Image image) {
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        BooleanProperty fitted = new SimpleBooleanProperty(true);
        view.fitWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> fitted.get() ? Math.clamp(getWidth() - 48, 1, image.getWidth()) : 0,
                        fitted,
                        widthProperty()));
        view.setOnMouseClicked(_ -> fitted.set(!fitted.get()));
        ScrollPane pane = Layouts.growing(new ScrollPane(Layouts.styled(new StackPane(view), "picture")));
        pane.setOnKeyPressed(key -> fitted.set(fitted.get() != (key.getCode() == KeyCode.SPACE)));
        pane.setFitToWidth(true);
        pane.setFitToHeight(true);
        pane.setFocusTraversable(true);
        pane.setAccessibleText("Picture " + item.name());
        Label note = Layouts.growing(Parts.hint(
                EditScreenshot.copiesOf(workspace.snapshot(), item).isEmpty()
                        ? "Secrets in a picture are not masked."
                        : "It has an edited copy, which is cited in its place."));
        Button edit = Parts.editing(
                workspace,
                Parts.action(
                        "Crop, box or black out…",
                        Feather.CROP,
                        () -> new ScreenshotSheet(workspace, item, image).ask()));
        getChildren().addAll(Layouts.styled(Layouts.row(note, edit), "viewer-bar", "top"), pane);
    }

    /** Not for the JavaFX thread. */
    static Image read(Workspace workspace, Evidence item) throws IOException {
        BufferedImage picture = new EditScreenshot(workspace.engagement()).read(item);
        int width = picture.getWidth();
        WritableImage image = new WritableImage(width, picture.getHeight());
        int[] row = new int[width];
        for (int y = 0; y < picture.getHeight(); y++) {
            image.getPixelWriter()
                    .setPixels(
                            0,
                            y,
                            width,
                            1,
                            PixelFormat.getIntArgbInstance(),
                            picture.getRGB(0, y, width, 1, row, 0, width),
                            0,
                            width);
        }
        return image;
    }
}
