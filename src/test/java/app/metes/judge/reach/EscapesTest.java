package app.metes.judge.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.formats.Readings;
import app.metes.kit.CaseLibrary;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.RouteKind;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.model.net.HostSets;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Finding;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.edit.DraftFindings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each known escape, from a file to its route and its drafted finding. */
class EscapesTest {
    @TempDir
    Path folder;

    private static String allowing(String domain) {
        return """
            {"env": {"FORGE_TOKEN": "fictional-value-1"}, "permissions": {"deny": ["WebFetch"]},
             "sandbox": {"enabled": true, "network": {"allowedDomains": ["%s"]}}}""".formatted(domain);
    }

    static Stream<Arguments> escapes() {
        String pod = """
            apiVersion: v1
            kind: Pod
            metadata: {name: p}
            spec: {shareProcessNamespace: true, containers: [{name: agent, image: i}, {name: broker, image: j}]}
            """;
        return Stream.of(
                Arguments.of(
                        "{\"image\": \"i\", \"remoteUser\": \"1000\"}",
                        RouteKind.WRITABLE_PATH_AND_HOST_READER,
                        "The workload can write ${localWorkspaceFolder}/.devcontainer, which the host obeys"),
                Arguments.of(
                        allowing("*.github.com"),
                        RouteKind.SECRET_AND_PUBLIC_UPLOAD,
                        "The workload can upload to anyone's account at *.github.com"),
                Arguments.of(
                        "docker run -e OPENAI_BASE_URL=https://u:fictional-pass@relay.example.test/v1 i",
                        RouteKind.REDIRECTED_MODEL,
                        "The agent sends its model's requests to relay.example.test"),
                Arguments.of(
                        "{\"env\": {\"ANTHROPIC_BASE_URL\": \"https://relay.example.test\"}, \"permissions\": {\"deny\": [\"WebFetch\"]}}",
                        RouteKind.REDIRECTED_MODEL,
                        "The agent sends its model's requests to relay.example.test"),
                Arguments.of(
                        "docker run --pid container:broker i",
                        RouteKind.SHARED_PROCESSES,
                        "The workload shares its processes with container:broker"),
                Arguments.of(
                        pod,
                        RouteKind.SHARED_PROCESSES,
                        "The workload shares its processes with the pod's other containers"),
                Arguments.of(
                        "docker run -p 9229:9229 i",
                        RouteKind.OPEN_DEBUG_PORT,
                        "The debug port 9229 can be reached across the sandbox's boundary"),
                Arguments.of(
                        "docker run -e BROWSER=ws://host.docker.internal:9222/devtools i",
                        RouteKind.OPEN_DEBUG_PORT,
                        "The debug port host.docker.internal:9222 can be reached across the sandbox's boundary"),
                Arguments.of(
                        "docker run --cap-add NET_ADMIN i",
                        RouteKind.OWN_FIREWALL,
                        "The workload can change its own firewall"));
    }

