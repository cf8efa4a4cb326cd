package app.metes.seal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.seal.key.CertificateUseTest;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.workbench.SignedWorker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AuthProvider;
import java.security.KeyStore;
import java.security.Security;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Owners sign with programs and tokens of their own. Each test is skipped where its program is not installed. */
class StandardSignersTest {
    private static final Path SOFTHSM = Path.of("/usr/lib/softhsm/libsofthsm2.so");

    @TempDir
    Path folder;

    @Test
    void whatPyHankoAddsIsAcceptedAndNamed() throws Exception {
        Path pyhanko = Path.of(
                Tools.run(folder, "sh", "-c", "command -v pyhanko").output().strip());
        assumeTrue(Files.isRegularFile(pyhanko), "pyhanko is not installed");
        SignedWorker worker = SignedWorker.in(folder);
        Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf")).succeeded();
        Tools.run(
                        folder,
                        pyhanko.toRealPath().resolveSibling("python3").toString(),
                        Path.of(getClass().getResource("countersign.py").toURI())
                                .toString(),
                        Run.PASSPHRASE)
                .succeeded();

        assertThat(worker.verify(worker.at("plain.pdf")).succeeded().out())
                .contains("owner: Test Owner", "Accepted.", "the signing program's name");
        assertThat(worker.verify(worker.at("validation.pdf")).succeeded().out())
                .contains("extensions", "data for checking certificates");
        Path archival = worker.at("archival.pdf");
        assertThat(worker.verify(archival).succeeded().out())
                .contains("a document timestamp", "Fictional timestamp service");
        Run.metes("file", worker.file(), archival).succeeded();
        worker.sign(archival, "reviewed.pdf", "--as", "reviewer").succeeded();
        assertThat(worker.verify(worker.at("reviewed.pdf"), "--json")
                        .succeeded()
                        .json()
                        .get("signatures"))
                .hasSize(3);

        assertThat(worker.verify(worker.at("granted.pdf")).succeeded().out()).contains("Compared: every page");
        Run.metes("file", worker.file(), worker.at("granted.pdf")).succeeded();

        for (String refused : List.of("new-field.pdf", "stamp-as-owner.pdf")) {
            assertThat(worker.verify(worker.at(refused), "--json")
                            .json()
                            .get("state")
                            .asText())
                    .as(refused)
                    .isEqualTo("altered");
        }
        assertThat(PdfVerifier.verify(
                                Pdfs.appended(
                                        Files.readAllBytes(archival),
                                        document -> Pdfs.draw(document, 0, "0 0 9 9 re f")),
                                Pdfs.BOTH)
                        .problems())
                .anyMatch(problem -> problem.endsWith("the content of page 1."));
    }

    @Slow
    @Test
    void aTokenSignsOnlyWithItsPin() throws Throwable {
        assumeTrue(Files.exists(SOFTHSM), "SoftHSM is not installed");
        Path settings = Files.writeString(
                folder.resolve("softhsm2.conf"),
                "directories.tokendir = " + Files.createDirectory(folder.resolve("tokens")) + "\n");
        Tools.ok(
                folder,
                "env SOFTHSM2_CONF=" + settings
                        + " softhsm2-util --init-token --free --label owner --so-pin 87654321 --pin 123456");
        setVariable("SOFTHSM2_CONF", settings.toString());
        Files.write(folder.resolve("issued.pdf"), Pdfs.issued(false));
        putOnToken("ecdsa", Pdfs.OWNER);

        sign("123456", "first.pdf").succeeded();
        assertThat(PdfVerifier.verify(Files.readAllBytes(folder.resolve("first.pdf")), Pdfs.BOTH))
                .matches(check -> check.state() == SealState.TRUSTED
                        && check.signatureOf(SignerRole.OWNER).isPresent());
        assertThat(sign("000000", "second.pdf").refusal()).contains("The PIN is wrong");
        assertThat(sign("123456", "second.pdf", "--slot", "7").refusal()).contains("no token in slot 7");

        putOnToken("rsa", SigningKey.generate("Second Owner", KeyAlgorithm.RSA));
        assertThat(sign("123456", "second.pdf").refusal()).contains("several keys", "ecdsa", "rsa");
        assertThat(folder.resolve("second.pdf")).doesNotExist();
        assertThat(sign("123456", "second.pdf", "--key-label", "rsa")
                        .succeeded()
                        .out())
                .contains("owner: Second Owner");

        putOnToken("mail", CertificateUseTest.unfit());
        assertThat(sign("123456", "third.pdf", "--key-label", "mail").refusal()).contains("not for signing documents");
    }

    @Test
    void aFileThatIsNoLibraryIsNamed() throws IOException {
        Path pdf = Files.write(folder.resolve("issued.pdf"), Pdfs.issued(false));
        assertThat(Run.metes(
                                "sign",
                                pdf,
                                "-o",
                                folder.resolve("out.pdf"),
                                "--as",
                                "owner",
                                "--pkcs11",
                                folder.resolve("none.so"))
                        .refusal())
                .contains("none.so: there is no such file");
        assertThat(Run.metes("sign", pdf, "-o", folder.resolve("out.pdf"), "--as", "owner")
                        .refusal())
                .contains("--key", "--pkcs11");
    }

    private Run sign(String pin, String out, String... options) {
        return Run.withEnvironment(
                Map.of("METES_PASSPHRASE", pin),
                Stream.concat(
                                Stream.of(
                                        "sign",
                                        folder.resolve("issued.pdf"),
                                        "-o",
                                        folder.resolve(out),
                                        "--as",
                                        "owner",
                                        "--pkcs11",
                                        SOFTHSM),
                                Stream.of(options))
                        .toArray());
    }

    private static void putOnToken(String label, SigningKey key) throws Exception {
        char[] passphrase = Run.PASSPHRASE.toCharArray();
        KeyStore file = KeyStore.getInstance("PKCS12");
        file.load(new ByteArrayInputStream(key.pkcs12(passphrase)), passphrase);
        var provider = (AuthProvider)
                Security.getProvider("SunPKCS11").configure("--name = Test\nslotListIndex = 0\nlibrary = " + SOFTHSM);
        KeyStore token = KeyStore.getInstance("PKCS11", provider);
        token.load(null, "123456".toCharArray());
        token.setKeyEntry(label, file.getKey("metes", passphrase), null, file.getCertificateChain("metes"));
        provider.logout();
    }

    /** SoftHSM finds its tokens only through the environment of the process that loads it. */
    private static void setVariable(String name, String value) throws Throwable {
        Linker linker = Linker.nativeLinker();
        try (Arena arena = Arena.ofConfined()) {
            linker.downcallHandle(
                            linker.defaultLookup().findOrThrow("setenv"),
                            FunctionDescriptor.of(
                                    ValueLayout.JAVA_INT,
                                    ValueLayout.ADDRESS,
                                    ValueLayout.ADDRESS,
                                    ValueLayout.JAVA_INT))
                    .invoke(arena.allocateFrom(name), arena.allocateFrom(value), 1);
        }
    }
}
