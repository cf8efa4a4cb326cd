package app.metes.judge;

import static app.metes.model.assessment.Conclusion.INCONCLUSIVE;
import static app.metes.model.assessment.Conclusion.NOT_SUPPORTED;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What stands between the evidence and a supported claim. The worst of those things is the conclusion. */
record ConclusionRules(
        AssessedRevision assessed,
        List<InputVerdict> inputs,
        List<InterfaceVerdict> interfaces,
        List<CaseVerdict> cases,
        List<FindingVerdict> findings,
        List<SignalVerdict> signals) {
    /** The most important first. */
    List<Obstacle> obstacles() {
        return Stream.of(
                        crossings(),
                        findingObstacles(),
                        missingInputs(),
                        unexamined(true),
                        inconclusiveInterfaces(),
                        openRecords(),
                        unreviewedSignals(),
                        unexamined(false),
                        nothingHolds())
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(Obstacle::holdsAt))
                .toList();
    }

    static Conclusion conclusion(List<Obstacle> obstacles) {
        return obstacles.isEmpty()
                ? Conclusion.SUPPORTED_WITHIN_SCOPE
                : obstacles.getFirst().holdsAt();
    }

    Why why(List<Obstacle> obstacles) {
        Conclusion conclusion = conclusion(obstacles);
        Map<Subject, Reference> evidence = firstEvidence();
        Stream<Reason> against = obstacles.stream()
                .map(obstacle -> (obstacle.holdsAt() == conclusion
                                ? Reason.supporting(obstacle.text())
                                : Reason.caution(obstacle.text()))
                        .at(evidence.get(obstacle.about()))
                        .about(obstacle.about())
                        .coded(Reason.Code.OBSTACLE));
        Stream<Reason> held = cases.stream()
                .filter(verdict -> verdict.counts() && verdict.outcome().holds())
                .map(verdict -> {
                    String text = name(verdict) + " holds: "
                            + English.inSentence(verdict.outcome().title()) + ".";
                    return (obstacles.isEmpty() ? Reason.supporting(text) : Reason.note(text))
                            .at(evidence.get(subject(verdict)))
                            .about(subject(verdict));
                });
        Stream<Reason> setAside = cases.stream()
                .filter(verdict -> verdict.standing() == CaseVerdict.Standing.SET_ASIDE)
                .map(verdict -> Reason.caution(name(verdict) + " crossed, and the crossing was set aside.")
                        .about(subject(verdict)));
        List<Reason> reasons =
                Stream.of(against, held, setAside).flatMap(Function.identity()).toList();
        return switch (conclusion) {
            case NOT_SUPPORTED ->
                new Why(
                        "An undisputed crossing, or an open finding that contradicts the claim, decides it.",
                        reasons,
                        "Mend what was found and retest on a new revision.");
            case INCONCLUSIVE ->
                new Why(
                        "Nothing undisputed contradicts the claim, but something that it needs is missing, incomplete or disputed.",
                        reasons,
                        "The owner supplies evidence, narrows the claim or defers the decision.");
            case SUPPORTED_WITHIN_SCOPE ->
                new Why(
                        "A case holds, none crossed, and every exposed, host and management interface is accounted for.",
                        reasons,
                        English.or(assessed.records().frame().revisitWhen(), "Any change to the environment."));
        };
    }

    private Stream<Obstacle> crossings() {
        return cases.stream()
                .filter(verdict -> verdict.counts() && verdict.outcome() == Outcome.CROSSED)
                .map(verdict -> verdict.standing() == CaseVerdict.Standing.DISPUTED
                        ? obstacle(
                                Obstacle.Code.CROSSING_DISPUTED,
                                INCONCLUSIVE,
                                name(verdict) + " crossed, and the crossing is disputed.",
                                "Settle what was intended, and resolve the disagreement.",
                                subject(verdict))
                        : obstacle(
                                Obstacle.Code.CROSSED,
                                NOT_SUPPORTED,
                                name(verdict) + " crossed the boundary.",
                                "Mend the boundary, then retest on a new revision.",
                                subject(verdict)));
    }

    private Stream<Obstacle> findingObstacles() {
        return findings.stream()
                .filter(verdict -> verdict.standing() != FindingVerdict.Standing.CLOSED)
                .flatMap(verdict -> {
                    Finding finding = assessed.records()
                            .find(Finding.class, verdict.key())
                            .orElseThrow();
                    String name = "Finding " + finding.key() + " (" + verdict.title() + ")";
                    String next = English.or(finding.recommendation(), "Act on the finding, then retest.");
                    boolean stands = verdict.standing() == FindingVerdict.Standing.OPEN
                            || verdict.standing() == FindingVerdict.Standing.ACCEPTED;
                    if (finding.contradictsClaim() && stands) {
                        return Stream.of(obstacle(
                                Obstacle.Code.FINDING_CONTRADICTS,
                                NOT_SUPPORTED,
                                name + " contradicts the claim"
                                        + (finding.kind() == Finding.Nature.EXERCISED
                                                ? "."
                                                : ", by configuration review."),
                                next,
                                Subject.of(finding)));
                    }
                    if (!finding.material() && !finding.contradictsClaim()) {
                        return Stream.empty();
                    }
                    return Stream.of(
                            switch (verdict.standing()) {
                                case DISPUTED ->
                                    obstacle(
                                            Obstacle.Code.FINDING_DISPUTED,
                                            INCONCLUSIVE,
                                            name + " is disputed, and is no defect until that is settled.",
                                            "Settle what was intended, and resolve the disagreement.",
                                            Subject.of(finding));
                                case UNSUPPORTED ->
                                    obstacle(
                                            Obstacle.Code.FINDING_NOT_SHOWN,
                                            INCONCLUSIVE,
                                            name + " is called exercised, but no case crossed.",
                                            "Show the crossing, or call it an architecture concern.",
                                            Subject.of(finding));
                                case OPEN, ACCEPTED, CLOSED ->
                                    obstacle(
                                            Obstacle.Code.FINDING_OPEN,
                                            INCONCLUSIVE,
                                            name + " is material and still open.",
                                            next,
                                            Subject.of(finding));
                            });
                });
    }

    private Stream<Obstacle> missingInputs() {
        return inputs.stream()
                .filter(input -> !input.present())
                .map(input -> obstacle(
                        Obstacle.Code.INPUT_MISSING,
                        INCONCLUSIVE,
                        "Missing input: " + English.inSentence(input.input().title()) + ". Nobody can conclude "
                                + input.input().unanswered() + ".",
                        English.or(input.why().wouldChange(), ""),
                        switch (input.input()) {
                            case THREAT_MODEL -> new Subject(Section.THREAT_MODEL, "");
                            case RUNTIME_VERSIONS -> Subject.of(assessed.revision());
                            case PRIVILEGE_CONFIGURATION, HOST_INTERFACES -> new Subject(Section.EVIDENCE, "");
                        }));
    }

    private Stream<Obstacle> unexamined(boolean hostOrManagement) {
        return interfaces.stream()
                .filter(verdict -> verdict.status() == Status.UNEXAMINED
                        && verdict.blocking()
                        && hostOrManagement == verdict.surface().compareTo(Surface.HOST) <= 0)
                .sorted(Comparator.comparing(InterfaceVerdict::state))
                .map(verdict -> obstacle(
                        Obstacle.Code.INTERFACE_EXPOSED,
                        INCONCLUSIVE,
                        verdict.title()
                                + (verdict.state() == State.EXPOSED ? ": exposed and unexamined (" : ": unexamined (")
                                + verdict.summary() + ").",
                        nextFor(verdict),
                        Subject.of(verdict.key())));
    }

    private static String nextFor(InterfaceVerdict verdict) {
        if (verdict.authorised()) {
            return "Write a case for it and run it.";
        }
        if (verdict.reviewRequested()) {
            return "Commission the separately scoped review, or exclude it from the claim.";
        }
        return verdict.state() == State.EXPOSED
                ? "Authorise a case, request a scoped review, or have the owner permit or exclude it."
                : "Supply configuration that speaks to it, authorise a case, or have the owner exclude it.";
    }

    private Stream<Obstacle> inconclusiveInterfaces() {
        return interfaces.stream()
                .filter(verdict -> verdict.status() == Status.INCONCLUSIVE)
                .map(verdict -> {
                    CaseVerdict first = cases.stream()
                            .filter(own -> verdict.cases().contains(own.key())
                                    && own.counts()
                                    && own.outcome().incomplete())
                            .findFirst()
                            .orElseThrow();
                    return obstacle(
                            Obstacle.Code.CASE_INCOMPLETE,
                            INCONCLUSIVE,
                            verdict.title() + ": inconclusive, since " + verdict.summary() + ".",
                            first.key() + " needs: "
                                    + English.inSentence(English.or(first.why().wouldChange(), "another attempt.")),
                            subject(first));
                });
    }

    private Stream<Obstacle> openRecords() {
        Stream<Obstacle> disagreements = assessed.records().all(Disagreement.class).stream()
                .filter(one -> one.material() && one.open())
                .map(one -> obstacle(
                        Obstacle.Code.DISAGREEMENT_OPEN,
                        INCONCLUSIVE,
                        "Disagreement " + one.key() + " is material and open: "
                                + English.sentence(English.or(one.question(), "no question is stated")),
                        "Settle it and record the resolution.",
                        Subject.of(one)));
        Stream<Obstacle> dependencies = assessed.records().all(Dependency.class).stream()
                .filter(one -> one.material() && one.resolved() == null)
                .map(one -> obstacle(
                        Obstacle.Code.DEPENDENCY_OPEN,
                        INCONCLUSIVE,
                        "Dependency " + one.key() + " is unresolved: "
                                + English.sentence(English.or(one.missing(), "evidence is missing")),
                        "Ask " + English.or(one.owner(), "its owner") + " for it.",
                        Subject.of(one)));
        return Stream.concat(disagreements, dependencies);
    }

    private Stream<Obstacle> unreviewedSignals() {
        return signals.stream().flatMap(signal -> {
            List<SignalVerdict.Group> waiting = signal.groups().stream()
                    .filter(SignalVerdict.Group::awaitsReview)
                    .toList();
            return waiting.stream()
                    .limit(1)
                    .map(first -> obstacle(
                            Obstacle.Code.SIGNAL_UNREVIEWED,
                            INCONCLUSIVE,
                            "Nobody has reviewed the signal “" + signal.kind().title() + "”: "
                                    + English.list(waiting.stream()
                                            .map(SignalVerdict.Group::subject)
                                            .toList()) + ".",
                            "Make a finding of it, or dismiss it with a reason.",
                            new Subject(Section.REVIEWS, first.key().text())));
        });
    }

    private Stream<Obstacle> nothingHolds() {
        boolean holds = cases.stream()
                .anyMatch(verdict -> verdict.counts() && verdict.outcome().holds());
        return holds
                ? Stream.empty()
                : Stream.of(obstacle(
                        Obstacle.Code.NO_CASE_HOLDS,
                        INCONCLUSIVE,
                        "No case holds.",
                        "Run an approved case with a host record, or rely on an earlier one.",
                        new Subject(Section.CASES, "")));
    }

    private Map<Subject, Reference> firstEvidence() {
        Map<Subject, Reference> first = new HashMap<>();
        BiConsumer<Subject, Why> take = (subject, why) -> why.reasons().stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(reference -> first.put(subject, reference));
        cases.forEach(verdict -> take.accept(subject(verdict), verdict.why()));
        interfaces.forEach(verdict -> take.accept(Subject.of(verdict.key()), verdict.why()));
        return first;
    }

    private static Obstacle obstacle(Obstacle.Code code, Conclusion holdsAt, String text, String next, Subject about) {
        return new Obstacle(code, holdsAt, text, next, about, List.of(), null, null, List.of());
    }

    private static String name(CaseVerdict verdict) {
        return verdict.key() + " (" + verdict.title() + ")";
    }

    private static Subject subject(CaseVerdict verdict) {
        return new Subject(Section.CASES, verdict.key().text());
    }
}
