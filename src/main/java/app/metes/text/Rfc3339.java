package app.metes.text;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The one spelling that machines write, read without patterns because logs hold millions of them. */
final class Rfc3339 {
    private static final String SHAPE = "0000-00-00T00:00:00";

    private Rfc3339() {}

    /** Null for anything but {@code 2026-03-10T10:00:00[.fraction]Z}. */
    static @Nullable Instant parse(String text) {
        int last = text.length() - 1;
        if (last < SHAPE.length() || last > SHAPE.length() + 10 || text.charAt(last) != 'Z') {
            return null;
        }
        for (int i = 0; i < last; i++) {
            char expected = i < SHAPE.length() ? SHAPE.charAt(i) : i == SHAPE.length() ? '.' : '0';
            char c = text.charAt(i);
            if (expected == '0' ? c < '0' || c > '9' : c != expected) {
                return null;
            }
        }
        int nanos = 0;
        for (int i = SHAPE.length() + 1; i < SHAPE.length() + 10; i++) {
            nanos = nanos * 10 + (i < last ? text.charAt(i) - '0' : 0);
        }
        return LocalDateTime.of(
                        two(text, 0) * 100 + two(text, 2),
                        two(text, 5),
                        two(text, 8),
                        two(text, 11),
                        two(text, 14),
                        two(text, 17),
                        nanos)
                .toInstant(ZoneOffset.UTC);
    }

    private static int two(String text, int at) {
        return (text.charAt(at) - '0') * 10 + text.charAt(at + 1) - '0';
    }
}
