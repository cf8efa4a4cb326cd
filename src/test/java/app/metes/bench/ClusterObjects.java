package app.metes.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A fictional cluster, as the API server would list it: kind by kind, with status, managed fields and old templates. */
public final class ClusterObjects {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();
    private static final String TIME = "'2026-03-10T08:00:00Z'";
    private static final int WORKLOADS_IN_NAMESPACE = 25;
    private static final int PODS_ON_NODE = 50;
    private static final int DAEMON_SETS = 3;
    private static final int DEAD_REPLICA_SETS = 2;
    private static final List<String> WORDS =
            List.of("api", "billing", "cache", "gateway", "indexer", "mailer", "runner", "search", "web", "worker");

    private static final String SPEC = """
        {containers: [{name: 'main', image: 'registry.example.test/%1$s:1.%2$d', imagePullPolicy: 'IfNotPresent',
           args: ['--listen=:8080', '--name=%1$s'], ports: [{containerPort: 8080, name: 'http', protocol: 'TCP'}],
           env: [{name: 'LOG_LEVEL', value: 'info'}, {name: 'UPSTREAM', value: 'http://%1$s-backend:8080'},
             {name: 'POD_NAME', valueFrom: {fieldRef: {apiVersion: 'v1', fieldPath: 'metadata.name'}}}, %3$s],
           readinessProbe: {failureThreshold: 3, httpGet: {path: '/ready', port: 8080, scheme: 'HTTP'}, periodSeconds: 10},
           resources: {limits: {cpu: '1', memory: '512Mi'}, requests: {cpu: '100m', memory: '128Mi'}},
           securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: ['ALL']}, readOnlyRootFilesystem: %4$s},
           terminationMessagePath: '/dev/termination-log', terminationMessagePolicy: 'File',
           volumeMounts: [{mountPath: '/data', name: 'data'}]}%5$s],
         dnsPolicy: 'ClusterFirst', restartPolicy: 'Always', schedulerName: 'default-scheduler', serviceAccountName: '%1$s',
         securityContext: {runAsUser: %6$d, seccompProfile: {type: 'RuntimeDefault'}}, terminationGracePeriodSeconds: 30,
         volumes: [{name: 'data', %7$s}]}""";
    private static final String SIDECAR = """
        , {name: 'metrics', image: 'registry.example.test/metrics:2', resources: {limits: {memory: '64Mi'}}, volumeMounts: []}""";
    private static final String TOKEN = """
        {name: '%s', projected: {defaultMode: 420, sources: [{serviceAccountToken: {expirationSeconds: 3607, path: 'token'}},
          {configMap: {name: 'kube-root-ca.crt', items: [{key: 'ca.crt', path: 'ca.crt'}]}},
          {downwardAPI: {items: [{path: 'namespace', fieldRef: {apiVersion: 'v1', fieldPath: 'metadata.namespace'}}]}}]}}""";

    private record Workload(int number, String kind, String namespace, String name, int replicas) {
        String hash(int template) {
            return HexFormat.of().toHexDigits((number * 7 + template + 1) * 0x9E3779B1);
        }

        String selector() {
            return "{app: '" + name + "'}";
        }
    }

    private final Random random = new Random(1);
    private final List<Workload> workloads = new ArrayList<>();
    private final Consumer<ObjectNode> out;
    private final int nodes;
    private int pods;

    private ClusterObjects(int pods, int count, Consumer<ObjectNode> out) {
        this.out = out;
        nodes = Math.max(2, pods / PODS_ON_NODE);
        int daemons = count < pods ? DAEMON_SETS : 0;
        int spare = pods - daemons * nodes - (count - daemons);
        int[] more = new int[count];
        for (int pod = 0; pod < spare; pod++) {
            more[daemons + (int) ((count - daemons) * Math.pow(random.nextDouble(), 2))]++;
        }
        for (int i = 0; i < count; i++) {
            String kind = i < daemons ? "DaemonSet" : i % 20 == 7 ? "StatefulSet" : i % 10 == 9 ? "Job" : "Deployment";
            workloads.add(new Workload(
                    i,
                    kind,
                    "team-" + i / WORKLOADS_IN_NAMESPACE,
                    WORDS.get(i % WORDS.size()) + "-" + i,
                    i < daemons ? nodes : 1 + more[i]));
        }
    }

    /** With as many workloads as pods, no two pods are alike. */
    public static void list(int pods, int workloads, Consumer<ObjectNode> out) {
        ClusterObjects cluster = new ClusterObjects(pods, workloads, out);
        cluster.workloads.forEach(one -> IntStream.range(0, one.replicas()).forEach(i -> cluster.pod(one, i)));
        cluster.workloads.forEach(cluster::service);
        cluster.workloads.forEach(cluster::controller);
        cluster.workloads.stream()
                .filter(one -> one.kind().equals("Deployment"))
                .forEach(cluster::replicaSets);
        cluster.workloads.forEach(cluster::rightsAndPolicies);
    }

