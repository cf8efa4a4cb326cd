package app.metes.cli;

import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A signature as lines for the terminal. */
final class SignatureText {
    private SignatureText() {}

    static List<String> of(SignatureCheck signature) {
        Signer signer = signature.signer();
        Instant at = signature.signedAt();
        return Stream.of(
                        "",
                        signature.field() + ": " + (signer == null ? "unknown signer" : signer.name())
                                + (at == null ? "" : ", " + at.truncatedTo(ChronoUnit.SECONDS)),
                        signer == null ? null : "  SHA-256 " + signer.fingerprint(),
                        signature.statement() == null ? null : "  " + signature.statement())
                .filter(Objects::nonNull)
                .map(SignatureText::oneLine)
                .toList();
    }

    /** A signer's or a bundle's own words must not pass for a line of ours. */
    static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }
}
