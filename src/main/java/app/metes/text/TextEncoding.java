package app.metes.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * How one file spells its characters and ends its lines, as its first bytes show.
 *
 * @param lineEnd a line feed, or a carriage return in a file that has only those
 * @param binary whether it is not text at all
 */
public record TextEncoding(Charset charset, char lineEnd, boolean binary) {
    private static final int SNIFFED_BYTES = 8192;

    public static TextEncoding of(byte[] start) {
        Charset charset = charsetOf(start);
        String head = new String(start, 0, Math.min(start.length, SNIFFED_BYTES), charset);
        boolean returnsOnly = head.indexOf('\n') < 0 && head.stripTrailing().indexOf('\r') >= 0;
        return new TextEncoding(charset, returnsOnly ? '\r' : '\n', isBinary(head));
    }

    /** The bytes in one code unit. */
    public int width() {
        return charset.equals(UTF_8) ? 1 : 2;
    }

    /** Whether a line ends just before this offset. */
    public boolean endsLineAt(byte[] bytes, int end) {
        if (end < width() || end % width() != 0) {
            return false;
        }
        if (width() == 1) {
            return bytes[end - 1] == lineEnd;
        }
        boolean little = charset.equals(StandardCharsets.UTF_16LE);
        return bytes[end - (little ? 2 : 1)] == lineEnd && bytes[end - (little ? 1 : 2)] == 0;
    }

    public int countLineEnds(byte[] bytes) {
        int count = 0;
        if (width() == 1) {
            // String.indexOf is vectorised, which repays the copy several times over.
            String text = new String(bytes, StandardCharsets.ISO_8859_1);
            for (int at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) {
                count++;
            }
            return count;
        }
        for (int end = 2; end <= bytes.length; end += 2) {
            count += endsLineAt(bytes, end) ? 1 : 0;
        }
        return count;
    }

    private static Charset charsetOf(byte[] start) {
        if (start.length >= 2 && start[0] == (byte) 0xFF && start[1] == (byte) 0xFE) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.length >= 2 && start[0] == (byte) 0xFE && start[1] == (byte) 0xFF) {
            return StandardCharsets.UTF_16BE;
        }
        int pairs = Math.min(start.length, SNIFFED_BYTES) / 2;
        int little = 0;
        int big = 0;
        for (int i = 0; i < pairs; i++) {
            little += start[2 * i] > 0 && start[2 * i + 1] == 0 ? 1 : 0;
            big += start[2 * i] == 0 && start[2 * i + 1] > 0 ? 1 : 0;
        }
        if (pairs < 2 || Math.max(little, big) < pairs * 0.8) {
            return UTF_8;
        }
        return little > big ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }

    /** A few control characters are allowed, since a crash leaves zeros in a log. */
    private static boolean isBinary(String head) {
        long controls = head.chars()
                .filter(c -> c < 7 || (c > 13 && c < 27) || c == 28 || c == 30 || c == 31)
                .count();
        return head.startsWith("%PDF-") || controls * 50 > head.length();
    }
}
