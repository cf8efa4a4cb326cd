package app.metes.seal.key;

import app.metes.model.BadInput;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where a signing key is kept, with what unlocks it. */
public sealed interface KeySource {
    /** The file from which it is read, which no output may replace. */
    Path path();

    /** The caller closes it. A key whose certificate is out of date, or is not for signing, is refused. */
    default SigningKey unlock() {
        SigningKey key = switch (this) {
            case File file -> KeyFile.read(file.path(), file.passphrase());
            case Token token -> TokenKeys.read(token);
        };
        try {
            key.requireValidAt(Instant.now());
        } catch (BadInput unfit) {
            key.close();
            throw unfit;
        }
        return key;
    }

    /** A PKCS#12 file. */
    record File(Path path, char[] passphrase) implements KeySource {}

    /**
     * A smart card or other token.
     *
     * @param path of its PKCS#11 library
     * @param slot counted from 0
     * @param label null where the token holds only one key
     */
    record Token(Path path, int slot, @Nullable String label, char[] pin) implements KeySource {}
}
