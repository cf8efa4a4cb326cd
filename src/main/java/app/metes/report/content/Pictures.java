package app.metes.report.content;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.record.Evidence;
import app.metes.report.print.Images;
import app.metes.text.SmallFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Images among the evidence or among the firm's files, sized for the page. One that cannot be printed gives a warning. */
final class Pictures {
    private static final int LARGEST_FILE = 32 << 20;
    private static final double MOST_PIXELS = 4_000_000;
    private static final double POINTS_A_PIXEL = 0.75;

    static final Pictures NONE = new Pictures(_ -> Optional.empty(), _ -> {});

    private final Function<Evidence, Optional<byte[]>> bytes;
    private final Consumer<String> warnings;

    Pictures(Function<Evidence, Optional<byte[]>> bytes, Consumer<String> warnings) {
        this.bytes = bytes;
        this.warnings = warnings;
    }

    /** The space for a picture, in points. One that must fill it loses its edges; any other is scaled down to fit. */
    record Space(double width, double height, boolean fill) {}

    Optional<Block.Picture> of(Evidence item, Space space, String description) {
        return sized(item.name(), bytes.apply(item).orElseGet(() -> new byte[0]), space, description);
    }

    Optional<Block.Picture> ofFile(@Nullable String path, Space space, String description) {
        try {
            return path == null
                    ? Optional.empty()
                    : sized(path, SmallFiles.read(Path.of(path), LARGEST_FILE, "an image"), space, description);
        } catch (BadInput e) {
            warnings.accept("An image in the firm's settings is left out. " + e.getMessage());
            return Optional.empty();
        }
    }

    private Optional<Block.Picture> sized(String name, byte[] file, Space space, String description) {
        try {
            BufferedImage image = Images.read(file, MOST_PIXELS);
            double across = space.width() / image.getWidth();
            double down = space.height() / image.getHeight();
            double scale = space.fill() ? Math.max(across, down) : Math.min(POINTS_A_PIXEL, Math.min(across, down));
            int width = Math.clamp(Math.round(space.width() / scale), 1, image.getWidth());
            int height = Math.clamp(Math.round(space.height() / scale), 1, image.getHeight());
            byte[] png = Images.png(
                    image.getSubimage((image.getWidth() - width) / 2, (image.getHeight() - height) / 2, width, height));
            return Optional.of(new Block.Picture(
                    Digests.hex(png),
                    png,
                    space.fill() ? space.width() : width * scale,
                    space.fill() ? space.height() : height * scale,
                    description));
        } catch (IOException _) {
            warnings.accept(name + " is left out: it is not a PNG, JPEG, GIF or BMP image of at most 50 megapixels.");
            return Optional.empty();
        }
    }
}
