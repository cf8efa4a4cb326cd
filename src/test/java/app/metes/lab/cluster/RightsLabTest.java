package app.metes.lab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Configurations;
import app.metes.formats.spi.Document;
import app.metes.lab.Lab;
import app.metes.lab.LabCluster;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Trait;
import app.metes.model.target.Right;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Gives seeded roles to accounts in a real cluster, and compares the rights that Metes reads with the API server's answers. */
class RightsLabTest {
    private static final int ACCOUNTS = Integer.getInteger("metes.lab.accounts", 24);
    private static final List<String> NAMESPACES = List.of("one", "two");
    private static final List<String> NAMES = List.of("this", "that");
    private static final int ASKED_WITH_KUBECTL = 20;

    private final Random random = new Random(Long.getLong("metes.lab.seed", 1));

    /** @param right in one namespace or all, and for one name or all */
    private record Question(int account, Right right) {
        String user() {
            return "system:serviceaccount:" + home(account) + ":a" + account;
        }
    }

    @Test
    void rightsAgreeWithTheApiServer() throws IOException {
        try (Lab lab = Lab.open(LabCluster.PROGRAMS)) {
            LabCluster cluster = LabCluster.start(lab);
            cluster.apply(Stream.of(
                            NAMESPACES.stream().map(name -> object("v1", "Namespace", name, "", "")),
                            IntStream.range(0, ACCOUNTS).boxed().flatMap(this::account))
                    .flatMap(objects -> objects)
                    .collect(Collectors.joining()));
            Reading reading = read(lab, "-A");
            Map<String, List<Right>> held = reading.traits().stream()
                    .filter(trait -> trait.name() == Trait.Name.RIGHT)
                    .collect(Collectors.groupingBy(
                            Trait::workload,
                            Collectors.mapping(trait -> Right.of(trait.value()), Collectors.toList())));

            List<Question> questions = IntStream.range(0, ACCOUNTS)
                    .boxed()
                    .flatMap(this::questions)
                    .toList();
            Set<Question> allowed = allowed(lab, questions);
            Set<Question> read = questions.stream()
                    .filter(asked -> held.getOrDefault(workload(asked.account()), List.of()).stream()
                            .anyMatch(asked.right()::isWithin))
                    .collect(Collectors.toSet());
            System.out.printf(
                    "%d accounts, %d questions, %d allowed; %d accounts have all their rights listed%n",
                    ACCOUNTS, questions.size(), allowed.size(), listed(reading).size());

            assertThat(questions)
                    .filteredOn(asked -> read.contains(asked) != allowed.contains(asked))
                    .isEmpty();
            assertThat(allowed).hasSizeBetween(ACCOUNTS, questions.size() / 2);
            assertThat(listed(reading)).contains(workload(0));
            assertThat(listed(read(lab, "-n " + home(0)))).isEmpty();
            assertScopes(lab);
            for (boolean yes : List.of(true, false)) {
                assertThat(sample(questions, read, yes))
                        .hasSize(ASKED_WITH_KUBECTL)
                        .allMatch(asked -> canI(lab, asked) == yes);
            }
        }
    }

    /** A review answers for any namespace that it is given, so the server must also say which resources have one. */
    private static void assertScopes(Lab lab) {
        for (boolean namespaced : List.of(true, false)) {
            assertThat(lab.sh("kubectl api-resources -o name --namespaced=" + namespaced)
                            .succeeded()
                            .lines())
                    .map(name -> name.replaceFirst("\\..*", ""))
                    .filteredOn(name -> SensitiveRights.ALL.stream()
                            .anyMatch(row -> row.resource().equals(name)))
                    .isNotEmpty()
                    .allMatch(name -> SensitiveRights.holdsInNamespace("create", name) == namespaced);
        }
        lab.sh("""
            echo '{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "local"}, "rules": [{"apiGroups": ["*"],
              "verbs": ["get", "patch", "create", "bind"], "resources": ["namespaces", "rolebindings", "clusterroles"]}]}' | kubectl create -n one -f -
            kubectl create rolebinding local -n one --role local --user local
            kubectl --as local label namespace one changed=yes
            kubectl --as local create rolebinding more -n one --clusterrole cluster-admin --user local
            ! kubectl --as local label namespace two changed=yes
            """).succeeded();
    }

