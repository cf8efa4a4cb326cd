package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Frame;
import app.metes.report.content.Content;
import app.metes.report.content.SigningTerms;
import app.metes.report.print.Rendered;
import app.metes.seal.Tools;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.seal.pdf.PdfVerifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionGoTo;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class PdfReportTest {
    private static HandOver handOver;
    private static byte[] pdf;
    private static Printed printed;

    @BeforeAll
    static void render() {
        Example example = Example.filled();
        handOver = example.handOver();
        Rendered rendered = PdfReport.render(handOver, example.options(Frame.Paper.A4, false), Progress.NONE);
        assertThat(rendered.warnings()).isEmpty();
        pdf = rendered.bytes();
        printed = Printed.of(pdf);
    }

    @Test
    void pageOneGivesTheDecisionTheConclusionWhatLiesOutsideItAndWhatToDo() {
        assertThat(printed.pageOne())
                .containsSubsequence(
                        "Whether to open the runner to outside contributors.",
                        "What was tested runner. Three tests were run: one got through",
                        "Not supported",
                        "Stays out of its host, runtime and cluster: inconclusive.",
                        "Reads and changes only its task's files: not supported. A test got through host path /srv/cache.",
                        "Leaves other tasks alone: not claimed.",
                        "THE ASSESSOR'S OWN RECOMMENDATION Do not open the runner yet.",
                        "Critical The runner can reach the Docker socket. Remove the mount.",
                        "Give each job its own cache directory.",
                        "3 Now",
                        "Open findings: 1 critical, 1 high, 1 not rated",
                        "Disputed: Egress may be open.",
                        "What was not examined",
                        "Assumed",
                        "kernel 6.8.0",
                        "Excluded",
                        "Serial console",
                        "Permitted",
                        "/srv/jobs/417",
                        "Typed for the owner",
                        "Crossings set aside",
                        "C4",
                        "Tests incomplete",
                        "C3",
                        "Tests withdrawn",
                        "C6",
                        "Not retested",
                        "C5")
                .doesNotContain("Add a default-deny rule", "Draft");
    }

    @Test
    void everythingThatAPersonWroteIsInTheReadersEdition() {
        Set<String> written = new TreeSet<>();
        Records.mapText(handOver.records().entries(), text -> {
            text.replaceAll("[*`|]|(?m)^- |---", "")
                    .lines()
                    .map(line -> line.replace(" ", ""))
                    .forEach(written::add);
            return text;
        });
        written.remove("");
        Content reader = Example.filled().reader();
        String unspaced = (String.join("", Records.partsOf(reader, String.class)) + Example.words(reader.body()))
                .replace(" ", "");
        assertThat(written)
                .hasSizeGreaterThan(100)
                .filteredOn(text -> !unspaced.contains(text))
                .isEmpty();
    }

    @Test
    void everyPageBearsTheMarkingAndItsNumber() {
        for (int i = 0; i < printed.pages().size(); i++) {
            assertThat(printed.pages().get(i))
                    .contains(
                            "Customer confidential",
                            "Page " + (i + 1) + " of " + printed.pages().size());
        }
    }

    @Test
    void aDisputedFindingIsNoDefectAndGetsNoAction() {
        assertThat(printed.between("Not established", "What the ratings mean"))
                .contains("N3 Egress may be open", "Disputed", "Proposed action")
                .doesNotContain("Recommendation");
    }

    @Test
    void theAssessorsWordsFollowPageOneAndThenThePlanAndTheWorstFinding() {
        assertThat(String.join(" ", printed.pages().subList(1, 5)))
                .containsSubsequence(
                        "the assessor's own view",
                        "The cache undoes",
                        "What was tested",
                        "1 Action plan Now",
                        "N2 The runner can reach the Docker socket Critical");
    }

    @Test
    void theCustomerReadsNoAdviceMeantForTheAssessor() {
        assertThat(handOver.assessment().obstacles()).hasSizeGreaterThan(3);
        assertThat(printed.all())
                .doesNotContain("Write a test", "Settle what was intended")
                .contains("Typed name only.");
    }

    @Test
    void whatWasNotTestedOrObservedIsNeverCalledSafe() {
        assertThat(printed.all())
                .containsPattern("Closed by the configuration, and not tested: [^.]*Privileged mode")
                .contains("Gaps in the logs Unexpected egress")
                .doesNotContainPattern("None seen [^.]*unexpected egress");
        assertThat(printed.all()).contains("isolation advisories dated").doesNotContainIgnoringCase("not vulnerable");
    }

    @Test
    void isArchivalUnsignedAndStaysTaggedAndIntactUnderTwoSignatures(@TempDir Path folder) throws Exception {
        assertThat(Printed.faults(pdf, PDFAFlavour.PDFA_3_A)).isEmpty();

        Instant now = Instant.now();
        byte[] once = PdfSigner.sign(
                pdf, SigningKey.generate("Lead assessor", KeyAlgorithm.ECDSA), Declaration.assessor(), now);
        Declaration deferral = new Declaration(SignerRole.OWNER, Decision.DEFER, "Until the retest.", null);
        byte[] twice = PdfSigner.sign(once, SigningKey.generate("Platform owner", KeyAlgorithm.ECDSA), deferral, now);

        assertThat(Printed.faults(twice, PDFAFlavour.PDFUA_1)).isEmpty();
        assertThat(PdfVerifier.verify(twice, Trust.NOBODY).state()).isEqualTo(SealState.UNTRUSTED);
        Files.write(folder.resolve("signed.pdf"), twice);
        assertThat(Tools.ok(folder, "qpdf --check signed.pdf")).contains("No syntax or stream encoding errors");
    }

    @Test
    void embedsTheAssessmentAndTheDigests() throws IOException {
        HandOver embedded = PdfFiles.handOverIn(pdf, "a.pdf").orElseThrow();
        assertThat(Records.with(embedded, HandOver::excerpts, handOver.excerpts()))
                .isEqualTo(handOver);
        assertThat(embedded.excerpts())
                .isNotEmpty()
                .isSubsetOf(handOver.excerpts())
                .hasSizeLessThan(handOver.excerpts().size());
        try (PDDocument document = Loader.loadPDF(pdf)) {
            byte[] digests = document.getDocumentCatalog()
                    .getNames()
                    .getEmbeddedFiles()
                    .getValue("evidence.sha256")
                    .getEmbeddedFile()
                    .toByteArray();
            assertThat(new String(digests, UTF_8).lines())
                    .hasSize(5)
                    .contains(Digests.hex("audit.log".getBytes(UTF_8)) + "  audit.log");
        }
    }

    @Test
    void hasThreeEmptySignatureFieldsOnTheLastPage() throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            List<PDSignatureField> fields = document.getSignatureFields();
            assertThat(fields)
                    .extracting(PDSignatureField::getPartialName)
                    .containsExactly("assessor", "owner", "reviewer");
            assertThat(fields).allSatisfy(field -> {
                assertThat(field.getSignature()).isNull();
                assertThat(field.getWidgets().getFirst().getRectangle().getHeight())
                        .isGreaterThan(55);
                assertThat(document.getPages()
                                .indexOf(field.getWidgets().getFirst().getPage()))
                        .isEqualTo(document.getNumberOfPages() - 1);
            });
        }
        assertThat(printed.pages().getLast())
                .contains(SigningTerms.ASSESSOR, SigningTerms.NARROW, SigningTerms.REVIEWER);
    }

    @Test
    void bookmarksAndContentsLeadToEachChapterAndLinksToTheRegister() throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            int register = 0;
            for (PDOutlineItem item :
                    document.getDocumentCatalog().getDocumentOutline().children()) {
                int page = document.getPages().indexOf(item.findDestinationPage(document));
                String title = item.getTitle().replace("  ", " ");
                if (page > 1) {
                    assertThat(printed.pages().get(page)).contains(title);
                    assertThat(printed.pages().get(1)).containsPattern(title + " " + (page + 1) + " ");
                }
                register = title.endsWith(" Register of evidence") ? page : register;
            }
            List<Integer> reached = new ArrayList<>();
            for (PDPage page : document.getPages()) {
                for (PDAnnotation annotation : page.getAnnotations(PDAnnotationLink.class::isInstance)) {
                    PDActionGoTo jump = (PDActionGoTo) ((PDAnnotationLink) annotation).getAction();
                    reached.add(((PDPageDestination) jump.getDestination()).retrievePageNumber());
                }
            }
            assertThat(register).isPositive();
            assertThat(Collections.frequency(reached, register)).isGreaterThan(10);
        }
    }

    @Test
    void anEmptyEngagementGivesADraftThatShowsItsGaps() {
        Example blank = Example.blank();
        Printed draft =
                Printed.of(PdfReport.render(blank.handOver(), blank.options(Frame.Paper.LETTER, true), Progress.NONE)
                        .bytes());

        assertThat(draft.pages()).allSatisfy(page -> assertThat(page).contains("Draft, not signed"));
        assertThat(draft.pageOne())
                .contains("Decision Not stated", "Inconclusive", "Inputs missing", "defer the decision");
        assertThat(draft.all())
                .doesNotContain("null", "Options", "Routes", "Disagreements", "Tests and their evidence", "summary");
    }

    @Test
    void aRetestSaysWhatChanged() {
        Example retest = Example.filled().plan("revisions: [{key: r2, follows: r1, versions: {runc: 1.2.8}}]");
        Printed later = Printed.of(PdfReport.render(retest.handOver(), retest.options(null, false), Progress.NONE)
                .bytes());

        assertThat(later.pageOne()).contains("This is a retest. Revision r1 was not supported.");
        assertThat(later.between("What changed since revision r1", "4 What was not"))
                .contains("runc 1.1.14 1.2.8", "Not run again C1, C2");
    }
}
