package app.metes.ui.signoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.model.Progress;
import app.metes.seal.key.Decision;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.handover.OpenSignedPdf;
import app.metes.workbench.handover.WriteReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

@Slow
class IssuesWindowTest extends SiteFixture {
    private static final String SUMMARY =
            "The worker reads its keys from a folder that every other worker on this host can %s, and nothing records it.";

    @Test
    void aPdfOpensOnTheDecisionAndAnOwnerWithNoKeySignsOnOneScreen() throws IOException {
        Path file = buildSite();
        apply(
                file,
                "engagement: {owner: Head of platform, decision: May this worker run untrusted pull requests?, recommendation: 'Remove the **mount**, then retest.'}");
        open(sign(file, "1.pdf", key("Assessor")));
        assertThat(shownText())
                .contains(
                        "The decision to make",
                        "May this worker run untrusted pull requests?",
                        "Remove the mount, then retest.");
        screenshot("owner-decision");

        push("Fix first");
        TextInputControl passphrase = find("Passphrase");
        act(passphrase::requestFocus);
        assertThat(fromFx(() -> passphrase.lookupAll(".text")))
                .as("the rule for a passphrase is seen while its field has the keyboard")
                .anyMatch(node -> node instanceof Text prompt
                        && prompt.getText().equals("At least 15 characters")
                        && prompt.getFill().isOpaque());
        fill("Passphrase", PASSPHRASE);
        fill("Passphrase again", PASSPHRASE + "x");
        push("Sign and save…");
        assertThat(shownText()).contains("The two passphrases differ");
        fill("Passphrase again", PASSPHRASE);
        screenshot("owner-signs");
        Path decided = folder.resolve("decided.pdf");
        files.willChoose(decided);
        key(find("Passphrase again"), KeyCode.ENTER);

        SignatureCheck owner = signature(decided, SignerRole.OWNER);
        assertThat(owner.decision()).isEqualTo(Decision.FIX_FIRST);
        assertThat(owner.signer().name()).isEqualTo("Head of platform");
        assertThat(shownText())
                .contains("The owner's decision", "Your new key is", "Its fingerprint is under")
                .doesNotContain("Choose one");
        Path kept = Path.of(services.settings().text("key").orElseThrow());
        assertThat(SigningKey.read(kept, PASSPHRASE.toCharArray()).signer()).isEqualTo(owner.signer());
        screenshot("owner-decided");

        open(file);
        drop(decided);
        go(ScreenId.SIGN_OFF);
        assertThat(shownText()).contains("Owner: Head of platform (fix-first)");
        assertThat(snapshot().evidence()).noneMatch(item -> item.name().equals("decided.pdf"));
    }

    @Test
    void theDifferenceIsOfferedWhereverTwoIssuesMeetAndABundleIsOnlyCountersigned() throws IOException {
        Path file = buildSite();
        Path assessor = key("Assessor");
        apply(file, "engagement: {summary: '" + SUMMARY.formatted("read") + "'}");
        Path first = sign(file, "1.pdf", assessor);
        apply(
                file,
                "engagement: {summary: '" + SUMMARY.formatted("read and change")
                        + "'}\nfindings: [{key: N9, title: The keys are shared, severity: high}]\ninterfaces: [{key: 'host-path:/keys', permitted: Needed., permitted-by: Owner}]");
        open(file);
        go(ScreenId.SIGN_OFF);
        screenshot("sign-off-since");
        push(shownText()
                .lines()
                .filter(line -> line.endsWith("since the last issue…"))
                .findFirst()
                .orElseThrow());
        screenshot("what-changed");
        push("Finding N9 (The keys are shared)");
        assertThat(shownText()).doesNotContain("What changed").contains("The keys are shared");

        Path bundle = folder.resolve("2.zip");
        menu("Write the evidence bundle…");
        useKey(assessor);
        files.willChoose(bundle);
        push("Sign and save…");
        push("Close");
        open(first);
        open(bundle);
        push("What changed…");
        assertChanges();
        drop(first);
        assertChanges();

        go(ScreenId.SIGN_OFF);
        assertThat(shownText()).contains("Issue 2").doesNotContain("Sign…", "Evidence bundle…");
        assertThatThrownBy(() -> menu("Sign the assessment…")).hasMessageContaining("is disabled");
        screenshot("bundle-sign-off");
        push("Countersign…");
        useKey(key("Reviewer"));
        push("Dissent");
        assertThat(this.<Button>find("Sign and save…").isDisabled()).isTrue();
        fill("Reason", "The permit is too wide.");
        press(KeyCode.ENTER);
        press(KeyCode.ENTER);
        robot.write("Say why.");
        screenshot("reviewer-signs");
        Path second = folder.resolve("2.pdf");
        files.willChoose(second);
        push("Sign and save…");
        assertThat(signature(second, SignerRole.REVIEWER).reason()).isEqualTo("The permit is too wide.\n\nSay why.");

        open(second);
        assertThat(shownText()).contains("The reviewer dissents");
        drop(first);
        assertChanges();
        act(() -> window.documents().close());
        drop(second, first);
        assertChanges();
    }

    private void assertChanges() {
        assertThat(shownText())
                .containsSubsequence("From", "Issue 1", "To", "Issue 2", "Finding N9", "Waivers", "Frame: summary");
        push("Close");
    }

    private void drop(Path... paths) {
        act(() -> window.documents().drop(List.of(paths)));
    }

    private void apply(Path file, String plan) throws IOException {
        try (Engagement engagement = Engagement.open(file)) {
            new ApplyPlan(engagement).run(write("more.yaml", plan));
        }
    }

    private Path sign(Path file, String name, Path key) {
        try (Engagement engagement = Engagement.open(file)) {
            return new WriteReport(engagement)
                    .run(
                            new WriteReport.Request(
                                    OutputFiles.Target.of(folder.resolve(name)),
                                    new KeySource.File(key, PASSPHRASE.toCharArray()),
                                    null,
                                    null,
                                    null),
                            Progress.NONE)
                    .path();
        }
    }

    private static SignatureCheck signature(Path pdf, SignerRole role) {
        return new OpenSignedPdf()
                .run(pdf, Trust.NOBODY)
                .check()
                .signatureOf(role)
                .orElseThrow();
    }
}
