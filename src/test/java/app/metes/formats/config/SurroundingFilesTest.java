package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Files that say what lies around a workload: its networks, its node's runtime and its job's rights. */
class SurroundingFilesTest {
    private static final String POD = """
        apiVersion: v1
        kind: Pod
        metadata: {name: a}
        spec: {containers: [{name: a, image: a}]}
        """;

    @Test
    void podmansInternalNetworkClosesNothingAndSaysNothingOfDockers() {
        String network = """
            [{"name": "a", "id": "1", "driver": "bridge", "ipv6_enabled": false, "internal": true}]""";
        assertThat(Read.together("w", "podman run --network a i", "n", network).unknown())
                .contains("open-egress");
        String report = """
            [{"Id": "c", "OCIRuntime": "runc", "HostConfig": {"NetworkMode": "bridge"},
              "NetworkSettings": {"Networks": {"a": {"NetworkID": "a", "Gateway": "10.89.1.1"}}}}]""";
        assertThat(Read.together("w", report, "n", network).unknown()).contains("open-egress");
        assertThat(Read.together("w", "docker run --network a i", "n", network).exposed())
                .contains("open-egress");
    }

    @Test
    void containerdsSettingsCountOnlyWhereTheyAreWholeAndInUse() {
        String pod = POD.replace("spec: {", "spec: {runtimeClassName: gvisor, ") + """
            ---
            apiVersion: node.k8s.io/v1
            kind: RuntimeClass
            metadata: {name: gvisor}
            handler: runsc
            """;
        String settings = """
            %s
            [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runsc]
            runtime_type = "io.containerd.runsc.v1"
            """;
        String importing = settings.formatted("imports = ['more.toml']");
        assertThat(Read.together("pod", pod, "dump.toml", importing).closed()).contains("shared-kernel");
        assertThat(Read.together("pod", pod, "config.toml", importing).unknown())
                .contains("shared-kernel");
        assertThat(Read.text(settings.formatted("disabled_plugins = ['cri']")).warnings())
                .contains("apply to no pod");
    }

    @Test
    void ciliumsListenerMayLeadAnywhere() {
        String policy = """
            apiVersion: cilium.io/v2
            kind: CiliumNetworkPolicy
            metadata: {name: a}
            spec:
              endpointSelector: {}
              egress: [{toCIDR: [192.0.2.1/32], toPorts: [{ports: [{port: "80"}]%s}]}]
            """;
        assertThat(Read.together("pod", POD, "policy", policy.formatted("")).closed())
                .contains("open-egress");
        assertThat(Read.together("pod", POD, "policy", policy.formatted(", listener: {name: l}"))
                        .closed())
                .doesNotContain("open-egress");
    }

    @Test
    void aJobHoldsItsIdentityTokenAndCodexAsksNobody() {
        Read read = Read.text("""
            permissions: {id-token: write}
            jobs:
              a:
                runs-on: ubuntu-latest
                steps: [{uses: openai/codex-action@v1, with: {prompt: "${{ 'Find secrets' }}"}}]
              b:
                runs-on: ubuntu-latest
                steps: [{run: echo openai/codex-action@v1}]
            """);
        assertThat(read.exposed())
                .contains("tool-denylist", "secret-env:ACTIONS_ID_TOKEN_REQUEST_TOKEN")
                .doesNotContain("secret-env:prompt");
        assertThat(read.observations())
                .noneMatch(seen -> String.valueOf(seen.workload()).endsWith("/b"));
    }
}
