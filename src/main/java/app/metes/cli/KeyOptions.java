package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.seal.key.KeySource;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which key signs, for the commands that do. */
final class KeyOptions {
    @Option(
            names = "--key",
            paramLabel = "KEY.p12",
            description = "Sign with this key. Its passphrase comes from a prompt or METES_PASSPHRASE.")
    private @Nullable Path file;

    @Option(
            names = "--pkcs11",
            paramLabel = "MODULE",
            description =
                    "Sign with a smart card or token, through its maker's PKCS#11 library. The PIN comes from a prompt or METES_PASSPHRASE.")
    private @Nullable Path module;

    @Option(
            names = "--slot",
            paramLabel = "N",
            description = "With --pkcs11: which reader or token, counted from 0. Default: 0.")
    private @Nullable Integer slot;

    @Option(
            names = "--key-label",
            paramLabel = "LABEL",
            description = "With --pkcs11: which key, where the token holds several.")
    private @Nullable String label;

    /** Asks for the passphrase or the PIN. Null where no key is named. */
    @Nullable
    KeySource source(Terminal terminal) {
        if (module == null) {
            if (slot != null || label != null) {
                throw new BadInput("--slot and --key-label go with --pkcs11.");
            }
            return file == null ? null : new KeySource.File(file, terminal.passphrase("Passphrase for " + file, false));
        }
        if (file != null) {
            throw new BadInput("Give --key or --pkcs11, not both.");
        }
        return new KeySource.Token(
                module, slot == null ? 0 : slot, label, terminal.passphrase("PIN of the token", false));
    }

    boolean isGiven() {
        return file != null || module != null || slot != null || label != null;
    }

    KeySource required(Terminal terminal) {
        KeySource source = source(terminal);
        if (source == null) {
            throw new BadInput("A key is needed. Give --key KEY.p12 or --pkcs11 MODULE.");
        }
        return source;
    }
}
