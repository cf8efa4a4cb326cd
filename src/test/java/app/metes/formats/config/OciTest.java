package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OciTest {
    private static final String PROFILE = """
        {"defaultAction": "SCMP_ACT_ERRNO", "syscalls": [
          {"name": "keyctl", "action": "SCMP_ACT_ALLOW"},
          {"names": ["bpf"], "action": "SCMP_ACT_ERRNO"},
          {"names": ["mount", "swapon"], "action": "SCMP_ACT_ALLOW", "includes": {"caps": ["CAP_SYS_ADMIN"]}}]}
        """;

    @Test
    void anUnlistedNamespaceIsTheHostsAndOneWithAPathIsShared() {
        Read read = Read.text("""
            {"ociVersion": "1.2.0", "linux": {"namespaces": [{"type": "ipc"}, {"type": "network", "path": "/run/netns/a"}]}}""");
        assertThat(read.exposed()).contains("host-pid", "peer-network:/run/netns/a");
        assertThat(read.closed()).contains("host-ipc");
        assertThat(read.unknown()).contains("host-network");
    }

    @Test
    void aRuleThatNeedsACapabilityCountsOnlyForAWorkloadThatHoldsIt() {
        assertThat(Read.text(PROFILE).exposed()).containsExactly("sensitive-syscall:keyctl");
        Read joined = Read.together(
                "run", "docker run --cap-add SYS_ADMIN --security-opt seccomp=./own.json app", "own.json", PROFILE);
        assertThat(joined.workload("app").exposed())
                .contains("sensitive-syscall:keyctl", "sensitive-syscall:swapon")
                .doesNotContain("sensitive-syscall:mount");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--security-opt seccomp=own.json", ""})
    void aProfileIsComparedWithTheDefaultOfItsOwnEngine(String flag) {
        String stricter = """
                {"defaultAction": "SCMP_ACT_ERRNO", "syscalls": [{"names": ["mount", "keyctl", "setns", "bpf"], "action": "SCMP_ACT_ALLOW"}]}""";
        Function<String, Stream<String>> calls = engine ->
                Read.together("run", engine + " run " + flag + " app", "own.json", stricter).exposed().stream()
                        .filter(key -> key.startsWith("sensitive-syscall:"));
        assertThat(calls.apply("podman")).containsExactly("sensitive-syscall:bpf");
        assertThat(calls.apply("docker")).hasSize(4);
    }

    @Test
    void aProfileThatNoWorkloadNamesClosesNothingForThem() {
        Read read = Read.together("run", "docker run --security-opt seccomp=other.json app", "own.json", PROFILE);
        assertThat(read.closed()).doesNotContain("seccomp-unconfined");
        assertThat(Read.text("{\"defaultAction\": \"SCMP_ACT_LOG\"}").exposed()).contains("seccomp-unconfined");
    }

    @Test
    void crictlsNumbersAreModesAndItsPauseContainerIsNotTheWorkload() {
        Read pod = Read.text("""
            {"status": {"id": "1", "metadata": {"name": "p"}, "state": "SANDBOX_READY",
                        "linux": {"namespaces": {"options": {"network": 2, "pid": 1}}}},
             "info": {"runtimeSpec": {"root": {"readonly": true}, "linux": {"seccomp": {"defaultAction": "SCMP_ACT_ERRNO"}}}}}""");
        assertThat(pod.exposed()).contains("host-network");
        assertThat(pod.closed()).contains("host-pid").doesNotContain("seccomp-unconfined", "writable-root");
        assertThat(pod.only().listsConfiguration()).isFalse();
    }
}
