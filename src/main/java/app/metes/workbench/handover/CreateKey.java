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
import java.util.stream.IntStream;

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

    /** For someone who need not choose a file: under the first name that is free. */
    public Created inFolder(Path folder, String name, char[] passphrase) {
        AtomicFiles.createFolder(folder);
        String free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "signing-key-" + number)
                .filter(stem ->
                        !Files.exists(folder.resolve(stem + ".p12")) && !Files.exists(folder.resolve(stem + ".pem")))
                .findFirst()
                .orElseThrow();
        return run(folder.resolve(free + ".p12"), name, KeyAlgorithm.RSA, passphrase);
    }

    private static void discard(Path key) {
        try {
            Files.delete(key);
        } catch (IOException e) {
            throw BadInput.of(key, e);
        }
    }
}
