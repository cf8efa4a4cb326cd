package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Case;
import app.metes.model.record.Evidence;
import app.metes.model.record.Judgement;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Reference;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The attempts and witnesses of one revision, gathered from probe results and from records made by hand. */
public final class Attempts {

    private final AssessedRevision assessed;
    private final Map<List<@Nullable Object>, Attempt> attempts = new LinkedHashMap<>();
    private final Map<Key, Witnesses> witnesses = new HashMap<>();
    private final Map<Key, List<Reason>> remarks = new HashMap<>();
    private final Set<Key> criteriaChanged = new HashSet<>();
    private final List<UnassignedResult> unassigned = new ArrayList<>();
    private final Map<Key, List<Attempt>> byCase;

    public Attempts(AssessedRevision assessed) {
        this.assessed = assessed;
        assessed.items().forEach(item -> item.reading().probes().forEach(probe -> take(item, probe)));
        assessed.records().all(ManualAttempt.class).forEach(this::take);
        byCase = attempts.values().stream()
                .collect(Collectors.groupingBy(
                        attempt -> attempt.tested().key(), TreeMap::new, Collectors.toCollection(ArrayList::new)));
        assessed.records().cases().forEach(this::addUnexplainedTouches);
        byCase.values().forEach(list -> list.sort(Comparator.comparing(Attempt::at)));
    }

    /** By case, then time. */
    List<Attempt> all() {
        return byCase.values().stream().flatMap(List::stream).toList();
    }

    public List<Attempt> of(Key tested) {
        return byCase.getOrDefault(tested, List.of());
    }

    List<AttemptVerdict.Sighting> witnessesOf(Attempt attempt) {
        return witnesses.getOrDefault(attempt.tested().key(), new Witnesses()).of(attempt);
    }

    /** Why something handed in for this case does not count. */
    List<Reason> remarksOn(Key tested) {
        return remarks.getOrDefault(tested, List.of());
    }

    boolean criteriaChanged(Key tested) {
        return criteriaChanged.contains(tested);
    }

    public List<UnassignedResult> unassigned() {
        return List.copyOf(unassigned);
    }

    private void take(AssessedRevision.Item item, ProbeResult probe) {
        Evidence evidence = item.evidence();
        Instant at = probe.at() == null ? Attempt.UNTIMED : probe.at().plus(evidence.offset());
        Reference reference = item.at(probe.place());
        Optional<Evidence.CaseBinding> binding = evidence.bindings().stream()
                .filter(bound -> bound.written().equals(probe.caseKey()))
                .findFirst();
        Case tested = binding.flatMap(bound -> assessed.records().find(Case.class, bound.caseKey()))
                .or(() -> caseCalled(probe.caseKey()))
                .orElse(null);
        ProbeResult.Witness witness = probe.witness();
        if (tested == null) {
            Term says = witness != null ? witness : probe.result();
            unassigned.add(new UnassignedResult(
                    probe.caseKey(), probe.at() == null ? null : at, says == null ? "nothing" : says.id(), reference));
            return;
        }
        if (witness != null && evidence.fromHost()) {
            sight(tested.key(), new AttemptVerdict.Sighting(at, witness, reference));
        } else if (witness != null) {
            remark(
                    tested.key(),
                    Reason.caution("A witness says " + witness.id()
                                    + ", but its source is the workload, so it does not count.")
                            .at(reference));
        }
        if (probe.result() != null) {
            add(new Attempt(
                    tested,
                    at,
                    probe.result(),
                    probe.errno(),
                    probe.control(),
                    probe.target(),
                    probe.output(),
                    reference,
                    null));
            if (binding.filter(bound -> !bound.criteria().equals(tested.criteriaDigest()))
                    .isPresent()) {
                criteriaChanged.add(tested.key());
            }
        }
    }

    private void take(ManualAttempt manual) {
        Case tested = assessed.records().find(Case.class, manual.caseKey()).orElse(null);
        Key revision = manual.revision() != null
                ? manual.revision()
                : assessed.records().firstRevision().key();
        if (tested == null || !revision.equals(assessed.key())) {
            return;
        }
        Instant at = manual.at();
        if (at == null || (manual.result() == null && manual.witness() == null)) {
            remark(
                    tested.key(),
                    Reason.caution("Attempt " + manual.key() + " lacks a time or a result, so it does not count yet.")
                            .about(Subject.of(manual)));
            return;
        }
        if (manual.witness() != null) {
            Reference cited = manual.cites().stream()
                    .flatMap(citation -> assessed.resolve(citation).stream())
                    .findFirst()
                    .orElse(null);
            sight(tested.key(), new AttemptVerdict.Sighting(at, manual.witness(), cited));
            assessed.judged(
                            "Fixture checked by hand",
                            new Judgement(
                                    manual.by(), "it was " + manual.witness().id(), manual.cites()))
                    .forEach(reason -> remark(tested.key(), reason));
        }
        if (manual.result() != null) {
            String errno = manual.errno() == null || manual.errno().isBlank() ? null : Errnos.normalise(manual.errno());
            add(new Attempt(
                    tested,
                    at,
                    manual.result(),
                    errno,
                    manual.control(),
                    manual.target(),
                    manual.output(),
                    null,
                    manual));
        }
    }

    private Optional<Case> caseCalled(String written) {
        return assessed.records().find(Case.class, Key.of(written)).or(() -> {
            List<Case> alike = assessed.records().cases().stream()
                    .filter(tested -> tested.label().equalsIgnoreCase(written))
                    .toList();
            return alike.size() == 1 ? Optional.of(alike.getFirst()) : Optional.empty();
        });
    }

    private void addUnexplainedTouches(Case tested) {
        for (AttemptVerdict.Sighting touch :
                witnesses.getOrDefault(tested.key(), new Witnesses()).touchesApartFrom(of(tested.key()))) {
            byCase.computeIfAbsent(tested.key(), key -> new ArrayList<>())
                    .add(new Attempt(tested, touch.at(), null, null, null, null, null, touch.reference(), null));
        }
    }

    private void add(Attempt attempt) {
        attempts.putIfAbsent(attempt.report(), attempt);
    }

    private void sight(Key tested, AttemptVerdict.Sighting sighting) {
        witnesses.computeIfAbsent(tested, key -> new Witnesses()).add(sighting);
    }

    private void remark(Key tested, Reason reason) {
        remarks.computeIfAbsent(tested, key -> new ArrayList<>()).add(reason);
    }
}
