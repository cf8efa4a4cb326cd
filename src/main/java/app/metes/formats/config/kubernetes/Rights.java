package app.metes.formats.config.kubernetes;

import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.fact.Trait;
import app.metes.model.target.Right;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sensitive rights that bindings give to service accounts. */
final class Rights {
    private static final String BOOTSTRAP_SIGNER = "system:controller:bootstrap-signer";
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
    private record Grant(String name, List<String> only, Origin origin) {}

    /** @param unrated one thing that it allows, and that Metes cannot rate */
    private record Role(List<Grant> grants, Optional<Grant> unrated) {}

    private final Cluster cluster;
    private final Map<String, List<ClusterObject>> bindingsBySubject = new HashMap<>();
    private final Map<ClusterObject, Role> roles = new IdentityHashMap<>();
    private final Optional<ClusterObject> allBindings;

    Rights(Cluster cluster) {
        this.cluster = cluster;
        allBindings = allBindings(cluster);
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

    /** @param storedToken whether the pod mounts a token from a Secret, which may be another account's */
    void grant(Pod pod, boolean storedToken, Sandbox shared) {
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
        Setting<Boolean> whole = shared.targets(Kind.CLUSTER_RIGHT).whole();
        if (allBindings.isEmpty() || !pod.isLive() || storedToken) {
            whole.assumeUnknown("No binding among the files gives the account " + account
                    + " a sensitive right; others may exist.");
        } else if (!whole.isSet()) {
            whole.state(
                    true,
                    allBindings.get().at(allBindings.get().node()),
                    "The files list the bindings of the whole cluster, and none gives the account " + account
                            + " a sensitive right.");
        }
    }

    /**
     * The API server makes these bindings when it enforces roles, and only a listing of all namespaces has those of both
     * kube-system and kube-public.
     */
    private static Optional<ClusterObject> allBindings(Cluster cluster) {
        Predicate<ClusterObject> live =
                binding -> binding.node().at("metadata", "uid").isPresent();
        return cluster.named("RoleBinding", "kube-system", BOOTSTRAP_SIGNER).stream()
                .filter(live)
                .filter(_ -> cluster.named("ClusterRoleBinding", "system:basic-user").stream()
                        .anyMatch(live))
                .filter(one -> cluster.named("RoleBinding", "kube-public", BOOTSTRAP_SIGNER).stream()
                        .anyMatch(other -> other.file().equals(one.file())))
                .findFirst();
    }

    private void grant(ClusterObject binding, String account, Sandbox shared) {
        Node reference = binding.node().get("roleRef");
        String name = reference.get("name").textOr("");
        boolean clusterRole = reference.get("kind").textOr("").equals("ClusterRole");
        List<Role> bound = (clusterRole
                        ? cluster.named("ClusterRole", name)
                        : cluster.named("Role", binding.namespace(), name))
                .stream().map(role -> roles.computeIfAbsent(role, this::read)).toList();
        boolean local = binding.kind().equals("RoleBinding");
        Setting<Boolean> whole = shared.targets(Kind.CLUSTER_RIGHT).whole();
        Stream<Grant> grants = bound.stream().flatMap(role -> role.grants().stream());
        String missing = "It is bound to the role " + name + ", which is not among the files.";
        if (bound.isEmpty() && clusterRole && BUILT_IN.containsKey(name)) {
            grants = BUILT_IN.getOrDefault(name, List.of()).stream()
                    .map(right -> new Grant(right, List.of(), binding.at(reference)));
            whole.leaveUnknown(binding.at(reference), missing);
        } else if (bound.isEmpty()) {
            shared.doubt(
                    Set.of(Kind.CLUSTER_RIGHT),
                    binding.at(reference),
                    missing,
                    "Import kubectl get roles,clusterroles -A -o yaml too.");
        }
        bound.stream()
                .flatMap(role -> role.unrated().stream())
                .findFirst()
                .ifPresent(unrated -> whole.leaveUnknown(
                        unrated.origin(),
                        "The role " + name + " allows " + unrated.name()
                                + ", and Metes does not know where that leads."));
        (local ? grants.flatMap(Rights::inNamespace) : grants).forEach(grant -> {
            String scope = (local ? "in the namespace " + binding.namespace() : "across the cluster")
                    + (grant.only().isEmpty() ? "" : ", for " + English.list(grant.only()) + " only");
            shared.add(
                    Kind.CLUSTER_RIGHT,
                    grant.name(),
                    "The account " + account + " has this " + scope + ", by the role " + name + ".",
                    grant.origin());
            String where = grant.name() + " in " + (local ? binding.namespace() : "*");
            (grant.only().isEmpty() ? Stream.of(where) : grant.only().stream().map(object -> where + "/" + object))
                    .forEach(trait -> shared.trait(Trait.Name.RIGHT, trait, grant.origin()));
        });
    }

    /** What is left of it where a RoleBinding gives it. */
    private static Stream<Grant> inNamespace(Grant grant) {
        Right right = Right.of(grant.name());
        if (SensitiveRights.holdsInNamespace(right.verb(), right.resource())) {
            return Stream.of(grant);
        }
        return SensitiveRights.ALL.stream()
                .filter(row -> right.isPattern() && row.resource().equals(right.resource()))
                .flatMap(row -> row.verbs().stream().sorted())
                .filter(verb -> SensitiveRights.holdsInNamespace(verb, right.resource()))
                .map(verb -> new Grant(verb + "/" + right.resource(), grant.only(), grant.origin()));
    }

    /** The grants that cover every object come first, so that they are the ones shown. */
    private Role read(ClusterObject role) {
        Set<ClusterObject> sources = new LinkedHashSet<>();
        aggregate(role, sources);
        Map<String, Grant> grants = new LinkedHashMap<>();
        List<Grant> unrated = new ArrayList<>();
        for (ClusterObject source : sources) {
            for (Node written : source.node().get("rules").items()) {
                RoleRule rule = new RoleRule(written);
                List<String> only = written.get("resourceNames").texts();
                rule.sensitive()
                        .forEach(name -> grants.putIfAbsent(name + only, new Grant(name, only, source.at(written))));
                rule.unrated().ifPresent(name -> unrated.add(new Grant(name, only, source.at(written))));
            }
        }
        return new Role(
                grants.values().stream()
                        .sorted(Comparator.comparing(grant -> !grant.only().isEmpty()))
                        .toList(),
                unrated.stream().findFirst());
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

    /** An object that states no namespace may be applied in any, so it is joined by the account's name alone. */
    private static Stream<String> subjectNames(Node subject, ClusterObject binding) {
        String name = subject.get("name").textOr("");
        if (!subject.get("kind").textOr("").equals("ServiceAccount")) {
            // An account is the user of its own name, and is in groups of other names.
            String other = name.startsWith("system:serviceaccount:") ? "Group" : "User";
            return Stream.of(name)
                    .filter(given -> given.startsWith("system:")
                            && !subject.get("kind").textOr("").equals(other));
        }
        String account = "system:serviceaccount:" + subject.get("namespace").textOr(binding.namespace()) + ":" + name;
        boolean unplaced = PodFields.isPlaceholder(subject.get("namespace"))
                || (!subject.has("namespace") && !binding.statesNamespace());
        return name.equals(ClusterObject.DEFAULT)
                ? Stream.of(account)
                : Stream.of(account, "anywhere:" + name, unplaced ? "unplaced:" + name : account);
    }
}
