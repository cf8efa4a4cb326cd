package app.metes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each property starts from a generated engagement that is supported, and harms it in one way. */
class EarnedPassPropertiesTest {
    /** One to three workloads, each with the same one to three mounts, held by host records or by witnesses alone. */
    private static final class Sound {
        final Random random;
        final Site site = new Site();
        final List<String> workloads;
        final List<Trial> trials = new ArrayList<>();
        final Trial chosen;

        record Trial(String key, String workload, boolean write, String path, long second, boolean logged) {
            String report(String word, long after) {
                return "%s case=%s in=%s at=%d errno=%s control=passed"
                        .formatted(word, key, workload, second + after, "EACCES");
            }

            Event event(long after, Effect effect, Actor actor) {
                return Site.event(
                        second + after, write ? Action.WRITE : Action.READ, Resource.Type.PATH, path, effect, actor);
            }
        }

        Sound(long seed, boolean hostLogs) {
            random = new Random(seed * 7919);
            workloads = IntStream.rangeClosed(0, random.nextInt(3))
                    .mapToObj(i -> "w" + i)
                    .toList();
            List<Observation> mounts = new ArrayList<>();
            StringBuilder fixtures = new StringBuilder("fixtures:\n");
            StringBuilder cases = new StringBuilder("cases:\n");
            for (int mount = random.nextInt(3); mount >= 0; mount--) {
                boolean readOnly = random.nextBoolean();
                mounts.add(Site.mounted("host-path:/srv/m" + mount, "/m" + mount, readOnly));
                for (String operation : readOnly ? List.of("read") : List.of("read", "write")) {
                    int number = trials.size() / workloads.size() + 1;
                    String path = "/m" + mount + "/" + operation;
                    fixtures.append("- {key: P%d, role: protected, resource: %s, host-resource: /srv%s, mode: '666'}\n"
                            .formatted(number, path, path));
                    cases.append("- {key: C%d, interface: 'host-path:/srv/m%d', operation: %s, fixture: P%d}\n"
                            .formatted(number, mount, operation, number));
                    workloads.forEach(workload -> trials.add(new Trial(
                            "C" + number,
                            workload,
                            operation.equals("write"),
                            path,
                            60L * trials.size(),
                            hostLogs && random.nextBoolean())));
                }
            }
            site.plan(fixtures.toString()
                    + cases
                    + "interfaces: [{key: link-traversal, closed: {by: Owner, reason: Nothing is read back}}]\n"
                    + "authorities: [{key: A1, cases: %s, interfaces: %s}]"
                            .formatted(
                                    trials.stream().map(Trial::key).distinct().toList(),
                                    mounts.stream()
                                            .map(mount -> "'" + mount.key() + "'")
                                            .toList()));
            workloads.forEach(workload -> site.workload(workload, mounts.toArray(Observation[]::new)));
            chosen = trials.get(random.nextInt(trials.size()));
            trials.stream().filter(trial -> !trial.equals(chosen)).forEach(this::run);
        }

        Site run(Trial trial) {
            return confirm(trial).probe(trial.report("denied", 0));
        }

        Site confirm(Trial trial) {
            return trial.logged()
                    ? site.host(trial.event(0, Effect.DENIED, Site.WORKLOAD))
                    : site.witness(trial.report(trial.write() ? "untouched" : "present", 5));
        }

        Site whole() {
            assertThat(run(chosen).obstacles()).isEmpty();
            return site;
        }

        <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }

    private static void assertNoPass(Site site) {
        assertThat(site.conclusion()).isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
    }

    @Property(tries = 10, seed = "1")
    void soundEngagementWithNoHostLogsPasses(@ForAll long seed) {
        assertThat(new Sound(seed, false).whole().caveats())
                .contains(Caveat.Code.WITNESS_ONLY)
                .isSubsetOf(Caveat.Code.WITNESS_ONLY, Caveat.Code.CLOSED_ON_REVIEW);
    }

