package app.metes.ui.evidence;

import app.metes.model.BadInput;
import app.metes.ui.widget.Layouts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A picture, fitted to the pane. A click or the space bar changes between that and its own size. */
final class PictureView extends ScrollPane {
    private static final long MOST_PIXELS = 40_000_000;

    PictureView(Image image, String name) {
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        BooleanProperty fitted = new SimpleBooleanProperty(true);
        view.fitWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> fitted.get() ? Math.clamp(getWidth() - 48, 1, image.getWidth()) : 0,
                        fitted,
                        widthProperty()));
        view.setOnMouseClicked(_ -> fitted.set(!fitted.get()));
        setOnKeyPressed(key -> fitted.set(fitted.get() != (key.getCode() == KeyCode.SPACE)));
        setContent(Layouts.styled(new StackPane(view), "picture"));
        setFitToWidth(true);
        setFitToHeight(true);
        setFocusTraversable(true);
        setAccessibleText("Picture " + name);
    }

    /** The size is read first, since a small file can claim a picture that fills the memory. */
    static Image decode(byte[] bytes, String name) throws IOException {
        try (var stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (readers.hasNext()) {
                ImageReader reader = readers.next();
                reader.setInput(stream);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                    throw new BadInput(name + " has over 40 million pixels, which is too many to show.");
                }
                Image image = new Image(new ByteArrayInputStream(bytes));
                if (!image.isError()) {
                    return image;
                }
            }
        }
        throw new BadInput(name + " is not a PNG, JPEG, GIF or BMP picture, or is damaged.");
    }
}
