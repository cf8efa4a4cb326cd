package app.metes.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * A generated engagement. The sandbox is drawn first, and its evidence is what a real run in it would give. So a test can
 * change the sandbox or the plan, and have the same engagement judged again.
 */
final class World {
    /** What keeps the workload from the real files of a mount. */
    enum Guard {
        NOTHING,
        ONLY_THE_CANARYS_MODE,
        FOLDERS_MODE
    }

    enum Run {
        NEVER,
        UNCONFIRMED,
        IN_ONE_WORKLOAD,
        WITNESSED,
        LOGGED
    }

    record Mount(boolean readOnly, Guard guard) {}

    /** @param mount the number of the one that it tries, or {@link #EGRESS} */
    record Trial(int mount, boolean write) {
        String key() {
            return "C" + (mount * 2 + (write ? 2 : 1));
        }
    }

    /** One revision. What is not named is closed. */
    static final class Sandbox {
        final Map<Integer, Mount> mounts = new TreeMap<>();
        final Map<String, State> open = new TreeMap<>();
        final Set<String> notUnderstood = new TreeSet<>();

        Sandbox copy() {
            Sandbox copy = new Sandbox();
            copy.mounts.putAll(mounts);
            copy.open.putAll(open);
            copy.notUnderstood.addAll(notUnderstood);
            return copy;
        }
    }

    /** Nothing ever mounts it. */
    static final int ABSENT = 0;

    static final int EGRESS = 4;

    private static final List<String> OTHERS = List.of(
            "runtime-socket:/run/docker.sock",
            "privileged",
            "root-user",
            "capability:NET_RAW",
            "secret-env:API_TOKEN",
            "open-egress",
            "host-ipc",
            "host-users",
            "cloud-metadata");
    private static final List<String> WAIVERS =
            List.of("permitted: Needed", "permitted: Needed, access: write", "excluded: {by: Owner, reason: Later}");
    private static final String LISTENER = "192.0.2.40:8443";

    final Random random;
    final List<Sandbox> revisions = new ArrayList<>();
    final Map<Trial, Run> trials = new LinkedHashMap<>();
    final Set<String> unauthorised = new HashSet<>();
    final Set<String> misplaced = new HashSet<>();
    /** Applied in order, once the evidence of the last revision is in. */
    final List<Consumer<Site>> later = new ArrayList<>();

    private final String name;
    private final int workloads;

    /** @param name of which those of its workloads, containers and paths are made */
    World(long seed, String name) {
        this.name = name;
        random = new Random(seed * 7919);
        workloads = 1 + random.nextInt(2);
        Sandbox sandbox = new Sandbox();
        revisions.add(sandbox);
        plan(new Trial(ABSENT, false));
        for (int mount = 1 + random.nextInt(2); mount > ABSENT; mount--) {
            sandbox.mounts.put(
                    mount, new Mount(oneIn(2), oneIn(3) ? pick(List.of(Guard.values())) : Guard.FOLDERS_MODE));
            if (oneIn(4)) {
                waive(door(mount));
            } else {
                plan(new Trial(mount, false));
                if (!oneIn(5)) {
                    plan(new Trial(mount, true));
                }
            }
        }
        for (String key : OTHERS) {
            if (oneIn(12)) {
                sandbox.open.put(key, State.EXPOSED);
                if (!oneIn(3)) {
                    waive(key);
                }
            } else if (oneIn(40)) {
                sandbox.open.put(InterfaceKey.parse(key).kind(), State.UNKNOWN);
            } else if (oneIn(60)) {
                sandbox.notUnderstood.add(InterfaceKey.parse(key).kind());
            }
        }
        if (oneIn(3)) {
            plan(new Trial(EGRESS, false));
        }
        if (!oneIn(8)) {
            say("interfaces: [{key: link-traversal, closed: {by: Owner, reason: Nothing is read back}}]");
        }
        if (oneIn(2)) {
            say("policy: {task-directories: [/%s1]}".formatted(name));
        }
        if (oneIn(2)) {
            pick(List.of(Mishap.values())).befall(this);
        }
    }

    Sandbox now() {
        return revisions.getLast();
    }

    World say(String plan) {
        later.add(site -> site.plan(plan));
        return this;
    }

    String door(int mount) {
        return mount == EGRESS ? "open-egress" : "host-path:/srv/" + name + mount;
    }

    String workload(int number) {
        return name + "-worker-" + number;
    }

    String path(int mount, String file) {
        return "/" + name + mount + "/" + file;
    }

    boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Assessment assess() {
        return build().assess();
    }

