package app.metes.report.map;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundaryMapTest {
    @Test
    void fewInterfacesEachGetABoxAndClosedOnesAreCounted() {
        BoundaryMap map = layout(List.of(
                verdict(Kind.RUNTIME_SOCKET.key("/var/run/docker.sock"), Status.UNEXAMINED, false),
                verdict(Kind.HOST_PATH.key("/srv/cache"), Status.CROSSED, true),
                verdict(Kind.HOST_PID.key(), Status.CLOSED, false),
                verdict(Kind.HOST_IPC.key(), Status.CLOSED, false)));

        assertThat(map.targets())
                .extracting(BoundaryMap.Target::description)
                .containsExactly(
                        "Container runtime socket /var/run/docker.sock: unexamined, reaches the host",
                        "Host path /srv/cache: crossed, reaches data",
                        "2 closed");
    }

    @Test
    void aCrossingKeepsItsOwnBoxAmongAHundredMounts() {
        List<InterfaceVerdict> mounts = IntStream.range(0, 100)
                .mapToObj(n ->
                        verdict(Kind.HOST_PATH.key("/srv/" + n), n == 57 ? Status.CROSSED : Status.UNEXAMINED, false))
                .toList();

        assertThat(layout(mounts).targets())
                .extracting(BoundaryMap.Target::description)
                .containsExactly(
                        "Host path /srv/57: crossed, reaches data", "Host path × 99: unexamined, reaches data");
    }

    @Test
    void aFoldedBoxNamesTheKindAndNoneOfItsTargets() {
        List<InterfaceVerdict> tools = IntStream.range(0, 60)
                .mapToObj(n -> verdict(Kind.TOOL.key("tool" + n), Status.PERMITTED, false))
                .toList();

        assertThat(layout(tools).targets())
                .extracting(BoundaryMap.Target::description)
                .containsExactly("Agent tool × 60: permitted");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 45, 100, 2000})
    void everyInterfaceIsInExactlyOneBoxAndNoBoxesOverlap(int count) {
        Random random = new Random(count);
        List<InterfaceVerdict> interfaces = IntStream.range(0, count)
                .mapToObj(n -> verdict(
                        Kind.values()[random.nextInt(Kind.values().length)].key("/long".repeat(random.nextInt(20)) + n),
                        Status.values()[random.nextInt(Status.values().length)],
                        random.nextInt(4) == 0))
                .toList();

        BoundaryMap map = layout(interfaces);

        assertThat(map.targets().stream()
                        .flatMap(target -> target.interfaces().stream())
                        .sorted())
                .containsExactlyElementsOf(
                        interfaces.stream().map(InterfaceVerdict::key).sorted().toList());
        for (BoundaryMap.Target target : map.targets()) {
            Figure.Area area = target.area();
            assertThat(area.right()).isLessThanOrEqualTo(map.width());
            assertThat(area.bottom()).isLessThanOrEqualTo(map.height());
            assertThat(map.targets())
                    .filteredOn(other -> overlap(area, other.area()))
                    .containsExactly(target);
        }
    }

    private static boolean overlap(Figure.Area one, Figure.Area other) {
        return one.x() <= other.right()
                && other.x() <= one.right()
                && one.y() <= other.bottom()
                && other.y() <= one.bottom();
    }

    private static BoundaryMap layout(List<InterfaceVerdict> interfaces) {
        return BoundaryMap.layout(
                Records.with(Records.blank(Assessment.class), Assessment::interfaces, interfaces), null, 720);
    }

    private static InterfaceVerdict verdict(InterfaceKey key, Status status, boolean authorised) {
        Map<String, Object> given = Map.of(
                "key",
                key,
                "title",
                Catalogue.BUILT_IN.titleOf(key),
                "surface",
                Catalogue.BUILT_IN.surfaceOf(key),
                "state",
                State.EXPOSED,
                "status",
                status,
                "authorised",
                authorised);
        return Records.build(InterfaceVerdict.class, component -> given.get(component.getName()));
    }
}
