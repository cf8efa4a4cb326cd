package app.metes.seal.key;

import app.metes.model.Term;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One signature.
 *
 * @param field the name of its field in a PDF, or {@code manifest} for a bundle's own
 * @param signer null where the signature is too damaged to tell
 * @param signedAt by the signer's own clock
 * @param valid whether the bytes that it covers are as signed, whatever came after them
 * @param trustable false where trusting its certificate would not help: the certificate forbids it, or its digest is weak
 * @param doubt why it is not valid, or not trusted
 * @param statement what the signer declared, in full
 */
public record SignatureCheck(
        String field,
        @Nullable Signer signer,
        @Nullable Instant signedAt,
        boolean valid,
        boolean trustable,
        boolean trusted,
        @Nullable String doubt,
        @Nullable String statement,
        @Nullable Decision decision,
        @Nullable String reason,
        @Nullable LocalDate reviewBy) {

    public static SignatureCheck broken(String field, @Nullable Signer signer, String why) {
        return new SignatureCheck(field, signer, null, false, false, false, why, null, null, null, null);
    }

    public SignatureCheck declaring(@Nullable String words) {
        Optional<Declaration> declared = Term.parse(SignerRole.class, field)
                .flatMap(role -> words == null ? Optional.empty() : Declaration.parse(role, words));
        return new SignatureCheck(
                field,
                signer,
                signedAt,
                valid,
                trustable,
                trusted,
                doubt,
                words,
                declared.map(Declaration::decision).orElse(null),
                declared.map(Declaration::reason).orElse(null),
                declared.map(Declaration::reviewBy).orElse(null));
    }
}
