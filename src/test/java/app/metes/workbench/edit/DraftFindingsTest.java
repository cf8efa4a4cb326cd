package app.metes.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.kit.CaseLibrary;
import app.metes.model.Progress;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Finding;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftFindingsTest {
    @Test
    void aPermitSettlesNothingThatReachesTheHostAndADefenceGetsNoDraft(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("e.metes");
        Path command =
                Files.writeString(folder.resolve("run.sh"), "docker run -v /run/docker.sock:/run/docker.sock image\n");
        Path plan = Files.writeString(
                folder.resolve("plan.yaml"),
                "interfaces: [{key: 'runtime-socket:/run/docker.sock', permitted: It builds.}]");
        Run.metes("new", file).succeeded();
        Run.metes("import", file, command, "--source", "host").succeeded();
        Run.metes("apply", file, plan).succeeded();

        try (Engagement open = Engagement.open(file)) {
            DraftFindings drafts = new DraftFindings(
                    open.snapshot(), new Assess(open).run(null, Progress.NONE).assessment(), CaseLibrary.builtIn());

            assertThat(drafts.firstDraft())
                    .extracting(Finding::interfaceKey)
                    .containsExactly(Kind.RUNTIME_SOCKET.key("/run/docker.sock"));
            Finding gateway = drafts.ofInterface(Kind.HOST_GATEWAY.key());
            assertThat(gateway.title()).isEqualTo("The workload can reach services on its own host");
            assertThat(gateway.change()).contains("--network none", "input chain");
        }
    }
}