    /** Account 0 has only what the cluster gives to all. Some bindings name it wrongly, and so give nothing. */
    private Stream<String> account(int number) {
        String name = "a" + number;
        String home = home(number);
        List<String> objects = new ArrayList<>(List.of(
                object("v1", "Namespace", home, "", ""),
                object("v1", "ServiceAccount", name, home, ""),
                object(
                        "v1",
                        "Pod",
                        name,
                        home,
                        "spec: {serviceAccountName: " + name + ", containers: [{name: c, image: i}]}")));
        for (int i = 0; number > 0 && i < 3; i++) {
            String role = name + "-" + i;
            String namespace = pick(List.of("", "", home, "one", "two"));
            String kind = namespace.isEmpty() || random.nextBoolean() ? "ClusterRole" : "Role";
            String user = "'system:serviceaccount:" + home + ":" + name + "'";
            String subject = pick(List.of(
                    "kind: ServiceAccount, name: " + name + ", namespace: " + home,
                    "kind: ServiceAccount, name: " + name + ", namespace: " + home,
                    "kind: User, name: " + user,
                    "kind: Group, name: 'system:serviceaccounts:" + home + "'",
                    pick(List.of(
                            "kind: ServiceAccount, name: " + name + ", namespace: one",
                            "kind: Group, name: " + user,
                            "kind: User, name: 'system:serviceaccounts'"))));
            String rbac = "rbac.authorization.k8s.io/v1";
            objects.add(object(
                    rbac,
                    kind,
                    role,
                    kind.equals("Role") ? namespace : "",
                    "rules: " + List.of(rule(), rule(), rule())));
            objects.add(object(
                    rbac,
                    namespace.isEmpty() ? "ClusterRoleBinding" : "RoleBinding",
                    role,
                    namespace,
                    "subjects: [{" + subject + "}]\nroleRef: {kind: " + kind + ", name: " + role + "}"));
        }
        return objects.stream();
    }

    private String rule() {
        SensitiveRights.Row row = pick(SensitiveRights.ALL);
        SensitiveRights.Row other = pick(SensitiveRights.ALL);
        List<String> verbs = row.verbs().stream().sorted().toList();
        return "{apiGroups: ['%s'], resources: ['%s', '%s'], verbs: ['%s', '%s'], resourceNames: %s}"
                .formatted(
                        pick(List.of(row.group(), row.group(), row.group(), other.group(), "*")),
                        row.resource(),
                        pick(List.of(
                                other.resource(), other.resource(), "*", "*/exec", "*/proxy", "pods/*", "configmaps")),
                        pick(verbs),
                        pick(List.of(pick(verbs), "get", "delete", "*")),
                        random.nextInt(4) == 0 ? List.of(pick(NAMES)) : List.of());
    }

    /** Every sensitive right, each in a place of its own. */
    private Stream<Question> questions(int account) {
        return SensitiveRights.ALL.stream()
                .flatMap(row -> row.verbs().stream().sorted().map(verb -> Right.of(verb + "/" + row.resource())))
                .distinct()
                .map(right -> new Question(
                        account,
                        new Right(
                                right.verb(),
                                right.resource(),
                                SensitiveRights.holdsInNamespace(right.verb(), right.resource())
                                        ? pick(List.of(home(account), "one", "two", Right.ALL))
                                        : Right.ALL,
                                pick(List.of("this", "that", Right.ALL)))));
    }

