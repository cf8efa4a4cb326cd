package app.metes.ui.disagreements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Section;
import app.metes.ui.form.EditingFixture;
import java.io.IOException;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class DisagreementsScreenTest extends EditingFixture {
    @Test
    void onlyADoubtOfIntentDisputesACrossingUntilItIsResolved() throws IOException {
        openSmallEngagement();
        show(Section.CASES, "C2");

        click("Note a disagreement");
        enter("#question", "Is the cache meant to be shared?");
        enter("#positions-0-says", "No: it holds other tasks' data.");
        enter("#positions-1-by", "Runtime engineer");
        enter("#positions-1-says", "Yes, by design.");
        click("#material");
        pick("#disputes", "severity");
        assertThat(standing()).isEqualTo(CaseVerdict.Standing.COUNTS);
        pick("#disputes", "intent");

        assertThat(standing()).isEqualTo(CaseVerdict.Standing.DISPUTED);
        assertThat(stored(Disagreement.class, "D1").positions())
                .extracting(Disagreement.Position::by, Disagreement.Position::says)
                .containsExactly(
                        tuple("Lead assessor", "No: it holds other tasks' data."),
                        tuple("Runtime engineer", "Yes, by design."));
        assertThat(top("#positions-0-says")).isEqualTo(top("#positions-1-says"));

        push("Record the resolution");
        pick("#resolution-as", "intended");
        assertThat(standing()).isEqualTo(CaseVerdict.Standing.SET_ASIDE);

        pick("#disputes", "wording");
        assertThat(standing()).isEqualTo(CaseVerdict.Standing.COUNTS);
        assertThat(shownText()).contains("This sets nothing aside");
    }

    private CaseVerdict.Standing standing() {
        return assessment().caseVerdict(Key.of("C2")).orElseThrow().standing();
    }

    private double top(String query) {
        Node node = find(query);
        return fromFx(() -> node.localToScene(0, 0).getY());
    }
}
