package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.TargetType;
import app.metes.model.fact.State;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.Scope;
import app.metes.model.target.Target;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Weighs the plan's notes on interfaces. A judgement covers only what it saw. */
public final class Decisions {
    private final AssessedRevision assessed;
    private final InterfaceStates states;
    private final Catalogue catalogue;
    private final Map<InterfaceKey, InterfaceNote> notes = new HashMap<>();
    private final Map<InterfaceKey, Scope> scopes = new HashMap<>();
    private final Map<List<Citation>, Set<String>> cited = new HashMap<>();
    private final Map<String, List<InterfaceKey>> powers = new HashMap<>();
    private final List<InterfaceKey> keys;
    private final Supplier<Optional<Decisions>> predecessor;

    /** The door that the owner had before them when they made a permit or an exclusion. */
    private record Shown(Key revision, Extent extent) {}

    private final Map<InterfaceKey, Optional<Shown>> shown = new HashMap<>();

    public Decisions(AssessedRevision assessed, InterfaceStates states, Supplier<Optional<Decisions>> predecessor) {
        this.predecessor = predecessor;
        this.assessed = assessed;
        this.states = states;
        catalogue = assessed.records().catalogue();
        keys = states.keys();
        List<InterfaceNote> all = assessed.records().all(InterfaceNote.class);
        all.forEach(note -> notes.put(note.key(), note));
        all.forEach(note -> notes.putIfAbsent(states.spelling(note.key()), note));
    }

    public InterfaceStates states() {
        return states;
    }

    /** Those that the evidence names, or that a workload can have. */
    public List<InterfaceKey> keys() {
        return keys;
    }

    /** Under any spelling of its target. */
    public Optional<InterfaceNote> noteOn(InterfaceKey key) {
        return Optional.ofNullable(notes.get(key)).or(() -> Optional.ofNullable(notes.get(states.spelling(key))));
    }

    boolean concerns(InterfaceNote note, String workload) {
        return scopes.computeIfAbsent(note.key(), _ -> assessed.workloads().scope(note.workloads()))
                .includes(workload);
    }

    public Decided on(InterfaceKey key, String workload) {
        InterfaceNote note = noteOn(key)
                .filter(own -> concerns(own, workload))
                .orElseGet(() -> Records.blank(InterfaceNote.class, key));
        Presence presence = states.of(key, workload);
        Reach reach = reachOf(key, presence, workload);
        Optional<Shown> before = note.waives() ? shownBefore(note) : Optional.empty();
        Optional<String> outgrown = before.flatMap(then -> outgrown(note, then, workload));
        boolean current = note.holdsOn(assessed.key()) && outgrown.isEmpty();
        InterfaceNote.StatedMechanism stated = note.mechanism();
        Judgement excluded = note.excluded();

        // A task directory allows writing by itself, but not where the owner was shown a read-only mount.
        boolean toRead = note.access() == null
                && key.isMount()
                && before.filter(then -> !then.extent().writable()).isPresent();
        return new Decided(
                toRead ? Records.with(note, InterfaceNote::access, InterfaceNote.Access.READ) : note,
                reach,
                current && English.filled(note.permitted()),
                current && excluded != null && English.filled(excluded.reason()),
                closes(key, note.closed(), presence, reach),
                limits(key, note.limited(), presence, reach),
                stated != null
                                && reach != Reach.HOST
                                && stated.judgement().isAttributed()
                                && sawAll(filesOf(stated.cites()), presence)
                        ? stated.operations().stream().map(Operation::asJudged).collect(Collectors.toSet())
                        : Set.of(),
                outgrown.orElse(null));
    }

    /** In the workloads that the note concerns. */
    public Optional<Extent> extentOf(InterfaceNote note) {
        return Extent.of(
                states,
                note.key(),
                assessed.workloads().subjects().stream()
                        .filter(workload -> concerns(note, workload))
                        .toList());
    }

    /** Empty unless the decision was carried over unchanged from a revision that had the door. */
    private Optional<Shown> shownBefore(InterfaceNote note) {
        return shown.computeIfAbsent(
                note.key(),
                key -> predecessor
                        .get()
                        .filter(then -> note.holdsOn(then.assessed.key()))
                        .flatMap(then -> then.noteOn(key)
                                .filter(old -> old.holdsOn(then.assessed.key()) && old.waivesAlike(note))
                                .flatMap(old -> then.shownBefore(old)
                                        .or(() -> then.extentOf(old)
                                                .map(extent -> new Shown(then.assessed.key(), extent))))));
    }

    /** Whether a permit allows writing is a matter of its access. */
    private Optional<String> outgrown(InterfaceNote note, Shown then, String workload) {
        return Extent.of(states, note.key(), List.of(workload))
                .flatMap(now -> note.excluded() != null
                                && now.writable()
                                && !then.extent().writable()
                        ? Optional.of("has become writable")
                        : now.partsBeyond(then.extent()))
                .map(how -> "The door is wider than on " + then.revision() + ", where the owner decided on it. It "
                        + how + ". The decision counts again once the owner makes it anew for this revision.");
    }

