package app.metes.seal.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.text.SmallFiles;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.cert.CertPathBuilder;
import java.security.cert.CertStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CertSelector;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The certificates that the user chose: signers' own, or a CA's. Nothing is fetched and the system's list is not used. */
public record Trust(List<X509Certificate> certificates) {
    public static final Trust NOBODY = new Trust(List.of());

    /** What no check made offline can tell. Shown with every result. */
    public static final String LIMITS = "Signing time is the signer's own clock. Revocation is not checked.";

    private static final int LARGEST_FILE = 4 << 20;

    /** Reads PEM or DER files, each with one certificate or several. */
    public static Trust read(List<Path> files) {
        return new Trust(files.stream()
                .flatMap(file ->
                        parse(SmallFiles.read(file, LARGEST_FILE, "a certificate file"), file.toString()).stream())
                .distinct()
                .toList());
    }

    public static Trust of(Signer... signers) {
        return new Trust(Arrays.stream(signers)
                .flatMap(signer -> parse(signer.pem().getBytes(UTF_8), signer.name()).stream())
                .toList());
    }

    public List<Signer> signers() {
        return certificates.stream().map(Signer::of).toList();
    }

    /** Why this signer is not trusted, or empty where they are. */
    Optional<String> doubt(X509Certificate certificate, List<X509Certificate> offered, Instant signedAt) {
        Signer signer = Signer.of(certificate);
        if (!signer.validAt(signedAt)) {
            return Optional.of(
                    "The certificate is valid only " + signer.validity() + ", and was used outside those dates.");
        }
        if (certificates.contains(certificate)) {
            return Optional.empty();
        }
        if (!issuedByAuthority(certificate, offered, signedAt)) {
            return Optional.of(
                    "The certificate is not one that you trust, and no certificate authority (CA) that you trust issued it.");
        }
        boolean[] uses = certificate.getKeyUsage();
        boolean forSigning = uses == null || uses[0] || uses[1];
        return forSigning ? Optional.empty() : Optional.of("The CA did not issue this certificate for signing.");
    }

    private boolean issuedByAuthority(X509Certificate certificate, List<X509Certificate> offered, Instant time) {
        // The path builder would let any anchor vouch for others, a person's certificate included.
        Set<TrustAnchor> anchors = certificates.stream()
                .filter(trusted -> trusted.getBasicConstraints() >= 0)
                .map(trusted -> new TrustAnchor(trusted, null))
                .collect(Collectors.toSet());
        if (anchors.isEmpty()) {
            return false;
        }
        try {
            var target = new X509CertSelector();
            target.setCertificate(certificate);
            var parameters = new PKIXBuilderParameters(anchors, target);
            parameters.setRevocationEnabled(false);
            parameters.setDate(Date.from(time));
            parameters.addCertStore(CertStore.getInstance("Collection", new CollectionCertStoreParameters(offered)));
            CertPathBuilder.getInstance("PKIX").build(parameters);
            return true;
        } catch (GeneralSecurityException noPath) {
            return false;
        }
    }

    private static List<X509Certificate> parse(byte[] bytes, String name) {
        String advice = name
                + " holds no certificate. Give the signer's or the CA's certificate (.pem, .crt or .cer), not a key file.";
        List<X509Certificate> found = new ArrayList<>();
        try {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            for (byte[] encoded : encodings(bytes)) {
                factory.generateCertificates(new ByteArrayInputStream(encoded))
                        .forEach(certificate -> found.add((X509Certificate) certificate));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw new BadInput(advice, e);
        }
        if (found.isEmpty()) {
            throw new BadInput(advice);
        }
        return found;
    }

    /** Each PEM certificate, whatever surrounds or indents it; else the bytes as they are. */
    private static List<byte[]> encodings(byte[] bytes) {
        // PEM is ASCII, so without its zero bytes UTF-16 reads the same.
        String text = new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", "");
        List<byte[]> blocks = Pattern.compile("-----BEGIN CERTIFICATE-----([^-]*+)-----END")
                .matcher(text)
                .results()
                .map(block -> Base64.getMimeDecoder().decode(block.group(1)))
                .toList();
        return blocks.isEmpty() ? List.of(bytes) : blocks;
    }
}
