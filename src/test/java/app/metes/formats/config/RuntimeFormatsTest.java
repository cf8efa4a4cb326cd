package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Shared;
import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.model.BadInput;
import app.metes.model.fact.Secret;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** systemd's units, Quadlets, nsjail, ECS, GitLab's runner, and what stands beside a container on its host. */
class RuntimeFormatsTest {
    private static final String INFO = """
        host:
          buildahVersion: 1.33.7
          cgroupVersion: v2
          kernel: 6.8.0-40-generic
          ociRuntime: {name: crun, version: crun version 1.14.1}
          security: {rootless: %s, seccompEnabled: true}
        version: {Version: 4.9.3}
        """;

    /** A semicolon stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        [Service];ExecStart=/a;DynamicUser=yes;PrivateNetwork=1            | host-path:/ host-pid            | root-user capability open-egress writable-root
        [Service];ExecStart=/a;PrivateNetwork=yes;[Service];PrivateNetwork= | host-network root-user         | secret-env
        [Service];ExecStart=/a;CapabilityBoundingSet=~CAP_KILL             | capability:SYS_ADMIN            | proxy
        [Service];ExecStart=/a;CapabilityBoundingSet=                      | root-user                       | capability default-capabilities
        [Service];ExecStart=/a;SystemCallFilter=~@mount;ProtectSystem=full | seccomp-unconfined writable-root | proxy
        [Service];ExecStart=/a;SystemCallFilter=@system-service bpf;RestrictNamespaces=~user | sensitive-syscall:bpf | seccomp-unconfined nested-namespaces
        [Service];ExecStartPre=+/b;ExecStart=/a;RootDirectory=/srv/r;BindPaths=-/run/docker.sock | host-command:ExecStartPre host-path:/srv/r runtime-socket:/run/docker.sock | proxy
        [Service];ExecStart=/a;MemoryMax=1G;TasksMax=9;LoadCredential=k:/k | secret-mount:k                  | no-resource-limit
        [Service];ExecStart=/usr/bin/docker run --network none i           | root-user                       | host-pid open-egress
        [Container];Image=i;PodmanArgs=--pid host;Network=none;User=5      | host-pid                        | open-egress root-user
        [Container];Image=i;DropCapability=all;ReadOnly=true;ReadOnly=no   | writable-root                   | default-capabilities
        [Container];Image=i;Volume=%t/podman:/p;AddDevice=-/dev/kvm        | runtime-socket:%t/podman host-device:/dev/kvm | privileged
        clone_newnet: false;cap: ["CAP_SYS_ADMIN"];uidmap <outside_id: "0"> | host-network capability:SYS_ADMIN host-users | host-pid
        envar: "A=b";mode: LISTEN;port: 80;seccomp_string: "DEFAULT " "KILL" | host-port:80                  | open-egress seccomp-unconfined
        {"containerDefinitions": [{"portMappings": [{"containerPort": 1}], "memoryReservation": 9}], "pidMode": "host", "taskRoleArn": "r"} | host-port:ephemeral host-pid cloud-metadata no-resource-limit | privileged
        {"taskDefinition": {"containerDefinitions": [{"user": "5"}, {"privileged": true, "mountPoints": [{"sourceVolume": "v"}]}], "volumes": [{"name": "v", "host": {"sourcePath": "/run"}}]}} | privileged root-user runtime-socket:/run | host-pid
        [[runners]];executor = "docker";[runners.docker];volumes = ["/run/docker.sock:/d.sock"];pid_mode = "host" | runtime-socket:/run/docker.sock host-pid | privileged
        podman run -p 80:80 --network none 2>&1 --ipc=host i >log          | host-ipc                        | host-port
        sudo bwrap --unshare-user --uid 5 --proc /proc sh                  | host-users capability:ALL proc-unmasked | root-user
        setpriv --reuid=5 bwrap --unshare-user --new-session --bind /a /a --tmpfs /a sh | host-pid           | host-users root-user capability host-command host-path
        """)
    void reads(String lines, String exposed, String closed) {
        Read read = Read.text(lines.replace(';', '\n'));
        assertThat(read.exposed()).contains(exposed.split(" "));
        assertThat(read.closed()).contains(closed.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        systemd-unit/root-hardened.service           | root-user capability:ALL writable-root open-egress host-path:/sys/module/falco | privilege-escalation | proc-unmasked
        systemd-unit/ambient-capabilities.service    | capability:NET_ADMIN capability:NET_BIND_SERVICE privilege-escalation host-network | | root-user
        systemd-unit/user-unit.service               | host-network | | root-user secret-env
        quadlet/docker-socket.container              | runtime-socket:/var/run/docker.sock selinux-unconfined | privileged |
        quadlet/host-network-capabilities.container  | host-network host-device:/dev/net/tun capability:NET_ADMIN capability:SYS_ADMIN shared-volume:zerotier-one.volume | privileged |
        quadlet/podman-socket-port-range.container   | runtime-socket:/run/user/%G/podman/podman.sock host-port:4566 host-port:4510-4559 | host-network |
        quadlet/gpu-podman-args.container            | gpu | no-resource-limit | host-device host-network open-egress
        nsjail/keep-caps.cfg                         | capability:ALL root-user open-egress seccomp-unconfined | host-network |
        nsjail/keep-caps.json                        | capability:ALL root-user open-egress seccomp-unconfined | host-network |
        nsjail/macvlan-defaults.cfg                  | open-egress capability:NET_BIND_SERVICE peer-network:enp0s31f6 | host-pid host-network host-ipc |
        nsjail/python-no-network.cfg                 | seccomp-unconfined host-path:/snekbox | open-egress root-user no-resource-limit |
        ecs-task/host-network.json                   | host-network | privileged secret-env | host-port
        ecs-task/fargate.json                        | peer-network:vpc | host-port | open-egress shared-kernel
        ecs-task/awsvpc-host-ports.json              | shared-kernel | host-port | open-egress
        gitlab-runner/docker-privileged.toml         | privileged shared-volume:/cache | host-path |
        gitlab-runner/custom-executor.toml           | secret-env:CI_JOB_TOKEN | | privileged shared-kernel
        docker-daemon/every-key.json                 | | |
        docker-daemon/icc-off.json                   | | |
        """)
    void aPublicFileAgreesWithItsNotesHoweverItIsSaved(String file, String exposed, String closed, String unknown)
            throws IOException {
        Path path = Shared.corpus("runtime/" + file);
        String text = Files.readString(path);
        Read read = new Read(List.of(Formats.read(Read.document(path), null)));
        assertThat(read.only().format()).isEqualTo(file.split("/")[0]);
        assertThat(read.only().records()).isOne();
        assertThat(read.exposed()).containsAll(words(exposed));
        assertThat(read.closed()).containsAll(words(closed));
        assertThat(read.unknown()).containsAll(words(unknown));
        for (byte[] saved : List.of(
                text.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16),
                ("\ufeff$ cat file\n\n" + text).getBytes(StandardCharsets.UTF_8))) {
            Read again =
                    new Read(List.of(Formats.read(Document.of(path.getFileName().toString(), saved), null)));
            assertThat(List.of(again.exposed(), again.closed())).isEqualTo(List.of(read.exposed(), read.closed()));
        }
    }

    @Test
    void aPublicDaemonFileChangesOnlyWhatItSets() throws IOException {
        for (String file : List.of("every-key.json", "icc-off.json")) {
            Read read = Read.together(
                    "run",
                    "docker run i",
                    "daemon.json",
                    Files.readString(Shared.corpus("runtime/docker-daemon/" + file)));
            assertThat(read.exposed()).contains("host-users", "privilege-escalation", "shared-kernel", "open-egress");
            assertThat(read.closed()).contains("seccomp-unconfined", "runtime-api");
        }
    }

    @Test
    void aDaemonsSettingsAreItsContainersDefaults() {
        String daemon = """
            {"no-new-privileges": true, "userns-remap": "default", "hosts": ["tcp://0.0.0.0:2375"],
             "runtimes": {"safe": {"path": "/usr/bin/runsc"}, "runsc": {"path": "/usr/bin/runc"}}}""";
        Read plain = Read.together("run", "docker run i", "daemon.json", daemon);
        assertThat(plain.closed()).contains("privilege-escalation", "host-users");
        assertThat(plain.exposed()).contains("shared-kernel", "runtime-api:tcp://0.0.0.0:2375");
        assertThat(Read.together("run", "docker run --runtime safe i", "daemon.json", daemon)
                        .closed())
                .contains("shared-kernel");
        assertThat(Read.together("run", "docker run --runtime runsc i", "daemon.json", daemon)
                        .exposed())
                .contains("shared-kernel");
    }

    @Test
    void podmansInfoSettlesItsDefaultsAndNotDockers() {
        assertThat(Read.text(INFO.formatted(true)).versions())
                .isEqualTo(Map.of("podman", "4.9.3", "crun", "1.14.1", "kernel", "6.8.0-40-generic"));
        assertThat(Read.together("run", "podman run i", "info", INFO.formatted(true))
                        .closed())
                .contains("host-users", "host-cgroup");
        assertThat(Read.together("run", "podman run --uidmap 0:0:9 i", "info", INFO.formatted(false))
                        .exposed())
                .contains("host-users");
        assertThat(Read.together("run", "docker run i", "info", INFO.formatted(true))
                        .exposed())
                .contains("host-users");
    }

    @Test
    void podmansReportIsCompletedByTheCommandThatItQuotes() {
        String report = """
            {"Id": "a", "OCIRuntime": "runc", "Config": {"CreateCommand": [%s]}, "HostConfig": {"Privileged": false, "IpcMode": "shareable", "SecurityOpt": []}}""";
        assertThat(Read.text(report.formatted(
                                "\"podman\", \"run\", \"--ipc=host\", \"--security-opt=unmask=ALL\", \"i\""))
                        .exposed())
                .contains("host-ipc", "proc-unmasked");
        assertThat(Read.text(report.formatted("\"podman\", \"run\", \"i\"")).closed())
                .contains("host-ipc", "proc-unmasked");
        assertThat(Read.text(report.formatted("")).unknown()).contains("host-ipc", "proc-unmasked");
    }

    @Test
    void aBundleJoinsTheRunscCommandThatStartsIt() {
        Read read = Read.together("config.json", """
            {"ociVersion": "1.0.2", "linux": {"resources": {"memory": {"limit": 9}, "pids": {"limit": 9}},
             "seccomp": {"defaultAction": "SCMP_ACT_ERRNO"}}}""", "run.sh", "runsc --network=none --ignore-cgroups run c");
        assertThat(read.closed()).contains("shared-kernel", "host-pid", "open-egress");
        assertThat(read.exposed()).contains("isolation-layer:gvisor", "seccomp-unconfined", "no-resource-limit");
    }

    @Test
    void givesTraits() {
        assertThat(Read.text(
                                "docker run -u 5:6 --network none --tmpfs /t -v /dev/null:/k --security-opt apparmor=p i:1")
                        .traits())
                .containsExactlyInAnyOrder(
                        "platform=docker",
                        "user=5",
                        "group=6",
                        "image=i:1",
                        "runtime-class=runc",
                        "masked-path=/t",
                        "masked-path=/k",
                        "security-profile=apparmor:p",
                        "security-profile=seccomp:RuntimeDefault",
                        "no-network=It has no network.");
        assertThat(Read.text("docker run --network none --new-door i").traits())
                .noneMatch(trait -> trait.startsWith("no-network"));
    }

    @Test
    void aWrappersWorkloadTakesTheScriptsName() {
        assertThat(Read.together("agent.sh", "exec bwrap --unshare-all \"$@\"")
                        .only()
                        .workloads())
                .containsExactly("agent");
        assertThat(Read.together("agent.sh", "docker run --rm $IMAGE").only().workloads())
                .containsExactly("agent");
    }

    @Test
    void readsVersionsAndLimits() {
        assertThat(Read.text("runsc version release-20240101.0\nspec: 1.1.0\n").versions())
                .isEqualTo(Map.of("gvisor", "20240101.0"));
        assertThat(Read.text("/proc/self/uid_map:   0   0 4294967295\n/sys/fs/cgroup/pids.max:max\n")
                        .exposed())
                .containsExactly("host-users", "no-resource-limit");
        assertThat(Read.text("/proc/self/uid_map: 0 100000 65536\n/sys/fs/cgroup/pids.max:64\n")
                        .observations())
                .isEmpty();
    }

    @Test
    void aRunnersCredentialsAreMasked() {
        assertThat(Read.text(
                                "[[runners]]\nexecutor = \"shell\"\ntoken = \"fictional-1\"\n[runners.cache.s3]\nAccessKey = \"fictional-2\"\n")
                        .only()
                        .secrets())
                .extracting(Secret::value)
                .contains("fictional-1", "fictional-2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        envar: "A=b";mount {;dst: "/a" | ends in the middle of a field
        envar: "A=b";cwd: "/a          | line 2
        envar: "A=b";}                 | line 2
        {"containerDefinitions": []}   | defines no container
        """)
    void refusesADamagedFile(String lines, String message) {
        assertThatThrownBy(() -> Read.text(lines.replace(';', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    private static List<String> words(String text) {
        return text == null ? List.of() : List.of(text.split(" "));
    }
}
