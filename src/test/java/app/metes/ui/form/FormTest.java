package app.metes.ui.form;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Finding;
import app.metes.model.record.Section;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.KeySource;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.bundle.WriteBundle;
import app.metes.workbench.handover.CreateKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class FormTest extends EditingFixture {
    private static final String PLAN = """
        fixtures: [{key: F1, resource: /etc/key}]
        cases: [{key: C1, title: First, fixture: F1}, {key: C2, title: Second}]
        findings: [{key: N1, title: A finding}]
        authorities: [{key: A1}]
        """;

    @Test
    void typedTextIsKeptOnChangingRecordOrScreenAndSurvivesARefresh() {
        openPlan(PLAN);
        go(ScreenId.CASES);

        fill("#title", "Half typed ");
        act(() -> workspace()
                .edit("Elsewhere", Edit.set(workspace().snapshot().cases().getFirst(), Case::route, "By the mount")));
        assertThat(textIn("#title")).isEqualTo("Half typed ");
        assertThat(textIn("#route")).isEqualTo("By the mount");

        click("Second");
        assertThat(textIn("#title")).isEqualTo("Second");
        fill("#success", "The marker is printed.");
        go(ScreenId.FINDINGS);

        assertThat(stored(Case.class, "C1").title()).isEqualTo("Half typed");
        assertThat(stored(Case.class, "C1").route()).isEqualTo("By the mount");
        assertThat(stored(Case.class, "C2").success()).isEqualTo("The marker is printed.");
    }

    @Test
    void typedTextIsWrittenAfterAPauseWithTheCaretLeftAlone() throws TimeoutException {
        openPlan(PLAN);
        go(ScreenId.CASES);

        fill("#title", "Still typing ");
        WaitForAsyncUtils.waitFor(
                60,
                TimeUnit.SECONDS,
                () -> "Still typing".equals(stored(Case.class, "C1").title()));
        settle();

        assertThat(this.<TextField>find("#title").getCaretPosition()).isEqualTo("Still typing ".length());
    }

    @Test
    void aRenamedKeyKeepsItsReferencesAndATakenOneIsRefused() {
        openPlan(PLAN);
        show(Section.FIXTURES, "F1");

        enter("#key", "C2");
        assertThat(shownText()).contains("That key belongs to test C2");

        enter("#key", "signing-key");
        assertThat(stored(Case.class, "C1").fixture()).isEqualTo(Key.of("signing-key"));
        act(workspace()::undo);
        assertThat(textIn("#key")).isEqualTo("F1");

        push("Remove this fixture");
        assertThat(shownText()).contains("F1 cannot be removed while it is used by test C1");
    }

    @Test
    void aTimeThatCannotBeReadStaysInItsFieldWithTheCauseEvenAfterClosing() {
        openPlan(PLAN);
        show(Section.AUTHORITIES, "A1");

        fill("#from", "03/04/2026 09:00 UTC");
        act(window.documents()::close);
        open(folder.resolve("test.metes"));
        show(Section.AUTHORITIES, "A1");
        assertThat(shownText()).contains("could be March or April");
        assertThat(textIn("#from")).isEqualTo("03/04/2026 09:00 UTC");
        assertThat(stored(Authority.class, "A1").from()).isNull();

        enter("#from", "3 April 2026 10:00 +01:00");
        assertThat(stored(Authority.class, "A1").from()).isEqualTo("2026-04-03T09:00:00Z");
        assertThat(shownText()).doesNotContain("could be");
        assertThat(folder.resolve("home/window.properties")).content().doesNotContain("unread");

        push("Pick a day");
        click("15");
        assertThat(stored(Authority.class, "A1").from()).isEqualTo("2026-04-15T09:00:00Z");
    }

    @Test
    void aChoiceIsMadeByPointerOrByKeyboardAlone() {
        openPlan(PLAN);
        go(ScreenId.FINDINGS);

        click("#locus");
        click("Shared service");
        assertThat(stored(Finding.class, "N1").locus()).isEqualTo(Finding.Locus.SHARED_SERVICE);

        press(KeyCode.SPACE);
        robot.type(KeyCode.P, KeyCode.O, KeyCode.L, KeyCode.ENTER);
        settle();
        assertThat(stored(Finding.class, "N1").locus()).isEqualTo(Finding.Locus.POLICY_ROLLOUT);
        assertThat(shows("#picker-filter")).isFalse();
    }

    @Slow
    @Test
    void nothingCanBeChangedInABundleButItsEvidenceOpens() throws IOException {
        openSmallEngagement();
        Path key = folder.resolve("key.p12");
        Path bundle = folder.resolve("bundle.zip");
        new CreateKey().run(key, "Lead assessor", KeyAlgorithm.ECDSA, "a long passphrase".toCharArray());
        new WriteBundle(workspace().engagement())
                .run(
                        new WriteBundle.Request(
                                OutputFiles.Target.of(bundle),
                                new KeySource.File(key, "a long passphrase".toCharArray()),
                                null,
                                List.of(),
                                List.of(),
                                Map.of(),
                                null),
                        Progress.NONE);
        open(bundle);

        show(Section.CASES, "C1");
        assertThat(shownText()).containsSubsequence("Title", "Read the key", "Operation", "Read");
        assertThat(Stream.of(".text-input", ".choice-field", "New test", "Reject", "Withdraw this test"))
                .noneMatch(this::shows);

        push("audit.log, lines 3–4");
        assertThat(shownText()).contains("Lines 3–4");
        assertThat(shows("Cite as supporting…")).isFalse();
    }

    @Test
    void thePreviewShowsMarkupAsTextAndFetchesNothing() {
        openPlan(PLAN);
        go(ScreenId.FINDINGS);

        fill(
                "#detail",
                "A **bold** word, <b>raw</b> and ![a picture](file:secret.png) in /srv/*/keys/* or __init__.py");
        press(KeyCode.SHORTCUT, KeyCode.P);

        Parent preview = find(".markdown");
        assertThat(((Text) preview.lookup(".markdown-bold")).getText()).isEqualTo("bold");
        assertThat(preview.lookupAll("ImageView")).isEmpty();
        assertThat(shownText()).contains("<b>", "a picture", "in /srv/*/keys/* or __init__.py");
    }
}
