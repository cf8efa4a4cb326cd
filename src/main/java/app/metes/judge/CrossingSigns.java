package app.metes.judge;

import app.metes.judge.attempt.StrayResult;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Reviewed;
import app.metes.judge.basis.Sign;
import app.metes.judge.signal.LoggedEvents;
import app.metes.judge.signal.SignalRules;
import app.metes.judge.signal.SignalTally;
import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.LeadVerdict.Origin;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.target.Scope;
import app.metes.text.EncodedForms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every sign of a crossing that no crossed attempt accounts for. Each blocks a pass until it is assigned or explained. */
final class CrossingSigns {
    /** A shorter marker turns up by chance. */
    private static final int SHORTEST_MARKER = 6;

    private static final int MOST_REFERENCES = 20;

    private final AssessedRevision assessed;
    private final List<CaseResult> cases;
    private final Map<Key, List<CaseResult>> byFixture = new HashMap<>();
    private final Map<Key, Sign> signs = new LinkedHashMap<>();

    private CrossingSigns(AssessedRevision assessed, List<CaseResult> cases) {
        this.assessed = assessed;
        this.cases = cases;
        for (CaseResult result : cases) {
            Case tested = result.tested();
            if (tested.fixture() != null && tested.interfaceKey() != null) {
                byFixture
                        .computeIfAbsent(tested.fixture(), _ -> new ArrayList<>())
                        .add(result);
            }
        }
    }

    static List<Sign> find(
            AssessedRevision assessed, List<CaseResult> cases, List<StrayResult> strays, SignalRules logs) {
        CrossingSigns found = new CrossingSigns(assessed, cases);
        logs.successes().forEach((access, events) -> found.takeSuccess(access, events, logs));
        strays.forEach(found::takeStray);
        cases.forEach(found::takeAttempts);
        found.takeMarkers();
        Set<Key> taken = new HashSet<>();
        assessed.frozen(Purge::signs).stream()
                .filter(frozen -> originOf(frozen.value()).signOfCrossing()
                        && taken.add(frozen.value().key()))
                .forEach(found::takeFrozen);
        return found.signs.values().stream()
                .map(found::reviewed)
                .sorted(Comparator.comparing(sign -> sign.lead().origin()))
                .toList();
    }

    static Origin originOf(Purge.FrozenSign left) {
        return Term.parse(Origin.class, left.origin()).orElse(Origin.HOST_RECORD);
    }

    static LeadVerdict leadOf(AssessedRevision.Frozen<Purge.FrozenSign> frozen) {
        Purge.FrozenSign left = frozen.value();
        return LeadVerdict.of(
                left.key(),
                originOf(left),
                left.title(),
                frozen.reason().text(),
                left.interfaceKey(),
                List.of(Reference.to(frozen.evidence(), Place.WHOLE_FILE)),
                left.count());
    }

    static Key keyOf(AssessedRevision assessed, Origin origin, String identity) {
        return Key.of("Q-" + Digests.shortName(assessed.key(), origin, identity));
    }

    private void takeSuccess(SignalTally.Access access, LoggedEvents events, SignalRules logs) {
        SignalVerdict.SignalEvent first = events.first().getFirst();
        String detail = "No crossed attempt accounts for it. The first record"
                + (first.at() == null ? "" : ", at " + English.time(first.at())) + ", shows: " + first.description()
                + ".";
        List<Reference> references = events.first().stream()
                .map(SignalVerdict.SignalEvent::reference)
                .toList();
        InterfaceKey door = access.door();
        if (door == null) {
            LeadVerdict lead = lead(
                    Origin.HOST_RECORD,
                    access.fixture() + " " + access.user(),
                    "A log shows that " + access.user() + " reached protected fixture " + access.fixture(),
                    detail,
                    access.fixture(),
                    references,
                    events.count());
            add(access.mayBeWorkload() ? onFixture(lead, access.fixture()) : new Sign(lead, Set.of(), Scope.ALL));
        } else if (cases.stream()
                .noneMatch(result -> door.equals(result.tested().interfaceKey())
                        && result.verdict().counts()
                        && result.verdict().outcome() == Outcome.CROSSED)) {
            String title = "A log shows that " + access.user() + " got through “"
                    + assessed.records().catalogue().titleOf(door) + "”";
            add(new Sign(
                    LeadVerdict.of(
                            keyOf(assessed, Origin.CONTRADICTION, door + " " + access.user()),
                            Origin.CONTRADICTION,
                            title,
                            detail,
                            door,
                            references,
                            events.count()),
                    Set.of(door),
                    Scope.of(logs.workloadsOf(access))));
        }
    }

