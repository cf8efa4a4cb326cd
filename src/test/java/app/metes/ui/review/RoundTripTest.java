package app.metes.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.assessment.Conclusion;
import app.metes.model.record.Comment;
import app.metes.model.record.Edit;
import app.metes.model.record.Finding;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.ui.SoundWorkerFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Two people with two keys, through one window in turn. */
class RoundTripTest extends SoundWorkerFixture {
    private static final String DOOR = "host-path:/keys";
    private static final String OBJECTION = "Only one file was tried. The folder holds others.";

    private Path assessors;
    private Path reviewers;
    private Path engagement;
    private Path copy;

    @Slow
    @Test
    void fromTheBundleToTheCountersignature() throws IOException {
        assessors = key("Lead assessor");
        reviewers = key("Second reader");
        copy = folder.resolve("review.metes");
        openWorker(alsoMounting("/models:/models:ro"), """
                interfaces: [{key: "host-path:/models", permitted: Shared weights., permitted-by: Platform owner}]
                findings: [{key: N1, title: The worker has no limit on memory, severity: low, kind: architecture}]
                """);
        assertPasses();
        engagement = workspace().engagement().path();

        Path reply = review(bundle("first.zip", assessors));
        Path second = answer(reply);
        refuseALateAndADamagedReply();
        Path countersigned = reviewAgain(second);

        as("Lead assessor", engagement);
        act(() -> window.documents().drop(List.of(countersigned)));
        assertThat(Run.metes("status", engagement).succeeded().out().replaceAll("\\s+", " "))
                .contains(
                        "Second reader reviewed 8 of 9 items: agreed with 6, asked about 1 and objected to 1.",
                        "concurred with issue 2");
        Run.metes("verify", engagement).succeeded();
        Run.metes(
                        "verify",
                        second,
                        "--trust",
                        folder.resolve("Lead assessor.pem"),
                        "--trust",
                        folder.resolve("Second reader.pem"))
                .succeeded();
    }

    private Path review(Path first) {

        as("Someone typed", first);
        assertThat(shownText()).contains("What the conclusion rests on", "9 of 9 items left to review.");
        files.willChoose(copy);
        press(KeyCode.A);
        assertThat(workspace().engagement().path()).isEqualTo(copy);
        agreeUntil(DOOR);
        assertThat(shownText()).contains("Host path /keys", "inspect.json, line");
        press(KeyCode.RIGHT);
        screenshot("review-queue");
        press(KeyCode.O);
        fill("Your words", OBJECTION);
        screenshot("review-object");
        press(KeyCode.ENTER);
        agreeUntil("host-path:/models");
        say(KeyCode.Q, "Who can write to the weights?");
        press(KeyCode.A);
        as("Someone typed", engagement);
        open(copy);
        assertThat(shownText()).contains("Every item is marked.");
        go(ScreenId.SIGN_OFF);
        assertThat(shows("Sign…")).isFalse();
        go(ScreenId.REVIEW);
        Path reply = folder.resolve("reply.zip");
        push("Sign the reply…");
        assertThat(shownText()).contains("7 agreements, 1 question and 1 objection");
        sign(reviewers, reply);
        return reply;
    }

