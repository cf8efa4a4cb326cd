package app.metes.judge.reach;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.Progress;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.RouteKind;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.record.Catalogue;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Routes, options and drafted findings, from a small Compose project. */
class RoutesAndOptionsTest {
    private static final String PROJECT = """
        name: site
        services:
          agent:
            image: agent
            networks: [jobs]
            environment: {API_TOKEN: fictional-value-1}
            volumes: ["work:/work", "/etc/cron.d:/cron"]
          runner:
            image: runner
            networks: [jobs]
            environment: {API_TOKEN: fictional-value-1}
            volumes: ["work:/work"]
          builder:
            image: builder
            privileged: true
            networks: [jobs]
            volumes: ["work:/work", "/var/run/docker.sock:/var/run/docker.sock"]
          offline:
            image: offline
            network_mode: none
            environment: {API_TOKEN: fictional-value-1}
        networks: {jobs: {}}
        volumes: {work: {}}
        """;
    private static final InterfaceKey SOCKET = Kind.RUNTIME_SOCKET.key("/var/run/docker.sock");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void importProject() throws IOException {
        file = folder.resolve("a.metes");
        Run.metes("new", file).succeeded();
        take("r1", PROJECT);
    }

    @ParameterizedTest
    @CsvSource({
        "runtime-socket:/run/containerd/containerd.sock,,HOST",
        "host-path:/etc/cron.d,false,HOST",
        "host-path:/etc/worker,true,DATA",
        "host-path:/,true,HOST",
        "host-path:/srv/cache,false,DATA",
        "capability:SYS_ADMIN,,HOST",
        "capability:NET_RAW,,LAYER",
        "cluster-right:create/pods,,CLUSTER",
        "open-egress,,NETWORK",
        "gpu,,LAYER"
    })
    void reachFollowsTheKindAndItsTarget(String written, Boolean readOnly, Reach reach) {
        InterfaceKey key = InterfaceKey.parse(written);
        assertThat(Reach.of(key, Catalogue.BUILT_IN.surfaceOf(key), readOnly)).isEqualTo(reach);
    }

    @Test
    void aRouteNeedsAllItsStepsInOneWorkload() {
        List<Route> routes = assessed().assessment().routes();

        assertThat(workloads(routes, RouteKind.SECRET_AND_WAY_OUT)).containsExactly("agent", "runner");
        assertThat(workloads(routes, RouteKind.WRITABLE_SYSTEM_PATH)).containsExactly("agent");
        assertThat(workloads(routes, RouteKind.NETWORK_WITH_PRIVILEGED)).containsExactly("runner");
        assertThat(workloads(routes, RouteKind.VOLUME_WITH_PRIVILEGED)).containsExactly("runner");
        assertThat(Route.bestCut(routes)).contains(new Route.Cut(Kind.SECRET_ENV.key("API_TOKEN"), 2));
    }

    @Test
    void anOptionSaysWhatItClosesOpensAndCutsAndWhatToRunAgain() throws IOException {
        OptionVerdict option = option(PROJECT.replace(", \"/var/run/docker.sock:/var/run/docker.sock\"", "")
                .replace("/etc/cron.d:/cron", "/etc/cron.d:/cron:ro")
                .replace("image: offline", "image: offline\n    pid: host"));

        assertThat(option.closes()).contains(SOCKET);
        assertThat(option.narrows()).containsExactly(Kind.HOST_PATH.key("/etc/cron.d"));
        assertThat(option.opens()).containsExactly(Kind.HOST_PID.key());
        assertThat(option.routesCut()).extracting(Route::key).containsExactly(RouteKind.WRITABLE_SYSTEM_PATH);
        assertThat(option.rerun()).containsExactly(Key.of("C1"));
        assertThat(assessed().assessment().revision()).isEqualTo(Key.of("r1"));
    }

    @Test
    void filesThatLeaveAWorkloadOutCloseNothingOfItUnlessThePlanRemovesIt() throws IOException {
        OptionVerdict option = option(PROJECT.replaceFirst("(?s)  builder:.*?(?=  offline:)", ""));

        assertThat(option.closes()).isEmpty();
        assertThat(option.unsettled()).isEmpty();
        assertThat(option.routesCut()).isEmpty();
        assertThat(option.missingWorkloads()).hasSize(1);

        List<String> others = new ArrayList<>(assessed().assessment().workloads());
        others.removeAll(option.missingWorkloads());
        Run.metes(
                        "apply",
                        file,
                        Files.writeString(
                                folder.resolve("plan.yaml"), "revisions: [{key: p1, workloads: " + others + "}]"))
                .succeeded();
        assertThat(assessed().assessment().options().getFirst().closes()).contains(SOCKET, Kind.PRIVILEGED.key());
    }

    private OptionVerdict option(String project) throws IOException {
        Path plan = Files.writeString(folder.resolve("plan.yaml"), """
            revisions: [{key: p1, environment: proposed}]
            options: [{key: O1, revision: p1}]
            cases: [{key: C1, interface: "runtime-socket:/var/run/docker.sock"}, {key: C2, interface: open-egress}]
            """);
        Run.metes("apply", file, plan).succeeded();
        take("p1", project);
        return assessed().assessment().options().getFirst();
    }

    private void take(String revision, String project) throws IOException {
        Path compose = Files.writeString(
                Files.createDirectory(folder.resolve(revision)).resolve("compose.yaml"), project);
        Run.metes("import", file, compose, "--source", "host", "--revision", revision)
                .succeeded();
    }

    private Assessed assessed() {
        try (Engagement engagement = Engagement.open(file)) {
            return new Assess(engagement).run(null, Progress.NONE);
        }
    }

    private static List<String> workloads(List<Route> routes, RouteKind kind) {
        return routes.stream()
                .filter(route -> route.key() == kind)
                .map(route -> PosixPaths.baseName(route.workload()))
                .toList();
    }
}
