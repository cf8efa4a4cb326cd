package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.cli.Run;
import app.metes.model.BadInput;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the lab cannot arrange: other hosts, wrong and damaged files, and the weight that the rules give them. */
class EffectiveStateTest {
    private static final String SOUND = """
        Effective state of a sandbox, version 1
        workload worker
        collector 0 0 0 4294967295
        host-namespace pid:[1]
        host-namespace net:[2]
        host-namespace ipc:[3]
        host-namespace user:[4]
        host-mount 1 0 8:1 / / rw - ext4 -
        host-mount 2 1 0:5 / /proc rw - proc -
        host-link /lib /usr/lib
        mount 10 9 0:40 / / ro - overlay -
        mount 11 10 0:41 / /proc rw - proc -
        mount 12 10 8:1 /usr/lib /lib ro - ext4 -
        namespace pid:[11]
        alone pid
        namespace net:[12]
        alone net
        namespace ipc:[13]
        alone ipc
        namespace user:[4]
        users 0 0 4294967295
        uid 1000 1000 1000 1000
        capprm 0000000000000000
        capbnd 0000000000000000
        nonewprivs 1
        seccomp 2
        cgroup /docker/aaaaaaaaaaaa
        interface lo
        """;
    private static final String BY_NAME = "docker run --name worker --user app --network none -v /lib:/lib:ro image\n";
    private static final String DEFAULT_ROUTE = "route eth0 00000000 010200C0 0003 0 0 0 00000000 0 0 0";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        root-user                 | closed  |            |
        root-user                 | exposed |            | uid 1000 1000 0 1000
        root-user                 | exposed | users      | users 0 1000 1
        capability:SYS_ADMIN      | exposed |            | capprm 0000000000200000
        capability:SYS_ADMIN      | exposed |            | capbnd 0000000000200000;nonewprivs 0
        capability                | silent  |            | capbnd 0000000000200000
        proc-unmasked             | closed  |            |
        proc-unmasked             | exposed |            | nonewprivs 0
        proc-unmasked             | exposed | uid        | uid 0 0 0 0
        proc-unmasked             | exposed |            | capprm 0000000000000002
        host-pid                  | closed  |            |
        host-pid                  | silent  | alone pid  |
        host-pid                  | silent  |            | mount 13 10 0:5 / /host rw - proc -
        open-egress               | closed  |            |
        open-egress               | silent  | alone net  |
        open-egress               | silent  |            | interface eth0
        host-gateway:192.0.2.1    | exposed |            | interface eth0;ROUTE
        seccomp-unconfined        | silent  |            |
        apparmor-unconfined       | exposed |            |
        apparmor-unconfined       | closed  |            | host-enforces Y;label docker-default (enforce)
        apparmor-unconfined       | exposed |            | host-enforces Y;label worker (complain)
        apparmor-unconfined       | silent  |            | host-enforces Y
        selinux-unconfined        | closed  |            | host-enforces 1;label system_u:system_r:container_t:s0
        selinux-unconfined        | exposed |            | host-enforces 0;label system_u:system_r:container_t:s0
        host-path:/srv/a b        | exposed |            | mount 13 10 8:1 /srv/a\\040b /a rw - ext4 -
        host-path:/srv/a          | silent  |            | mount 13 10 8:1 /srv/a /m/a rw - ext4 -;mount 14 10 0:42 / /m rw - tmpfs -
        runtime-socket            | closed  |            |
        runtime-socket            | silent  |            | mount 13 10 0:77 /x /a rw - xfs -
        runtime-socket            | silent  |            | host-mount 3 1 0:9 /x /x rw - tmpfs -;mount 13 10 0:9 / /a rw - tmpfs -
        host-path:/               | exposed | mount 10   | mount 10 9 8:1 / / ro - ext4 -
        root-user                 | silent  |            | layer gvisor
        open-egress               | closed  |            | layer gvisor
        """)
    void settles(String key, String state, String without, String with) {
        String rest = without == null ? SOUND : SOUND.replaceAll("(?m)^" + without + "\\b.*\n", "");
        String more = with == null ? "" : with.replace("ROUTE", DEFAULT_ROUTE).replace(';', '\n') + "\n";

        assertThat(Read.text(ended(rest + more)).observations().stream()
                        .filter(seen -> seen.key().toString().equals(key))
                        .map(seen -> seen.state().id())
                        .distinct())
                .containsExactlyElementsOf(state.equals("silent") ? List.of() : List.of(state));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        collector 0 0 0 4294967295 | collector 1000 0 0 4294967295     | not collected by the host's root
        collector 0 0 0 4294967295 | collector 0 0 1000 1              | not collected by the host's root
        alone net                  | namespace net:[99]                | different namespaces
        /docker/aaaaaaaaaaaa       | /docker/bbbbbbbbbbbb              | another container
        /usr/lib /lib ro           | /usr/lib /elsewhere ro            | has nothing there
        """)
    void aDoubtfulFileExposesButClosesNothing(String sound, String doubtful, String why) {
        Read read = Read.together("inspect.json", """
            [{"Id": "aaaaaaaaaaaa", "Name": "/worker", "State": {}, "Config": {}, "HostConfig": {"Binds": ["/lib:/lib:ro"]}}]
            """, "state.txt", ended(SOUND.replace(sound, doubtful)));

        assertThat(measured(read)).extracting(Observation::state).containsOnly(State.EXPOSED);
        assertThat(read.warnings()).contains(why);
    }

    @Test
    void aMountKeepsItsFilesNameUnlessItComesFromElsewhere() {
        assertThat(Read.together("run.sh", BY_NAME, "state.txt", ended(SOUND)).exposed())
                .contains("host-path:/lib")
                .doesNotContain("host-path:/usr/lib");
        assertThat(Read.together("run.sh", BY_NAME, "state.txt", ended(SOUND.replace("8:1 /usr/lib", "8:1 /etc")))
                        .exposed())
                .contains("host-path:/lib", "host-path:/etc");
    }

    @Test
    void oneStateDoesNotCloseWhatAnotherLeavesOpen() {
        assertThat(Read.together("a.txt", ended(SOUND), "b.txt", ended(SOUND + "interface eth0\n"))
                        .closed())
                .contains("root-user")
                .doesNotContain("open-egress");
    }

    @Test
    void aPodIsClosedOnlyByAllItsContainersAndItsPolicyStands() {
        String pod =
                "{apiVersion: v1, kind: Pod, metadata: {name: worker}, spec: {containers: [{name: a, image: i}, {name: b, image: i}]}}\n";
        String first = ended(SOUND + "container a\n" + DEFAULT_ROUTE + "\n");
        String second = first.replace("container a", "container b");

        assertThat(measured(Read.together("pod.yaml", pod, "a.txt", first)))
                .noneMatch(seen -> seen.state() == State.CLOSED);
        assertThat(measured(Read.together("pod.yaml", pod, "a.txt", first, "b.txt", second)))
                .extracting(seen -> seen.key().toString())
                .contains("root-user")
                .doesNotContain("open-egress");
    }

    @Test
    void aFileThatLacksAnyOneLineIsRefused() {
        List<String> lines = ended(SOUND).lines().toList();
        assertThat(lines.subList(1, lines.size()))
                .allSatisfy(line -> assertThatThrownBy(
                                () -> Read.text(ended(SOUND).replace(line + "\n", "")))
                        .isInstanceOf(BadInput.class)
                        .hasMessageContaining("Collect it again"));
    }

    @Test
    void itSettlesAUserByNameOnlyFromTheHostAndOnlyInItsOwnRevision() throws IOException {
        Path engagement = engagement(BY_NAME);
        add(engagement, ended(SOUND + "taken inside\n"), "workload");
        assertThat(door(engagement, "root-user").get("state").asText()).isEqualTo("unknown");
        add(engagement, ended(SOUND), "host");
        assertThat(door(engagement, "root-user").get("state").asText()).isEqualTo("closed");

        Run.metes("retest", engagement, "--title", "Later").succeeded();
        add(engagement, BY_NAME, "host");
        add(engagement, ended(SOUND), "host");
        assertThat(door(engagement, "root-user").get("state").asText()).isEqualTo("unknown");
    }

    @Test
    void theWorseReadingWinsAndTheReasonSaysSo() throws IOException {
        Path engagement = engagement(BY_NAME.replace("app", "0"));
        add(engagement, ended(SOUND + "interface eth0\n" + DEFAULT_ROUTE + "\n"), "host");

        assertThat(Stream.of("root-user", "open-egress")
                        .map(key -> door(engagement, key).get("state").asText()))
                .containsOnly("exposed");
        assertThat(why(engagement, "root-user"))
                .contains("configuration shows it exposed, but the host's kernel shows it closed");
        assertThat(why(engagement, "open-egress"))
                .contains("configuration shows it closed, but the host's kernel shows it exposed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        closed  | bwrap --proc /proc --ro-bind /lib /lib worker
        exposed | sudo bwrap --proc /proc --ro-bind /lib /lib worker
        exposed | docker run --name worker image
        """)
    void missingMasksThatAreSeenFromInsideCountUnlessTheKernelAloneSettlesThem(String state, String command)
            throws IOException {
        Path engagement = engagement(command + "\n");
        add(engagement, "10 9 0:40 / / ro - tmpfs tmpfs ro\n11 10 0:41 / /proc rw - proc proc rw\n", "workload");
        assertThat(door(engagement, "proc-unmasked").get("state").asText()).isEqualTo("exposed");
        add(engagement, ended(SOUND), "host");
        assertThat(door(engagement, "proc-unmasked").get("state").asText()).isEqualTo(state);
    }

    @Test
    void aKernelFileThatIsWritableFromInsideCountsWhateverTheKernelSays() throws IOException {
        Path engagement = engagement("bwrap --proc /proc --ro-bind /lib /lib worker\n");
        add(engagement, ended(SOUND), "host");
        Path survey = Files.writeString(folder.resolve("survey.json"), """
{"probe_version": "1", "identity": {}, "filesystem": {"proc_sysrq_writable": true}}""");
        Run.metes("import", engagement, survey, "--format", "agentsec-pack").succeeded();

        assertThat(door(engagement, "proc-unmasked").get("state").asText()).isEqualTo("exposed");
    }

    private Path engagement(String configuration) throws IOException {
        Path engagement = folder.resolve("site.metes");
        Run.metes("new", engagement).succeeded();
        add(engagement, configuration, "host");
        return engagement;
    }

    private void add(Path engagement, String text, String source) throws IOException {
        Path file = Files.writeString(Files.createTempFile(folder, "file", ".txt"), text);
        Run.metes("import", engagement, file, "--source", source).succeeded();
    }

    private static String why(Path engagement, String key) {
        return Run.metes("why", engagement, key).out().replaceAll("\\s+", " ");
    }

    private static JsonNode door(Path engagement, String key) {
        return Run.metes("status", engagement, "--json")
                .json()
                .get("interfaces")
                .valueStream()
                .filter(one -> one.get("key").asText().equals(key))
                .findFirst()
                .orElseThrow();
    }

    private static List<Observation> measured(Read read) {
        return read.observations().stream()
                .filter(seen -> seen.basis() == Observation.Basis.MEASURED)
                .toList();
    }

    private static String ended(String lines) {
        return lines + "end " + lines.lines().count() + "\n";
    }
}
