package app.metes.seal.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.report.print.Binding;
import app.metes.seal.Pdfs;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.workbench.SignedWorker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationText;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What was done to a document before its first signature, which no signature can show. */
class BindingTest {
    private static final Pdfs.Change NOTHING = _ -> {};
    private static final Pdfs.Change UNBIND =
            document -> document.getDocumentCatalog().getCOSObject().removeItem(Binding.KEY);

    private static SignedWorker worker;
    private static byte[] report;
    private static byte[] letter;
    private static byte[] draft;

    @BeforeAll
    static void write(@TempDir Path folder) throws IOException {
        worker = SignedWorker.in(folder);
        report = beforeSigning(worker.at("worker.pdf"));
        Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf")).succeeded();
        letter = Files.readAllBytes(worker.at("letter.pdf"));
        Run.metes("report", worker.file(), "-o", worker.at("draft.pdf")).succeeded();
        draft = Files.readAllBytes(worker.at("draft.pdf"));
    }

    static Stream<Arguments> changes() {
        return Stream.of(
                change("Missing or changed, as first numbered: page 2.", document -> document.removePage(1)),
                change(
                        "Added or changed: page 2.",
                        document -> document.getPages().insertAfter(new PDPage(), document.getPage(0))),
                change("Its pages are out of order, or one is repeated.", document -> {
                    PDPage third = document.getPage(2);
                    document.removePage(2);
                    document.getPages().insertAfter(third, document.getPage(0));
                }),
                change("Changed before signing: page 2.", document -> Pdfs.draw(document, 1, "0 0 9 9 re f")),
                change(
                        "Changed before signing: page 2.",
                        document -> document.getPage(1).setCropBox(PDRectangle.A6)),
                change(
                        "Changed before signing: page 2.",
                        document -> document.getPage(1).setAnnotations(List.of(new PDAnnotationText()))),
                change("Changed before signing: page 2.", document -> Pdfs.addField(document, "cover", 20)),
                change(
                        "Changed before signing: page 2.",
                        document -> document.getPage(1)
                                .getResources()
                                .getCOSObject()
                                .setItem(COSName.FONT, new COSDictionary())),
                change(
                        "Its attachments are not those from which its pages were made.",
                        document -> Pdfs.attach(document, json().replace("Fictional worker", "Another worker"))),
                change("The digests of its pages have been taken out", UNBIND),
                change("The digests of its pages have been taken out", document -> {
                    UNBIND.apply(document);
                    Pdfs.attach(document, json().replaceFirst("\"format-version\": 3", "\"format-version\": 2"));
                }),
                change("The digests of its pages have been taken out", document -> {
                    UNBIND.apply(document);
                    document.getDocumentCatalog().setNames(null);
                    document.removePage(0);
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("changes")
    void aReportThatWasChangedAndThenSignedFails(String problem, Pdfs.Change change) throws IOException {
        PdfCheck check = signed(report, change, "assessor", SignerRole.ASSESSOR.wording());

        assertThat(check.state()).isEqualTo(SealState.INCONSISTENT);
        assertThat(check.problems()).anyMatch(said -> said.startsWith(problem));
    }

    @Test
    void theSamePagesPassHoweverTheFileIsWritten() throws IOException {
        for (PdfCheck check :
                List.of(signed(report, NOTHING, "assessor", "Mine."), signed(letter, NOTHING, "owner", "Yes."))) {
            assertThat(check.state()).isEqualTo(SealState.TRUSTED);
            assertThat(check.compared()).isEqualTo(Compared.EVERY_PAGE);
        }
    }

    @Test
    void aDraftNeverPasses() throws IOException {
        Pdfs.Change promote = document -> new Binding(Binding.VERSION, false, "", List.of()).recordIn(document);
        for (Pdfs.Change change : List.of(NOTHING, document -> document.removePage(1), UNBIND, promote)) {
            assertThat(signed(draft, change, "assessor", SignerRole.ASSESSOR.wording())
                            .state())
                    .isEqualTo(SealState.INCONSISTENT);
        }
        assertThat(signed(draft, NOTHING, "owner", "Yes.").problems())
                .singleElement()
                .asString()
                .startsWith("It is a draft");
    }

    @Test
    void aReportThatOnlyItsOwnerSignedIsUnsigned() throws IOException {
        assertThat(signed(report, NOTHING, "owner", "Yes.").state()).isEqualTo(SealState.UNSIGNED);
    }

    @Test
    void aChangedLetterFailsAndIsNotSigned() throws IOException {
        for (Pdfs.Change change : List.of(document -> Pdfs.draw(document, 0, "0 0 9 9 re f"), UNBIND)) {
            assertThat(signed(letter, change, "owner", "Yes.").state()).isEqualTo(SealState.INCONSISTENT);
            Path changed = Files.write(worker.at("changed.pdf"), rewritten(letter, change));
            assertThat(worker.sign(changed, "out.pdf", "--as", "owner").refusal())
                    .contains("is inconsistent");
        }
    }

    @Test
    void anOlderPdfStaysTrustedOnlyAsItsReleaseSignedItAndVerifySaysWhatItCompared() throws IOException {
        Path older = Path.of("src/test/resources/format-2");
        Run run = Run.metes("verify", older.resolve("assessment.pdf"), "--trust", older.resolve("assessor.pem"));
        assertThat(run.succeeded().out()).contains(Compared.CONCLUSION_ONLY.sentence());
        assertThat(worker.verify(worker.at("worker.pdf"), "--json").succeeded().out())
                .contains(Compared.EVERY_PAGE.sentence());

        assertThat(signed(
                                beforeSigning(older.resolve("assessment.pdf")),
                                document -> document.removePage(1),
                                "assessor",
                                null)
                        .problems())
                .singleElement()
                .asString()
                .startsWith("Another program signed it");
    }

    @Test
    void aFindingMayLackTheDigestsOnlyIfAnEarlierReleaseMadeIt() throws IOException {
        Path plan = Files.writeString(worker.at("finding.yaml"), "findings: [{key: N1, title: Open}]");
        Run.metes("apply", worker.file(), plan).succeeded();
        Run.metes(
                        "report",
                        worker.file(),
                        "-o",
                        worker.at("n1.pdf"),
                        "--finding",
                        "N1",
                        "--key",
                        worker.at("assessor.p12"))
                .succeeded();
        byte[] finding = beforeSigning(worker.at("n1.pdf"));

        for (String release : List.of("2.0.0", "3.0.0")) {
            Pdfs.Change made = document -> {
                UNBIND.apply(document);
                document.getDocumentInformation().setProducer("Metes " + release);
            };
            assertThat(signed(finding, made, "assessor", SignerRole.ASSESSOR.wording())
                            .state())
                    .isEqualTo(release.equals("2.0.0") ? SealState.TRUSTED : SealState.INCONSISTENT);
        }
    }

    private static PdfCheck signed(byte[] pdf, Pdfs.Change change, String field, String reason) throws IOException {
        return PdfVerifier.verify(
                Pdfs.signedElsewhere(rewritten(pdf, change), field, Pdfs.ASSESSOR, reason),
                Trust.of(Pdfs.ASSESSOR.signer()));
    }

    private static byte[] rewritten(byte[] pdf, Pdfs.Change change) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            change.apply(document);
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    private static byte[] beforeSigning(Path signed) throws IOException {
        String text = new String(Files.readAllBytes(signed), ISO_8859_1);
        return Arrays.copyOf(Files.readAllBytes(signed), text.lastIndexOf("%%EOF", text.indexOf("/ByteRange")) + 6);
    }

    private static String json() {
        return new String(PdfFiles.assessmentJson(report, "report").orElseThrow(), UTF_8);
    }

    private static Arguments change(String problem, Pdfs.Change change) {
        return Arguments.of(problem, change);
    }
}
