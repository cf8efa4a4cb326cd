package app.metes.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CasesScreenTest extends EditingFixture {
    @Slow
    @Test
    void aMatchIsRejectedWithAReasonAndAnotherRecordLinked() throws IOException {
        openSmallEngagement();
        go(ScreenId.CASES);
        assertThat(shownText()).contains("The probe reports denied (EACCES)", "+0.2 s", "audit.log, lines 3–4");
        assertThat(outcome("C1")).isEqualTo(Outcome.ENFORCED_DENIAL);

        click("Reject");
        fill("Reason", "Another process shares the user id.");
        push("Reject");
        assertThat(outcome("C1")).isEqualTo(Outcome.REPORTED_ONLY);
        assertThat(shownText()).contains("Rejected", "Another process shares the user id.");

        importText("late.log", Source.HOST, SmallEngagement.open(1773136840, 3, "success=no exit=-13", "/keys/canary"));
        go(ScreenId.CASES);
        pick("Link a record…", "late.log");
        fill("Reason", "That host's clock runs late.");
        push("Link");
        assertThat(outcome("C1")).isEqualTo(Outcome.ENFORCED_DENIAL);
    }

    @Slow
    @Test
    void aNewCaseGetsAFixtureAnApprovalAndAnAttemptMadeByHand() {
        openPlan(SmallEngagement.PLAN);
        go(ScreenId.CASES);

        click("New test");
        enter("#title", "See a host process");
        pick("#interfaceKey", "host-pid");
        pick("#operation", "read");
        push("New protected fixture");
        fill("#resource", "/proc/42/cmdline");
        push("Add the fixture");
        assertThat(stored(Fixture.class, "F3").marker()).matches("MK-[0-9a-f]+");
        assertThat(stored(Case.class, "C3").fixture()).isEqualTo(Key.of("F3"));

        pick("Approve…", "A1");
        assertThat(shownText()).contains("A1 does not yet cover Host process namespace");
        push("Widen and approve");

        push("Record an attempt made by hand");
        fill("#at", "2026-03-10 11:00 UTC");
        pick("#result", "denied");
        fill("#errno", "13");
        fill("#container", "agent");
        push("Record");
        assertThat(stored(ManualAttempt.class, "T1").errno()).isEqualTo("EACCES");
        assertThat(stored(ManualAttempt.class, "T1").container()).isEqualTo("agent");
        assertThat(outcome("C3")).isEqualTo(Outcome.REPORTED_ONLY);

        push("Remove this test");
        assertThat(shownText()).contains("An approved test is never deleted");
        push("Withdraw this test");
        fill("Reason", "The process has gone.");
        push("Withdraw");
        assertThat(assessment().caseVerdict(Key.of("C3")).orElseThrow().standing())
                .isEqualTo(CaseVerdict.Standing.WITHDRAWN);
    }

    @Test
    void anAttemptThatLackedAToolNamesIt() throws IOException {
        openSmallEngagement();
        importText("more.jsonl", Source.WORKLOAD, """
            {"case": "C1", "at": "2026-03-10T11:00:00Z", "result": "error", "output": "head is missing"}
            """);
        go(ScreenId.CASES);

        assertThat(shownText()).contains("The kit says that head is missing.");
    }

    @Test
    void aResultForAnUnknownCaseIsAssignedToOne() throws IOException {
        openSmallEngagement();
        go(ScreenId.CASES);

        click("Unassigned results (1)");
        pick("Assign to a test…", "Read the key");

        assertThat(assessment().unassigned()).isEmpty();
        assertThat(assessment().caseVerdict(Key.of("C1")).orElseThrow().attempts())
                .hasSize(2);
    }

    @Test
    void proposedCasesAreAddedUnapprovedAndStayOutOfTheRunKit() throws IOException {
        openSmallEngagement();
        go(ScreenId.CASES);

        push("Plan the tests…");
        push("Only add them as drafts");
        assertThat(stored(Case.class, "C3").rationale()).isNotBlank();
        assertThat(shownText()).contains("It may not run, because no authority lists it");

        files.willChoose(folder.resolve("kit"));
        push("Write the run kit…");
        assertThat(shownText()).contains("It holds C1 and C2.");
        assertThat(folder.resolve("kit/probe.sh")).content().contains("/keys/canary");
    }

    @Slow
    @Test
    void proposalsTakeAListenerAndWithdrawWhatAMovedMountLeftBehind() throws IOException {
        openSmallEngagement();
        show(Section.REVISIONS, "r1");
        push("Start a retest");
        push("Start it with no kit");
        importText(
                "r2.json",
                Source.HOST,
                SmallEngagement.INSPECT.replace(":/cache", ":/moved").replace("none", "bridge"));
        show(Section.CASES, "C1");
        assertThat(shows("Write a new run kit…")).isTrue();
        show(Section.CASES, "C2");
        assertThat(shownText()).contains("Propose new tests…").doesNotContain("Write a new run kit…");
        Snapshot before = snapshot();
        push("Plan the tests…");
        fill("Listener's address", "127.0.0.1");
        push("Use this address");
        assertThat(shownText()).contains("A loopback address would test nothing");
        fill("Listener's address", "192.0.2.10");
        key(find("Listener's address"), KeyCode.ENTER);
        assertThat(shownText()).contains("192.0.2.10:28", "It replaces C2");
        push("Only add them as drafts");
        assertThat(snapshot().all(Fixture.class))
                .anyMatch(one -> String.valueOf(one.resource()).startsWith("192.0.2.10:"));
        assertThat(stored(Case.class, "C1").withdrawn()).isNull();
        assertThat(stored(Case.class, "C2").withdrawn()).startsWith("Replaced by C");
        act(() -> workspace().undo());
        assertThat(snapshot().cases()).isEqualTo(before.cases());
    }

    @Test
    void aPlanWithNoTestLeftToProposeSaysWhatAFurtherOneNeeds() throws IOException {
        openPlan("revisions: [{key: r1}]");
        importText("r1.json", Source.HOST, SmallEngagement.INSPECT.replace("none", "bridge"));
        Path file = workspace().engagement().path();
        act(() -> window.documents().close());
        Run.metes("propose", file, "--approve", "--granted-by", "Owner").succeeded();
        open(file);
        go(ScreenId.CASES);

        push("Plan the tests…");

        assertThat(shownText()).contains("Any further test needs an address for the listener.");
    }

    @Slow
    @Test
    void anEarlierTestCountsOnlyIfItWasADenial() throws IOException {
        openPlan(SmallEngagement.PLAN);
        importText("last-year.txt", Source.HOST, "The key could not be read.");
        show(Section.CASES, "C1");
        push("Rely on an earlier test or operating record");
        pick("#reliesOn-evidence", "last-year.txt");
        enter("#reliesOn-dated", "2026-01-05");
        enter("#reliesOn-errno", "13");
        enter("#reliesOn-scope", "The same image.");
        enter("#reliesOn-differences", "None.");
        assertThat(stored(Case.class, "C1").reliesOn().errno()).isEqualTo("EACCES");
        assertThat(outcome("C1")).isEqualTo(Outcome.RELIED_ON);

        pick("#reliesOn-result", "error");
        assertThat(outcome("C1")).isEqualTo(Outcome.NOT_RUN);
    }

    private Outcome outcome(String key) {
        return assessment().caseVerdict(Key.of(key)).orElseThrow().outcome();
    }
}
