package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.Progress;
import app.metes.model.assessment.Conclusion;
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

/**
 * A PDF, a bundle and their certificates in format 2. Every later release must find them intact. Until that format is released,
 * {@code -Dmetes.write-format-2=true} writes them; after that they are never written again.
 */
class SignedFormatTwoTest {
    private static final Path FIXTURES = Path.of("src/test/resources/app/metes/seal/format-2");

    @BeforeAll
    static void writeOnRequest(@TempDir Path folder) throws IOException {
        if (!Boolean.getBoolean("metes.write-format-2")) {
            return;
        }
        String user = System.setProperty("user.name", "Assessor");
        try {
            SignedWorker worker = SignedWorker.in(folder);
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
                Files.write(Files.createDirectories(FIXTURES).resolve(name), Files.readAllBytes(worker.at(name)));
            }
        } finally {
            System.setProperty("user.name", user);
        }
    }

    @Test
    void pdfIsIntactAndKeepsItsLetterAndDecision() {
        OpenSignedPdf.Opened opened = new OpenSignedPdf().run(FIXTURES.resolve("decided.pdf"), trust());

        assertThat(opened.check().state()).isEqualTo(SealState.TRUSTED);
        assertThat(opened.check().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
        assertThat(opened.check().signatures().getLast().decision()).isEqualTo(Decision.DEFER);
        assertThat(opened.handOver().formatVersion()).isEqualTo(2);
        assertThat(opened.handOver().letters()).singleElement().matches(SignedLetter::current);
    }

    @Test
    void bundleIsIntactAndItsLetterIsStillRead() {
        OpenBundle.Opened opened = new OpenBundle().run(FIXTURES.resolve("worker.zip"), trust(), null, Progress.NONE);
        try (Engagement engagement = opened.engagement()) {
            assertThat(opened.check().state()).isEqualTo(SealState.TRUSTED);
            assertThat(opened.check().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
            assertThat(new ReadLetters(engagement).run())
                    .isEqualTo(opened.handOver().letters());
        }
    }

    private static Trust trust() {
        return Trust.read(List.of(FIXTURES.resolve("trusted.pem")));
    }
}
