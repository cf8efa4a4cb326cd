package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pod's volumes, which count from their declaration even where no container mounts them. */
final class PodVolumes {
    private static final Set<String> PRIVATE = Set.of("emptyDir", "configMap", "downwardAPI", "image");
    /** Drivers of disks and shares on the network, which cannot reach the node's own files. */
    private static final Pattern NETWORK_STORAGE = Pattern.compile(
            "(ebs|efs|fsx|s3)\\.csi\\.aws\\.com|(pd|filestore|gcsfuse)\\.csi\\.storage\\.gke\\.io|(disk|file|blob)\\.csi\\.azure\\.com"
                    + "|(nfs|smb)\\.csi\\.k8s\\.io|.*(rbd|cephfs)\\.csi\\.ceph\\.com|driver\\.longhorn\\.io|csi\\.vsphere\\.vmware\\.com|cinder\\.csi\\.openstack\\.org");

    private static final Set<String> SECRET_STORES =
            Set.of("secrets-store.csi.k8s.io", "secrets-store-gke.csi.k8s.io", "csi.cert-manager.io");
    private static final Set<String> SHARED = KnownKeys.words("""
        awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume flocker gcePersistentDisk glusterfs
        iscsi nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume""");

    private final PodFields podFields;
    private final Pod pod;
    private final Cluster cluster;
    private final Map<String, Node> declared = new LinkedHashMap<>();
    private final Set<String> claimTemplates = new HashSet<>();
    private final Set<String> mounted = new HashSet<>();

    PodVolumes(PodFields podFields, Cluster cluster) {
        this.podFields = podFields;
        this.pod = podFields.pod();
        this.cluster = cluster;
        for (Node volume : pod.settings("volumes").stream()
                .flatMap(list -> podFields.objects(list, KindSets.MOUNTS).stream())
                .toList()) {
            String name = volume.get("name").textOr("");
            declared.put(declared.containsKey(name) ? volume.pointer() : name, volume);
        }
        pod.owner()
                .node()
                .at("spec", "volumeClaimTemplates")
                .items()
                .forEach(
                        claim -> claimTemplates.add(claim.at("metadata", "name").textOr("")));
    }

    /** A volume or variable that holds a token for the cluster's API. The API may accept one made for any audience. */
    Optional<Node> token() {
        return declared.values().stream()
                .filter(volume -> volume.at("projected", "sources").items().stream()
                        .anyMatch(source -> source.has("serviceAccountToken")))
                .findFirst()
                .or(this::storedToken);
    }

    /** One that comes from a Secret. */
    Optional<Node> storedToken() {
        return Stream.concat(declared.values().stream(), pod.containers().stream())
                .flatMap(part -> part.descendants().stream())
                .filter(reference -> reference.name().startsWith("secret")
                        && isToken(reference.any("secretName", "name").textOr("")))
                .findFirst();
    }

    private boolean isToken(String secret) {
        return secret.startsWith(pod.serviceAccount() + "-token")
                || cluster.named("Secret", pod.owner().namespace(), secret).stream()
                        .anyMatch(found -> found.node().get("type").textOr("").endsWith("/service-account-token"));
    }

    void mount(Node mount, PodFields container) {
        String name = mount.get("name").textOr("");
        Node volume = declared.get(name);
        Mount where = Mount.of(
                        Mount.Type.VOLUME,
                        name,
                        mount.any("mountPath", "devicePath").text(),
                        mount.get("readOnly").isTrue(),
                        pod.at(mount))
                .propagating(mount.get("mountPropagation").textOr("").equalsIgnoreCase("Bidirectional"));
        mounted.add(name);
        if (volume != null) {
            add(volume, where, mount.get("subPath").textOr(""), container);
        } else if (claimTemplates.contains(name)) {
            container.sandbox().mounts().add(where.remarking("Its claim outlives the pod."));
            container
                    .sandbox()
                    .doubt(
                            KindSets.HOST_MOUNTS,
                            where.origin(),
                            "The claim template " + name + " may be bound to a folder of the node.",
                            "Import the running pod with kubectl get pod,pvc,pv -o yaml.");
        } else {
            container
                    .sandbox()
                    .doubt(
                            KindSets.MOUNTS,
                            where.origin(),
                            "The volume " + name + " is mounted but not declared here.");
        }
    }

    void addUnmounted() {
        declared.forEach((name, volume) -> {
            if (!mounted.contains(name)) {
                Mount nowhere = Mount.of(Mount.Type.VOLUME, name, null, false, pod.at(volume));
                add(volume, nowhere.remarking("Declared as a volume, though no container mounts it."), "", podFields);
            }
        });
    }

    private void add(Node volume, Mount where, String subPath, PodFields into) {
        Sandbox sandbox = into.sandbox();
        for (Node source : volume.children().stream()
                .filter(field -> !field.name().equals("name") && field.isPresent())
                .toList()) {
            switch (source.name()) {
                case "hostPath" -> hostPath(source.get("path"), pod.owner(), where, subPath, into);
                case "secret" -> sandbox.mounts().add(as(Mount.Type.SECRET, source.get("secretName"), where));
                case "projected" -> source.get("sources").items().forEach(part -> projected(part, where, sandbox));
                case "ephemeral" ->
                    sandbox.doubt(
                            KindSets.HOST_MOUNTS,
                            pod.at(source),
                            "The storage class decides what " + where.source() + " holds.",
                            "It may be a folder of the node.");
                case "persistentVolumeClaim" -> claim(source.get("claimName"), where, subPath, into);
                case "gitRepo" ->
                    sandbox.add(
                            Kind.HOST_COMMAND,
                            "gitRepo",
                            "The kubelet runs git on the node to fill " + where.source() + ".",
                            pod.at(source));
                default -> other(source, where, into);
            }
        }
    }

