package app.metes.workbench;

import app.metes.formats.Formats;
import app.metes.model.BadInput;
import app.metes.model.Product;
import app.metes.store.AtomicFiles;
import app.metes.store.CacheSeal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** This user's secret, without which nobody can write a cache entry that this user's Metes believes. */
public final class CacheSecret {
    /** Two builds of one version can differ in their rules, readers and advisories. */
    private static final String BUILD = String.join(
            " ",
            Product.NAME_AND_VERSION,
            String.valueOf(Product.RULES_VERSION),
            String.valueOf(Formats.READERS_VERSION),
            checksumOfProgram(),
            System.getProperty("java.version"),
            Locale.getDefault().toString());

    private CacheSecret() {}

    /** Has this class work out which build it is in. */
    public static void warmUp() {}

    /** Where the user's folder cannot keep a secret, every run works all out again. */
    static CacheSeal seal() {
        Path folder = UserFolder.path();
        Path file = folder.resolve("cache.key");
        try {
            if (file.toFile().length() != CacheSeal.SECRET_BYTES) {
                AtomicFiles.createFolder(folder);
                AtomicFiles.write(file, CacheSeal.newSecret());
            }
            return new CacheSeal(Files.readAllBytes(file), BUILD);
        } catch (IOException | BadInput _) {
            return CacheSeal.ofThisProcess();
        }
    }

    /** A class from the start-up cache has no code source once its folder has moved, so its file is looked up. */
    private static Path program() {
        String own = String.valueOf(CacheSecret.class.getResource("CacheSecret.class"));
        return Path.of(URI.create(own.replaceAll("^jar:|!?/app/metes/workbench/CacheSecret\\.class$", "")));
    }

    /** Of the jar, or of a folder of classes. */
    private static String checksumOfProgram() {
        CRC32 checksum = new CRC32();
        try (Stream<Path> files = Files.walk(program())) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                try (InputStream in = new CheckedInputStream(Files.newInputStream(file), checksum)) {
                    in.transferTo(OutputStream.nullOutputStream());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Long.toHexString(checksum.getValue());
    }
}
