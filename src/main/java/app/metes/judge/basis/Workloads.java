package app.metes.judge.basis;

import static app.metes.model.target.WorkloadNames.UNNAMED;

import app.metes.judge.match.Identities;
import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.catalogue.Habitat;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Action;
import app.metes.model.fact.Trait;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Identity;
import app.metes.model.record.Input;
import app.metes.model.record.Purge;
import app.metes.model.record.Revision;
import app.metes.model.target.Scope;
import app.metes.model.target.Subnet;
import app.metes.model.target.WorkloadNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workloads that a revision's evidence describes, those of them that are assessed, and their traits. */
public final class Workloads {

    /** A purge that names more is of a cluster, of which only picked workloads were read. */
    private static final int MOST_EVER_READ = 8_000;

    private final Revision revision;
    private final List<String> described;
    private final List<String> assessed;
    private final Set<String> leftOut = new HashSet<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final WorkloadNames names;
    private final Map<String, List<Trait>> traits = new LinkedHashMap<>();
    private final boolean tooMany;
    private final boolean namesPurged;
    private final boolean configured;
    private final boolean callsTools;
    private final SortedSet<String> addresses = new TreeSet<>();
    private final Map<String, List<Platform>> platforms = new HashMap<>();

    Workloads(Revision revision, List<AssessedRevision.Item> items, List<Purge> purges) {
        this.revision = revision;
        described = Stream.concat(
                        items.stream().flatMap(item -> item.reading().workloads().stream()),
                        purges.stream().flatMap(purge -> purge.workloads().stream()))
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
        names = new WorkloadNames(described);
        Scope picked = names.scope(revision.workloads());
        items.forEach(item -> leftOut.addAll(item.reading().setAside()));
        purges.stream()
                .filter(purge ->
                        revision.workloads().isEmpty() && purge.workloads().size() > MOST_EVER_READ)
                .forEach(purge -> leftOut.addAll(purge.workloads()));
        tooMany = leftOut.stream().anyMatch(picked::includes);
        described.stream().filter(name -> !picked.includes(name)).forEach(leftOut::add);
        assessed = described.stream().filter(name -> !leftOut.contains(name)).toList();
        subjects().forEach(name -> positions.put(name, positions.size()));

        Stream.concat(
                        items.stream()
                                .filter(item -> item.evidence().fromHost())
                                .flatMap(item -> item.reading().traits().stream()),
                        purges.stream()
                                .flatMap(purge -> purge.traits().stream())
                                .distinct())
                .forEach(trait -> traits.computeIfAbsent(English.or(trait.workload(), UNNAMED), _ -> new ArrayList<>())
                        .add(trait));
        traits.values().stream()
                .flatMap(List::stream)
                .filter(trait -> trait.name() == Trait.Name.ADDRESS)
                .forEach(trait -> addresses.add(Endpoint.of(trait.value(), null).host()));
        callsTools = items.stream().anyMatch(item -> item.reading().actions().contains(Action.TOOL_CALL))
                || !values(UNNAMED, Trait.Name.CALLS_TOOLS).isEmpty();
        configured = items.stream()
                        .anyMatch(item ->
                                item.evidence().fromHost() && item.reading().listsConfiguration())
                || purges.stream().anyMatch(purge -> !purge.interfaces().isEmpty())
                || revision.inputs().stream().anyMatch(cited -> cited.input() != Input.RUNTIME_VERSIONS)
                || !platformsOf(UNNAMED).isEmpty();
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

    /** Whether some that are to be assessed were not read, since the revision picks too many or picks none of very many. */
    public boolean areTooMany() {
        return tooMany;
    }

    /** Those for which verdicts are given: the assessed ones, or else one that has no name. */
    public List<String> subjects() {
        return assessed.isEmpty() ? List.of(UNNAMED) : assessed;
    }

    /** Whether anything describes a sandbox yet. Until then, its doors are not listed. */
    public boolean isConfigured() {
        return configured && !(tooMany && assessed.isEmpty());
    }

    /** A platform that is not known can have anything but an agent's tools. */
    public boolean canHave(String workload, Kind kind) {
        List<Platform> own = platformsOf(workload);
        boolean ofAgent = kind.habitat() == Habitat.AGENT;
        return (ofAgent ? callsTools : own.isEmpty()) || own.stream().anyMatch(platform -> platform.canHave(kind));
    }

    public List<Platform> platformsOf(String workload) {
        return platforms.computeIfAbsent(
                workload,
                _ -> values(workload, Trait.Name.PLATFORM).stream()
                        .flatMap(id -> Term.parse(Platform.class, id).stream())
                        .toList());
    }

    /** Of every workload that the files describe. */
    public SortedSet<String> addresses() {
        return addresses;
    }

    public List<Subnet> subnetsOf(String workload) {
        return values(workload, Trait.Name.SUBNET).stream().map(Subnet::of).toList();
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
                : revision.workloads().stream()
                        .filter(name -> described.isEmpty() || (called(name).isEmpty() && !isLeftOut(names.full(name))))
                        .toList();
    }

    /** The subject that a plan or a probe means. */
    public Optional<String> called(String written) {
        return Optional.of(names.full(written)).filter(this::isSubject);
    }

    public Scope scope(List<String> written) {
        return names.scope(written);
    }

    /** The subjects that a record's list of workloads means. */
    public Set<String> meantBy(List<String> written) {
        return scope(written) instanceof Scope.Only only
                ? only.names().stream().filter(this::isSubject).collect(Collectors.toSet())
                : positions.keySet();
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
                        List.of()),
                subjects.stream()
                                .anyMatch(name ->
                                        values(name, Trait.Name.SERVICE_ACCOUNT).isEmpty())
                        ? List.of()
                        : reported.apply(Trait.Name.SERVICE_ACCOUNT),
                reported.apply(Trait.Name.ADDRESS));
    }

    public List<String> values(String workload, Trait.Name name) {
        Set<String> values = new LinkedHashSet<>();
        for (String owner : workload.isEmpty() ? List.of(UNNAMED) : List.of(workload, UNNAMED)) {
            for (Trait trait : traits.getOrDefault(owner, List.of())) {
                if (trait.name() == name) {
                    values.add(trait.value());
                }
            }
        }
        return List.copyOf(values);
    }

    /** Of the assessed workloads, without those that only say what was tested. */
    public List<Trait> traits() {
        return traits.entrySet().stream()
                .filter(own -> !leftOut.contains(own.getKey()))
                .flatMap(own -> own.getValue().stream())
                .filter(Trait::isConfiguration)
                .toList();
    }
}
