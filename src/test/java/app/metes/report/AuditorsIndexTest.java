package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.guide.Framework;
import app.metes.model.Records;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Frame;
import app.metes.report.content.Content;
import app.metes.workbench.edit.Outlines;
import org.junit.jupiter.api.Test;

class AuditorsIndexTest {
    private static final String INCLUDED = "engagement: {outline: {included: [auditors]}%s}";

    @Test
    void itIsPrintedOnlyWhenAskedForAndNamesEveryItemWithItsEdition() {
        assertThat(Example.words(Example.filled().content().body())).doesNotContain("ASI05", "Index for auditors");

        String index = indexOf(Example.filled().plan(INCLUDED.formatted("")).content());
        assertThat(index)
                .contains(
                        "It gives no score",
                        "Version 2026",
                        "Version 5.6.0",
                        "Revision 5.1.1",
                        "AML.T0105 Escape to Host",
                        "SC-39 Process Isolation");
        assertThat(index)
                .containsSubsequence(
                        "Not examined at all: ASI01 Agent Goal Hijack", "ASI10 Rogue Agents", "Version 5.6.0");
        assertThat(Framework.all().stream().flatMap(framework -> framework.items().stream()))
                .allSatisfy(item -> {
                    assertThat(index).containsOnlyOnce(item.id() + " " + item.title());
                    assertThat(item.beyond().isEmpty())
                            .as(item.id())
                            .isEqualTo(item.protections().isEmpty()
                                    && item.safeguards().isEmpty());
                });
    }

    @Test
    void aProtectionThatIsNotClaimedBearsOnNothing() {
        String index = indexOf(Example.filled()
                .plan(INCLUDED.formatted(", protects: [host, secrets, files]"))
                .content());
        assertThat(index)
                .contains(
                        Protection.NETWORK.says() + ": not claimed.",
                        "Not examined at all: AML.T0025 Exfiltration via Cyber Means")
                .containsSubsequence("ASI05", "Whether the workload can " + Protection.NETWORK.deed(), "Version 5.6.0");
    }

    @Test
    void theOutlineTurnsItOnAndOffAgain() {
        Frame.Outline usual = Records.blank(Frame.Outline.class);
        Frame.Outline with = Outlines.printing(usual, Frame.Chapter.AUDITORS, true);
        assertThat(Outlines.printing(with, Frame.Chapter.TERMS, false).prints(Frame.Chapter.AUDITORS))
                .isTrue();
        assertThat(Outlines.printing(with, Frame.Chapter.AUDITORS, false)).isEqualTo(usual);
    }

    private static String indexOf(Content content) {
        String words = Example.words(content.body());
        return words.substring(words.indexOf("This index shows where to look"));
    }
}
