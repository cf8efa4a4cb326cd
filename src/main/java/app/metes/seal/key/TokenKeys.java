package app.metes.seal.key;

import app.metes.model.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.security.AuthProvider;
import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import javax.security.auth.login.LoginException;

/** Keys that never leave their token. The PIN goes to one slot only, and only once, since wrong tries lock a card. */
final class TokenKeys {
    private TokenKeys() {}

    static SigningKey read(KeySource.Token token) {
        AuthProvider provider = provider(token);
        String name = "The token in slot " + token.slot();
        try {
            KeyStore store = KeyStore.getInstance("PKCS11", provider);
            store.load(null, token.pin());
            return KeyFile.keyIn(store, token.label(), null, name, provider);
        } catch (KeyStoreException e) {
            throw new BadInput(
                    token.path() + " finds no token in slot " + token.slot() + ". Insert it, or choose another slot.",
                    e);
        } catch (IOException | GeneralSecurityException | ProviderException e) {
            logOut(provider);
            String code = rootMessage(e);
            throw new BadInput(
                    switch (code) {
                        case "CKR_PIN_INCORRECT", "CKR_PIN_LEN_RANGE", "CKR_PIN_INVALID" ->
                            "The PIN is wrong. A token locks itself after a few wrong tries.";
                        case "CKR_PIN_LOCKED" -> name + " is locked, after too many wrong PINs.";
                        default -> name + " cannot be opened: " + code + ".";
                    },
                    e);
        } catch (BadInput e) {
            logOut(provider);
            throw e;
        }
    }

    /** Otherwise the token would go on signing for this process, whatever PIN came next. */
    static void logOut(AuthProvider provider) {
        try {
            provider.logout();
        } catch (LoginException | ProviderException _) {
            // The token has been taken out, which ends the session too.
        }
    }

    private static AuthProvider provider(KeySource.Token token) {
        String library = token.path().toAbsolutePath().toString();
        if (!Files.isRegularFile(token.path())) {
            throw new BadInput(
                    token.path()
                            + ": there is no such file. Give the path of the token's PKCS#11 library, such as opensc-pkcs11.so.");
        }
        if (library.matches("(?s).*([\"\\p{Cc}]|\\$\\{).*") || token.slot() < 0) {
            throw new BadInput(
                    token.slot() < 0
                            ? "Slots are counted from 0."
                            : token.path() + " cannot be loaded from a path that holds a quotation mark or \"${\".");
        }
        Provider unconfigured = Security.getProvider("SunPKCS11");
        if (unconfigured == null) {
            throw new BadInput("This Java runtime cannot use tokens: it lacks the module jdk.crypto.cryptoki.");
        }
        try {
            return (AuthProvider) unconfigured.configure("--name = Metes\nlibrary = \"" + library.replace("\\", "\\\\")
                    + "\"\nslotListIndex = " + token.slot());
        } catch (ProviderException | InvalidParameterException | LinkageError e) {
            throw new BadInput(
                    token.path() + " is not a PKCS#11 library, or finds no token in slot " + token.slot() + " ("
                            + rootMessage(e) + ").",
                    e);
        }
    }

    private static String rootMessage(Throwable failure) {
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : rootMessage(failure.getCause());
    }
}
