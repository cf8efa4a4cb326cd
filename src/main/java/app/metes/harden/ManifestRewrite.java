package app.metes.harden;

import app.metes.formats.config.kubernetes.KubernetesFormat;
import app.metes.formats.spi.Document;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.secret.Masking;
import app.metes.secret.Variables;
import app.metes.text.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Kubernetes objects. Only pods and their templates are changed, since other workloads may share a role or a Service. */
final class ManifestRewrite implements Rewrite {
    private static final String LABEL = "metes-workload";

    private final YamlFile file = new YamlFile();
    private final Set<YamlPart> walled = new HashSet<>();
    private final Set<String> notes;

    ManifestRewrite(List<Document> sources, Set<String> workloads, Set<String> notes) {
        this.notes = notes;
        Set<String> unwritten = new HashSet<>(workloads);
        sources.stream()
                .flatMap(source -> source.tree().stream())
                .flatMap(root -> root.itemsOrSelf().stream())
                .flatMap(object ->
                        object.get("items").isArray() ? object.get("items").items().stream() : Stream.of(object))
                // A listing of running pods holds replicas, and other workloads too.
                .filter(object -> !isRunningPod(object) || unwritten.remove(KubernetesFormat.workloadOf(object)))
                .forEach(object -> file.documents.add(asWritten(object)));
    }

    private static boolean isRunningPod(Node object) {
        return object.get("kind").textOr("").equals("Pod")
                && object.at("metadata", "uid").isPresent();
    }

    /** Without what the cluster added to it. */
    private YamlPart asWritten(Node reported) {
        YamlPart object = YamlPart.of(reported);
        YamlPart metadata = object.at("metadata");
        if (isRunningPod(reported)) {
            YamlPart spec = object.at("spec");
            spec.remove("ephemeralContainers", "priority", "overhead");
            spec.at("volumes").members().stream()
                    .filter(volume -> volume.at("name").text().startsWith("kube-api-access-"))
                    .forEach(ManifestRewrite::removeVolume);
            notes.add("A running pod cannot be changed. Delete "
                    + metadata.at("name").text() + " before you apply the file.");
            metadata.at("ownerReferences").members().stream()
                    .filter(owner -> owner.at("controller").text().equals("true"))
                    .forEach(owner -> {
                        String name = PosixPaths.baseName(KubernetesFormat.workloadOf(reported));
                        metadata.put("name", YamlPart.text(name));
                        metadata.at("labels").remove("pod-template-hash", "controller-revision-hash");
                        notes.add(
                                "A " + owner.at("kind").text() + " starts " + name
                                        + ", and would start it as before. Make the same changes in its template, or import its manifest and write the fix again.");
                    });
        }
        object.remove("status");
        metadata.remove(
                "uid",
                "resourceVersion",
                "generation",
                "creationTimestamp",
                "managedFields",
                "ownerReferences",
                "selfLink");
        metadata.at("annotations").remove("kubectl.kubernetes.io/last-applied-configuration");
        return object;
    }

    @Override
    public String text() {
        return file.text();
    }

    @Override
    public void remove(Observation opened) {
        volume(opened)
                .ifPresentOrElse(
                        ManifestRewrite::removeVolume, () -> setting(opened).ifPresent(YamlPart::remove));
    }

    @Override
    public void replaceWithEmptyFolder(Observation mount) {
        volume(mount).ifPresent(volume -> {
            volume.members().stream()
                    .filter(field -> !field.name().equals("name"))
                    .forEach(YamlPart::remove);
            volume.mapping("emptyDir");
        });
    }

    @Override
    public void makeReadOnly(Observation mount) {
        volume(mount).stream()
                .flatMap(ManifestRewrite::mountsOf)
                .forEach(one -> one.put("readOnly", YamlPart.parse("true")));
    }

    @Override
    public void stopPropagation(Observation mount) {
        volume(mount)
                .map(ManifestRewrite::mountsOf)
                .orElseGet(() -> file.blamed(mount).stream())
                .forEach(one -> one.remove("mountPropagation"));
    }

    @Override
    public boolean add(Observation opened, Kind kind) {
        String ofPod = Mending.addition(kind, Mending.Part.POD);
        String ofContainer = Mending.addition(kind, Mending.Part.CONTAINER);
        specOf(opened).ifPresent(spec -> {
            if (!ofPod.isEmpty()) {
                spec.fillFrom(YamlPart.parse(ofPod));
            }
            // The reader blames one container at a time, and the others may have a user of their own.
            file.blamed(opened).stream()
                    .flatMap(YamlPart::upwards)
                    .filter(part -> !ofContainer.isEmpty() && containersOf(spec).anyMatch(part::equals))
                    .findFirst()
                    .ifPresent(container -> container.fillFrom(YamlPart.parse(ofContainer)));
        });
        return !(ofPod + ofContainer).isEmpty();
    }

