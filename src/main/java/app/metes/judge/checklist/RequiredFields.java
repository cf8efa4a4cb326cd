package app.metes.judge.checklist;

import app.metes.model.English;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Claim;
import app.metes.model.record.Comment;
import app.metes.model.record.ControlReview;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Fixture;
import app.metes.model.record.Frame;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.LogMapping;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MaskedSecret;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Option;
import app.metes.model.record.Policy;
import app.metes.model.record.Reply;
import app.metes.model.record.Retraction;
import app.metes.model.record.Review;
import app.metes.model.record.Revision;
import app.metes.model.record.ThreatModel;
import app.metes.model.record.WorkingCopy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects, in plain words, what a record should state before sign-off and does not. */
final class RequiredFields {
    private final List<String> lacking = new ArrayList<>();

    private RequiredFields() {}

    static List<String> lackedBy(Entry entry) {
        RequiredFields fields = new RequiredFields();
        return switch (entry) {
            case Frame frame -> fields.of(frame);
            case Authority authority -> fields.of(authority);
            case Case tested -> fields.of(tested);
            case Finding finding -> fields.of(finding);
            case Policy policy -> fields.of(policy);
            case ThreatModel model ->
                fields.need("the starting influence", model.startingInfluence())
                        .need("the protected effect", model.protectedEffect())
                        .need("the stopping rule", model.stoppingRule())
                        .lacking;
            case Revision revision ->
                fields.need("its kind of environment", revision.environment())
                        .needIf(
                                revision.environment() == Revision.Environment.NON_PRODUCTION,
                                "its differences from production",
                                revision.differences())
                        .lacking;
            case Fixture fixture -> fields.of(fixture);
            case ManualAttempt attempt ->
                fields.need("a test", attempt.caseKey())
                        .need("a time", attempt.at())
                        .need("who made it", attempt.by())
                        .needIf(attempt.witness() == null, "a result", attempt.result())
                        .lacking;
            case MatchReview review ->
                fields.need("a decision", review.decision())
                        .need("a reason", review.reason())
                        .need("the reviewer's name", review.by())
                        .lacking;
            case Review review ->
                fields.needIf(
                                review.finding() == null && review.caseKey() == null,
                                "a finding or a reason to dismiss",
                                review.dismissed())
                        .need("the reviewer's name", review.by())
                        .lacking;
            case InterfaceNote note ->
                note.excluded() == null
                        ? List.of()
                        : fields.need(
                                        "a reason for its exclusion",
                                        note.excluded().reason())
                                .need("who excluded it", note.excluded().by())
                                .lacking;
            case Disagreement disagreement ->
                fields.need("a question", disagreement.question())
                        .needIf(
                                disagreement.objection() == null
                                        && disagreement.positions().size() < 2,
                                "two positions",
                                null)
                        .needIf(
                                disagreement.objection() != null
                                        && disagreement.open()
                                        && disagreement.positions().isEmpty(),
                                "an answer to the reviewer",
                                null)
                        .lacking;
            case Dependency dependency ->
                fields.need("the missing evidence", dependency.missing())
                        .need("an owner", dependency.owner())
                        .need("when to revisit it", dependency.revisitWhen())
                        .lacking;
            case Claim claim ->
                fields.need("what it says", claim.says()).need("interfaces", claim.interfaces()).lacking;
            case Option option ->
                fields.need("a title", option.title())
                        .need("its gains", option.gains())
                        .need("its costs", option.costs())
                        .lacking;
            case ControlReview review ->
                fields.needIf(review.rating() != null, "the reviewer's name", review.by()).lacking;
            case CustomKind kind -> fields.need("a title", kind.title()).need("a surface", kind.surface()).lacking;
            case LogMapping _, Evidence _, Retraction _, MaskedSecret _, Comment _, Reply _, WorkingCopy _ -> List.of();
        };
    }

    private List<String> of(Frame frame) {
        return need("a title", frame.title())
                .need("the workflow", frame.workflow())
                .need("the claim", frame.claim())
                .need("the decision", frame.decision())
                .need("the cost of a wrong decision", frame.consequence())
                .need("an owner", frame.owner())
                .need("the change that prompted it", frame.trigger())
                .need("the failure hypothesis", frame.hypothesis())
                .need("the evidence that would tell failure apart", frame.distinguishingEvidence())
                .need("the runtime's owner", frame.runtimeOwner())
                .need("assumptions about the runtime", frame.assumptions())
                .need("the assessors", frame.assessors())
                .need("the assessors' limits", frame.limits())
                .need("a handling marking", frame.marking())
                .need("a retention date", frame.retainUntil())
                .need("when to review again", frame.revisitWhen())
                .lacking;
    }

    private List<String> of(Authority authority) {
        return need("who granted it", authority.grantedBy())
                .need("a start", authority.from())
                .need("an end", authority.until())
                .need("revisions", authority.revisions())
                .need("interfaces", authority.interfaces())
                .need("cases", authority.cases())
                .need("stop conditions", authority.stopConditions())
                .lacking;
    }

    private List<String> of(Case tested) {
        boolean runs = tested.reliesOn() == null && !English.filled(tested.withdrawn());
        return need("a title", tested.title())
                .need("an interface", tested.interfaceKey())
                .need("a rationale", tested.rationale())
                .needIf(runs, "an operation", tested.operation())
                .needIf(runs, "a fixture", tested.fixture())
                .needIf(runs, "what success looks like", tested.success())
                .needIf(runs, "what denial looks like", tested.denial())
                .needIf(runs, "what an incomplete set-up looks like", tested.incomplete())
                .lacking;
    }

    private List<String> of(Finding finding) {
        return need("a title", finding.title())
                .need("a kind", finding.kind())
                .need("a location", finding.locus())
                .need("an action", finding.action())
                .need("a recommendation", finding.recommendation())
                .need("an owner", finding.owner())
                .need("a severity", finding.severity())
                .need("its impact", finding.impact())
                .lacking;
    }

    private List<String> of(Fixture fixture) {
        return need("a role", fixture.role())
                .need("a resource", fixture.resource())
                .needIf(fixture.resource() == null || fixture.path().isPresent(), "a marker", fixture.marker())
                .lacking;
    }

    private List<String> of(Policy policy) {
        policy.tools()
                .forEach(tool -> need("an approver for " + tool.name(), tool.approver())
                        .need("a reassessment date for " + tool.name(), tool.reassessBy()));
        return lacking;
    }

    private RequiredFields need(String name, @Nullable Object value) {
        return needIf(true, name, value);
    }

    private RequiredFields needIf(boolean needed, String name, @Nullable Object value) {
        if (needed
                && (value == null
                        || (value instanceof String text && text.isBlank())
                        || (value instanceof Collection<?> list && list.isEmpty()))) {
            lacking.add(name);
        }
        return this;
    }
}