    /** The one that is written into a template of every fiftieth workload. The newest template is 0. */
    public static String password(int workload, int template) {
        return "Zq" + Long.toString(new Random(workload * 31L + template).nextLong() >>> 1, 36);
    }

    private static String spec(Workload one, int template) {
        int n = one.number();
        return SPEC.formatted(
                one.name(),
                9 - template,
                n % 50 == 4
                        ? "{name: 'DB_PASSWORD', value: '" + password(n, template) + "'}"
                        : "{name: 'API_TOKEN', valueFrom: {secretKeyRef: {key: 'token', name: '" + one.name() + "'}}}",
                n % 3 > 0,
                n % 4 == 0 ? SIDECAR : "",
                n % 11 == 5 ? 0 : 10_001,
                one.kind().equals("DaemonSet") ? "hostPath: {path: '/var/log', type: ''}" : "emptyDir: {}");
    }

    private void pod(Workload one, int replica) {
        boolean deployed = one.kind().equals("Deployment");
        boolean stateful = one.kind().equals("StatefulSet");
        String owner = deployed ? one.name() + "-" + one.hash(0) : one.name();
        String name = owner + "-" + (stateful ? String.valueOf(replica) : hex(5));
        int node = one.kind().equals("DaemonSet") ? replica : random.nextInt(nodes);
        String address = "10.64." + ++pods / 250 + "." + (1 + pods % 250);
        ObjectNode pod = parse(
                """
            {apiVersion: 'v1', kind: 'Pod', metadata: {generateName: '%1$s-', labels: {app: '%2$s', '%3$s': '%4$s'}}, spec: %5$s,
             status: {hostIP: '%6$s', hostIPs: [{ip: '%6$s'}], phase: 'Running', podIP: '%7$s', podIPs: [{ip: '%7$s'}],
               qosClass: 'Burstable', startTime: %8$s}}""",
                owner,
                one.name(),
                deployed
                        ? "pod-template-hash"
                        : stateful ? "statefulset.kubernetes.io/pod-name" : "controller-revision-hash",
                stateful ? name : one.hash(0),
                spec(one, 0),
                "10.0." + node / 250 + "." + (1 + node % 250),
                address,
                TIME);
        String token = "kube-api-access-" + hex(5);
        pod.withObject("/spec")
                .put("nodeName", "node-" + node)
                .withArray("volumes")
                .add(parse(TOKEN, token));
        for (String key : List.of("not-ready", "unreachable")) {
            pod.withArray("/spec/tolerations")
                    .add(parse(
                            "{effect: 'NoExecute', key: 'node.kubernetes.io/%s', operator: 'Exists', tolerationSeconds: 300}",
                            key));
        }
        for (JsonNode container : pod.at("/spec/containers")) {
            container
                    .withArrayProperty("volumeMounts")
                    .add(parse(
                            "{mountPath: '/var/run/secrets/kubernetes.io/serviceaccount', name: '%s', readOnly: true}",
                            token));
            pod.withArray("/status/containerStatuses")
                    .add(parse(
                            """
                {containerID: 'containerd://%s', image: %s, imageID: 'registry.example.test/%s@sha256:%s', lastState: {}, name: %s,
                 ready: true, restartCount: 0, started: true, state: {running: {startedAt: %s}}}""",
                            hex(64),
                            container.get("image"),
                            one.name(),
                            one.hash(0).repeat(8),
                            container.get("name"),
                            TIME));
        }
        for (String type :
                List.of("PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled")) {
            pod.withArray("/status/conditions")
                    .add(parse(
                            "{lastProbeTime: null, lastTransitionTime: %s, status: 'True', type: '%s'}", TIME, type));
        }
        owned(pod, deployed ? "ReplicaSet" : one.kind(), owner);
        emit(pod, one.namespace(), name);
    }

    private void service(Workload one) {
        applied(
                one,
                one.name(),
                parse(
                        """
            {apiVersion: 'v1', kind: 'Service', spec: {ports: [{name: 'http', port: 80, protocol: 'TCP', targetPort: 8080%s}],
              selector: %s, sessionAffinity: 'None', type: '%s'}, status: {loadBalancer: {}}}""",
                        one.number() % 40 == 6 ? ", nodePort: " + (30_000 + one.number() / 40) : "",
                        one.selector(),
                        one.number() % 40 == 6 ? "NodePort" : "ClusterIP"));
    }

    private void controller(Workload one) {
        applied(one, one.name(), templated(one, one.kind(), one.replicas(), 0));
    }

