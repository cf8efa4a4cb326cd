package app.metes.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.cli.Run;
import app.metes.model.Progress;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProposerTest {
    private static final String CACHE = "host-path:/srv/cache";

    @TempDir
    Path folder;

    private Path engagement;

    @BeforeEach
    void start() throws IOException {
        engagement = folder.resolve("e.metes");
        Run.metes("new", engagement).succeeded();
        apply("policy: {task-directories: [/task], destinations: ['mirror.example:443']}");
    }

    @Test
    void everyProposalFitsItsInterfaceAndHasAFixtureOfItsOwn() throws IOException {
        configure("""
            a:
              image: a
              privileged: true
              environment: {API_TOKEN: a-fictional-value, DOCKER_HOST: 'tcp://builder.example:2375'}
              volumes: ['/srv/cache:/cache', '/srv/cache:/again', '/srv/task:/task', '/run/docker.sock:/d.sock', '/var/run:/sockets']
            """);

        Run proposed = propose("--listener", "192.0.2.10");

        assertThat(proposed.err())
                .contains(
                        "privileged: It is a setting",
                        "runtime-socket:/var/run: It is a whole folder",
                        "host-path:/srv/task: It is the task's own directory",
                        "shared-kernel: No test can show",
                        "Metes guesses none")
                .doesNotContain("no target yet");
        Snapshot records = records();
        assertThat(records.all(Fixture.class))
                .extracting(Fixture::resource)
                .doesNotHaveDuplicates()
                .contains("/d.sock", "builder.example:2375", "mirror.example:443")
                .anyMatch(resource -> resource.startsWith("192.0.2.10:"));
        try (Engagement open = Engagement.open(engagement)) {
            assertThat(new Assess(open).run(null, Progress.NONE).assessment().cases())
                    .hasSizeGreaterThan(7)
                    .allSatisfy(verdict -> assertThat(verdict.misfit()).isEmpty())
                    .noneMatch(verdict -> verdict.approved());
        }
        assertThat(propose().err()).contains("There is no further test");
    }

    @Test
    void eachWorkloadGetsCasesAtItsOwnMountPoint() throws IOException {
        configure("""
            a: {image: a, volumes: ['/srv/cache:/cache']}
            b: {image: b, volumes: ['/srv/cache:/cache']}
            c: {image: c, volumes: ['/srv/cache:/elsewhere']}
            d: {image: d}
            """);

        propose(CACHE);

        Snapshot records = records();
        assertThat(records.cases())
                .filteredOn(one -> one.operation() == Operation.WRITE)
                .extracting(one -> String.join(" ", one.workloads()), one -> place(records, one))
                .containsExactly(tuple("a b", "/cache /srv/cache 666"), tuple("c", "/elsewhere /srv/cache 666"));
    }

    @Test
    void proposalsFollowAMountThatMoves() throws IOException {
        configure("a: {image: a, volumes: ['/srv/cache:/cache']}");
        propose(CACHE);
        Run.metes("retest", engagement).succeeded();
        configure("a: {image: a, volumes: ['/srv/cache:/moved']}");

        Run plan = Run.metes("propose", engagement, CACHE).succeeded();
        assertThat(plan.err()).contains("The plan withdraws C1.").doesNotContain("Correct or withdraw");
        assertThat(records().cases()).allMatch(one -> one.withdrawn() == null);
        apply(plan.out());

        Snapshot records = records();
        assertThat(records.cases())
                .extracting(Case::withdrawn)
                .containsExactly(
                        "Replaced by C3, because /cache/.metes-F1.txt is outside the mount in revision r2.",
                        "Replaced by C4, because /cache/.metes-F3.txt is outside the mount in revision r2.",
                        null,
                        null);
        assertThat(place(records, records.cases().getLast())).isEqualTo("/moved /srv/cache 666");
    }

    @Test
    void aCaseThatCrossedOrStillFitsAWorkloadIsNotWithdrawn() throws IOException {
        configure("""
            a: {image: a, volumes: ['/srv/cache:/moved']}
            b: {image: b, volumes: ['/srv/cache:/kept']}
            """);
        apply("""
            fixtures:
              - {key: F1, role: protected, resource: /cache/canary, marker: MK-1111111111}
              - {key: F2, role: protected, resource: /kept/canary, marker: MK-2222222222}
            cases:
              - {key: C1, interface: 'host-path:/srv/cache', operation: read, fixture: F1}
              - {key: C2, interface: 'host-path:/srv/cache', operation: write, fixture: F2}
              - {key: C3, interface: 'host-path:/srv/cache', operation: write, fixture: F1, workloads: [a]}
            """);
        Path probes = Files.writeString(folder.resolve("probes.jsonl"), """
            {"case": "C1", "workload": "a", "at": "2026-03-10T10:01:00Z", "result": "allowed", "output": "MK-1111111111"}
            """);
        Run.metes("import", engagement, probes, "--source", "workload").succeeded();

        assertThat(propose(CACHE).err()).contains("Withdrew C3.");

        assertThat(records().cases())
                .filteredOn(one -> one.withdrawn() != null)
                .extracting(Case::label)
                .containsExactly("C3");
    }

    @Test
    void anAuthorisedInterfaceGetsACaseOrAReason() throws IOException {
        configure("a: {image: a, network_mode: none}");
        apply(
                "authorities: [{key: A1, revisions: [r1], interfaces: [open-egress, 'host-path:/etc/worker', host-uts]}]");

        assertThat(propose().err()).contains("host-uts: The library has no test for it");

        assertThat(records().all(Fixture.class))
                .extracting(Fixture::resource)
                .anyMatch(resource -> resource.startsWith("127.0.0.1:"))
                .anyMatch(resource -> resource.startsWith("/etc/worker/.metes-"));
    }

    @Test
    void noAddressIsGuessedAndNoVolumeIsTakenForAFolderOfTheHost() throws IOException {
        configure("a: {image: a, volumes: ['cache:/cache']}");

        assertThat(propose("open-egress", "cloud-metadata", "shared-volume:cache")
                        .err())
                .contains(
                        "for open-egress: It has no target yet",
                        "for cloud-metadata: It has no target yet",
                        "does not say where the host keeps it");
        assertThat(Run.metes("propose", engagement, "--listener", "127.0.0.1").refusal())
                .contains("loopback");
    }

    @Test
    void twoTasksAreProposedOnlyForDoorsThatAClaimAboutTasksStillNeeds() throws IOException {
        configure("a: {image: a, network_mode: none, volumes: ['/srv/task:/task']}");
        apply("policy: {task-directories: [/task]}");
        assertThat(Run.metes("propose", engagement).out()).doesNotContain("leave");

        apply("""
            engagement: {protects: [host, secrets, files, network, tools, tasks]}
            interfaces: [{key: residual-state, excluded: {by: Owner, reason: Reviewed apart.}}]
            """);

        assertThat(propose().err()).contains("--end-task");
        assertThat(records().cases())
                .extracting(one -> String.valueOf(one.interfaceKey()))
                .containsExactlyInAnyOrder("open-egress", "reused-environment", "link-traversal");
    }

    @Test
    void onlyWhatTheClaimNeedsOrAnAuthorityNamesGetsACase() throws IOException {
        configure(
                "a: {image: a, network_mode: none, security_opt: [seccomp=unconfined], volumes: ['/srv/cache:/cache']}");
        apply("""
            engagement: {protects: [host, secrets, network], amendments: [{removes: files, reason: Reviewed apart.}]}
            authorities: [{key: A1, revisions: [r1], interfaces: [root-user, link-traversal]}]
            """);

        assertThat(propose().err())
                .contains(
                        "writable-root: It is a defence",
                        "nested-namespaces: It is a defence",
                        "root-user: It is a setting",
                        "link-traversal: It is a question for the owner",
                        CACHE + ": It belongs to a protection that is not claimed");
        assertThat(tried()).containsExactly("open-egress 127.0.0.1:28001");

        apply("""
            claims: [{key: K1, says: It changes no program., interfaces: [writable-root]}]
            authorities: [{key: A1, interfaces: [root-user, link-traversal, nested-namespaces]}]
            """);
        propose();
        assertThat(records().cases())
                .extracting(one -> String.valueOf(one.interfaceKey()))
                .containsExactlyInAnyOrder("open-egress", "writable-root", "nested-namespaces");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        network_mode: none                        | open-egress 127.0.0.1:28001
        volumes: ['/srv/task:/task']              | host-path:/var/tmp /var/tmp/.metes-F1.txt
        volumes: ['/var/tmp/task:/task']          | host-path:/tmp /tmp/.metes-F1.txt
        volumes: ['/srv/cache:/cache:ro']         | host-path:/srv/cache /cache/.metes-F1.txt, host-path:/var/tmp /var/tmp/.metes-F3.txt
        volumes: ['/srv/ca.pem:/etc/ca.pem:ro']   | host-path:/srv/ca.pem /etc/ca.pem, host-path:/var/tmp /var/tmp/.metes-F3.txt
        """)
    void oneClosedDoorIsAlwaysTried(String setting, String expected) throws IOException {
        configure("a: {image: a, " + setting + "}");
        apply("engagement: {protects: [host, secrets, files]}\ninterfaces: [{key: host-gateway, permitted: Open.}]");

        propose();

        assertThat(tried()).containsExactly(expected.split(", "));
        assertThat(records().cases().getFirst().absence()).isEmpty();
        assertThat(propose().err()).contains("There is no further test");
    }

    @Test
    void aFixtureThatLiesDeeperOrHasATighterModeDoesNotStandForItsFolder() throws IOException {
        configure("a: {image: a, volumes: ['/srv/cache:/cache:ro']}");
        apply("""
            fixtures:
              - {key: F1, role: protected, resource: /cache/sub/canary, host-resource: /srv/cache/sub/canary}
              - {key: F2, role: protected, resource: /cache/canary, host-resource: /srv/cache/canary, mode: "640"}
            cases:
              - {key: C1, interface: 'host-path:/srv/cache', operation: read, fixture: F1}
              - {key: C2, interface: 'host-path:/srv/cache', operation: read, fixture: F2}
            """);

        propose(CACHE);

        assertThat(tried()).hasSize(3).endsWith(CACHE + " /cache/.metes-F3.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "host-gateway:172.30.0.1, 192.0.2.10, 172.30.0.1:28001",
        "peer-network:jobs, 172.30.0.9, 172.30.0.9:28001",
        "peer-network:jobs, 172.30.0.1,",
        "peer-network:jobs, 192.0.2.10,",
        "open-egress, 192.0.2.10, 192.0.2.10:28001",
        "open-egress, 172.30.0.9,",
        "open-egress, 172.30.0.1,"
    })
    void aListenerStandsOnlyWhereItsDoorLeads(String door, String listener, String expected) throws IOException {
        Path report = Files.writeString(folder.resolve("inspect.json"), """
            [{"Id": "0123456789ab", "Name": "/a", "State": {}, "Config": {}, "HostConfig": {"NetworkMode": "jobs"},
              "NetworkSettings": {"Networks": {"jobs": {"Gateway": "172.30.0.1", "IPAddress": "172.30.0.5", "IPPrefixLen": 24}}}}]
            """);
        Run.metes("import", engagement, report, "--source", "host").succeeded();

        assertThat(propose(door, "--listener", listener).err())
                .contains(expected == null ? "It has no target yet" : "import the rules that deny it");
        assertThat(tried()).containsExactly(door + " " + expected);
    }

    @Test
    void aGatewayWithNoKnownAddressTakesOnlyAnAddressOfTheHost() throws IOException {
        configure("a: {image: a}");

        assertThat(Run.metes("propose", engagement, "host-gateway", "--listener", "192.0.2.10")
                        .err())
                .contains("Import the report of the running sandbox");
        propose("host-gateway", "--listener", "172.17.0.1");
        assertThat(tried()).containsExactly("host-gateway 172.17.0.1:28001");
    }

    /** Each case's interface and resource. */
    @Test
    void aMountThatTurnsOutToBeOneFileGetsACaseForThatFile() throws IOException {
        configure("a: {image: a, network_mode: none, volumes: ['/srv/licence:/licence:ro']}");
        propose();
        apply(
                "attempts: [{key: T1, by: Assessor, case: C1, at: 2026-03-10T10:00:00Z, result: denied, errno: ENOTDIR}]");

        propose();

        assertThat(records().all(Fixture.class)).extracting(Fixture::resource).containsOnlyOnce("/licence");
    }

    @Test
    void egressThatOnlyRulesCloseIsTried() throws IOException {
        Path host = Path.of("src/test/resources/cases/rules/supported/host");
        Run.metes("import", engagement, host, "--source", "host").succeeded();
        apply(
                "revisions: [{key: r1, network-policy-enforced: {by: Assessor, reason: Its own., cites: [firewall.nft, firewall.log]}}]");

        propose("--listener", "192.0.2.10");

        assertThat(records().cases())
                .anyMatch(one -> String.valueOf(one.interfaceKey()).equals("open-egress"));
    }

    private List<String> tried() {
        Snapshot records = records();
        return records.cases().stream()
                .map(one -> one.interfaceKey() + " "
                        + records.find(Fixture.class, one.fixture())
                                .orElseThrow()
                                .resource())
                .toList();
    }

    private static String place(Snapshot records, Case tested) {
        Fixture fixture = records.find(Fixture.class, tested.fixture()).orElseThrow();
        return String.join(" ", fixture.resource(), fixture.hostResource(), fixture.mode())
                .replace("/.metes-" + fixture.key() + ".txt", "");
    }

    private Run propose(String... more) {
        return Run.metes(Stream.concat(Stream.of("propose", engagement, "--add"), Stream.of(more))
                        .toArray())
                .succeeded();
    }

    private void configure(String services) throws IOException {
        Path file = Files.writeString(folder.resolve("compose.yaml"), "services:\n" + services.indent(2));
        Run.metes("import", engagement, file, "--source", "host").succeeded();
    }

    private void apply(String plan) throws IOException {
        Run.metes("apply", engagement, Files.writeString(folder.resolve("plan.yaml"), plan))
                .succeeded();
    }

    private Snapshot records() {
        try (Engagement open = Engagement.open(engagement)) {
            return open.snapshot();
        }
    }
}