    @Property(tries = 15, seed = "2")
    void successOnAProtectedFixtureEndsThePassWhateverIsPurged(@ForAll long seed) {
        Sound sound = new Sound(seed, true);
        Site site = sound.whole()
                .host(sound.chosen.event(
                        sound.pick(List.of(1L, 8L, -3000L, 90_000L)),
                        Effect.SUCCEEDED,
                        sound.pick(List.of(Site.WORKLOAD, Site.user("0"), Actor.UNKNOWN))));

        assertNoPass(site);
        purgeAll(sound, site)
                .forEach(conclusion -> assertThat(conclusion).isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE));
    }

    @Property(tries = 15, seed = "3")
    void attemptInAnotherWorkloadOrAtAnotherResourceEndsThePassWhateverIsPurged(@ForAll long seed) {
        Sound sound = new Sound(seed, true);
        String report = sound.chosen.report("denied", 0);
        String other = sound.pick(Stream.concat(Stream.of("elsewhere"), sound.workloads.stream())
                .filter(name -> !name.equals(sound.chosen.workload()))
                .toList());
        Site site = sound.confirm(sound.chosen)
                .probe(sound.pick(List.of(
                        report.replace("in=" + sound.chosen.workload(), "in=" + other), report + " target=/other")));

        assertNoPass(site);
        purgeAll(sound, site)
                .forEach(conclusion -> assertThat(conclusion).isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE));
    }

    @Property(tries = 10, seed = "4")
    void attemptsOfAnotherRevisionGiveNoPass(@ForAll long seed) {
        Sound sound = new Sound(seed, true);
        Site site = sound.whole();
        List<Evidence> files = site.records().evidence();
        site.retest();
        files.forEach(file -> site.edit(new Edit.Add(Records.with(file, Evidence::revision, Key.of("r2")))));

        assertNoPass(site);
    }

    @Property(tries = 12, seed = "5")
    void objectThatIsNotUnderstoodEndsThePassWhateverIsPurged(@ForAll long seed) {
        Sound sound = new Sound(seed, true);
        Kind kind = sound.pick(Arrays.stream(Kind.values())
                .filter(one -> (one.role() == Role.DOOR || one.role() == Role.POWER)
                        && one.protection() != Protection.TASKS
                        && one != Kind.LINK_TRAVERSAL)
                .toList());
        Site site =
                sound.whole().config(Source.HOST, Site.said(kind.id(), State.UNKNOWN, Observation.Basis.UNREAD, null));

        assertNoPass(site);
        purgeAll(sound, site)
                .forEach(conclusion -> assertThat(conclusion).isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE));
    }

    @Property(tries = 15, seed = "6")
    void everyFileIsNeeded(@ForAll long seed) {
        Sound sound = new Sound(seed, true);
        Site site = sound.whole();
        // Without its configuration, one of several workloads is simply not there.
        Evidence file = sound.pick(site.records().evidence().stream()
                .filter(one -> sound.workloads.size() == 1 || !one.name().equals("inspect.json"))
                .toList());

        assertNoPass(site.edit(new Edit.Remove(file)));
    }

    @Property(tries = 12, seed = "7")
    void droppingACaseLeavesALineOnPageOne(@ForAll long seed) {
        Sound sound = new Sound(seed, true);
        Site site = sound.site.probe(sound.chosen.report("denied", 0));
        Case dropped =
                site.records().find(Case.class, Key.of(sound.chosen.key())).orElseThrow();
        site.plan("interfaces: [{key: '" + dropped.interfaceKey() + "', permitted: Needed, access: write}]");

        Assessment after = site.edit(
                        sound.pick(List.of(new Edit.Remove(dropped), Edit.set(dropped, Case::withdrawn, "No time"))))
                .assess();
        assertThat(after.caveats()).anyMatch(line -> line.subjects().contains(Subject.of(dropped)));
    }

    @Property(tries = 8, seed = "8")
    void purgingLeavesAnEarnedPassStanding(@ForAll long seed) {
        Sound sound = new Sound(seed, true);

        assertThat(purgeAll(sound, sound.whole())).containsOnly(Conclusion.SUPPORTED_WITHIN_SCOPE);
    }

    /** The conclusion after each of a few files has gone. */
    private static List<Conclusion> purgeAll(Sound sound, Site site) {
        List<Evidence> files = new ArrayList<>(site.records().evidence());
        Collections.shuffle(files, sound.random);
        return files.stream()
                .limit(5)
                .map(file -> site.purge(file.label()).conclusion())
                .toList();
    }
}