    /** What the workload has, or may have, that gets round this mechanism. A permit takes nothing from a power. */
    public List<InterfaceKey> defeating(Mechanism mechanism, String workload) {
        List<InterfaceKey> overAll = powers.computeIfAbsent(
                workload,
                _ -> keys.stream()
                        .filter(key -> Catalogue.roleOf(key) == Role.POWER && isOpenAndFar(key, workload))
                        .toList());
        List<InterfaceKey> own = mechanism.defeatedBy().stream()
                .filter(key -> isOpen(key, workload))
                .toList();
        // A default capability is named once, and not under each of its names.
        return !overAll.isEmpty()
                ? overAll
                : own.stream().anyMatch(key -> key.target() == null)
                        ? own.stream().filter(key -> key.target() == null).toList()
                        : own;
    }

    private boolean isOpen(InterfaceKey key, String workload) {
        if (!states.mayBeOpen(key, workload) || on(key, workload).closed()) {
            return false;
        }
        Presence presence = states.of(key, workload);
        return presence.state() == State.EXPOSED
                || presence.own()
                || !on(key.bare(), workload).closed();
    }

    /** Whether it is this workload's own, may be open, and gives the host or the cluster. */
    private boolean isOpenAndFar(InterfaceKey key, String workload) {
        return states.of(key, workload).own()
                && isOpen(key, workload)
                && on(key, workload).reachLeft().isBeyondWaiving();
    }

    /** A token gives what its rights give. */
    private Reach reachOf(InterfaceKey key, Presence presence, String workload) {
        boolean harmlessToken = key.is(Kind.CLUSTER_API)
                && presence.state() == State.EXPOSED
                && keys.stream().noneMatch(right -> right.is(Kind.CLUSTER_RIGHT) && isOpenAndFar(right, workload));
        return harmlessToken ? Reach.DATA : Reach.of(key, catalogue.surfaceOf(key), presence.readOnly());
    }

    /** No file can say what the host does with the workload's files, so the owner's answer to that needs none. */
    private boolean closes(InterfaceKey key, @Nullable Judgement review, Presence presence, Reach reach) {

        if (review == null
                || !English.filled(review.reason())
                || (presence.state() == State.EXPOSED && reach == Reach.HOST)) {
            return false;
        }
        return sawAll(filesOf(review.cites()), presence) || (key.is(Kind.LINK_TRAVERSAL) && review.isAttributed());
    }

    private boolean limits(InterfaceKey key, @Nullable Judgement review, Presence presence, Reach reach) {

        return review != null
                && review.isAttributed()
                && reach.isBeyondWaiving()
                && !filesOf(review.cites()).isEmpty()
                && canBeLimited(key, presence.readOnly());
    }

    /** Nothing limits what gives everything. */
    public static boolean canBeLimited(InterfaceKey key, @Nullable Boolean readOnly) {
        boolean everyTarget = key.parsed().equals(Target.EVERY)
                && key.builtIn()
                        .filter(kind -> kind.targetType() != TargetType.NONE)
                        .isPresent();
        boolean writableRoot = key.parsed().isSame(HostPath.of("/")) && !Boolean.TRUE.equals(readOnly);
        return !key.is(Kind.PRIVILEGED) && !key.is(Kind.HOST_PROCESS) && !everyTarget && !writableRoot;
    }

    /** It cites evidence of this revision, and among that each file that shows the interface exposed. */
    private static boolean sawAll(Set<String> files, Presence presence) {
        return !files.isEmpty() && (presence.state() != State.EXPOSED || files.containsAll(presence.files()));
    }

    /** This revision's files that are cited only by a name which an earlier, different file bore. */
    List<Evidence> namesakes(List<Citation> cites) {
        Set<String> unseen = new HashSet<>(assessed.ownFiles(cites));
        unseen.removeAll(filesOf(cites));
        return assessed.items().stream()
                .map(AssessedRevision.Item::evidence)
                .filter(item -> unseen.contains(item.sha256()))
                .toList();
    }

    /** A name means the first file that bore it, so that a review does not pass to a retest's file that nobody has read. */
    private Set<String> filesOf(List<Citation> cites) {
        return cited.computeIfAbsent(
                cites,
                _ -> assessed.ownFiles(cites.stream().map(this::asFirstMeant).toList()));
    }

    private Citation asFirstMeant(Citation citation) {
        Snapshot records = assessed.records();
        return records.revisions().stream()
                .flatMap(revision -> records
                        .cited(citation.evidence(), citation.sha256(), revision.key())
                        .filter(item -> item.revision().equals(revision.key()))
                        .stream())
                .findFirst()
                .map(item -> Records.with(citation, Citation::sha256, item.sha256()))
                .orElse(citation);
    }
}
