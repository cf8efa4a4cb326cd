package app.metes.harden;

import app.metes.formats.Configurations;
import app.metes.formats.spi.Document;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.target.HostPath;
import app.metes.secret.Masking;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads its own text with the real readers, changes each setting that they blame, and repeats until they blame none. */
public final class Hardener {
    /** A reader blames one setting for each interface, so a second that opens the same one takes a further round. */
    private static final int MOST_ROUNDS = 50;

    /** A running container shows what these came to. */
    private static final Set<InterfaceKey> FOR_ANY_TARGET =
            Set.of(Kind.CAPABILITY.key(Capabilities.ALL), Kind.HOST_PORT.key("ephemeral"));

    private final Hardened.Form form;
    private final List<Document> beside;
    private final Map<String, Goal> goals;
    private final Set<String> notes = new LinkedHashSet<>();
    private final Rewrite rewrite;

    private Hardener(Hardened.Form form, List<Document> sources, List<Document> beside, Map<String, Goal> goals) {
        this.form = form;
        this.beside = beside;
        this.goals = goals;
        rewrite = switch (form) {
            case COMMAND -> new RunScript(sources, goals, notes);
            case COMPOSE -> new ComposeRewrite(sources.getFirst(), notes);
            case MANIFEST -> new ManifestRewrite(sources, goals.keySet(), notes);
        };
    }

    /**
     * @param sources the files to correct, all of this form
     * @param beside the configuration that is read with them, and stays as it is
     * @param goals by workload
     */
    public static Hardened run(
            Hardened.Form form,
            List<Document> sources,
            List<Document> beside,
            Map<String, Goal> goals,
            Masking masking) {
        return new Hardener(form, sources, beside, goals).run(masking);
    }

    private Hardened run(Masking masking) {
        List<Observation> before = exposures(read().stream());
        String text = "";
        for (int round = 0; round < MOST_ROUNDS && !text.equals(rewrite.text()); round++) {
            text = rewrite.text();
            List<Observation> open = exposures(read().stream().limit(1));
            // What is taken out may be all that was wrong, so nothing is added in the same round.
            open.forEach(this::takeOut);
            if (text.equals(rewrite.text())) {
                open.stream().filter(one -> goalOf(one).closes(one.key())).forEach(this::add);
            }
        }
        List<Reading> after = read();
        for (int i = 0; i < beside.size(); i++) {
            String file = beside.get(i).name();
            exposures(Stream.of(after.get(i + 1))).stream()
                    .filter(one -> goalOf(one).closes(one.key()))
                    .forEach(one -> notes.add(file + " opens " + one.key() + " at line "
                            + one.place().line() + ". Change that file too."));
        }
        rewrite.hideSecrets(masking);
        return new Hardened(
                form,
                rewrite.text(),
                List.copyOf(goals.keySet()),
                notes.stream().map(masking::mask).toList(),
                unexplained(before, exposures(after.stream())));
    }

    private void takeOut(Observation open) {
        Goal goal = goalOf(open);
        InterfaceKey key = open.key();
        boolean writable = Boolean.FALSE.equals(open.readOnly());
        if (goal.narrows(key) && writable) {
            rewrite.makeReadOnly(open);
        } else if (!goal.closes(key) || open.basis() != Observation.Basis.SETTING || Goal.isOfAnyNetwork(key)) {
            return;
        } else if (key.is(Kind.MOUNT_PROPAGATION)) {
            rewrite.stopPropagation(open);
        } else if (writable && isPlainFolder(open)) {
            rewrite.replaceWithEmptyFolder(open);
            notes.add(open.inside() + " is now an empty folder that ends with the task. Copy in what the task needs.");
        } else {
            rewrite.remove(open);
            if (key.is(Kind.SECRET_ENV) || key.is(Kind.SECRET_MOUNT)) {
                notes.add("The workload could read " + key.target() + ". Rotate that credential.");
            }
        }
    }

    private void add(Observation open) {
        Kind kind = open.key().builtIn().orElseThrow();
        if (Goal.isOfAnyNetwork(open.key())) {
            rewrite.cutNetwork(open);
            Mending.noteOn(Kind.OPEN_EGRESS).ifPresent(notes::add);
        } else if (rewrite.add(open, kind)) {
            Mending.noteOn(kind).ifPresent(notes::add);
        }
    }

    /** What lay in a mount goes with that mount. */
    private List<InterfaceKey> unexplained(List<Observation> before, List<Observation> after) {
        Set<InterfaceKey> stated = before.stream().map(Observation::key).collect(Collectors.toSet());
        List<InterfaceKey> mounts = after.stream()
                .filter(one -> one.readOnly() != null)
                .map(Observation::key)
                .toList();
        return goals.values().stream()
                .flatMap(goal -> goal.close.stream())
                .distinct()
                .filter(key -> !Goal.isOfAnyNetwork(key)
                        && !stated.contains(key)
                        && stated.stream()
                                .noneMatch(one -> key.isSame(one)
                                        || (key.kind().equals(one.kind()) && FOR_ANY_TARGET.contains(one))))
                .filter(key -> key.parsed() instanceof HostPath
                        ? liesIn(key, mounts) || !liesIn(key, stated)
                        : !mounts.isEmpty() || !(key.is(Kind.SHARED_VOLUME) || key.is(Kind.LINK_TRAVERSAL)))
                .toList();
    }

    private static boolean liesIn(InterfaceKey path, Collection<InterfaceKey> others) {
        return others.stream()
                .anyMatch(other ->
                        other.parsed() instanceof HostPath && path.parsed().isWithin(other.parsed()));
    }

    /** Its own text first. */
    private List<Reading> read() {
        return Configurations.readTogether(
                Stream.concat(Stream.of(form.document(rewrite.text())), beside.stream())
                        .toList(),
                goals.keySet());
    }

    private List<Observation> exposures(Stream<Reading> readings) {
        return readings.flatMap(reading -> reading.observations().stream())
                .filter(one ->
                        one.state() == State.EXPOSED && one.workload() != null && goals.containsKey(one.workload()))
                .toList();
    }

    private Goal goalOf(Observation open) {
        return Objects.requireNonNull(goals.get(open.workload()));
    }

    /** A cache or the like, to which the workload expects to write. */
    private static boolean isPlainFolder(Observation mount) {
        InterfaceKey key = mount.key();
        return mount.inside() != null
                && (key.is(Kind.SHARED_VOLUME)
                        || (key.is(Kind.HOST_PATH)
                                && key.parsed() instanceof HostPath path
                                && !HostPaths.isNamedLikeFile(path)
                                && HostPaths.interfacesOf(path.text()).size() == 1
                                && Reach.of(key, Surface.HOST, false) == Reach.DATA));
    }
}
