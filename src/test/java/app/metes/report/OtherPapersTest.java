package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Letter;
import app.metes.report.content.SigningTerms;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class OtherPapersTest {
    private final Example example = Example.filled()
            .plan(
                    "authorities: [{key: A1, cases: [C1, C2, C4, C5], amendments: [{removes: C3, by: Platform owner, reason: Out of time.}]}]");

    @Test
    void theLetterStatesTheWholeGrantAndIsArchival() throws Exception {
        Snapshot records = example.handOver().records();

        byte[] pdf = LetterPdf.render(
                        new Letter(
                                records,
                                records.all(Authority.class).getFirst(),
                                example.handOver().assessment().tested(),
                                Instant.EPOCH),
                        new byte[] {'{', '}'},
                        example.options(null, false))
                .bytes();

        assertThat(Printed.of(pdf).all())
                .containsSubsequence(
                        "Platform owner",
                        "gives Example Assurance permission",
                        "Protections claimed",
                        "The workload cannot control its host",
                        "The workload cannot reach more than",
                        "2026-03-10 09:00:00 UTC",
                        "Any effect on a real build.",
                        "Host path /srv/cache",
                        "Read /etc/runner/canary.key",
                        "Test C3, Connect to an unlisted service Out of time.",
                        SigningTerms.GRANT)
                .doesNotContain("Not supported", "MK-", "cannot affect another task");
        assertThat(Printed.faults(pdf, PDFAFlavour.PDFA_3_A)).isEmpty();
    }

    @Test
    void oneFindingAloneGivesAwayNothingElse() throws IOException {
        byte[] pdf = PdfReport.render(
                        example.handOver(), example.options(null, true).withFinding(Key.of("N1")), Progress.NONE)
                .bytes();

        assertThat(Printed.of(pdf).all())
                .contains(
                        "One job can read another's cache",
                        "High",
                        "1 Apr 2026",
                        "Mount a fresh folder",
                        "C2 Read another job's cache entry",
                        "probes.jsonl")
                .doesNotContain("Docker socket", "Not supported", "logo.png");
        try (PDDocument document = Loader.loadPDF(pdf)) {
            assertThat(document.getDocumentCatalog().getNames()).isNull();
        }
        assertThatThrownBy(() ->
                        example.options(null, true).withFinding(Key.of("N9")).contentOf(example.handOver()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no finding N9. It has N1, N2, N3 and N4.");
    }

    @Test
    void theReportTellsASignedAuthorityFromATypedNameAndPrintsAmendments() {
        HandOver typed = example.handOver();
        SignedLetter letter = new SignedLetter(
                Key.of("A1"),
                "none",
                "",
                "Owner's key",
                "AB12",
                Instant.EPOCH,
                false,
                List.of("It now also lists C5."),
                false,
                null);
        HandOver signed = Records.with(typed, HandOver::letters, List.of(letter));

        assertThat(Example.words(example.options(null, true).contentOf(typed).body()))
                .contains("Typed name only.", "Out of time.");
        assertThat(Example.words(example.options(null, true).contentOf(signed).body()))
                .contains("Signed, but for less than is recorded here, by Owner's key", "It now also lists C5.", "AB12")
                .doesNotContain("Typed name only.");
    }
}
