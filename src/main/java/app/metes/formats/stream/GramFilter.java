package app.metes.formats.stream;

import app.metes.text.EightBytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Which runs of four bytes a slice holds, as a Bloom filter. It can say that a text is absent, never that it is there. A file's filters
 * are kept in pages, each with the same few bytes of every filter, so that a search reads only the pages that its runs fall in.
 */
public final class GramFilter {
    /** Rules nothing out. */
    public static final GramFilter UNKNOWN = new GramFilter(new byte[] {-1});

    public static final int PAGES = 128;

    private static final int GRAM = 4;
    private static final int HASH_BITS = 16;
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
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
        while (bits.length > PAGES) {
            byte[] half = folded(bits);
            if (bits.length <= mostBytes && BitSet.valueOf(half).cardinality() > FULLEST * Byte.SIZE * half.length) {
                break;
            }
            bits = half;
        }
        return new GramFilter(bits);
    }

    /** With this page number, row after row: a row has one byte of each filter. A small filter is repeated to the size of the largest. */
    public static byte[] page(List<GramFilter> filters, int number) {
        int rows = 1;
        for (GramFilter filter : filters) {
            rows = Math.max(rows, filter.bits.length / PAGES);
        }
        int slices = filters.size();
        byte[] page = new byte[rows * slices];
        for (int slice = 0; slice < slices; slice++) {
            byte[] bits = filters.get(slice).bits;
            for (int row = 0; row < rows; row++) {
                page[row * slices + slice] = bits[(row * PAGES + number) & (bits.length - 1)];
            }
        }
        return page;
    }

    /** The slices that may hold the text. Empty where a page that it needs is lost. */
    public static Optional<BitSet> holders(byte[] text, int slices, IntFunction<Optional<byte[]>> pages) {
        BitSet holders = new BitSet();
        holders.set(0, slices);
        // The end of a path or a name says more than its start, and to unpack one slice is as quick as to read a page.
        for (int at = text.length - GRAM; at >= 0 && holders.cardinality() > 1; at--) {
            int hash = hash(text, at);
            byte[] page = pages.apply((hash >>> 3) % PAGES).orElse(new byte[0]);
            if (page.length % slices != 0 || Integer.bitCount(page.length / slices) != 1) {
                return Optional.empty();
            }
            int row = (hash >>> 3) / PAGES % (page.length / slices) * slices;
            for (int slice = holders.nextSetBit(0); slice >= 0; slice = holders.nextSetBit(slice + 1)) {
                if ((page[row + slice] & 1 << (hash & 7)) == 0) {
                    holders.clear(slice);
                }
            }
        }
        return Optional.of(holders);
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
            bits[i] = (byte) (EightBytes.get(seen, i * Long.BYTES) * GATHER >>> (Long.SIZE - Byte.SIZE));
        }
        return bits;
    }

    private static int hash(byte[] text, int at) {
        return (int) INTS.get(text, at) * 0x9E3779B1 >>> (Integer.SIZE - HASH_BITS);
    }
}
