package app.metes.report.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImagesTest {
    /** The corner in which the stored image's first pixel belongs, as ImageMagick's -auto-orient places it. */
    @ParameterizedTest
    @CsvSource({
        "1,40,0,0",
        "2,40,39,0",
        "3,40,39,19",
        "4,40,0,19",
        "5,20,0,0",
        "6,20,19,0",
        "7,20,19,39",
        "8,20,0,39",
        "99,40,0,0"
    })
    void aPhotographKeepsItsOrientation(int orientation, int width, int x, int y) throws IOException {
        BufferedImage stored = new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(i -> stored.setRGB(i % 8, i / 8, 0xffffff));
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(stored, "jpeg", plain);
        byte[] exif = HexFormat.of()
                .parseHex("ffe100224578696600004d4d002a000000080001011200030000000100%02x000000000000"
                        .formatted(orientation));
        int afterJfif = 20;
        ByteBuffer file = ByteBuffer.allocate(plain.size() + exif.length)
                .put(plain.toByteArray(), 0, afterJfif)
                .put(exif)
                .put(plain.toByteArray(), afterJfif, plain.size() - afterJfif);

        BufferedImage upright = Images.read(file.array(), 1e6);

        assertThat(upright.getWidth()).isEqualTo(width);
        assertThat(upright.getRGB(x, y) & 255).isGreaterThan(200);
    }
}
