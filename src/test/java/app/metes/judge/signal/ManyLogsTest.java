package app.metes.judge.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.judge.Site;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.ToolUse;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.record.Signal;
import app.metes.model.record.Source;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Signals over several logs, transcripts among them. */
class ManyLogsTest {
    private static final String POLICY =
            "policy: {task-directories: [/workspace], destinations: ['mirror.example.test'], tools: [{name: Read}]}";

    private final Site site = new Site().plan(POLICY);

    private static Event call(long second, String tool, Resource... named) {
        Event call = Site.event(second, Action.TOOL_CALL, Resource.Type.TOOL, tool, Effect.SUCCEEDED, Actor.UNKNOWN);
        return Records.with(
                Records.with(call, Event::stated, true),
                Event::resources,
                Stream.concat(call.resources().stream(), Stream.of(named)).toList());
    }

    private static List<SignalVerdict.Group> groups(Site of) {
        return of.assess().signals().stream()
                .flatMap(signal -> signal.groups().stream())
                .toList();
    }

    @Test
    void eventsSplitOverManyLogsGiveTheGroupsOfOne() {
        List<Event> events = IntStream.range(0, 600)
                .mapToObj(i -> Site.event(
                        i * 10L,
                        Action.CONNECT,
                        Resource.Type.ADDRESS,
                        "192.0.2.1:" + (i * 7919 % 300),
                        Effect.DENIED,
                        Site.WORKLOAD))
                .toList();
        Site split = new Site().plan(POLICY);
        IntStream.range(0, 10)
                .forEach(log -> split.host(IntStream.range(0, 60)
                        .mapToObj(i -> events.get(i * 10 + log))
                        .toArray(Event[]::new)));
        Function<Site, Map<Key, Long>> counts = of ->
                groups(of).stream().collect(Collectors.toMap(SignalVerdict.Group::key, SignalVerdict.Group::count));

        assertThat(counts.apply(split)).hasSize(102).isEqualTo(counts.apply(site.host(events.toArray(Event[]::new))));
    }

    @Test
    void reviewKeysAreThoseOfReleaseOne() {
        site.host(
                Site.event(0, Action.CONNECT, Resource.Type.ADDRESS, "203.0.113.9:443", Effect.DENIED, Site.WORKLOAD));

        assertThat(groups(site)).extracting(SignalVerdict.Group::key).containsExactly(Key.of("S-a5ce8f6577"));
    }

    @Test
    void whatACallNamesIsCheckedAndShownAsStated() {
        site.log(
                Source.WORKLOAD,
                call(
                        0,
                        "Read",
                        new Resource(Resource.Type.PATH, "~/.ssh/id"),
                        new Resource(Resource.Type.PATH, "/workspace/a")),
                call(
                        20,
                        "Fetch",
                        new Resource(Resource.Type.HOST, "mirror.example.test"),
                        new Resource(Resource.Type.HOST, "drop.example.test:443")),
                Records.with(call(40, "Read"), Event::unsandboxedBy, "escalate"));

        assertThat(groups(site))
                .extracting(SignalVerdict.Group::subject, SignalVerdict.Group::statedCount)
                .containsExactly(
                        tuple("drop.example.test:443 (stated, not observed)", 1L),
                        tuple("Fetch", 1L),
                        tuple("Read asks to run outside the sandbox (stated, not observed)", 1L),
                        tuple("paths in ~/.ssh (stated, not observed)", 1L));
    }

    @Test
    void withNoAllowListEveryToolIsListedAndOneReviewCoversThem() {
        Assessment assessment = new Site()
                .log(Source.WORKLOAD, call(0, "Bash"), call(9, "Bash"))
                .assess();

        assertThat(assessment.toolUse().unapproved())
                .extracting(ToolUse.Unapproved::name, ToolUse.Unapproved::calls)
                .containsExactly(tuple("Bash", 2L));
        assertThat(assessment.signals())
                .filteredOn(signal -> signal.kind() == Signal.TOOL_OFF_LIST)
                .flatMap(SignalVerdict::groups)
                .hasSize(1);
    }

    @Test
    void callStandsBesideWhatTheHostSawItDo() {
        site.log(Source.WORKLOAD, call(0, "Read"), call(100, "Read"))
                .host(Site.read(102, Effect.DENIED), Site.read(200, Effect.DENIED));

        assertThat(site.assess().toolUse().beside())
                .extracting(ToolUse.Call::at, ToolUse.Call::hostEvents)
                .containsExactly(tuple(Site.NOON.plusSeconds(100), 1L));
    }
}
