package app.metes.seal;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.cli.Run;
import app.metes.model.assessment.HandOver;
import app.metes.report.print.Binding;
import app.metes.seal.key.Cms;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfSigner;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.PDSignature;
import org.apache.pdfbox.pdmodel.interactive.digitalsignature.SignatureOptions;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;

/** A small PDF shaped like an assessment, the keys that sign it, and ways to append to it. */
public final class Pdfs {
    public static final SigningKey ASSESSOR = SigningKey.generate("Test Assessor", KeyAlgorithm.ECDSA);
    public static final SigningKey OWNER = SigningKey.generate("Test Owner", KeyAlgorithm.ECDSA);
    public static final byte[] ASSESSOR_FILE = ASSESSOR.pkcs12(Run.PASSPHRASE.toCharArray());
    public static final byte[] OWNER_FILE = OWNER.pkcs12(Run.PASSPHRASE.toCharArray());
    public static final Trust BOTH = Trust.of(ASSESSOR.signer(), OWNER.signer());
    public static final Declaration NARROWED = new Declaration(
            SignerRole.OWNER, Decision.NARROW, "Not with the socket mounted.", LocalDate.of(2031, 5, 1));

    private Pdfs() {}

    public interface Change {
        void apply(PDDocument document) throws IOException;
    }

    public static byte[] unsigned(boolean packed) throws IOException {
        try (var document = new PDDocument()) {
            for (int i = 0; i < 2; i++) {
                document.addPage(new PDPage());
                draw(document, i, "50 700 100 20 re f");
            }
            var form = new PDAcroForm(document);
            document.getDocumentCatalog().setAcroForm(form);
            for (SignerRole role : SignerRole.values()) {
                addField(document, role.id(), 500 - 150 * role.ordinal());
            }
            attach(document, "{\"conclusion\": \"not-supported\"}");
            Binding.of(document).recordIn(document);
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, packed ? CompressParameters.DEFAULT_COMPRESSION : CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    public static byte[] issued(boolean packed) throws IOException {
        return PdfSigner.sign(unsigned(packed), ASSESSOR, Declaration.assessor(), Instant.now());
    }

    public static byte[] countersigned(byte[] pdf) {
        return PdfSigner.sign(pdf, OWNER, NARROWED, Instant.now());
    }

    /** As a program that asks nothing about the document or the key would sign it. */
    public static byte[] signedElsewhere(byte[] pdf, String field, SigningKey key, String reason) throws IOException {
        return appended(pdf, document -> signIn(document, field, key, reason));
    }

    public static void signIn(PDDocument document, String name, SigningKey key, String reason) throws IOException {
        var signature = new PDSignature();
        signature.setReason(reason);
        var field = document.getDocumentCatalog().getAcroForm(null).getField(name);
        var widget = field.getWidgets().getFirst();
        var place = widget.getRectangle();
        field.getCOSObject().setItem(COSName.V, signature);
        var options = new SignatureOptions();
        options.setPage(document.getPages().indexOf(widget.getPage()));
        document.addSignature(signature, covered -> Cms.sign(covered::transferTo, key, null), options);
        widget.setRectangle(place);
    }

    public static byte[] appended(byte[] pdf, Change change) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            change.apply(document);
            var bytes = new ByteArrayOutputStream();
            document.saveIncremental(bytes);
            return bytes.toByteArray();
        }
    }

    public static byte[] plus(byte[] pdf, String text) {
        return (new String(pdf, StandardCharsets.ISO_8859_1) + text).getBytes(StandardCharsets.ISO_8859_1);
    }

    public static void draw(PDDocument document, int page, String operators) throws IOException {
        document.getPage(page).setContents(new PDStream(document, new ByteArrayInputStream(operators.getBytes(UTF_8))));
    }

    public static void addField(PDDocument document, String name, int bottom) throws IOException {
        PDAcroForm form = document.getDocumentCatalog().getAcroForm(null);
        var field = new PDSignatureField(form);
        field.setPartialName(name);
        var widget = field.getWidgets().getFirst();
        widget.setRectangle(new PDRectangle(50, bottom, 480, 130));
        widget.setPage(document.getPage(1));
        document.getPage(1).getAnnotations().add(widget);
        form.getFields().add(field);
    }

    public static PDSignatureField field(PDDocument document, SignerRole role) {
        return document.getSignatureFields().get(role.ordinal());
    }

    public static void attach(PDDocument document, String json) throws IOException {
        var file = new PDComplexFileSpecification();
        file.setEmbeddedFile(
                new PDEmbeddedFile(document, new ByteArrayInputStream(json.getBytes(UTF_8)), COSName.FLATE_DECODE));
        var files = new PDEmbeddedFilesNameTreeNode();
        files.setNames(Map.of(HandOver.FILE_NAME, file));
        var names = new PDDocumentNameDictionary(document.getDocumentCatalog());
        names.setEmbeddedFiles(files);
        document.getDocumentCatalog().setNames(names);
    }
}
