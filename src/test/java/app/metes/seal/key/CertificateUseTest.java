package app.metes.seal.key;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.seal.Pdfs;
import app.metes.workbench.SignedWorker;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralSubtree;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.NameConstraints;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class CertificateUseTest {
    /** Each row gives the traits of the root, of the issuer below it and of the signer, and then the doubt. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ca              | ca            | plain                     |
        ca cert-sign    | ca cert-sign  | signature                 |
        ca depth-1      | ca            | commitment                |
        ca firm-only    | ca            | 1.3.6.1.5.5.7.3.36        |
        ca              | ca            | 1.3.6.1.5.5.7.3.4         |
        ca              | ca            | 2.5.29.37.0               |
        ca              | ca            | encipherment              | neither digitalSignature nor nonRepudiation
        ca              | ca            | ca cert-sign              | neither digitalSignature nor nonRepudiation
        ca              | ca            | signature 1.3.6.1.5.5.7.3.1 | names only other purposes
        ca              | ca            | 1.3.6.1.5.5.7.3.8         | names only other purposes
        ca              | ca            | expired                   | Signer is valid only
        ca signature    | ca            | plain                     | Root is not for issuing certificates: its key usage
        ca              | ca signature  | plain                     | Issuer is not for issuing certificates: its key usage
        ca              | plain         | plain                     | Issuer is not for issuing certificates: it is not marked
        ca expired      | ca            | plain                     | Root is valid only
        ca              | ca expired    | plain                     | Issuer is valid only
        ca depth-0      | ca            | plain                     | no certificate authority
        ca others-only  | ca            | plain                     | no certificate authority
        """)
    void everyCertificateOfAChainMustAllowItsPart(String ofRoot, String ofIssuer, String ofSigner, String doubt)
            throws Exception {
        Issued root = issue("Root", ofRoot, null);
        Issued signer = issue("Signer", ofSigner, issue("Issuer", ofIssuer, root));

        SignatureCheck check = signedBy(signer, root);

        assertThat(check.valid()).isTrue();
        assertThat(check.trusted()).as(check.doubt()).isEqualTo(doubt == null);
        if (doubt != null) {
            assertThat(check.doubt()).contains(doubt);
        }
        assertThat(signedBy(signer, signer).trusted())
                .as("To trust the signer's own certificate fixes only a fault above it")
                .isEqualTo(doubt == null || ofSigner.equals("plain"));
    }

    @Test
    void nothingIsSignedWithSuchAKeyAndWhatAnotherProgramSignsCountsNowhere(@TempDir Path folder) throws Exception {
        SignedWorker worker = SignedWorker.in(folder);
        SigningKey unfit = unfit();
        Path key = Files.write(worker.at("unfit.p12"), unfit.pkcs12(Run.PASSPHRASE.toCharArray()));
        Path out = worker.at("out");
        for (String command : List.of("report", "letter", "bundle")) {
            assertThat(Run.metes(command, worker.file(), "-o", out, "--key", key)
                            .refusal())
                    .contains("The certificate of Mail is not for signing documents", "Use another key.");
        }
        assertThat(Run.metes("sign", worker.at("worker.pdf"), "-o", out, "--key", key, "--as", "owner")
                        .refusal())
                .contains("not for signing documents");
        assertThat(out).doesNotExist();

        Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf")).succeeded();
        Files.writeString(worker.at("trusted.pem"), Pdfs.ASSESSOR.certificatePem() + unfit.certificatePem());
        for (String name : List.of("worker.pdf", "letter.pdf")) {
            Path signed = Files.write(
                    worker.at("signed.pdf"),
                    Pdfs.signedElsewhere(Files.readAllBytes(worker.at(name)), "owner", unfit, "Yes."));
            Run verified = worker.verify(signed);
            assertThat(verified.status()).isOne();
            assertThat(verified.out())
                    .contains("untrusted", "not for signing documents")
                    .doesNotContain("To trust a signer");
            assertThat(Run.metes("file", worker.file(), signed).refusal())
                    .contains("nobody can trust the signature \"owner\"");
        }
        Run.metes("import", worker.file(), worker.at("signed.pdf")).succeeded();
        Run.metes("export", worker.file(), "--format", "json", "-o", out).succeeded();
        assertThat(Files.readString(out)).doesNotContain(unfit.signer().fingerprint());
    }

    public static SigningKey unfit() throws Exception {
        return issue("Mail", "encipherment", null).key();
    }

    private record Issued(X500Name name, KeyPair pair, List<X509Certificate> chain) {
        SigningKey key() {
            return new SigningKey(pair.getPrivate(), chain, null);
        }
    }

    private static SignatureCheck signedBy(Issued signer, Issued trusted) throws IOException {
        Cms.Content content = out -> out.write(1);
        byte[] signature = Cms.sign(content, signer.key(), Instant.now());
        return Cms.check(
                "manifest", content, signature, null, new Trust(trusted.chain().subList(0, 1)));
    }

    private static Issued issue(String holder, String traits, Issued issuer) throws Exception {
        KeyPair pair = KeyAlgorithm.ECDSA.generate();
        X500Name name = new X500Name("O=Firm,CN=" + holder);
        Instant until = Instant.now().plus(Duration.ofDays(traits.contains("expired") ? -1 : 1));
        var builder = new JcaX509v3CertificateBuilder(
                issuer == null ? name : issuer.name(),
                BigInteger.TWO,
                Date.from(until.minus(Duration.ofDays(9))),
                Date.from(until),
                name,
                pair.getPublic());
        for (String trait : traits.split(" ")) {
            switch (trait) {
                case "plain", "expired" -> {}
                case "ca" -> builder.addExtension(Extension.basicConstraints, true, new BasicConstraints(true));
                case "depth-0", "depth-1" ->
                    builder.replaceExtension(
                            Extension.basicConstraints, true, new BasicConstraints(trait.charAt(6) - '0'));
                case "signature" ->
                    builder.addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature));
                case "commitment" ->
                    builder.addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.nonRepudiation));
                case "encipherment" ->
                    builder.addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyEncipherment));
                case "cert-sign" -> builder.addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign));
                case "firm-only", "others-only" -> {
                    var names = new GeneralName(new X500Name(trait.equals("firm-only") ? "O=Firm" : "O=Others"));
                    builder.addExtension(
                            Extension.nameConstraints,
                            true,
                            new NameConstraints(new GeneralSubtree[] {new GeneralSubtree(names)}, null));
                }
                default ->
                    builder.addExtension(
                            Extension.extendedKeyUsage,
                            false,
                            new ExtendedKeyUsage(KeyPurposeId.getInstance(new ASN1ObjectIdentifier(trait))));
            }
        }
        List<X509Certificate> chain = new ArrayList<>(issuer == null ? List.of() : issuer.chain());
        chain.addFirst(new JcaX509CertificateConverter()
                .getCertificate(builder.build(new JcaContentSignerBuilder("SHA256withECDSA")
                        .build((issuer == null ? pair : issuer.pair()).getPrivate()))));
        return new Issued(name, pair, chain);
    }
}
