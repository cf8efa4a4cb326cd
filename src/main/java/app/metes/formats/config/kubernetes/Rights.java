package app.metes.formats.config.kubernetes;

import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The sensitive rights that bindings give to service accounts. */
final class Rights {
    private static final String CHANGE = "create update patch";
    private static final String CHANGE_OR_REMOVE = CHANGE + " delete deletecollection";

    /** Verbs that matter on some resources of an API group. */
    private record Sensitive(String group, Set<String> resources, Set<String> verbs) {
        Sensitive(String group, String resources, String verbs) {
            this(group, new TreeSet<>(KnownKeys.words(resources)), KnownKeys.words(verbs + " *"));
        }
    }

    private static final String CALICO = "networkpolicies globalnetworkpolicies networksets globalnetworksets tiers";
    private static final List<Sensitive> SENSITIVE = List.of(
            new Sensitive("", "secrets", "get list watch " + CHANGE),
            new Sensitive("", "pods replicationcontrollers pods/ephemeralcontainers", CHANGE_OR_REMOVE),
            new Sensitive("", "pods/exec pods/attach pods/portforward pods/proxy", "create get"),
            new Sensitive("", "nodes/proxy", "get list watch " + CHANGE),
            new Sensitive("", "persistentvolumes namespaces nodes", CHANGE),
            new Sensitive("", "serviceaccounts/token", "create"),
            new Sensitive("", "users groups serviceaccounts", "impersonate"),
            new Sensitive("apps", "deployments daemonsets statefulsets replicasets", CHANGE_OR_REMOVE),
            new Sensitive("extensions", "deployments daemonsets replicasets networkpolicies", CHANGE_OR_REMOVE),
            new Sensitive("batch", "jobs cronjobs", CHANGE_OR_REMOVE),
            new Sensitive("agents.x-k8s.io", "sandboxes", CHANGE_OR_REMOVE),
            new Sensitive("extensions.agents.x-k8s.io", "sandboxtemplates sandboxclaims", CHANGE),
            new Sensitive("argoproj.io", "workflows workflowtemplates cronworkflows applications rollouts", CHANGE),
            new Sensitive("tekton.dev", "tasks taskruns pipelines pipelineruns", CHANGE),
            new Sensitive(
                    "rbac.authorization.k8s.io",
                    "roles clusterroles rolebindings clusterrolebindings",
                    "bind escalate " + CHANGE),
            new Sensitive("networking.k8s.io", "networkpolicies", CHANGE_OR_REMOVE),
            new Sensitive(
                    "policy.networking.k8s.io",
                    "adminnetworkpolicies baselineadminnetworkpolicies clusternetworkpolicies",
                    CHANGE_OR_REMOVE),
            new Sensitive(
                    "cilium.io",
                    "ciliumnetworkpolicies ciliumclusterwidenetworkpolicies ciliumcidrgroups",
                    CHANGE_OR_REMOVE),
            new Sensitive("projectcalico.org", CALICO, CHANGE_OR_REMOVE),
            new Sensitive("crd.projectcalico.org", CALICO, CHANGE_OR_REMOVE),
            new Sensitive("node.k8s.io", "runtimeclasses", CHANGE_OR_REMOVE),
            new Sensitive("certificates.k8s.io", "certificatesigningrequests/approval", "update patch"),
            new Sensitive(
                    "admissionregistration.k8s.io",
                    "mutatingwebhookconfigurations validatingwebhookconfigurations validatingadmissionpolicies validatingadmissionpolicybindings",
                    CHANGE_OR_REMOVE));

    /** In these groups a star among the resources is reported as written. In the others it is spelt out. */
    private static final Set<String> CORE_GROUPS =
            Set.of("", "*", "apps", "batch", "extensions", "rbac.authorization.k8s.io", "agents.x-k8s.io");

    private static final Set<String> ESCALATING = Set.of("bind", "escalate", "impersonate");
    private static final List<String> EDIT = List.of(
            "create/pods", "create/pods/exec", "get/secrets", "impersonate/serviceaccounts", "create/networkpolicies");
    private static final Map<String, List<String>> BUILT_IN = Map.of(
            "cluster-admin",
            List.of("*/*"),
            "admin",
            EDIT,
            "edit",
            EDIT,
            "view",
            List.of(),
            "system:discovery",
            List.of(),
            "system:basic-user",
            List.of(),
            "system:public-info-viewer",
            List.of(),
            "system:service-account-issuer-discovery",
            List.of());

