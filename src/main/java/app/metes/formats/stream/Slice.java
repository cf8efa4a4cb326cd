package app.metes.formats.stream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.text.Decoding;
import app.metes.text.TextEncoding;
import org.jspecify.annotations.Nullable;

/** A run of a file's bytes that ends with a line, unless that line is past the limit. Its text is decoded once. */
public final class Slice {
    private final int index;
    private final long offset;
    private final long firstLine;
    private final long lines;
    private final byte[] bytes;
    private final TextEncoding encoding;
    private @Nullable Boolean plain;
    private @Nullable String text;

    /** @param lines its line ends, and one more for a last line that has none */
    public Slice(int index, long offset, long firstLine, long lines, byte[] bytes, TextEncoding encoding) {
        this.index = index;
        this.offset = offset;
        this.firstLine = firstLine;
        this.lines = lines;
        this.bytes = bytes;
        this.encoding = encoding;
    }

    public int index() {
        return index;
    }

    public long offset() {
        return offset;
    }

    public long firstLine() {
        return firstLine;
    }

    public long lines() {
        return lines;
    }

    /** Not a copy. */
    public byte[] bytes() {
        return bytes;
    }

    public TextEncoding encoding() {
        return encoding;
    }

    public boolean endsLine() {
        return encoding.endsLineAt(bytes, bytes.length);
    }

    /** As UTF-8 without colour codes, or as they are where they are no text. Not always a copy. */
    public byte[] searchable() {
        return encoding.binary() || isPlain() ? bytes : text().getBytes(UTF_8);
    }

    public synchronized String text() {
        if (text == null) {
            text = isPlain() ? new String(bytes, ISO_8859_1) : Decoding.text(bytes, encoding);
        }
        return text;
    }

    private synchronized boolean isPlain() {
        if (plain == null) {
            plain = Decoding.isPlain(bytes, encoding);
        }
        return plain;
    }
}
