package app.metes.ui.cases;

import app.metes.model.Key;
import app.metes.model.assessment.HostRecord;
import app.metes.model.fact.Span;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import app.metes.ui.form.Choice;
import app.metes.ui.form.LoggedEvent;
import app.metes.ui.form.Picker;
import app.metes.ui.form.ReasonSheet;
import app.metes.ui.form.RecordWording;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MatchRecords;
import app.metes.workbench.evidence.ReadEvidence;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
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
                "It stays listed beside the attempt, and does not count. The report gives your name and reason.",
                "Reject",
                reason -> decide(record.reference(), record.loggedAt(), MatchReview.Decision.REJECT, reason));
    }

    void takeBack(HostRecord record) {
        review(record)
                .ifPresent(
                        review -> workspace.edit("Take back " + RecordWording.name(review), new Edit.Remove(review)));
    }

    Optional<MatchReview> review(HostRecord record) {
        return decisions().reviewOf(record.reference());
    }

    /** Offers the host's records around the attempt, the nearest first. */
    void offerNearby(Region under) {
        Instant at = Objects.requireNonNull(attemptAt);
        List<Evidence> logs =
                LoggedEvent.logs(workspace).stream().filter(Evidence::fromHost).toList();
        workspace.load(_ -> nearby(logs, at), found -> {
            if (found.isEmpty()) {
                workspace
                        .services()
                        .warn(
                                "No host log of this revision has a record within 15 minutes of the attempt. Check the log's clock offset.");
            } else if (under.getScene() != null) {
                Picker.show(under, found, logged -> link(logged.reference(), logged.loggedAt()));
            }
        });
    }

    /** A busy log would fill a wide span's limit long before the attempt, so narrower spans are read too. */
    private List<Choice<LoggedEvent>> nearby(List<Evidence> logs, Instant at) {
        ReadEvidence reader = new ReadEvidence(workspace.engagement());
        return logs.stream()
                .flatMap(log -> Stream.of(1, 5, 60, 900)
                        .flatMap(seconds ->
                                LoggedEvent.read(reader, log, Span.around(at, Duration.ofSeconds(seconds)), 200)
                                        .stream()))
                .distinct()
                .sorted(Comparator.comparing(
                        logged -> Duration.between(at, logged.at()).abs()))
                .map(logged -> new Choice<>(
                        logged,
                        RecordWording.joined(
                                RecordWording.offset(Duration.between(at, logged.at())),
                                logged.event().describe(),
                                logged.reference().describe())))
                .toList();
    }

    private MatchRecords decisions() {
        return new MatchRecords(workspace.snapshot(), caseKey, attemptAt);
    }

    private void decide(Reference record, Instant loggedAt, MatchReview.Decision decision, String reason) {
        workspace.edit(
                decision.title() + " a host record for test " + caseKey,
                decisions().decide(record, loggedAt, decision, workspace.author(), reason));
    }
}
