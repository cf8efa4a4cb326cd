package app.metes.report.content;

import app.metes.model.record.Evidence;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Images among the evidence, redrawn as plain RGB of a bounded size so that no metadata or odd colour space comes along. */
public final class Pictures {
    private static final Pattern NAME = Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp)$");
    private static final long MOST_PIXELS_READ = 50_000_000;
    private static final double MOST_PIXELS_KEPT = 4_000_000;
    private static final double POINTS_A_PIXEL = 0.75;

    private final Function<Evidence, Optional<byte[]>> bytes;
    private final Consumer<String> warnings;

    Pictures(Function<Evidence, Optional<byte[]>> bytes, Consumer<String> warnings) {
        this.bytes = bytes;
        this.warnings = warnings;
    }

    static boolean isImage(Evidence item) {
        return NAME.matcher(item.name()).find() && item.purged() == null;
    }

    public static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
        return out.toByteArray();
    }

    /** The image scaled down to fit this many points, or a warning. */
    Optional<Block.Picture> of(Evidence item, double width, double height, String description) {
        try {
            BufferedImage image = read(bytes.apply(item).orElseThrow(() -> new IOException("not at hand")));
            double scale = Math.min(POINTS_A_PIXEL, Math.min(width / image.getWidth(), height / image.getHeight()));
            return Optional.of(new Block.Picture(
                    item.sha256(),
                    png(onWhite(image)),
                    image.getWidth() * scale,
                    image.getHeight() * scale,
                    description));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException _) {
            warnings.accept(
                    item.name() + " is left out: it is not a PNG, JPEG, GIF or BMP image of at most 50 megapixels.");
            return Optional.empty();
        }
    }

    private static BufferedImage read(byte[] file) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("not an image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
                if (pixels > MOST_PIXELS_READ) {
                    throw new IOException("too large");
                }
                int step = (int) Math.ceil(Math.sqrt(pixels / MOST_PIXELS_KEPT));
                ImageReadParam sampling = reader.getDefaultReadParam();
                sampling.setSourceSubsampling(step, step, 0, 0);
                return reader.read(0, sampling);
            } finally {
                reader.dispose();
            }
        }
    }

    private static BufferedImage onWhite(BufferedImage image) {
        int width = image.getWidth();
        BufferedImage flat = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            Arrays.setAll(row, x -> onWhite(row[x]));
            flat.setRGB(0, y, width, 1, row, 0, width);
        }
        return flat;
    }

    private static int onWhite(int argb) {
        int alpha = argb >>> 24;
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (255 - (255 - (argb >> shift & 255)) * alpha / 255) << shift;
        }
        return rgb;
    }
}
