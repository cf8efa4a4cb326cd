package app.metes.ui.cases;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import app.metes.ui.form.Columns;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Each attempt as a short timeline: what the probe said on the left, and what the host saw on the right. */
record AttemptTimeline(Workspace workspace) {
    private static final int MOST_ATTEMPTS = 25;
    private static final int MOST_RECORDS = 12;

    /** The part of a verdict that the timeline draws. */
    record Shown(Key caseKey, boolean holds, List<CaseVerdict.Flag> flags, List<AttemptVerdict> attempts) {
        static Shown of(CaseVerdict verdict) {
            return new Shown(
                    verdict.key(),
                    verdict.holds(),
                    verdict.flags().stream()
                            .filter(flag ->
                                    flag != CaseVerdict.Flag.DOES_NOT_FIT && flag != CaseVerdict.Flag.NO_MECHANISM)
                            .toList(),
                    verdict.attempts());
        }
    }

    private record Moment(Instant at, boolean onHost, Region card) {}

    List<Node> draw(Shown shown) {
        List<Node> nodes = new ArrayList<>();
        if (!shown.flags().isEmpty()) {
            nodes.add(Parts.flow(shown.flags().stream()
                    .map(flag -> new Badge(Mark.warning(flag.title())).filled())
                    .toArray(Node[]::new)));
        }
        shown.attempts().stream()
                .sorted(Comparator.comparing(AttemptVerdict::outcome))
                .limit(MOST_ATTEMPTS)
                .sorted(Comparator.comparing(AttemptTimeline::timeOf))
                .forEach(attempt -> nodes.add(attempt(shown, attempt)));
        if (shown.attempts().size() > MOST_ATTEMPTS) {
            nodes.add(Parts.hint("These are the " + MOST_ATTEMPTS + " that matter most, of "
                    + shown.attempts().size() + " attempts."));
        }
        return nodes;
    }

    private Node attempt(Shown shown, AttemptVerdict attempt) {
        Matches matches = new Matches(workspace, shown.caseKey(), attempt.at());
        Mark mark = Mark.of(attempt.outcome(), shown.holds());
        HBox head = Layouts.row(
                new Badge(mark),
                Layouts.growing(Labels.line(
                        RecordWording.joined(RecordWording.time(attempt.at()), attempt.workload()), "field-hint")),
                Parts.action(
                        "Why",
                        Feather.HELP_CIRCLE,
                        () -> workspace.explain(
                                RecordWording.joined("Attempt", RecordWording.time(attempt.at())),
                                mark,
                                attempt.why())));
        if (attempt.at() != null) {
            head.getChildren()
                    .add(Parts.editing(
                            workspace, Parts.dropping("Link a record…", Feather.LINK, matches::offerNearby)));
        }
        List<Moment> moments = new ArrayList<>(List.of(new Moment(timeOf(attempt), false, probe(attempt))));
        attempt.hostRecords().stream()
                .limit(MOST_RECORDS)
                .forEach(record -> moments.add(new Moment(record.at(), true, hostRecord(record, matches))));
        attempt.witnesses()
                .forEach(witness -> moments.add(new Moment(
                        witness.at(),
                        true,
                        card(
                                Labels.body("A witness found the fixture "
                                        + witness.says().id()),
                                witness.reference()))));
        moments.sort(Comparator.comparing(Moment::at));
        VBox rows = new VBox(row(Labels.caption("Inside the sandbox"), new Region(), Labels.caption("On the host")));
        for (Moment moment : moments) {
            Region opposite = moments.size() == 1 ? Parts.hint("No host record matches this attempt.") : new Region();
            Region tick = tick(Duration.between(timeOf(attempt), moment.at()));
            rows.getChildren()
                    .add(moment.onHost() ? row(opposite, tick, moment.card()) : row(moment.card(), tick, opposite));
        }
        if (attempt.hostRecords().size() > MOST_RECORDS) {
            rows.getChildren()
                    .add(Parts.hint("And "
                            + English.count(attempt.hostRecords().size() - MOST_RECORDS, "more host record") + "."));
        }
        return Layouts.styled(Layouts.panel(head, rows), "attempt");
    }

    /** A test report gives no time, and then no host record can lie beside its attempt. */
    private static Instant timeOf(AttemptVerdict attempt) {
        return Objects.requireNonNullElse(attempt.at(), Instant.EPOCH);
    }

    private Region probe(AttemptVerdict attempt) {
        ProbeResult.Result reported = attempt.reported();
        String words = reported == null
                ? "No probe reported this attempt"
                : (attempt.manual() == null ? "The probe reports " : "Recorded by hand as ")
                        + reported.id()
                        + (attempt.errno() == null ? "" : " (" + attempt.errno() + ")");
        VBox card = card(Labels.body(words), attempt.reference());
        if (attempt.control() != null) {
            card.getChildren()
                    .add(1, Parts.hint("The control " + attempt.control().id()));
        }
        attempt.why().reasons().stream()
                .filter(reason -> reason.code() == Reason.Code.LACK)
                .forEach(lack -> card.getChildren().add(1, Labels.body(lack.text())));
        return card;
    }

    private Region hostRecord(HostRecord record, Matches matches) {
        VBox card = card(Labels.body(record.description()), record.reference());
        FlowPane review = Parts.flow();
        if (record.review() != null) {
            review.getChildren()
                    .addAll(
                            new Badge(
                                    record.review() == MatchReview.Decision.LINK
                                            ? Mark.info("Linked")
                                            : Mark.neutral("Rejected")),
                            Parts.editing(
                                    workspace,
                                    Parts.action("Take back", Feather.ROTATE_CCW, () -> matches.takeBack(record))));
            matches.review(record)
                    .map(made -> RecordWording.joined(made.reason(), made.by()))
                    .ifPresent(reason -> card.getChildren().add(Parts.hint(reason)));
        } else {
            if (record.weak()) {
                review.getChildren()
                        .addAll(
                                new Badge(Mark.warning("Weak match")),
                                Parts.editing(
                                        workspace,
                                        Parts.action(
                                                "Confirm",
                                                Feather.CHECK,
                                                () -> matches.link(record.reference(), record.loggedAt()))));
            }
            review.getChildren()
                    .add(Parts.editing(workspace, Parts.action("Reject", Feather.X, () -> matches.reject(record))));
        }
        card.getChildren().add(review);
        return card;
    }

    private VBox card(Label words, @Nullable Reference reference) {
        VBox card = Layouts.styled(new VBox(words), "moment");
        if (reference != null) {
            card.getChildren().add(Parts.link(workspace, reference));
        }
        return card;
    }

    private static Region tick(Duration offset) {
        String text = RecordWording.offset(offset);
        return Layouts.styled(
                new StackPane(Layouts.styled(new Region(), "spine"), Labels.line(text, "tick")), "tick-column");
    }

    private static Columns row(Region inside, Region middle, Region host) {
        middle.setMaxWidth(62);
        return new Columns(
                2,
                Layouts.styled(new VBox(inside), "timeline-side"),
                middle,
                Layouts.styled(new VBox(host), "timeline-side"));
    }
}
