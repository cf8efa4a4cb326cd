package app.metes.report.content;

import app.metes.model.record.Evidence;
import app.metes.report.print.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Images among the evidence, redrawn as plain RGB of a bounded size so that no metadata or odd colour space comes along. */
final class Pictures {
    private static final double MOST_PIXELS_KEPT = 4_000_000;
    private static final double POINTS_A_PIXEL = 0.75;

    private final Function<Evidence, Optional<byte[]>> bytes;
    private final Consumer<String> warnings;

    Pictures(Function<Evidence, Optional<byte[]>> bytes, Consumer<String> warnings) {
        this.bytes = bytes;
        this.warnings = warnings;
    }

    /** The image scaled down to fit this many points, or a warning. */
    Optional<Block.Picture> of(Evidence item, double width, double height, String description) {
        try {
            BufferedImage image =
                    Images.read(bytes.apply(item).orElseThrow(() -> new IOException("not at hand")), MOST_PIXELS_KEPT);
            double scale = Math.min(POINTS_A_PIXEL, Math.min(width / image.getWidth(), height / image.getHeight()));
            return Optional.of(new Block.Picture(
                    item.sha256(),
                    Images.png(image),
                    image.getWidth() * scale,
                    image.getHeight() * scale,
                    description));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException _) {
            warnings.accept(
                    item.name() + " is left out: it is not a PNG, JPEG, GIF or BMP image of at most 50 megapixels.");
            return Optional.empty();
        }
    }
}
