package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.model.fact.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "compose",
                "crictl-inspect",
                "devcontainer",
                "docker-info",
                "docker-inspect",
                "docker-version",
                "firecracker",
                "kubernetes",
                "nerdctl-inspect",
                "oci-config",
                "podman-inspect",
                "seccomp"
            })
    void everyFileIsDetectedAndReadWithNothingSkipped(String format) throws IOException {
        try (Stream<Path> files = Files.list(Shared.corpus("config/" + format))) {
            assertThat(files.toList()).isNotEmpty().allSatisfy(file -> {
                Reading reading = Formats.read(Read.document(file), null);
                assertThat(reading.format()).isEqualTo(format);
                assertThat(reading.records()).isPositive();
                assertThat(reading.skipped()).isZero();
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        docker-inspect/api-1.18-volumes-map.json | host-path:/path1 host-path:/path2 host-port:8081 | privileged
        docker-inspect/socket-read-only-swarm.json | runtime-socket:/var/run/docker.sock | host-path
        docker-inspect/gpu-device-request.json | gpu | host-device
        docker-inspect/ephemeral-port-compose.json | host-port:ephemeral host-port:32770 | host-path
        docker-inspect/cgroupns-host.json | host-cgroup | host-pid
        docker-inspect/windows-hyperv.json | isolation-layer:hyperv | shared-kernel
        podman-inspect/default.json | host-cgroup default-capabilities | capability
        podman-inspect/privileged.json | capability:SYS_ADMIN seccomp-unconfined | host-pid
        nerdctl-inspect/kata.json | isolation-layer:kata host-port:26657 | runtime-socket
        crictl-inspect/container-coredns.json | cluster-api seccomp-unconfined | host-network default-capabilities
        compose/n8n-ai-starter.yml | gpu host-device:/dev/kfd secret-env:N8N_ENCRYPTION_KEY | privileged
        devcontainer/openhands.json | runtime-socket:/var/run/docker.sock host-gateway:host.docker.internal | host-pid
        oci-config/spec-example.json | host-device:/dev/sda seccomp-unconfined | host-users
        seccomp/moby-default.json | | sensitive-syscall nested-namespaces
        seccomp/ragflow-sandbox.json | sensitive-syscall:clone nested-namespaces | seccomp-unconfined
        kubernetes/cadvisor-daemonset.yaml | runtime-socket:/ runtime-socket:/var/run | cluster-api
        kubernetes/agent-sandbox-template-gvisor.yaml | isolation-layer:gvisor dns open-egress | privileged
        firecracker/no-network.json | isolation-layer:firecracker | vm-control open-egress
        """)
    void showsWhatTheFileIsKnownFor(String file, String exposed, String closed) {
        Read read = Read.corpus(file);
        assertThat(read.exposed()).containsAll(exposed == null ? List.of() : List.of(exposed.split(" ")));
        assertThat(read.closed()).contains(closed.split(" "));
    }

    @Test
    void takesTheServersVersionsAndNoCommitHash() {
        assertThat(Read.corpus("docker-version/desktop-28.txt").versions())
                .isEqualTo(Map.of(
                        "docker", "27.5.1", "containerd", "1.7.25", "runc", "1.2.4", "docker-desktop", "4.19.0"));
        assertThat(Read.corpus("docker-info/docker-25.txt").versions())
                .isEqualTo(Map.of("docker", "25.0.0", "runc", "1.1.11", "kernel", "6.5.11-linuxkit"));
        assertThat(Read.corpus("kubernetes/node.json").versions()).containsEntry("docker", "18.09.8");
    }

    @Test
    void namesEveryPodOfAClusterDump() {
        assertThat(Read.corpus("kubernetes/minikube-pod-list.yaml").only().workloads())
                .hasSize(12)
                .contains("kube-system/coredns", "kube-system/etcd-minikube");
    }

    @Test
    void theOrderOfFilesChangesNothing() throws IOException {
        List<Document> documents = new ArrayList<>();
        for (String folder : List.of("kubernetes", "compose", "docker-info", "seccomp")) {
            try (Stream<Path> files = Files.list(Shared.corpus("config/" + folder))) {
                files.map(Read::document).forEach(documents::add);
            }
        }
        List<Reading> first = Configurations.readTogether(documents);
        Collections.reverse(documents);
        assertThat(Configurations.readTogether(documents).reversed()).isEqualTo(first);
    }

    @Test
    void readsTheWorkedExample() {
        Read read = new Read(
                List.of(Formats.read(Read.document(Shared.workedExample().resolve("inspect-r1.json")), null)));
        assertThat(read.exposed())
                .contains(
                        "runtime-socket:/var/run/docker.sock",
                        "host-path:/srv/cache",
                        "host-path:/etc/worker",
                        "host-path:/srv/tasks/417",
                        "open-egress",
                        "secret-env:REGISTRY_TOKEN",
                        "shared-kernel");
        assertThat(read.closed()).contains("host-pid", "writable-root", "privileged", "host-network");
    }
}
