package app.metes.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Works on eight bytes at once, for the loops that see every byte of a log. The first byte is the lowest. A test marks each
 * byte that passes it, and no other, by its highest bit.
 */
public final class EightBytes {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH = 0x0101010101010101L;
    private static final long HIGH = EACH << 7;

    private EightBytes() {}

    public static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void set(byte[] bytes, int at, long eight) {
        LONGS.set(bytes, at, eight);
    }

    public static long beyondAscii(long eight) {
        return eight & HIGH;
    }

    public static long below(long eight, int ascii) {
        return ~((eight & ~HIGH) + (0x80 - ascii) * EACH | eight) & HIGH;
    }

    public static long equalTo(long eight, int ascii) {
        return below(eight ^ ascii * EACH, 1);
    }

    /** How many bytes stand before the first that is marked; eight where none is. */
    public static int before(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }

    /** Marks all but the first few. */
    public static long after(int count) {
        return count >= Long.BYTES ? 0 : HIGH << Byte.SIZE * count;
    }

    /** The bytes that are not marked move up, and zeros follow them. */
    public static long without(long eight, long marks) {
        long rest = eight;
        for (long left = marks; left != 0; left = (left & left - 1) >>> Byte.SIZE) {
            long earlier = (Long.lowestOneBit(left) >>> 7) - 1;
            rest = (rest & earlier) | (rest >>> Byte.SIZE & ~earlier);
        }
        return rest;
    }

    /** Only ASCII letters change. */
    public static long lowerCase(long eight) {
        return eight | (below(eight, 'Z' + 1) & ~below(eight, 'A')) >>> 2;
    }
}
