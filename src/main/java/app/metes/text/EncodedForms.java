package app.metes.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The forms in which a value can turn up: plain, hex, or Base64 at any alignment. */
public final class EncodedForms {
    /** Shorter encodings turn up by chance. */
    private static final int SHORTEST_ENCODED = 8;

    private EncodedForms() {}

    public static List<String> of(String value) {
        byte[] bytes = value.getBytes(UTF_8);
        Set<String> encoded = new LinkedHashSet<>();
        encoded.add(HexFormat.of().formatHex(bytes));
        encoded.add(HexFormat.of().withUpperCase().formatHex(bytes));
        for (int shift = 0; shift < 3; shift++) {
            String core = base64Core(bytes, shift);
            encoded.add(core);
            encoded.add(core.replace('+', '-').replace('/', '_'));
        }
        return Stream.concat(Stream.of(value), encoded.stream().filter(form -> form.length() >= SHORTEST_ENCODED))
                .distinct()
                .toList();
    }

    /** In any letter case. It also finds hex that is spaced out, and Base64 that is wrapped. */
    public static boolean occursIn(String output, String value) {
        String joined = folded(output);
        return of(value).stream().map(EncodedForms::folded).anyMatch(joined::contains);
    }

    private static String folded(String text) {
        return text.replaceAll("\\s+", "").toLowerCase(Locale.ROOT);
    }

    /** The characters that depend on these bytes alone, whatever stands before and after them. */
    private static String base64Core(byte[] bytes, int shift) {
        byte[] shifted = new byte[shift + bytes.length];
        System.arraycopy(bytes, 0, shifted, shift, bytes.length);
        int first = Math.ceilDiv(shift * 8, 6);
        int end = shifted.length * 8 / 6;
        return first >= end ? "" : Base64.getEncoder().encodeToString(shifted).substring(first, end);
    }
}
