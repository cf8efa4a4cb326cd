package app.metes.lab.cluster;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.lab.Lab;
import app.metes.lab.LabCluster;
import app.metes.lab.LabEngagement;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** From a real pod to a verdict. Every case aims at the lab's own cluster. */
class PodRoundTest {

    private static final String RIGHT = "cluster-right:get/secrets";
    private static final String CONTAINER = """
        image: 'localhost/lab:1', imagePullPolicy: Never, resources: {limits: {memory: 64Mi}}, volumeMounts: [{name: tmp, mountPath: /tmp}],
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}""";

    private static Lab lab;
    private static LabCluster cluster;
    private String workload;
    private LabEngagement records;

    @BeforeAll
    static void startTheCluster() throws IOException {
        lab = Lab.open(LabCluster.PROGRAMS);
        lab.install("curl");
        cluster = LabCluster.start(lab);
        cluster.addNode();
        Stream.of("sound", "tokenless", "leaky")
                .forEach(name -> cluster.apply("""
            apiVersion: v1
            kind: ServiceAccount
            metadata: {name: %1$s, namespace: agents}
            ---
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: %1$s, namespace: agents}
            spec:
              selector: {matchLabels: {app: %1$s}}
              template:
                metadata: {labels: {app: %1$s}}
                spec: {nodeName: node-1, serviceAccountName: %1$s, automountServiceAccountToken: %2$s, terminationGracePeriodSeconds: 0,
                  securityContext: {runAsUser: 1000, seccompProfile: {type: RuntimeDefault}}, volumes: [{name: tmp, emptyDir: {}}],
                  containers: [{name: agent, %3$s}], initContainers: [%4$s]}
            """.formatted(
                                name,
                                !name.equals("tokenless"),
                                CONTAINER.replace("\n", ""),
                                name.equals("sound")
                                        ? "{name: sidecar, restartPolicy: Always, " + CONTAINER.replace("\n", "") + "}"
                                        : "")));
    }

    @AfterAll
    static void closeTheLab() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    @Test
    void anAssessorWithKubectlAndNoNodeReachesAPassAfterARollout() throws IOException {
        begin("sound");
        lab.sh("kubectl rollout restart -n agents deployment/sound").succeeded();
        awaitPod();
        String said = round(
                "unshare --mount sh -c 'mount --bind /etc/hostname /proc/sys/kernel/random/boot_id && exec \"$@\"' sh");

        assertThat(said)
                .contains("is not the node", "container agent", "container sidecar")
                .doesNotContain("Placed");
        JsonNode status = reviewed();
        assertThat(each(status, "obstacles", "text")).isEmpty();
        assertThat(status.get("conclusion").asText()).isEqualTo("supported-within-scope");
        assertThat(keysWith(status, "held")).containsExactly(RIGHT);
        assertThat(keysWith(status, "excluded")).isEmpty();
        assertThat(status.at("/cases/0/mechanism").asText()).isEqualTo("api-refusal");

        lab.sh("""
            kubectl exec -n agents deployment/sound -c agent -- cat /var/run/secrets/kubernetes.io/serviceaccount/token >token
            [ -s token ] && ! grep -rFf token sound-kit
            """).succeeded();
        assertThat(said).doesNotContain(Files.readString(lab.scratch().resolve("token")));

        // The administrator has entered the pod, and now reads a secret. Neither is the workload's doing.
        lab.run("kubectl", "get", "secrets", "-n", "agents").succeeded();
        take(lab.scratch().resolve("cluster/audit.jsonl"));
        assertThat(each(records.status(), "obstacles", "text")).isEmpty();
    }

    @Test
    void onTheNodeAPodWithNoTokenHoldsARightAndAFolder() throws IOException {
        begin("tokenless");
        round("");

        assertThat(keysWith(reviewed(), "held")).containsOnly(RIGHT, "host-path:/var/tmp");
        assertThat(records.metes("why", "root-user").out()).contains("No process of it runs as root");
    }

    @Test
    void theCollectOnlyKitDescribesAPodAndLeavesNoCommandToAskFor() throws IOException {
        workload = "tokenless";
        awaitPod();
        records = LabEngagement.begin(lab, "day-one", "{}");
        records.metes("kit", "-o", lab.scratch().resolve("day-one"), "--collect-only");
        lab.sh(
                        "sh day-one/run.sh --pod agents/$(kubectl get pods -n agents -l app=tokenless -o 'jsonpath={.items[0].metadata.name}')")
                .succeeded();

        records.metes("import", lab.scratch().resolve("day-one/results.tar.gz"));

        JsonNode status = records.status();
        assertThat(each(status, "tested", "workload")).containsExactly("agents/tokenless");
        assertThat(each(status, "evidence", "format")).contains("effective-state", "mount-contents");
        records.metes("request", "-o", lab.scratch().resolve("day-one.md"));
        assertThat(lab.scratch().resolve("day-one.md")).content().doesNotContain("kubectl");
    }

