package app.metes.seal.pdf;

import app.metes.seal.key.Cms;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.bouncycastle.asn1.ASN1InputStream;

/** A filled signature field, and the two stretches of the file that its signature says it covers. */
record EmbeddedSignature(String field, PDSignature dictionary, long gapStart, long gapEnd, long end) {
    /** In the order of signing. */
    static List<EmbeddedSignature> allIn(PDDocument document) {
        return document.getSignatureFields().stream()
                .filter(field -> field.getSignature() != null)
                .map(field -> of(String.valueOf(field.getFullyQualifiedName()), field.getSignature()))
                .sorted(Comparator.comparingLong(EmbeddedSignature::end))
                .toList();
    }

    private static EmbeddedSignature of(String field, PDSignature dictionary) {
        int[] range = dictionary.getByteRange();
        return range.length == 4 && range[0] == 0
                ? new EmbeddedSignature(field, dictionary, range[1], range[2], (long) range[2] + range[3])
                : new EmbeddedSignature(field, dictionary, 0, 0, 0);
    }

    /** A timestamp says when the file existed. It is nobody's signature. */
    boolean isTimestamp() {
        return "ETSI.RFC3161".equals(dictionary.getSubFilter());
    }

    SignatureCheck check(byte[] pdf, Trust trust) {
        if (gapStart <= 0 || gapEnd < gapStart + 2 || end <= gapEnd || end > pdf.length) {
            return SignatureCheck.broken(
                    field, null, "It does not cover the file from its start, or the file was cut short.");
        }
        byte[] padded = dictionary.getContents();
        byte[] value = Arrays.copyOf(padded, lengthOfValue(padded));
        if (!gapHoldsOnly(value, pdf)) {
            return SignatureCheck.broken(
                    field, null, "The part of the file that it leaves out holds more than the signature.");
        }
        Cms.Content covered = out -> {
            out.write(pdf, 0, (int) gapStart);
            out.write(pdf, (int) gapEnd, (int) (end - gapEnd));
        };
        if (isTimestamp()) {
            return Cms.checkTimestamp(field, covered, value, trust);
        }
        Calendar time = dictionary.getSignDate();
        SignatureCheck check = Cms.check(field, covered, value, time == null ? null : time.toInstant(), trust);
        return check.valid() ? check.declaring(dictionary.getReason()) : check;
    }

    /** The gap is the one place that nobody signed: it must be the signature in hex, and then only zeros. */
    private boolean gapHoldsOnly(byte[] value, byte[] pdf) {
        String gap = new String(pdf, (int) gapStart, (int) (gapEnd - gapStart), StandardCharsets.ISO_8859_1);
        String hex = HexFormat.of().formatHex(value);
        return gap.equalsIgnoreCase("<" + hex + "0".repeat(Math.max(0, gap.length() - hex.length() - 2)) + ">");
    }

    private static int lengthOfValue(byte[] padded) {
        var rest = new ByteArrayInputStream(padded);
        try (var der = new ASN1InputStream(rest)) {
            der.readObject();
            return padded.length - rest.available();
        } catch (IOException | RuntimeException damaged) {
            return padded.length; // Checking the signature names the fault.
        }
    }
}
