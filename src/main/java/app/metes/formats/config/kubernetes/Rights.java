package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The sensitive rights that bindings give to service accounts. */
final class Rights {
    private static final Set<String> ESCALATING = Set.of("bind", "escalate", "impersonate");
    private static final Set<String> READING = Set.of("get", "list", "watch");
    private static final Set<String> CHANGING = Set.of("create", "update", "patch");
    private static final Set<String> MAKE_PODS = PodFields.words(
            "pods deployments daemonsets statefulsets replicasets replicationcontrollers jobs cronjobs sandboxes pods/ephemeralcontainers");
    private static final Set<String> ENTER = Set.of("pods/exec", "pods/attach", "pods/portforward", "pods/proxy");
    private static final Set<String> GRANT_RIGHTS = PodFields.words("roles clusterroles users groups serviceaccounts");
    private static final Set<String> CORE_GROUPS =
            Set.of("", "*", "apps", "batch", "extensions", "rbac.authorization.k8s.io", "agents.x-k8s.io");
    private static final List<String> EDIT =
            List.of("create/pods", "create/pods/exec", "get/secrets", "impersonate/serviceaccounts");
    private static final Map<String, List<String>> BUILT_IN =
            Map.of("cluster-admin", List.of("*/*"), "admin", EDIT, "edit", EDIT, "view", List.of());

    private record Right(String name, Origin origin) {}

    private final Cluster cluster;
    private final Map<String, List<ClusterObject>> bindingsBySubject = new HashMap<>();
    private final Map<ClusterObject, List<Right>> rightsByRole = new IdentityHashMap<>();

    Rights(Cluster cluster) {
        this.cluster = cluster;
        for (String kind : List.of("RoleBinding", "ClusterRoleBinding")) {
            for (ClusterObject binding : cluster.ofKind(kind)) {
                binding.node().get("subjects").items().stream()
                        .flatMap(subject -> subjectNames(subject, binding))
                        .distinct()
                        .forEach(name -> bindingsBySubject
                                .computeIfAbsent(name, _ -> new ArrayList<>())
                                .add(binding));
            }
        }
    }

    /** Files never prove that no other binding exists, so rights are exposed or unknown, never closed. */
    void grant(Pod pod, Sandbox shared) {
        String namespace = pod.owner().namespace();
        String account = pod.serviceAccount();
        Stream.of(
                        "system:serviceaccount:" + namespace + ":" + account,
                        pod.owner().statesNamespace() ? "" : "anywhere:" + account,
                        "system:serviceaccounts:" + namespace,
                        "system:serviceaccounts",
                        "system:authenticated")
                .flatMap(subject -> bindingsBySubject.getOrDefault(subject, List.of()).stream())
                .distinct()
                .forEach(binding -> grant(binding, account, shared));
        Setting<Boolean> whole = shared.targets(Kind.CLUSTER_RIGHT).whole();
        whole.assumeUnknown(
                "No binding among the files gives the account " + account + " a sensitive right; others may exist.");
    }

    private void grant(ClusterObject binding, String account, Sandbox shared) {
        Node reference = binding.node().get("roleRef");
        String name = reference.get("name").textOr("");
        boolean clusterRole = reference.get("kind").textOr("").equals("ClusterRole");
        List<ClusterObject> roles =
                clusterRole ? cluster.named("ClusterRole", name) : cluster.named("Role", binding.namespace(), name);
        String scope =
                binding.kind().equals("RoleBinding") ? "in the namespace " + binding.namespace() : "across the cluster";
        String detail = "The account " + account + " has this " + scope + ", by the role " + name + ".";
        if (roles.isEmpty() && clusterRole && BUILT_IN.containsKey(name)) {
            BUILT_IN.getOrDefault(name, List.of())
                    .forEach(right -> shared.add(Kind.CLUSTER_RIGHT, right, detail, binding.at(reference)));
        } else if (roles.isEmpty()) {
            shared.doubt(
                    Set.of(Kind.CLUSTER_RIGHT),
                    binding.at(reference),
                    "It is bound to the role " + name + ", which is not among the files.");
        }
        for (ClusterObject role : roles) {
            rightsByRole
                    .computeIfAbsent(role, this::rightsOf)
                    .forEach(right -> shared.add(Kind.CLUSTER_RIGHT, right.name(), detail, right.origin()));
        }
    }

    private List<Right> rightsOf(ClusterObject role) {
        List<ClusterObject> sources = new ArrayList<>(List.of(role));
        for (Node selector :
                role.node().at("aggregationRule", "clusterRoleSelectors").items()) {
            cluster.ofKind("ClusterRole").stream()
                    .filter(other -> Selectors.selects(selector, other.node().at("metadata", "labels")))
                    .forEach(sources::add);
        }
        Map<String, Right> rights = new LinkedHashMap<>();
        for (ClusterObject source : sources) {
            for (Node rule : source.node().get("rules").items()) {
                List<String> groups = rule.get("apiGroups").texts();
                if (groups.isEmpty() || groups.stream().anyMatch(CORE_GROUPS::contains)) {
                    sensitive(rule).forEach(name -> rights.putIfAbsent(name, new Right(name, source.at(rule))));
                }
            }
        }
        return List.copyOf(rights.values());
    }

    private static Stream<String> sensitive(Node rule) {
        List<String> verbs = rule.get("verbs").texts().stream()
                .filter(verb -> verb.equals("*")
                        || Stream.of(ESCALATING, READING, CHANGING).anyMatch(known -> known.contains(verb)))
                .distinct()
                .toList();
        return rule.get("resources").texts().stream()
                .flatMap(resource -> verbs.stream()
                        .filter(verb -> isSensitive(verb, resource))
                        .map(verb -> verb + "/" + resource));
    }

    private static boolean isSensitive(String verb, String resource) {
        boolean any = verb.equals("*");
        if (resource.contains("*") || ESCALATING.contains(verb) || resource.equals("nodes/proxy")) {
            return true;
        }
        return (resource.equals("secrets") && (any || READING.contains(verb)))
                || (MAKE_PODS.contains(resource) && (any || CHANGING.contains(verb)))
                || (ENTER.contains(resource) && (any || verb.equals("create") || verb.equals("get")))
                || (resource.equals("serviceaccounts/token") && (any || verb.equals("create")))
                || (GRANT_RIGHTS.contains(resource) && any);
    }

    /** A workload that states no namespace may be applied in any, so it takes the bindings of its account's name. */
    private static Stream<String> subjectNames(Node subject, ClusterObject binding) {
        String name = subject.get("name").textOr("");
        if (!subject.get("kind").textOr("").equals("ServiceAccount")) {
            return Stream.of(name).filter(given -> given.startsWith("system:"));
        }
        String account = "system:serviceaccount:" + subject.get("namespace").textOr(binding.namespace()) + ":" + name;
        return name.equals(ClusterObject.DEFAULT) ? Stream.of(account) : Stream.of(account, "anywhere:" + name);
    }
}