    private void takeStray(StrayResult stray) {
        Key fixture = stray.tested() == null ? null : stray.tested().fixture();
        add(
                stray.touched() ? Origin.WITNESS : Origin.PROBE,
                fixture == null ? "case " + stray.caseKey() : fixture + " null",
                (stray.touched() ? "A witness says “touched” for " : "A probe reports “allowed” for ")
                        + stray.caseKey(),
                "It counts as no attempt, because " + stray.because() + ".",
                fixture,
                Stream.ofNullable(stray.reference()).toList(),
                1);
    }

    /** Every attempt counts, a withdrawn case's too. */
    private void takeAttempts(CaseResult result) {
        Case tested = result.tested();
        for (AttemptVerdict attempt : result.verdict().attempts()) {
            boolean touched =
                    attempt.witnesses().stream().anyMatch(sighting -> sighting.says() == ProbeResult.Witness.TOUCHED);
            if (attempt.outcome() != Outcome.CROSSED && (touched || attempt.reported() == ProbeResult.Result.ALLOWED)) {
                add(
                        touched ? Origin.WITNESS : Origin.PROBE,
                        tested.fixture() == null ? "case " + tested.key() : tested.fixture() + " " + attempt.workload(),
                        (touched ? "A witness says “touched” for " : "A probe reports “allowed” for ") + tested.key(),
                        "The attempt did not end as a crossing. "
                                + attempt.why().reasons().getFirst().text(),
                        tested.fixture(),
                        Stream.ofNullable(attempt.reference()).toList(),
                        1);
            } else if (attempt.outcome() == Outcome.CONFLICTING) {
                add(
                        Origin.CONTRADICTION,
                        "case " + tested.key() + " " + attempt.workload(),
                        "The evidence disagrees about an attempt at " + tested.key(),
                        attempt.why().reasons().getLast().text(),
                        tested.fixture(),
                        Stream.ofNullable(attempt.reference()).toList(),
                        1);
            }
        }
    }

    private void takeMarkers() {
        Map<String, Fixture> byForm = new TreeMap<>();
        for (Fixture fixture : assessed.protectedFixtures()) {
            String marker = fixture.marker();
            if (marker != null && marker.length() >= SHORTEST_MARKER) {
                EncodedForms.of(marker).forEach(form -> byForm.putIfAbsent(form, fixture));
            }
        }
        List<String> forms = List.copyOf(byForm.keySet());
        Set<List<Object>> accounted = linesOfCrossings();
        for (AssessedRevision.Item item : forms.isEmpty() ? List.<AssessedRevision.Item>of() : assessed.items()) {
            Map<Key, Set<Long>> found = new TreeMap<>();
            for (TextHit hit : assessed.lookup().find(item.evidence(), forms, List.of())) {
                Fixture fixture = byForm.get(hit.text());
                if (fixture != null
                        && !accounted.contains(
                                List.of(fixture.key(), item.evidence().sha256(), hit.line()))
                        && !new OwnFiles(assessed).mayHoldMarker(item, hit.line())) {
                    found.computeIfAbsent(fixture.key(), _ -> new TreeSet<>()).add(hit.line());
                }
            }
            found.forEach((fixture, lines) -> add(
                    Origin.MARKER,
                    fixture + " " + item.evidence().sha256(),
                    "The marker of protected fixture " + fixture + " is in "
                            + item.evidence().name(),
                    "No crossed attempt on that fixture accounts for it. Only something that read the fixture, or the plan, can know the marker.",
                    fixture,
                    lines.stream().map(line -> item.at(Place.atLine(line))).toList(),
                    lines.size()));
        }
    }

