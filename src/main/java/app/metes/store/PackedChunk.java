package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Remedy;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import java.util.Arrays;
import java.util.Optional;

/** A chunk with its bytes as one Zstandard frame. Packing and unpacking need no lock, so they can use every core. */
public record PackedChunk(Chunk chunk, byte[] frame) {
    /** Bounds what a file from elsewhere can make a reader allocate. */
    public static final int MOST_BYTES = 64 << 20;

    private static final int LEVEL = 1;

    /** Packs the first {@code length} bytes. */
    public static PackedChunk pack(Chunk chunk, byte[] raw, int length) {
        if (length != chunk.length() || length > MOST_BYTES) {
            throw new IllegalArgumentException(length + " bytes do not fit " + chunk);
        }
        byte[] frame = new byte[(int) Zstd.compressBound(length)];
        try (ZstdCompressCtx context = new ZstdCompressCtx().setLevel(LEVEL).setChecksum(true)) {
            int size = context.compressByteArray(frame, 0, frame.length, raw, 0, length);
            return new PackedChunk(chunk, Arrays.copyOf(frame, size));
        }
    }

    public byte[] unpack() {
        return tryUnpack()
                .orElseThrow(() -> new BadInput(
                        "The stored evidence is damaged from line " + chunk.firstLine() + ".",
                        Remedy.RECOVER_ENGAGEMENT));
    }

    Optional<byte[]> tryUnpack() {
        if (chunk.length() < 0 || chunk.length() > MOST_BYTES) {
            return Optional.empty();
        }
        try {
            return Optional.of(Zstd.decompress(frame, chunk.length())).filter(raw -> raw.length == chunk.length());
        } catch (ZstdException _) {
            return Optional.empty();
        }
    }
}
