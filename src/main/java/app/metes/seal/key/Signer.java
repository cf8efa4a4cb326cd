package app.metes.seal.key;

import app.metes.model.Digests;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.ASN1String;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.style.BCStyle;

/**
 * A certificate, as people compare it.
 *
 * @param fingerprint SHA-256, written as OpenSSL writes it
 * @param authority whether it may vouch for other certificates
 */
public record Signer(
        String name,
        String subject,
        String issuer,
        String fingerprint,
        Instant validFrom,
        Instant validUntil,
        boolean authority,
        @JsonIgnore String pem) {

    public static Signer of(X509Certificate certificate) {
        byte[] encoded;
        try {
            encoded = certificate.getEncoded();
        } catch (CertificateEncodingException e) {
            throw new IllegalStateException("A certificate that was read can be written", e);
        }
        return new Signer(
                commonName(certificate.getSubjectX500Principal()),
                certificate.getSubjectX500Principal().toString(),
                certificate.getIssuerX500Principal().toString(),
                HexFormat.ofDelimiter(":")
                        .withUpperCase()
                        .formatHex(Digests.sha256().digest(encoded)),
                certificate.getNotBefore().toInstant(),
                certificate.getNotAfter().toInstant(),
                CertificateUse.ISSUING.restriction(certificate).isEmpty(),
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(encoded)
                        + "\n-----END CERTIFICATE-----\n");
    }

    boolean validAt(Instant time) {
        return !time.isBefore(validFrom) && !time.isAfter(validUntil);
    }

    /** Such as "from 2026-03-01 to 2036-03-01". */
    public String validity() {
        return "from " + LocalDate.ofInstant(validFrom, ZoneOffset.UTC) + " to "
                + LocalDate.ofInstant(validUntil, ZoneOffset.UTC);
    }

    private static String commonName(X500Principal subject) {
        return Arrays.stream(X500Name.getInstance(subject.getEncoded()).getRDNs(BCStyle.CN))
                .flatMap(part -> Arrays.stream(part.getTypesAndValues()))
                .filter(part -> part.getType().equals(BCStyle.CN) && part.getValue() instanceof ASN1String)
                .map(part -> ((ASN1String) part.getValue()).getString())
                .findFirst()
                .orElseGet(subject::toString);
    }
}
