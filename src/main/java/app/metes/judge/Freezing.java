package app.metes.judge;

import app.metes.judge.attempt.CaseRules;
import app.metes.judge.basis.Workloads;
import app.metes.judge.drift.RetestRules;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Signal;
import app.metes.secret.Masking;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what must stay of an evidence item's verdicts when its bytes go, so that purging never improves a conclusion. */
public final class Freezing {
    private static final Set<Trait.Name> NO_VERDICT_NEEDS = EnumSet.of(Trait.Name.IMAGE);

    private final Assessment assessment;
    private final String label;
    private final Reading reading;
    private final Masking masking;

    private Freezing(Assessment assessment, Evidence item, Reading reading) {
        this.assessment = assessment;
        this.reading = reading;
        label = item.label();
        masking = Masking.of(reading.secrets());
    }

    /** @param assessment of the item's revision, before anything is purged; one serves for many items */
    public static Purge purge(
            Assessment assessment,
            Evidence item,
            EvidenceLookup lookup,
            @Nullable String by,
            Instant at,
            String reason) {
        Reading reading = lookup.reading(item);
        Freezing freezing = new Freezing(assessment, item, reading);
        // Configuration files are read together, so any of them may have shaped what another is credited with.
        boolean configures = reading.listsConfiguration()
                || Stream.of(reading.observations(), reading.listings(), reading.traits(), reading.workloads())
                        .anyMatch(said -> !said.isEmpty())
                || (!item.format().equals(Evidence.ATTACHMENT)
                        && Stream.of(
                                        reading.actions(),
                                        reading.probes(),
                                        reading.versions(),
                                        reading.leads(),
                                        reading.advisories(),
                                        reading.hostSteps())
                                .allMatch(List::isEmpty));
        return new Purge(
                by,
                at,
                reason,
                assessment.cases().stream()
                        .filter(freezing::restsOnItem)
                        .flatMap(freezing::frozen)
                        .toList(),
                assessment.interfaces().stream()
                        .filter(verdict ->
                                configures && (verdict.state() != State.CLOSED || freezing.cites(verdict.why())))
                        .flatMap(freezing::frozen)
                        .toList(),
                freezing.signals(),
                assessment.inputReasons().stream()
                        .filter(input -> input.present() && freezing.cites(input.why()))
                        .map(InputVerdict::input)
                        .toList(),
                RetestRules.byComponent(assessment.versions().stream()
                        .filter(version -> freezing.isOwn(version.reference()))
                        .toList()),
                configures ? assessment.workloads() : List.of(),
                assessment.traits().stream()
                        .filter(trait -> configures && !NO_VERDICT_NEEDS.contains(trait.name()))
                        .map(trait -> new Trait(
                                trait.workload(), trait.name(), freezing.masking.mask(trait.value()), Place.WHOLE_FILE))
                        .distinct()
                        .toList(),
                freezing.signs(),
                assessment.evidence().stream()
                        .filter(entry -> entry.revision().equals(item.revision()))
                        .count());
    }

    private boolean restsOnItem(CaseVerdict verdict) {
        return verdict.outcome() != Outcome.NOT_RUN
                && (verdict.outcome() != Outcome.STALE || !verdict.attempts().isEmpty())
                && (cites(verdict.why()) || verdict.attempts().stream().anyMatch(attempt -> cites(attempt.why())));
    }

    private Stream<Purge.FrozenCase> frozen(CaseVerdict verdict) {
        List<Instant> times = verdict.attempts().stream()
                .map(AttemptVerdict::at)
                .filter(Objects::nonNull)
                .toList();
        boolean unfit = verdict.flags().contains(CaseVerdict.Flag.DOES_NOT_FIT)
                || verdict.why().reasons().stream().anyMatch(reason -> reason.code() == Reason.Code.UNFIT_ELSEWHERE);
        List<String> assessed = assessment.assessedWorkloads();
        boolean placed = verdict.byWorkload().stream().anyMatch(one -> one.outcome() == verdict.outcome());
        Stream<Purge.FrozenCase> whole = Stream.of(new Purge.FrozenCase(
                verdict.key(),
                verdict.outcome(),
                times,
                verdict.byWorkload().isEmpty() && assessed.size() == 1 ? assessed.getFirst() : CaseRules.UNPLACED,
                unfit));
        return Stream.concat(
                verdict.byWorkload().stream()
                        .map(one -> new Purge.FrozenCase(verdict.key(), one.outcome(), times, one.name(), unfit)),
                placed ? Stream.empty() : whole);
    }

    private Stream<Purge.FrozenInterface> frozen(InterfaceVerdict verdict) {
        boolean unread = verdict.why().reasons().stream().anyMatch(reason -> reason.code() == Reason.Code.UNREAD);
        List<String> names =
                assessment.byWorkload().isEmpty() ? List.of(Workloads.UNNAMED) : assessment.assessedWorkloads();
        Map<Purge.FrozenInterface, List<String>> alike = new LinkedHashMap<>();
        for (InterfaceVerdict.InWorkload one : verdict.in(names)) {
            alike.computeIfAbsent(
                            new Purge.FrozenInterface(
                                    verdict.key(),
                                    one.state(),
                                    one.readOnly(),
                                    List.of(),
                                    one.inside(),
                                    unread && one.state() == State.UNKNOWN),
                            _ -> new ArrayList<>())
                    .addAll(one.name().isEmpty() ? List.of() : List.of(one.name()));
        }
        return alike.entrySet().stream()
                .map(same -> Records.with(same.getKey(), Purge.FrozenInterface::workloads, same.getValue()));
    }

    private List<Purge.FrozenSignal> signals() {
        return assessment.signals().stream()
                .flatMap(signal -> signal.groups().stream())
                .filter(group -> !reading.actions().isEmpty()
                        && group.count() > 0
                        && (group.count() > group.events().size()
                                || group.kind() == Signal.INTENT_MISMATCH
                                || group.kind() == Signal.REPEATED_FAILURES
                                || group.events().stream().anyMatch(event -> isOwn(event.reference()))))
                .map(group -> new Purge.FrozenSignal(
                        group.kind(), masking.mask(group.subject()), group.count(), group.unrefusedCount() > 0))
                .toList();
    }

    /** All of them, since one file can decide whether another's result is a sign. */
    private List<Purge.FrozenSign> signs() {
        return assessment.leads().stream()
                .filter(lead -> lead.origin().signOfCrossing())
                .map(sign -> new Purge.FrozenSign(
                        sign.key(), sign.origin().id(), masking.mask(sign.title()), sign.interfaceKey(), sign.count()))
                .toList();
    }

    private boolean cites(Why why) {
        return why.reasons().stream().anyMatch(reason -> isOwn(reason.reference()));
    }

    private boolean isOwn(@Nullable Reference reference) {
        return reference != null && reference.evidence().equals(label);
    }
}
