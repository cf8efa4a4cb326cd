package app.metes.formats.config.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.config.sandbox.SourceFile;
import app.metes.secret.SecretObjects;
import app.metes.text.Node;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Keeps for masking what Secrets and ConfigMaps hold, and the secrets of every pod, whether it is read, folded or dropped. */
final class ClusterSecrets {
    /** Replicas and old templates repeat the same variables, which need no second look. */
    private static final int MOST_REMEMBERED = 200_000;

    private record Variable(SourceFile file, String name, String value) {}

    private record Arguments(SourceFile file, List<String> words) {}

    private record VariablesFrom(String namespace, String configMap, String prefix) {}

    private final Set<Record> seen = new HashSet<>();
    private final Set<VariablesFrom> maps = new LinkedHashSet<>();

    void add(Pod pod) {
        if (seen.size() > MOST_REMEMBERED) {
            seen.clear();
        }
        SourceFile file = pod.owner().file();
        for (Node container : pod.containers()) {
            for (Node variable : container.get("env").itemsOrSelf()) {
                String name = variable.get("name").textOr("");
                String value = variable.get("value").textOr("");
                if (seen.add(new Variable(file, name, value))) {
                    file.at(variable).maskSecrets(name, value);
                }
            }
            for (Node words : List.of(container.get("command"), container.get("args"))) {
                if (words.isPresent() && seen.add(new Arguments(file, words.texts()))) {
                    file.at(words).maskArguments(words.texts());
                }
            }
            for (Node source : container.get("envFrom").itemsOrSelf()) {
                maps.add(new VariablesFrom(
                        pod.owner().namespace(),
                        source.at("configMapRef", "name").textOr(""),
                        source.get("prefix").textOr("")));
            }
        }
    }

    /** The variables that pods take from ConfigMaps, once all the objects are there. */
    void addThoseIn(Cluster cluster) {
        for (VariablesFrom from : maps) {
            for (ClusterObject map : cluster.named("ConfigMap", from.namespace(), from.configMap())) {
                map.node()
                        .get("data")
                        .children()
                        .forEach(entry -> map.at(entry).maskSecrets(from.prefix() + entry.name(), entry.textOr("")));
            }
        }
    }

    void add(ClusterObject object) {
        if (object.kind().equals("Secret")) {
            maskSecret(object);
        } else if (object.kind().equals("ConfigMap")) {
            object.node().get("data").children().stream()
                    .filter(value -> !value.textOr("").strip().contains("\n"))
                    .forEach(value -> object.at(value).maskSecrets(value.name(), value.textOr("")));
        }
    }

    private static void maskSecret(ClusterObject secret) {
        for (Node value : secret.node().get("stringData").children()) {
            if (!SecretObjects.isPublic(value.name())) {
                secret.at(value).mask(value.name(), value.textOr("").strip());
            }
        }
        for (Node value : secret.node().get("data").children()) {
            if (SecretObjects.isPublic(value.name())) {
                continue;
            }
            secret.at(value).mask(value.name(), value.textOr("").strip());
            try {
                secret.at(value)
                        .mask(
                                value.name(),
                                new String(Base64.getMimeDecoder().decode(value.textOr("")), UTF_8).strip());
            } catch (IllegalArgumentException _) {
                secret.at(value)
                        .warn("The value of " + value.name() + " is not Base64, so it is masked only as written.");
            }
        }
    }
}