    @Override
    public void cutNetwork(Observation opened) {
        specOf(opened).filter(walled::add).ifPresent(spec -> {
            String name = PosixPaths.baseName(String.valueOf(opened.workload()));
            spec.parent().mapping("metadata").mapping("labels").put(LABEL, YamlPart.text(name));
            YamlPart policy = YamlPart.parse(
                    "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {}, spec: {podSelector: {}, policyTypes: [Ingress, Egress]}}");
            policy.at("metadata").put("name", YamlPart.text(name + "-deny-all"));
            String namespace = spec.upwards()
                    .toList()
                    .getLast()
                    .at("metadata", "namespace")
                    .text();
            if (!namespace.isEmpty()) {
                policy.at("metadata").put("namespace", YamlPart.text(namespace));
            }
            policy.at("spec", "podSelector").mapping("matchLabels").put(LABEL, YamlPart.text(name));
            file.documents.addFirst(policy);
            notes.add(
                    "The NetworkPolicy closes nothing until the retest's revision records that the cluster enforces it.");
        });
    }

    /** To apply a masked Secret or ConfigMap would overwrite the real one. */
    @Override
    public void hideSecrets(Masking masking) {
        for (YamlPart object : List.copyOf(file.documents)) {
            String kind = object.at("kind").text();
            if (kind.equals("Secret")
                    || (object.downwards().noneMatch(ManifestRewrite::isSpec)
                            && !object.mask(masking).isEmpty())) {
                file.documents.remove(object);
                notes.add("The " + kind + " " + object.at("metadata", "name").text()
                        + " holds a secret, and is not written. If it is still needed, apply it as before.");
            }
        }
        file.documents.stream()
                .flatMap(YamlPart::downwards)
                .filter(part -> part.parent().name().equals("env") && part.has("value"))
                .toList()
                .forEach(variable -> hide(variable, masking));
        file.hideSecrets(masking, notes);
    }

    private void hide(YamlPart variable, Masking masking) {
        String name = variable.at("name").text();
        String value = variable.at("value").text();
        if (Variables.isSecret(name, value) || !masking.quote(value).equals(value)) {
            String secret = variable.parent().parent().at("name").text() + "-env";
            variable.remove("value");
            YamlPart reference = variable.mapping("valueFrom").mapping("secretKeyRef");
            reference.put("name", YamlPart.text(secret));
            reference.put("key", YamlPart.text(name));
            notes.add("The value of " + name + " is a secret, and is not written. Put it in the Secret " + secret
                    + " before you apply the file.");
        }
    }

    /** A default is blamed on a whole pod or container, and a profile on its type. */
    private Optional<YamlPart> setting(Observation opened) {
        return file.blamed(opened)
                .filter(part -> !isSpec(part) && !part.has("image"))
                .filter(_ -> specOf(opened).isPresent())
                .map(part -> part.parent().name().endsWith("Profile") ? part.parent() : part);
    }

    private Optional<YamlPart> volume(Observation mount) {
        return file.blamed(mount).stream()
                .flatMap(YamlPart::upwards)
                .filter(part -> part.parent().name().equals("volumes")
                        && isSpec(part.parent().parent()))
                .findFirst();
    }

    /** An annotation stands beside the spec. */
    private Optional<YamlPart> specOf(Observation opened) {
        return file.blamed(opened).stream()
                .flatMap(YamlPart::upwards)
                .flatMap(part -> Stream.of(part, part.at("spec")))
                .filter(ManifestRewrite::isSpec)
                .findFirst();
    }

    private static void removeVolume(YamlPart volume) {
        mountsOf(volume).toList().forEach(YamlPart::remove);
        volume.remove();
    }

    private static Stream<YamlPart> mountsOf(YamlPart volume) {
        return containersOf(volume.parent().parent())
                .flatMap(container -> Stream.of("volumeMounts", "volumeDevices")
                        .flatMap(list -> container.at(list).members().stream()))
                .filter(mount ->
                        mount.at("name").text().equals(volume.at("name").text()));
    }

    private static Stream<YamlPart> containersOf(YamlPart spec) {
        return Stream.of("initContainers", "containers").flatMap(list -> spec.at(list).members().stream());
    }

    private static boolean isSpec(YamlPart part) {
        return part.has("containers");
    }
}
