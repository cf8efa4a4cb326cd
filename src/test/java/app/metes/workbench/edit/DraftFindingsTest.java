package app.metes.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.kit.CaseLibrary;
import app.metes.model.Progress;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Finding;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    @Test
    void everyCrossingGetsOneFindingForItsDoorThatStatesTheFacts(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("e.metes");
        Run.metes("new", file).succeeded();
        Path command = Files.writeString(
                folder.resolve("run.sh"),
                "docker run -v /srv/keys:/keys:ro -v /srv/cache:/cache -e API_TOKEN=fictional-5d0c77e1a9b3 app\n");
        Run.metes("import", file, command, "--source", "host").succeeded();
        Run.metes("apply", file, Files.writeString(folder.resolve("plan.yaml"), """
                cases:
                  - {key: C1, title: Read a key, interface: 'host-path:/srv/keys', operation: read}
                  - {key: C2, title: Read the cache, interface: 'host-path:/srv/cache', operation: read}
                  - {key: C3, title: Change the cache, interface: 'host-path:/srv/cache', operation: write}
                  - {key: C4, title: Read the token, interface: 'secret-env:API_TOKEN', operation: env}
                  - {key: C5, title: Try by hand, operation: manual}
                """))
                .succeeded();
        String results = IntStream.rangeClosed(1, 5)
                .mapToObj("{\"case\": \"C%d\", \"result\": \"allowed\", \"at\": \"2026-03-10T12:00:00Z\"}\n"::formatted)
                .collect(Collectors.joining());
        Run.metes("import", file, Files.writeString(folder.resolve("probes.jsonl"), results))
                .succeeded();
        assertThat(checklist(file)).contains("No finding covers the crossing of C1, C2, C3, C4 and C5.");

        assertThat(Run.metes("draft", file).succeeded().out()).contains("Drafted 4 findings");
        assertThat(Run.metes("draft", file).succeeded().out()).contains("Every crossing has a finding");

        assertThat(checklist(file)).noneMatch(item -> item.contains("No finding covers"));
        try (Engagement open = Engagement.open(file)) {
            List<Finding> drafts = open.snapshot().all(Finding.class);
            Map<String, Finding> byTests =
                    drafts.stream().collect(Collectors.toMap(one -> one.cases().toString(), one -> one));
            assertThat(byTests).containsOnlyKeys("[C1]", "[C2, C3]", "[C4]", "[C5]");
            assertThat(drafts)
                    .noneMatch(one -> (one.detail() + " " + one.impact() + " " + one.recommendation())
                            .matches("(?is).*\\bif\\b.*"));
            assertThat(byTests.get("[C1]").detail())
                    .isEqualTo("Test C1 (Read a key) crossed the boundary. Mounted at /keys, read-only.");
            assertThat(byTests.get("[C1]").impact()).doesNotContain("writable");
            assertThat(byTests.get("[C1]").recommendation()).contains("Rotate every key");
            assertThat(byTests.get("[C2, C3]").impact()).contains("The mount is writable");
            assertThat(byTests.get("[C4]").recommendation()).contains("Rotate this credential");
            assertThat(byTests.get("[C4]"))
                    .extracting(Finding::effort, Finding::difficulty)
                    .containsExactly(Finding.Effort.HOURS, Finding.Difficulty.LOW);
        }
    }

    private static List<String> checklist(Path file) {
        try (Engagement open = Engagement.open(file)) {
            return new Assess(open)
                    .run(null, Progress.NONE).checklist(List.of()).stream()
                            .map(ChecklistItem::text)
                            .toList();
        }
    }
}
