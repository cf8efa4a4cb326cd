package app.metes.cli;

import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** A signature as lines for the terminal. */
final class SignatureText {
    private SignatureText() {}

    static List<String> of(SignatureCheck signature) {
        Signer signer = signature.signer();
        Instant at = signature.signedAt();
        List<String> lines = new ArrayList<>(List.of(
                "",
                oneLine(signature.field() + ": " + (signer == null ? "unknown signer" : signer.name())
                        + (at == null ? "" : ", " + at.truncatedTo(ChronoUnit.SECONDS)))));
        if (signer != null) {
            lines.add("  SHA-256 " + signer.fingerprint());
        }
        if (signature.statement() != null) {
            lines.add("  " + quoted(signature.statement()));
        }
        return lines;
    }

    /** Keeps a signer's paragraphs, behind a bar that shows whose they are. */
    static String quoted(String text) {
        return text.replaceAll("\\R", "\n    | ");
    }

    /** A signer's or a bundle's own words must not pass for a line of ours. */
    static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }
}
