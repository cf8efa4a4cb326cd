package app.metes.seal.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.seal.Pdfs;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionJavaScript;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationText;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfVerifierTest {
    private static byte[] issued;

    @BeforeAll
    static void issue() throws IOException {
        issued = Pdfs.issued(false);
    }

    @Test
    void tellsTrustedUntrustedUnsignedAndUnreadableApart() throws IOException {
        byte[] both = Pdfs.countersigned(issued);

        assertThat(verify(both).state()).isEqualTo(SealState.TRUSTED);
        assertThat(PdfVerifier.verify(both, Trust.of(Pdfs.ASSESSOR.signer())).state())
                .isEqualTo(SealState.UNTRUSTED);
        assertThat(verify(Pdfs.unsigned(true)).state()).isEqualTo(SealState.UNSIGNED);
        assertThat(verify("%PDF-1.7 and no more".getBytes(UTF_8)).state()).isEqualTo(SealState.UNREADABLE);
        assertThat(verify(new byte[0]).state()).isEqualTo(SealState.UNREADABLE);
    }

    @Test
    void readsBackWhatTheOwnerDecided() {
        PdfCheck check = verify(Pdfs.countersigned(issued));

        assertThat(check.signatures())
                .extracting(
                        SignatureCheck::field,
                        SignatureCheck::decision,
                        SignatureCheck::reason,
                        SignatureCheck::reviewBy)
                .containsExactly(
                        tuple("assessor", null, null, null),
                        tuple("owner", Decision.NARROW, Pdfs.NARROWED.reason(), Pdfs.NARROWED.reviewBy()));
        assertThat(check.awaiting()).containsExactly(SignerRole.REVIEWER);
    }

    @Test
    void anotherKeyUnderTheSameNameIsNotTrusted() {
        Trust namesake = Trust.of(
                SigningKey.generate("Test Assessor", KeyAlgorithm.ECDSA).signer());

        assertThat(PdfVerifier.verify(issued, namesake).state()).isEqualTo(SealState.UNTRUSTED);
    }

    static Stream<Arguments> changes() {
        return Stream.of(
                change("the content of page 1", document -> Pdfs.draw(document, 0, "0 0 600 800 re f")),
                change(
                        "the attachments",
                        document -> Pdfs.attach(document, "{\"conclusion\": \"supported-within-scope\"}")),
                change(
                        "the annotations of page 1",
                        document -> document.getPage(0).setAnnotations(List.of(new PDAnnotationText()))),
                change("the form's fields", document -> Pdfs.addField(document, "extra", 20)),
                change("the list of pages", document -> document.addPage(new PDPage())),
                change(
                        "the document's properties",
                        document -> document.getDocumentInformation().setTitle("Passed")),
                change(
                        "the actions that a reader would run",
                        document -> document.getDocumentCatalog().setOpenAction(new PDActionJavaScript("1"))),
                change(
                        "the position or size of the signature field \"owner\"",
                        document -> Pdfs.field(document, SignerRole.OWNER)
                                .getWidgets()
                                .getFirst()
                                .setRectangle(PDRectangle.LETTER)),
                change(
                        "the signature field \"assessor\"",
                        document -> Pdfs.field(document, SignerRole.ASSESSOR)
                                .getSignature()
                                .setReason("Other words")),
                change(
                        "the signature field \"assessor\"",
                        document -> Pdfs.field(document, SignerRole.ASSESSOR)
                                .getWidgets()
                                .getFirst()
                                .setHidden(true)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("changes")
    void namesAnAppendedChangeEvenBehindAValidNewSignature(String part, Pdfs.Change change) throws IOException {
        String named = "Changed after the signature \"assessor\": " + part + ".";
        for (byte[] original : List.of(issued, Pdfs.issued(true))) {
            byte[] appended = Pdfs.appended(original, change);
            byte[] inOneSave = Pdfs.appended(original, document -> {
                Pdfs.signIn(document, "owner", Pdfs.OWNER, null);
                change.apply(document);
            });

            for (byte[] altered : List.of(appended, Pdfs.countersigned(appended), inOneSave)) {
                PdfCheck check = verify(altered);
                assertThat(check.state()).isEqualTo(SealState.ALTERED);
                assertThat(check.problems()).contains(named);
                assertThat(check.signatures()).allMatch(SignatureCheck::valid);
            }
        }
    }

    @Test
    void signersUsualAdditionsAreNamedAndCoverNoOtherChange() throws IOException {
        Pdfs.Change usual = document -> {
            document.getDocumentInformation().setProducer("Another signer");
            describe(document, "<pdf:Producer>Another signer</pdf:Producer>");
            COSDictionary validation = new COSDictionary();
            validation.setItem("Certs", new COSArray());
            document.getDocumentCatalog().getCOSObject().setItem("DSS", validation);
        };
        byte[] added = Pdfs.appended(issued, usual);
        for (byte[] accepted : List.of(added, Pdfs.countersigned(added))) {
            assertThat(verify(accepted).state()).isEqualTo(SealState.TRUSTED);
            assertThat(verify(accepted).added())
                    .singleElement()
                    .asString()
                    .contains("program's name", "checking certificates");
        }

        List<Pdfs.Change> others = Stream.concat(
                        changes().map(named -> (Pdfs.Change) named.get()[1]),
                        Stream.of(document -> describe(document, "<pdf:Keywords>Passed</pdf:Keywords>")))
                .toList();
        for (Pdfs.Change other : others) {
            assertThat(verify(Pdfs.appended(issued, document -> {
                                usual.apply(document);
                                other.apply(document);
                            }))
                            .state())
                    .isEqualTo(SealState.ALTERED);
        }
    }

    @Test
    void trailingBytesAreAnAlteration() {
        assertThat(verify(Pdfs.plus(issued, "\n")).problems())
                .singleElement()
                .asString()
                .startsWith("1 byte was appended");
    }

    @ParameterizedTest
    @ValueSource(strings = {"% a remark\n", "loose words\n", "1 0 obj\n<< /Type /Catalog >>\nendobj\n"})
    void looseBytesUnderALaterSignatureAreAnAlteration(String loose) {
        assertThat(verify(Pdfs.countersigned(Pdfs.plus(issued, loose))).problems())
                .containsExactly("More than the signature \"owner\" was appended after the signature \"assessor\".");
    }

    @Test
    void objectDeletedByTheIndexUnderALaterSignatureIsAnAlteration() throws IOException {
        long content;
        try (PDDocument document = Loader.loadPDF(issued)) {
            content = ((COSObject) document.getPage(0).getCOSObject().getItem(COSName.CONTENTS))
                    .getKey()
                    .getNumber();
        }
        String signed = new String(Pdfs.countersigned(issued), StandardCharsets.ISO_8859_1);
        int index = signed.lastIndexOf("xref\n0 ");
        assertThat(index).isGreaterThan(issued.length);
        int trailer = signed.indexOf("trailer", index);
        byte[] deleting = (signed.substring(0, trailer) + content + " 1\n0000000000 00001 f\r\n"
                        + signed.substring(trailer))
                .getBytes(StandardCharsets.ISO_8859_1);

        try (var before = new PdfRevision(deleting, issued.length);
                var after = new PdfRevision(deleting, deleting.length)) {
            assertThat(after.isOneCleanSaveAfter(before)).isFalse();
        }
    }

    @Test
    void decisionRewrittenAfterSigningIsNotShown() throws IOException {
        String accepted = new Declaration(SignerRole.OWNER, Decision.ACCEPT, null, null).wording();

        PdfCheck check = verify(Pdfs.appended(
                Pdfs.countersigned(issued),
                document ->
                        Pdfs.field(document, SignerRole.OWNER).getSignature().setReason(accepted)));

        assertThat(check.state()).isEqualTo(SealState.ALTERED);
        assertThat(check.signatures().getLast().decision()).isNull();
    }

    @Test
    void removedOrReplacedSignatureIsAnAlteration() throws IOException {
        byte[] ownerRemoved = Pdfs.appended(Pdfs.countersigned(issued), document -> unsign(document, SignerRole.OWNER));

        assertThat(verify(ownerRemoved).state()).isEqualTo(SealState.ALTERED);
        assertThat(verify(Pdfs.countersigned(ownerRemoved)).state()).isEqualTo(SealState.ALTERED);
        assertThat(verify(Pdfs.appended(issued, document -> unsign(document, SignerRole.ASSESSOR)))
                        .problems())
                .singleElement()
                .asString()
                .contains("removed");
    }

    @Test
    void noChangedByteOrShortenedFilePasses() {
        var random = new Random(6);
        byte[] both = Pdfs.countersigned(issued);
        String text = new String(both, StandardCharsets.ISO_8859_1);
        int value = text.lastIndexOf("/Contents <");
        int padding = text.indexOf("0".repeat(64), value) + 2;
        for (int round = 0; round < 120; round++) {
            int at = random.nextInt(both.length);
            // A signature does not sign its own encoding.
            if (at < value || at > padding) {
                byte[] changed = both.clone();
                changed[at] ^= 1;
                assertThat(verify(changed).state().intact()).as("byte %d", at).isFalse();
            }
        }
        assertThat(verify(Arrays.copyOf(both, both.length - 40)).state()).isEqualTo(SealState.ALTERED);
    }

    private static void describe(PDDocument document, String property) throws IOException {
        String xmp =
                "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:pdf='http://ns.adobe.com/pdf/1.3/'><rdf:Description>"
                        + property + "</rdf:Description></rdf:RDF>";
        document.getDocumentCatalog()
                .setMetadata(new PDMetadata(document, new ByteArrayInputStream(xmp.getBytes(UTF_8))));
    }

    private static void unsign(PDDocument document, SignerRole role) {
        Pdfs.field(document, role).getCOSObject().removeItem(COSName.V);
    }

    private static Arguments change(String part, Pdfs.Change change) {
        return Arguments.of(part, change);
    }

    private static PdfCheck verify(byte[] pdf) {
        return PdfVerifier.verify(pdf, Pdfs.BOTH);
    }
}
