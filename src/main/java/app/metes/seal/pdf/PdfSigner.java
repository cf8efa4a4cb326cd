package app.metes.seal.pdf;

import app.metes.model.BadInput;
import app.metes.seal.key.Cms;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.GregorianCalendar;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.SignatureOptions;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;

/** Fills one existing, empty signature field with a PAdES signature, appending to the file so that earlier ones stay valid. */
public final class PdfSigner {
    /** Room for the signature value and its attributes, beside the certificates. */
    private static final int SIGNATURE_ROOM = 4096;

    private PdfSigner() {}

    public static byte[] sign(byte[] pdf, SigningKey key, Declaration declaration, Instant now) {
        key.requireValidAt(now);
        declaration.requireShortEnough();
        try (PDDocument document = Loader.loadPDF(pdf);
                var options = new SignatureOptions()) {
            PDSignatureField field = emptyField(document, declaration.role());
            PDAnnotationWidget widget = field.getWidgets().getFirst();
            PDSignature signature = dictionary(key, declaration, now);
            field.getCOSObject().setItem(COSName.V, signature);
            options.setPage(pageOf(widget, document));
            options.setPreferredSignatureSize(SIGNATURE_ROOM
                    + key.chain().stream()
                            .mapToInt(link -> Signer.of(link).pem().length())
                            .sum());

            // Given no template, PDFBox shrinks the widget to nothing.
            COSBase place = widget.getCOSObject().getItem(COSName.RECT);
            document.addSignature(signature, covered -> Cms.sign(covered::transferTo, key, null), options);
            widget.getCOSObject().setItem(COSName.RECT, place);
            widget.setAppearance(SignatureBlock.draw(document, widget.getRectangle(), key.signer(), declaration, now));

            var signed = new ByteArrayOutputStream(pdf.length + (64 << 10));
            document.saveIncremental(signed);
            return signed.toByteArray();
        } catch (IOException e) {
            throw new BadInput("The PDF cannot be signed: " + e.getMessage(), e);
        }
    }

    private static PDSignatureField emptyField(PDDocument document, SignerRole role) {
        PDSignatureField field = document.getSignatureFields().stream()
                .filter(candidate -> role.id().equals(candidate.getFullyQualifiedName()))
                .filter(candidate -> !candidate.getWidgets().isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadInput("The PDF has no signature field for the " + role.id() + "."));
        if (field.getSignature() != null) {
            throw new BadInput("The " + role.id() + " has signed this PDF already.");
        }
        return field;
    }

    private static PDSignature dictionary(SigningKey key, Declaration declaration, Instant now) {
        var signature = new PDSignature();
        signature.setFilter(PDSignature.FILTER_ADOBE_PPKLITE);
        signature.setSubFilter(PDSignature.SUBFILTER_ETSI_CADES_DETACHED);
        signature.setName(key.name());
        signature.setReason(declaration.wording());
        signature.setSignDate(GregorianCalendar.from(now.atZone(ZoneOffset.UTC)));
        return signature;
    }

    private static int pageOf(PDAnnotationWidget widget, PDDocument document) throws IOException {
        int index = 0;
        for (var page : document.getPages()) {
            if (page.getAnnotations().contains(widget)) {
                return index;
            }
            index++;
        }
        throw new IOException("its signature field is on no page.");
    }
}
