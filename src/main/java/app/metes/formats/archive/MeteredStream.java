package app.metes.formats.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Reports each count of bytes read. It never closes what it reads from, which may be an archive with more to give. */
public final class MeteredStream extends InputStream {
    private final InputStream in;
    private final LongConsumer meter;

    public MeteredStream(InputStream in, LongConsumer meter) {
        this.in = in;
        this.meter = meter;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        meter.accept(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        meter.accept(Math.max(read, 0));
        return read;
    }

    /** Always says that there may be more, or gzip would stop after the first of several joined files. */
    @Override
    public int available() {
        return 1;
    }
}