    /** A token for another audience, such as a cloud, is a credential like any other. */
    private void projected(Node part, Mount where, Sandbox sandbox) {
        if (part.has("secret")) {
            sandbox.mounts().add(as(Mount.Type.SECRET, part.at("secret", "name"), where));
        } else if (part.has("podCertificate") || part.get("serviceAccountToken").has("audience")) {
            sandbox.mounts().add(as(Mount.Type.SECRET, part.get("name"), where));
        }
    }

    private void driver(Node source, ClusterObject holder, Mount where, PodFields into) {
        String driver = source.get("driver").textOr("");
        if (!driver.isEmpty()
                && !SECRET_STORES.contains(driver)
                && !NETWORK_STORAGE.matcher(driver).matches()) {
            into.sandbox()
                    .doubt(
                            KindSets.HOST_MOUNTS,
                            holder.at(source),
                            "The driver " + driver + " decides what " + where.source() + " holds.",
                            "It may be a folder or socket of the node.");
        }
    }

    private void other(Node source, Mount where, PodFields into) {
        if (SHARED.contains(source.name())) {
            String driver = source.get("driver").textOr("");
            boolean secrets = driver.contains("secret") || SECRET_STORES.contains(driver);
            driver(source, pod.owner(), where, into);
            into.sandbox()
                    .mounts()
                    .add(new Mount(
                            secrets ? Mount.Type.SECRET : Mount.Type.VOLUME,
                            where.source(),
                            where.inside(),
                            where.readOnly() || source.get("readOnly").isTrue(),
                            where.propagates(),
                            (where.remark() + " Its type is " + source.name() + ".").strip(),
                            pod.at(source)));
        } else if (!PRIVATE.contains(source.name())) {
            into.notUnderstood(source, KindSets.MOUNTS);
        } else if (where.propagates()) {
            into.sandbox()
                    .add(
                            Kind.MOUNT_PROPAGATION,
                            where.source(),
                            "Mounts made in this volume reach the host.",
                            where.origin());
        }
    }

    /** A claim may be bound to a folder of the node. */
    private void claim(Node name, Mount where, String subPath, PodFields into) {
        into.sandbox().mounts().add(as(Mount.Type.VOLUME, name, where));
        Set<String> bound = cluster.named("PersistentVolumeClaim", pod.owner().namespace(), name.textOr("")).stream()
                .map(claim -> claim.node().at("spec", "volumeName").textOr(""))
                .collect(Collectors.toSet());
        boolean found = false;
        Set<ClusterObject> volumes = new LinkedHashSet<>(cluster.volumesClaimedAs(name.textOr("")));
        bound.forEach(volume -> volumes.addAll(cluster.named("PersistentVolume", volume)));
        for (ClusterObject volume : volumes) {
            Node spec = volume.node().get("spec");
            Node path = spec.any("hostPath", "local").get("path");
            String namespace = pod.owner().namespace();
            found |= bound.contains(volume.name())
                    || spec.at("claimRef", "namespace").textOr(namespace).equals(namespace);
            driver(spec.any("csi", "flexVolume"), volume, where, into);
            if (path.isPresent()) {
                hostPath(path, volume, where, subPath, into);
            }
        }
        if (!found) {
            into.sandbox()
                    .doubt(
                            KindSets.HOST_MOUNTS,
                            pod.at(name),
                            "The claim " + name.textOr("") + " may be bound to a folder of the node.",
                            "Import kubectl get pvc,pv -o yaml too.");
        }
    }

    /** The volume's own path always counts; a sub-path is named as well where it is something more. */
    private void hostPath(Node path, ClusterObject holder, Mount where, String subPath, PodFields into) {
        String written = path.textOr("");
        if (written.isBlank() || PodFields.isPlaceholder(path)) {
            into.notUnderstood(path, KindSets.HOST_MOUNTS);
        }
        if (!written.isBlank()) {
            for (String source : subPath.isEmpty() ? List.of(written) : List.of(written, written + "/" + subPath)) {
                boolean seen = subPath.isEmpty() || !source.equals(written);
                into.sandbox()
                        .mounts()
                        .add(new Mount(
                                Mount.Type.HOST_PATH,
                                source,
                                seen ? where.inside() : null,
                                where.readOnly(),
                                where.propagates(),
                                seen
                                        ? where.remark()
                                        : "Declared as a volume; only " + subPath + " within it is mounted here.",
                                holder.at(path)));
            }
        }
    }

    private Mount as(Mount.Type type, Node name, Mount where) {
        boolean readOnly = where.readOnly() || type == Mount.Type.SECRET;
        return new Mount(
                type,
                name.textOr(where.source()),
                where.inside(),
                readOnly,
                where.propagates(),
                where.remark(),
                pod.at(name));
    }
}
