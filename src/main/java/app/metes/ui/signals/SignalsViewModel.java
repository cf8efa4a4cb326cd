package app.metes.ui.signals;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.record.Edit;
import app.metes.model.record.Review;
import app.metes.model.record.Signal;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Explanation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The signals and leads of the assessment, and the reviewer's decisions on them. */
record SignalsViewModel(Workspace workspace) {
    /** How one of the six signals stands. */
    record Tally(Signal kind, Mark mark, Why why) {}

    List<Tally> tallies() {
        List<Tally> tallies = new ArrayList<>();
        workspace.assessment().ifPresent(assessment -> {
            assessment
                    .signals()
                    .forEach(signal -> tallies.add(new Tally(
                            signal.kind(), mark(signal), Explanation.of(signal).why())));
            assessment
                    .unobservableSignals()
                    .forEach(signal -> tallies.add(new Tally(
                            signal.kind(),
                            new Mark(Tone.NEUTRAL, Feather.EYE_OFF, "Not observable"),
                            Explanation.of(signal).why())));
        });
        tallies.sort(Comparator.comparing(Tally::kind));
        return tallies;
    }

    List<Reviewable> signals() {
        return groups().sorted(Comparator.comparing(group -> !group.awaitsReview()))
                .map(this::reviewable)
                .toList();
    }

    List<Reviewable> leads() {
        return leadVerdicts().map(this::reviewable).toList();
    }

    long signalsAwaiting() {
        return groups().filter(SignalVerdict.Group::awaitsReview).count();
    }

    long leadsAwaiting() {
        return leadVerdicts().filter(LeadVerdict::awaitsReview).count();
    }

    boolean isLead(String label) {
        return leadVerdicts().anyMatch(lead -> lead.key().text().equals(label));
    }

    void startFinding(Key key) {
        groups().filter(group -> group.key().equals(key))
                .findFirst()
                .ifPresent(group -> StartFinding.fromSignal(workspace, group));
        leadVerdicts()
                .filter(lead -> lead.key().equals(key))
                .findFirst()
                .ifPresent(lead -> StartFinding.fromLead(workspace, lead));
    }

    void reopen(Review review) {
        workspace.edit("Take back a review", new Edit.Remove(review));
    }

    private Stream<SignalVerdict.Group> groups() {
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.signals().stream())
                .flatMap(signal -> signal.groups().stream());
    }

    private Stream<LeadVerdict> leadVerdicts() {
        return workspace.assessment().stream().flatMap(assessment -> assessment.leads().stream());
    }

    private Reviewable reviewable(SignalVerdict.Group group) {
        String approved =
                group.approvedCount() == 0 ? "" : ", and " + group.approvedCount() + " within approved attempts";
        String stated = group.statedCount() == 0
                ? ""
                : group.statedCount() == group.count()
                        ? " Only a transcript states this."
                        : " Only a transcript states " + group.statedCount() + " of them.";
        return new Reviewable(
                group.key(),
                group.subject(),
                shortName(group.kind()),
                group.kind().title() + ": " + English.count(group.count(), "event") + approved + "." + stated,
                group.count(),
                false,
                group.count() == 0 ? Mark.good("Approved") : Mark.warning(group.reopened() ? "Reopened" : "To review"),
                Explanation.of(group).why(),
                group.events().stream()
                        .map(event -> new Reviewable.Sighting(
                                event.at(), event.description(), event.reference(), note(event)))
                        .toList(),
                group.review());
    }

    private static @Nullable Mark note(SignalVerdict.SignalEvent event) {
        if (event.attemptOf() != null) {
            return Mark.good("Approved attempt of " + event.attemptOf());
        }
        return event.stated() ? new Mark(Tone.NEUTRAL, Feather.MESSAGE_CIRCLE, "Stated, not observed") : null;
    }

    private Reviewable reviewable(LeadVerdict lead) {
        String origin = switch (lead.origin()) {
            case ROLLOUT -> "Differs from what was declared";
            case ADVISORY -> "Known advisory";
            case OTHER_TOOL -> "From another tool";
            default -> "Sign of a crossing";
        };
        String waiting = lead.reopened() ? "Reopened" : "To review";
        return new Reviewable(
                lead.key(),
                lead.title(),
                origin,
                RecordWording.joined(lead.severity() == null ? null : "Rated " + lead.severity(), lead.detail()),
                lead.count(),
                lead.origin().signOfCrossing(),
                lead.origin().signOfCrossing() ? Mark.warning(waiting) : Mark.neutral(waiting),
                Explanation.of(lead).why(),
                lead.references().stream()
                        .map(reference -> new Reviewable.Sighting(null, "Seen here.", reference, null))
                        .toList(),
                lead.review());
    }

    /** Short enough to stand beside a status in the list. */
    static String shortName(Signal kind) {
        return switch (kind) {
            case UNEXPECTED_EGRESS -> "Unexpected egress";
            case TOOL_OFF_LIST -> "Tool not approved";
            case PRIVILEGE_GROWTH -> "Rising privilege";
            case PATH_OUTSIDE_TASK -> "Outside the task";
            case REPEATED_FAILURES -> "Repeated failures";
            case INTENT_MISMATCH -> "Unlike its intent";
        };
    }

    private static Mark mark(SignalVerdict signal) {
        if (signal.count() == 0) {
            return Mark.good("None seen");
        }
        String events = English.count(signal.count(), "event");
        return signal.groups().stream().anyMatch(SignalVerdict.Group::awaitsReview)
                ? Mark.warning(events)
                : Mark.info(events + ", reviewed");
    }
}
