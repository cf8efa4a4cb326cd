package app.metes.workbench.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SigningKey;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Passphrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes a signing key, and its certificate beside it. It never overwrites either. */
public final class CreateKey {
    public record Created(Path key, Path certificate, Signer signer) {}

    public Created run(Path path, String name, KeyAlgorithm algorithm, char[] passphrase) {
        Passphrases.requireLongEnough(passphrase, "key");
        Path certificate =
                path.resolveSibling(String.valueOf(path.getFileName()).replaceFirst("(?i)\\.(p12|pfx)$", "") + ".pem");
        SigningKey key = SigningKey.generate(name, algorithm);
        AtomicFiles.create(path, key.pkcs12(passphrase));
        try {
            AtomicFiles.create(certificate, key.certificatePem().getBytes(UTF_8));
        } catch (BadInput refused) {
            discard(path);
            throw refused;
        }
        return new Created(path, certificate, key.signer());
    }

    private static void discard(Path key) {
        try {
            Files.delete(key);
        } catch (IOException e) {
            throw BadInput.of(key, e);
        }
    }
}
