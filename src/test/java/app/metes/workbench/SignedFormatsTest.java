package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.Progress;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.SignedLetter;
import app.metes.seal.key.Decision;
import app.metes.seal.key.SealState;
import app.metes.seal.key.Trust;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.handover.OpenSignedPdf;
import app.metes.workbench.handover.ReadLetters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A PDF, a bundle and their certificates in each format from 2. Every later release must find them intact. {@code
 * -Dmetes.write-format=true} writes those of today's format, and replaces no file.
 */
@ParameterizedClass
@ValueSource(ints = {2, 3})
class SignedFormatsTest {
    @Parameter
    int format;

    private static Path fixtures(int format) {
        return Path.of("src/test/resources/app/metes/seal/format-" + format);
    }

    @BeforeAll
    static void writeOnRequest(@TempDir Path folder) throws IOException {
        if (!Boolean.getBoolean("metes.write-format")) {
            return;
        }
        String user = System.setProperty("user.name", "Assessor");
        try {
            SignedWorker worker = SignedWorker.builtIn(folder);
            Run.metes("letter", worker.file(), "-o", worker.at("letter.pdf")).succeeded();
            worker.sign(worker.at("letter.pdf"), "granted.pdf", "--as", "owner").succeeded();
            Run.metes("file", worker.file(), worker.at("granted.pdf")).succeeded();
            Run.metes("report", worker.file(), "-o", worker.pdf(), "--key", worker.at("assessor.p12"))
                    .succeeded();
            worker.sign(worker.pdf(), "decided.pdf", "--as", "owner", "--decision", "defer")
                    .succeeded();
            Run.metes("file", worker.file(), worker.at("decided.pdf")).succeeded();
            worker.bundle("--redact", "call notes.txt").succeeded();
            for (String name : List.of("decided.pdf", "worker.zip", "trusted.pem")) {
                Files.copy(
                        worker.at(name),
                        Files.createDirectories(fixtures(HandOver.FORMAT_VERSION))
                                .resolve(name));
            }
        } finally {
            System.setProperty("user.name", user);
        }
    }

    @Test
    void pdfIsIntactAndKeepsItsLetterAndDecision() {
        OpenSignedPdf.Opened opened = new OpenSignedPdf().run(fixtures(format).resolve("decided.pdf"), trust());

        assertThat(opened.check().state()).isEqualTo(SealState.TRUSTED);
        assertThat(opened.check().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
        assertThat(opened.check().signatures().getLast().decision()).isEqualTo(Decision.DEFER);
        assertThat(opened.handOver().formatVersion()).isEqualTo(format);
        assertThat(opened.handOver().letters()).singleElement().matches(SignedLetter::current);
    }

    @Test
    void bundleIsIntactAndItsLetterIsStillRead() {
        OpenBundle.Opened opened =
                new OpenBundle().run(fixtures(format).resolve("worker.zip"), trust(), null, Progress.NONE);
        try (Engagement engagement = opened.engagement()) {
            assertThat(opened.check().state()).isEqualTo(SealState.TRUSTED);
            assertThat(opened.check().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
            assertThat(new ReadLetters(engagement).run())
                    .usingRecursiveComparison()
                    .ignoringFields("granted")
                    .isEqualTo(opened.handOver().letters());
        }
    }

    private Trust trust() {
        return Trust.read(List.of(fixtures(format).resolve("trusted.pem")));
    }
}
