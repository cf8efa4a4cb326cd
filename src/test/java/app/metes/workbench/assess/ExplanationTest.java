package app.metes.workbench.assess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.ImportEvidence;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplanationTest {
    @TempDir
    Path folder;

    @Test
    void recordsRoutesAndOptionsAreExplainedByTheirKeys() {
        try (Engagement engagement = Engagement.create(folder.resolve("a.metes"))) {
            new ApplyPlan(engagement).run("""
        revisions: [{key: r1}, {key: p1, environment: proposed}]
        options: [{key: O1, revision: p1}]
        dependencies: [{key: U1, material: true, prevents: Any word on egress.}]
        """.getBytes(UTF_8), "plan.yaml", "plan.yaml");
            take(engagement, "r1", "docker run --name worker -e API_TOKEN=abc123def456 image");
            take(engagement, "p1", "docker run --name worker -e API_TOKEN=abc123def456 --network none image");
            Assessed assessed = new Assess(engagement).run(null, Progress.NONE);

            assertThat(firstReason(assessed, "U1")).isEqualTo("It prevents: Any word on egress.");
            assertThat(firstReason(assessed, "secret-and-way-out")).contains("worker", "secret-env:API_TOKEN");
            assertThat(firstReason(assessed, "O1")).startsWith("It closes").contains("open-egress");
        }
    }

    private static void take(Engagement engagement, String revision, String command) {
        new ImportEvidence(engagement)
                .run(
                        revision + ".sh",
                        command.getBytes(UTF_8),
                        ImportEvidence.Request.of(List.of(), Key.of(revision), Source.HOST),
                        Progress.NONE);
    }

    private static String firstReason(Assessed assessed, String key) {
        return Explanation.of(assessed, key).why().reasons().getFirst().text();
    }
}