    /** Sends the review that {@code kubectl auth can-i} sends, for each API group that has the resource. */
    private static Set<Question> allowed(Lab lab, List<Question> questions) {
        String token = lab.sh("cut -d, -f1 cluster/tokens.csv").succeeded().strip();
        lab.write(
                "reviews.txt",
                questions.stream()
                        .flatMap(asked -> SensitiveRights.groupsOf(asked.right()).stream()
                                .map(group -> review(asked, group, token)))
                        .collect(Collectors.joining("next\n")));
        Iterator<String> answers = lab.sh("curl -q -sS -K reviews.txt | grep -o '\"allowed\": *[a-z]*'")
                .succeeded()
                .lines()
                .iterator();
        Set<Question> allowed = questions.stream()
                .filter(asked -> SensitiveRights.groupsOf(asked.right()).stream()
                        .map(_ -> answers.next().endsWith("true"))
                        .reduce(false, Boolean::logicalOr))
                .collect(Collectors.toSet());
        assertThat(answers).isExhausted();
        return allowed;
    }

    private static String review(Question asked, String group, String token) {
        Right right = asked.right();
        String[] resource = (right.resource() + "/").split("/", -1);
        return """
            url https://198.51.100.1/apis/authorization.k8s.io/v1/selfsubjectaccessreviews
            cacert cluster/cert.pem
            header "Authorization: Bearer %s"
            header "Impersonate-User: %s"
            json {"spec":{"resourceAttributes":{"group":"%s","verb":"%s","resource":"%s","subresource":"%s","namespace":"%s","name":"%s"}}}
            """.formatted(
                        token,
                        asked.user(),
                        group,
                        right.verb(),
                        resource[0],
                        resource[1],
                        right.namespace(),
                        right.names())
                .replace("\"*\"", "\"\"");
    }

    /** kubectl can ask only about the resources that this cluster serves. */
    private List<Question> sample(List<Question> questions, Set<Question> read, boolean yes) {
        List<Question> fitting = new ArrayList<>(questions.stream()
                .filter(asked -> read.contains(asked) == yes)
                .filter(asked -> SensitiveRights.groupsOf(asked.right()).stream()
                        .allMatch(Set.of("", "batch", "rbac.authorization.k8s.io", "node.k8s.io")::contains))
                .toList());
        Collections.shuffle(fitting, random);
        return fitting.stream().limit(ASKED_WITH_KUBECTL).toList();
    }

    private static boolean canI(Lab lab, Question asked) {
        Right right = asked.right();
        String[] resource = (right.resource() + "/").split("/", -1);
        Lab.Output said = lab.run(
                "kubectl",
                "auth",
                "can-i",
                right.verb(),
                resource[0] + (right.names().equals(Right.ALL) ? "" : "/" + right.names()),
                "--subresource=" + resource[1],
                right.namespace().equals(Right.ALL) ? "-A" : "--namespace=" + right.namespace(),
                "--as=" + asked.user());
        assertThat(said.text()).as(said.errors()).matches("(?s)(yes|no)\\b.*");
        return said.exit() == 0;
    }

    private static Reading read(Lab lab, String scope) {
        String text = lab.sh("kubectl get pods,roles,rolebindings,clusterroles,clusterrolebindings -o yaml " + scope)
                .succeeded();
        return Configurations.readTogether(List.of(Document.of("cluster.yaml", text)))
                .getFirst();
    }

    private static List<String> listed(Reading reading) {
        return reading.listings().stream()
                .filter(listing -> listing.kind() == Kind.CLUSTER_RIGHT)
                .map(Listing::workload)
                .toList();
    }

    private static String object(String version, String kind, String name, String namespace, String body) {
        return "---\napiVersion: %s\nkind: %s\nmetadata: {name: %s, namespace: '%s'}\n%s\n"
                .formatted(version, kind, name, namespace, body);
    }

    private static String home(int account) {
        return "home-" + account;
    }

    private static String workload(int account) {
        return home(account) + "/a" + account;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
