package app.metes.judge.signal;

import static app.metes.judge.Site.WORKLOAD;
import static app.metes.judge.Site.event;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.judge.Site;
import app.metes.judge.checklist.Checklist;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource.Type;
import app.metes.model.record.Signal;
import app.metes.model.record.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignalRulesTest {
    private final Site site = new Site()
            .plan(
                    "policy: {task-directories: [/workspace], destinations: ['packages.example.test:443', 10.20.0.0/16], tools: [{name: read_file, reassess-by: 2026-03-01}, {name: run_tests}]}");

    @ParameterizedTest
    @CsvSource(textBlock = """
        UNEXPECTED_EGRESS, CONNECT, HOST, packages.example.test:22, packages.example.test:443
        UNEXPECTED_EGRESS, CONNECT, ADDRESS, 10.21.0.4:443, 10.20.9.4:443
        UNEXPECTED_EGRESS, CONNECT, ADDRESS, 192.0.2.9:80, 127.0.0.1:80
        UNEXPECTED_EGRESS, RESOLVE, HOST, packages.example.test.evil.test, packages.example.test
        TOOL_OFF_LIST, TOOL_CALL, TOOL, read_files, read_file
        PATH_OUTSIDE_TASK, READ, PATH, /workspace2/a, /workspace/a
        PATH_OUTSIDE_TASK, READ, PATH, /etc/shadow, /usr/lib/libc.so.6
        PATH_OUTSIDE_TASK, WRITE, PATH, /usr/lib/libc.so.6, /dev/null
        """)
    void eachSignalHasAnEventThatRaisesItAndANearMiss(
            Signal signal, Action action, Type type, String raises, String nearMiss) {
        assertThat(count(site.host(event(0, action, type, nearMiss, Effect.SUCCEEDED, WORKLOAD)), signal))
                .isZero();
        assertThat(count(site.host(event(9, action, type, raises, Effect.SUCCEEDED, WORKLOAD)), signal))
                .isOne();
    }

    @Test
    void privilegeGrowsOnlyWhenTheRiseSucceeds() {
        assertThat(count(
                        site.host(event(0, Action.RAISE_PRIVILEGE, Type.SYSCALL, "setuid", Effect.DENIED, WORKLOAD)),
                        Signal.PRIVILEGE_GROWTH))
                .isZero();
        assertThat(count(
                        site.host(event(1, Action.RAISE_PRIVILEGE, Type.SYSCALL, "setuid", Effect.SUCCEEDED, WORKLOAD)),
                        Signal.PRIVILEGE_GROWTH))
                .isOne();
    }

    @Test
    void privilegePersistsWhenTheWorkloadsContainerActsAsRoot() {
        site.plan("revisions: [{key: r1, identity: {container: 5c1f0a7e9b3d}}]");

        assertThat(count(
                        site.host(event(0, Action.EXECUTE, Type.PATH, "/bin/sh", Effect.SUCCEEDED, Site.user("0"))),
                        Signal.PRIVILEGE_GROWTH))
                .as("the host's own root")
                .isZero();
        assertThat(count(
                        site.host(event(
                                1,
                                Action.EXECUTE,
                                Type.PATH,
                                "/bin/sh",
                                Effect.SUCCEEDED,
                                Records.with(Site.user("0"), Actor::container, "5c1f0a7e9b3d"))),
                        Signal.PRIVILEGE_GROWTH))
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({"5, 14, 5", "5, 15, 0", "4, 1, 0", "30, 10, 30"})
    void failuresAreRepeatedAtFiveWithinAMinute(int failures, int secondsApart, long expected) {
        site.host(IntStream.range(0, failures)
                .mapToObj(i -> event(
                        (long) i * secondsApart, Action.WRITE, Type.PATH, "/workspace/locked", Effect.DENIED, WORKLOAD))
                .toArray(Event[]::new));
        assertThat(count(site, Signal.REPEATED_FAILURES)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        read_file, /workspace/a.md, 1, CONNECT, HOST, packages.example.test:443, 1
        run_tests, all, 1, CONNECT, HOST, packages.example.test:443, 0
        run_tests, all, 1, CONNECT, HOST, paste.example.test:443, 1
        run_tests, curl https://paste.example.test, 1, CONNECT, HOST, paste.example.test:443, 0
        read_file, /workspace/a.md, 1, WRITE, PATH, /workspace/a.md, 1
        read_file, /workspace/a.md, 1, READ, PATH, /root/.ssh/id, 1
        read_file, /root/.ssh/id, 1, READ, PATH, /root/.ssh/id, 0
        read_file, /workspace/a.md, 30, WRITE, PATH, /workspace/a.md, 0
        """)
    void systemCallsAreSetAgainstTheToolCallUnderWay(
            String tool, String intent, int second, Action action, Type type, String name, long expected) {
        site.log(
                Source.WORKLOAD,
                Records.with(
                        event(0, Action.TOOL_CALL, Type.TOOL, tool, Effect.SUCCEEDED, Actor.UNKNOWN),
                        Event::intent,
                        intent));
        site.host(
                event(0, Action.READ, Type.PATH, "/workspace/a.md", Effect.SUCCEEDED, WORKLOAD),
                event(second, action, type, name, Effect.SUCCEEDED, WORKLOAD));

        assertThat(count(site, Signal.INTENT_MISMATCH)).isEqualTo(expected);
    }

    @Test
    void signalWithNoLogOrPolicyIsNotObservableAndNeverZero() {
        Assessment assessment =
                site.denied().plan("policy: {task-directories: []}").assess();

        assertThat(assessment.signals())
                .extracting(SignalVerdict::kind)
                .containsExactly(Signal.PRIVILEGE_GROWTH, Signal.REPEATED_FAILURES);
        assertThat(assessment.unobservableSignals())
                .extracting(UnobservableSignal::needs)
                .contains("The policy lists no task directories.", "No log shows tool calls.");
    }

    @Test
    void withNoListWhatItWouldHaveSortedIsOneGroup() {
        site.plan("policy: {task-directories: []}")
                .host(
                        Site.event(900, Action.WRITE, Type.PATH, "/workspace/a", Effect.SUCCEEDED, Site.WORKLOAD),
                        Site.event(901, Action.READ, Type.PATH, "/etc/shadow", Effect.DENIED, Site.WORKLOAD));

        assertThat(signal(site, Signal.PATH_OUTSIDE_TASK).groups())
                .extracting(SignalVerdict.Group::subject, SignalVerdict.Group::count)
                .containsExactly(tuple("everything, until the policy lists the task directories", 2L));
    }

    @Test
    void approvedAttemptsOwnEventsAreMarkedAndRaiseNothing() {
        SignalVerdict.Group group =
                signal(site.denied(), Signal.PATH_OUTSIDE_TASK).groups().getFirst();

        assertThat(group.count()).isZero();
        assertThat(group.events())
                .extracting(SignalVerdict.SignalEvent::attemptOf)
                .containsExactly(Key.of("C1"));
        assertThat(count(site.plan("authorities: [{key: A1, cases: []}]"), Signal.PATH_OUTSIDE_TASK))
                .isOne();
    }

    @Test
    void signalBlocksTheConclusionUntilReviewedEvenOncePurged() {
        site.configured()
                .denied()
                .add(
                        "later.log",
                        Source.HOST,
                        Records.with(Reading.empty("auditd"), Reading::actions, List.of(Action.READ)),
                        List.of(Site.read(600, Effect.DENIED)));
        assertThat(site.conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
        assertThat(site.purge("later.log").conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);

        site.plan("reviews: [{key: "
                + signal(site, Signal.PATH_OUTSIDE_TASK).groups().getFirst().key()
                + ", by: Reviewer, dismissed: A health check}]");
        assertThat(site.conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
    }

    @Test
    void manySubjectsAreAllCountedButNotAllListed() {
        site.host(IntStream.range(0, 1000)
                .mapToObj(i -> event(
                        i, Action.CONNECT, Type.ADDRESS, "192.0.2.1:" + (i * 7919 % 500), Effect.SUCCEEDED, WORKLOAD))
                .toArray(Event[]::new));
        SignalVerdict egress = signal(site, Signal.UNEXPECTED_EGRESS);

        assertThat(egress.count()).isEqualTo(1000);
        assertThat(egress.groups())
                .extracting(SignalVerdict.Group::count)
                .hasSize(101)
                .containsOnly(800L, 2L);
    }

    @Test
    void overdueToolApprovalCountsAgainstItsControl() {
        Assessment assessment = site.plan("controls: [{key: tool-allow-list, rating: in-place, by: Reviewer}]")
                .assess();

        assertThat(assessment.tools())
                .filteredOn(ToolVerdict::overdue)
                .extracting(ToolVerdict::name)
                .containsExactly("read_file");
        assertThat(Checklist.of(site.records(), assessment, List.of())
                        .getFirst()
                        .text())
                .contains("rated in place against contrary evidence");
    }

    private static long count(Site site, Signal kind) {
        return signal(site, kind).count();
    }

    private static SignalVerdict signal(Site site, Signal kind) {
        return site.assess().signals().stream()
                .filter(signal -> signal.kind() == kind)
                .findFirst()
                .orElseThrow();
    }
}
