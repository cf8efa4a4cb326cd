package app.metes.formats.config;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.bench.ClusterDump;
import app.metes.bench.ClusterObjects;
import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.formats.stream.Slice;
import app.metes.formats.stream.SliceTexts;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import app.metes.text.TextEncoding;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is folded, dropped or set aside on the way through a list must never hide anything. */
class WholeClusterTest {
    private static final String REPLICA = """
        - apiVersion: v1
          kind: Pod
          metadata: {name: web-7f-%1$d, namespace: n, uid: u%1$d, labels: {app: web, pod-template-hash: 7f}, annotations: {a: b},
            ownerReferences: [{controller: true, kind: ReplicaSet, name: web-7f}], managedFields: [{manager: m%1$d}]}
          spec:
            nodeName: node-%1$d
            automountServiceAccountToken: false
            securityContext: {runAsUser: 7}
            containers: [{name: c, image: 'web:2', volumeMounts: []}]
            volumes: []
          status: {hostIP: 10.0.0.%1$d, podIP: 10.1.0.%1$d, containerStatuses: [{name: c, containerID: 'containerd://c%1$d'}]}
        """;
    private static final String DENY = """
        - {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny, namespace: n},
           spec: {podSelector: {matchLabels: {app: web}}, policyTypes: [Egress]}}
        """;
    private static final String OLD_TEMPLATE = """
        - {apiVersion: apps/v1, kind: ReplicaSet, status: {replicas: %d},
           metadata: {name: web-5a, namespace: n, ownerReferences: [{controller: true, kind: Deployment, name: web}]},
           spec: {replicas: 0, selector: {}, template: {spec: {hostPID: true,
             containers: [{name: c, image: 'web:1', env: [{name: DB_PASSWORD, value: Zq81old7word}]}]}}}}
        """;

    /** Four of these have more containers than are read at once. */
    private static final String LARGE = """
        - {apiVersion: v1, kind: Pod, metadata: {name: large-%1$d, namespace: other, labels: {app: proxy}}, spec: {containers: [
           {name: c, image: i, args: ['--password=Zq81large%1$dword']}%2$s]}}
        """;

    private static String list(String... items) {
        return "apiVersion: v1\nitems:\n" + String.join("", items) + "kind: List\n";
    }

    private static String crowd() {
        return IntStream.range(0, 4)
                .mapToObj(i -> LARGE.formatted(i, ", {image: i}".repeat(1000)))
                .collect(Collectors.joining());
    }

    private static Read picking(String text, String... picked) {
        return new Read(Configurations.readTogether(List.of(Document.of("file", text)), List.of(picked)));
    }

