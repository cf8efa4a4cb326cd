package app.metes.seal.key;

import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a certificate's dates and extensions must allow, by RFC 5280, sections 4.1.2.5, 4.2.1.3, 4.2.1.9 and 4.2.1.12. */
enum CertificateUse {
    SIGNING(
            "signing documents",
            Set.of(
                    "2.5.29.37.0", // Any purpose.
                    "1.3.6.1.5.5.7.3.36", // Signing documents, from RFC 9336.
                    "1.3.6.1.5.5.7.3.4", // Protecting e-mail, which CAs gave to signers before that RFC.
                    "1.3.6.1.4.1.311.10.3.12", // Microsoft's purpose for documents.
                    "1.2.840.113583.1.1.5")), // Adobe's.
    TIMESTAMPING("timestamps", Set.of("1.3.6.1.5.5.7.3.8")),
    ISSUING("issuing certificates", Set.of());

    private static final int DIGITAL_SIGNATURE = 0;
    private static final int NON_REPUDIATION = 1;
    private static final int KEY_CERT_SIGN = 5;

    private final String words;

    /** An extended key usage must name one of these. Empty where it does not matter. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<String> purposes;

    CertificateUse(String words, Set<String> purposes) {
        this.words = words;
        this.purposes = purposes;
    }

    /** Why the certificate may not be used so at that time, as a sentence. */
    Optional<String> objection(X509Certificate certificate, Instant time) {
        Signer holder = Signer.of(certificate);
        return restriction(certificate)
                .map(cause -> "is not for " + words + ": " + cause)
                .or(() -> holder.validAt(time)
                        ? Optional.empty()
                        : Optional.of("is valid only " + holder.validity()
                                + ", and the time of signing is outside those dates"))
                .map(fault -> "The certificate of " + holder.name() + " " + fault + ".");
    }

    /** What in its extensions forbids this use. An extension that it lacks forbids nothing, but for a CA's mark. */
    Optional<String> restriction(X509Certificate certificate) {
        boolean[] bits = certificate.getKeyUsage();
        if (this == ISSUING) {
            if (certificate.getBasicConstraints() < 0) {
                return Optional.of("it is not marked as a CA");
            }
            return bits == null || bits[KEY_CERT_SIGN]
                    ? Optional.empty()
                    : Optional.of("its key usage lacks keyCertSign");
        }
        if (bits != null && !bits[DIGITAL_SIGNATURE] && !bits[NON_REPUDIATION]) {
            return Optional.of("its key usage has neither digitalSignature nor nonRepudiation");
        }
        try {
            List<String> named = certificate.getExtendedKeyUsage();
            return named == null || !Collections.disjoint(named, purposes)
                    ? Optional.empty()
                    : Optional.of("its extended key usage names only other purposes");
        } catch (CertificateParsingException damaged) {
            return Optional.of("its extended key usage cannot be read");
        }
    }
}