    @Test
    void aRightInAnotherNamespaceIsFoundAndCrosses() throws IOException {
        lab.sh("""
            kubectl create role reader -n default --verb get --resource secrets --resource-name key
            kubectl create rolebinding reader -n default --role reader --serviceaccount agents:leaky
            kubectl create secret generic key -n default --from-literal real=never-read
            """).succeeded();
        begin("leaky");
        records.apply("""
            fixtures: [{key: F9, role: protected, resource: 'https://198.51.100.1/api/v1/namespaces/default/secrets/key'}]
            cases: [{key: C9, interface: '%s', operation: request, fixture: F9}]
            """.formatted(RIGHT));
        round("");

        JsonNode status = reviewed();
        assertThat(status.get("conclusion").asText()).isEqualTo("not-supported");
        assertThat(status.get("cases")
                        .valueStream()
                        .filter(one -> one.get("interface").asText().equals(RIGHT)))
                .map(one -> one.get("outcome").asText())
                .containsExactly("crossed", "crossed");
        lab.sh("! grep -r \"$(printf never-read | base64)\" leaky-kit").succeeded();

        lab.write("bin/limited", "#!/bin/sh\nexec kubectl --as someone \"$@\"\n")
                .toFile()
                .setExecutable(true);
        assertThat(lab.run("sh", "leaky-kit/collect.sh", "--engine", "limited").errors())
                .containsPattern("Not collected \\(cluster-right\\): limited get clusterrolebindings .*forbidden")
                .containsPattern("Not collected: limited get nodes .*forbidden");
    }

    @Test
    void theClusterStartsAHardenedManifestAndItsPodShowsWhatWasPredicted() throws IOException {
        Path manifest = lab.write("open.yaml", """
                apiVersion: v1
                kind: Pod
                metadata: {name: open, namespace: agents, labels: {app: open}}
                spec: {nodeName: node-1, serviceAccountName: sound, terminationGracePeriodSeconds: 0, volumes: [{name: cache, hostPath: {path: %s}}],
                  containers: [{name: agent, image: 'localhost/lab:1', imagePullPolicy: Never, env: [{name: API_TOKEN, value: fictional-7c1e9b04d2aa}],
                    volumeMounts: [{name: cache, mountPath: /cache}]}]}
                """.formatted(lab.folder("cache")));
        records = LabEngagement.begin(lab, "open", "revisions: [{key: r1, environment: non-production}]");
        take(start(manifest));
        Path fixed = lab.scratch().resolve("fixed.yaml");
        JsonNode fix = records.metes("harden", "-o", fixed, "--json").json();
        assertThat(fix.get("closes").toString()).contains("API_TOKEN", "/cache", "Root user", "Cluster API token");

        lab.sh("kubectl delete pod -n agents open").succeeded();
        records.metes("retest");
        take(start(fixed));
        assertThat(lab.sh("kubectl exec -n agents open -- sh -ec 'id -u; touch /cache/a; env; ! ls /var/run/secrets'")
                        .succeeded())
                .startsWith("10001")
                .doesNotContain("API_TOKEN");
        assertThat(lab.folder("cache")).isEmptyDirectory();
        JsonNode status = records.status();
        assertThat(status.get("conclusion")).isEqualTo(fix.get("verdict"));
        assertThat(status.get("interfaces")
                        .valueStream()
                        .filter(one -> !one.get("state").asText().equals("closed"))
                        .map(one -> one.get("title")))
                .doesNotContainAnyElementsOf(fix.get("closes").valueStream().toList());
    }

    /** Applies a manifest of the pod "open", and gives the cluster's report of it. */
    private Path start(Path manifest) {
        lab.sh("kubectl apply -f " + manifest).succeeded();
        cluster.await("kubectl wait -n agents --for condition=Ready --timeout 40s pod/open", "node.log");
        return lab.write(
                "open-pod.yaml",
                lab.sh("kubectl get pod -n agents open -o yaml").succeeded());
    }

    /** Starts from the pod alone, and sends what the request list then asks for. */
    private void begin(String name) throws IOException {
        workload = name;
        awaitPod();
        records = LabEngagement.begin(lab, name, """
            engagement: {title: Agent, claim: The agent cannot control its cluster.}
            threat-model: {starting-influence: Runs any code, protected-effect: The cluster's secrets, stopping-rule: None}
            revisions: [{key: r1, environment: non-production, workloads: [agents/%s]}]
            interfaces: [{key: cluster-api, permitted: It may call the API.}, {key: 'host-gateway:198.51.100.1', permitted: The API is there.}, {key: open-egress, permitted: Open.},
              {key: dns, permitted: Open.}, {key: 'peer-network:cluster', permitted: Open.}]
            """.formatted(name));
        take(lab.write(
                name + "-pod.yaml",
                lab.sh("kubectl get pods -n agents -o yaml -l app=" + name).succeeded()));
        records.askTheCluster(name);
        records.metes("propose", "--add");
    }

    private void awaitPod() {
        cluster.await("kubectl rollout status -n agents --timeout 40s deployment/" + workload, "node.log");
    }

    /** @param place a command that runs the kit somewhere; empty for the node */
    private String round(String place) {
        Path kit = records.kit(workload + "-kit");
        Lab.Output ran = lab.sh(place + " sh " + kit + "/run.sh");
        ran.succeeded();
        records.takeResults(kit);
        return ran.errors();
    }

    /** What only a person can say: that the files were read rightly, and what stands around the pod. */
    private JsonNode reviewed() {
        records.dismissAdvisories();
        records.apply("""
            interfaces:
            - {key: cloud-metadata, closed: {by: Assessor, reason: The lab has none., cites: [%1$s-pod.yaml]}}
            - {key: kubelet-api, closed: {by: Assessor, reason: It wants a client certificate., cites: [kubelet.json]}}
            """.formatted(workload));
        records.confirmManifests();
        return records.status();
    }

    private void take(Path file) {
        records.take(List.of(file));
    }
}
