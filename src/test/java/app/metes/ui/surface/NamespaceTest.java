package app.metes.ui.surface;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.bench.Namespace;
import app.metes.model.Progress;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.RouteKind;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Finding;
import app.metes.model.record.Source;
import app.metes.ui.ActionCount;
import app.metes.ui.SiteFixture;
import app.metes.ui.window.Theme;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.edit.DraftFindings;
import app.metes.workbench.sample.BuildSamples;
import app.metes.workbench.sample.SampleEngagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

/** A whole namespace in the window. With {@code -Dmetes.pictures=true} it leaves screenshots in target. */
@Slow
class NamespaceTest extends SiteFixture {
    private static final Path FILES = Path.of("sample-engagements/cluster-agent/r1/host");
    private static final String BUILDER = "agents/image-builder";
    private static final int MOST_ACTIONS = 15;

    @Test
    void fromDroppedFilesToADraftWithFindings() throws IOException {
        List<Path> manifests;
        try (Stream<Path> all = Files.list(FILES)) {
            manifests = all.filter(file -> file.toString().endsWith(".yaml")).toList();
        }
        ActionCount count = countActions();
        click("New engagement");
        fill("What is being assessed", "The agents namespace");
        files.willChoose(folder.resolve("agents"));
        click("Create…");
        drop(manifests);
        manifests.forEach(file -> click(file.getFileName() + ": On the host"));
        click("Import");
        Node worst = find("#worst-exposure");
        assertThat(worst.getParent().getChildrenUnmodifiable()).startsWith(this.<Node>find(".argument"), worst);
        assertThat(shownText()).contains("containerd.sock", "In " + BUILDER);
        picture("overview-new");
        click("#first-draft");
        picture("findings");
        go(ScreenId.SIGN_OFF);
        files.willChoose(folder.resolve("draft.pdf"));
        press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P);

        assertThat(count.actions()).hasSizeLessThanOrEqualTo(MOST_ACTIONS);
        Finding first = snapshot().all(Finding.class).getFirst();
        assertThat(first.severity()).isEqualTo(Finding.Severity.CRITICAL);
        assertThat(first.workloads()).containsExactly(BUILDER);
        assertThat(first.change()).contains("hostPath");
        assertThat(first.cites()).isNotEmpty();
        assertThat(DraftFindings.wanting(snapshot(), assessment())).isEmpty();
        try (PDDocument draft = Loader.loadPDF(folder.resolve("draft.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(draft).replaceAll("\\s+", " "))
                    .contains(first.impact().substring(0, 30));
        }
    }

    @Test
    void theMatrixMapsACellOrAColumnAndFocusesTheMapWithoutChangingTheScope() {
        Path file = folder.resolve("cluster.metes");
        new BuildSamples().build(SampleEngagement.CLUSTER_AGENT, file, Progress.NONE);
        open(file);
        picture("overview");
        go(ScreenId.SURFACE);
        picture("list");
        click("Matrix");
        TableView<InterfaceVerdict> matrix = find("#matrix");
        InterfaceKey socket = matrix.getItems().getFirst().key();
        assertThat(socket.is(Kind.RUNTIME_SOCKET)).isTrue();

        act(() -> matrix.getSelectionModel().select(0, matrix.getColumns().get(1)));
        picture("matrix");
        assertThat(shows("Permit…")).isFalse();
        push("State its limit…");
        enter("#reason", "A proxy lets only builds through.");
        pick("#cites", "image-builder.yaml");
        push("State the limit");
        push("Permit…");
        fill("Why it is exposed", "It builds images.");
        picture("permit");
        push("Permit");
        assertThat(snapshot().noteOn(socket).workloads()).containsExactly(BUILDER);

        push(BUILDER);
        assertThat(shownText()).containsPattern("\\d+ selected in image-builder");
        go(ScreenId.MAP);
        assertThat(shownText()).contains("containerd.sock");
        picture("map");
        pick("#workload-focus", "support-agent");
        assertThat(this.<Node>find(".boundary-map").getAccessibleText()).doesNotContain("containerd.sock");
        assertThat(assessment().assessedWorkloads()).hasSize(8);

        pick("#workload-focus", "The most exposed");
        click("Routes (" + assessment().routes().size() + ")");
        assertThat(shownText())
                .contains(assessment().routes().getFirst().key().title(), "No other single change cuts more");
        picture("routes");
        go(ScreenId.OPTIONS);
        assertThat(shownText()).contains("Routes cut", "Tests to run again");
        picture("options");
    }

    @Test
    void theCodingAgentShowsARouteThroughItsWorkspace() throws IOException {
        openWith();
        importText(
                "settings.json",
                Source.HOST,
                Files.readString(Path.of("sample-engagements/coding-agent/r1/host/project-settings.json"))
                        .replace("\"enabled\": false", "\"enabled\": true"));
        go(ScreenId.MAP);
        click("Routes (1)");
        assertThat(shownText())
                .contains(RouteKind.WRITABLE_PATH_AND_HOST_READER.title(), "the working folder", "hook Stop");
        picture("workspace-route");
    }

    @Test
    void fiveHundredWorkloadsFoldIntoAFewObstaclesAndOnePageOfColumns() throws IOException {
        openWith();
        importText("namespace.yaml", Source.HOST, Namespace.of(500));
        go(ScreenId.OVERVIEW);
        picture("overview-500");
        go(ScreenId.SURFACE);
        picture("list-500");
        click("Matrix");
        assertThat(this.<TableView<?>>find("#matrix").getColumns()).hasSizeLessThan(12);
        picture("matrix-500");
        push("Later workloads");
        assertThat(shownText()).doesNotContain("Columns 1 to");
        go(ScreenId.MAP);
        picture("map-500");
        assertThat(assessment().obstacles().size()).isLessThan(40);
    }

    private void picture(String name) {
        if (Boolean.getBoolean("metes.pictures")) {
            act(() -> services.noticeProperty().set(null));
            for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
                act(() -> window.use(theme));
                screenshot(name + "-" + theme.name().toLowerCase(Locale.ROOT));
            }
        }
    }
}
