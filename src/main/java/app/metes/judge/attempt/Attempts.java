package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Place;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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
    private final Map<Key, Set<Reason>> remarks = new HashMap<>();
    private final Set<Key> criteriaChanged = new HashSet<>();
    private final Map<Key, String> criteria = new HashMap<>();
    private final List<UnassignedResult> unassigned = new ArrayList<>();
    private final List<StrayResult> strays = new ArrayList<>();
    private final Map<String, List<Case>> byLowerCaseKey;
    private final Map<Key, List<Attempt>> byCase;

    public Attempts(AssessedRevision assessed) {
        this.assessed = assessed;
        byLowerCaseKey = assessed.records().cases().stream()
                .collect(Collectors.groupingBy(tested -> tested.label().toLowerCase(Locale.ROOT)));
        for (AssessedRevision.Item item : assessed.items()) {
            Map<String, Evidence.CaseBinding> bindings = new HashMap<>();
            item.evidence().bindings().forEach(bound -> bindings.putIfAbsent(bound.written(), bound));
            item.reading().probes().forEach(probe -> take(item, probe, bindings.get(probe.caseKey())));
        }
        assessed.records().all(ManualAttempt.class).forEach(this::take);
        byCase = attempts.values().stream()
                .collect(Collectors.groupingBy(
                        attempt -> attempt.tested().key(), TreeMap::new, Collectors.toCollection(ArrayList::new)));
        assessed.records().cases().forEach(this::addUnexplainedTouches);
        byCase.values().forEach(list -> list.sort(Comparator.comparing(Attempt::at)));
    }

    AssessedRevision assessed() {
        return assessed;
    }

    /** By case, then time. */
    List<Attempt> all() {
        return byCase.values().stream().flatMap(List::stream).toList();
    }

    public List<Attempt> of(Key tested) {
        return byCase.getOrDefault(tested, List.of());
    }

    List<AttemptVerdict.Sighting> witnessesOf(Attempt attempt) {
        Witnesses own = witnesses.get(attempt.tested().key());
        return own == null ? List.of() : own.of(attempt);
    }

    /** What the witnesses just before and just after it saw of its fixture. */
    List<FileFacts> filesAround(Attempt attempt) {
        Witnesses own = witnesses.get(attempt.tested().key());
        return own == null
                ? List.of()
                : own.around(attempt)
                        .map(AttemptVerdict.Sighting::file)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** Why something handed in for this case does not count. */
    Set<Reason> remarksOn(Key tested) {
        return remarks.getOrDefault(tested, Set.of());
    }

    boolean criteriaChanged(Key tested) {
        return criteriaChanged.contains(tested);
    }

    public List<UnassignedResult> unassigned() {
        return List.copyOf(unassigned);
    }

    public List<StrayResult> strays() {
        return List.copyOf(strays);
    }

    /** The workload in which something was done: the one that it names, or else the only one that its case can mean. */
    @Nullable
    String place(Case tested, @Nullable String written) {
        Workloads workloads = assessed.workloads();
        if (written != null && !written.isBlank()) {
            return workloads.called(written.strip()).orElse(null);
        }
        Set<String> meant = workloads.meantBy(tested.workloads());
        return meant.size() == 1
                        && (tested.workloads().size() <= 1
                                || workloads.described().isEmpty())
                ? meant.iterator().next()
                : null;
    }

    private void take(AssessedRevision.Item item, ProbeResult probe, Evidence.@Nullable CaseBinding binding) {
        Evidence evidence = item.evidence();
        Instant at = probe.at() == null ? Attempt.UNTIMED : probe.at().plus(evidence.offset());
        Reference reference = item.at(probe.place());
        Case tested = assessed.records()
                .find(Case.class, binding == null ? null : binding.caseKey())
                .or(() -> caseCalled(probe.caseKey()))
                .orElse(null);
        ProbeResult.Witness witness = probe.witness();
        if (tested == null) {
            Term says = witness != null ? witness : probe.result();
            unassigned.add(new UnassignedResult(
                    probe.caseKey(), probe.at() == null ? null : at, says == null ? "nothing" : says.id(), reference));
            stray(probe.caseKey(), null, probe.result(), witness, "the plan has no such test", reference);
            return;
        }
        if (witness != null && evidence.fromHost() && probe.at() != null) {
            sight(tested, probe.workload(), new AttemptVerdict.Sighting(at, witness, reference, probe.file()));
        } else if (witness != null) {
            String because = evidence.fromHost() ? "it gives no time" : "its source is the workload";
            remark(
                    tested,
                    Reason.caution("A witness says " + witness.id() + ", but " + because + ", so it does not count.")
                            .at(item.at(Place.WHOLE_FILE)));
            stray(probe.caseKey(), tested, null, witness, because, reference);
        }
        if (probe.result() != null) {
            add(new Attempt(
                    tested,
                    placeAttempt(tested, probe.workload()),
                    probe.container(),
                    at,
                    probe.result(),
                    probe.errno(),
                    probe.control(),
                    probe.target(),
                    binding == null ? null : binding.resource(),
                    probe.output(),
                    probe.folderEntered(),
                    reference,
                    null));
            if (binding != null
                    && !binding.criteria()
                            .equals(criteria.computeIfAbsent(tested.key(), _ -> tested.criteriaDigest()))) {
                criteriaChanged.add(tested.key());
            }
        }
    }

    private void take(ManualAttempt manual) {
        Case tested = assessed.records().find(Case.class, manual.caseKey()).orElse(null);
        Key revision = manual.revision() != null
                ? manual.revision()
                : assessed.records().firstRevision().key();
        Instant at = manual.at();
        if (!revision.equals(assessed.key())) {
            return;
        }
        if (tested == null || at == null || (manual.result() == null && manual.witness() == null)) {
            stray(
                    tested == null ? manual.label() : tested.label(),
                    tested,
                    manual.result(),
                    manual.witness(),
                    "attempt " + manual.key() + " lacks its test or its time",
                    null);
            if (tested != null) {
                remark(
                        tested,
                        Reason.caution("Attempt " + manual.key()
                                        + " lacks a time or a result, so it does not count yet.")
                                .about(Subject.of(manual)));
            }
            return;
        }
        boolean badNews = manual.result() == ProbeResult.Result.ALLOWED
                || manual.witness() == ProbeResult.Witness.TOUCHED
                || manual.witness() == ProbeResult.Witness.MISSING;
        if (!English.filled(manual.by()) && !badNews) {
            remark(
                    tested,
                    Reason.caution("Attempt " + manual.key() + " does not say who made it, so it does not count yet.")
                            .about(Subject.of(manual)));
            return;
        }
        if (manual.witness() != null) {
            Reference cited = manual.cites().stream()
                    .flatMap(citation -> assessed.resolve(citation).stream())
                    .findFirst()
                    .orElse(null);
            sight(tested, manual.workload(), new AttemptVerdict.Sighting(at, manual.witness(), cited, null));
            assessed.judged(
                            "Fixture checked by hand",
                            new Judgement(
                                    manual.by(), "it was " + manual.witness().id(), manual.cites()))
                    .forEach(reason -> remark(tested, reason));
        }
        if (manual.result() != null) {
            String errno = manual.errno() == null || manual.errno().isBlank() ? null : Errnos.normalise(manual.errno());
            add(new Attempt(
                    tested,
                    placeAttempt(tested, manual.workload()),
                    manual.container(),
                    at,
                    manual.result(),
                    errno,
                    manual.control(),
                    manual.target(),
                    null,
                    manual.output(),
                    false,
                    null,
                    manual));
        }
    }

    private @Nullable String placeAttempt(Case tested, @Nullable String written) {
        String workload = place(tested, written);
        if (workload == null) {
            remark(
                    tested,
                    Reason.caution(
                            English.filled(written)
                                    ? "An attempt was made in " + written
                                            + ", which is not an assessed workload, so it holds for none."
                                    : "An attempt does not say in which workload it was made, so it holds for none."));
        }
        return workload;
    }

    private Optional<Case> caseCalled(String written) {
        List<Case> alike = byLowerCaseKey.getOrDefault(written.toLowerCase(Locale.ROOT), List.of());
        return assessed.records()
                .find(Case.class, Key.of(written))
                .or(() -> alike.size() == 1 ? Optional.of(alike.getFirst()) : Optional.empty());
    }

    private void addUnexplainedTouches(Case tested) {
        Witnesses own = witnesses.get(tested.key());
        if (own != null) {
            own.touchesApartFrom(of(tested.key()))
                    .forEach((touch, workload) -> byCase.computeIfAbsent(tested.key(), _ -> new ArrayList<>())
                            .add(new Attempt(
                                    tested,
                                    place(tested, workload),
                                    null,
                                    touch.at(),
                                    null,
                                    null,
                                    null,
                                    null,
                                    null,
                                    null,
                                    false,
                                    touch.reference(),
                                    null)));
        }
    }

    private void stray(
            String written,
            @Nullable Case tested,
            ProbeResult.@Nullable Result result,
            ProbeResult.@Nullable Witness witness,
            String because,
            @Nullable Reference reference) {
        if (result == ProbeResult.Result.ALLOWED || witness == ProbeResult.Witness.TOUCHED) {
            strays.add(new StrayResult(written, tested, witness == ProbeResult.Witness.TOUCHED, because, reference));
        }
    }

    private void add(Attempt attempt) {
        attempts.putIfAbsent(attempt.report(), attempt);
    }

    /** A check made for a workload that is not assessed bears on no attempt, unless it shows a crossing. */
    private void sight(Case tested, @Nullable String written, AttemptVerdict.Sighting sighting) {
        String workload = English.filled(written) ? place(tested, written) : Witnesses.ANY;
        if (workload != null || sighting.says() == ProbeResult.Witness.TOUCHED) {
            witnesses
                    .computeIfAbsent(tested.key(), _ -> new Witnesses())
                    .add(English.or(workload, Witnesses.ANY), sighting);
        }
    }

    private void remark(Case tested, Reason reason) {
        remarks.computeIfAbsent(tested.key(), _ -> new LinkedHashSet<>()).add(reason);
    }
}
