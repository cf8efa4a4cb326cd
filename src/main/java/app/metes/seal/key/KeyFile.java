package app.metes.seal.key;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Remedy;
import app.metes.text.SmallFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.AuthProvider;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PKCS#12, as Metes, OpenSSL and keytool write it. */
final class KeyFile {
    private static final int LARGEST = 1 << 20;
    private static final String CIPHER = "PBEWithHmacSHA256AndAES_256";

    private KeyFile() {}

    static SigningKey read(Path path, char[] passphrase) {
        byte[] bytes = SmallFiles.read(path, LARGEST, "a key file");
        if (new String(bytes, StandardCharsets.ISO_8859_1).contains("-----BEGIN ")) {
            throw new BadInput(
                    path + " is a PEM file. Signing needs the PKCS#12 file (.p12 or .pfx) that holds the key;"
                            + " \"openssl pkcs12 -export\" makes one from a PEM key and its certificate.");
        }
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(new ByteArrayInputStream(bytes), passphrase);
            return keyIn(store, null, passphrase, path.toString(), null);
        } catch (IOException | GeneralSecurityException e) {
            if (e instanceof UnrecoverableKeyException || e.getCause() instanceof UnrecoverableKeyException) {
                throw new BadInput(path + ": the passphrase is wrong.", e);
            }
            throw new BadInput(path + " is not a PKCS#12 key file, or is damaged.", Remedy.MAKE_KEY, e);
        }
    }

    static byte[] write(PrivateKey key, List<X509Certificate> chain, char[] passphrase) {
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setEntry(
                    "metes",
                    new KeyStore.PrivateKeyEntry(key, chain.toArray(Certificate[]::new)),
                    new KeyStore.PasswordProtection(passphrase, CIPHER, null));
            var bytes = new ByteArrayOutputStream();
            store.store(bytes, passphrase);
            return bytes.toByteArray();
        } catch (IOException | GeneralSecurityException e) {
            throw new BadInput("The key cannot be locked with this passphrase: " + e.getMessage(), e);
        }
    }

    /** The key with this label, or else the only one. */
    static SigningKey keyIn(
            KeyStore store,
            @Nullable String label,
            char @Nullable [] passphrase,
            String name,
            @Nullable AuthProvider token)
            throws GeneralSecurityException {
        List<String> aliases = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                aliases.add(alias);
            }
        }
        List<String> chosen = aliases.stream()
                .filter(alias -> label == null || alias.equals(label))
                .toList();
        if (aliases.isEmpty()) {
            throw new BadInput(name + " holds no private key with its certificate. Store the two together.");
        }
        if (chosen.size() != 1) {
            throw new BadInput(
                    name + " holds " + (label == null ? "several keys: " : "no key labelled " + label + ". It holds ")
                            + English.list(aliases)
                            + (token == null
                                    ? ". Give a file with exactly one key and its certificate."
                                    : ". Choose one by its label."));
        }
        var key = (PrivateKey) store.getKey(chosen.getFirst(), passphrase);
        if (!List.of("RSA", "EC").contains(key.getAlgorithm())) {
            throw new BadInput(
                    name + " holds a key of type " + key.getAlgorithm() + ". PDF signatures need RSA or ECDSA.");
        }
        Certificate[] chain = store.getCertificateChain(chosen.getFirst());
        if (chain == null || chain.length == 0) {
            throw new BadInput(name + " holds a key but not its certificate. Export the two together.");
        }
        return new SigningKey(
                key, Arrays.stream(chain).map(X509Certificate.class::cast).toList(), token);
    }
}
