package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Disputes;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Claim;
import app.metes.model.record.Finding;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each interface its status in each workload, and the worst of those as its own. */
public final class InterfaceRules {
    /** Beyond this many workloads, the commonest standing is given once. */
    private static final int MOST_LISTED = 50;

    /** Each gives the whole host at once, and so comes before whatever it brings with it. */
    private static final List<Kind> WHOLE_HOST =
            List.of(Kind.RUNTIME_SOCKET, Kind.RUNTIME_API, Kind.PRIVILEGED, Kind.HOST_PROCESS);

    private static final Comparator<InterfaceVerdict> WORST_FIRST = Comparator.comparing(InterfaceVerdict::state)
            .thenComparing(InterfaceVerdict::reach)
            .thenComparing(verdict -> verdict.status() != Status.CROSSED)
            .thenComparing(verdict -> !verdict.blocking())
            .thenComparing(verdict ->
                    -verdict.key().builtIn().map(WHOLE_HOST.reversed()::indexOf).orElse(-1))
            .thenComparing(InterfaceVerdict::surface);

    private final AssessedRevision assessed;
    private final InterfaceStates states;
    private final List<VersionVerdict> versions;
    private final Catalogue catalogue;
    private final Map<InterfaceKey, List<CaseResult>> cases = new HashMap<>();
    private final Map<InterfaceKey, List<Key>> authorities = new HashMap<>();
    private final Map<InterfaceKey, List<FindingVerdict>> openFindings = new HashMap<>();

    /** Workloads that are alike in all that an interface's status depends on. */
    private record Group(Presence presence, Ruling ruling, List<String> workloads) {
        /** What only another workload's evidence names does not stand over this one's own verdict. */
        double rank() {
            return presence.mentioned() || ruling.blocks()
                    ? Status.WORST_FIRST.indexOf(ruling.status()) + (ruling.onReview() ? -0.25 : 0)
                    : Status.WORST_FIRST.indexOf(Status.CLOSED) - 0.5;
        }

        InterfaceVerdict.InWorkload as(String name) {
            return new InterfaceVerdict.InWorkload(
                    name, presence.state(), ruling.status(), presence.readOnly(), presence.inside());
        }
    }

    public InterfaceRules(
            AssessedRevision assessed,
            InterfaceStates states,
            List<CaseResult> results,
            List<VersionVerdict> versions,
            List<FindingVerdict> findings) {
        this.assessed = assessed;
        this.states = states;
        this.versions = versions;
        catalogue = assessed.records().catalogue();
        results.forEach(result -> file(cases, result.tested().interfaceKey(), result));
        assessed.records().all(Authority.class).stream()
                .filter(authority -> authority.revisions().contains(assessed.key()))
                .forEach(authority -> authority.interfaces().stream()
                        .distinct()
                        .forEach(key -> file(authorities, key, authority.key())));
        findings.stream()
                .filter(verdict -> verdict.standing() != FindingVerdict.Standing.CLOSED)
                .forEach(verdict -> file(
                        openFindings,
                        assessed.records()
                                .find(Finding.class, verdict.key())
                                .orElseThrow()
                                .interfaceKey(),
                        verdict));
    }

    /** Every interface that the evidence or the plan names, and these others, the worst first. */
    public List<InterfaceResult> judgeAll(Set<InterfaceKey> others) {
        Snapshot records = assessed.records();
        Set<InterfaceKey> keys = new HashSet<>(states.keys());
        records.all(InterfaceNote.class).forEach(note -> keys.add(note.key()));
        records.all(Finding.class).stream()
                .map(Finding::interfaceKey)
                .filter(Objects::nonNull)
                .forEach(keys::add);
        keys.addAll(cases.keySet());
        keys.addAll(authorities.keySet());
        keys.addAll(others);
        Set<String> kinds = keys.stream().map(InterfaceKey::kind).collect(Collectors.toSet());
        records.all(Claim.class).stream()
                .flatMap(claim -> claim.interfaces().stream())
                .filter(key -> key.target() != null || !kinds.contains(key.kind()))
                .forEach(keys::add);
        // Something always stands between workload and host, and page one must say what is assumed of it.
        if (!keys.isEmpty() && keys.stream().noneMatch(StatusRules::isFoundation)) {
            keys.add(Kind.SHARED_KERNEL.key());
        }
        return keys.stream()
                .sorted()
                .map(this::judge)
                .sorted(Comparator.comparing(InterfaceResult::verdict, WORST_FIRST))
                .toList();
    }

