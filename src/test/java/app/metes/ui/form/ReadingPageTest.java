package app.metes.ui.form;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.fact.Place;
import app.metes.model.record.Reference;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class ReadingPageTest extends SiteFixture {
    private static final String LONG = "The task can read the key with which every release of the product is signed";

    @Slow
    @Test
    void aBundleIsReadAsTextWorstFirstWithTheClaimAboveItsEvidence() throws IOException {
        openBundle("""
                engagement: {boundary: "One **container** for each task."}
                controls:
                  - {key: os-isolation, rating: in-place}
                  - {key: tamper-resistant-log, rating: absent, note: "No `auditd` rule covers it."}
                findings:
                  - {key: N7, title: A small matter, severity: low}
                  - {key: N8, title: %s, severity: critical, detail: "It is **not** guarded:\\n\\n- one\\n- two",
                     cites: ['inspect.json:4', 'audit.log:1']}
                """.formatted(LONG));

        go(ScreenId.FRAME);
        assertThat(shownText()).contains("\ncontainer\n", "Not stated: ").doesNotContain("**");
        assertThat(shows(".text-input")).isFalse();

        go(ScreenId.CONTROLS);
        assertThat(shownText())
                .containsSubsequence("Tamper-resistant log", "Default deny", "Operating-system isolation");
        assertThat(shownText()).contains("\nauditd\n");
        click("Default deny");
        assertThat(shows("#by")).as("nobody has reviewed it").isFalse();

        go(ScreenId.FINDINGS);
        assertThat(shownText())
                .containsSubsequence(LONG, "A small matter")
                .doesNotContain("**", "New finding", "Action");
        assertThat(shows(".text-input")).isFalse();
        assertThat(fromFx(() -> stage.getScene().getRoot().lookupAll(".row-list .label").stream()
                        .filter(label -> LONG.equals(((Label) label).getText()))
                        .map(label -> ((Label) label).isTextTruncated())
                        .toList()))
                .containsOnly(false);

        push("inspect.json, line 4");
        assertThat(claimInView()).contains(LONG, "Citation 1 of 2");
        screenshot("reading-claim");
        push("Next citation");
        assertThat(claimInView()).contains(LONG, "Citation 2 of 2");
        assertThat(shownText()).contains("type=SYSCALL");

        go(ScreenId.FINDINGS);
        act(() ->
                workspace().open(Reference.to(workspace().snapshot().evidence().getFirst(), Place.atLine(2))));
        assertThat(shows("#claim-in-view"))
                .as("the finding does not cite that line")
                .isFalse();
    }

    private String claimInView() {
        Node claim = find("#claim-in-view");
        return fromFx(() -> claim.lookupAll(".label").stream()
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining("\n")));
    }

    private void openBundle(String plan) throws IOException {
        Path file = buildSite();
        try (Engagement engagement = Engagement.open(file)) {
            new ApplyPlan(engagement).run(write("more.yaml", plan));
        }
        open(file);
        menu("Write the evidence bundle…");
        useKey(key("Assessor"));
        Path bundle = folder.resolve("bundle.zip");
        files.willChoose(bundle);
        push("Sign and save…");
        act(() -> services.sheets().clear());
        open(bundle);
    }
}