    /** @param only the names of the objects to which it is limited; none where it covers all */
    private record Right(String name, List<String> only, Origin origin) {}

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
                        pod.owner().statesNamespace() ? "unplaced:" + account : "anywhere:" + account,
                        "system:serviceaccounts:" + namespace,
                        "system:serviceaccounts",
                        "system:authenticated")
                .flatMap(subject -> bindingsBySubject.getOrDefault(subject, List.of()).stream())
                .distinct()
                .forEach(binding -> grant(binding, account, shared));
        shared.targets(Kind.CLUSTER_RIGHT)
                .whole()
                .assumeUnknown("No binding among the files gives the account " + account
                        + " a sensitive right; others may exist.");
    }

    private void grant(ClusterObject binding, String account, Sandbox shared) {
        Node reference = binding.node().get("roleRef");
        String name = reference.get("name").textOr("");
        boolean clusterRole = reference.get("kind").textOr("").equals("ClusterRole");
        List<ClusterObject> roles =
                clusterRole ? cluster.named("ClusterRole", name) : cluster.named("Role", binding.namespace(), name);
        boolean local = binding.kind().equals("RoleBinding");
        Stream<Right> rights =
                roles.stream().flatMap(role -> rightsByRole.computeIfAbsent(role, this::rightsOf).stream());
        if (roles.isEmpty() && clusterRole && BUILT_IN.containsKey(name)) {
            rights = BUILT_IN.getOrDefault(name, List.of()).stream()
                    .map(right -> new Right(right, List.of(), binding.at(reference)));
        } else if (roles.isEmpty()) {
            shared.doubt(
                    Set.of(Kind.CLUSTER_RIGHT),
                    binding.at(reference),
                    "It is bound to the role " + name + ", which is not among the files.",
                    "Import kubectl get roles,clusterroles -o yaml too.");
        }
        rights.forEach(right -> {
            String scope = (local ? "in the namespace " + binding.namespace() : "across the cluster")
                    + (right.only().isEmpty() ? "" : ", for " + English.list(right.only()) + " only");
            shared.add(
                    Kind.CLUSTER_RIGHT,
                    right.name(),
                    "The account " + account + " has this " + scope + ", by the role " + name + ".",
                    right.origin());
            String where = right.name() + " in " + (local ? binding.namespace() : "*");
            (right.only().isEmpty() ? Stream.of(where) : right.only().stream().map(object -> where + "/" + object))
                    .forEach(trait -> shared.trait(Trait.Name.RIGHT, trait, right.origin()));
        });
    }

    /** Those that cover every object come first, so that they are the ones shown. */
    private List<Right> rightsOf(ClusterObject role) {
        Set<ClusterObject> sources = new LinkedHashSet<>();
        aggregate(role, sources);
        Map<String, Right> rights = new LinkedHashMap<>();
        for (ClusterObject source : sources) {
            for (Node rule : source.node().get("rules").items()) {
                List<String> only = rule.get("resourceNames").texts();
                sensitive(rule)
                        .forEach(name -> rights.putIfAbsent(name + only, new Right(name, only, source.at(rule))));
            }
        }
        return rights.values().stream()
                .sorted(Comparator.comparing(right -> !right.only().isEmpty()))
                .toList();
    }

    private void aggregate(ClusterObject role, Set<ClusterObject> sources) {
        Deque<ClusterObject> waiting = new ArrayDeque<>(List.of(role));
        while (!waiting.isEmpty()) {
            ClusterObject next = waiting.poll();
            List<Node> selectors = sources.add(next)
                    ? next.node().at("aggregationRule", "clusterRoleSelectors").items()
                    : List.of();
            for (Node selector : selectors) {
                cluster.ofKind("ClusterRole").stream()
                        .filter(other -> Selectors.selects(
                                        selector, PodLabels.of(other.node().at("metadata", "labels"), _ -> false))
                                != Fit.NO)
                        .forEach(waiting::add);
            }
        }
    }

    private static Stream<String> sensitive(Node rule) {
        List<String> groups = rule.get("apiGroups").texts();
        boolean core = groups.isEmpty() || groups.stream().anyMatch(CORE_GROUPS::contains);
        List<Sensitive> rows = SENSITIVE.stream()
                .filter(row -> groups.isEmpty()
                        || groups.contains("*")
                        || groups.contains(row.group())
                        || (core && CORE_GROUPS.contains(row.group())))
                .toList();
        List<String> verbs = rule.get("verbs").texts().stream()
                .filter(verb -> SENSITIVE.stream().anyMatch(row -> row.verbs().contains(verb)))
                .distinct()
                .toList();
        return rule.get("resources").texts().stream()
                .distinct()
                .flatMap(resource -> verbs.stream().flatMap(verb -> {
                    Stream<String> named = rows.stream()
                            .filter(row -> row.verbs().contains(verb)
                                    && !(resource.equals("*") && CORE_GROUPS.contains(row.group())))
                            .flatMap(row -> row.resources().stream())
                            .filter(known -> known.equals(resource)
                                    || (resource.equals("*") && !groups.isEmpty() && !groups.contains("*")));
                    boolean asWritten = core && (resource.contains("*") || ESCALATING.contains(verb));
                    return Stream.concat(asWritten ? Stream.of(resource) : Stream.empty(), named)
                            .map(known -> verb + "/" + known);
                }));
    }

    /** An object that states no namespace may be applied in any, so it is joined by the account's name alone. */
    private static Stream<String> subjectNames(Node subject, ClusterObject binding) {
        String name = subject.get("name").textOr("");
        if (!subject.get("kind").textOr("").equals("ServiceAccount")) {
            return Stream.of(name).filter(given -> given.startsWith("system:"));
        }
        String account = "system:serviceaccount:" + subject.get("namespace").textOr(binding.namespace()) + ":" + name;
        boolean unplaced = PodFields.isPlaceholder(subject.get("namespace"))
                || (!subject.has("namespace") && !binding.statesNamespace());
        return name.equals(ClusterObject.DEFAULT)
                ? Stream.of(account)
                : Stream.of(account, "anywhere:" + name, unplaced ? "unplaced:" + name : account);
    }
}