    private void replicaSets(Workload one) {
        for (int template = 0; template <= DEAD_REPLICA_SETS; template++) {
            ObjectNode set = templated(one, "ReplicaSet", template == 0 ? one.replicas() : 0, template);
            set.withObject("/spec/template/metadata/labels").put("pod-template-hash", one.hash(template));
            owned(set, "Deployment", one.name());
            emit(set, one.namespace(), one.name() + "-" + one.hash(template));
        }
    }

    private static ObjectNode templated(Workload one, String kind, int replicas, int template) {
        return parse(
                """
            {apiVersion: '%1$s/v1', kind: '%2$s', metadata: {generation: 3, labels: %3$s},
             spec: {%6$s selector: {matchLabels: %3$s}, template: {metadata: {labels: %3$s}, spec: %5$s}},
             status: {observedGeneration: 3, replicas: %4$d}}""",
                kind.equals("Job") ? "batch" : "apps",
                kind,
                one.selector(),
                replicas,
                spec(one, template),
                kind.equals("DaemonSet") ? "" : (kind.equals("Job") ? "parallelism: " : "replicas: ") + replicas + ",");
    }

    private void rightsAndPolicies(Workload one) {
        applied(one, one.name(), parse("{apiVersion: 'v1', kind: 'ServiceAccount'}"));
        applied(one, one.name(), parse("""
            {apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', spec: {podSelector: {matchLabels: %s}, policyTypes: ['Egress'],
              egress: [{ports: [{port: 5432, protocol: 'TCP'}], to: [{podSelector: {matchLabels: {app: 'database'}}}]}]}}""", one.selector()));
        applied(one, one.name(), parse("""
            {apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'RoleBinding',
             roleRef: {apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'reader'},
             subjects: [{kind: 'ServiceAccount', name: '%s', namespace: '%s'}]}""", one.name(), one.namespace()));
        if (one.number() % WORKLOADS_IN_NAMESPACE == 0) {
            applied(one, "reader", parse("""
                {apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role',
                 rules: [{apiGroups: [''], resources: ['configmaps', '%s'], verbs: ['get', 'list']}]}""", one.number() % 100 == 25 ? "secrets" : "pods"));
            applied(one, "deny-all", parse("""
                {apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', spec: {podSelector: {}, policyTypes: ['Ingress', 'Egress']}}"""));
        }
    }

    private void owned(ObjectNode object, String kind, String name) {
        object.withArray("/metadata/ownerReferences")
                .add(parse(
                        "{apiVersion: 'apps/v1', blockOwnerDeletion: true, controller: true, kind: '%s', name: '%s', uid: '%s'}",
                        kind, name, new UUID(name.hashCode(), 1)));
    }

    private void applied(Workload one, String name, ObjectNode object) {
        object.withObject("/metadata").put("name", name).put("namespace", one.namespace());
        String applied = object.deepCopy().without("status") + "\n";
        object.withObject("/metadata/annotations").put("kubectl.kubernetes.io/last-applied-configuration", applied);
        emit(object, one.namespace(), name);
    }

    private void emit(ObjectNode object, String namespace, String name) {
        ObjectNode managed = parse(
                "{apiVersion: %s, fieldsType: 'FieldsV1', manager: 'kube-controller-manager', operation: 'Update', time: %s}",
                object.get("apiVersion"), TIME);
        managed.set("fieldsV1", fieldsOf(object).without(List.of("f:apiVersion", "f:kind")));
        object.withObject("/metadata")
                .put("name", name)
                .put("namespace", namespace)
                .put("creationTimestamp", TIME.replace("'", ""))
                .put("resourceVersion", String.valueOf(random.nextInt(90_000_000)))
                .put("uid", new UUID(random.nextLong(), random.nextLong()).toString())
                .withArray("managedFields")
                .add(managed);
        out.accept(object);
    }

    private static ObjectNode fieldsOf(JsonNode value) {
        ObjectNode fields = JSON.createObjectNode();
        value.properties().forEach(field -> fields.set("f:" + field.getKey(), fieldsOf(field.getValue())));
        for (JsonNode item : value.isArray() ? value : List.<JsonNode>of()) {
            String key = item.has("name") ? "name" : "type";
            if (item.has(key)) {
                fields.set(
                        "k:{\"" + key + "\":" + item.get(key) + "}",
                        fieldsOf(item).set(".", JSON.createObjectNode()));
            }
        }
        return fields;
    }

    private String hex(int digits) {
        byte[] bytes = new byte[digits];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes).substring(0, digits);
    }

    private static ObjectNode parse(String template, Object... values) {
        try {
            return (ObjectNode) JSON.readTree(template.formatted(values));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
