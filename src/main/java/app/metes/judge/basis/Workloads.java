package app.metes.judge.basis;

import app.metes.judge.match.Identities;
import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.fact.Trait;
import app.metes.model.record.Identity;
import app.metes.model.record.Purge;
import app.metes.model.record.Revision;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workloads that a revision's evidence describes, those of them that are assessed, and their traits. */
public final class Workloads {
    /** Stands for whatever is assessed, where the evidence names no workload. */
    public static final String UNNAMED = "";

    private final Revision revision;
    private final List<String> described;
    private final List<String> assessed;
    private final Set<String> leftOut = new HashSet<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, List<String>> byLastName = new HashMap<>();
    private final Map<String, List<Trait>> traits = new LinkedHashMap<>();
    private final boolean namesPurged;

    Workloads(Revision revision, List<AssessedRevision.Item> items, List<Purge> purges) {
        this.revision = revision;
        described = Stream.concat(
                        items.stream().flatMap(item -> item.reading().workloads().stream()),
                        purges.stream().flatMap(purge -> purge.workloads().stream()))
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
        Set<String> picked = Set.copyOf(revision.workloads());
        described.stream()
                .filter(name -> !picked.isEmpty() && !picked.contains(name))
                .forEach(leftOut::add);
        assessed = described.stream().filter(name -> !leftOut.contains(name)).toList();
        subjects().forEach(name -> positions.put(name, positions.size()));
        described.forEach(name -> byLastName
                .computeIfAbsent(PosixPaths.baseName(name), _ -> new ArrayList<>())
                .add(name));
        Stream.concat(
                        items.stream()
                                .filter(item -> item.evidence().fromHost())
                                .flatMap(item -> item.reading().traits().stream()),
                        purges.stream()
                                .flatMap(purge -> purge.traits().stream())
                                .distinct())
                .forEach(trait -> traits.computeIfAbsent(English.or(trait.workload(), UNNAMED), _ -> new ArrayList<>())
                        .add(trait));
        // Release 1 kept no names when it purged configuration.
        namesPurged = purges.stream()
                .anyMatch(purge ->
                        purge.workloads().isEmpty() && !purge.interfaces().isEmpty());
    }

    public List<String> described() {
        return described;
    }

    public List<String> assessed() {
        return assessed;
    }

    /** Those for which verdicts are given: the assessed ones, or else one that has no name. */
    public List<String> subjects() {
        return assessed.isEmpty() ? List.of(UNNAMED) : assessed;
    }

    public boolean several() {
        return assessed.size() > 1;
    }

    public boolean isSubject(@Nullable String name) {
        return positions.containsKey(name);
    }

    public int positionOf(String subject) {
        return Objects.requireNonNull(positions.get(subject));
    }

    public boolean isLeftOut(@Nullable String name) {
        return leftOut.contains(name);
    }

    /** Those that the revision picks and no file describes. */
    public List<String> missing() {
        return namesPurged
                ? List.of()
                : revision.workloads().stream().filter(name -> !isSubject(name)).toList();
    }

    /** The subject that a plan or a probe means. A name may lack its namespace where that leaves no doubt. */
    public Optional<String> called(String written) {
        if (described.isEmpty()) {
            return Optional.of(UNNAMED);
        }
        List<String> alike = byLastName.getOrDefault(written, List.of());
        return Optional.of(alike.size() == 1 ? alike.getFirst() : written).filter(this::isSubject);
    }

    /** The subjects that a record's list of workloads means. An empty list means all. */
    public Set<String> meantBy(List<String> written) {
        return written.isEmpty()
                ? positions.keySet()
                : written.stream().flatMap(name -> called(name).stream()).collect(Collectors.toSet());
    }

    public @Nullable Identity identityOf(String subject) {
        Identity own = revision.identities().get(subject);
        return own != null
                ? own
                : revision.identities().entrySet().stream()
                        .filter(named -> !isSubject(named.getKey())
                                && called(named.getKey())
                                        .filter(subject::equals)
                                        .isPresent())
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(revision.identity());
    }

    /** How host records name any of these subjects. */
    public Identities identities(Collection<String> subjects) {
        Function<Trait.Name, List<String>> reported = trait -> subjects.stream()
                .flatMap(name -> values(name, trait).stream())
                .distinct()
                .toList();
        Identity blank = Records.blank(Identity.class);
        return new Identities(
                subjects.stream()
                        .map(name -> Objects.requireNonNullElse(identityOf(name), blank))
                        .distinct()
                        .toList(),
                new Identity(
                        List.of(),
                        reported.apply(Trait.Name.CONTAINER_ID),
                        reported.apply(Trait.Name.POD),
                        List.of(),
                        List.of(),
                        List.of()));
    }

    public List<String> values(String workload, Trait.Name name) {
        List<String> values = new ArrayList<>();
        for (String owner : workload.isEmpty() ? List.of(UNNAMED) : List.of(workload, UNNAMED)) {
            for (Trait trait : traits.getOrDefault(owner, List.of())) {
                if (trait.name() == name && !values.contains(trait.value())) {
                    values.add(trait.value());
                }
            }
        }
        return values;
    }

    /** Of the assessed workloads. */
    public List<Trait> traits() {
        return traits.entrySet().stream()
                .filter(own -> !leftOut.contains(own.getKey()))
                .flatMap(own -> own.getValue().stream())
                .toList();
    }
}
