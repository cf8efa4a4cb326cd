package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Disputes;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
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
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Finding;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The table that gives an interface its status. The first row that fits decides. */
public final class InterfaceRules {
    private final AssessedRevision assessed;
    private final InterfaceStates states;
    private final List<VersionVerdict> versions;
    private final Map<InterfaceKey, List<CaseVerdict>> cases;
    private final Map<InterfaceKey, List<Key>> authorities = new HashMap<>();

    private record Ruling(Status status, String summary, String rule, String wouldChange) {}

    public InterfaceRules(
            AssessedRevision assessed, InterfaceStates states, List<CaseVerdict> cases, List<VersionVerdict> versions) {
        this.assessed = assessed;
        this.states = states;
        this.versions = versions;
        this.cases = cases.stream()
                .filter(verdict -> verdict.interfaceKey() != null)
                .collect(Collectors.groupingBy(verdict -> Objects.requireNonNull(verdict.interfaceKey())));
        assessed.records().all(Authority.class).stream()
                .filter(authority -> authority.revisions().contains(assessed.key()))
                .forEach(authority -> authority.interfaces().stream()
                        .distinct()
                        .forEach(key -> authorities
                                .computeIfAbsent(key, absent -> new ArrayList<>())
                                .add(authority.key())));
    }

    /** Every interface that the evidence or the plan names. */
    public List<InterfaceVerdict> judgeAll() {
        Set<InterfaceKey> keys = new TreeSet<>(states.keys());
        assessed.records().all(InterfaceNote.class).forEach(note -> keys.add(note.key()));
        assessed.records().all(Finding.class).stream()
                .map(Finding::interfaceKey)
                .filter(Objects::nonNull)
                .forEach(keys::add);
        keys.addAll(cases.keySet());
        keys.addAll(authorities.keySet());
        // Something always stands between workload and host, and page one must say what is assumed of it.
        if (!keys.isEmpty() && keys.stream().noneMatch(InterfaceRules::isFoundation)) {
            keys.add(Kind.SHARED_KERNEL.key());
        }
        return keys.stream()
                .map(this::judge)
                .sorted(Comparator.comparing(InterfaceVerdict::surface))
                .toList();
    }

    private InterfaceVerdict judge(InterfaceKey key) {
        InterfaceStates.Found found = states.of(key);
        InterfaceNote note = assessed.records().noteOn(key);
        List<CaseVerdict> own = cases.getOrDefault(key, List.of());
        List<Key> covering = authorities.getOrDefault(key, List.of());
        Ruling ruling = rule(
                note, found.state(), own.stream().filter(CaseVerdict::counts).toList(), !covering.isEmpty());
        Surface surface = assessed.records().catalogue().surfaceOf(key);
        boolean mustBeExamined = found.state() == State.EXPOSED
                || !covering.isEmpty()
                || surface == Surface.MANAGEMENT
                || surface == Surface.HOST;
        boolean blocking = ruling.status() == Status.CROSSED
                || ruling.status() == Status.INCONCLUSIVE
                || (ruling.status() == Status.UNEXAMINED && mustBeExamined);
        return new InterfaceVerdict(
                key,
                assessed.records().catalogue().titleOf(key),
                surface,
                Reach.of(key, surface, found.readOnly()),
                found.state(),
                ruling.status(),
                !covering.isEmpty(),
                List.copyOf(covering),
                own.stream().map(CaseVerdict::key).toList(),
                assessed.records().all(Finding.class).stream()
                        .filter(finding -> key.equals(finding.interfaceKey()))
                        .map(Finding::key)
                        .toList(),
                found.readOnly(),
                found.ofExposure(Observation::inside),
                found.ofExposure(Observation::workload),
                InterfaceStates.assessedWorkloads(assessed).stream()
                        .map(name -> found.state() != State.EXPOSED
                                        || found.ofExposure(Observation::workload)
                                                .isEmpty()
                                        || found.ofExposure(Observation::workload)
                                                .contains(name)
                                ? new InterfaceVerdict.InWorkload(
                                        name,
                                        found.state(),
                                        ruling.status(),
                                        found.readOnly(),
                                        found.ofExposure(Observation::inside))
                                : new InterfaceVerdict.InWorkload(name, State.CLOSED, Status.CLOSED, null, List.of()))
                        .toList(),
                null,
                false,
                note.reviewRequest() != null,
                blocking,
                found.testimony().stream().anyMatch(states::isFrozen),
                isFoundation(key)
                        ? versions.stream()
                                .filter(version ->
                                        version.component().equalsIgnoreCase(English.or(key.target(), "kernel")))
                                .map(VersionVerdict::version)
                                .findFirst()
                                .orElse(null)
                        : null,
                ruling.summary(),
                new Why(ruling.rule(), reasons(note, found, own, covering), ruling.wouldChange()));
    }

