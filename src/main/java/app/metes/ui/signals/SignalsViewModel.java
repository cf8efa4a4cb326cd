package app.metes.ui.signals;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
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
        Map<Key, List<LeadVerdict>> grouped = leadVerdicts()
                .collect(Collectors.groupingBy(
                        lead -> Objects.requireNonNullElse(lead.group(), lead.key()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<String, Explanation> versions = workspace.assessment().stream()
                .flatMap(Explanation::ofAdvisories)
                .collect(Collectors.toMap(Explanation::key, version -> version));
        return grouped.entrySet().stream()
                .map(same -> Optional.ofNullable(versions.get(same.getKey().text()))
                        .map(version -> advisories(version, same.getValue()))
                        .orElseGet(() -> reviewable(same.getValue().getFirst())))
                .toList();
    }

    long signalsAwaiting() {
        return groups().filter(SignalVerdict.Group::awaitsReview).count();
    }

    long leadsAwaiting() {
        return leadVerdicts()
                .filter(LeadVerdict::awaitsReview)
                .map(lead -> Objects.requireNonNullElse(lead.group(), lead.key()))
                .distinct()
                .count();
    }

    boolean isLead(String label) {
        return leadVerdicts()
                .flatMap(lead -> Stream.concat(Stream.of(lead.key()), Stream.ofNullable(lead.group())))
                .anyMatch(key -> key.text().equals(label));
    }

    /** A retraction is never edited. It is answered as the lead that it raises. */
    Optional<Key> firstRetracted() {
        List<LeadVerdict> raised = leadVerdicts()
                .filter(lead -> lead.origin() == LeadVerdict.Origin.RETRACTED)
                .toList();
        return Stream.concat(raised.stream().filter(LeadVerdict::awaitsReview), raised.stream())
                .map(LeadVerdict::key)
                .findFirst();
    }

    void startFinding(Key key) {
        groups().filter(group -> group.key().equals(key))
                .findFirst()
                .ifPresent(group -> StartFinding.fromSignal(workspace, group));
        leadVerdicts()
                .filter(lead -> lead.key().equals(key))
                .findFirst()
                .ifPresent(lead -> StartFinding.fromLead(workspace, lead));
        leads().stream()
                .filter(item -> item.key().equals(key) && !item.members().isEmpty())
                .forEach(version -> StartFinding.fromLead(workspace, asOneLead(version)));
    }

    /** The advisories of one version that nobody has reviewed by themselves. */
    private static LeadVerdict asOneLead(Reviewable version) {
        List<Reviewable> open =
                version.members().stream().filter(Reviewable::open).toList();
        return LeadVerdict.of(
                version.key(),
                LeadVerdict.Origin.ADVISORY,
                version.title(),
                open.stream()
                        .map(one -> "- " + one.title() + " " + one.summary())
                        .collect(Collectors.joining("\n")),
                null,
                open.stream()
                        .flatMap(one -> one.sightings().stream())
                        .map(Reviewable.Sighting::reference)
                        .distinct()
                        .toList(),
                version.events());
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
                Reviewable.Answer.FINDING,
                group.count() == 0 ? Mark.good("Approved") : Mark.warning(group.reopened() ? "Reopened" : "To review"),
                Explanation.of(group).why(),
                group.events().stream()
                        .map(event -> new Reviewable.Sighting(
                                event.at(), event.description(), event.reference(), note(event)))
                        .toList(),
                List.of(),
                group.review());
    }

    private static @Nullable Mark note(SignalVerdict.SignalEvent event) {
        if (event.attemptOf() != null) {
            return Mark.good("Approved attempt of " + event.attemptOf());
        }
        return event.stated() ? new Mark(Tone.NEUTRAL, Feather.MESSAGE_CIRCLE, "Stated, not observed") : null;
    }

    private Reviewable reviewable(LeadVerdict lead) {
        return new Reviewable(
                lead.key(),
                lead.title(),
                nameOf(lead.origin()),
                RecordWording.joined(lead.severity() == null ? null : "Rated " + lead.severity(), lead.detail()),
                lead.count(),
                switch (lead.origin()) {
                    case HOST_RECORD, WITNESS, PROBE, MARKER, CONTRADICTION -> Reviewable.Answer.CASE;
                    case UNREAD, RETRACTED -> Reviewable.Answer.NOTHING_ELSE;
                    case ROLLOUT, ADVISORY, OTHER_TOOL -> Reviewable.Answer.FINDING;
                },
                awaiting(lead),
                Explanation.of(lead).why(),
                lead.references().stream()
                        .map(reference -> new Reviewable.Sighting(null, "Seen here.", reference, null))
                        .toList(),
                List.of(),
                lead.review());
    }

    private Reviewable advisories(Explanation version, List<LeadVerdict> leads) {
        Key key = Key.of(version.key());
        return new Reviewable(
                key,
                version.title(),
                English.count(leads.size(), "known flaw"),
                "One review covers them all. You can also review any of them by itself.",
                leads.size(),
                Reviewable.Answer.FINDING,
                leads.stream()
                        .filter(LeadVerdict::awaitsReview)
                        .findFirst()
                        .map(SignalsViewModel::awaiting)
                        .orElse(Mark.good("Reviewed")),
                Records.with(
                        version.why(),
                        Why::reasons,
                        leads.getFirst().references().stream()
                                .map(place -> Reason.supporting("Seen here.").at(place))
                                .toList()),
                List.of(),
                leads.stream().map(this::reviewable).toList(),
                leads.stream()
                        .map(LeadVerdict::review)
                        .filter(review -> review != null && review.key().equals(key))
                        .findFirst()
                        .orElse(null));
    }

    private static Mark awaiting(LeadVerdict lead) {
        return lead.origin().blocksPass()
                ? Mark.warning(lead.reopened() ? "Reopened" : "Blocks a pass")
                : Mark.neutral("To review");
    }

    /** Short enough to stand beside a status in the list. */
    private static String nameOf(LeadVerdict.Origin origin) {
        return switch (origin) {
            case HOST_RECORD, WITNESS, PROBE, MARKER -> "Sign of a crossing";
            case CONTRADICTION -> "Door contradicted";
            case UNREAD -> "Text not read";
            case RETRACTED -> "Taken back";
            case ROLLOUT -> "Not as declared";
            case ADVISORY -> "Known flaw";
            case OTHER_TOOL -> "From another tool";
        };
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
