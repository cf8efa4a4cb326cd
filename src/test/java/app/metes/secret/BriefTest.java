package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Records;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.PublicName;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.report.BriefPdf;
import app.metes.report.Printed;
import app.metes.report.ReportOptions;
import app.metes.seal.Pdfs;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.SignerRole;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.FileCountersigned;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verapdf.pdfa.flavours.PDFAFlavour;

/** A brief goes to strangers: it tells them nothing of the site, and nothing better than the report does. */
class BriefTest {
    @TempDir
    Path folder;

    private SoundSite site;

    @BeforeEach
    void start() throws IOException {
        site = SoundSite.in(folder, "FICT-kept-9471");
    }

    @Test
    void itHoldsNothingThatWasTypedOrReadAndVerifiesAgainstItsReport() throws Exception {
        site.apply("""
                engagement: {title: Quokka, customer: build7.quokka.test, firm: Example Assurance, claim: Quokka stays in.,
                  marking: Quokka, assessors: [Quokka], assumptions: [Quokka], summary: Quokka}
                revisions: [{key: r1, title: Quokka}]
                findings: [{key: Quokka, title: Quokka in /srv/quokka, severity: low, detail: Quokka}]
                """);
        assertThat(brief().refusal()).contains("none has been signed");
        sign();
        assertThat(brief("--name", "Runner on /srv/quokka").refusal()).contains("no path");
        assertThat(brief("--name", "Code Runner").succeeded().err()).contains("The customer's name is left out");

        byte[] pdf = Files.readAllBytes(site.at("brief.pdf"));
        Printed printed = Printed.of(pdf);
        assertThat(printed.pages()).hasSize(2);
        assertThat(printed.all())
                .contains(
                        "Code Runner",
                        "Example Assurance",
                        "Supported within scope",
                        "Supported, with exceptions",
                        "open on purpose",
                        "Not claimed",
                        "Open: 1 low")
                .contains(PdfFiles.assessmentDigest(Files.readAllBytes(site.at("full.pdf")), "It")
                        .orElseThrow());
        assertThat(printed.all() + everyObjectOf(pdf))
                .contains("\"protections\"")
                .doesNotContainIgnoringCase("quokka")
                .doesNotContain("FICT", "/workspace", "inspect.json");
        assertThat(Records.partsOf(PdfFiles.briefIn(pdf, "It").orElseThrow(), String.class))
                .hasSize(3);
        assertThat(Printed.faults(pdf, PDFAFlavour.PDFA_3_A)).isEmpty();

        assertThat(verify("brief.pdf").succeeded().out())
                .contains("supported within scope", "It is a brief of issue 1");
        assertThat(verify("brief.pdf", "--report", site.at("full.pdf"))
                        .succeeded()
                        .out())
                .contains("Compared: what the brief states");
        assertThat(verify("full.pdf", "--report", site.at("full.pdf")).refusal())
                .contains("is not a brief");

        site.apply("findings: [{key: N2, title: Found later, severity: critical}]");
        assertThat(brief("--force").refusal()).contains("matches today's records");
        sign();
        Run other = verify("brief.pdf", "--report", site.at("full.pdf"));
        assertThat(other.status()).isEqualTo(1);
        assertThat(other.out()).contains("made from another report");
    }

    @Slow
    @Test
    void aBriefThatHidesADissentOrChangesACountFails() throws IOException {
        sign();
        brief().succeeded();
        Brief honest =
                PdfFiles.briefIn(Files.readAllBytes(site.at("brief.pdf")), "It").orElseThrow();
        Brief flattering = Records.with(
                Records.with(honest, Brief::customer, "Another"),
                Brief::report,
                Records.with(honest.report(), Brief.Extract::limits, Map.of()));
        Files.write(
                site.at("forged.pdf"),
                PdfSigner.sign(rendered(flattering), Pdfs.ASSESSOR, Declaration.assessor(), Instant.now()));
        Run forged = verify("forged.pdf", "--report", site.at("full.pdf"));
        assertThat(forged.status()).isEqualTo(1);
        assertThat(forged.out()).contains("in its limits", "names another customer");

        Declaration dissent = new Declaration(SignerRole.REVIEWER, Decision.DISSENT, "Quokka is open.", null);
        Files.write(
                site.at("dissent.pdf"),
                PdfSigner.sign(Files.readAllBytes(site.at("full.pdf")), Pdfs.OWNER, dissent, Instant.now()));
        Run outdated = verify("brief.pdf", "--report", site.at("dissent.pdf"));
        assertThat(outdated.status()).isEqualTo(1);
        assertThat(outdated.out()).contains("does not show the reviewer's dissent");

        try (Engagement engagement = Engagement.open(site.file())) {
            new FileCountersigned(engagement).run(site.at("dissent.pdf"));
        }
        brief("--force").succeeded();
        assertThat(Printed.of(Files.readAllBytes(site.at("brief.pdf"))).pageOne())
                .contains("A reviewer dissents")
                .doesNotContain("Quokka");
        verify("brief.pdf", "--report", site.at("dissent.pdf")).succeeded();
    }

