package app.metes.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Citation;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class CiteEvidenceTest {
    private static final Citation AUDIT = new Citation("audit.log", null, 5L, 8L, false, null);

    @Test
    void aSafeguardGetsItsRecordWhenFirstCitedAndHoldsACitationOnce() {
        Subject safeguard = new Subject(Section.CONTROLS, Safeguard.DEFAULT_DENY.id());
        Snapshot once = Snapshot.EMPTY.after(List.of(CiteEvidence.on(Snapshot.EMPTY, safeguard, AUDIT)));
        Snapshot twice = once.after(List.of(CiteEvidence.on(once, safeguard, AUDIT)));

        assertThat(twice.all(ControlReview.class))
                .extracting(ControlReview::key, ControlReview::cites)
                .containsExactly(tuple(Safeguard.DEFAULT_DENY, List.of(AUDIT)));
    }
}
