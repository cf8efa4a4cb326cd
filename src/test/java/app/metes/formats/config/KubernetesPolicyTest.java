package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KubernetesPolicyTest {
    private static final String POD =
            "apiVersion: v1\nkind: Pod\nmetadata: {name: w, namespace: n, labels: {app: w}}\nspec: {containers: [{name: c, image: i}]}\n";
    private static final Map<String, String> KINDS = Map.of(
            "k8s", "networking.k8s.io/v1\nkind: NetworkPolicy",
            "cilium", "cilium.io/v2\nkind: CiliumNetworkPolicy",
            "clusterwide", "cilium.io/v2\nkind: CiliumClusterwideNetworkPolicy",
            "calico", "crd.projectcalico.org/v1\nkind: NetworkPolicy",
            "global", "projectcalico.org/v3\nkind: GlobalNetworkPolicy",
            "set", "projectcalico.org/v3\nkind: NetworkSet",
            "admin", "policy.networking.k8s.io/v1alpha1\nkind: AdminNetworkPolicy");
    private static final String DENY_ALL = "k8s {podSelector: {}, policyTypes: [Ingress, Egress]}";

    /** Each policy is its make and its spec. */
    private static Read under(String... policies) {
        return Read.text(POD
                + Stream.of(policies)
                        .map(policy -> policy.strip().split(" ", 2))
                        .map(parts ->
                                "---\napiVersion: %s\nmetadata: {name: p, namespace: n, labels: {role: out}}\nspec: %s\n"
                                        .formatted(KINDS.get(parts[0]), parts[1]))
                        .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        CLOSED  | k8s {podSelector: {}, egress: [{to: [{ipBlock: {cidr: 10.0.0.0/8}}, {namespaceSelector: {}}]}]}
        EXPOSED | k8s {podSelector: {}, egress: [{ports: [{port: 53, protocol: UDP}]}]}
        EXPOSED | k8s {podSelector: {}, egress: [{to: [{ipBlock: {cidr: 64.0.0.0/2}}]}]}
        EXPOSED | k8s {podSelector: {}, egress: [{to: [{ipBlock: {cidr: '::/0'}}]}]}
        UNKNOWN | k8s {podSelector: {}, egress: [{to: [{ipBlock: {cidr: $RANGE}}]}]}
        UNKNOWN | k8s {podSelector: {matchLabels: {job-name: j}}, egress: [{}]}
        UNKNOWN | k8s {podSelector: {}, egress: [{ports: [{port: 443, protocol: $PROTOCOL}]}]}
        UNKNOWN | admin {egress: [{action: Allow}]}
        CLOSED  | cilium {endpointSelector: {}, egress: [{}, {toEndpoints: [{}]}, {toFQDNs: [{matchPattern: '*.a.test'}]}]}
        CLOSED  | cilium {endpointSelector: {matchLabels: {app: other}}, egress: [{toEntities: [world]}]}
        CLOSED  | cilium {endpointSelector: {}, egress: [{toEntities: [world]}], egressDeny: [{toEntities: [world]}]}
        EXPOSED | cilium {endpointSelector: {matchLabels: {'k8s:app': w}}, egress: [{toFQDNs: [{matchPattern: '*'}]}]}
        EXPOSED | cilium {endpointSelector: {}, egress: [{toPorts: [{ports: [{port: '443'}]}]}]}
        EXPOSED | clusterwide {endpointSelector: {matchLabels: {io.kubernetes.pod.namespace: n}}, egress: [{toCIDR: [0.0.0.0/0]}]}
        UNKNOWN | clusterwide {endpointSelector: {matchLabels: {io.cilium.k8s.namespace.labels.team: a}}, egress: [{toEntities: [all]}]}
        UNKNOWN | cilium {endpointSelector: {}, egress: [{toCIDRSet: [{cidrGroupRef: partners}]}]}
        UNKNOWN | cilium {endpointSelector: {}, egress: [{toEndpoints: [{matchLabels: {'reserved:world': ''}}]}]}
        CLOSED  | calico {selector: "app != 'w' && has(app)", egress: [{action: Allow}]}
        CLOSED  | global {egress: [{action: Allow, destination: {selector: all()}}]}
        CLOSED  | calico {order: 1, egress: [{action: Deny}]} ; calico {order: 2, egress: [{action: Allow}]}
        EXPOSED | calico {order: 2, egress: [{action: Deny}]} ; calico {order: 1, egress: [{action: Allow}]}
        EXPOSED | calico {selector: "!(app in {'a', 'b'})", egress: [{action: Pass}]}
        EXPOSED | global {egress: [{action: Allow, destination: {notNets: [10.0.0.0/8]}}]}
        EXPOSED | calico {egress: [{action: Allow, destination: {selector: role == 'out'}}]} ; set {nets: [0.0.0.0/0]}
        UNKNOWN | calico {egress: [{action: Allow, destination: {selector: role == 'out'}}]}
        UNKNOWN | global {namespaceSelector: team == 'a', egress: [{action: Allow}]}
        UNKNOWN | calico {tier: security, egress: [{action: Deny}]}
        """)
    void besideAPolicyThatDeniesAll(State state, String policies) {
        Read read = under((DENY_ALL + ";" + policies).split(";"));
        assertThat(read.about("open-egress").state())
                .as(read.about("open-egress").detail())
                .isEqualTo(state);
        assertThat(read.about("open-egress").basis())
                .isEqualTo(state == State.UNKNOWN ? Basis.UNREAD : Basis.NETWORK_POLICY);
    }

    @Test
    void aCiliumPolicyDeniesByDefaultOnlyWhereItAsksTo() {
        assertThat(under("cilium {endpointSelector: {}, egress: [{}], ingress: [{}]}")
                        .closed())
                .contains("open-egress", "dns", "peer-network");
        assertThat(under("cilium {endpointSelector: {}, egress: [{}], enableDefaultDeny: {egress: false}}")
                        .exposed())
                .contains("open-egress");
    }

    @Test
    void aPortOpenToEveryAddressIsATraitOfThePod() {
        assertThat(under("k8s {podSelector: {}, egress: [{ports: [{port: 443}, {port: 8000, endPort: 9000}]}]}")
                        .only()
                        .traits())
                .filteredOn(trait -> trait.name() == Trait.Name.OPEN_PORT)
                .map(trait -> trait.workload() + " " + trait.value())
                .containsExactly("n/w 443", "n/w 8000-9000");
    }

    @Test
    void aSandboxTemplatesDefaultPolicyOpensWhatAnotherDenies() {
        String template = "apiVersion: extensions.agents.x-k8s.io/v1beta1\nkind: SandboxTemplate\nmetadata: {name: t}\n"
                + "spec: {podTemplate: {spec: {containers: [{name: c, image: i}]}}}\n---\n";
        String policy =
                "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: p}\nspec: {podSelector: {}, policyTypes: [Egress]}\n";
        assertThat(Read.text(template + policy).exposed()).contains("open-egress");
    }
}
