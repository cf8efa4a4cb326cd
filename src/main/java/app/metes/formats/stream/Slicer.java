package app.metes.formats.stream;

import app.metes.model.BadInput;
import app.metes.text.Limits;
import app.metes.text.TextEncoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into slices. Where it cuts depends on the bytes alone, never on their format. */
public final class Slicer implements Iterator<Slice> {
    /** Large enough to compress well, and small enough that the collector treats it as an ordinary object. */
    public static final int SLICE_BYTES = 448 * 1024;

    private static final int STEP = 8192;

    private final String file;
    private final InputStream in;
    private byte[] buffer = new byte[STEP];
    private int filled;
    private boolean drained;
    private @Nullable TextEncoding encoding;
    private int index;
    private long offset;
    private long line = 1;

    /** A failure to read is thrown as an {@link UncheckedIOException}. */
    public Slicer(String file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    @Override
    public boolean hasNext() {
        fill(1);
        return filled > 0;
    }

    @Override
    public Slice next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        fill(SLICE_BYTES + STEP);
        if (encoding == null) {
            encoding = TextEncoding.of(Arrays.copyOf(buffer, Math.min(filled, STEP)));
        }
        TextEncoding known = encoding;
        int end = cut(known);
        byte[] bytes = Arrays.copyOf(buffer, end);
        System.arraycopy(buffer, end, buffer, 0, filled - end);
        filled -= end;
        int ends = known.countLineEnds(bytes);
        boolean unended = !known.endsLineAt(bytes, end) && !hasNext();
        Slice slice = new Slice(index++, offset, line, ends + (unended ? 1 : 0), bytes, known);
        offset += end;
        line += ends;
        if (offset > Limits.FILE_BYTES) {
            throw new BadInput(
                    file + ": it is larger than " + Limits.describe(Limits.FILE_BYTES) + ", the limit. Split it.");
        }
        return slice;
    }

    private int cut(TextEncoding known) {
        int end = Math.min(filled, SLICE_BYTES);
        while (!known.binary() && !known.endsLineAt(buffer, end) && end < SLICE_BYTES + Limits.LINE_BYTES) {
            if (end == filled) {
                fill(filled + STEP);
                if (end == filled) {
                    break;
                }
            }
            end++;
        }
        return end;
    }

    private void fill(int wanted) {
        try {
            while (filled < wanted && !drained) {
                if (filled == buffer.length) {
                    buffer = Arrays.copyOf(buffer, buffer.length * 2);
                }
                int read = in.read(buffer, filled, Math.min(buffer.length, wanted) - filled);
                drained = read < 0;
                filled += Math.max(read, 0);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
