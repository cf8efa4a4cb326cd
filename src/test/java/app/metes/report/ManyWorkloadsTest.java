package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Matrix;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManyWorkloadsTest {
    private static final String SOCKET = "runtime-socket:/run/containerd/containerd.sock";
    private static final List<String> KEYS = List.of(SOCKET, "open-egress", "secret-env:TOKEN");

    private final Example example = Example.blank()
            .plan("revisions: [{key: r1}]")
            .workload("agent-a", KEYS, "open-egress", "secret-env:TOKEN")
            .workload("agent-b", KEYS, "open-egress", "secret-env:TOKEN")
            .workload("builder", KEYS, SOCKET)
            .workload("viewer", KEYS);
    private final Assessment assessment = example.handOver().assessment();

    @Test
    void workloadsWithOneSurfaceShareAColumnAndTheWorstComesFirst() {
        Matrix matrix = Matrix.of(assessment);

        assertThat(matrix.columns())
                .extracting(Matrix.Column::workloads)
                .containsExactly(List.of("builder"), List.of("agent-a", "agent-b"), List.of("viewer"));
        assertThat(matrix.rows().getFirst().verdict().key()).hasToString(SOCKET);
        assertThat(matrix.rows().getFirst().cells())
                .extracting(Matrix.Cell::open)
                .containsExactly(true, false, false);
    }

    @Test
    void aWorkloadThatOnlyReadsAPathIsNotNamedAsWritingIt() {
        InterfaceVerdict socket = Matrix.worstExposure(assessment).orElseThrow();
        InterfaceKey key = InterfaceKey.parse("host-path:/usr/bin");
        InterfaceVerdict path = Records.with(
                Records.with(socket, InterfaceVerdict::key, key),
                InterfaceVerdict::byWorkload,
                assessment.assessedWorkloads().stream()
                        .map(name -> new InterfaceVerdict.InWorkload(
                                name, State.EXPOSED, Status.UNEXAMINED, !name.equals("viewer"), List.of()))
                        .toList());

        assertThat(Matrix.workloadsOf(path, assessment)).containsExactly("viewer");
    }

    @Test
    void theMapDrawsOnlyWhatIsTrueOfItsWorkload() {
        assertThat(BoundaryMap.layout(assessment, null, 720).description())
                .contains("map of builder,", "containerd.sock: unexamined, reaches the host")
                .doesNotContain("Open egress");
        assertThat(BoundaryMap.layout(assessment, "agent-b", 720).description())
                .contains("map of agent-b,", "Open egress")
                .doesNotContain("containerd.sock");
    }

    @Test
    void pageOneNamesTheWorstExposureAndItsWorkloadAndTheBodyDrawsRoutes() {
        Content content = example.content();

        assertThat(Example.words(content.summaries().getFirst()))
                .contains(
                        "Worst exposure: Container runtime socket /run/containerd/containerd.sock, in builder. Reaches the host.");
        assertThat(Records.partsOf(content.body(), Block.Cards.class))
                .filteredOn(Block.Cards::arrows)
                .singleElement()
                .satisfies(route -> assertThat(Example.words(List.of(route)))
                        .containsSubsequence("agent-a, agent-b", "TOKEN", "[2, line 3]", "Open egress", "[2, line 2]"));
        assertThat(Example.words(content.body())).contains("would cut 2 of 2 routes");
    }
}
