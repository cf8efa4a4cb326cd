package app.metes.judge;

import app.metes.judge.attempt.CaseRules;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Sign;
import app.metes.judge.basis.Workloads;
import app.metes.judge.drift.RetestRules;
import app.metes.judge.surface.Extent;
import app.metes.judge.surface.InputRules;
import app.metes.judge.surface.InterfaceStates;
import app.metes.judge.surface.Presence;
import app.metes.model.Records;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Action;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.model.record.Signal;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what must stay of an evidence item's verdicts when its bytes go, so that purging never improves a conclusion. */
public final class Freezing {
    /** The subjects of the other signals are a log's hosts and paths, which go with it. */
    private static final Set<Signal> NAME_NO_PLACE = Set.of(Signal.TOOL_OFF_LIST, Signal.REPEATED_FAILURES);

    private final Snapshot records;
    private final EvidenceLookup lookup;
    private final Revisions revisions;

    /** @param records before anything is purged; one of these serves for many items */
    public Freezing(Snapshot records, EvidenceLookup lookup, LocalDate today) {
        this.records = records;
        this.lookup = lookup;
        revisions = new Revisions(records, lookup, today);
    }

    public Purge purge(Evidence item, @Nullable String by, Instant at, String reason) {
        Revisions.Worked worked =
                revisions.of(records.find(Revision.class, item.revision()).orElseGet(records::firstRevision));
        Reading reading = lookup.reading(item);
        Leaving leaving = new Leaving(worked, item, reading);
        Workloads workloads = worked.assessed().workloads();
        // Configuration files are read together, so any of them may have shaped what another is credited with.
        boolean configures = reading.listsConfiguration()
                || reading.traits().stream().anyMatch(Trait::isConfiguration)
                || Stream.of(reading.observations(), reading.listings(), reading.workloads())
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
                worked.cases().values().stream()
                        .filter(leaving::bearsOn)
                        .flatMap(leaving::frozen)
                        .toList(),
                configures ? leaving.interfaces() : List.of(),
                leaving.signals(),
                InputRules.judge(worked.assessed(), worked.versions()).stream()
                        .filter(input -> input.present() && leaving.isCitedBy(input.why()))
                        .map(InputVerdict::input)
                        .toList(),
                RetestRules.byComponent(worked.versions().stream()
                        .filter(version -> leaving.isOwn(version.reference()))
                        .toList()),
                configures ? workloads.described() : List.of(),
                leaving.traits(configures ? workloads.traits() : List.of()),
                leaving.leads(),
                worked.assessed().items().size() + worked.assessed().purged().size());
    }

    /** One item that is about to go. */
    private record Leaving(Revisions.Worked worked, Evidence item, Reading reading) {
        boolean bearsOn(CaseResult result) {
            CaseVerdict verdict = result.verdict();
            return verdict.outcome() != Outcome.NOT_RUN
                    && (verdict.outcome() != Outcome.STALE
                            || !verdict.attempts().isEmpty())
                    && (isCitedBy(verdict.why())
                            || verdict.attempts().stream().anyMatch(attempt -> isCitedBy(attempt.why())));
        }

        Stream<Purge.FrozenCase> frozen(CaseResult result) {
            CaseVerdict verdict = result.verdict();
            List<Instant> times = verdict.attempts().stream()
                    .map(AttemptVerdict::at)
                    .filter(Objects::nonNull)
                    .toList();
            Stream<Purge.FrozenCase> placed = result.trials().entrySet().stream()
                    .map(one -> new Purge.FrozenCase(
                            verdict.key(),
                            one.getValue().outcome(),
                            times,
                            one.getKey(),
                            !one.getValue().confirms(),
                            one.getValue().holds().stream()
                                    .map(hold -> new Purge.Confirmed(hold.mechanism(), hold.container()))
                                    .toList()));
            return result.trials().isEmpty() || result.everywhere() != null
                    ? Stream.concat(
                            placed,
                            Stream.of(new Purge.FrozenCase(
                                    verdict.key(), verdict.outcome(), times, CaseRules.UNPLACED, true, List.of())))
                    : placed;
        }

        /** All that is not closed, and what this item closes. A bare kind is frozen as the rest of its targets. */
        List<Purge.FrozenInterface> interfaces() {
            InterfaceStates states = worked.states();
            Map<Purge.FrozenInterface, List<String>> alike = new LinkedHashMap<>();
            for (InterfaceKey key : states.keys().stream()
                    .flatMap(key -> Stream.of(key, key.bare()))
                    .distinct()
                    .toList()) {
                for (String workload : worked.assessed().workloads().subjects()) {
                    Presence own = states.of(key, workload);
                    Presence presence = key.target() == null && !(own.own() && own.state() == State.EXPOSED)
                            ? states.restOf(key, workload)
                            : own;
                    boolean byAbsence = key.target() != null && presence.equals(states.restOf(key, workload));
                    if (presence.own()
                            && !byAbsence
                            && (presence.state() != State.CLOSED
                                    || presence.files().contains(item.sha256()))) {
                        frozen(
                                        key,
                                        presence,
                                        Extent.of(states, key, List.of(workload))
                                                .map(Extent::parts)
                                                .orElse(List.of()))
                                .forEach(left -> alike.computeIfAbsent(left, _ -> new ArrayList<>())
                                        .addAll(workload.isEmpty() ? List.of() : List.of(workload)));
                    }
                }
            }
            return alike.entrySet().stream()
                    .map(same -> Records.with(same.getKey(), Purge.FrozenInterface::workloads, same.getValue()))
                    .toList();
        }

        private static Stream<Purge.FrozenInterface> frozen(InterfaceKey key, Presence presence, List<String> extent) {
            boolean closed = presence.state() == State.CLOSED;
            return (presence.openings().isEmpty()
                            ? List.of(new Presence.Opening(null, null, null))
                            : presence.openings())
                    .stream()
                            .map(opening -> new Purge.FrozenInterface(
                                    key,
                                    presence.state(),
                                    opening.readOnly(),
                                    List.of(),
                                    Stream.ofNullable(opening.inside()).toList(),
                                    opening.container(),
                                    presence.unread(),
                                    closed && presence.basis() != InterfaceVerdict.Basis.DECLARED,
                                    closed && presence.byRules(),
                                    extent));
        }

        List<Trait> traits(List<Trait> configured) {
            Stream<Trait> ofAgent = reading.actions().contains(Action.TOOL_CALL)
                    ? Stream.of(new Trait(null, Trait.Name.CALLS_TOOLS, "true", Place.WHOLE_FILE))
                    : Stream.empty();
            return Stream.concat(configured.stream(), ofAgent)
                    .filter(trait -> trait.name() != Trait.Name.IMAGE)
                    .map(trait -> new Trait(trait.workload(), trait.name(), trait.value(), Place.WHOLE_FILE))
                    .distinct()
                    .toList();
        }

        List<Purge.FrozenSignal> signals() {
            return worked.signals().observed().stream()
                    .flatMap(signal -> signal.groups().stream())
                    .filter(group -> !reading.actions().isEmpty()
                            && group.count() > 0
                            && (group.count() > group.events().size()
                                    || group.kind() == Signal.INTENT_MISMATCH
                                    || group.kind() == Signal.REPEATED_FAILURES
                                    || group.events().stream().anyMatch(event -> isOwn(event.reference()))))
                    .map(group -> new Purge.FrozenSignal(
                            group.kind(),
                            group.key(),
                            NAME_NO_PLACE.contains(group.kind())
                                    ? group.subject()
                                    : "what purged evidence named (" + group.key() + ")",
                            group.count(),
                            group.unrefusedCount() > 0))
                    .toList();
        }

        /** Every sign, since one file can decide whether another's result is one. Versions raise their advisories anew. */
        List<Purge.FrozenSign> leads() {
            Stream<LeadVerdict> others = worked.leads().stream()
                    .filter(lead -> lead.origin() == LeadVerdict.Origin.UNREAD
                            || (lead.origin() == LeadVerdict.Origin.ADVISORY
                                    && lead.awaitsReview()
                                    && !reading.advisories().isEmpty()))
                    .filter(lead -> lead.references().stream().anyMatch(this::isOwn));
            return Stream.concat(worked.signs().stream().map(Sign::lead), others)
                    .map(lead -> new Purge.FrozenSign(
                            lead.key(), lead.origin().id(), lead.title(), lead.interfaceKey(), lead.count()))
                    .toList();
        }

        boolean isCitedBy(Why why) {
            return why.reasons().stream().anyMatch(reason -> isOwn(reason.reference()));
        }

        boolean isOwn(@Nullable Reference reference) {
            return reference != null && reference.evidence().equals(item.label());
        }
    }
}
