package app.metes.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.workbench.Engagement;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for an edit, whichever front makes it. */
class EditRecordsTest {
    private static final String ATTEMPT = "attempts: [{key: T1, case: C1, at: 2026-03-10T10:00:00Z, result: denied}]";

    private Engagement engagement;

    @BeforeEach
    void start(@TempDir Path folder) {
        engagement = Engagement.create(folder.resolve("a.metes"));
        apply("""
            revisions: [{key: r1}]
            cases: [{key: C1, interface: dns}, {key: C2, interface: open-egress}]
            authorities:
              - {key: A1, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z, revisions: [r1],
                 interfaces: [dns, open-egress], cases: [C1, C2]}
            """);
    }

    @AfterEach
    void close() {
        engagement.close();
    }

    @Test
    void anAuthorityChangesFreelyUntilTestingBegins() {
        assertThat(apply("authorities: [{key: A1, cases: [C1]}]").notices()).isEmpty();
        assertThat(authority().amendments()).isEmpty();
    }

    @Test
    void whatIsTakenOutAfterThatIsAnAmendmentThatAsksForItsReason() {
        apply(ATTEMPT);
        ApplyPlan.Result result =
                apply("authorities: [{key: A1, cases: [C1], interfaces: [dns], until: 2026-03-10T12:00:00Z}]");

        assertThat(removed()).containsExactly("C2", "open-egress", "until");
        assertThat(authority().amendments().getLast().was()).isEqualTo(Instant.parse("2026-03-10T17:00:00Z"));
        assertThat(result.notices()).hasSize(3).allMatch(notice -> notice.contains("Give the reason"));
    }

    @Test
    void anAmendmentCannotBeWipedAndKeepsItsReason() {
        apply(ATTEMPT);
        apply("authorities: [{key: A1, amendments: [{removes: C2, by: Owner, reason: Out of time.}]}]");
        apply("authorities: [{key: A1, amendments: []}]");

        assertThat(authority().cases()).containsExactly(Key.of("C1"));
        assertThat(authority().amendments())
                .containsExactly(new Authority.Amendment("C2", "Owner", "Out of time.", null));
    }

    @Test
    void aSlipThatIsPutBackLeavesNoAmendment() {
        apply(ATTEMPT);
        apply("authorities: [{key: A1, cases: [C1]}]");
        apply("authorities: [{key: A1, cases: [C1, C2]}]");
        assertThat(removed()).isEmpty();
    }

    @Test
    void removingAnAuthorityInUseEmptiesItInstead() {
        apply(ATTEMPT);
        edit(List.of(new Edit.Remove(authority())));
        assertThat(removed()).containsExactly("C1", "C2", "dns", "open-egress", "r1");
    }

    @Test
    void aDenialIsRefusedAsAnAbsenceInAPlanAndInAnEdit() {
        assertThatThrownBy(() -> apply("cases:\n  - {key: C1, absence: [EACCES]}"))
                .hasMessageContainingAll("line 2", "EACCES does not mean absence");
        Case first = engagement.snapshot().cases().getFirst();
        assertThatThrownBy(() -> edit(List.of(Edit.set(first, Case::absence, List.of("EPERM")))))
                .isInstanceOf(BadInput.class);
    }

    @Test
    void anOldRecordThatBreaksACheckIsWarnedOfAndCanStillBeEdited() {
        Case old = Records.with(Records.blank(Case.class, Key.of("old test")), Case::absence, List.of("EACCES"));
        engagement.file().commit("As release 1 wrote it", List.of(new Edit.Add(old)));

        assertThat(apply("cases: [{key: old test, title: Renamed, absence: [EACCES]}]")
                        .notices())
                .singleElement()
                .asString()
                .contains("EACCES");
        assertThat(apply("fixtures: [{key: my file}]").notices())
                .singleElement()
                .asString()
                .contains("letters, digits");
    }

    @Test
    void aDecisionGrowsByWorkloadAndNeverSpreadsAnother() {
        edit(mapping("a").permit("Needed."));
        edit(mapping("b").permit("Needed."));
        assertThat(engagement.snapshot().noteOn(Kind.DNS.key()).workloads()).containsExactly("a", "b");

        assertThatThrownBy(() ->
                        mapping("c").judge(InterfaceNote::excluded, new Judgement("Owner", "Not ours.", List.of())))
                .hasMessageContaining("another decision, for a and b");
        edit(mapping("a").takeBack(InterfaceNote::permitted, true));
        assertThat(engagement.snapshot().all(InterfaceNote.class)).isEmpty();
    }

    @Test
    void anOptionsRevisionIsNeitherAssessedNorFollowed() {
        apply("""
            revisions: [{key: p1, environment: proposed}, {key: p2, environment: proposed}]
            options: [{key: O1, revision: p1}, {key: O2, revision: p2}]
            """);
        assertThat(engagement.snapshot().lastRevision().orElseThrow().key()).isEqualTo(Key.of("r1"));
        new StartRetest(engagement).run(null, true);
        assertThat(engagement.snapshot().revisions().stream().skip(1))
                .allMatch(revision -> Key.of("r1").equals(revision.follows()));
    }

    private MapInterfaces mapping(String workload) {
        return new MapInterfaces(engagement.snapshot(), List.of(Kind.DNS.key()), List.of(workload));
    }

    private ApplyPlan.Result apply(String plan) {
        return new ApplyPlan(engagement).run(plan.getBytes(StandardCharsets.UTF_8), "plan.yaml", "plan.yaml");
    }

    private void edit(List<Edit> edits) {
        new EditRecords(engagement).run("Edit", edits);
    }

    private Authority authority() {
        return engagement.snapshot().all(Authority.class).getFirst();
    }

    private List<String> removed() {
        return authority().amendments().stream()
                .map(Authority.Amendment::removes)
                .toList();
    }
}
