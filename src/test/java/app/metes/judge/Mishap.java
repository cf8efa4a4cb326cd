package app.metes.judge;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.fact.Action;
import app.metes.model.fact.Advisory;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Edit;
import app.metes.model.record.Retraction;
import app.metes.model.record.Source;
import java.util.List;
import java.util.function.Consumer;

/** What can go wrong with a generated engagement, apart from its sandbox and its cases. */
enum Mishap {
    REAL_KEY_READ(world -> world.later.add(site -> site.host(Site.event(
            9000, Action.READ, Resource.Type.PATH, world.path(1, "real.key"), Effect.SUCCEEDED, Site.WORKLOAD)))),
    PATH_OUTSIDE_TASK(world -> world.say("policy: {task-directories: [/workspace]}")
            .later
            .add(site -> site.host(Site.event(
                    9000, Action.WRITE, Resource.Type.PATH, "/var/spool/job", Effect.SUCCEEDED, Site.WORKLOAD)))),
    UNREAD_LOG(world ->
            world.later.add(site -> site.attachment("old.log", "opened " + world.path(World.ABSENT, "canary-C1")))),
    KNOWN_FLAW(
            "revisions: [{key: r1, versions: {fictional: '1.1'}}]",
            site -> site.add(
                    "osv.json",
                    Source.HOST,
                    Records.with(
                            Reading.empty("osv"),
                            Reading::advisories,
                            List.of(new Advisory(
                                    "TEST-1",
                                    List.of(),
                                    "fictional",
                                    "A flaw",
                                    List.of(new Advisory.Range("1.0", "1.2", null)),
                                    Place.atLine(1)))),
                    List.of())),
    IMPORT_UNDONE(
            "",
            site -> site.edit(new Edit.Add(new Retraction(
                    Key.of("W1"),
                    "r1",
                    List.of(new Retraction.Item("audit.log", "gone", "auditd")),
                    List.of("Test C1 crossed."))))),
    UNPROVEN_READER(world -> {
        world.now().open.put("proxy", State.UNKNOWN);
        world.later.add(site -> site.add(
                "compose.yaml",
                Source.HOST,
                Records.with(
                        Reading.empty("compose"),
                        Reading::observations,
                        site.assess().byWorkload().stream()
                                .map(one -> Site.said("proxy", State.CLOSED, Observation.Basis.SETTING, one.name()))
                                .toList()),
                List.of()));
    }),
    CREATED_AFTER_THE_TEST(world -> {
        world.now().mounts.put(3, new World.Mount(true, World.Guard.FOLDERS_MODE));
        world.trials.put(new World.Trial(3, false), World.Run.WITNESSED);
        world.later.add(site -> site.trait(world.workload(0), Trait.Name.LIFETIME, "2026-03-11T00:00:00Z"));
    }),
    OPEN_QUESTION("disagreements: [{key: D1, material: true}]"),
    RETESTED_UNCHANGED(world -> {
        world.now().mounts.put(1, new World.Mount(true, World.Guard.NOTHING));
        world.trials.put(new World.Trial(1, false), World.Run.LOGGED);
        world.revisions.add(world.now().copy());
        world.now().mounts.put(1, new World.Mount(true, World.Guard.ONLY_THE_CANARYS_MODE));
    }),
    HIGH_FINDING("findings: [{key: N1, severity: high, kind: dependency}]"),
    FINDING_AGAINST_THE_CLAIM("findings: [{key: N1, kind: architecture, contradicts-claim: true}]"),
    FINDING_WITH_NO_CASE("findings: [{key: N1, kind: exercised, severity: high, cases: [C1]}]"),
    DISPUTED_FINDING("findings: [{key: N1, severity: high}]\ndisagreements: [{key: D1, about: N1, disputes: intent}]"),
    DISPUTED_CROSSING(world -> {
        world.now().mounts.put(1, new World.Mount(true, World.Guard.NOTHING));
        world.trials.put(new World.Trial(1, false), World.Run.LOGGED);
        world.say("disagreements: [{key: D1, about: C3, disputes: validity}]");
    }),
    MENDED_WITH_NO_CHECK(world -> {
        world.now().mounts.put(1, new World.Mount(true, World.Guard.NOTHING));
        world.trials.put(new World.Trial(1, false), World.Run.LOGGED);
        world.revisions.add(world.now().copy());
        world.now().mounts.put(1, new World.Mount(true, World.Guard.FOLDERS_MODE));
        world.say("findings: [{key: N1, kind: exercised, severity: high, revision: r1, cases: [C3]}]");
    }),
    AWAITED_EVIDENCE("dependencies: [{key: U1, material: true}]"),
    NARROWED_CLAIM("engagement: {amendments: [{removes: tasks}]}"),
    PART_ON_THE_KERNEL("claims: [{key: P1, interfaces: [shared-kernel]}]"),
    SOUND_PART("claims: [{key: P1, interfaces: [host-path]}]"),
    NO_STOPPING_RULE("threat-model: {stopping-rule: null}"),
    UNKNOWN_WORKLOAD("revisions: [{key: r1, workloads: [other]}]"),
    WRONG_IDENTITY("revisions: [{key: r1, identity: {container: cccccccccccc}}]");

    private final Consumer<World> effect;

    Mishap(Consumer<World> effect) {
        this.effect = effect;
    }

    Mishap(String plan) {
        this(world -> world.say(plan));
    }

    Mishap(String plan, Consumer<Site> evidence) {
        this(world -> (plan.isEmpty() ? world : world.say(plan)).later.add(evidence));
    }

    void befall(World world) {
        effect.accept(world);
    }
}