    @Test
    void theFullestBriefStillTakesTwoPages() throws IOException {
        Map<Status, Integer> doors = every(Status.values());
        doors.remove(Status.ASSUMED);
        Brief.Extract extract = new Brief.Extract(
                "a".repeat(64),
                99,
                Instant.EPOCH,
                Conclusion.SUPPORTED_WITHIN_SCOPE,
                Stream.of(Protection.values())
                        .map(key -> new Brief.Line(key, Conclusion.SUPPORTED_WITHIN_SCOPE, doors))
                        .toList(),
                every(Conclusion.values()),
                Revision.Environment.PROPOSED,
                500,
                new Brief.Tests(999, Instant.EPOCH, Instant.now()),
                Stream.of(FindingVerdict.Standing.values())
                        .flatMap(standing -> Stream.of(Finding.Severity.values())
                                .map(severity -> new Brief.Findings(standing, severity, 99)))
                        .toList(),
                List.of(Caveat.Code.values()),
                every(Brief.Limit.values()));
        String name = "Wide Name ".repeat(6);
        byte[] pdf = rendered(
                new Brief(1, Instant.now(), name, name, name, extract, Brief.Answer.RESERVED, Brief.Answer.AGAINST));

        assertThat(Printed.of(pdf).pages()).hasSize(2);
    }

    @Test
    void aPublicNameIsAFewPlainWords() {
        List<String> hosts = List.of("build-07.example.test");
        assertThat(List.of("Müller & Söhne GmbH", "Example, Inc.", "株式会社 例"))
                .allMatch(name -> PublicName.objection(name, hosts).isEmpty());
        assertThat(List.of(
                        "Runner (BUILD-07)",
                        "10.0.0.7",
                        "fe80::1",
                        "C:\\work",
                        "a@b",
                        "db.internal",
                        "one\ntwo",
                        "x".repeat(61)))
                .allMatch(name -> PublicName.objection(name, hosts).isPresent());
    }

    private static <T> Map<T, Integer> every(T[] keys) {
        return Stream.of(keys).collect(Collectors.toMap(key -> key, _ -> 999));
    }

    private static byte[] rendered(Brief brief) {
        return BriefPdf.render(
                        brief, Snapshot.EMPTY, ReportOptions.of(Frame.Paper.LETTER, false, _ -> Optional.empty()))
                .bytes();
    }

    /** Its dictionaries and its unpacked streams, among them the metadata and the attachment. */
    private static String everyObjectOf(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            StringBuilder all = new StringBuilder();
            for (var key : List.copyOf(document.getDocument().getXrefTable().keySet())) {
                var object = document.getDocument().getObjectFromPool(key).getObject();
                if (object instanceof COSStream stream) {
                    all.append(new String(stream.createInputStream().readAllBytes(), UTF_8));
                } else if (object instanceof COSDictionary entries) {
                    entries.getValues().stream()
                            .filter(COSString.class::isInstance)
                            .forEach(all::append);
                }
            }
            return all.toString();
        }
    }

    private void sign() {
        site.run("report", "-o", site.at("full.pdf"), "--key", site.key());
    }

    private Run brief(Object... more) {
        return with(more, "report", site.file(), "--brief", "-o", site.at("brief.pdf"), "--key", site.key());
    }

    private Run verify(String name, Object... more) {
        return with(more, "verify", site.at(name), "--trust", site.at("k.pem"), "--trust", reviewer());
    }

    private Path reviewer() {
        try {
            return Files.writeString(site.at("reviewer.pem"), Pdfs.OWNER.certificatePem());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Run with(Object[] more, Object... first) {
        return Run.metes(Stream.concat(Stream.of(first), Stream.of(more)).toArray());
    }
}
