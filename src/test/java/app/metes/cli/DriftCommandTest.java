package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.judge.drift.DriftRules;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
import app.metes.model.catalogue.Kind;
import app.metes.seal.key.Trust;
import app.metes.workbench.handover.OpenSignedPdf;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One signed pod, against today's manifests that each differ from it in one way. */
class DriftCommandTest {
    private static final String SIGNED = """
        apiVersion: v1
        kind: Pod
        metadata: {name: agent, namespace: agents}
        spec:
          serviceAccountName: agent
          runtimeClassName: kata
          securityContext: {runAsUser: 10001, runAsGroup: 10001, seccompProfile: {type: RuntimeDefault}}
          containers: [{name: a, image: "agent:1", securityContext: {capabilities: {drop: [ALL]}}}]
        ---
        apiVersion: v1
        kind: Pod
        metadata: {name: monitor, namespace: agents}
        spec: {hostPID: true, automountServiceAccountToken: false, containers: [{name: m, image: m}]}
        ---
        apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata: {name: reader}
        rules: [{apiGroups: ["", networking.k8s.io], resources: [secrets], verbs: [get]}]
        ---
        apiVersion: rbac.authorization.k8s.io/v1
        kind: RoleBinding
        metadata: {name: reader, namespace: agents}
        roleRef: {kind: ClusterRole, name: reader}
        subjects: [{kind: ServiceAccount, name: agent, namespace: agents}]
        """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void sign() throws IOException {
        Path file = folder.resolve("a.metes");
        Run.metes("new", file).succeeded();
        Run.metes("import", file, Files.writeString(folder.resolve("pods.yaml"), SIGNED), "--source", "host")
                .succeeded();
        Run.metes("keygen", folder.resolve("k.p12"), "--name", "Assessor", "--algorithm", "ecdsa")
                .succeeded();
        Run.metes("report", file, "-o", folder.resolve("a.pdf"), "--key", folder.resolve("k.p12"))
                .succeeded();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        runAsUser: 10001         | runAsUser: 10002                  | changed user of agents/agent 10001 -> 10002
        runAsGroup: 10001        | runAsGroup: 20                    | changed group of agents/agent
        serviceAccountName: agent| serviceAccountName: other         | changed service account
        runtimeClassName: kata   | priority: 1                       | changed runtime class of agents/agent kata -> none
        type: RuntimeDefault     | type: Localhost, localhostProfile: p.json | changed security profile
        kind: RoleBinding        | kind: ClusterRoleBinding          | It now holds in every namespace
        verbs: [get]             | verbs: [get, list]                | new cluster-right:list/secrets
        [secrets], verbs: [get]  | [networkpolicies], verbs: [delete]| new cluster-right:delete/networkpolicies
        runtimeClassName: kata   | hostPID: true                     | widened host-pid
        {name: agent, namespace: agents} | {name: agent, namespace: agents, annotations: {sidecar.istio.io/inject: "true"}} | unsettled
        """)
    void eachChangeIsDrift(String was, String is, String printed) throws IOException {
        Run run = drift(SIGNED.replaceFirst(Pattern.quote(was), is));
        assertThat(run.out().replaceAll("\\s+", " ")).contains(printed);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void theSameConfigurationFitsEvenStrictly() throws IOException {
        drift(SIGNED, "--strict").succeeded();
        assertThat(drift("# Saved again.\n" + SIGNED, "--json")
                        .succeeded()
                        .json()
                        .get("drifted")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aNewImageIsListedAndFailsOnlyAStrictCheck() throws IOException {
        String newImage = SIGNED.replace("agent:1", "agent:2");
        assertThat(drift(newImage).succeeded().out()).contains("agent:1 -> agent:2");
        assertThat(drift(newImage, "--strict").status()).isEqualTo(1);
    }

    @Test
    void aWorkloadThatNoFileDescribesFailsTheCheck() throws IOException {
        String withoutMonitor =
                SIGNED.replaceFirst("(?s)apiVersion: v1\nkind: Pod\nmetadata: \\{name: monitor.*?---\n", "");
        Run text = drift(withoutMonitor);
        Run json = drift(withoutMonitor, "--json");

        assertThat(List.of(text.status(), json.status())).containsOnly(1);
        assertThat(text.out())
                .containsSubsequence("The check fails, because no file describes", "agents/monitor")
                .doesNotContain("show no new");
        assertThat(json.json().get("undescribed")).map(JsonNode::asText).containsExactly("agents/monitor");
        assertThat(List.of(
                        json.json().get("passed").asBoolean(),
                        json.json().get("drifted").asBoolean()))
                .containsOnly(false);
        assertThat(drift(SIGNED, "--json").json().get("undescribed")).isEmpty();
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"worker,billing,1", "worker-417,worker-418,0", "worker,shop-worker-1,0", "eager_bell,quirky_wu,0"})
    void theSameImageStandsInOnlyUnderARelatedName(String assessed, String today, int status, @TempDir Path own)
            throws IOException {
        String report = """
            [{"Id": "5c1f0a7e9b3d", "Name": "/%s", "State": {"Status": "running"},
              "HostConfig": {"Privileged": false, "NetworkMode": "none"}, "Config": {"Image": "python:3"}}]
            """;
        Path pdf = assessmentOf(own, report.formatted(assessed));

        Run run = Run.metes("drift", pdf, Files.writeString(own.resolve("today.json"), report.formatted(today)));

        assertThat(run.status()).as(run.out()).isEqualTo(status);
    }

    @Test
    void filesThatShareNothingWithTheAssessmentNeverPass(@TempDir Path own) throws IOException {
        Path rules = Path.of("sample-engagements/coding-worker/r2/host/firewall-r2.nft");
        Path versions = Path.of("sample-engagements/coding-worker/r1/host/version-r1.json");
        Path pdf = assessmentOf(own, Files.readString(rules));

        Run.metes("drift", pdf, rules).succeeded();
        assertThat(Run.metes("drift", pdf, versions, "--json"))
                .matches(run ->
                        run.status() == 1 && !run.json().get("undescribed").isEmpty());
        assertThat(drift("").refusal()).contains("the file is empty");
    }

    private static Path assessmentOf(Path own, String configuration) throws IOException {
        Path file = own.resolve("a.metes");
        Run.metes("new", file).succeeded();
        Run.metes("import", file, Files.writeString(own.resolve("then"), configuration), "--source", "host")
                .succeeded();
        Run.metes("report", file, "-o", own.resolve("a.pdf"), "--key", folder.resolve("k.p12"))
                .succeeded();
        return own.resolve("a.pdf");
    }

    @Test
    void aKindThatTheSigningReleaseDidNotLookForIsListedAndIsNoDrift() {
        HandOver signed = new OpenSignedPdf()
                .run(folder.resolve("a.pdf"), Trust.read(List.of()))
                .handOver();
        Assessment then = Records.with(
                signed.assessment(),
                Assessment::interfaces,
                signed.assessment().interfaces().stream()
                        .filter(one -> !one.key().is(Kind.HOST_PID))
                        .toList());
        then = Records.with(
                then,
                Assessment::evidence,
                then.evidence().stream()
                        .map(item -> Records.with(item, EvidenceEntry::sha256, "other"))
                        .toList());
        var readers = new DriftRules.Readers(Formats.READERS_VERSION, Configurations::isConfiguration);
        HandOver without = Records.with(signed, HandOver::assessment, then);

        assertThat(DriftRules.compare(without, signed.assessment(), readers).interfaces())
                .extracting(Drift.Change::key)
                .containsExactly(Kind.HOST_PID.key());
        Drift older =
                DriftRules.compare(Records.with(without, HandOver::readersVersion, 1), signed.assessment(), readers);
        assertThat(older.drifted()).isFalse();
        assertThat(older.untold()).anyMatch(gap -> gap.contains("did not look for host-pid"));
    }

    private static Run drift(String manifests, Object... options) throws IOException {
        Path today = Files.writeString(folder.resolve("today.yaml"), manifests);
        return Run.metes(Stream.concat(Stream.of("drift", folder.resolve("a.pdf"), today), Stream.of(options))
                .toArray());
    }
}
