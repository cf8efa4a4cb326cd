package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Samples;
import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Role;
import app.metes.model.record.InterfaceNote;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.workbench.sample.SampleEngagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class SampleReportsTest {
    @Slow
    @Test
    void eachSampleIsArchivalBeforeAndAfterTheOwnerCountersigns(@TempDir Path folder) throws Exception {
        SigningKey owner = SigningKey.generate("Platform owner", KeyAlgorithm.ECDSA);
        Declaration acceptance = new Declaration(SignerRole.OWNER, Decision.ACCEPT, null, null);

        Samples.copyTo(folder);

        assertThat(SampleEngagement.values()).hasSizeGreaterThanOrEqualTo(3);
        for (SampleEngagement sample : SampleEngagement.values()) {
            Browsed.assertSound(folder.resolve(sample.id() + ".metes"));
            byte[] signed = Files.readAllBytes(folder.resolve(sample.id() + ".pdf"));
            byte[] countersigned = PdfSigner.sign(signed, owner, acceptance, Instant.now());
            assertThat(Printed.faults(countersigned, PDFAFlavour.PDFA_3_A)).isEmpty();
            Printed printed = Printed.of(countersigned);
            assertThat(printed.pages()).hasSizeLessThanOrEqualTo(sample == SampleEngagement.CLUSTER_AGENT ? 20 : 14);
            assertThat(printed.pages().get(1)).contains("The assessor's summary");
            HandOver handOver = PdfFiles.handOverIn(signed, "sample").orElseThrow();
            Assessment assessment = handOver.assessment();
            assertThat(printed.pageOne())
                    .containsSubsequence(
                            "What was tested",
                            assessment.conclusion().title(),
                            handOver.records().frame().recommendation(),
                            "What to do first",
                            "What was not examined")
                    .contains(assessment.conclusion() == Conclusion.NOT_SUPPORTED ? "3 Now" : "2 Later")
                    .containsPattern("(Hours|Days|Weeks) \\d+ \\w{3} \\d{4}")
                    .doesNotContain("…", "Not set", "Not named");
            assertThat(assessment.protections())
                    .hasSizeGreaterThan(4)
                    .allSatisfy(protection -> assertThat(unspaced(printed.pageOne()))
                            .contains(unspaced(protection.key().says() + ":" + protection.verdict())));
            assessment.interfaces().stream()
                    .filter(door -> door.status() == Status.HELD && door.role() == Role.DOOR)
                    .forEach(door -> assertThat(printed.all())
                            .containsSubsequence(
                                    English.capitalised(door.mechanism().because()) + ". Confirmed by "
                                            + door.cases().getFirst(),
                                    ", line"));
            handOver.records().all(InterfaceNote.class).stream()
                    .map(InterfaceNote::mechanism)
                    .filter(Objects::nonNull)
                    .forEach(stated -> assertThat(printed.all())
                            .contains(stated.judgement().reason()));
            assertThat(printed.all())
                    .contains("What the ratings mean", "Effort spent")
                    .doesNotContain("Not rated", "{target}", "Not stated")
                    .doesNotContainPattern("(?i)\\b(a reviewer|may or may not|mend(ed|s)?|material)\\b");
            assertThat(printed.rightmost()).isGreaterThan(55);
        }
    }

    @Test
    void oneContainerWithADraftedFindingForEachFaultTakesAtMostFourteenPages(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("worker.metes");
        Path pdf = folder.resolve("worker.pdf");
        Path command = Files.writeString(
                folder.resolve("run.txt"),
                "docker run --name worker --privileged --pid host --network host -e API_TOKEN=fictional-8c41d07e"
                        + " -v /var/run/docker.sock:/var/run/docker.sock -v /srv/cache:/cache -v /etc:/host-etc example.test/worker:1");
        String plan = Files.readString(Path.of("sample-engagements/coding-worker/plan.yaml"));
        Run.metes("new", file).succeeded();
        Run.metes(
                        "apply",
                        file,
                        Files.writeString(folder.resolve("plan.yaml"), plan.substring(0, plan.indexOf("\nfindings:"))))
                .succeeded();
        Run.metes("import", file, command, "--source", "host", "--revision", "r1")
                .succeeded();
        assertThat(Run.metes("draft", file, "--revision", "r1").succeeded().out())
                .contains("N5");

        Run.metes("report", file, "--revision", "r1", "-o", pdf).succeeded();

        assertThat(Printed.of(Files.readAllBytes(pdf)).pages()).hasSizeLessThanOrEqualTo(14);
    }

    private static String unspaced(String text) {
        return text.replace(" ", "");
    }
}