    private InterfaceResult judge(InterfaceKey key) {
        InterfaceStates.Found found = states.of(key);
        InterfaceNote note = assessed.records().noteOn(key);
        List<Key> covering = authorities.getOrDefault(key, List.of());
        List<Group> groups = groups(note, found, !covering.isEmpty());
        Ruling worst = Collections.min(
                        groups,
                        Comparator.comparing((Group group) -> !group.ruling().blocks())
                                .thenComparingDouble(Group::rank)
                                .thenComparing(group -> group.presence().state()))
                .ruling();
        Map<Ruling, List<String>> blocking = new LinkedHashMap<>();
        groups.stream()
                .filter(group -> group.ruling().obstacle() != null)
                .forEach(group -> blocking.computeIfAbsent(group.ruling(), _ -> new ArrayList<>())
                        .addAll(group.workloads()));
        Group commonest = assessed.workloads().assessed().size() > MOST_LISTED
                ? Collections.max(
                        groups, Comparator.comparing(group -> group.workloads().size()))
                : null;
        List<InterfaceVerdict.InWorkload> byWorkload = new ArrayList<>();
        List<String> having = new ArrayList<>();
        for (Group group : assessed.workloads().assessed().isEmpty() ? List.<Group>of() : groups) {
            if (!group.equals(commonest)) {
                group.workloads().forEach(name -> byWorkload.add(group.as(name)));
            }
            if (group.presence().state() == State.EXPOSED) {
                having.addAll(group.workloads());
            }
        }
        byWorkload.sort(Comparator.comparing(one -> assessed.workloads().positionOf(one.name())));
        having.sort(Comparator.comparing(assessed.workloads()::positionOf));
        Presence together = found.together();
        Surface surface = catalogue.surfaceOf(key);
        List<String> known = StatusRules.isFoundation(key) ? versionsOf(key) : List.of();
        return new InterfaceResult(
                new InterfaceVerdict(
                        key,
                        catalogue.titleOf(key),
                        surface,
                        Reach.of(key, surface, together.readOnly()),
                        found.state(),
                        worst.status(),
                        !covering.isEmpty(),
                        List.copyOf(covering),
                        cases.getOrDefault(key, List.of()).stream()
                                .map(result -> result.tested().key())
                                .toList(),
                        openFindings.getOrDefault(key, List.of()).stream()
                                .map(FindingVerdict::key)
                                .toList(),
                        together.readOnly(),
                        together.inside(),
                        List.copyOf(having),
                        List.copyOf(byWorkload),
                        commonest == null ? null : commonest.as("*"),
                        groups.stream().anyMatch(group -> group.ruling().onReview()),
                        note.reviewRequest() != null,
                        worst.blocks(),
                        found.testimony().stream().anyMatch(said -> said.weight() == Testimony.Weight.FROZEN),
                        known.isEmpty() ? null : English.list(known),
                        worst.summary(),
                        new Why(worst.rule(), reasons(note, found, covering), worst.wouldChange())),
                blocking);
    }

    /** Workloads that are alike are judged once. */
    private List<Group> groups(InterfaceNote note, InterfaceStates.Found found, boolean authorised) {
        record Alike(Presence presence, boolean noted, List<Optional<CaseResult.Trial>> trials) {}
        List<CaseResult> counting = cases.getOrDefault(note.key(), List.of()).stream()
                .filter(result -> result.verdict().counts())
                .toList();
        Set<String> noted = assessed.workloads().meantBy(note.workloads());
        List<String> subjects = assessed.workloads().subjects();
        boolean byPresenceAlone = counting.isEmpty() && note.workloads().isEmpty();
        Map<Alike, Group> groups = new LinkedHashMap<>();
        Group last = null;
        for (int i = 0; i < subjects.size(); i++) {
            String workload = subjects.get(i);
            Presence presence = found.presences().get(i);
            if (last == null || !byPresenceAlone || !last.presence().equals(presence)) {
                Alike alike = new Alike(
                        presence,
                        noted.contains(workload),
                        counting.stream()
                                .map(result -> Optional.of(result.in(workload)).filter(_ -> result.concerns(workload)))
                                .toList());
                InterfaceNote own = alike.noted() ? note : Records.blank(InterfaceNote.class, note.key());
                last = groups.computeIfAbsent(
                        alike,
                        _ -> new Group(
                                presence,
                                rule(
                                        own,
                                        presence,
                                        counting,
                                        workload,
                                        authorised && (presence.mentioned() || found.state() != State.EXPOSED)),
                                new ArrayList<>()));
            }
            last.workloads().add(workload);
        }
        return List.copyOf(groups.values());
    }