    private Path answer(Path reply) {

        as("Lead assessor", engagement);
        act(() -> window.documents().drop(List.of(reply)));
        assertThat(shownText()).contains("Merge the reply of Second reader", OBJECTION);
        screenshot("review-merge");
        push("Merge");
        go(ScreenId.OVERVIEW);
        push("Go to Review");
        assertThat(assessment().conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
        assertThat(shownText())
                .contains("2 remarks wait for an answer.", "Signed objection about coverage by Second reader");
        screenshot("review-answer");
        say(KeyCode.R, "The mode of the folder shuts all of it.");
        say(KeyCode.R, "Only the release job.");
        assertThat(shownText()).contains("Nothing waits for an answer.");
        select(DOOR);
        push("Resolve disagreement D1");
        pick("#resolution-as", "Settled");
        screenshot("review-disagreement");
        assertThat(shows("#question")).isFalse();
        assertPasses();
        act(() -> workspace()
                .edit("Retitle", Edit.set(stored(Finding.class, "N1"), Finding::title, "Memory is not limited")));
        return bundle("second.zip", assessors);
    }

    private void refuseALateAndADamagedReply() throws IOException {

        Path late = folder.resolve("late.zip");
        Run.withEnvironment(Map.of("METES_PASSPHRASE", PASSPHRASE), "reply", copy, "-o", late, "--key", reviewers)
                .succeeded();
        Snapshot issued = snapshot();
        act(() -> window.documents().drop(List.of(late)));
        assertThat(shownText()).contains("late.zip is stale");
        Path cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(Files.readAllBytes(late), 300));
        act(() -> window.documents().drop(List.of(cut)));
        assertThat(shownText()).contains("cut.zip is damaged", "Nothing was merged.");
        assertThat(snapshot()).isEqualTo(issued);
    }

    private Path reviewAgain(Path second) {

        as("Second reader", second);
        assertThat(shownText())
                .contains(
                        "Second reader reviewed 8 of 9 items",
                        "1 item has changed.",
                        "Changed since",
                        OBJECTION,
                        "The mode of the folder shuts all of it.");
        screenshot("review-second");
        select("host-path:/models");
        assertThat(shownText()).contains("Only the release job.");
        push("What changed…");
        assertThat(shownText()).contains("Issue 1", "Issue 2", "Memory is not limited", "D1");
        push("Close");
        Path countersigned = folder.resolve("countersigned.pdf");
        push("Countersign…");
        push("Concur");
        sign(reviewers, countersigned);

        files.willChoose(folder.resolve("second review.metes"));
        act(() -> window.documents().drop(List.of(copy)));
        assertThat(shownText()).contains("Brought nothing new from review.metes.", "3 of 9 items left to review.");
        return countersigned;
    }

    @Test
    void aCommentOnLinesOrARecordIsKeptWithItsAnswer() {
        openWorker();
        Reference cited = verdictOn(DOOR).evidence().orElseThrow();
        act(() -> workspace().open(cited));
        push("Comment on the selected lines");
        fill("Your words", "Ask who wrote this line.");
        press(KeyCode.ENTER);
        show(Section.CASES, "C1");
        push("Comment on this " + Section.CASES.noun());
        fill("Your words", "Run it again.");
        push("Save");
        push("Show");
        say(KeyCode.R, "Done.");

        assertThat(shownText())
                .contains(
                        "Unsigned comment by Lead assessor",
                        "Run it again.",
                        "Unsigned answer by Lead assessor",
                        "Done.");
        assertThat(snapshot().all(Comment.class))
                .filteredOn(comment -> comment.lines() != null)
                .extracting(Comment::says)
                .containsExactly("Ask who wrote this line.");
        pick("Comment on anything…", "threat model");
        fill("Your words", "Too wide.");
        push("Save");
        assertThat(selected()).isEqualTo("threat-model");
        resize(1024, 700);
        screenshot("review-narrow");
    }

    private void as(String person, Path file) {
        act(() -> services.changeAuthor(person));
        open(file);
    }

    private Path bundle(String name, Path key) {
        menu("Write the evidence bundle…");
        sign(key, folder.resolve(name));
        act(() -> services.sheets().clear());
        return folder.resolve(name);
    }

    private void sign(Path key, Path out) {
        useKey(key);
        files.willChoose(out);
        push("Sign and save…");
        assertThat(out).as(shownText()).exists();
    }

    private void say(KeyCode letter, String words) {
        press(letter);
        fill("Your words", words);
        press(KeyCode.ENTER);
    }

    private void agreeUntil(String key) {
        for (int left = 20; left > 0 && !selected().equals(key); left--) {
            press(KeyCode.A);
        }
        assertThat(selected()).isEqualTo(key);
    }

    private void select(String key) {
        show(Section.COMMENTS, key);
    }

    private String selected() {
        ListView<String> queue = find("#queue");
        return fromFx(() -> queue.getSelectionModel().getSelectedItem());
    }
}