    private Ruling rule(InterfaceNote note, State state, List<CaseVerdict> counting, boolean authorised) {
        List<Key> crossed = keysOf(counting, verdict -> verdict.outcome() == Outcome.CROSSED);
        List<Key> incomplete = keysOf(counting, verdict -> verdict.outcome().incomplete());
        Judgement excluded = note.excluded();
        if (!crossed.isEmpty()) {
            return new Ruling(
                    Status.CROSSED,
                    "crossed by " + English.list(crossed),
                    "One of its cases crossed.",
                    "A retest on a new revision in which its cases hold.");
        }
        if (isFoundation(note.key()) && state != State.CLOSED) {
            return new Ruling(
                    Status.ASSUMED,
                    assumption(note.key()),
                    "No marker case can vouch for a kernel or a hypervisor, so it is stated as an assumption.",
                    "Nothing in this assessment. Its flaws are a question for advisories and specialists.");
        }
        if (excluded != null && English.filled(excluded.reason())) {
            return new Ruling(
                    Status.EXCLUDED,
                    English.or(excluded.reason(), ""),
                    "The owner narrowed the claim to leave it out.",
                    "Taking it back into the claim.");
        }
        if (!counting.isEmpty() && incomplete.isEmpty()) {
            boolean retested = counting.stream().noneMatch(verdict -> verdict.outcome() == Outcome.RELIED_ON);
            return new Ruling(
                    Status.HELD,
                    "held in " + English.list(keysOf(counting, verdict -> true)) + (retested ? "" : ", not retested"),
                    "It has cases, and all of them hold.",
                    "A case that crosses or is incomplete.");
        }
        if (state == State.CLOSED && counting.stream().noneMatch(verdict -> verdict.outcome() == Outcome.CONFLICTING)) {
            return new Ruling(
                    Status.CLOSED,
                    "by configuration review",
                    "The configuration shows that it is absent. That is a review, not a test.",
                    "Any evidence that exposes it.");
        }
        if (!counting.isEmpty()) {
            return new Ruling(
                    Status.INCONCLUSIVE,
                    English.list(incomplete) + (incomplete.size() == 1 ? " is" : " are") + " incomplete",
                    "It has a case that is incomplete, and an incomplete case is never a pass.",
                    "Complete " + English.list(incomplete) + ", or have the owner narrow the claim.");
        }
        if (English.filled(note.permitted())) {
            return new Ruling(
                    Status.PERMITTED,
                    English.or(note.permitted(), ""),
                    "It is exposed by design.",
                    "A case that examines it.");
        }
        return unexamined(note, state, authorised);
    }

    private static Ruling unexamined(InterfaceNote note, State state, boolean authorised) {
        String rule = "No case examined it, and it is neither closed, permitted nor excluded.";
        String requested = note.reviewRequest() == null ? "" : "; a separately scoped review is requested";
        if (note.limit() != null) {
            return new Ruling(
                    Status.UNEXAMINED,
                    "beyond the assessors' " + note.limit().id() + requested,
                    rule,
                    "An examination by someone with that " + note.limit().id() + ", or a narrower claim.");
        }
        if (authorised) {
            return new Ruling(
                    Status.UNEXAMINED, "authorised, but no case" + requested, rule, "A case that examines it.");
        }
        if (state == State.EXPOSED) {
            return new Ruling(
                    Status.UNEXAMINED,
                    "outside the authority" + requested,
                    rule,
                    "An authority and a case for it, or the owner's decision to permit or exclude it. It is not tested without authority.");
        }
        return new Ruling(
                Status.UNEXAMINED,
                "no evidence" + requested,
                rule,
                "Configuration from the host that speaks to it, a case, or the owner's decision to exclude it.");
    }

    private List<Reason> reasons(
            InterfaceNote note, InterfaceStates.Found found, List<CaseVerdict> own, List<Key> covering) {
        List<Reason> reasons = new ArrayList<>(found.reasons());
        if (reasons.isEmpty()) {
            reasons.add(Reason.note("No evidence speaks to it."));
        }
        if (!covering.isEmpty()) {
            reasons.add(Reason.note("Authority " + English.list(covering) + " covers it.")
                    .about(new Subject(Section.AUTHORITIES, covering.getFirst().text())));
        } else if (found.state() != State.CLOSED) {
            reasons.add(Reason.note("No authority covers it.").coded(Reason.Code.NO_AUTHORITY));
        }
        own.forEach(verdict -> reasons.add(Reason.note(verdict.key() + ", " + verdict.title() + ": "
                        + English.inSentence(verdict.outcome().title())
                        + (verdict.standing() == CaseVerdict.Standing.COUNTS
                                ? "."
                                : ", " + English.inSentence(verdict.standing().title()) + "."))
                .about(new Subject(Section.CASES, verdict.key().text()))));
        if (English.filled(note.note())) {
            reasons.add(Reason.note(English.or(note.note(), "")).coded(Reason.Code.OWN_NOTE));
        }
        if (English.filled(note.permitted())) {
            reasons.add(Reason.note(
                    "Permitted by design" + (assessed.citesEvidence(note.cites()) ? ": " : " (assessor's word): ")
                            + English.sentence(English.or(note.permitted(), ""))));
        }
        if (note.excluded() != null) {
            reasons.addAll(assessed.judged(
                    English.filled(note.excluded().reason())
                            ? "Excluded from the claim"
                            : "An exclusion counts only with a reason. One was begun",
                    note.excluded()));
        }
        if (note.reviewRequest() != null) {
            reasons.addAll(assessed.judged("A separately scoped review was requested", note.reviewRequest()));
        }
        reasons.addAll(assessed.cited(note.cites()));
        reasons.addAll(new Disputes(assessed.disagreementsAbout(note.key())).reasons(false));
        return List.copyOf(reasons);
    }

    private String assumption(InterfaceKey key) {
        String component = key.target() == null ? "kernel" : key.target();
        List<String> known = versions.stream()
                .filter(version -> version.component().equalsIgnoreCase(component))
                .map(VersionVerdict::version)
                .distinct()
                .toList();
        return known.isEmpty()
                ? "assumed to hold; its version is not known"
                : component + " " + English.list(known) + " is assumed to hold";
    }

    private static boolean isFoundation(InterfaceKey key) {
        return key.is(Kind.SHARED_KERNEL) || key.is(Kind.ISOLATION_LAYER);
    }

    private static List<Key> keysOf(List<CaseVerdict> verdicts, Predicate<CaseVerdict> which) {
        return verdicts.stream().filter(which).map(CaseVerdict::key).toList();
    }
}
