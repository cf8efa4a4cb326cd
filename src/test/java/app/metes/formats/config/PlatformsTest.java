package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What decides a sandbox from beside it, and the readers that follow a tool's source. A semicolon is a line break. */
class PlatformsTest {
    private static final String POD = """
            apiVersion: v1
            kind: Pod
            metadata: {name: w, namespace: t, labels: {app: w}%s}
            spec: {nodeName: n, runtimeClassName: "%s", containers: [{name: c, image: i}]}
            ---
            apiVersion: node.k8s.io/v1
            kind: RuntimeClass
            metadata: {name: safe}
            handler: %s
            """;
    private static final String PLAIN_POD = POD.formatted("", "", "runc");
    private static final String JOB = "on: push;jobs:;  a:;    runs-on: ubuntu-latest;";

    private static String state(Read read, String key) {
        if (read.exposed().contains(key)) {
            return "exposed";
        }
        return read.unknown().contains(key) ? "unknown" : read.closed().contains(key) ? "closed" : "absent";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [Service];ExecStart=/a;PrivateNetwork=yes;TemporaryFileSystem=/run          | dns | closed
            [Service];ExecStart=/a;PrivateNetwork=yes;InaccessiblePaths=/run/dbus       | dns | unknown
            [Service];ExecStart=/a;PrivateNetwork=yes;RootDirectory=/srv/r              | dns | closed
            [Service];ExecStart=/a;PrivateNetwork=yes;StandardInput=socket              | open-egress | unknown
            [Service];ExecStart=/a;PrivateIPC=yes;TemporaryFileSystem=/dev/shm          | host-ipc | closed
            [Service];ExecStart=/a;ProtectSystem=strict                                 | host-path:/home | exposed
            [Service];ExecStart=/a;ProtectSystem=strict;ProtectHome=yes                 | host-path:/home | absent
            [Service];ExecStart=/a;PrivateNetwork=yes;ProtectSomethingNew=no            | open-egress | unknown
            [Service];ExecStart=/a;[Service];ExecStart=/b;PrivateNetwork=yes            | open-egress | unknown
            `# /a.service;[Service];ExecStart=/a;# /a.service.d/b.conf;[Service];PrivateNetwork=yes` | open-egress | closed
            envar: "A=b";mount { src: "/" dst: "/" is_bind: true }                      | host-ipc | unknown
            envar: "A=b";mount { src: "/" dst: "/" is_bind: true }                      | host-path:/run | exposed
            envar: "A=b";mount { src: "/usr" dst: "/usr" is_bind: true }                | dns | closed
            envar: "A=b";mode: LATER                                                    | host-pid | unknown
            docker run --network none -v /var/run/nscd:/n i                             | dns | unknown
            docker run -v /dev/shm:/dev/shm i                                           | host-ipc | unknown
            [[runners]];executor = "docker";[runners.docker];host = "tcp://e:2376"      | nested-namespaces | unknown
            [[runners]];executor = "docker";[runners.docker];image = "i"                | nested-namespaces | closed
            [[runners]];executor = "docker-later"                                       | privileged | unknown
            services:;  a:;    image: i;    post_start: [{command: c, later: 1}]        | host-pid | unknown
            allowDomains: [a.test];services:;  default: {image: i}                      | open-egress | closed
            allowDomains: [a.test];services:;  default: {image: i}                      | allowed-destination:a.test:443 | exposed
            allowDomains: [a.test];services:;  default: {image: i}                      | cluster-api | closed
            allowDomains: [a.test];services:;  default: {image: i}                      | privileged | closed
            allowDomains: ["*"];services:;  default: {image: i}                         | open-egress | exposed
            allowEntities: [world];services:;  default: {image: i}                      | open-egress | exposed
            allowCIDR: [later];services:;  default: {image: i}                          | open-egress | unknown
            allowCIDR: [];additionalResources: [x];services:;  default: {image: i}      | open-egress | unknown
            services:;  default:;    runtimeClassName: CLUSTER_DEFAULT                  | shared-kernel | exposed
            services:;  default:;    securityContext: {privileged: true}                | privileged | exposed
            services:;  default:;    securityContext: {runAsUser: 5}                    | root-user | closed
            services:;  default:;    securityContext: {runAsUser: 5};    initContainers: [{name: a, image: i}] | root-user | exposed
            services:;  default:;    dnsRecord: true;    volumes: [{name: v, hostPath: {path: /srv}}] | host-path:/srv | exposed
            githubConfigUrl: u;containerMode: {type: kubernetes}                        | cluster-right:create/pods | exposed
            githubConfigUrl: u;template: {spec: {containers: [{name: r, image: i}]}}    | privileged | unknown
            JOB    steps: [{run: codex exec --yolo go}]                                 | tool-denylist | exposed
            JOB    steps: [{run: codex exec go, env: {A: "${{ secrets.B }}"}}]          | secret-env:A | exposed
            JOB    steps: [{run: claude -p go}]                                         | host-pid | unknown
            JOB    container: {image: i, options: --pid host};    steps: [{run: claude -p go}] | host-pid | exposed
            JOB    container: i;    steps: [{run: claude -p go}]                        | privileged | unknown
            """)
    void readsOneFile(String lines, String key, String expected) {
        assertThat(state(Read.text(lines.replace("JOB", JOB).replace(';', '\n')), key))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {toFQDNs: [{matchName: a.test}], toPorts: [{ports: [{port: "443"}]}]}             | closed
            {toCIDRSet: [{cidr: 192.0.2.0/24, except: [192.0.2.8/32]}]}                       | closed
            {toCIDRSet: [{cidr: 192.0.2.0/24, except: [198.51.100.0/24]}]}                    | exposed
            {toNodes: [{}]}                                                                   | exposed
            {toEndpoints: [{}], toPorts: [{ports: [{port: "80"}], rules: {http: [{}]}}]}      | exposed
            {toEndpoints: [{}], toPorts: [{rules: {dns: [{matchPattern: "*"}]}}]}             | exposed
            {toEndpoints: [{matchExpressions: [{key: a, operator: In}]}]}                     | exposed
            """)
    void aPolicyThatCiliumDropsClosesNothing(String rule, String expected) {
        Read read = Read.together("pod", PLAIN_POD, "policy", """
                apiVersion: cilium.io/v2
                kind: CiliumNetworkPolicy
                metadata: {name: p, namespace: t}
                specs: [{endpointSelector: {}, egress: [{}]}, {endpointSelector: {}, egress: [%s]}]
                """.formatted(rule));
        assertThat(state(read, "open-egress")).isEqualTo(expected);
        assertThat(read.warnings().contains("may drop the whole policy")).isEqualTo(!expected.equals("closed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", namespace: other"})
    void aClusterNetworkPolicyLeavesEgressUnread(String namespace) {
        String denial = "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: d, namespace: t}\n"
                + "spec: {podSelector: {}, policyTypes: [Ingress, Egress]}";
        String wider = "apiVersion: policy.networking.k8s.io/v1alpha2\nkind: ClusterNetworkPolicy\n"
                + "metadata: {name: c" + namespace + "}\nspec: {tier: Admin}";
        String[] doors = {"open-egress", "dns", "cloud-metadata", "allowed-destination", "peer-network"};
        assertThat(Read.together("pod", PLAIN_POD, "denial", denial).closed()).contains(doors);
        assertThat(Read.together("pod", PLAIN_POD, "denial", denial, "wider", wider)
                        .unread())
                .contains(doors);
        assertThat(Read.text(wider).unread()).contains(doors);
        assertThat(Read.together("values.yaml", "services:\n  default:\n    image: i", "wider", wider)
                        .closed())
                .doesNotContain(doors);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | safe | runsc | [C.runtimes.runsc];runtime_type = "io.containerd.runsc.v1"                | closed
            false | safe | runsc | [C.runtimes.runsc];runtime_type = "io.containerd.runsc.v1";runtime_path = "/containerd-shim-runc-v2" | exposed
            false | safe | runsc | [C.runtimes.runsc];runtime_type = "io.containerd.runsc.v1";base_runtime_spec = "/s" | unknown
            false | safe | runsc | [C.runtimes.runc];runtime_type = "io.containerd.runc.v2"                  | unknown
            false | safe | own   | [C.runtimes.own];runtime_type = "io.containerd.kata.v2"                   | unknown
            true  | safe | own   | [C.runtimes.own];runtime_type = "io.containerd.kata.v2"                   | closed
            false | ''   | runc  | [C];default_runtime_name = "g";[C.runtimes.g];runtime_type = "io.containerd.runsc.v1" | exposed
            true  | ''   | runc  | [C];default_runtime_name = "g";[C.runtimes.g];runtime_type = "io.containerd.runsc.v1" | closed
            """)
    void containerdSaysWhatAHandlerStarts(
            boolean live, String runtimeClass, String handler, String lines, String kernel) {
        String settings = lines.replace("[C", "[plugins.'io.containerd.cri.v1.runtime'.containerd")
                .replace(';', '\n');
        Read read = Read.together(
                "pod", POD.formatted(live ? ", uid: u" : "", runtimeClass, handler), "config.toml", settings);
        assertThat(state(read, "shared-kernel")).isEqualTo(kernel);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            docker run --network a i                                              | true  | bridge  | closed
            docker run --network a --network b i                                  | true  | bridge  | exposed
            docker run --network a i                                              | true  | plugin  | unknown
            docker run --network a i                                              | false | bridge  | exposed
            services:;  s: {image: i, networks: [a]};networks: {a: {external: true}} | true | bridge | closed
            services:;  s: {image: i, networks: [a]};networks: {a: {}}            | true  | bridge  | exposed
            services:;  s: {image: i, networks: [n]};networks: {n: {name: a, internal: true}} | false | bridge | exposed
            {"Id": "c", "HostConfig": {"NetworkMode": "a"}, "Config": {}, "NetworkSettings": {"Networks": {"a": {"NetworkID": "n1"}}}} | true | bridge | closed
            {"Id": "c", "HostConfig": {"NetworkMode": "a"}, "Config": {}, "NetworkSettings": {"Networks": {"a": {"NetworkID": "n2"}}}} | true | bridge | exposed
            """)
    void aNetworksReportSaysWhetherItIsInternal(String workload, boolean internal, String driver, String egress) {
        String network = "[{\"Name\": \"a\", \"Id\": \"n1\", \"Driver\": \"%s\", \"IPAM\": {}, \"Internal\": %s}]";
        Read read = Read.together("w", workload.replace(';', '\n'), "n", network.formatted(driver, internal));
        assertThat(state(read, "open-egress")).isEqualTo(egress);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a           | resource "aws_instance" "a" {;user_data = <<E;docker run i;E;} | Terraform
            a           | {"terraform_version": "1", "resources": []}                    | Terraform
            a           | ARG V=1;FROM i:1 AS b;RUN x \\;  docker run i                  | Dockerfile
            values.yaml | services:;  web:;    image: i                                  | helm template
            a           | services:;  web:;    image: i;    runtimeClassName: gvisor     | helm template
            a           | replicaCount: 1;image:;  repository: r                         | helm template
            a           | apiVersion: run.googleapis.com/v1;kind: Job;metadata: {name: j} | Cloud Run
            e2b.toml    | dockerfile = "e2b.Dockerfile"                                  | hosted sandbox
            a.py        | import modal;modal.Sandbox.create()                            | hosted sandbox
            """)
    void anotherPlatformsFileIsKeptWithAdvice(String name, String lines, String advice) {
        Reading reading = Formats.read(Document.of(name, lines.replace(';', '\n')), null);
        assertThat(reading.format()).isEqualTo("attachment");
        assertThat(reading.warnings().getFirst().text()).contains(advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "githubConfigSecret: {github_token: fictional-1}",
                "[plugins.cri.registry.configs.r.auth];password = \"fictional-1\"",
                JOB + "    steps: [{uses: openai/codex-action@v1, with: {openai-api-key: fictional-1}}]"
            })
    void credentialsAreMasked(String lines) {
        assertThat(Read.text(lines.replace(';', '\n')).only().secrets())
                .extracting(Secret::value)
                .contains("fictional-1");
    }

    @Test
    void longDottedKeysAreRefusedBeforeTheyFillTheMemory() {
        String keys = IntStream.range(0, 2500)
                .mapToObj(line -> "k" + line + ".a".repeat(190) + "=1\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Read.text("[plugins.cri]\n" + keys)).hasMessageContaining("the limit for TOML");
    }
}
