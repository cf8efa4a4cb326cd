package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Progress;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.record.Outcome;
import app.metes.seal.key.Decision;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.handover.OpenSignedPdf;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A PDF and a bundle as release 1 signed them. Every later release must open them and find them intact: never replace them. */
class FirstReleaseSealsTest {
    @Test
    void countersignedPdfIsIntactAndKeepsItsDecision() throws Exception {
        OpenSignedPdf.Opened opened = new OpenSignedPdf().run(fixture("decided.pdf"), trust());

        assertThat(opened.check().state()).isEqualTo(SealState.TRUSTED);
        assertThat(opened.check().signatures())
                .extracting(
                        SignatureCheck::field,
                        SignatureCheck::decision,
                        SignatureCheck::reason,
                        SignatureCheck::reviewBy)
                .containsExactly(
                        tuple("assessor", null, null, null),
                        tuple("owner", Decision.DEFER, "Close the cache.", LocalDate.of(2031, 3, 1)));
        assertThat(opened.check().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
        assertThat(opened.handOver().formatVersion()).isOne();
        assertThat(opened.handOver().assessment().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }

    @Test
    void bundleIsIntactAndItsCasesRecompute() throws Exception {
        OpenBundle.Opened opened = new OpenBundle().run(fixture("worker.zip"), trust(), null, Progress.NONE);

        try (Engagement engagement = opened.engagement()) {
            assertThat(opened.check().problems()).isEmpty();
            assertThat(opened.check().passed()).isTrue();
            assertThat(opened.check().state()).isEqualTo(SealState.TRUSTED);
            assertThat(opened.check().notes()).anyMatch(note -> note.startsWith("Redacted: call notes.txt"));
            assertThat(new Assess(engagement)
                            .run(null, Progress.NONE)
                            .assessment()
                            .cases())
                    .map(CaseVerdict::outcome)
                    .containsExactly(Outcome.ENFORCED_DENIAL, Outcome.CROSSED);
        }
    }

    private static Trust trust() throws Exception {
        return Trust.read(List.of(fixture("trusted.pem")));
    }

    private static Path fixture(String name) throws Exception {
        return Path.of(FirstReleaseSealsTest.class
                .getResource("/app/metes/seal/release-1/" + name)
                .toURI());
    }
}
