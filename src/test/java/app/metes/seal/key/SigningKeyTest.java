package app.metes.seal.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.model.BadInput;
import app.metes.seal.Pdfs;
import app.metes.seal.Tools;
import app.metes.seal.pdf.PdfSigner;
import app.metes.seal.pdf.PdfVerifier;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SigningKeyTest {
    private static final char[] PASSPHRASE = "secret".toCharArray();
    private static final String NEW_KEY = "openssl req -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-384 ";

    @TempDir
    Path folder;

    @Slow
    @ParameterizedTest
    @EnumSource(KeyAlgorithm.class)
    void opensslReadsOurKeyAndShowsTheSameFingerprint(KeyAlgorithm algorithm) throws Exception {
        SigningKey key = SigningKey.generate("#Zoë, O=Not a firm", algorithm);
        Files.write(folder.resolve("k.p12"), key.pkcs12("pässwörd".toCharArray()));
        Files.writeString(folder.resolve("pass"), "pässwörd");

        Tools.ok(folder, "openssl pkcs12 -in k.p12 -passin file:pass -nokeys -out k.pem");

        assertThat(Tools.ok(folder, "openssl x509 -in k.pem -noout -fingerprint -sha256"))
                .contains(key.signer().fingerprint());
        SigningKey read = SigningKey.read(folder.resolve("k.p12"), "pässwörd".toCharArray());
        assertThat(read.name()).isEqualTo("#Zoë, O=Not a firm");
        assertThat(stateOf(read, "k.pem")).isEqualTo(SealState.TRUSTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " -legacy"})
    void signsWithAKeyFromOpenssl(String flavour) throws Exception {
        Tools.ok(folder, "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=Assessor -keyout k.key -out k.pem");
        Tools.ok(folder, "openssl pkcs12 -export -inkey k.key -in k.pem -out k.p12 -passout pass:secret" + flavour);

        assertThat(stateOf(key(), "k.pem")).isEqualTo(SealState.TRUSTED);
    }

    @Slow
    @Test
    void signsWithAKeyFromKeytool() throws Exception {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Tools.run(
                        folder,
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=Assessor",
                        "-keystore",
                        "k.p12",
                        "-storepass",
                        "secret")
                .succeeded();
        Files.write(folder.resolve("k.der"), key().certificate().getEncoded());

        assertThat(stateOf(key(), "k.der")).isEqualTo(SealState.TRUSTED);
    }

    @ParameterizedTest
    @CsvSource({"TRUE,TRUSTED", "FALSE,UNTRUSTED"})
    void onlyACaVouchesForOthers(String isAuthority, SealState expected) throws Exception {
        Files.writeString(folder.resolve("c.cnf"), "[req]\ndistinguished_name=n\n[n]\n");
        Tools.ok(
                folder,
                NEW_KEY + "-x509 -config c.cnf -subj /CN=Firm -keyout ca.key -out ca.pem -addext basicConstraints=CA:"
                        + isAuthority);
        Tools.ok(folder, NEW_KEY + "-subj /CN=Assessor -keyout k.key -out k.csr");
        Tools.ok(folder, "openssl x509 -req -in k.csr -CA ca.pem -CAkey ca.key -set_serial 2 -out k.pem");
        Tools.ok(
                folder,
                "openssl pkcs12 -export -inkey k.key -in k.pem -certfile ca.pem -out k.p12 -passout pass:secret");

        assertThat(stateOf(key(), "ca.pem")).isEqualTo(expected);
    }

    @Test
    void certificateReadsHoweverItWasSaved() throws IOException {
        String pasted = "\uFEFFHere it is:\r\n"
                + Pdfs.OWNER.certificatePem().indent(4).replace("\n", "\r\n") + Pdfs.ASSESSOR.certificatePem();
        Path file = Files.writeString(folder.resolve("both.pem"), pasted, StandardCharsets.UTF_16LE);

        assertThat(Trust.read(List.of(file)).signers()).containsExactly(Pdfs.OWNER.signer(), Pdfs.ASSESSOR.signer());
    }

    @Test
    void eachWrongFileOrPassphraseGetsItsOwnMessage() throws IOException {
        Path key = Files.write(folder.resolve("k.p12"), Pdfs.OWNER.pkcs12(PASSPHRASE));
        Path certificate = Files.writeString(folder.resolve("k.pem"), Pdfs.OWNER.certificatePem());
        Path empty = Files.createFile(folder.resolve("empty.p12"));

        assertThatThrownBy(() -> SigningKey.read(key, "wrong".toCharArray()))
                .hasMessage(key + ": the passphrase is wrong.");
        assertThatThrownBy(() -> SigningKey.read(certificate, PASSPHRASE)).hasMessageContaining("is a PEM file");
        assertThatThrownBy(() -> SigningKey.read(empty, PASSPHRASE)).hasMessageContaining("not a PKCS#12 key file");
        assertThatThrownBy(() -> SigningKey.read(folder.resolve("none"), PASSPHRASE))
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> Trust.read(List.of(key)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("holds no certificate");
    }

    private SigningKey key() {
        return SigningKey.read(folder.resolve("k.p12"), PASSPHRASE);
    }

    private SealState stateOf(SigningKey key, String trusted) throws IOException {
        byte[] pdf = PdfSigner.sign(Pdfs.unsigned(true), key, Declaration.assessor(), Instant.now());
        return PdfVerifier.verify(pdf, Trust.read(List.of(folder.resolve(trusted))))
                .state();
    }
}
