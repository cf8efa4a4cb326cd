package app.metes.bench;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A fictional namespace. Most of its workloads are alike, some have secrets and volumes of their own, and a few reach the host. */
public final class Namespace {
    private static final String DEPLOYMENT = """
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: %1$s, namespace: agents}
        spec:
          selector: {matchLabels: {app: %1$s}}
          template:
            metadata: {labels: {app: %1$s}}
            spec:
              automountServiceAccountToken: %2$s
              securityContext: {runAsUser: %3$d, seccompProfile: {type: RuntimeDefault}}
              containers:
                - name: main
                  image: registry.example.test/%1$s:1
                  securityContext: {privileged: %4$s, readOnlyRootFilesystem: %5$s, capabilities: {drop: [ALL]}}
                  resources: {limits: {memory: 1Gi, cpu: "1"}}
                  volumeMounts: [{name: data, mountPath: /data}]
              volumes: [{name: data, %6$s}]
        """;

    private Namespace() {}

    public static String of(int workloads) {
        Random random = new Random(1);
        return IntStream.range(0, workloads)
                .mapToObj(i -> DEPLOYMENT.formatted(
                        "worker-" + i,
                        random.nextInt(4) == 0,
                        random.nextInt(10) == 0 ? 0 : 10_001,
                        i % 97 == 3,
                        random.nextInt(3) > 0,
                        volume(i, random)))
                .collect(Collectors.joining("---\n"));
    }

    private static String volume(int workload, Random random) {
        if (workload % 211 == 1) {
            return "hostPath: {path: /run/containerd/containerd.sock}";
        }
        return switch (random.nextInt(10)) {
            case 0 -> "secret: {secretName: key-" + workload + "}";
            case 1 -> "hostPath: {path: /srv/cache-" + random.nextInt(5) + "}";
            default -> "emptyDir: {}";
        };
    }
}
