package app.metes.ui.surface;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Surface;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Section;
import app.metes.model.record.Source;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.util.List;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SurfaceScreenTest extends SiteFixture {
    @Test
    void severalInterfacesAreMappedAsOneChangeThatCanBeUndone() throws IOException {
        openSite();
        go(ScreenId.SURFACE);
        choose("Group", SurfaceViewModel.Grouping.SURFACE.ordinal());
        fill("Filter interfaces", "privilege unexamined");
        List<InterfaceKey> shown = rows();
        assertThat(shown)
                .hasSizeGreaterThan(1)
                .allMatch(key -> verdictOn(key.toString()).surface() == Surface.PRIVILEGE);

        click("Privilege · " + shown.size());
        click("Exclude…");
        fill("Reason", "Reviewed last quarter.");
        press(KeyCode.ENTER);
        assertThat(shown).allMatch(key -> verdictOn(key.toString()).status() == Status.EXCLUDED);
        assertThat(snapshot().noteOn(shown.getLast()).excluded().by()).isEqualTo("Platform owner");

        menu("Undo");
        assertThat(shown).allMatch(key -> verdictOn(key.toString()).status() == Status.UNEXAMINED);
    }

    @Test
    void aPermissionIsTakenBackWithoutLeavingANote() throws IOException {
        openSite();
        show(Section.INTERFACES, "secret-env:API_TOKEN");
        push("Permit…");
        fill("Why it is exposed", "The build needs it.");
        push("Permit");
        assertThat(verdictOn("secret-env:API_TOKEN").status()).isEqualTo(Status.PERMITTED);
        assertThat(shownText()).contains("How to remove it");

        push("Stop permitting");
        assertThat(snapshot().all(InterfaceNote.class)).isEmpty();
    }

    @Test
    void aKindThatTheCatalogueLacksIsAddedAndSelected() {
        openWith();
        go(ScreenId.SURFACE);
        push("Add an interface…");
        push("The catalogue lacks its kind");
        fill("Name of the kind", "Clipboard bridge");
        push("Add");

        assertThat(verdictOn("clipboard-bridge").surface()).isEqualTo(Surface.MANAGEMENT);
        assertThat(shows("1 selected")).isTrue();
    }

    @Test
    void sortingByAColumnReordersTheRows() throws IOException {
        openSite();
        go(ScreenId.SURFACE);
        choose("Group", SurfaceViewModel.Grouping.NONE.ordinal());
        click("Status");
        assertThat(rows().getFirst()).hasToString("host-path:/cache");
        assertThat(rows()).map(key -> verdictOn(key.toString()).status()).isSorted();
    }

    @Slow
    @Test
    void onlyThePickedWorkloadIsAssessed() throws IOException {
        openWith();
        importText("pods.yaml", Source.HOST, """
            {apiVersion: v1, kind: Pod, metadata: {name: agent}, spec: {containers: [{name: a, image: a}]}}
            ---
            {apiVersion: v1, kind: Pod, metadata: {name: monitor}, spec: {hostPID: true, containers: [{name: m, image: m}]}}
            """);
        assertThat(verdictOn("host-pid").status()).isEqualTo(Status.UNEXAMINED);

        go(ScreenId.SURFACE);
        push("All 2 workloads assessed…");
        fill("Search the workloads", "agent");
        push("Tick the one shown");
        push("Assess these");
        assertThat(verdictOn("host-pid").status()).isEqualTo(Status.CLOSED);
    }

    @Test
    void aReviewClosesAnInterfaceOnlyWithAReasonAndEvidence() throws IOException {
        openSite();
        show(Section.INTERFACES, "no-resource-limit");
        push("Close on review…");
        enter("#reason", "The parent slice limits it.");
        push("Close it");
        assertThat(shownText()).contains("cite the evidence");

        pick("#cites", "inspect.json");
        push("Close it");
        assertThat(verdictOn("no-resource-limit").closedOnReview()).isTrue();
    }

    private List<InterfaceKey> rows() {
        SurfaceTable table = find("#surface-table");
        return fromFx(() -> table.getItems().stream()
                .filter(SurfaceRow.One.class::isInstance)
                .map(row -> row.members().getFirst().key())
                .toList());
    }

    @Slow
    @Test
    void likeRowsAreOneLineUntilItIsOpenedOrOneIsAskedFor() throws IOException {
        openWith();
        importText("inspect.json", Source.HOST, """
                [{"Id": "abc", "Name": "/worker", "State": {}, "Config": {}, "Mounts": [], "HostConfig": {
                  "CapAdd": ["SYS_ADMIN", "SYS_MODULE", "SYS_RAWIO", "SYS_PTRACE", "DAC_READ_SEARCH", "SYS_BOOT", "BPF"]}}]
                """);
        go(ScreenId.SURFACE);
        screenshot("folded");
        TableView<SurfaceRow> table = find("#surface-table");
        SurfaceRow fold = fromFx(() -> table.getItems().stream()
                        .filter(SurfaceRow.Fold.class::isInstance)
                        .findFirst())
                .orElseThrow();
        InterfaceKey member = fold.members().get(1).key();
        assertThat(rows()).doesNotContain(member);

        show(Section.INTERFACES, member.toString());
        assertThat(rows()).contains(member);
        assertThat(shows("1 selected")).isTrue();
        click("Added capability × " + fold.members().size());
        assertThat(rows()).doesNotContain(member);
    }
}
