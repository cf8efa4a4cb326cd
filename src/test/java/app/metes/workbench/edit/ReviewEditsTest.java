package app.metes.workbench.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanReader;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The edits by which a reviewer approves, matches and reviews. */
class ReviewEditsTest {
    private static final Snapshot RECORDS =
            Snapshot.EMPTY.after(PlanReader.edits("""
        revisions: [{key: r1}]
        authorities: [{key: A1, interfaces: [host-pid]}]
        cases:
          - {key: C1, interface: host-pid}
          - {key: C2, interface: host-pid, disruptive: true}
          - {key: C3, interface: host-pid, withdrawn: Not needed.}
          - {key: C4, interface: open-egress}
        """.getBytes(UTF_8), "plan.yaml", Snapshot.EMPTY));
    private static final Authority AUTHORITY = RECORDS.all(Authority.class).getFirst();

    @Test
    void approvingACaseAlsoListsItsInterfaceAndTheRevision() {
        Case tested = RECORDS.cases().getLast();

        assertThat(AUTHORITY.approves(RECORDS, tested, Key.of("r1"))).isFalse();
        assertThat(ApproveCases.covering(AUTHORITY, tested, Key.of("r1")).approves(RECORDS, tested, Key.of("r1")))
                .isTrue();
    }

    @Test
    void approvingAllLeavesOutWhatMayNotRun() {
        assertThat(ApproveCases.onItsInterfaces(RECORDS, AUTHORITY)).containsExactly(Key.of("C1"));
    }

    @Test
    void aSecondDecisionOnAHostRecordReplacesTheFirst() {
        Reference line = new Reference("E-1", "audit.log", "ab".repeat(32), Place.atLine(3));
        Snapshot records = RECORDS;
        for (MatchReview.Decision decision : MatchReview.Decision.values()) {
            records = records.after(List.of(new MatchRecords(records, Key.of("C1"), Instant.EPOCH)
                    .decide(line, Instant.EPOCH, decision, "Assessor", "A reason.")));
        }

        assertThat(records.all(MatchReview.class))
                .extracting(MatchReview::decision)
                .containsExactly(MatchReview.Decision.REJECT);
    }

    @Test
    void eachReviewRecordsItsOwnCountOfEvents() {
        List<ReviewEvents.Seen> seen =
                List.of(new ReviewEvents.Seen(Key.of("S-1"), 3), new ReviewEvents.Seen(Key.of("S-2"), 12));

        assertThat(RECORDS.after(new ReviewEvents(RECORDS, seen, "Assessor").assignTo(Key.of("C1")))
                        .all(Review.class))
                .extracting(Review::caseKey, Review::events)
                .containsExactly(tuple(Key.of("C1"), 3L), tuple(Key.of("C1"), 12L));
    }
}