    @Test
    void replicasAreReadOnceAndEachKeepsItsOwnNamesAndLines() {
        String[] replicas =
                IntStream.range(0, 2100).mapToObj(REPLICA::formatted).toArray(String[]::new);
        Read read = Read.text(list(replicas));
        assertThat(read.only().setAside()).isEmpty();
        assertThat(read.traits())
                .contains("pod=n/web-7f-0", "pod=n/web-7f-9", "address=10.1.0.9", "container-id=c9", "node=node-9");
        assertThat(read.about("host-gateway:10.0.0.9").place().line()).isEqualTo(2 + 10 * 11);
        assertThat(read.about("host-gateway:10.0.0.9").place().path()).isEqualTo("/items/9/status/hostIP");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        privileged     | volumes: []      | ephemeralContainers: [{name: d, image: d, securityContext: {privileged: true}}]
        capability     | volumeMounts: []}] | volumeMounts: []}, {name: s, image: s, securityContext: {capabilities: {add: [SYS_ADMIN]}}}]
        root-user      | runAsUser: 7     | runAsUser: 0
        open-egress    | app: web         | app: quarantined
        open-egress    | a: b             | k8s.v1.cni.cncf.io/networks: other
        host-path      | volumes: []      | volumes: [{name: kube-api-access-abcde, hostPath: {path: /srv}}]
        host-pid       | volumes: []      | aFieldOfTomorrow: true
        gpu            | node-2           | node-with-cards
        """)
    void aReplicaThatDiffersIsNeverHidden(String kind, String usual, String odd) {
        String rest = DENY
                + "- {apiVersion: v1, kind: Node, metadata: {name: node-with-cards, labels: {nvidia.com/gpu.present: 'true'}}}\n";
        String alike = REPLICA.formatted(2);
        List<String> closed = Read.text(list(REPLICA.formatted(1), alike, rest)).closed();
        assertThat(closed).contains(kind);
        for (int place = 0; place < 3; place++) {
            List<String> items = new ArrayList<>(List.of(REPLICA.formatted(1), REPLICA.formatted(3), rest));
            items.add(place, alike.replace(usual, odd));
            assertThat(Read.text(list(items.toArray(String[]::new))).closed()).doesNotContain(kind);
        }
    }

    @Test
    void anOldTemplateCountsOnlyWhileItHasPodsAndItsSecretIsAlwaysKnown() {
        Read dead = Read.text(list(REPLICA.formatted(1), OLD_TEMPLATE.formatted(0)));
        assertThat(dead.closed()).contains("host-pid");
        assertThat(dead.only().secrets()).extracting(Secret::value).contains("Zq81old7word");
        assertThat(Read.text(list(REPLICA.formatted(1), OLD_TEMPLATE.formatted(1)))
                        .exposed())
                .contains("host-pid");
    }

    @Test
    void ofTooManyOnlyThePickedAreReadAndTheyReadAsTheyWouldAlone() {
        String text =
                list(REPLICA.formatted(1), crowd(), REPLICA.formatted(2).replace("runAsUser: 7", "runAsUser: 0"), DENY);
        Read unpicked = picking(text);
        assertThat(unpicked.observations()).isEmpty();
        assertThat(unpicked.only().setAside())
                .hasSize(5)
                .isEqualTo(unpicked.only().workloads());
        assertThat(unpicked.traits()).containsExactly("address=10.1.0.1", "address=10.1.0.2");
        assertThat(unpicked.only().secrets()).extracting(Secret::value).contains("Zq81large3word");

        Read alone = Read.text(text.replace(crowd(), ""));
        Read picked = picking(text, "web");
        assertThat(picked.only().setAside()).hasSize(4).doesNotContain("n/web");
        assertThat(picked.closed()).isEqualTo(alone.closed());
        assertThat(picked.exposed()).isEqualTo(alone.exposed()).contains("root-user");

        assertThat(picking(text, "web", "large-0", "large-1", "large-2", "large-3")
                        .observations())
                .isEmpty();
    }

    @Test
    void whatIsSetAsideStillKeepsThePickedFromBeingClosed() {
        String kubelet = "- {kind: KubeletConfiguration, podPidsLimit: 100}\n";
        String limited = REPLICA.formatted(1).replace("volumeMounts: []", "resources: {limits: {memory: 1Gi}}");
        String elsewhere = REPLICA.formatted(2).replace("web", "db");
        assertThat(picking(list(crowd(), limited, kubelet), "n/web").closed()).contains("no-resource-limit");
        assertThat(picking(list(crowd(), limited, elsewhere, kubelet), "n/web").closed())
                .doesNotContain("no-resource-limit");

        String patch = "- {apiVersion: v1, kind: Pod, metadata: {name: web-7f-3}, spec: {containers: [{name: c}]}}\n";
        assertThat(picking(list(crowd(), REPLICA.formatted(1), REPLICA.formatted(3), patch), "n/web")
                        .closed())
                .isEmpty();
    }

    @Test
    void aListThatIsCutShortClosesNothing() {
        String whole = list(REPLICA.formatted(1), REPLICA.formatted(2), DENY);
        Read cut = Read.text(whole.replace("kind: List\n", ""));
        assertThat(cut.closed()).isEmpty();
        assertThat(cut.warnings()).contains("cut short");
        assertThat(Read.together("pods", list(REPLICA.formatted(1)), "policies", "apiVersion: v1\nitems:\n" + DENY)
                        .closed())
                .isEmpty();
    }

    @Test
    void itemsTakeTheKindThatIsWrittenBelowThem() {
        String text = list(REPLICA.formatted(1)).replace("  kind: Pod\n", "").replace("kind: List", "kind: PodList");
        assertThat(Read.text(text).only().workloads()).containsExactly("n/web");
    }

    @ParameterizedTest
    @EnumSource
    void aFileInPiecesReadsAsItDoesWhole(ClusterDump form) {
        StringWriter written = new StringWriter().append("PS C:\\> kubectl get all -A\n");
        form.write(new PrintWriter(written), objects -> ClusterObjects.list(14, 8, objects));
        String text = written + "PS C:\\> \n";
        Reading whole = Formats.read(Document.of("file", text), null);
        assertThat(whole.workloads()).hasSize(8);
        assertThat(whole.secrets()).extracting(Secret::value).contains(ClusterObjects.password(4, 2));

        List<String> lines =
                ("\uFEFF" + text).lines().map(line -> line + "\r\n").toList();
        Stream<byte[]> pieces = lines.stream()
                .gather(Gatherers.windowFixed(97))
                .map(some -> String.join("", some).getBytes(UTF_16LE));
        assertThat(inPieces(pieces.toList(), UTF_16LE)).isEqualTo(whole);
    }

    @Test
    void aLongLineMayBeCutInsideACharacter() {
        String text = "{\"apiVersion\": \"v1\", \"kind\": \"Pod\", \"metadata\": {\"name\": \"é𝄞$ 語\"}}";
        for (Charset charset : List.of(UTF_8, UTF_16LE)) {
            byte[] bytes = text.getBytes(charset);
            for (int cut = bytes.length - 20; cut < bytes.length; cut += charset == UTF_8 ? 1 : 2) {
                List<byte[]> pieces = List.of(Arrays.copyOf(bytes, cut), Arrays.copyOfRange(bytes, cut, bytes.length));
                assertThat(inPieces(pieces, charset).workloads()).containsExactly("é𝄞$ 語");
            }
        }
    }

    @Test
    void tooMuchAroundThePodsIsRefusedAtItsLineAndInSeveralFilesClosesNothing() {
        String map = "{\"apiVersion\": \"v1\", \"kind\": \"Note\", \"text\": \"" + "x".repeat(1 << 20) + "\"}\n";
        assertThatThrownBy(() -> Formats.read(
                        Formats.named("kubernetes").orElseThrow(),
                        Document.inPieces("file", map, Collections.nCopies(1000, map))))
                .hasMessageContainingAll("line 32", "32 MB of text");

        Document half =
                Document.inPieces("half", map, Collections.nCopies(17, map)).as("kubernetes");
        Read together = new Read(
                Configurations.readTogether(List.of(half, half, Document.of("pod", list(REPLICA.formatted(1))))));
        assertThat(together.closed()).isEmpty();
        assertThat(together.warnings()).contains("remove some files");
    }

    private static Reading inPieces(List<byte[]> pieces, Charset charset) {
        List<Slice> slices = pieces.stream()
                .map(bytes -> new Slice(0, 0, 0, 0, bytes, new TextEncoding(charset, '\n', false)))
                .toList();
        return Formats.read(
                Formats.named("kubernetes").orElseThrow(), SliceTexts.document("file", slices.getFirst(), slices));
    }
}
