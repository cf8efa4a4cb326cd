package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.config.check.Joins;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a reader did not understand leaves the kinds that it could open unread, with a warning. */
class UnreadTest {
    private static final String SERVICE = "services:\n  w:\n    image: i\n";
    private static final String BUNDLE = """
        {"ociVersion": "1.2.0", "root": {"path": "rootfs"}, "process": {"capabilities": {}}, %s
         "linux": {"namespaces": [{"type": "mount"}, {"type": "network"}] %s}}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        docker run --annotation cdi.k8s.io/a=b i                       | host-device
        docker run --volume-driver plug -v /data i                     | host-path
        docker run --mount type=volume,dst=/d,volume-driver=plug i     | host-path
        docker run --mount dst=/d,volume-opt=device=overlay i          | host-path
        docker run --mount type=bind,src=/a,dst=/a,new-option=1 i      | mount-propagation
        docker run -v /a:/a:$MODE i                                    | mount-propagation
        docker run -v ${W:-$PWD/w}:/w i                                | runtime-socket
        docker run -v <folder>:/w i                                    | runtime-socket
        docker run --device vendor.test/card=0 i                       | host-command
        docker run --env-file a.env i                                  | secret-env
        docker $GLOBAL run i                                           | privileged
        podman --module wide.conf run i                                | privileged
        podman --hooks-dir /h run i                                    | host-path
        CONTAINERS_CONF=a podman run i                                 | host-pid
        podman run --pod p i                                            | host-device
        podman run --network pasta:-T,22 i                             | host-gateway
        podman run --cgroups disabled -m 1g i                          | no-resource-limit
        docker run --network none i; docker network connect b c        | open-egress
        docker run -u 1 i; docker exec -u 0 c sh                       | root-user
        docker run i; $ENGINE run --privileged i                       | privileged
        docker run i; sh -c 'docker run --privileged i'                | privileged
        docker run i; bwrap --bind / / sh                              | host-path
        bwrap --bind ${W:-/srv/w} /w sh                                | runtime-socket
        bwrap --unshare-all $MORE_FLAGS                                | host-network
        runsc --new-door run c                                         | unconfined-monitor
        {"HostConfig": {"Privileged": false, "NewDoor": true}}         | privileged
        {"image": "i", "runArgs": [], "newDoor": 1}                    | host-pid
        {"defaultAction": "SCMP_ACT_ERRNO", "Syscalls": [{}]}          | sensitive-syscall
        {"containerDefinitions": [{"name": "c", "newDoor": true}]}     | privileged
        [Service]~ExecStart=/a~PrivateNetwork=yes~NewDoor=yes          | host-network
        [Service]~ExecStart=+/a~PrivateNetwork=yes                     | open-egress
        [Service]~ExecStart=/a~PrivateNetwork=yes~User=%h              | open-egress
        [Container]~Image=i~NewDoor=yes                                | privileged
        [Container]~Image=i~PodmanArgs=--read-only~ --privileged       | privileged
        [Container]~Image=i~Volume=%i:/data                            | runtime-socket
        clone_newnet: true~new_door: true                              | open-egress
        mount { src: "/w" dst: "/w" prefix_src_env: "R" }~envar: "A=b" | runtime-socket
        [[runners]]~executor = "docker"~[runners.docker]~new_door = 1  | privileged
        """)
    void leavesItUnread(String file, String kind) {
        assertUnread(Read.text(file.replace('~', '\n')), kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "    x-podman.uidmaps: [a]"                                               | privileged
        "    annotations: {dev.gvisor.flag.nvproxy: a}"                           | gpu
        "    post_start: [{command: a, user: root}]~    user: '1'"                | root-user
        "    volumes: [{type: bind, source: '${W:-$PWD}', target: /w}]"           | host-path
        "    volumes: [v:/v]~volumes: {v: {driver_opts: {device: overlay}}}"      | host-path
        "    env_file: a.env"                                                     | secret-env
        "include: [other.yaml]"                                                   | privileged
        "new_section: {a: b}"                                                     | privileged
        """, quoteCharacter = '"')
    void composeLeavesItUnread(String more, String kind) {
        assertUnread(Read.text(SERVICE + more.replace('~', '\n')), kind);
    }

    @Test
    void aBundleLeavesItUnread() {
        assertUnread(Read.text(BUNDLE.formatted("", ", \"netDevices\": {\"eth0\": {}}")), "host-network");
        assertUnread(
                Read.text(BUNDLE.formatted("\"mounts\": [{\"type\": \"overlay\", \"source\": \"overlay\"}],", "")),
                "host-path");
        assertThat(Read.text(BUNDLE.formatted("", "")).unread()).isEmpty();
    }

    @Test
    void aReaderThatChecksNoSettingsClosesNothing() {
        ReadingBuilder reading = new ReadingBuilder("new");
        Sandbox sandbox = new Sandbox(Engine.DOCKER, new SourceFile(Document.of("file", "a"), reading).atLine(1));
        DockerDefaults.apply(new DockerOptions(sandbox));
        Site site = new Site();
        site.add("w", List.of(sandbox));
        Joins.report(site);
        Read read = new Read(List.of(reading.build()));
        assertThat(read.closed()).isEmpty();
        assertThat(read.listed()).isEmpty();
        assertThat(read.unread()).contains("privileged", "runtime-socket");
    }

    @Test
    void whatDependsOnTheHostIsUnknownButNotUnread() {
        Read read = Read.text("podman run --network host -v /var/lib:/l i");
        assertThat(read.unknown()).contains("host-port", "host-service-socket", "proxy");
        assertThat(read.unread()).isEmpty();
    }

    @Test
    void aDropInLeavesEveryWorkloadInDoubt() {
        Read read = Read.together(
                "a.service",
                "[Service]\nExecStart=/a\nPrivateNetwork=yes",
                "override.conf",
                "[Service]\nPrivateNetwork=no");
        assertThat(read.observations())
                .anyMatch(one -> one.workload() == null
                        && one.key().is(Kind.HOST_NETWORK)
                        && one.basis() == Observation.Basis.UNREAD);
    }

    @Test
    void aDaemonsOrMonitorsDoubtReachesItsContainers() {
        assertUnread(
                Read.together("run", "docker run i", "daemon.json", "{\"icc\": false, \"new-door\": true}"),
                "privileged");
        assertUnread(
                Read.together("run", "docker run --runtime runsc i", "flags", "runsc --allow-flag-override"),
                "unconfined-monitor");
    }

    @Test
    void includesAndEnvFilesAreSettledByImportingThem() {
        String compose = SERVICE + "    env_file: [{path: ./conf/a.env}]\ninclude: [{path: db/compose.yaml}]\n";
        Read read = Read.together(
                "compose.yaml",
                compose,
                "compose.yaml",
                "services: {db: {image: d, privileged: true}}",
                "a.env",
                "# note\nexport API_TOKEN='Fictional0Value1'\nKEY_PASSWORD=\"two\nlines\"\nMODE=a # note\n");
        assertThat(read.unread()).isEmpty();
        assertThat(read.workload("w").exposed())
                .contains("secret-env:API_TOKEN")
                .doesNotContain("privileged");
        assertThat(read.workload("db").exposed()).contains("privileged");
        assertThat(read.readings().getLast().secrets())
                .extracting(Secret::value)
                .contains("Fictional0Value1", "two\nlines");
        assertThat(Read.together("compose.yaml", compose).unread()).contains("privileged");
    }

    @Test
    void anotherFileCanTakeAnInternalNetworkBack() {
        String base = SERVICE + "    networks: [n]\nnetworks: {n: {internal: true}}\n";
        assertThat(Read.text(base).closed()).contains("open-egress");
        assertThat(Read.text(base.replace("true", "true, driver: macvlan")).exposed())
                .contains("open-egress");
        assertThat(Read.together(
                                "a",
                                base,
                                "compose.override.yaml",
                                "services: {w: {tty: true}}\nnetworks: {n: {internal: false}}")
                        .exposed())
                .contains("open-egress");
        assertThat(Read.together("a", base, "daemon.json", "{\"iptables\": false}")
                        .unknown())
                .contains("open-egress");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "services:\n  api:\n    image:\n      repository: a\n      tag: b\n",
                "services:\n  - name: docker:dind\nbuild:\n  image: a\n  script: make\n",
                "{\"id\": \"go\", \"version\": \"1\", \"capAdd\": [\"SYS_PTRACE\"]}",
                "{\"Id\": \"a\", \"State\": \"Running\", \"NumContainers\": 2}"
            })
    void aLookAlikeIsAnAttachment(String file) {
        assertThat(Read.text(file).only().format()).isEqualTo("attachment");
    }

    private static void assertUnread(Read read, String kind) {
        assertThat(read.unread()).contains(kind);
        assertThat(read.warnings()).isNotEmpty();
    }
}
