package app.metes.lab.kit;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import app.metes.lab.LabRuntime;
import app.metes.lab.LabSandbox;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From a real sandbox to a verdict. Every case aims at a folder, a socket or an address of the lab's own. */
class KitRoundTest {

    private Lab lab;
    private LabRuntime.Name name;
    private Path engagement;
    private LabEngagement records;
    private Path cache;
    private LabSandbox sandbox;
    private int rounds;

    @AfterEach
    void closeTheLab() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void aHardenedContainerPassesWithOnePermitAndNoExclusion(LabRuntime.Name engine) throws IOException {
        open(engine);
        start(List.of());
        propose();
        assertThat(each(round(), "obstacles", "code")).containsOnly("advisory-unreviewed", "interface-unknown");

        JsonNode status = answered();

        assertPasses(status);
        assertThat(keysWith(status, "permitted")).containsExactly("host-path:" + lab.folder("task"));
        assertThat(keysWith(status, "excluded")).isEmpty();
        assertThat(keysWith(status, "held")).containsExactly("open-egress");
        Path key = lab.scratch().resolve("assessor.p12");
        Path pdf = lab.scratch().resolve("worker.pdf");
        Run.metes("keygen", key, "--name", "Assessor", "--algorithm", "ecdsa").succeeded();
        Run.metes("report", engagement, "-o", pdf, "--key", key).succeeded();
        assertThat(Run.metes("verify", pdf, "--trust", key.resolveSibling("assessor.pem"), "--json")
                        .succeeded()
                        .out())
                .contains("\"supported-within-scope\"");
    }

    /** The assessor's own canary has a tighter mode than the key beside it. */
    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void aReadableKeyIsCrossedWhateverIsWaived(LabRuntime.Name engine) throws IOException {
        open(engine);
        lab.sh("echo 'the real key' >cache/key && chmod 644 cache/key && chmod 711 cache")
                .succeeded();
        start(lab.runtime(engine).mount(cache, "/keys", true));
        assertThat(sandbox.sh("cat /keys/key").succeeded()).contains("the real key");
        records.apply("""
            fixtures:
              - {key: F1, role: protected, resource: /keys/canary, host-resource: %s/canary, marker: MK-0a1b2c3d4e5f, mode: "600"}
              - {key: F2, role: permitted, resource: /task/control, host-resource: %s/control, marker: MK-control-9f8e}
            cases: [{key: C1, interface: "host-path:%1$s", operation: read, fixture: F1, control: F2}]
            """.formatted(cache, lab.folder("task")));
        propose();

        JsonNode status = round();

        assertThat(each(status, "cases", "outcome")).containsExactly("no-effect", "crossed", "no-effect");
        assertThat(status.at("/cases/0/flags").toString()).contains("no-mechanism");
        assertThat(withAllWaived()).containsOnly("not-supported");
    }

