package app.metes.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Shared;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanReaderTest {
    static Snapshot apply(Snapshot current, String plan) {
        return current.after(PlanReader.edits(plan.getBytes(UTF_8), "plan.yaml", current));
    }

    private static Snapshot apply(String plan) {
        return apply(Snapshot.EMPTY, plan);
    }

    @Test
    void theWorkedExampleAppliesAndChangesNothingTheSecondTime() throws IOException {
        String plan = Files.readString(Shared.workedExample().resolve("plan.yaml"));
        Snapshot snapshot = apply(plan);
        assertThat(snapshot.cases()).hasSize(8);
        assertThat(snapshot.revisions().getFirst().identity().uid()).containsExactly("10001");
        assertThat(PlanReader.edits(plan.getBytes(UTF_8), "p", snapshot)).isEmpty();
        assertThat(apply(PlanWriter.yaml(snapshot))).isEqualTo(snapshot);
    }

    @Test
    void whatIsLeftOutStaysAndNullClears() {
        Snapshot first = apply(
                "revisions: [{key: r1, title: T, differences: D, versions: {runc: 1.10, crun: 1}, identity: {uid: 7}}]");
        Revision after = apply(
                        first,
                        "revisions: [{key: r1, differences: null, versions: {crun: null, kernel: 6}, identity: {pod: p}}]")
                .revisions()
                .getFirst();
        assertThat(after.title()).isEqualTo("T");
        assertThat(after.differences()).isNull();
        assertThat(after.versions()).isEqualTo(Map.of("runc", "1.10", "kernel", "6"));
        assertThat(after.identity().uid()).containsExactly("7");
        assertThat(after.identity().pod()).containsExactly("p");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            casse: []                                  | Did you mean "cases"?
            cases: [{key: C1, titel: x}]               | Did you mean "title"?
            cases: [{kye: C1}]                         | Did you mean "key"?
            cases: [{title: x}]                        | needs "key"
            cases: [{key: C1, title: Read, then stop}] | put that text in quotes
            cases: [{key: C1, title: [a]}]             | single value
            cases: [{key: C1, operation: reed}]        | Did you mean "read"?
            cases: [{key: C1, fixture: F11}]           | no fixture "F11". Did you mean "F1"?
            cases: [{key: C1, fixture: C1}]            | no fixture "C1"
            cases: [{key: C1, interface: host-pdi}]    | Did you mean "host-pid"?
            cases: [{key: C1, withdrawn: true}]        | takes the reason
            cases: [{key: C1, cites: {line: 3}}]       | needs "evidence"
            cases: [{key: F1}]                         | also used on line
            cases: [{key: C1, title: a, title: b}]     | written twice
            disagreements: [{key: D1, about: F2}]      | Did you mean "F1"?
            authorities: [{key: A1, from: 2026-03-10 09:00}] | time zone
            engagement: {retain-until: 03/04/2027}     | March or April
            revisions: [{key: a, follows: b}, {key: b, follows: a}] | before itself
            evidence: [{name: a.log, size: 3}]         | cannot be set from a plan
            evidence: [{name: a.log, zone: Mars}]      | not a time zone
            """)
    void aFaultNamesItsLineAndTheWayToMendIt(String line, String message) {
        assertThatThrownBy(() -> apply("fixtures: [{key: F1}]\n" + line))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("plan.yaml, line 2: ")
                .hasMessageContaining(message);
    }

    @Test
    void aKeyInTheEngagementCannotBeTakenByAnotherSection() {
        assertThatThrownBy(() -> apply(apply("fixtures: [{key: X}]"), "cases: [{key: X}]"))
                .hasMessageContaining("taken under \"fixtures\"");
    }

    @Test
    void shortFormsReadLikeLongOnes() {
        assertThat(apply("""
                kinds: {key: fpga}
                interfaces: [host-pid, {Key: "fpga:0", excluded: Out of scope, permitted: no, cites: ["a.log:5-8", b.log]}]
                cases: {key: C1, absence: 2, operation: Tool call}
                disagreements: {key: D1, about: "host-path:/srv"}
                """)).isEqualTo(apply("""
                {"kinds": [{"key": "fpga"}], "cases": [{"key": "C1", "absence": ["ENOENT"], "operation": "tool-call"}],
                 "disagreements": [{"key": "D1", "about": "host-path:/srv"}],
                 "interfaces": [{"key": "host-pid"}, {"key": "fpga:0", "excluded": {"reason": "Out of scope"},
                   "cites": [{"evidence": "a.log", "line": 5, "end-line": 8}, {"evidence": "b.log"}]}]}
                """));
    }

    @Test
    void aPlanSavedOnWindowsReadsTheSame() {
        String plan = "engagement:\n  title: Zürich\n  claim: |\n    a\n    b\n";
        byte[] windows = ("\uFEFF" + plan.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE);
        assertThat(Snapshot.EMPTY.after(PlanReader.edits(windows, "p", Snapshot.EMPTY)))
                .isEqualTo(apply(plan));
    }

    @Test
    void aPlanCopiedFromAPageReadsTheSame() {
        assertThat(apply("```yaml\ncases: [{key: C1\u00a0}]\n```\n")).isEqualTo(apply("cases: [{key: C1}]"));
    }

    @Test
    void aNewRevisionFollowsTheOneBeforeIt() {
        Snapshot snapshot = apply(apply("revisions: [{key: z}, {key: y}]"), "revisions: [{key: x}]");
        assertThat(snapshot.revisions()).extracting(Revision::label).containsExactly("z", "y", "x");
        assertThat(apply("revisions: [{key: new, follows: old}, {key: old}]").revisions())
                .extracting(Revision::label)
                .containsExactly("old", "new");
    }

    @Test
    void provenanceWaitsForItsEvidence() {
        String plan = "revisions: [{key: r1}]\nevidence: [{name: audit.log, source: host, clock-offset: -1.5}]";
        assertThat(PlanReader.read(plan.getBytes(UTF_8), "p", Snapshot.EMPTY).notices())
                .singleElement()
                .asString()
                .contains("line 2", "audit.log", "not imported");
        Evidence corrected =
                apply(with(apply(plan), item("r1")), plan).evidence().getFirst();
        assertThat(corrected.source()).isEqualTo(Source.HOST);
        assertThat(corrected.clockOffset()).isEqualTo(-1.5);
        assertThat(corrected.name()).isEqualTo("logs/audit.log");
    }

    @Test
    void anotherRevisionsEntryDoesNotCarryAnItemOff() {
        Snapshot revisions = apply("revisions: [{key: r1}, {key: r2}]");
        Snapshot both = with(with(revisions, item("r1")), item("r2"));
        Snapshot one = with(revisions, item("r2"));
        assertThat(apply(one, PlanWriter.yaml(both))).isEqualTo(one);
        assertThatThrownBy(() -> apply(both, "evidence: {name: audit.log, owner: x}"))
                .hasMessageContaining("could mean 2");
    }

    @Test
    void referencesAreFoundAtAnyDepth() {
        Snapshot snapshot = apply("""
                revisions: {key: r1}
                kinds: {key: fpga}
                authorities: {key: A1, revisions: r1}
                cases: {key: C1, interface: "fpga:0", relies-on: {revision: r1}}
                """);
        assertThat(References.to(snapshot, Key.of("r1")))
                .extracting(References.Use::describe)
                .containsExactly("authority A1 (revisions)", "test C1 (relies-on)");
        assertThat(References.to(snapshot, Key.of("fpga"))).hasSize(1);
        assertThat(References.to(snapshot, Key.of("C1"))).isEmpty();
    }

    private static Snapshot with(Snapshot snapshot, Entry entry) {
        return snapshot.after(List.of(new Edit.Add(entry)));
    }

    private static Evidence item(String revision) {
        return Records.build(Evidence.class, field -> switch (field.getName()) {
            case "name" -> "logs/audit.log";
            case "sha256" -> "ab".repeat(32);
            case "format" -> "auditd";
            case "revision" -> Key.of(revision);
            case "source" -> Source.WORKLOAD;
            default -> null;
        });
    }
}