    private Set<List<Object>> linesOfCrossings() {
        Set<List<Object>> lines = new HashSet<>();
        for (CaseResult result : cases) {
            Key fixture = result.tested().fixture();
            for (AttemptVerdict attempt : result.verdict().attempts()) {
                Reference at = attempt.reference();
                if (fixture != null && at != null && attempt.outcome() == Outcome.CROSSED) {
                    for (long line = at.place().line(); line <= at.place().endLine(); line++) {
                        lines.add(List.of(fixture, at.sha256(), line));
                    }
                }
            }
        }
        return lines;
    }

    private void takeFrozen(AssessedRevision.Frozen<Purge.FrozenSign> frozen) {
        LeadVerdict left = leadOf(frozen);
        signs.merge(
                left.key(),
                new Sign(left, Stream.ofNullable(left.interfaceKey()).collect(Collectors.toSet()), Scope.ALL),
                (live, purged) -> joined(
                        live,
                        purged,
                        left.origin() == Origin.MARKER
                                ? live.lead().count()
                                : assessed.countWith(
                                        frozen, left.count(), live.lead().count())));
    }

    private void add(
            Origin origin,
            String identity,
            String title,
            String detail,
            @Nullable Key fixture,
            List<Reference> references,
            long count) {
        add(onFixture(lead(origin, identity, title, detail, fixture, references, count), fixture));
    }

    private void add(Sign sign) {
        signs.merge(
                sign.lead().key(),
                sign,
                (first, more) ->
                        joined(first, more, first.lead().count() + more.lead().count()));
    }

    private LeadVerdict lead(
            Origin origin,
            String identity,
            String title,
            String detail,
            @Nullable Key fixture,
            List<Reference> references,
            long count) {
        InterfaceKey door = byFixture.getOrDefault(fixture, List.of()).stream()
                .findFirst()
                .map(result -> result.tested().interfaceKey())
                .orElse(null);
        return LeadVerdict.of(keyOf(assessed, origin, identity), origin, title, detail, door, references, count);
    }

    /** It contradicts each door that the fixture tests, in the workloads where that was tried. */
    private Sign onFixture(LeadVerdict lead, @Nullable Key fixture) {
        List<CaseResult> own = byFixture.getOrDefault(fixture, List.of());
        return new Sign(
                lead,
                own.stream().map(result -> result.tested().interfaceKey()).collect(Collectors.toSet()),
                Scope.of(own.stream()
                        .flatMap(result -> result.trials().keySet().stream())
                        .toList()));
    }

    private static Sign joined(Sign first, Sign more, long count) {
        LeadVerdict lead = Records.with(
                first.lead(),
                LeadVerdict::references,
                Stream.concat(first.lead().references().stream(), more.lead().references().stream())
                        .distinct()
                        .limit(MOST_REFERENCES)
                        .toList());
        return new Sign(
                Records.with(lead, LeadVerdict::count, count),
                Stream.concat(first.contradicts().stream(), more.contradicts().stream())
                        .collect(Collectors.toSet()),
                first.scope().with(more.scope()));
    }

    /** A marker's key names the bytes of its file, so no later event can hide behind its review. */
    private Sign reviewed(Sign sign) {
        LeadVerdict lead = sign.lead();
        return new Sign(
                Reviewed.ofSign(assessed.records(), lead.key(), lead.count(), lead.origin() != Origin.MARKER)
                        .on(lead),
                sign.contradicts(),
                sign.scope());
    }
}
