package app.metes.seal.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.text.SmallFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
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
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.x509.Extension;

/** The certificates that the user chose: signers' own, or a CA's. Nothing is fetched and the system's list is not used. */
public record Trust(List<X509Certificate> certificates) {
    public static final Trust NOBODY = new Trust(List.of());

    /** What no check made offline can tell. Shown with every result. */
    public static final String LIMITS = "Signing time is the signer's own clock. Revocation is not checked.";

    private static final int LARGEST_FILE = 4 << 20;
    private static final int MOST_ISSUERS = 5;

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

    /** Why this certificate is not trusted, or empty where it is. */
    Optional<String> doubt(X509Certificate certificate, List<X509Certificate> offered, Instant signedAt) {
        if (certificates.contains(certificate)
                || certificates.stream().anyMatch(authority -> vouches(authority, certificate, offered, signedAt))) {
            return Optional.empty();
        }
        return Optional.of("The certificate is not one that you trust, and "
                + unfitIssuer(certificate, offered, signedAt)
                        .map(objection -> "a certificate above it cannot vouch for it. " + objection)
                        .orElse("no certificate authority (CA) that you trust vouches for it."));
    }

    /** The path builder checks every issuer but the trusted one, so that one's own limits are applied here. */
    private static boolean vouches(
            X509Certificate authority, X509Certificate certificate, List<X509Certificate> offered, Instant time) {
        if (CertificateUse.ISSUING.objection(authority, time).isPresent()) {
            return false;
        }
        try {
            var target = new X509CertSelector();
            target.setCertificate(certificate);
            byte[] names = authority.getExtensionValue(Extension.nameConstraints.getId());
            if (names != null) {
                target.setNameConstraints(ASN1OctetString.getInstance(names).getOctets());
            }
            var parameters = new PKIXBuilderParameters(Set.of(new TrustAnchor(authority, null)), target);
            parameters.setMaxPathLength(Math.min(MOST_ISSUERS, authority.getBasicConstraints()));
            parameters.setRevocationEnabled(false);
            parameters.setDate(Date.from(time));
            parameters.addCertStore(CertStore.getInstance("Collection", new CollectionCertStoreParameters(offered)));
            CertPathBuilder.getInstance("PKIX").build(parameters);
            return true;
        } catch (GeneralSecurityException | IOException noPath) {
            return false;
        }
    }

    /** The path builder gives no cause, so the issuers are followed by name to find one. */
    private Optional<String> unfitIssuer(X509Certificate certificate, List<X509Certificate> offered, Instant time) {
        UnaryOperator<Optional<X509Certificate>> issuer = below -> below.filter(
                        issued -> !issued.getIssuerX500Principal().equals(issued.getSubjectX500Principal()))
                .flatMap(issued -> Stream.concat(certificates.stream(), offered.stream())
                        .filter(above -> above.getSubjectX500Principal().equals(issued.getIssuerX500Principal()))
                        .findFirst());
        return Stream.iterate(issuer.apply(Optional.of(certificate)), Optional::isPresent, issuer)
                .limit(MOST_ISSUERS + 1)
                .flatMap(above -> above.flatMap(one -> CertificateUse.ISSUING.objection(one, time)).stream())
                .findFirst();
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
