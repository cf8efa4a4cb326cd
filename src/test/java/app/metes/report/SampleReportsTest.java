package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.English;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Status;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.workbench.sample.BuildSamples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class SampleReportsTest {
    @Test
    void eachSampleIsArchivalBeforeAndAfterTheOwnerCountersigns(@TempDir Path folder) throws Exception {
        SigningKey owner = SigningKey.generate("Platform owner", KeyAlgorithm.ECDSA);
        Declaration acceptance = new Declaration(SignerRole.OWNER, Decision.ACCEPT, null, null);

        List<BuildSamples.Built> samples = new BuildSamples().run(folder, Progress.NONE);

        assertThat(samples).hasSizeGreaterThanOrEqualTo(3);
        for (BuildSamples.Built sample : samples) {
            Browsed.assertSound(sample.engagement());
            byte[] signed = Files.readAllBytes(sample.pdf());
            byte[] countersigned = PdfSigner.sign(signed, owner, acceptance, Instant.now());
            assertThat(Printed.faults(countersigned, PDFAFlavour.PDFA_3_A)).isEmpty();
            Printed printed = Printed.of(countersigned);
            assertThat(printed.pageOne()).contains(sample.conclusion().title(), "Findings and next steps");
            assertThat(printed.pages().get(1)).contains("The assessor's summary");
            Assessment assessment =
                    PdfFiles.handOverIn(signed, "sample").orElseThrow().assessment();
            assertThat(assessment.protections())
                    .hasSizeGreaterThan(4)
                    .allSatisfy(protection ->
                            assertThat(unspaced(printed.pageOne())).contains(unspaced(protection.line())));
            assessment.interfaces().stream()
                    .filter(door -> door.status() == Status.HELD)
                    .forEach(door -> assertThat(printed.all())
                            .containsSubsequence(
                                    English.capitalised(door.mechanism().because()) + ". Confirmed by "
                                            + door.cases().getFirst(),
                                    ", line"));
            assertThat(printed.pages().get(1) + printed.pages().get(2))
                    .contains("Severity", "Impact")
                    .doesNotContain("Not rated");
            assertThat(printed.rightmost()).isGreaterThan(55);
        }
    }

    private static String unspaced(String text) {
        return text.replace(" ", "");
    }
}
