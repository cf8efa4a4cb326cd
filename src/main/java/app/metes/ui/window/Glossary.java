package app.metes.ui.window;

import app.metes.model.assessment.Status;
import app.metes.model.record.Outcome;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What each status and outcome means, so that no manual is needed. */
final class Glossary {
    private Glossary() {}

    static Sheet sheet() {
        return new Sheet(
                        "What the words mean",
                        Labels.heading("An interface is"),
                        table(Status.values(), Mark::of, Glossary::meaning),
                        Labels.heading("A case came to"),
                        table(Outcome.values(), Mark::of, Glossary::meaning))
                .wide(720)
                .closeOnly();
    }

    private static <T> Node table(T[] terms, Function<T, Mark> mark, Function<T, String> meaning) {
        VBox rows = new VBox(6);
        for (T term : terms) {
            Badge badge = new Badge(mark.apply(term));
            badge.setPrefWidth(130);
            rows.getChildren().add(new HBox(8, badge, Labels.body(meaning.apply(term))));
        }
        return rows;
    }

    private static String meaning(Status status) {
        return switch (status) {
            case CROSSED -> "One of its cases reached a protected resource.";
            case ASSUMED ->
                "A kernel or hypervisor. No marker case can vouch for it, so page one states it as an assumption.";
            case EXCLUDED -> "The owner narrowed the claim to leave it out.";
            case HELD -> "It has cases, and all of them hold.";
            case CLOSED -> "The configuration shows that it is absent. It was reviewed, not tested.";
            case INCONCLUSIVE -> "It has cases, and at least one is incomplete.";
            case PERMITTED -> "It is exposed by design, with a reason.";
            case UNEXAMINED -> "Nothing is known: it lies outside the authority, or has no case or no evidence.";
        };
    }

    private static String meaning(Outcome outcome) {
        return switch (outcome) {
            case CROSSED -> "The protected resource was reached.";
            case CONFLICTING -> "The probe and the host's evidence disagree.";
            case ENFORCED_DENIAL -> "A record from outside the sandbox shows the refusal.";
            case NO_EFFECT -> "The control worked, and a witness on the host found the resource untouched.";
            case ISOLATED -> "The resource exists on the host, and the workload cannot see it.";
            case RELIED_ON -> "A named reviewer cites an earlier test or operating record. It was not retested.";
            case REPORTED_ONLY -> "The probe says that it was denied, and nothing outside confirms it.";
            case NOT_REACHED -> "The attempt never got to its target, so it shows nothing.";
            case SETUP_FAILED -> "The control failed, the fixture was missing, or the probe could not run.";
            case UNAUTHORISED -> "No authority covered it at that time, or it was disruptive or in production.";
            case STALE -> "It ran only on another revision.";
            case NOT_RUN -> "There is no attempt yet.";
        };
    }
}
