package app.metes.report.print;

import app.metes.model.record.Evidence;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads an image as plain RGB, upright and of a bounded size, so that no metadata or odd colour space comes along. */
public final class Images {
    private static final Pattern NAME = Pattern.compile("(?i)\\.(png|jpe?g|gif|bmp)$");
    private static final long MOST_PIXELS_READ = 50_000_000;
    private static final short JPEG_START = (short) 0xffd8;
    private static final short JPEG_APP1 = (short) 0xffe1;
    private static final int EXIF = 0x45786966;
    private static final short LITTLE_ENDIAN = 0x4949;
    private static final short ORIENTATION_TAG = 0x0112;

    private Images() {}

    public static boolean isImage(Evidence item) {
        return NAME.matcher(item.name()).find() && item.purged() == null;
    }

    /** @param mostPixels a larger image is thinned to about this many */
    public static BufferedImage read(byte[] file, double mostPixels) throws IOException {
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
                int step = (int) Math.ceil(Math.sqrt(pixels / mostPixels));
                ImageReadParam sampling = reader.getDefaultReadParam();
                sampling.setSourceSubsampling(step, step, 0, 0);
                return upright(reader.read(0, sampling), orientation(file));
            } finally {
                reader.dispose();
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw new IOException("damaged", e);
        }
    }

    public static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
        return out.toByteArray();
    }

    /** Exif's number for how a camera was held: 1 is upright, 2 to 4 are flipped, and 5 to 8 lie on their side. */
    private static int orientation(byte[] file) {
        try {
            ByteBuffer jpeg = ByteBuffer.wrap(file);
            for (int at = 2; jpeg.getShort(0) == JPEG_START && jpeg.get(at) == -1; at += 2 + jpeg.getChar(at + 2)) {
                if (jpeg.getShort(at) == JPEG_APP1 && jpeg.getInt(at + 4) == EXIF) {
                    ByteBuffer tiff = jpeg.slice(at + 10, file.length - at - 10);
                    tiff.order(tiff.getShort(0) == LITTLE_ENDIAN ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
                    int directory = tiff.getInt(4);
                    for (int i = 0; i < tiff.getChar(directory); i++) {
                        if (tiff.getShort(directory + 2 + 12 * i) == ORIENTATION_TAG) {
                            return tiff.getChar(directory + 10 + 12 * i);
                        }
                    }
                }
            }
            return 1;
        } catch (IndexOutOfBoundsException _) {
            return 1;
        }
    }

    private static BufferedImage upright(BufferedImage image, int orientation) {
        int width = image.getWidth();
        int height = image.getHeight();
        boolean onItsSide = orientation >= 5 && orientation <= 8;
        boolean flipAcross = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
        boolean flipDown = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        BufferedImage flat =
                new BufferedImage(onItsSide ? height : width, onItsSide ? width : height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        int[] turned = new int[width];
        for (int y = 0; y < height; y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                turned[flipAcross ? width - 1 - x : x] = onWhite(row[x]);
            }
            int line = flipDown ? height - 1 - y : y;
            if (onItsSide) {
                flat.setRGB(line, 0, 1, width, turned, 0, 1);
            } else {
                flat.setRGB(0, line, width, 1, turned, 0, width);
            }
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
