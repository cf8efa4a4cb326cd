package app.metes.formats.stream;

import app.metes.formats.spi.Document;
import app.metes.text.Decoding;
import app.metes.text.TextEncoding;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;

/** The text of each slice. Where a very long line is cut inside a character, that character goes with the next slice. */
public final class SliceTexts implements Iterator<String> {
    /** A smaller file is held whole, so that all of it decides its format. */
    public static final int FROM_BYTES = 4 << 20;

    private static final int LONGEST_CHARACTER = 4;

    private final Iterator<Slice> slices;
    private byte[] carried = {};

    private SliceTexts(Iterator<Slice> slices) {
        this.slices = slices;
    }

    /** @param slices all of them, with the first */
    public static Document document(String file, Slice first, Iterable<Slice> slices) {
        return Document.inPieces(file, first.text(), () -> new SliceTexts(slices.iterator()));
    }

    @Override
    public boolean hasNext() {
        return slices.hasNext();
    }

    @Override
    public String next() {
        Slice slice = slices.next();
        byte[] own = slice.bytes();
        int end = slice.endsLine() || !hasNext() ? own.length : lastCharacter(own, slice.encoding());
        byte[] whole = own;
        if (carried.length > 0 || end < own.length) {
            whole = Arrays.copyOf(carried, carried.length + end);
            System.arraycopy(own, 0, whole, carried.length, end);
            carried = Arrays.copyOfRange(own, end, own.length);
        }
        return Decoding.text(whole, slice.encoding());
    }

    /** The offset from which the bytes may be only a part of a character. */
    private static int lastCharacter(byte[] bytes, TextEncoding encoding) {
        int end = bytes.length;
        if (encoding.width() == 2) {
            int high = bytes[end - (encoding.charset().equals(StandardCharsets.UTF_16LE) ? 1 : 2)] & 0xFF;
            return Character.isHighSurrogate((char) (high << 8)) ? end - 2 : end;
        }
        do {
            end--;
        } while (end > bytes.length - LONGEST_CHARACTER && (bytes[end] & 0xC0) == 0x80);
        return end;
    }
}
