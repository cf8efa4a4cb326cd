package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Observation;
import app.metes.model.fact.Secret;
import org.junit.jupiter.api.Test;

class KubernetesTest {
    private static String object(String kind, String name, String body) {
        return "apiVersion: " + (kind.equals("NetworkPolicy") ? "networking.k8s.io/" : "") + "v1\nkind: " + kind
                + "\nmetadata: {name: " + name + ", labels: {app: w}}\n" + body + "\n";
    }

    private static String pod(String spec) {
        return object("Pod", "w", "spec:\n  containers: [{name: main, image: app}]\n" + spec.indent(2));
    }

    private static Read underPolicy(String spec) {
        return Read.together("pod", pod(""), "policy", object("NetworkPolicy", "p", "spec: " + spec));
    }

    @Test
    void aPodIsAsOpenAsItsMostOpenContainer() {
        Read read =
                Read.text(pod("ephemeralContainers: [{name: debug, image: app, securityContext: {privileged: true}}]"));
        assertThat(read.about("privileged").detail()).contains("ephemeral container debug");
        assertThat(read.closed()).doesNotContain("privileged", "capability");
    }

    @Test
    void findsThePodInWhateverWrapsIt() {
        String spec = "{spec: {hostPID: true, containers: [{name: a, image: app}]}}";
        Read read = Read.text(String.join(
                "---\n",
                object("CronJob", "a", "spec: {jobTemplate: {spec: {template: " + spec + "}}}"),
                object("Sandbox", "b", "spec: {podTemplate: " + spec + "}"),
                "apiVersion: v1\nitems:\n- {kind: Deployment, metadata: {name: c, namespace: n}, spec: {template: "
                        + spec + "}}\nkind: List\n"));
        assertThat(read.only().workloads())
                .containsExactly("a", "b", "n/c")
                .allSatisfy(name -> assertThat(read.workload(name).exposed()).contains("host-pid"));
    }

    @Test
    void aPatchClosesNothing() {
        Read read = Read.text(
                object("Deployment", "w", "spec: {template: {spec: {hostIPC: true, containers: [{name: main}]}}}"));
        assertThat(read.exposed()).containsExactly("host-ipc");
        assertThat(read.closed()).isEmpty();
    }

    @Test
    void aPlaceholderOrAMisplacedFieldIsUnknown() {
        assertThat(Read.text(pod("hostPID: ${SHARE}")).unknown()).contains("host-pid");
        Read misplaced = Read.text(pod("securityContext: {privileged: true}"));
        assertThat(misplaced.unknown()).contains("privileged");
        assertThat(misplaced.warnings()).contains("privileged");
    }

    @Test
    void onlyAnEgressPolicyThatSelectsThePodLimitsEgress() {
        assertThat(underPolicy("{podSelector: {}, policyTypes: [Ingress]}").exposed())
                .contains("open-egress");
        assertThat(underPolicy("{podSelector: {}, egress: [{}]}").exposed()).contains("open-egress");
        assertThat(underPolicy("{podSelector: {matchLabels: {app: other}}, policyTypes: [Egress]}")
                        .exposed())
                .contains("open-egress");
        Read denied = underPolicy(
                "{podSelector: {}, egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24}}], ports: [{port: 443}]}]}");
        assertThat(denied.closed()).contains("open-egress", "dns", "cloud-metadata");
        assertThat(denied.about("open-egress").basis()).isEqualTo(Observation.Basis.NETWORK_POLICY);
        assertThat(denied.readings().get(1).observations())
                .contains(denied.about("allowed-destination:192.0.2.0/24:443"));
        assertThat(denied.unknown()).contains("kubelet-api");
    }

    @Test
    void thePodsAutomountSettingOverridesItsAccounts() {
        String account = object("ServiceAccount", "default", "automountServiceAccountToken: false");
        assertThat(Read.text(pod("")).exposed()).contains("cluster-api");
        assertThat(Read.together("a", pod(""), "b", account).closed()).contains("cluster-api");
        assertThat(Read.together("a", pod("automountServiceAccountToken: true"), "b", account)
                        .exposed())
                .contains("cluster-api");
    }

    @Test
    void rightsFollowBindingsAcrossFiles() {
        String role =
                object("Role", "r", "rules: [{apiGroups: [''], resources: [pods, configmaps], verbs: [create, list]}]");
        String binding = object(
                "RoleBinding",
                "b",
                "subjects: [{kind: ServiceAccount, name: default}]\nroleRef: {kind: Role, name: r}");
        assertThat(Read.together("a", role, "b", pod(""), "c", binding).only().observations())
                .map(observation -> observation.workload() + " " + observation.key())
                .containsExactly("w cluster-right:create/pods", "w cluster-right");
        assertThat(Read.together("a", role, "b", pod("serviceAccountName: other"), "c", binding)
                        .unknown())
                .contains("cluster-right");
    }

    @Test
    void aRuntimeClassIsJudgedByItsHandler() {
        assertThat(Read.together(
                                "a",
                                pod("runtimeClassName: safe"),
                                "b",
                                object("RuntimeClass", "safe", "handler: runsc"))
                        .exposed())
                .contains("isolation-layer:gvisor");
        assertThat(Read.together(
                                "a",
                                pod("runtimeClassName: gvisor"),
                                "b",
                                object("RuntimeClass", "gvisor", "handler: runc"))
                        .exposed())
                .contains("shared-kernel");
    }

    @Test
    void aSecretIsMaskedBothEncodedAndPlain() {
        assertThat(Read.text(object("Secret", "s", "data: {key: ZmljdGlvbmFs}"))
                        .only()
                        .secrets())
                .map(Secret::value)
                .containsExactly("ZmljdGlvbmFs", "fictional");
    }
}
