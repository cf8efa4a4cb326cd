package app.metes.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.record.Source;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkloadsSheetTest extends SiteFixture {
    private static final String POD = """
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "%s-%d", "namespace": "team-%d"},
         "spec": {"containers": [{"name": "c", "image": "i"}]}}
        """;

    @Test
    void pickingFromThousandsIsTheNextStep() throws IOException {
        openWith();
        importText(
                "cluster.json",
                Source.HOST,
                IntStream.range(0, 2500)
                        .mapToObj(i -> POD.formatted(i % 10 == 0 ? "runner" : "web", i, i / 25))
                        .collect(Collectors.joining()));
        go(ScreenId.OVERVIEW);
        waitFor("Next: pick the workloads to assess");
        screenshot("workloads-next");
        click("#next-step");
        push("Tick the 2,500 shown");
        push("Assess these");
        waitFor("Pick fewer");
        push("Untick them");

        fill("Search the workloads", "team-7/ runner");
        push("Tick the 2 shown");
        fill("Search the workloads", "*-1999");
        push("Tick the one shown");
        fill("Search the workloads", "team-7");
        assertThat(shownText()).contains("3 of 2,500 ticked");
        screenshot("workloads-sheet");
        push("Assess these");
        assertThat(assessment().assessedWorkloads())
                .containsExactly("team-7/runner-180", "team-7/runner-190", "team-79/web-1999");
    }
}
