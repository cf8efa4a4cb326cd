package app.metes.workbench.assess;

import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Review;
import app.metes.text.Nearest;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reasons behind whatever has a key in an assessment. */
public record Explanation(String key, String title, String verdict, Why why) {
    public static Explanation of(Assessment assessment, String key) {
        List<Explanation> all = all(assessment);
        String wanted = InterfaceKey.parse(key).toString();
        return all.stream()
                .filter(one -> one.key.equals(key))
                .findFirst()
                .or(() -> all.stream()
                        .filter(one -> one.key.equalsIgnoreCase(wanted))
                        .findFirst())
                .orElseThrow(() -> new BadInput("Nothing in revision " + assessment.revision() + " has the key \"" + key
                        + "\". The nearest is "
                        + Nearest.to(key, all.stream().map(Explanation::key).toList())
                                .orElse("conclusion") + "."));
    }

    private static List<Explanation> all(Assessment assessment) {
        return Stream.of(
                        Stream.of(new Explanation(
                                "conclusion",
                                assessment.statement(),
                                assessment.conclusion().id(),
                                assessment.why())),
                        assessment.cases().stream()
                                .map(one -> new Explanation(
                                        one.key().text(),
                                        one.title(),
                                        one.outcome().id(),
                                        withConsequence(one))),
                        assessment.interfaces().stream()
                                .map(one -> new Explanation(
                                        one.key().toString(),
                                        one.title() + " is " + one.state().id() + ": " + one.summary(),
                                        one.status().id(),
                                        one.why())),
                        assessment.findings().stream()
                                .map(one -> new Explanation(
                                        one.key().text(),
                                        one.title(),
                                        one.standing().id(),
                                        one.why())),
                        assessment.inputReasons().stream()
                                .map(one -> new Explanation(
                                        one.input().id(),
                                        one.input().title(),
                                        one.present() ? "present" : "missing",
                                        one.why())),
                        assessment.controls().stream()
                                .map(one -> new Explanation(
                                        one.control().id(),
                                        one.control().title(),
                                        one.rating() == null
                                                ? "not rated"
                                                : one.rating().id(),
                                        one.why())),
                        assessment.signals().stream().flatMap(Explanation::ofSignal),
                        assessment.unobservableSignals().stream()
                                .map(one -> new Explanation(
                                        one.kind().id(),
                                        one.kind().title(),
                                        "not observable",
                                        new Why(
                                                "Silence proves nothing.",
                                                List.of(Reason.caution(one.needs())),
                                                null))),
                        assessment.leads().stream()
                                .map(one -> new Explanation(
                                        one.key().text(),
                                        one.title(),
                                        reviewed(one.review()),
                                        new Why(
                                                Objects.requireNonNullElse(one.detail(), "A lead changes no verdict."),
                                                one.references().stream()
                                                        .map(reference -> Reason.supporting("Seen here.")
                                                                .at(reference))
                                                        .toList(),
                                                null))))
                .flatMap(Function.identity())
                .toList();
    }

    private static Why withConsequence(CaseVerdict verdict) {
        return Records.with(
                verdict.why(),
                Why::reasons,
                Stream.concat(
                                verdict.why().reasons().stream(),
                                Stream.ofNullable(verdict.prevents()).map(Reason::caution))
                        .toList());
    }

    private static Stream<Explanation> ofSignal(SignalVerdict signal) {
        String rule = "A signal that nobody has reviewed keeps the result inconclusive.";
        String review = "A review under the group's key: a finding, or a dismissal with a reason.";
        List<Reason> groups = signal.groups().stream()
                .map(group -> Reason.note(group.key() + ": " + group.subject() + ", " + group.count() + " raised, "
                                + (group.count() == 0 ? "all of approved attempts" : reviewed(group.review())) + ".")
                        .at(group.events().getFirst().reference()))
                .toList();
        return Stream.concat(
                Stream.of(new Explanation(
                        signal.kind().id(),
                        signal.kind().title(),
                        signal.count() + " raised",
                        new Why(rule, groups, review))),
                signal.groups().stream()
                        .map(group -> new Explanation(
                                group.key().text(),
                                signal.kind().title() + ": " + group.subject(),
                                reviewed(group.review()),
                                new Why(
                                        rule,
                                        group.events().stream()
                                                .map(event -> (event.attemptOf() == null
                                                                ? Reason.supporting(event.description())
                                                                : Reason.note(event.description()
                                                                        + ", an approved attempt of "
                                                                        + event.attemptOf()))
                                                        .at(event.reference()))
                                                .toList(),
                                        review))));
    }

    private static String reviewed(@Nullable Review review) {
        if (review == null) {
            return "not reviewed";
        }
        return review.finding() != null ? "finding " + review.finding() : "dismissed";
    }
}