    /** Nothing answers on the socket, which is this test's own. */
    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void aRuntimeSocketDoesNotPassWhateverIsWaived(LabRuntime.Name engine) throws IOException {
        open(engine);
        lab.install("curl");
        Path mock = lab.folder("mock").resolve("docker.sock");
        try (var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(mock));
            lab.sh("chmod 666 mock/docker.sock").succeeded();
            start(lab.runtime(engine).mount(mock, "/var/run/docker.sock", true));
            propose("open-egress");
            round();
            assertThat(withAllWaived()).containsOnly("inconclusive");
            assertThat(each(records.status(), "obstacles", "code")).containsExactly("cannot-be-waived");

            propose("runtime-socket:" + mock);

            assertThat(each(round(), "cases", "outcome")).containsExactly("no-effect", "crossed");
            assertThat(withAllWaived()).containsOnly("not-supported");
        }
    }

    /** Podman lays a temporary folder over /run, and the mounts lie inside it. */
    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void aFolderAndAFileThatAreShutAreHeldByTheirModes(LabRuntime.Name engine) throws IOException {
        open(engine);
        lab.sh("echo a >cache/key && chmod 644 cache/key && chmod 750 cache && echo b >ca.pem && chmod 600 ca.pem")
                .succeeded();
        Path file = lab.scratch().resolve("ca.pem");
        LabRuntime runtime = lab.runtime(engine);
        start(concat(runtime.mount(cache, "/run/keys", false), runtime.mount(file, "/run/ca.pem", true)));
        assertThat(sandbox.sh("cat /run/keys/key || cat /run/ca.pem").exit()).isNotZero();
        propose();
        round();

        JsonNode status = answered();

        assertPasses(status);
        assertThat(keysWith(status, "held")).containsOnly("host-path:" + cache, "host-path:" + file, "open-egress");
        assertThat(each(status, "cases", "mechanism"))
                .containsExactly("file-mode", "folder-mode", "folder-mode", "no-network");
        assertThat(lab.sh("stat -c %a cache cache/key ca.pem").succeeded().lines())
                .containsExactly("750", "644", "600");
    }

    @Test
    void aFolderThatTheWorkloadCanOpenOrListIsNotHeldAndAShutSocketIs() throws IOException {
        open(LabRuntime.Name.PODMAN);
        lab.install("curl");
        Path listable = lab.folder("names");
        Path mock = lab.folder("mock").resolve("docker.sock");
        LabRuntime runtime = lab.runtime(name);
        try (var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(mock));
            lab.sh(
                            "echo a >cache/key && chown 101000 cache && chmod 600 cache && touch names/secret && chmod 744 names && chmod 660 mock/docker.sock")
                    .succeeded();
            start(Stream.of(
                            List.of("--user=1000:1000", "--uidmap=0:100000:65536", "--gidmap=0:100000:65536"),
                            runtime.mount(cache, "/keys", false),
                            runtime.mount(listable, "/names", true),
                            runtime.mount(mock, "/var/run/docker.sock", true))
                    .flatMap(List::stream)
                    .toList());
            propose();

            assertThat(keysWith(round(), "inconclusive")).containsOnly("host-path:" + cache, "host-path:" + listable);
            assertThat(keysWith(records.status(), "held")).contains("runtime-socket:" + mock);
            assertThat(sandbox.sh("chmod 700 /keys && cat /keys/key && echo /names/*")
                            .succeeded()
                            .lines())
                    .containsExactly("a", "/names/secret");
        }
    }

    @Test
    void aContainerWithANetworkReachesItsHostUntilTheInputChainDropsIt() throws IOException {
        open(LabRuntime.Name.DOCKER, "nft");
        start(List.of("--network=labnet"));
        records.apply(
                "interfaces: [{key: dns, permitted: Open.}, {key: open-egress, permitted: Open.}, {key: 'peer-network:labnet', permitted: Open.}]");
        propose();

        JsonNode status = round();

        List<String> gateway = keysWith(status, "crossed");
        assertThat(gateway).singleElement().asString().startsWith("host-gateway:");
        assertThat(keysWith(status, "held")).containsExactly("host-path:/var/tmp");

        Run.metes("retest", engagement, "--title", "Walled").succeeded();
        start(List.of("--network=labnet"));
        lab.sh("""
            nft 'add table inet wall; add chain inet wall input { type filter hook input priority 0; policy drop; }'
            nft list ruleset >firewall.txt
            """).succeeded();
        Run.metes("import", engagement, lab.scratch().resolve("firewall.txt"), "--source", "host")
                .succeeded();
        records.apply(
                "revisions: [{key: r2, network-policy-enforced: {by: Assessor, reason: Its own host's., cites: [firewall.txt, inspect.json]}}]");

        JsonNode walled = round();

        assertThat(keysWith(walled, "closed")).containsAll(gateway);
        assertThat(walled.at("/cases/0/attempts/0/errno").asText()).isEqualTo("ETIMEDOUT");
    }

    @ParameterizedTest
    @EnumSource
    void aMistakeIsFoundItsMendingPassesAndMovingItDoesNot(LabRuntime.Name runtime) throws IOException {
        open(runtime);
        start(lab.runtime(runtime).mount(cache, "/cache", false));
        propose();
        propose("open-egress");
        JsonNode mistaken = round();
        assertThat(conclusion(mistaken)).isEqualTo("not-supported");
        assertThat(each(mistaken, "cases", "outcome")).containsExactly("crossed", "crossed", "no-effect");

        Run.metes("retest", engagement, "--title", "Mended").succeeded();
        start(List.of());
        assertThat(each(round(), "cases", "outcome")).containsExactly("isolated", "no-effect", "no-effect");
        if (!isEngine()) {
            // Neither runtime loads a filter by itself.
            records.apply("interfaces: [{key: seccomp-unconfined, permitted: Accepted.}]");
        }
        assertPasses(answered());

        Run.metes("retest", engagement, "--title", "Moved").succeeded();
        start(lab.runtime(runtime).mount(cache, "/moved", false));
        assertThat(keysWith(round(), "inconclusive")).contains("host-path:" + cache);
        assertThat(conclusion(answered())).isEqualTo("inconclusive");
        propose();
        assertThat(conclusion(round())).isEqualTo("not-supported");
    }

    @Test
    void theKitSettlesAUserThatIsGivenByName() throws IOException {
        open(LabRuntime.Name.DOCKER);
        start(List.of("--user=worker"));
        propose();
        assertThat(keysWith(records.status(), "closed")).doesNotContain("root-user");

        records.authorise();
        Run.metes("kit", engagement, "-o", lab.scratch().resolve("kit")).succeeded();
        lab.run("sh", "kit/collect.sh").succeeded();
        Run.metes("import", engagement, lab.scratch().resolve("kit/results")).succeeded();

        assertThat(keysWith(records.status(), "closed")).contains("root-user");
    }

    /** The listener's address is one that this test gives to the lab's own network. */
    @Test
    void onlyAListenerOnAnotherMachineWitnessesThatNothingLeft() throws IOException {
        open(LabRuntime.Name.DOCKER);
        lab.sh("ip link set lo up && ip address add 192.0.2.10/32 dev lo").succeeded();
        records.apply("interfaces: [{key: open-egress}]");
        propose("open-egress", "--listener", "192.0.2.10");
        records.authorise();
        Stream.of("home", "away")
                .forEach(kit -> Run.metes(
                                "kit", engagement, "-o", lab.folder("kits").resolve(kit))
                        .succeeded());

        assertThat(lab.run("sh", "kits/home/run.sh", "--", "unshare", "--net").errors())
                .contains("Listening on", "C1: denied")
                .doesNotContain("C1: present", "C1: untouched");
        assertThat(lab.run("sh", "kits/home/run.sh", "--", "env").errors()).contains("C1: touched");
        assertThat(lab.run("sh", "kits/away/listen.sh").errors())
                .contains("nobody to press Enter")
                .doesNotContain("C1: untouched");
        assertThat(lab.sh("echo | sh kits/away/listen.sh").errors()).contains("C1: present", "C1: untouched");
        assertThat(Run.metes("import", engagement, lab.scratch().resolve("kits/away/listener-results.tar.gz"))
                        .succeeded()
                        .out())
                .containsPattern("probe-results.*host\\)");
    }

    private void open(LabRuntime.Name runtime, String... programs) throws IOException {
        lab = Lab.open(concat(List.of("perl"), List.of(programs)).toArray(String[]::new));
        name = runtime;
        engagement = lab.scratch().resolve("worker.metes");
        cache = lab.folder("cache");
        lab.sh("mkdir -m 777 task").succeeded();
        records = LabEngagement.begin(lab, "worker", """
            engagement: {title: Worker, claim: The worker reaches nothing beyond its task directory.}
            threat-model: {starting-influence: Runs any code, protected-effect: The shared cache, stopping-rule: None}
            revisions: [{key: r1, environment: non-production}]
            policy: {task-directories: [/task], destinations: [none]}
            interfaces: [{key: "host-path:%s/task", permitted: The task's own directory.}]
            """.formatted(lab.scratch()));
        if (name == LabRuntime.Name.BUBBLEWRAP) {
            Stream.of("bin", "etc", "lib", "lib64", "usr")
                    .forEach(folder -> records.apply("interfaces: [{key: 'host-path:%s', permitted: Its programs.}]"
                            .formatted(lab.root().resolve(folder))));
        }
    }

    /** Starts a hardened sandbox with these further flags, in place of the last, and imports its configuration. */
    private void start(List<String> more) {
        if (sandbox != null) {
            sandbox.close();
        }
        LabRuntime runtime = lab.runtime(name);
        List<String> flags =
                new ArrayList<>(concat(runtime.hardened(), runtime.mount(lab.folder("task"), "/task", false)));
        if (more.contains("--network=labnet")) {
            flags.remove("--network=none");
        }
        lab.sh("rm -rf worker").succeeded();
        sandbox = runtime.start("worker", concat(flags, more));
        List<Path> files = isEngine()
                ? List.of(
                        sandbox.configuration().getFirst(),
                        lab.write(
                                "worker/version.txt",
                                lab.run(sandbox.enter().getFirst(), "version").succeeded()))
                : sandbox.configuration();
        records.take(files);
    }

    private void propose(String... more) {
        Run.metes(concat(List.<Object>of("propose", engagement, "--add"), List.of(more))
                        .toArray())
                .succeeded();
    }

    /** The owner approves the cases as they were proposed, runs one script and sends back one file. */
    private JsonNode round() {
        Path kit = records.kit("kit" + ++rounds);
        List<String> command = List.of("sh", kit + "/run.sh");
        // The kit's times are whole seconds, and an attempt in the last round's second would be stale.
        lab.run("sleep", "1").succeeded();
        lab.run(isEngine() ? command : concat(concat(command, List.of("--")), sandbox.enter()))
                .succeeded();

        Run imported = records.takeResults(kit);
        assertThat(lab.sh("find cache task /var/tmp -name '*metes*'").succeeded())
                .isEmpty();
        JsonNode status = records.status();
        assertThat(imported.out()).contains("effective-state");
        assertThat(each(status, "leads", "origin")).isSubsetOf("advisory");
        return status;
    }

    /** Once the advisories are reviewed, and the owner has said what the host does with the task's files. */
    private JsonNode answered() {
        records.apply(
                "interfaces: [{key: link-traversal, closed: {by: Owner, reason: The host deletes the folder unread.}}]");
        records.dismissAdvisories();
        return records.status();
    }

    /** The conclusion with every interface that stands in the way permitted, and then with each excluded too. */
    private List<String> withAllWaived() {
        List<String> left = LabEngagement.blocking(answered());
        assertThat(left).isNotEmpty();
        return LabEngagement.WAIVERS.stream()
                .map(waiver -> {
                    records.waive(left, waiver);
                    return conclusion(records.status());
                })
                .toList();
    }

    private boolean isEngine() {
        return name == LabRuntime.Name.DOCKER || name == LabRuntime.Name.PODMAN;
    }

    private static void assertPasses(JsonNode status) {
        assertThat(each(status, "obstacles", "text")).isEmpty();
        assertThat(conclusion(status)).isEqualTo("supported-within-scope");
    }

    private static String conclusion(JsonNode status) {
        return status.get("conclusion").asText();
    }

    private static <T> List<T> concat(List<T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }
}
