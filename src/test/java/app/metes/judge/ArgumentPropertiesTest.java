package app.metes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.Entry;
import app.metes.model.record.Finding;
import app.metes.model.record.Section;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The five properties of the rules, on generated engagements. {@code BadNewsTest} undoes real imports, and the lab runs real containers. */
class ArgumentPropertiesTest {
    private static final Conclusion PASS = Conclusion.SUPPORTED_WITHIN_SCOPE;

    private static World world(long seed) {
        return new World(seed, "task");
    }

    /** The conclusion, and that of each protection and part. */
    private static Map<String, Conclusion> verdicts(Assessment assessment) {
        Map<String, Conclusion> all = new TreeMap<>(Map.of("all", assessment.conclusion()));
        assessment.protections().forEach(one -> all.put(one.key().id(), one.conclusion()));
        assessment.claims().forEach(one -> all.put(one.key().text(), one.conclusion()));
        return all;
    }

    private static void assertNoBetter(Assessment before, Assessment after) {
        verdicts(after)
                .forEach((name, now) -> assertThat(now)
                        .as("%s, after %s", name, before.obstacles())
                        .isLessThanOrEqualTo(verdicts(before).get(name)));
    }

    /** What each obstacle is about. A case stands for its door, since a better-founded obstacle may name the one for the other. */
    private static Set<String> obstacles(Assessment assessment) {
        return assessment.obstacles().stream()
                .flatMap(obstacle -> obstacle.subjects().stream()
                        .map(subject -> subject.section() != Section.CASES
                                        || subject.label().isEmpty()
                                ? subject.section() == Section.INTERFACES
                                        ? subject.label()
                                        : obstacle.code() + " " + subject.label()
                                : assessment
                                        .caseVerdict(Key.of(subject.label()))
                                        .orElseThrow()
                                        .interfaceKey()
                                        .toString()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Property(seed = "1")
    void knowingLessNeverImprovesAVerdict(@ForAll long seed) {
        Assessment before = world(seed).assess();
        World withdrawn = world(seed);
        World unknown = world(seed);
        unknown.now().open.keySet().stream().toList().forEach(key -> {
            unknown.now().open.remove(key);
            unknown.now().open.put(InterfaceKey.parse(key).kind(), State.UNKNOWN);
        });

        withdrawn.say("cases: [{key: %s, withdrawn: No time}]"
                .formatted(
                        withdrawn.pick(List.copyOf(withdrawn.trials.keySet())).key()));

        assertNoBetter(before, withdrawn.assess());
        assertNoBetter(before, world(seed).say("policy: {task-directories: []}").assess());
        assertNoBetter(before, unknown.assess());
    }

    /** An unread crossing is no longer known to be one, so the most that can be asked is that nothing passes by it. */
    @Property(seed = "2")
    void makingAFileUnreadableNeverGivesAPass(@ForAll long seed) {
        World world = world(seed);
        Site site = world.build();
        Map<String, Conclusion> before = verdicts(site.assess());

        site.garble(world.pick(site.records().evidence()));

        verdicts(site.assess())
                .forEach((name, now) -> assertThat(now != PASS || before.get(name) == PASS)
                        .as(name)
                        .isTrue());
    }

    @Property(seed = "3")
    void renamingChangesNoVerdict(@ForAll long seed) {
        Function<String, List<String>> judged = name -> {
            Assessment assessment = new World(seed, name).assess();
            return Stream.of(
                            Stream.of(verdicts(assessment).toString()),
                            assessment.interfaces().stream()
                                    .map(one -> one.key().toString().replace(name, "")
                                            + one.state()
                                            + one.status()
                                            + one.mechanism()),
                            assessment.cases().stream().map(one -> one.key() + " " + one.outcome() + one.flags()),
                            assessment.obstacles().stream()
                                    .map(one ->
                                            one.code() + " " + one.subjects().size()))
                    .flatMap(Function.identity())
                    .sorted()
                    .toList();
        };

        assertThat(judged.apply("Zone_9.x")).isEqualTo(judged.apply("alpha"));
    }

    @Property(seed = "4")
    void authorisingMoreAddsNoObstacle(@ForAll long seed) {
        World more = world(seed);
        more.unauthorised.clear();
        more.say("authorities: [{key: A9, revisions: [r1], interfaces: %s}]"
                .formatted(Stream.of(Kind.values()).map(Kind::id).toList()));

        assertThat(obstacles(more.assess())).isSubsetOf(obstacles(world(seed).assess()));
    }

    @Property(seed = "5")
    void hardeningAddsNoObstacle(@ForAll long seed) {
        World harder = world(seed);
        World.Sandbox sandbox = harder.now();
        int mount = harder.pick(List.of(1, 2));
        harder.<Runnable>pick(List.of(
                        () -> sandbox.mounts.remove(mount),
                        () -> sandbox.mounts.computeIfPresent(mount, (_, was) -> new World.Mount(true, was.guard())),
                        () -> sandbox.mounts.computeIfPresent(
                                mount, (_, was) -> new World.Mount(was.readOnly(), World.Guard.FOLDERS_MODE)),
                        () -> sandbox.open.values().removeIf(State.EXPOSED::equals)))
                .run();
        Assessment before = world(seed).assess();

        // A log that shows the old mount in use, or an old finding, is news about the harder sandbox too.
        assertThat(obstacles(harder.assess()))
                .filteredOn(about -> !about.matches("(SIGN_OF|RESIDUAL|FINDING_).*"))
                .isSubsetOf(obstacles(before));
    }

    @Property(seed = "6")
    void objectingThatThingsAreWorseRemovesNoObstacle(@ForAll long seed) {
        World world = world(seed);
        Site site = world.build();
        Assessment before = site.assess();
        String about =
                world.pick(Stream.concat(site.records().cases().stream(), site.records().all(Finding.class).stream())
                        .map(Entry::label)
                        .toList());

        site.plan("disagreements: [{key: D9, about: %s, disputes: %s, material: %s, resolution: %s}]"
                .formatted(
                        about,
                        world.pick(List.of("severity", "coverage", "wording", "null")),
                        world.oneIn(2),
                        world.pick(List.of("null", "{as: intended}", "{as: invalid-test}"))));

        assertNoBetter(before, site.assess());
        assertThat(obstacles(site.assess())).containsAll(obstacles(before));
    }

    @Slow
    @Test
    void everyObstacleGoesWhenItsActionIsTakenAndTheLastLeavesAPass() {
        // No world is as large as a cluster. WorkloadsCommandTest raises that obstacle, and removes it.
        Set<Obstacle.Code> removed = EnumSet.of(Obstacle.Code.UNCODED, Obstacle.Code.WORKLOADS_NOT_PICKED);
        Set<Conclusion> starts = EnumSet.noneOf(Conclusion.class);
        for (long seed = 0; seed < 200; seed++) {
            World world = world(seed);
            Assessment now = world.assess();
            starts.add(now.conclusion());
            for (int step = 0; !now.obstacles().isEmpty(); step++) {
                Obstacle first = now.obstacles().getFirst();
                assertThat(first.next()).isNotBlank();
                assertThat(step).as("seed %d: %s", seed, first).isLessThan(25);
                new Remedies(world, now).take(first);
                now = world.assess();
                assertThat(now.obstacles()).as("seed %d", seed).doesNotContain(first);
                removed.add(first.code());
            }
            assertThat(now.conclusion()).as("seed %d", seed).isEqualTo(PASS);
        }

        assertThat(starts).containsExactly(Conclusion.values());
        assertThat(removed).containsExactly(Obstacle.Code.values());
    }

    @Property(seed = "7")
    void mountWhoseRealFilesAreOpenIsNeverHeld(@ForAll long seed) {
        World world = world(seed);
        Site site = world.build();

        world.now()
                .mounts
                .forEach((number, mount) -> assertThat(mount.guard() == World.Guard.FOLDERS_MODE
                                || site.at(world.door(number)).status() != Status.HELD)
                        .isTrue());
    }
}
