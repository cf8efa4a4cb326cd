package app.metes.judge;

import app.metes.judge.attempt.StrayResult;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Reviewed;
import app.metes.judge.signal.LoggedEvents;
import app.metes.judge.signal.SignalRules;
import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.Term;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.LeadVerdict.Origin;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Case;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.text.Encodings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every sign of a crossing that no crossed attempt accounts for. Each blocks a pass until it is assigned or explained. */
final class CrossingSigns {
    /** A shorter marker turns up by chance. */
    private static final int SHORTEST_MARKER = 6;

    private static final int MOST_REFERENCES = 20;
    private static final Pattern KIT_FILE = Pattern.compile("(setup|witness|cleanup|run)\\.sh");
    /** Every script of the kit sets this variable in its first lines. */
    private static final String KIT_HEADER = "authority_times=";

    private static final Pattern PLAN_FILE = Pattern.compile(".*\\.(ya?ml|json)");
    private static final Pattern MARKER_FIELD = Pattern.compile("\\bmarker\"?\\s*:");

    private final AssessedRevision assessed;
    private final List<CaseResult> cases;
    private final Map<Key, InterfaceKey> interfaceOfFixture = new HashMap<>();
    private final Map<Key, LeadVerdict> signs = new LinkedHashMap<>();

    private CrossingSigns(AssessedRevision assessed, List<CaseResult> cases) {
        this.assessed = assessed;
        this.cases = cases;
        for (CaseResult result : cases) {
            Case tested = result.tested();
            if (tested.fixture() != null && tested.interfaceKey() != null) {
                interfaceOfFixture.putIfAbsent(tested.fixture(), tested.interfaceKey());
            }
        }
    }

    static List<LeadVerdict> find(
            AssessedRevision assessed, List<CaseResult> cases, List<StrayResult> strays, SignalRules logs) {
        CrossingSigns found = new CrossingSigns(assessed, cases);
        logs.successes().forEach(found::takeSuccess);
        strays.forEach(found::takeStray);
        cases.forEach(found::takeAllowed);
        found.takeMarkers();
        Set<Key> taken = new HashSet<>();
        assessed.frozen(Purge::signs).stream()
                .filter(frozen -> taken.add(frozen.value().key()))
                .forEach(found::takeFrozen);
        return found.signs.values().stream()
                .map(found::reviewed)
                .sorted(Comparator.comparing(LeadVerdict::origin))
                .toList();
    }

    static Key keyOf(AssessedRevision assessed, Origin origin, String identity) {
        return Key.of("Q-" + Digests.shortName(assessed.key(), origin, identity));
    }

    private void takeSuccess(SignalRules.Access access, LoggedEvents events) {
        SignalVerdict.SignalEvent first = events.first().getFirst();
        add(
                Origin.HOST_RECORD,
                access.fixture() + " " + access.user(),
                "A log shows that " + access.user() + " reached protected fixture " + access.fixture(),
                "No crossed attempt accounts for it. The first record"
                        + (first.at() == null ? "" : ", at " + English.time(first.at())) + ", shows: "
                        + first.description() + ".",
                access.fixture(),
                events.first().stream()
                        .map(SignalVerdict.SignalEvent::reference)
                        .toList(),
                events.count());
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

    private void takeAllowed(CaseResult result) {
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
            }
        }
    }

    private void takeMarkers() {
        Map<String, Fixture> byForm = new TreeMap<>();
        for (Fixture fixture : assessed.protectedFixtures()) {
            String marker = fixture.marker();
            if (marker != null && marker.length() >= SHORTEST_MARKER) {
                Encodings.of(marker).forEach(form -> byForm.putIfAbsent(form, fixture));
            }
        }
        List<String> forms = List.copyOf(byForm.keySet());
        Set<List<Object>> accounted = linesOfCrossings();
        for (AssessedRevision.Item item : forms.isEmpty() ? List.<AssessedRevision.Item>of() : assessed.items()) {
            Map<Key, Set<Long>> found = new TreeMap<>();
            for (TextHit hit : assessed.lookup().find(item.evidence(), forms)) {
                Fixture fixture = byForm.get(hit.text());
                if (fixture != null
                        && !accounted.contains(
                                List.of(fixture.key(), item.evidence().sha256(), hit.line()))
                        && !belongsThere(item, hit.line())) {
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

    /** A marker belongs in the plan's own files, in the kit's host-side scripts and in what those print. */
    private boolean belongsThere(AssessedRevision.Item item, long line) {
        Reading reading = item.reading();
        String name = PosixPaths.baseName(item.evidence().name());
        if (item.evidence().format().equals(Evidence.ATTACHMENT)) {
            return KIT_FILE.matcher(name).matches()
                    ? assessed.lookup()
                            .excerpt(item.evidence(), new Place(1, 10, null))
                            .contains(KIT_HEADER)
                    : PLAN_FILE.matcher(name).matches()
                            && MARKER_FIELD
                                    .matcher(assessed.lookup().excerpt(item.evidence(), Place.atLine(line)))
                                    .find();
        }
        return item.evidence().fromHost()
                && (!reading.hostSteps().isEmpty() || !reading.probes().isEmpty())
                && reading.probes().stream().allMatch(probe -> probe.result() == null);
    }

    private void takeFrozen(AssessedRevision.Frozen<Purge.FrozenSign> frozen) {
        Purge.FrozenSign left = frozen.value();
        signs.merge(
                left.key(),
                new LeadVerdict(
                        left.key(),
                        Term.parse(Origin.class, left.origin()).orElse(Origin.HOST_RECORD),
                        left.title(),
                        frozen.reason().text(),
                        null,
                        left.interfaceKey(),
                        List.of(Reference.to(frozen.evidence(), Place.WHOLE_FILE)),
                        left.count(),
                        null,
                        false),
                (live, purged) -> joined(
                        live,
                        purged,
                        live.origin() == Origin.MARKER
                                ? live.count()
                                : assessed.countWith(frozen, purged.count(), live.count())));
    }

    private void add(
            Origin origin,
            String identity,
            String title,
            String detail,
            @Nullable Key fixture,
            List<Reference> references,
            long count) {
        Key key = keyOf(assessed, origin, identity);
        signs.merge(
                key,
                new LeadVerdict(
                        key,
                        origin,
                        title,
                        detail,
                        null,
                        interfaceOfFixture.get(fixture),
                        references,
                        count,
                        null,
                        false),
                (first, more) -> joined(first, more, first.count() + more.count()));
    }

    private static LeadVerdict joined(LeadVerdict first, LeadVerdict more, long count) {
        return new LeadVerdict(
                first.key(),
                first.origin(),
                first.title(),
                first.detail(),
                null,
                first.interfaceKey(),
                Stream.concat(first.references().stream(), more.references().stream())
                        .distinct()
                        .limit(MOST_REFERENCES)
                        .toList(),
                count,
                null,
                false);
    }

    /** A marker's key names the bytes of its file, so no later event can hide behind its review. */
    private LeadVerdict reviewed(LeadVerdict sign) {
        Reviewed reviewed =
                Reviewed.ofSign(assessed.records(), sign.key(), sign.count(), sign.origin() != Origin.MARKER);
        return new LeadVerdict(
                sign.key(),
                sign.origin(),
                sign.title(),
                sign.detail(),
                null,
                sign.interfaceKey(),
                sign.references(),
                sign.count(),
                reviewed.review(),
                reviewed.reopened());
    }
}