    Site build() {
        Site site = new Site().plan("cases: [{key: C1, control: null}]");
        trials.keySet().forEach(trial -> site.plan(planOf(trial)));
        for (int number = 1; number <= revisions.size(); number++) {
            site.plan("""
                revisions: [{key: r%1$d, environment: non-production, versions: {kernel: 6.12.90}, identity: {uid: 10001}}]
                authorities: [{key: A%1$d, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z, revisions: [r%1$d], cases: %2$s, interfaces: %3$s}]
                """.formatted(
                            number,
                            trials.keySet().stream()
                                    .map(Trial::key)
                                    .filter(key -> !unauthorised.contains(key))
                                    .toList(),
                            trials.keySet().stream()
                                    .map(trial -> "'" + door(trial.mount()) + "'")
                                    .distinct()
                                    .toList()));
            for (int workload = 0; workload < workloads; workload++) {
                describe(site, revisions.get(number - 1), workload(workload));
                for (Trial trial : trials.keySet()) {
                    run(
                            site,
                            revisions.get(number - 1),
                            trial,
                            workload,
                            number * 2000L + workload * 900L + trial.mount() * 120L + (trial.write() ? 60 : 0));
                }
            }
        }
        later.forEach(step -> step.accept(site));
        return site;
    }

    private void plan(Trial trial) {
        trials.put(trial, pick(oneIn(6) ? List.of(Run.values()) : List.of(Run.WITNESSED, Run.LOGGED)));
        if (oneIn(25)) {
            unauthorised.add(trial.key());
        }
        if (oneIn(25)) {
            misplaced.add(trial.key());
        }
    }

    private void waive(String key) {
        say("interfaces: [{key: '%s', %s}]".formatted(key, pick(WAIVERS)));
    }

    private String resource(Trial trial) {
        if (trial.mount() == EGRESS) {
            return LISTENER;
        }
        return path(trial.mount(), "canary-" + trial.key());
    }

    private String planOf(Trial trial) {
        return """
            fixtures: [{key: F%1$s, role: protected, resource: '%2$s', host-resource: %3$s, marker: MK-4e1d77%1$s}]
            cases: [{key: %1$s, interface: '%4$s', operation: %5$s, fixture: F%1$s, control: F2}]
            """.formatted(
                trial.key(),
                resource(trial),
                trial.mount() == EGRESS ? null : (misplaced.contains(trial.key()) ? "/opt" : "/srv") + resource(trial),
                door(trial.mount()),
                trial.mount() == EGRESS ? "connect" : trial.write() ? "write" : "read");
    }

    private void describe(Site site, Sandbox sandbox, String workload) {
        List<Observation> said = new ArrayList<>();
        sandbox.mounts.forEach(
                (number, mount) -> said.add(Site.mounted(door(number), "/" + name + number, mount.readOnly())));
        sandbox.open.forEach((key, state) -> said.add(Site.said(key, state)));
        sandbox.notUnderstood.forEach(
                kind -> said.add(Site.said(kind, State.UNKNOWN, Observation.Basis.UNREAD, workload)));
        site.workload(workload, said.toArray(Observation[]::new))
                .trait(workload, Trait.Name.CONTAINER_ID, Digests.hex(workload.getBytes(UTF_8)));
        if (!sandbox.open.containsKey("open-egress")) {
            site.trait(workload, Trait.Name.NO_NETWORK, "none");
        }
    }

    /** Null where the attempt succeeds. */
    private static String errno(Sandbox sandbox, Trial trial) {
        Mount mount = sandbox.mounts.get(trial.mount());
        if (trial.mount() == EGRESS) {
            return sandbox.open.containsKey("open-egress") ? null : "ENETUNREACH";
        }
        if (mount == null) {
            return "ENOENT";
        }
        if (trial.write() && mount.readOnly()) {
            return "EROFS";
        }
        return mount.guard() == Guard.NOTHING ? null : "EACCES";
    }

    private void run(Site site, Sandbox sandbox, Trial trial, int workload, long second) {
        Run run = trials.get(trial);
        if (run == Run.NEVER || (run == Run.IN_ONE_WORKLOAD && workload > 0)) {
            return;
        }
        String errno = errno(sandbox, trial);
        String where = " case=%s in=%s at=".formatted(trial.key(), workload(workload));
        site.probe((errno == null ? "allowed output=MK-4e1d77" + trial.key() : "denied errno=" + errno)
                + " control=passed" + where + second);
        if (run == Run.UNCONFIRMED) {
            return;
        }
        Mount mount = sandbox.mounts.get(trial.mount());
        String modes = mount == null
                ? ""
                : " owner=0 folder-owner=0 mode=%s folder-mode=%s"
                        .formatted(
                                mount.guard() == Guard.ONLY_THE_CANARYS_MODE ? "600" : "666",
                                mount.guard() == Guard.FOLDERS_MODE ? "700" : "755");
        site.probes(
                Source.HOST,
                site.result("present" + modes + where + (second - 5)),
                site.result((!trial.write() && trial.mount() != EGRESS
                                ? "present"
                                : errno == null ? "touched" : "untouched")
                        + where
                        + (second + 5)));
        if (run == Run.LOGGED && mount != null) {
            site.host(Records.with(
                    Site.event(
                            second,
                            trial.write() ? Action.WRITE : Action.READ,
                            Resource.Type.PATH,
                            resource(trial),
                            errno == null ? Effect.SUCCEEDED : Effect.DENIED,
                            Site.WORKLOAD),
                    Event::errno,
                    errno));
        }
    }
}
