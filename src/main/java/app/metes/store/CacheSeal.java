package app.metes.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Shows that the holder of a secret wrote a cache entry, for the place where it is found. */
public final class CacheSeal {
    public static final int SECRET_BYTES = 32;

    private static final String ALGORITHM = "HmacSHA256";
    private static final int TAG_BYTES = 32;

    private final SecretKeySpec secret;
    private final String build;

    /** @param build names the program, since another could have come to another answer */
    public CacheSeal(byte[] secret, String build) {
        this.secret = new SecretKeySpec(secret, ALGORITHM);
        this.build = build;
    }

    private static final class Passing {
        static final CacheSeal SEAL = new CacheSeal(newSecret(), "");
    }

    /** What it seals is believed until this process ends. */
    public static CacheSeal ofThisProcess() {
        return Passing.SEAL;
    }

    public static byte[] newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return secret;
    }

    /** The value, and then its tag. */
    byte[] seal(List<String> place, byte[] value) {
        byte[] sealed = Arrays.copyOf(value, value.length + TAG_BYTES);
        System.arraycopy(tag(place, value), 0, sealed, value.length, TAG_BYTES);
        return sealed;
    }

    Optional<byte[]> open(List<String> place, byte[] sealed) {
        int length = Math.max(0, sealed.length - TAG_BYTES);
        byte[] value = Arrays.copyOf(sealed, length);
        return MessageDigest.isEqual(tag(place, value), Arrays.copyOfRange(sealed, length, sealed.length))
                ? Optional.of(value)
                : Optional.empty();
    }

    private byte[] tag(List<String> place, byte[] value) {
        StringBuilder named = new StringBuilder(build);
        place.forEach(
                part -> named.append('\0').append(part.length()).append(':').append(part));
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(secret);
            mac.update(named.append('\n').toString().getBytes(UTF_8));
            return mac.doFinal(value);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java runtime has " + ALGORITHM, e);
        }
    }
}
