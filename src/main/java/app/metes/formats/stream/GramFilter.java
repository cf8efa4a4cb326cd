package app.metes.formats.stream;

import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which runs of four bytes a slice holds, as a Bloom filter. It can say that a text is absent, never that it is there. */
public final class GramFilter {
    /** Rules nothing out. */
    public static final GramFilter UNKNOWN = new GramFilter(new byte[] {-1});

    private static final int GRAM = 4;
    private static final int HASH_BITS = 16;
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    /** Multiplying by it gathers the lowest bits of eight bytes into the highest byte. */
    private static final long GATHER = 0x0102040810204080L;

    private static final double FULLEST = 0.4;

    private final byte[] bits;

    private GramFilter(byte[] bits) {
        this.bits = bits;
    }

    /** As small as it can be while it still rules most texts out, and never above {@code mostBytes}. */
    public static GramFilter of(byte[] text, int mostBytes) {
        byte[] bits = packed(hashesOf(text));
        while (bits.length > 1) {
            byte[] half = folded(bits);
            if (bits.length <= mostBytes && BitSet.valueOf(half).cardinality() > FULLEST * Byte.SIZE * half.length) {
                break;
            }
            bits = half;
        }
        return new GramFilter(bits);
    }

    public boolean mayHold(byte[] text) {

        for (int at = 0; at <= text.length - GRAM; at++) {
            int hash = hash(text, at);
            if ((bits[(hash >>> 3) & (bits.length - 1)] & 1 << (hash & 7)) == 0) {
                return false;
            }
        }
        return true;
    }

    public static byte[] join(List<GramFilter> filters) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (GramFilter filter : filters) {
            joined.write(Integer.numberOfTrailingZeros(filter.bits.length));
            joined.writeBytes(filter.bits);
        }
        return joined.toByteArray();
    }

    /** Empty where the bytes are not what {@link #join} writes. */
    public static List<GramFilter> split(byte[] joined) {
        List<GramFilter> filters = new ArrayList<>();
        for (int at = 0; at < joined.length; ) {
            int power = joined[at++];
            if (power < 0 || power > HASH_BITS || at + (1 << power) > joined.length) {
                return List.of();
            }
            filters.add(new GramFilter(Arrays.copyOfRange(joined, at, at + (1 << power))));
            at += 1 << power;
        }
        return filters;
    }

    private static byte[] folded(byte[] bits) {
        byte[] half = new byte[bits.length / 2];
        for (int i = 0; i < half.length; i++) {
            half[i] = (byte) (bits[i] | bits[half.length + i]);
        }
        return half;
    }

    /** A byte for each hash, since setting one is quicker than setting a bit. */
    private static byte[] hashesOf(byte[] text) {
        byte[] seen = new byte[1 << HASH_BITS];
        for (int at = 0; at < text.length - (GRAM - 1); at++) {
            seen[hash(text, at)] = 1;
        }
        return seen;
    }

    private static byte[] packed(byte[] seen) {
        byte[] bits = new byte[seen.length / Byte.SIZE];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) ((long) LONGS.get(seen, i * Long.BYTES) * GATHER >>> (Long.SIZE - Byte.SIZE));
        }
        return bits;
    }

    private static int hash(byte[] text, int at) {
        return (int) INTS.get(text, at) * 0x9E3779B1 >>> (Integer.SIZE - HASH_BITS);
    }
}
