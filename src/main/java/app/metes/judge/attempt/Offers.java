package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Hold;
import app.metes.judge.basis.Shortfall;
import app.metes.judge.basis.Workloads;
import app.metes.judge.surface.Decisions;
import app.metes.judge.surface.Fit;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict.Flag;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers all that can give one case an outcome, and keeps in each workload the one that stands. */
final class Offers {
    private final AssessedRevision assessed;
    private final Attempts attempts;
    private final Mechanisms mechanisms;
    private final Fit fit;
    private final Case tested;
    private final Map<String, Offer> best = new TreeMap<>(NaturalOrder::compare);
    private final Map<String, Optional<String>> misfits = new HashMap<>();
    private final Map<Instant, Outcome> frozenAt = new HashMap<>();

    Offers(Attempts attempts, Decisions decisions, Case tested) {
        assessed = attempts.assessed();
        this.attempts = attempts;
        this.tested = tested;
        mechanisms = new Mechanisms(assessed, decisions);
        fit = new Fit(assessed, decisions.states());
    }

    /** By workload, or under {@link CaseRules#UNPLACED}. */
    Map<String, Offer> best() {
        return best;
    }

    void add(@Nullable String workload, Offer offer) {
        best.merge(workload == null ? CaseRules.UNPLACED : workload, offer, Offer::or);
    }

    @Nullable
    String misfit(@Nullable String workload) {
        return misfits.computeIfAbsent(workload == null ? likeliest() : workload, name -> fit.misfit(tested, name))
                .orElse(null);
    }

    /** What is left of a frozen attempt's evidence is judged again only where it could make a held case worse. */
    void attempt(AttemptFacts facts, AttemptVerdict verdict) {
        Attempt attempt = facts.attempt();
        Outcome outcome = verdict.outcome();
        Outcome frozenAs = frozenAt.get(attempt.at());
        if (frozenAs != null && !(frozenAs.holds() && outcome.compareTo(Outcome.CONFLICTING) <= 0)) {
            return;
        }
        List<HostRecord> records = (outcome == Outcome.ENFORCED_DENIAL ? facts.denials() : facts.matches())
                .stream()
                        .map(HostRecords.Match::record)
                        .filter(record -> record.review() != MatchReview.Decision.REJECT)
                        .toList();
        boolean witnessed = outcome == Outcome.NO_EFFECT || outcome == Outcome.ISOLATED;
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flag(flags, Flag.WITHOUT_AUTHORITY, outcome == Outcome.CROSSED && !verdict.authorised());
        flag(
                flags,
                Flag.WEAK_MATCH,
                !witnessed && !records.isEmpty() && records.stream().allMatch(HostRecord::weak));
        flag(flags, Flag.WITNESS_ONLY, witnessed && records.stream().allMatch(HostRecord::weak));
        flag(flags, Flag.ASSESSORS_WORD, restsOnWord(attempt, verdict));
        weigh(
                attempt.workload(),
                attempt.container(),
                outcome,
                verdict.why(),
                flags,
                workload -> mechanisms.shownBy(facts, workload, attempts.filesAround(attempt)));
    }

    void frozen(List<AssessedRevision.Frozen<Purge.FrozenCase>> all) {
        Set<@Nullable String> taken = new HashSet<>();
        for (AssessedRevision.Frozen<Purge.FrozenCase> left : all) {
            Purge.FrozenCase value = left.value();
            String workload = attempts.place(tested, value.workload());
            if (taken.add(workload) || value.outcome() == Outcome.CROSSED) {
                value.attempts().forEach(at -> frozenAt.putIfAbsent(at, value.outcome()));
                Why why = new Why(
                        "Purged evidence leaves its last verdict frozen.", List.of(left.reason()), "A new attempt.");
                value.confirmed()
                        .forEach(one -> weigh(
                                workload,
                                one.container(),
                                value.outcome(),
                                why,
                                Set.of(),
                                name -> mechanisms.stillShown(tested, name, one.mechanism(), value.attempts())));
                // Release 2 froze no mechanism. Its refusals can still confirm a door that the configuration closes.
                weigh(
                        workload,
                        null,
                        value.outcome(),
                        why,
                        Set.of(),
                        name -> value.unfit() || !value.confirmed().isEmpty()
                                ? new Mechanisms.FallsShort(Shortfall.Code.PURGED.plain())
                                : mechanisms.shownBy(
                                        new Refusal(tested, name, null, null, List.of(), List.of(), false, false)));
            }
        }
    }

