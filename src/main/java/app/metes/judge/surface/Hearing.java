package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.model.assessment.Reason;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.record.Purge;
import app.metes.model.target.HostPath;
import app.metes.model.target.MountTable;
import app.metes.model.target.WorkloadNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All the testimony of one revision, filed by interface and by the workload that it speaks of. */
final class Hearing {
    /** What is said of no workload in particular concerns them all. */
    static final String ALL = WorkloadNames.UNNAMED;

    private final Workloads workloads;
    private final Map<InterfaceKey, Map<String, List<Testimony>>> heard = new HashMap<>();

    /** By kind: that a file lists every target. */
    private final Map<String, Map<String, List<Testimony>>> listings = new HashMap<>();

    /** By kind: the workloads whose own configuration speaks of it. */
    private final Map<String, Set<String>> configured = new HashMap<>();

    private final Map<String, Set<String>> writable = new HashMap<>();
    private final Map<String, Map<String, SortedSet<String>>> targets = new HashMap<>();
    private final Map<String, Set<MountTable.Row>> mounts = new HashMap<>();
    private final Overlaps overlaps = new Overlaps();

    Hearing(AssessedRevision assessed, Predicate<Testimony> admitted) {
        workloads = assessed.workloads();
        DeclaredMounts declared = new DeclaredMounts(assessed);
        for (AssessedRevision.Item item : assessed.items()) {
            for (Observation observation : item.reading().observations()) {
                Optional.of(Testimony.weigh(assessed, item, declared.byHostPath(observation)))
                        .filter(admitted)
                        .ifPresent(this::hear);
            }
            for (Listing listing : item.reading().listings()) {
                if (!workloads.isLeftOut(listing.workload())) {
                    file(listings, listing.kind().id(), Testimony.weigh(assessed, item, listing.asObservation()));
                }
            }
        }
        assessed.frozen(Purge::interfaces)
                .forEach(frozen -> Testimony.frozen(frozen).forEach(this::hear));
    }

    Set<InterfaceKey> keys() {
        return heard.keySet();
    }

    Overlaps overlaps() {
        return overlaps;
    }

    boolean hasTargets(String kind) {
        return targets.containsKey(kind);
    }

    List<String> targetsNamed(Kind kind, String workload) {
        Map<String, SortedSet<String>> named = targets.getOrDefault(kind.id(), Map.of());
        return Stream.of(workload, ALL)
                .flatMap(owner -> named.getOrDefault(owner, Collections.emptySortedSet()).stream())
                .distinct()
                .toList();
    }

    /** By the workload that it speaks of. */
    Map<String, List<Testimony>> on(InterfaceKey key) {
        return heard.getOrDefault(key, Map.of());
    }

    List<Testimony> on(InterfaceKey key, String workload) {
        return about(on(key), workload);
    }

    /** All that bears on the targets that nobody names. */
    List<Testimony> onTheRest(InterfaceKey bare, String workload) {
        List<Testimony> listed = about(listings.getOrDefault(bare.kind(), Map.of()), workload);
        return listed.isEmpty()
                ? on(bare, workload)
                : Stream.concat(on(bare, workload).stream(), listed.stream()).toList();
    }

    /** Where the host's kernel shows the opposite of what a workload's files say. */
    Optional<Reason> contradiction(InterfaceKey key) {
        for (String workload : on(key).keySet()) {
            State kernel = stateBy(Testimony::isMeasured, key, workload);
            State files = kernel == State.UNKNOWN
                    ? kernel
                    : stateBy(one -> !one.isMeasured() && !one.isRuleSet(), key, workload);
            if (files != State.UNKNOWN && files != kernel) {
                return Optional.of(Reason.caution("The configuration shows it " + files.id()
                        + ", but the host's kernel shows it " + kernel.id() + ". The worse reading counts."));
            }
        }
        return Optional.empty();
    }

    private State stateBy(Predicate<Testimony> witness, InterfaceKey key, String workload) {
        Predicate<Testimony> counts = witness.and(one -> one.weight() == Testimony.Weight.FULL);
        if (on(key, workload).stream().anyMatch(counts.and(one -> one.state() == State.EXPOSED))) {
            return State.EXPOSED;
        }
        // A wider or a narrower target may be the same door by another name.
        return onTheRest(key.bare(), workload).stream().anyMatch(counts.and(one -> one.state() == State.CLOSED))
                        && overlaps.with(key).stream()
                                .flatMap(other -> on(other.key(), workload).stream())
                                .noneMatch(counts.and(one -> one.state() == State.EXPOSED))
                ? State.CLOSED
                : State.UNKNOWN;
    }

    boolean isListed(String kind, String workload) {
        return !about(listings.getOrDefault(kind, Map.of()), workload).isEmpty();
    }

    boolean isConfigured(String kind, String workload) {
        return configured.getOrDefault(kind, Set.of()).contains(workload);
    }

    boolean isOwn(Testimony testimony, String workload) {
        return subjectOf(testimony).equals(workload);
    }

    /** Whether any exposed target of the kind is not known to be read-only. */
    boolean isWritable(Kind kind, String workload) {
        Set<String> having = writable.getOrDefault(kind.id(), Set.of());
        return having.contains(workload) || having.contains(ALL);
    }

    MountTable mountsOf(String workload) {
        return new MountTable(Stream.of(workload, ALL)
                .distinct()
                .flatMap(owner -> mounts.getOrDefault(owner, Set.of()).stream())
                .toList());
    }

    private void hear(Testimony testimony) {
        Observation observation = testimony.observation();
        if (workloads.isLeftOut(observation.workload())) {
            return;
        }
        InterfaceKey key = observation.key();
        file(heard, key, testimony);
        if (testimony.state() == State.EXPOSED) {
            overlaps.add(key, observation.inside());
            if (!Boolean.TRUE.equals(observation.readOnly())) {
                writable.computeIfAbsent(key.kind(), _ -> new HashSet<>()).add(subjectOf(testimony));
            }
            if (observation.inside() != null) {
                mounts.computeIfAbsent(subjectOf(testimony), _ -> new LinkedHashSet<>())
                        .add(new MountTable.Row(
                                key.parsed() instanceof HostPath source ? source : null,
                                HostPath.seen(observation.inside())));
            }
        }
        if (key.target() != null) {
            targets.computeIfAbsent(key.kind(), _ -> new HashMap<>())
                    .computeIfAbsent(subjectOf(testimony), _ -> new TreeSet<>())
                    .add(key.target());
        }
        if (testimony.weight() == Testimony.Weight.FULL) {
            configured.computeIfAbsent(key.kind(), _ -> new HashSet<>()).add(subjectOf(testimony));
        }
    }

    private <K> void file(Map<K, Map<String, List<Testimony>>> index, K key, Testimony testimony) {
        index.computeIfAbsent(key, _ -> new LinkedHashMap<>())
                .computeIfAbsent(subjectOf(testimony), _ -> new ArrayList<>(2))
                .add(testimony);
    }

    private String subjectOf(Testimony testimony) {
        String workload = testimony.observation().workload();
        return workload != null && workloads.isSubject(workload) ? workload : ALL;
    }

    private static List<Testimony> about(Map<String, List<Testimony>> all, String workload) {
        List<Testimony> own = all.getOrDefault(workload, List.of());
        List<Testimony> general = workload.equals(ALL) ? null : all.get(ALL);
        return general == null
                ? own
                : Stream.concat(own.stream(), general.stream()).toList();
    }
}