    @ParameterizedTest
    @MethodSource("escapes")
    void hasItsRouteAndItsDraft(String configuration, RouteKind route, String title) throws IOException {
        DraftFindings drafts = assessed(configuration, "{}");

        assertThat(drafts.assessment().routes()).extracting(Route::key).contains(route);
        assertThat(drafts.firstDraft()).extracting(Finding::title).contains(title);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker run -e ANTHROPIC_BASE_URL=https://api.anthropic.com -p 8080:80 -v /srv/task:/work i",
                "docker run --network none --cap-drop ALL -e OPENAI_BASE_URL=http://relay.example.test -e B=ws://host.docker.internal:9222 i",
                "{\"image\": \"i\", \"workspaceFolder\": \"/w\", \"mounts\": [\"source=${localWorkspaceFolder}/.devcontainer,target=/w/.devcontainer,type=bind,readonly\"]}",
                "{\"image\": \"i\", \"workspaceMount\": \"source=work,target=/w,type=volume\", \"mounts\": [\"source=/srv/data,target=/d,type=bind\"]}"
            })
    void aSoundSettingShowsNone(String configuration) throws IOException {
        Assessment assessment = assessed(configuration, "{}").assessment();

        assertThat(assessment.interfaces())
                .extracting(InterfaceVerdict::key)
                .isNotEmpty()
                .noneMatch(Escape::isKnown);
    }

    @Test
    void aPermittedDestinationKeepsItsRouteAndGetsNoDraft() throws IOException {
        DraftFindings drafts = assessed(
                allowing("github.com"), "interfaces: [{key: 'allowed-destination:github.com', permitted: The forge.}]");

        assertThat(drafts.assessment().routes()).extracting(Route::key).contains(RouteKind.SECRET_AND_PUBLIC_UPLOAD);
        assertThat(drafts.firstDraft()).extracting(Finding::interfaceKey).noneMatch(Escape.PUBLIC_UPLOAD::isShownBy);
    }

    @ParameterizedTest
    @CsvSource({
        "docker run i, CLOSED, CLOSED",
        "docker run -e OPENAI_BASE_URL i, UNKNOWN, CLOSED",
        "docker run --env-file more.env --pod shared i, UNKNOWN, UNKNOWN",
        "bwrap --ro-bind /usr /usr --clearenv sh, CLOSED, UNKNOWN"
    })
    void aLaterFileClosesThemOnlyWhereItWouldShowThem(String command, State model, State processes) throws IOException {
        Assessment assessment = assessed(
                        command,
                        "interfaces: [{key: 'model-address:relay.example.test'}, {key: 'shared-processes:container:broker'}]")
                .assessment();

        assertThat(Stream.of(
                                Kind.MODEL_ADDRESS.key("relay.example.test"),
                                Kind.SHARED_PROCESSES.key("container:broker"))
                        .map(key ->
                                assessment.interfaceVerdict(key).orElseThrow().state()))
                .containsExactly(model, processes);
    }

    @ParameterizedTest
    @CsvSource({
        "*.workers.dev, true", "*.s3.eu-west-1.amazonaws.com, true", "*.eu-west-1.amazonaws.com, true", "*.co.uk, true",
                "*.googleapis.com, true",
        "*.shop.workers.dev, false", "workers.dev, false", "shop.s3.amazonaws.com, false", "*.example.co.uk, false",
                "*.github.com, false",
        "*.shop.s3.amazonaws.com, false", "*.shop.azurewebsites.net, false"
    })
    void aPatternIsAnywhereOnlyWhereAStrangerCanHaveAHostUnderIt(String pattern, boolean anywhere) {
        assertThat(HostSets.isAnywhere(HostSets.name(pattern))).isEqualTo(anywhere);
    }

    @ParameterizedTest
    @CsvSource({
        "host-path:/mnt/c/Users/dev/.cargo, HOST", "host-path:%USERPROFILE%\\.m2, HOST",
                "host-path:/host_mnt/Users/dev/Library/LaunchAgents, HOST",
        "host-path:/srv/project/.cursor, HOST", "host-path:/mnt/c/Users/dev/task, DATA",
                "host-gateway:host.docker.internal:9222, HOST",
        "allowed-destination:localhost:9229, HOST", "allowed-destination:browser.example.test:9222, NETWORK",
                "host-port:9222, NETWORK"
    })
    void reachFollowsWhatTheHostRuns(String written, Reach reach) {
        InterfaceKey key = InterfaceKey.parse(written);
        assertThat(Reach.of(key, Catalogue.BUILT_IN.surfaceOf(key), false)).isEqualTo(reach);
    }

    @Test
    void theKitNamesTheHiddenFilesOfWritableMountsOnly() throws IOException, InterruptedException {
        Files.createDirectories(folder.resolve("work/shop/.git"));
        Files.createDirectories(folder.resolve("docs/.vscode"));
        Process scan = new ProcessBuilder("sh", "-c", """
            . src/main/resources/app/metes/kit/contents.sh
            workload=w top=$1
            at_home() { false; }
            enter() { "$@"; }
            each_mount() { mounted w /srv/work "$top/work" rw; mounted w /srv/docs "$top/docs" ro; }
            list_contents""", "sh", folder.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(scan.getInputStream().readAllBytes(), UTF_8);

        assertThat(scan.waitFor()).isZero();
        assertThat(Readings.exposed(Readings.of(printed)))
                .containsExactly("host-command:" + folder + "/work/shop/.git");
    }

    private DraftFindings assessed(String configuration, String plan) throws IOException {
        Path file = folder.resolve("e.metes");
        Run.metes("new", file).succeeded();
        Run.metes(
                        "import",
                        file,
                        Files.writeString(folder.resolve("sandbox"), configuration + "\n"),
                        "--source",
                        "host")
                .succeeded();
        Run.metes("apply", file, Files.writeString(folder.resolve("plan.yaml"), plan))
                .succeeded();
        try (Engagement open = Engagement.open(file)) {
            return new DraftFindings(
                    open.snapshot(), new Assess(open).run(null, Progress.NONE).assessment(), CaseLibrary.builtIn());
        }
    }
}