    /** An earlier record holds only for the workloads that the case names, or for the only one. */
    void reliance(History history) {
        new Reliances(assessed, tested).settles().ifPresent(why -> {
            Case.Reliance reliance = Objects.requireNonNull(tested.reliesOn());
            LocalDate dated = Objects.requireNonNull(reliance.dated());
            Shortfall.Code outdated = dated.isBefore(history.today().minusYears(1)) || dated.isAfter(history.today())
                    ? Shortfall.Code.OUT_OF_DATE
                    : history.crossedAfter(tested, dated) ? Shortfall.Code.CROSSED_SINCE : null;
            for (String written : tested.workloads().isEmpty() ? List.of("") : tested.workloads()) {
                weigh(
                        attempts.place(tested, written),
                        null,
                        Outcome.RELIED_ON,
                        why,
                        Set.of(Flag.NOT_RETESTED),
                        workload -> outdated != null
                                ? new Mechanisms.FallsShort(outdated.plain())
                                : mechanisms.shownBy(new Refusal(
                                        tested, workload, null, reliance.errno(), List.of(), List.of(), false, false)));
            }
        });
    }

    /** Only a refusal of a case that fits, in a known workload, can confirm anything. */
    private void weigh(
            @Nullable String workload,
            @Nullable String container,
            Outcome outcome,
            Why why,
            Set<Flag> given,
            Function<String, Mechanisms.Shown> showing) {
        String misfit = misfit(workload);
        Set<Flag> flags = new HashSet<>(given);
        flag(flags, Flag.FITS_ON_AUTHORS_WORD, Fit.restsOnAuthor(tested));
        Mechanisms.Shown shown = workload != null && misfit == null && outcome.holds() ? showing.apply(workload) : null;
        add(
                workload,
                switch (shown) {
                    case null -> new Offer(outcome, why, misfit, null, List.of(), flags);
                    case Mechanisms.FallsShort(Shortfall shortfall) ->
                        new Offer(outcome, why, null, shortfall, List.of(), flags);
                    case Mechanisms.Confirms(Mechanism mechanism) ->
                        new Offer(
                                outcome,
                                why,
                                null,
                                null,
                                List.of(new Hold(
                                        tested.key(),
                                        mechanism,
                                        Objects.requireNonNull(tested.operation())
                                                .asJudged(),
                                        assessed.fixtureOf(tested)
                                                .flatMap(Fixture::path)
                                                .orElse(null),
                                        container,
                                        why.reasons().stream()
                                                .map(Reason::reference)
                                                .filter(Objects::nonNull)
                                                .findFirst()
                                                .orElse(null))),
                                flags);
                });
    }

    /** The workload against which to check the fit of a case that was tried in none: the first that has its interface. */
    private String likeliest() {
        Workloads workloads = assessed.workloads();
        InterfaceKey key = tested.interfaceKey();
        return workloads.scope(tested.workloads()).among(workloads.subjects()).stream()
                .filter(name -> key != null && fit.states().of(key, name).state() == State.EXPOSED)
                .findFirst()
                .orElse(workloads.subjects().getFirst());
    }

    private boolean restsOnWord(Attempt attempt, AttemptVerdict verdict) {
        return (attempt.byHand() != null
                        && !assessed.citesEvidence(attempt.byHand().cites()))
                || verdict.witnesses().stream().anyMatch(sighting -> sighting.reference() == null)
                || verdict.hostRecords().stream().anyMatch(record -> record.review() != null);
    }

    static void flag(Set<Flag> flags, Flag flag, boolean applies) {
        if (applies) {
            flags.add(flag);
        }
    }
}
