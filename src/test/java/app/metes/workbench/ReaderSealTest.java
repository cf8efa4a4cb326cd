package app.metes.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.seal.Pdfs;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagWriter;
import app.metes.seal.key.SigningKey;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** A bundle's web page is the assessor's word, and gives the signed conclusion. */
class ReaderSealTest extends SignedWorkerFixture {
    @Test
    void aTrustedKeyCannotPassOffAnotherPage() throws IOException {
        worker.bundle().succeeded();
        UnaryOperator<String> flatter = page -> page.replace("Not supported", "Supported within scope");

        worker.verify(resealed(page -> page, Pdfs.ASSESSOR)).succeeded();
        assertAltered(resealed(flatter, Pdfs.ASSESSOR), "does not give the conclusion");
        assertAltered(
                resealed(page -> "<h1>Supported within scope</h1>", Pdfs.ASSESSOR), "does not give the conclusion");
        assertAltered(resealed(page -> page + "<p>All is well.</p>", Pdfs.OWNER), "was put in by");
        assertAltered(resealed(flatter, Pdfs.OWNER, "Index.html"), "is no part of a bundle");
    }

    @Test
    void aColleaguesBundleOfTheSamePdfHasNoPageAndPasses() {
        Path zip = worker.at("colleague.zip");
        Run bundle = Run.metes("bundle", worker.file(), "-o", zip, "--key", worker.at("owner.p12"))
                .succeeded();

        assertThat(bundle.out() + bundle.err()).contains("It has no index.html");
        worker.verify(zip).succeeded();
    }

    private void assertAltered(Path zip, String why) {
        var result = worker.verify(zip, "--json").json();
        assertThat(result.get("passed").asBoolean()).isFalse();
        assertThat(result.get("problems").toString()).contains(why);
    }

    private Path resealed(UnaryOperator<String> change, SigningKey key) throws IOException {
        return resealed(change, key, Bag.READER);
    }

    private Path resealed(UnaryOperator<String> change, SigningKey key, String name) throws IOException {
        try (ZipFile zip = new ZipFile(worker.at("worker.zip").toFile());
                OutputStream out = Files.newOutputStream(worker.at("resealed.zip"))) {
            var bag = new BagWriter(out, Instant.now());
            for (ZipEntry entry : zip.stream().toList()) {
                String path = entry.getName().substring(entry.getName().indexOf('/') + 1);
                byte[] bytes = zip.getInputStream(entry).readAllBytes();
                if (path.startsWith("data/")) {
                    bag.add(path, bytes);
                } else if (path.equals(Bag.READER)) {
                    bag.addTag(name, change.apply(new String(bytes, UTF_8)).getBytes(UTF_8));
                }
            }
            bag.sign(key, "");
        }
        return worker.at("resealed.zip");
    }
}
