package app.metes.formats.stream;

import app.metes.text.EightBytes;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Folds text: to lower case, and without spaces and line breaks, real or written as {@code \\n}. An instance tells from samples
 * that none of some folded texts is in a slice, which is several times quicker than folding it.
 */
final class LooseText {
    private static final int HASH_BITS = 18;
    private static final int WIDEST = 7;

    /** Quicker than lower case. It also makes some signs alike, which does a sample no harm. */
    private static final long ONE_CASE = 0x2020202020202020L;

    /** The bytes in a sample, and between two samples. Any occurrence of the shortest text holds one of them whole. */
    private final int width;

    private final int step;
    private final long mask;
    private final Set<Long> samples = new HashSet<>();
    private final long[] hashes = new long[(1 << HASH_BITS) / Long.SIZE];

    /** @param sought folded, and none of them empty */
    LooseText(List<byte[]> sought) {
        int shortest = sought.stream().mapToInt(text -> text.length).min().orElse(Long.SIZE);
        width = Math.min(WIDEST, shortest);
        step = shortest - width + 1;
        mask = -1L >>> (Long.SIZE - Byte.SIZE * width);
        for (byte[] text : sought) {
            for (int at = 0; at < step; at++) {
                long sample = (eightAt(text, at) | ONE_CASE) & mask;
                samples.add(sample);
                hashes[hash(sample) >>> 6] |= 1L << hash(sample);
            }
        }
    }

    boolean mayBeIn(byte[] bytes) {
        for (int at = 0; at < bytes.length; at += step) {
            long sample = eightAt(bytes, at);
            if ((dropped(bytes, at) & mask) != 0) {
                at = pastSpaces(bytes, at);
                sample = keptFrom(bytes, at);
            }
            sample = (sample | ONE_CASE) & mask;
            if ((hashes[hash(sample) >>> 6] & 1L << hash(sample)) != 0 && samples.contains(sample)) {
                return true;
            }
        }
        return false;
    }

    static byte[] folded(byte[] bytes, int from, int until) {
        byte[] folded = new byte[until - from + Long.BYTES];
        int length = 0;
        for (int at = from; at < until; at += Long.BYTES) {
            long dropped = dropped(bytes, at) | EightBytes.after(until - at);
            EightBytes.set(folded, length, EightBytes.lowerCase(EightBytes.without(eightAt(bytes, at), dropped)));
            length += Long.BYTES - Long.bitCount(dropped);
        }
        return Arrays.copyOf(folded, length);
    }

    static boolean isKept(byte[] bytes, int at) {
        return (byte) dropped(bytes, at) == 0;
    }

    /** Otherwise every sample in a long run of spaces would read to its end. */
    private static int pastSpaces(byte[] bytes, int from) {
        int at = from;
        while (at < bytes.length && Long.bitCount(dropped(bytes, at)) == Long.BYTES) {
            at += Long.BYTES;
        }
        return at;
    }

    private long keptFrom(byte[] bytes, int from) {
        long sample = 0;
        for (int at = from, taken = 0; taken < width && at < bytes.length; at += Long.BYTES) {
            long dropped = dropped(bytes, at);
            sample |= EightBytes.without(eightAt(bytes, at), dropped) << Byte.SIZE * taken;
            taken += Long.BYTES - Long.bitCount(dropped);
        }
        return sample;
    }

    private static long dropped(byte[] bytes, int at) {
        long eight = eightAt(bytes, at);
        long spaces = EightBytes.below(eight, ' ' + 1);
        return EightBytes.equalTo(eight, '\\') == 0 && (at == 0 || bytes[at - 1] != '\\')
                ? spaces
                : spaces | writtenBreaks(eight, eightAt(bytes, at + 1)) | writtenBreaks(eightAt(bytes, at - 1), eight);
    }

    private static long writtenBreaks(long first, long second) {
        return EightBytes.equalTo(first, '\\') & (EightBytes.equalTo(second, 'n') | EightBytes.equalTo(second, 'r'));
    }

    /** With zeros beyond either end. */
    private static long eightAt(byte[] bytes, int at) {
        if (at >= 0 && at <= bytes.length - Long.BYTES) {
            return EightBytes.get(bytes, at);
        }
        long eight = 0;
        for (int i = Math.max(0, at); i < Math.min(bytes.length, at + Long.BYTES); i++) {
            eight |= (bytes[i] & 0xFFL) << Byte.SIZE * (i - at);
        }
        return eight;
    }

    private static int hash(long sample) {
        return (int) (sample * 0x9E3779B97F4A7C15L >>> (Long.SIZE - HASH_BITS));
    }
}
