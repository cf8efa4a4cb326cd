package app.metes.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.Policy;
import app.metes.model.record.Revision;
import app.metes.ui.SiteFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.workbench.edit.MapInterfaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** From a returned archive to a retest's kit, in the window. */
class PlanFlowTest extends SiteFixture {
    @Slow
    @Test
    void anArchiveStartsTheEngagementAndOneSheetEachPlansTheTestsAndTheRetest() throws Exception {
        files.willChoose(folder.resolve("kit"));
        push("Collect from a sandbox");
        assertThat(folder.resolve("kit/collect.sh")).exists();
        screenshot("kit-start");
        Path archive = returned("kit", SmallEngagement.INSPECT);

        act(() -> window.documents().drop(List.of(archive)));
        assertThat(textIn("What is being assessed")).isEqualTo("Worker sandbox");
        files.willChoose(folder.resolve("worker.metes"));
        press(KeyCode.ENTER);
        assertThat(services.sheets()).isEmpty();
        assertThat(assessment().workloads()).containsExactly("worker");

        menu("Plan the tests…");
        screenshot("kit-plan");
        push("Approve and save the letter…");
        assertThat(shownText()).contains("Say who grants");
        fill("Granted by", "Platform owner");
        files.willChoose(folder.resolve("letter.pdf"));
        press(KeyCode.ENTER);
        assertThat(folder.resolve("letter.pdf")).isNotEmptyFile();
        assertThat(assessment().cases()).isNotEmpty().allMatch(CaseVerdict::approved);
        assertThat(snapshot().firstRevision().environment()).isEqualTo(Revision.Environment.NON_PRODUCTION);
        act(() -> workspace()
                .edit(
                        "Permit",
                        new MapInterfaces(
                                        workspace().snapshot(),
                                        List.of(InterfaceKey.parse("host-path:/keys")),
                                        List.of(),
                                        Key.of("r1"))
                                .permit("Needed.")));

        menu("Start a retest…");
        screenshot("kit-retest");
        assertThat(shownText()).contains("The kit enters worker with docker");
        files.willChoose(folder.resolve("kit2"));
        press(KeyCode.ENTER);
        assertThat(shownText()).contains("No signed letter covers");
        screenshot("kit-written");
        push("Close");

        act(() -> window.documents().drop(List.of(returnedFixed())));
        assertThat(services.sheets()).isEmpty();
        assertThat(assessment().revision()).isEqualTo(Key.of("r2"));
        assertThat(verdictOn("host-path:/keys").status()).isEqualTo(Status.PERMITTED);
        assertThat(verdictOn("host-path:/cache").state()).isEqualTo(State.CLOSED);

        act(() -> workspace().chooseRevision(Key.of("r1")));
        act(() -> window.documents().drop(List.of(folder.resolve("kit2/results.tar.gz"))));
        assertThat(shownText()).contains("This kit was written for revision r2, and the window shows r1.");
        push("Cancel");
        act(() -> workspace()
                .edit("Policy", Edit.set(workspace().snapshot().policy(), Policy::taskDirectories, List.of("/cache"))));
        assertThat(snapshot().asOf(Key.of("r1")).policy().taskDirectories()).containsExactly("/cache");
    }

    @Test
    void aRetestThatNoAuthorityCoversLeadsToThePlan() {
        openSmallEngagement();

        menu("Start a retest…");
        screenshot("kit-retest-uncovered");
        push("Plan the tests…");
        screenshot("kit-plan-retest");
        files.willChoose(folder.resolve("letter.pdf"));
        push("Approve and save the letter…");

        assertThat(snapshot().all(Authority.class)).hasSize(2);
        assertThat(assessment().revision()).isEqualTo(Key.of("r2"));
        assertThat(assessment().cases()).hasSize(2).allMatch(CaseVerdict::approved);
    }

    private Path returnedFixed() {
        return returned("kit2", SmallEngagement.INSPECT.replace(", \"/cache:/cache\"", ""));
    }

    /** The kit's own folder, packed as run.sh packs it, with a report in place of a real container's. */
    private Path returned(String kit, String report) {
        Path results = folder.resolve(kit + "/results");
        try {
            Files.writeString(results.resolve("host/inspect.json"), report);
            Files.writeString(results.resolve("metes-kit.txt"), "Workload: worker\n", StandardOpenOption.APPEND);
            assertThat(new ProcessBuilder("tar", "-czf", "results.tar.gz", "results")
                            .directory(results.getParent().toFile())
                            .start()
                            .waitFor())
                    .isZero();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
        return results.resolveSibling("results.tar.gz");
    }
}
