package app.metes.ui.signing;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.OwnerDecision.Standing;
import app.metes.model.record.Source;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignerRole;
import app.metes.ui.SoundWorkerFixture;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.edit.StartRetest;
import app.metes.workbench.handover.Countersign;
import app.metes.workbench.handover.WriteLetter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DecisionsFlowTest extends SoundWorkerFixture {
    private static final String WORK = "host-path:/srv/work";
    private static final String OPEN = alsoMounting("/srv/work:/workspace").replace("\"no-new-privileges\"", "");

    @Slow
    @Test
    void oneSheetRecordsEveryDecisionAndTheDroppedSignatureSignsThem() throws IOException {
        openWorker(OPEN, "policy: {task-directories: [/workspace]}");
        menu("Record the owner's decisions…");
        assertThat(this.<Button>find("Record and save the sheet…").isDisabled())
                .as("nothing is chosen for the owner")
                .isTrue();

        push("Permit writing: " + WORK);
        push("Permit: privilege-escalation");
        push("No: link-traversal");
        screenshot("decisions-chosen");
        assertThat(textIn("Reason: " + WORK)).isEqualTo("It is the task's own folder.");
        fill("Reason: privilege-escalation", "");
        push("Record and save the sheet…");
        assertThat(shownText()).contains("Give one for Privilege escalation");
        fill("Reason: privilege-escalation", "The build runs sudo.");
        Path sheet = folder.resolve("sheet.pdf");
        files.willChoose(sheet);
        push("Record and save the sheet…");
        assertThat(standings()).containsExactly(Standing.TYPED, Standing.TYPED, Standing.TYPED);
        assertThat(assessment().interfaces())
                .filteredOn(InterfaceVerdict::blocking)
                .extracting(door -> door.key().toString())
                .doesNotContain(WORK, "link-traversal", "privilege-escalation");

        Path letter = folder.resolve("letter.pdf");
        new WriteLetter(workspace().engagement()).run(OutputFiles.Target.of(letter), null, null);
        Path key = key("Owner");
        for (Path paper : List.of(sheet, letter)) {
            new Countersign()
                    .run(
                            paper,
                            OutputFiles.Target.of(paper),
                            new KeySource.File(key, PASSPHRASE.toCharArray()),
                            new Declaration(SignerRole.OWNER, null, null, null));
        }
        act(() -> window.documents().drop(List.of(sheet, letter)));
        assertThat(shownText())
                .contains(
                        "Filed the decision sheet for revision r1, signed by Owner.",
                        "Filed the letter for authority A1");
        assertThat(standings()).containsOnly(Standing.SIGNED);

        menu("Record the owner's decisions…");
        click("Exclude: privilege-escalation");
        screenshot("decisions-signed");
        files.willChoose(folder.resolve("second.pdf"));
        press(KeyCode.ENTER);
        assertThat(folder.resolve("second.pdf")).exists();
        assertThat(standings()).containsExactlyInAnyOrder(Standing.SIGNED, Standing.SIGNED, Standing.CHANGED);
    }

    @Test
    void whatIsDecidedOnARetestLeavesTheFirstRevisionAsItWas() {
        openWorker(OPEN, """
                interfaces:
                  - {key: "host-path:/srv/work", permitted: Inputs., access: read}
                  - {key: privilege-escalation, permitted: The build runs sudo., revisions: [r1]}
                """);
        List<Object> first = firstRevision();
        new StartRetest(workspace().engagement()).run(null, false);
        take(workspace().engagement(), "inspect.json", Source.HOST, OPEN.replace("0123456789ab", "ba9876543210"));
        act(() -> workspace().run("Reading", _ -> true, _ -> {}));

        act(() -> DecisionsFlow.open(workspace()));
        push("Permit writing: " + WORK);
        push("Exclude: privilege-escalation");
        push("No: link-traversal");
        push("Record only");

        assertThat(assessment().decisions())
                .extracting(OwnerDecision::summary)
                .containsExactlyInAnyOrder("Permitted to read and write", "Excluded", "Answered no");
        assertThat(firstRevision()).isEqualTo(first);
    }

    @Test
    void theAnswerYesGetsAFindingAndWhatReachesTheHostIsNotOffered() {
        openWorker(OPEN.replace(KEYS, KEYS + ", \"/var/run/docker.sock:/var/run/docker.sock\""), "{}");
        act(() -> DecisionsFlow.open(workspace()));
        assertThat(shownText()).contains("they must be fixed: Container runtime socket");
        assertThat(shows("Permit: runtime-socket:/var/run/docker.sock")).isFalse();

        push("Yes: link-traversal");
        push("Record and save the sheet…");

        assertThat(verdictOn("link-traversal").findings()).hasSize(1);
        assertThat(verdictOn("link-traversal").blocking()).isTrue();
        assertThat(assessment().decisions()).isEmpty();
    }

    private List<Standing> standings() {
        return assessment().decisions().stream().map(OwnerDecision::standing).toList();
    }

    private List<Object> firstRevision() {
        Assessment first = new Assess(workspace().engagement())
                .run(Key.of("r1"), Progress.NONE)
                .assessment();
        return List.of(
                first.decisions(),
                first.interfaces().stream()
                        .map(door -> door.key() + " " + door.status() + " " + door.summary())
                        .toList());
    }
}
