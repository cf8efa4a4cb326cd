package app.metes.ui.cases;

import app.metes.model.Edit;
import app.metes.model.Key;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reference;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Section;
import app.metes.ui.form.ReasonSheet;
import app.metes.ui.form.Wording;
import app.metes.ui.workspace.Workspace;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A reviewer's decisions on which host records belong to one attempt. */
record Matches(Workspace workspace, Key caseKey, @Nullable Instant attemptAt) {
    void link(Reference record, Instant loggedAt) {
        ReasonSheet.ask(
                workspace,
                "Link " + record.describe(),
                "It will count as this attempt's host record. The report gives your name and reason.",
                "Link",
                reason -> decide(record, loggedAt, MatchReview.Decision.LINK, reason));
    }

    void reject(HostRecord record) {
        ReasonSheet.ask(
                workspace,
                "Reject " + record.reference().describe(),
                "It stays listed beside the attempt, and counts for nothing. The report gives your name and reason.",
                "Reject",
                reason -> decide(record.reference(), record.loggedAt(), MatchReview.Decision.REJECT, reason));
    }

    void takeBack(HostRecord record) {
        review(record)
                .ifPresent(review -> workspace.edit("Take back " + Wording.name(review), new Edit.Remove(review)));
    }

    Optional<MatchReview> review(HostRecord record) {
        return review(record.reference());
    }

    void offerNearby(Region under) {}

    private Optional<MatchReview> review(Reference record) {
        return workspace.snapshot().all(MatchReview.class).stream()
                .filter(review -> caseKey.equals(review.caseKey())
                        && (review.attemptAt() == null || review.attemptAt().equals(attemptAt))
                        && Objects.equals(review.line(), record.place().line())
                        && review.sha256() != null
                        && record.sha256().startsWith(review.sha256()))
                .findFirst();
    }

    private void decide(Reference record, Instant loggedAt, MatchReview.Decision decision, String reason) {
        Key key = review(record)
                .map(MatchReview::key)
                .orElseGet(() -> workspace.snapshot().nextKey(Section.MATCHES));
        MatchReview review = new MatchReview(
                key,
                caseKey,
                attemptAt,
                record.sha256(),
                record.place().line(),
                loggedAt,
                decision,
                workspace.author(),
                reason);
        workspace.edit(decision.title() + " a host record for case " + caseKey, Edit.put(workspace.snapshot(), review));
    }
}
