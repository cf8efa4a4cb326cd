package app.metes.seal.bag;

import app.metes.seal.key.Trust;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The page that lets someone without Metes check a bundle. */
public final class BundleReadme {
    private static final String TEXT = """
            A signed evidence bundle from Metes
            ===================================

            This folder is a BagIt bag (RFC 8493).

              index.html            The assessment for a web browser, linked to its cited lines. Start here.
                                    It is left out where another key than the PDF's signed the bundle.
              data/assessment.pdf   The signed assessment.
              data/records.json     The records from which its verdicts were computed.
              data/contents.json    Each item of evidence, and where it lies or why it is absent.
              data/history.jsonl    Who changed the records and when, so that a reviewer's copy can be merged.
              data/evidence/        The evidence, byte for byte.
              data/redacted/        Redacted copies, if any.

            Checking it without Metes
            -------------------------

            Run these in this folder. Each must succeed.

            1. Compare this fingerprint with one that the signer gave you in some other way.
               Anyone can make a certificate in any name, so this is the step that matters.

                $ openssl x509 -in signer.pem -noout -subject -fingerprint -sha256

            2. Check that this certificate's key signed the list of tag files. To rely on a CA
               instead, put -CAfile CA.pem -purpose any in place of -noverify.

                $ openssl cms -verify -binary -inform DER -in tagmanifest-sha256.txt.p7s -content tagmanifest-sha256.txt -nointern -certfile signer.pem -noverify -out /dev/null

            3. Check the tag files, among them the manifest, and then all that the manifest lists.

                $ sha256sum --strict -c tagmanifest-sha256.txt
                $ sha256sum --strict -c manifest-sha256.txt

            4. Check that nothing was added.

                $ test "$(find data ! -type d | LC_ALL=C sort)" = "$(cut -c 67- manifest-sha256.txt | LC_ALL=C sort)"

            %s

            Checking it with Metes
            ----------------------

            This does all of the above, checks the PDF's signatures, reads the evidence again and
            compares every verdict with the signed one:

                metes verify BUNDLE.zip --trust signer.pem

            What is left out
            ----------------

            %s
            """;

    private BundleReadme() {}

    public static String of(BundleContents contents) {
        List<String> lines = new ArrayList<>(contents.notices());
        contents.notRecomputable().forEach(verdict -> lines.add("Cannot be recomputed: " + verdict + "."));
        String leftOut =
                lines.stream().map(line -> line.replaceAll("\\p{Cc}", "?")).collect(Collectors.joining("\n"));
        return TEXT.formatted(
                Trust.LIMITS,
                lines.isEmpty() ? "Nothing. Every item of evidence is here as it was imported." : leftOut);
    }
}
