package app.metes.store.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.security.SecureRandom;
import java.util.HexFormat;

/** A value as the log holds it: 32 random hexadecimal digits, then its JSON. The digest covers both. */
final class Salted {
    private static final int SALT_DIGITS = 32;
    private static final String STAND_IN = "~";

    private Salted() {}

    static String of(JsonNode value) {
        return random() + Json.compact(value);
    }

    /** Takes the place of a value that was withheld or damaged. No digest vouches for it, and the real value displaces it. */
    static String standIn(JsonNode value) {
        return STAND_IN + Json.compact(value);
    }

    static boolean isStandIn(String salted) {
        return salted.startsWith(STAND_IN);
    }

    static String digest(String salted) {
        return Digests.hex(salted.getBytes(UTF_8));
    }

    static JsonNode value(String salted) {
        int start = isStandIn(salted) ? STAND_IN.length() : Math.min(SALT_DIGITS, salted.length());
        return Values.tryParse(salted.substring(start)).orElse(Values.NONE);
    }

    static String random() {
        byte[] bytes = new byte[SALT_DIGITS / 2];
        Randomness.SOURCE.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Set up only when something is written. */
    private static final class Randomness {
        static final SecureRandom SOURCE = new SecureRandom();
    }
}