    private Ruling rule(
            InterfaceNote note, Presence presence, List<CaseResult> counting, String workload, boolean authorised) {
        Map<Case, CaseResult.Trial> trials = new LinkedHashMap<>();
        Set<Key> elsewhere = new HashSet<>();
        for (CaseResult result : counting) {
            if (result.concerns(workload)) {
                trials.put(result.tested(), result.in(workload));
                if (result.in(workload).outcome() == Outcome.NOT_RUN
                        && result.verdict().outcome().compareTo(Outcome.STALE) < 0) {
                    elsewhere.add(result.tested().key());
                }
            }
        }
        return new StatusRules(assessed, new Fit(assessed, states), note, presence, trials, elsewhere, authorised)
                .rule(StatusRules.isFoundation(note.key()) ? assumption(note.key()) : "");
    }

    private List<Reason> reasons(InterfaceNote note, InterfaceStates.Found found, List<Key> covering) {
        List<Reason> reasons = new ArrayList<>(found.reasons());
        if (reasons.isEmpty()) {
            reasons.add(Reason.note("No evidence mentions it.").coded(Reason.Code.NO_EVIDENCE));
        }
        if (!covering.isEmpty()) {
            reasons.add(Reason.note("Authority " + English.list(covering) + " covers it.")
                    .about(Subject.of(Section.AUTHORITIES, covering.getFirst())));
        } else if (found.state() != State.CLOSED) {
            reasons.add(Reason.note("No authority covers it.").coded(Reason.Code.NO_AUTHORITY));
        }
        for (CaseResult result : cases.getOrDefault(note.key(), List.of())) {
            CaseVerdict verdict = result.verdict();
            Subject about = Subject.of(result.tested());
            reasons.add(Reason.note(verdict.key() + ", " + verdict.title() + ": "
                            + English.inSentence(verdict.verdictTitle()) + ".")
                    .about(about));
            verdict.misfit()
                    .filter(_ -> verdict.counts())
                    .ifPresent(why -> reasons.add(Reason.caution(verdict.key() + " does not examine it. " + why)
                            .about(about)
                            .coded(Reason.Code.DOES_NOT_FIT)));
        }
        openFindings
                .getOrDefault(note.key(), List.of())
                .forEach(finding -> reasons.add(
                        Reason.note("Finding " + finding.key() + " reports it: " + English.sentence(finding.title()))
                                .about(Subject.of(Section.FINDINGS, finding.key()))));
        reasons.addAll(decisions(note));
        reasons.addAll(assessed.cited(note.cites()));
        reasons.addAll(new Disputes(assessed.disagreementsAbout(note.key())).reasons(false));
        return List.copyOf(reasons);
    }

    private List<Reason> decisions(InterfaceNote note) {
        List<Reason> reasons = new ArrayList<>();
        String scope = note.workloads().isEmpty() ? "" : " for " + English.list(note.workloads());
        if (English.filled(note.note())) {
            reasons.add(Reason.note(English.or(note.note(), "")).coded(Reason.Code.OWN_NOTE));
        }
        if (English.filled(note.permitted())) {
            reasons.add(Reason.note(
                    "Permitted" + scope + (assessed.citesEvidence(note.cites()) ? ": " : " (assessor's word): ")
                            + English.sentence(English.or(note.permitted(), ""))));
        }
        if (note.excluded() != null) {
            reasons.addAll(assessed.judged(
                    English.filled(note.excluded().reason())
                            ? "Excluded from the claim" + scope
                            : "An exclusion counts only with a reason. One was begun",
                    note.excluded()));
        }
        if (note.closed() != null) {
            boolean counts = StatusRules.closesOnReview(assessed, note);
            assessed.judged(
                            counts
                                    ? "Closed on review" + scope
                                    : "To close it needs a reason and cited evidence of this revision. That was proposed",
                            note.closed())
                    .forEach(reason -> reasons.add(counts ? reason.coded(Reason.Code.CLOSED_ON_REVIEW) : reason));
        }
        if (note.reviewRequest() != null) {
            reasons.addAll(assessed.judged("A separate review was requested", note.reviewRequest()));
        }
        return reasons;
    }

    private String assumption(InterfaceKey key) {
        List<String> known = versionsOf(key);
        return known.isEmpty()
                ? "assumed to hold; its version is not known"
                : English.or(key.target(), "kernel") + " " + English.list(known) + " is assumed to hold";
    }

    private List<String> versionsOf(InterfaceKey layer) {
        return versions.stream()
                .filter(version -> version.component().equalsIgnoreCase(English.or(layer.target(), "kernel")))
                .map(VersionVerdict::version)
                .distinct()
                .toList();
    }

    private static <T> void file(Map<InterfaceKey, List<T>> index, @Nullable InterfaceKey key, T value) {
        if (key != null) {
            index.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
        }
    }
}
