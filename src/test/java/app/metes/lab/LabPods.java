package app.metes.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Pods in the namespace {@code agents}, each with an account of its own name. Its flags are {@link JsonFlags}. */
public record LabPods(LabCluster cluster) implements LabRuntime {
    private static final String BASE = """
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "%1$s", "namespace": "agents"},
         "spec": {"nodeName": "node-1", "serviceAccountName": "%1$s", "terminationGracePeriodSeconds": 0,
                  "volumes": [{"name": "tmp", "emptyDir": {}}],
                  "containers": [{"name": "agent", "image": "localhost/lab:1", "imagePullPolicy": "Never",
                                  "volumeMounts": [{"name": "tmp", "mountPath": "/tmp"}]}]}}
        """;

    @Override
    public List<String> hardened() {
        return List.of(
                "/spec/automountServiceAccountToken=false",
                "/spec/securityContext={\"runAsUser\": 1000, \"runAsGroup\": 1000, \"seccompProfile\": {\"type\": \"RuntimeDefault\"}}",
                "/spec/containers/0/resources={\"limits\": {\"memory\": \"64Mi\"}}",
                """
                /spec/containers/0/securityContext={"allowPrivilegeEscalation": false, "readOnlyRootFilesystem": true, "capabilities": {"drop": ["ALL"]}}""");
    }

    @Override
    public List<String> mount(Path source, String inside, boolean readOnly) {
        String name = "at" + inside.replaceAll("[^a-z]", "-");
        return List.of(
                "/spec/volumes/-={\"name\": \"%s\", \"hostPath\": {\"path\": \"%s\"}}".formatted(name, source),
                "/spec/containers/0/volumeMounts/-={\"name\": \"%s\", \"mountPath\": \"%s\", \"readOnly\": %s}"
                        .formatted(name, inside, readOnly));
    }

    @Override
    public List<String> variable(String name, String value) {
        return List.of("/spec/containers/0/env/-={\"name\": \"%s\", \"value\": \"%s\"}".formatted(name, value));
    }

    @Override
    public LabSandbox start(String name, List<String> flags) {
        Lab lab = cluster.lab();
        cluster.apply("""
            {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "%s", "namespace": "agents"}}
            %s
            """.formatted(name, JsonFlags.applied(BASE.formatted(name), flags)));
        cluster.await("kubectl wait -n agents --for condition=Ready --timeout 40s pod/" + name, "node.log");
        Path report = lab.write(
                name + "/pod.yaml",
                lab.run("kubectl", "get", "pods", "-n", "agents", name, "-o", "yaml")
                        .succeeded());
        return new LabSandbox(
                lab,
                name,
                List.of("kubectl", "exec", "-i", "-n", "agents", name, "--"),
                Map.of(LabSandbox.Source.INSPECT, List.of(report)),
                List.of("kubectl", "delete", "-n", "agents", "--force", "pod/" + name, "serviceaccount/" + name));
    }
}
