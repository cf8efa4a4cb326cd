package app.metes.model.catalogue;

import app.metes.model.target.Right;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rights in a Kubernetes cluster that lead beyond a sandbox. */
public final class SensitiveRights {
    /** The verbs that matter on one resource. The core group's name is empty. */
    public record Row(String group, String resource, Set<String> verbs) {}

    public static final Set<String> READING = Set.of("get", "list", "watch");

    private static final String CHANGE = "create update patch";
    private static final String CHANGE_OR_REMOVE = CHANGE + " delete deletecollection";
    private static final String CALICO = "globalnetworkpolicies globalnetworksets networkpolicies networksets tiers";

    public static final List<Row> ALL = Stream.of(
                    rows("", "secrets", "get list watch " + CHANGE),
                    rows("", "pods pods/ephemeralcontainers replicationcontrollers", CHANGE_OR_REMOVE),
                    rows("", "pods/attach pods/exec pods/portforward pods/proxy", "create get"),
                    rows("", "nodes/proxy", "get list watch " + CHANGE),
                    rows("", "namespaces nodes persistentvolumes", CHANGE),
                    rows("", "pods/eviction serviceaccounts/token", "create"),
                    rows("", "groups serviceaccounts users", "impersonate"),
                    rows("apps", "daemonsets deployments replicasets statefulsets", CHANGE_OR_REMOVE),
                    rows("extensions", "daemonsets deployments networkpolicies replicasets", CHANGE_OR_REMOVE),
                    rows("batch", "cronjobs jobs", CHANGE_OR_REMOVE),
                    rows("agents.x-k8s.io", "sandboxes", CHANGE_OR_REMOVE),
                    rows("extensions.agents.x-k8s.io", "sandboxclaims sandboxtemplates", CHANGE),
                    rows("argoproj.io", "applications cronworkflows rollouts workflows workflowtemplates", CHANGE),
                    rows("tekton.dev", "pipelineruns pipelines taskruns tasks", CHANGE),
                    rows("rbac.authorization.k8s.io", "clusterroles roles", "bind escalate " + CHANGE),
                    rows("rbac.authorization.k8s.io", "clusterrolebindings rolebindings", CHANGE),
                    rows("networking.k8s.io", "networkpolicies", CHANGE_OR_REMOVE),
                    rows(
                            "policy.networking.k8s.io",
                            "adminnetworkpolicies baselineadminnetworkpolicies clusternetworkpolicies",
                            CHANGE_OR_REMOVE),
                    rows(
                            "cilium.io",
                            "ciliumcidrgroups ciliumclusterwidenetworkpolicies ciliumnetworkpolicies",
                            CHANGE_OR_REMOVE),
                    rows("projectcalico.org", CALICO, CHANGE_OR_REMOVE),
                    rows("crd.projectcalico.org", CALICO, CHANGE_OR_REMOVE),
                    rows("node.k8s.io", "runtimeclasses", CHANGE_OR_REMOVE),
                    rows("certificates.k8s.io", "certificatesigningrequests/approval", "update patch"),
                    rows(
                            "admissionregistration.k8s.io",
                            "mutatingwebhookconfigurations validatingadmissionpolicies validatingadmissionpolicybindings validatingwebhookconfigurations",
                            CHANGE_OR_REMOVE))
            .flatMap(rows -> rows)
            .toList();

    private static final Set<String> VERBS =
            ALL.stream().flatMap(row -> row.verbs().stream()).collect(Collectors.toSet());

    private static final Set<String> WITHOUT_NAMESPACE = words("""
        nodes nodes/proxy persistentvolumes namespaces users groups clusterroles clusterrolebindings adminnetworkpolicies
        baselineadminnetworkpolicies clusternetworkpolicies ciliumclusterwidenetworkpolicies ciliumcidrgroups
        globalnetworkpolicies globalnetworksets tiers runtimeclasses certificatesigningrequests/approval
        mutatingwebhookconfigurations validatingwebhookconfigurations validatingadmissionpolicies
        validatingadmissionpolicybindings""");

    /** The API asks about these in a namespace, although their objects have none. */
    private static final Set<String> ASKED_IN_A_NAMESPACE =
            Set.of("bind/clusterroles", "update/namespaces", "patch/namespaces");

    private SensitiveRights() {}

    /** Whether it matters on any resource. */
    public static boolean hasVerb(String verb) {
        return VERBS.contains(verb);
    }

    /** The API groups in which it is sensitive; none for any other right, and for a pattern. */
    public static List<String> groupsOf(Right right) {
        return ALL.stream()
                .filter(row ->
                        row.resource().equals(right.resource()) && row.verbs().contains(right.verb()))
                .map(Row::group)
                .toList();
    }

    /** Whether a list of an account's sensitive rights would show it, if the account had it. */
    public static boolean wouldBeListed(Right right) {
        return Set.of("bind", "escalate", "impersonate").contains(right.verb())
                || !groupsOf(right).isEmpty();
    }

    /** Whether a RoleBinding can give it. */
    public static boolean holdsInNamespace(String verb, String resource) {
        return !WITHOUT_NAMESPACE.contains(resource) || ASKED_IN_A_NAMESPACE.contains(verb + "/" + resource);
    }

    private static Stream<Row> rows(String group, String resources, String verbs) {
        return Stream.of(resources.split(" ")).map(resource -> new Row(group, resource, words(verbs)));
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
