package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What else, in an ordinary file, could open a kind that the pod's own spec closes. */
class KubernetesGapsTest {
    private static final String LIVE = """
        apiVersion: v1
        kind: Pod
        metadata: {name: w-1, namespace: n, uid: u, annotations: {sidecar.istio.io/inject: 'true'}}
        spec:
          nodeName: a
          serviceAccountName: runner
          runtimeClassName: r
          containers: [{name: c, image: 'app:1', securityContext: {runAsUser: 7, runAsGroup: 8}, resources: {limits: {memory: 1Gi}}}]
        status: {podIP: 10.1.2.3, containerStatuses: [{containerID: 'containerd://abcdef'}]}
        """;

    private static Read read(String metadata, String spec, String other) {
        return Read.text(
                "apiVersion: v1\nkind: Pod\nmetadata: {name: w, %s}\nspec: {automountServiceAccountToken: false, containers: [{name: c, image: i}], %s}\n%s"
                        .formatted(
                                Objects.toString(metadata, ""),
                                Objects.toString(spec, ""),
                                other == null ? "" : "---\n" + other.replace(";", "\n")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        privileged     | annotations: {sidecar.istio.io/inject: 'true'} | |
        secret-mount   | annotations: {vault.hashicorp.com/agent-inject: 'true'} | |
        secret-mount   | annotations: {secrets-webhook.security.bank-vaults.io/provider: vault} | |
        secret-mount   | labels: {azure.workload.identity/use: 'true'} | |
        capability     | | | kind: Namespace;metadata: {name: default, labels: {istio-injection: enabled}}
        host-path      | | | apiVersion: kyverno.io/v1;kind: ClusterPolicy;spec: {rules: [{match: {kinds: [Pod]}, mutate: {}}]}
        runtime-socket | | volumes: [{name: v, csi: {driver: secrets.example.test}}] |
        host-path      | | volumes: [{name: v, ephemeral: {}}] |
        host-path      | | volumes: [{name: v, persistentVolumeClaim: {claimName: k}}] | kind: PersistentVolume;spec: {claimRef: {name: k}, csi: {driver: hostpath.csi.k8s.io}}
        cluster-api    | | volumes: [{name: v, secret: {secretName: s}}] | kind: Secret;metadata: {name: s};type: kubernetes.io/service-account-token
        host-port      | labels: {app: w} | | kind: Service;spec: {selector: {app: w}, externalIPs: [192.0.2.1], ports: [{port: 80}]}
        """)
    void isNotClosedWhereSomethingElseCouldOpenIt(String kind, String metadata, String spec, String other) {
        assertThat(read(null, null, null).closed()).contains(kind);
        Read read = read(metadata, spec, other);
        assertThat(read.closed()).doesNotContain(kind);
        assertThat(read.observations())
                .anyMatch(seen -> seen.key().kind().equals(kind)
                        && (seen.state() == State.EXPOSED || seen.basis() == Basis.UNREAD));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        privileged | apiVersion: new.example.test/v1;kind: Runner;metadata: {name: x};spec: {stages: [{run: {image: i, securityContext: {privileged: true}}}]}
        host-pid   | apiVersion: argoproj.io/v1alpha1;kind: Workflow;metadata: {name: x};spec: {podSpecPatch: 'hostPID: true', templates: [{container: {image: i}}]}
        host-network | apiVersion: tekton.dev/v1;kind: TaskRun;metadata: {name: x};spec: {taskRef: {name: t}, podTemplate: {hostNetwork: true}}
        | apiVersion: helm.toolkit.fluxcd.io/v2;kind: HelmRelease;metadata: {name: x};spec: {chart: {}}
        """)
    void aKindThatStartsPodsIsAWorkloadThatClosesNothing(String exposed, String object) {
        Read read = read(null, null, object).workload("x");
        assertThat(read.exposed()).containsAll(Stream.ofNullable(exposed).toList());
        assertThat(read.closed()).isEmpty();
        assertThat(read.about("runtime-socket").basis()).isEqualTo(Basis.UNREAD);
    }

    @Test
    void aRunningPodShowsWhatWasInjectedAndGivesItsTraits() {
        Read read = Read.text(LIVE);
        assertThat(read.closed()).contains("privileged");
        assertThat(read.only().traits())
                .map(trait -> trait.name().id() + "=" + trait.value())
                .contains(
                        "pod=n/w-1",
                        "service-account=n/runner",
                        "runtime-class=r",
                        "image=app:1",
                        "user=7",
                        "group=8",
                        "address=10.1.2.3",
                        "container-id=abcdef");
    }

    @Test
    void theKubeletsSettingsHoldForARunningPod() {
        Read read = Read.together(
                "pod",
                LIVE.replace("  runtimeClassName: r\n", ""),
                "configz",
                "{\"kubeletconfig\": {\"podPidsLimit\": 4096, \"seccompDefault\": true, \"readOnlyPort\": 10255}}",
                "none",
                "apiVersion: v1\nitems: []\nkind: List\n");
        assertThat(read.closed()).contains("no-resource-limit", "seccomp-unconfined");
        assertThat(read.exposed()).contains("kubelet-api");
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void aLimitRangeAndAConfigMapFillWhatThePodLeavesOut() {
        Read limited = read(null, null, "kind: LimitRange;spec: {limits: [{type: Container, default: {memory: 1Gi}}]}");
        assertThat(limited.exposed()).doesNotContain("no-resource-limit");
        Read proxied = read(
                null,
                "initContainers: [{name: s, image: i, envFrom: [{configMapRef: {name: m}}]}]",
                "kind: ConfigMap;metadata: {name: m};data: {HTTPS_PROXY: 'http://p.test:3128'}");
        assertThat(proxied.exposed()).contains("proxy:http://p.test:3128");
        assertThat(proxied.closed()).contains("secret-env");
    }

    @Test
    void rightsOverPolicyAreVisibleWithTheirScope() {
        Read read = read(null, null, """
            kind: ClusterRole
            metadata: {name: r}
            rules:
              - {apiGroups: [networking.k8s.io], resources: [networkpolicies, ingresses], verbs: [get, delete]}
              - {apiGroups: [node.k8s.io, batch], resources: ['*'], verbs: [patch]}
              - {apiGroups: [''], resources: [secrets], resourceNames: [own], verbs: [get]}
            ---
            kind: RoleBinding
            roleRef: {kind: ClusterRole, name: r}
            subjects: [{kind: ServiceAccount, name: default}]""");
        assertThat(read.only().traits())
                .filteredOn(trait -> trait.name() == Trait.Name.RIGHT)
                .map(Trait::value)
                .containsExactly(
                        "delete/networkpolicies in default",
                        "patch/cronjobs in default",
                        "patch/jobs in default",
                        "get/secrets in default/own");
    }
}
