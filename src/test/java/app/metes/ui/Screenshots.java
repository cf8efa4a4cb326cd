package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Section;
import app.metes.ui.window.Theme;
import app.metes.workbench.sample.SampleEngagement;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Makes the manual's pictures. Its name keeps it out of the suite; {@code docs/screenshots.sh} runs it. */
class Screenshots extends SiteFixture {
    private static final Path IMAGES = Path.of("docs", "images");

    @Test
    void theOverviewSurfaceAndSignOffOfTheSamples() {
        robot.moveTo(90, 680);
        act(() -> window.use(Theme.LIGHT));
        push(SampleEngagement.CLUSTER_AGENT.title());
        act(() -> workspace().descendTo(Subject.of(Protection.HOST)));
        take("overview");
        menu("Close");
        push(SampleEngagement.CODING_WORKER.title());
        menu("Revision r1 · " + snapshot().revisions().getFirst().title());
        show(Section.INTERFACES, "runtime-socket:/var/run/docker.sock");
        take("surface");
        act(() -> window.use(Theme.DARK));
        show(Section.ENGAGEMENT, "summary");
        take("sign-off");
    }

    @Test
    void whatTheOwnerAndTheReviewerSee() {
        robot.moveTo(90, 680);
        act(() -> window.use(Theme.LIGHT));
        push(SampleEngagement.CODING_WORKER.title());
        Path engagement = workspace().engagement().path();
        Path key = folder.resolve("assessor.p12");
        Path report = folder.resolve("coding-worker.pdf");
        Path bundle = folder.resolve("coding-worker.zip");
        menu("Close");
        Run.metes("keygen", key, "--name", "Lead assessor").succeeded();
        Run.metes("report", engagement, "-o", report, "--key", key).succeeded();
        Run.metes("bundle", engagement, "-o", bundle, "--key", key).succeeded();
        open(report);
        take("owner");
        services.trusted().add(folder.resolve("assessor.pem"));
        open(bundle);
        click("Host path /etc/worker");
        take("review");
    }

    private void take(String name) {
        act(() -> services.noticeProperty().set(null));
        assertThat(shownText()).doesNotContain(folder.toString());
        screenshot(IMAGES.resolve(name + ".png"));
    }
}
