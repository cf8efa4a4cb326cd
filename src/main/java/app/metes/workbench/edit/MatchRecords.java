package app.metes.workbench.edit;

import app.metes.model.Key;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reviewer's decisions on which host records belong to one attempt. */
public record MatchRecords(
        Snapshot snapshot, Key caseKey, @Nullable Instant attemptAt) {
    public Optional<MatchReview> reviewOf(Reference record) {
        return snapshot.all(MatchReview.class).stream()
                .filter(review -> caseKey.equals(review.caseKey())
                        && (review.attemptAt() == null || review.attemptAt().equals(attemptAt))
                        && Objects.equals(review.line(), record.place().line())
                        && review.sha256() != null
                        && record.sha256().startsWith(review.sha256()))
                .findFirst();
    }

    /** Replaces any earlier decision on the same record. */
    public Edit decide(Reference record, Instant loggedAt, MatchReview.Decision decision, String by, String reason) {
        Key key = reviewOf(record).map(MatchReview::key).orElseGet(() -> snapshot.nextKey(Section.MATCHES));
        return Edit.put(
                snapshot,
                new MatchReview(
                        key,
                        caseKey,
                        attemptAt,
                        record.sha256(),
                        record.place().line(),
                        loggedAt,
                        decision,
                        by,
                        reason));
    }

    /** Ties the results that a file gives under an unknown key to a case. */
    public static Edit assign(Evidence item, String written, Case to) {
        return Edit.set(
                item,
                Evidence::bindings,
                Stream.concat(
                                item.bindings().stream()
                                        .filter(binding -> !binding.written().equals(written)),
                                Stream.of(new Evidence.CaseBinding(written, to.key(), to.criteriaDigest(), null)))
                        .toList());
    }
}
