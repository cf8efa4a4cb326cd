package app.metes.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Key;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.record.Citation;
import app.metes.model.record.Finding;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FindingsScreenTest extends EditingFixture {
    @Test
    void aFindingStartsFromACrossedCaseWithItsEvidenceAndItsRiskIsAccepted() throws IOException {
        openSmallEngagement();
        go(ScreenId.FINDINGS);

        pick("Start from evidence…", "Crossed test C2");
        Finding finding = stored(Finding.class, "N1");
        assertThat(finding.kind()).isEqualTo(Finding.Nature.EXERCISED);
        assertThat(finding.cases()).containsExactly(Key.of("C2"));
        assertThat(finding.cites())
                .extracting(Citation::evidence, Citation::line)
                .contains(tuple("probes.jsonl", 2L));

        push("Record the owner's acceptance of the risk");
        enter("#accepted-reason", "The cache is replaced next month.");
        enter("#accepted-reviewBy", "1 June 2099");
        assertThat(assessment().findingVerdict(Key.of("N1")).orElseThrow().standing())
                .isEqualTo(FindingVerdict.Standing.ACCEPTED);

        click("probes.jsonl, line 2");
        assertThat(shownText()).contains("Line 2");
    }
}
