package app.metes.workbench.kit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.kit.Gathering;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.ui.form.SmallEngagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListRequestsTest {
    @TempDir
    Path folder;

    @Test
    void everyKindHasSomethingToAskForOnEveryPlatform() {
        for (Platform platform : Platform.values()) {
            assertThat(Kind.values())
                    .allSatisfy(kind ->
                            assertThat(Gathering.settling(kind.id(), platform)).isNotEmpty());
        }
    }

    @Test
    void theCommandsAreThoseOfTheImportedPlatform() throws IOException {
        assertThat(requestFor("podman run --name 'my job' --user app -v data:/data image"))
                .startsWith("# Evidence still needed")
                .containsSubsequence(
                        "## Needed for a conclusion",
                        "podman version > version.txt",
                        "does the host run, obey or follow any file",
                        "podman exec 'my job' id > my_job-id.txt",
                        "## Useful",
                        "podman info > info.txt")
                .contains("podman volume inspect", "three questions")
                .doesNotContain("docker ", "kubectl");
    }

    @Test
    void theFirewallIsAskedForWhileItMayCloseTheWayToTheHost() throws IOException {
        assertThat(requestFor("docker run image"))
                .containsSubsequence("input chain", "nft list ruleset", "- Host's own address", "## Useful");

        assertThat(
                        requestFor(
                                "table inet filter {\n  chain input {\n    type filter hook input priority 0; policy accept;\n  }\n}\n"))
                .doesNotContain("- Host's own address");
    }

    @Test
    void aNamespaceIsAskedForOnceHoweverManyWorkloadsItHas() throws IOException {
        String pod =
                "---\n{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: jobs}, spec: {containers: [{name: c, image: i}]}}\n";

        assertThat(requestFor(pod.formatted("a") + pod.formatted("b")))
                .containsOnlyOnce(
                        "kubectl get serviceaccounts,roles,rolebindings -n jobs -o yaml > jobs-accounts.yaml");
    }

    private String requestFor(String name, String configuration) throws IOException {
        Path engagement = folder.resolve("e.metes");
        if (Files.notExists(engagement)) {
            Run.metes("new", engagement).succeeded();
        }
        Run.metes("import", engagement, Files.writeString(folder.resolve(name), configuration), "--source", "host")
                .succeeded();
        Run.metes("request", engagement, "-o", folder.resolve("request.md")).succeeded();
        return Files.readString(folder.resolve("request.md"));
    }

    @Test
    void whatHasBeenImportedIsNotAskedForAgain() throws IOException {
        assertThat(requestFor("docker run --name worker $FLAGS image"))
                .contains(
                        "docker container inspect worker",
                        "docker version",
                        "uname -a",
                        "collect-only kit",
                        "**In the kit.**");

        assertThat(requestFor(
                        SmallEngagement.INSPECT.replace("\"HostConfig\": {", "\"HostConfig\": {\"Unheard\": 1, ")))
                .doesNotContain("container inspect");
        assertThat(requestFor("Linux build-1 6.1.0-18-amd64 #1 SMP x86_64 GNU/Linux\n"))
                .doesNotContain("uname -a");
    }

    @Test
    void aClusterIsNotAskedForWhatItSentUnderTheListsNameOrTheKits() throws IOException {
        String none = "{apiVersion: v1, kind: List, items: [], metadata: {resourceVersion: '%d'}}";
        assertThat(
                        requestFor(
                                "{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: jobs}, spec: {containers: [{name: c, image: i}]}}"))
                .contains("jobs-accounts.yaml", "jobs-policies.yaml");

        requestFor("jobs-accounts.yaml", none.formatted(1));

        assertThat(requestFor("networkpolicies.networking.k8s.io-20260310T100000Z-7.yaml", none.formatted(2)))
                .doesNotContain("jobs-accounts.yaml", "jobs-policies.yaml")
                .contains("cluster-roles.yaml");
    }

    private String requestFor(String configuration) throws IOException {
        return requestFor("input", configuration);
    }
}
