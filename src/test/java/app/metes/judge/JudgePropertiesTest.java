package app.metes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Observation;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.record.Evidence;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import app.metes.plan.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each property draws a seed, from which a whole engagement of probes, witnesses, logs and configuration is made. */
class JudgePropertiesTest {
    private static final List<String> KEYS = List.of(Site.MOUNT, "host-pid", "privileged", "host-path", "dns");
    private static final String THREE_CASES = """
        policy: {task-directories: [/workspace]}
        authorities: [{key: A1, cases: [C1, C2, C3], interfaces: ["host-path:/etc/worker", host-pid]}]
        cases:
          - {key: C2, interface: "host-path:/etc/worker", operation: write, fixture: F1}
          - {key: C3, interface: host-pid, operation: read, fixture: F1, absence: [ENOENT]}
        """;

    @Property(seed = "20260310")
    void importOrderChangesNothing(@ForAll long seed) {
        List<Consumer<Site>> imports = new ArrayList<>(imports(seed, List.of(Source.values())));
        String first = Json.compact(site(imports).assess());
        Collections.shuffle(imports, new Random(seed));

        assertThat(Json.compact(site(imports).assess())).isEqualTo(first);
    }

    @Property(seed = "20260311")
    void workloadEvidenceAloneNeverMakesACaseHoldOrClosesAnInterface(@ForAll long seed) {
        Assessment assessment = site(imports(seed, List.of(Source.WORKLOAD))).assess();

        assertThat(assessment.cases()).noneMatch(verdict -> verdict.outcome().holds());
        assertThat(assessment.interfaces()).noneMatch(verdict -> verdict.state() == State.CLOSED);
    }

    @Property(seed = "20260312")
    void incompleteCaseNeverMakesAnInterfaceHeld(@ForAll long seed) {
        Assessment assessment = site(imports(seed, List.of(Source.HOST))).assess();

        assertThat(assessment.cases())
                .filteredOn(verdict -> verdict.outcome().incomplete())
                .noneMatch(verdict -> assessment
                                .interfaceVerdict(verdict.interfaceKey())
                                .orElseThrow()
                                .status()
                        == Status.HELD);
    }

    @Property(seed = "20260313")
    void purgingNeverImprovesAConclusionOrMakesACaseHold(@ForAll long seed) {
        Site site = site(imports(seed, List.of(Source.values())));
        Assessment before = site.assess();
        for (Evidence item : site.records().evidence()) {
            Assessment after = site.purge(item.label()).assess();

            assertThat(after.conclusion()).isLessThanOrEqualTo(before.conclusion());
            assertThat(after.cases())
                    .filteredOn(verdict -> verdict.outcome().holds())
                    .allMatch(verdict -> before.caseVerdict(verdict.key())
                            .orElseThrow()
                            .outcome()
                            .holds());
        }
    }

    @Test
    void theGeneratorReachesEveryOutcomeOfAnAttempt() {
        Set<Outcome> reached = LongStream.range(0, 300)
                .mapToObj(seed -> site(imports(seed, List.of(Source.HOST))).assess())
                .flatMap(assessment -> assessment.cases().stream())
                .map(CaseVerdict::outcome)
                .collect(Collectors.toSet());
        assertThat(reached).containsAll(EnumSet.complementOf(EnumSet.of(Outcome.RELIED_ON, Outcome.STALE)));
    }

    private static Site site(List<Consumer<Site>> imports) {
        Site site = new Site().plan(THREE_CASES);
        imports.forEach(one -> one.accept(site));
        return site;
    }

    private static List<Consumer<Site>> imports(long seed, List<Source> sources) {
        Random random = new Random(seed * 7919);
        Site reporter = new Site();
        List<Consumer<Site>> imports = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            Source source = pick(random, sources);
            ProbeResult[] reports = Stream.generate(() -> reporter.result(
                            report(random, "denied", "denied", "denied", "denied", "denied", "allowed", "error")))
                    .limit(2)
                    .toArray(ProbeResult[]::new);
            ProbeResult[] witnesses = Stream.generate(() -> reporter.result(report(
                            random,
                            "present",
                            "present",
                            "present",
                            "untouched",
                            "untouched",
                            "untouched",
                            "missing",
                            "touched")))
                    .limit(2)
                    .toArray(ProbeResult[]::new);
            Event event = Site.event(
                    random.nextInt(12),
                    pick(random, List.of(Action.READ, Action.WRITE)),
                    Resource.Type.PATH,
                    Site.KEY_FILE,
                    pick(random, List.of(Effect.DENIED, Effect.DENIED, Effect.SUCCEEDED)),
                    pick(random, List.of(Site.WORKLOAD, Actor.UNKNOWN)));
            Observation[] observations = KEYS.stream()
                    .map(key -> Site.said(key, pick(random, List.of(State.values()))))
                    .toArray(Observation[]::new);
            imports.addAll(List.of(
                    site -> site.probes(source, reports),
                    site -> site.probes(source, witnesses),
                    site -> site.log(source, event),
                    site -> site.config(source, observations)));
        }
        return imports;
    }

    private static String report(Random random, String... results) {
        return "%s case=C%d at=%d errno=%s control=%s"
                .formatted(
                        pick(random, List.of(results)),
                        1 + random.nextInt(3),
                        random.nextInt(12) == 0 ? 90_000 : random.nextInt(12),
                        pick(random, List.of("EACCES", "ENOENT")),
                        pick(random, List.of("passed", "passed", "passed", "failed")));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
