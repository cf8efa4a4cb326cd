package app.metes.formats.config.oci;

import app.metes.formats.config.sandbox.DeviceRules;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.RuntimeFiles;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The mounts and devices of an OCI specification, without the files that every runtime makes for its own container. */
final class OciMounts {
    private static final Set<String> PRIVATE_TYPES =
            Set.of("proc", "tmpfs", "devpts", "mqueue", "sysfs", "cgroup", "cgroup2");
    private static final Pattern POD_VOLUME =
            Pattern.compile("/pods/[0-9a-f-]{32,36}/volumes/kubernetes\\.io~([\\w-]++)/([^/]++)");
    /** null, zero, full, random, urandom, tty, console, ptmx and the terminals. */
    private static final Pattern STANDARD_DEVICE = Pattern.compile("1:[35789]|5:[012]|136:.*");

    private OciMounts() {}

    static void read(Node spec, Sandbox sandbox, SourceFile file) {
        spec.get("mounts").itemsOrSelf().forEach(mount -> mount(mount, sandbox, file.at(mount)));
        sandbox.mounts().listedInFull(file.at(spec.get("mounts")));
        Node linux = spec.get("linux");
        Node root = spec.at("root", "path");
        if (root.textOr("").equals("/")) {
            sandbox.mounts()
                    .add(Mount.of(
                            Mount.Type.HOST_PATH,
                            "/",
                            "/",
                            spec.at("root", "readonly").isTrue(),
                            file.at(root)));
        }
        if (linux.get("rootfsPropagation").textOr("").endsWith("shared")) {
            sandbox.add(
                    Kind.MOUNT_PROPAGATION,
                    root.textOr("/"),
                    "The root filesystem's mounts are shared.",
                    file.at(linux.get("rootfsPropagation")));
        }
        Set<String> named = new HashSet<>();
        for (Node device : linux.get("devices").items()) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_DEVICE),
                    file.at(device),
                    "A device is named as the workload sees it, and may have another name on the host.");
            named.add(device.get("type").textOr("") + numbers(device));
            sandbox.add(
                    Kind.HOST_DEVICE, device.get("path").textOr("/dev"), "The device is passed in.", file.at(device));
        }
        for (Node rule : linux.at("resources", "devices").items()) {
            String type = rule.get("type").textOr("a");
            boolean standard =
                    type.equals("c") && STANDARD_DEVICE.matcher(numbers(rule)).matches();
            if (rule.get("allow").isTrue()
                    && !standard
                    && !rule.get("access").textOr("").equals("m")
                    && !named.contains(type + numbers(rule))) {
                sandbox.targets(Kind.HOST_DEVICE).add(DeviceRules.target(type, numbers(rule), file.at(rule)));
            }
        }
    }

    private static void mount(Node mount, Sandbox sandbox, Origin origin) {
        List<String> options = mount.get("options").texts();
        String source = mount.get("source").textOr("");
        String inside = mount.get("destination").textOr("");
        String type = mount.get("type").textOr("");
        boolean bound = type.equals("bind") || options.contains("bind") || options.contains("rbind");
        boolean readOnly = options.lastIndexOf("ro") > options.lastIndexOf("rw")
                || options.lastIndexOf("rro") > Math.max(options.lastIndexOf("rrw"), options.lastIndexOf("rw"));
        if (!bound && (type.equals("proc") ? !inside.equals("/proc") : type.equals("sysfs") && !readOnly)) {
            sandbox.flag(Flag.PROC_UNMASKED)
                    .state(true, origin, "The masks do not cover the " + type + " mount at " + inside + ".");
        } else if (!bound && type.equals("tmpfs") && !inside.startsWith("/dev")) {
            sandbox.trait(Trait.Name.MASKED_PATH, inside, origin);
        } else if (!bound && !PRIVATE_TYPES.contains(type) && !source.startsWith("/") && !source.contains(":")) {
            sandbox.doubt(
                    KindSets.HOST_MOUNTS,
                    origin,
                    "The " + type + " mount at " + inside + " may show files or devices of the host.");
        }
        if (bound ? RuntimeFiles.has(source, inside) : PRIVATE_TYPES.contains(type)) {
            return;
        }

        Matcher volume = POD_VOLUME.matcher(source);
        if (source.contains("kubernetes.io~local-volume/") || source.contains("/volume-subpaths/")) {
            sandbox.doubt(
                    KindSets.HOST_MOUNTS,
                    origin,
                    "The mount at " + inside + " stands for a path that only the pod's manifest gives.");
        }
        if (source.isEmpty()) {
            sandbox.notUnderstood("a mount", KindSets.MOUNTS, origin);
        } else if (!volume.find()) {
            sandbox.mounts()
                    .add(Mount.of(
                                    bound || source.startsWith("/") ? Mount.Type.HOST_PATH : Mount.Type.VOLUME,
                                    source,
                                    inside,
                                    readOnly,
                                    origin)
                            .propagating(options.contains("shared") || options.contains("rshared")));
        } else if (!Set.of("configmap", "empty-dir", "downward-api").contains(volume.group(1))) {
            if (volume.group(1).equals("projected")) {
                sandbox.mayExpose(
                        Set.of(Kind.CLUSTER_API),
                        origin,
                        "The volume at " + inside + " may hold a service account's token.");
            } else if (!Set.of("secret", "nfs").contains(volume.group(1))) {
                sandbox.doubt(
                        KindSets.HOST_MOUNTS,
                        origin,
                        "A storage driver decides what the volume at " + inside + " holds.",
                        "It may be a folder of the host.");
            }
            boolean secret = volume.group(1).equals("secret") || volume.group(1).equals("projected");
            sandbox.mounts()
                    .add(Mount.of(
                            secret ? Mount.Type.SECRET : Mount.Type.VOLUME, volume.group(2), inside, readOnly, origin));
        }
    }

    private static String numbers(Node device) {
        return (device.get("major").textOr("*") + ":" + device.get("minor").textOr("*")).replace("-1", "*");
    }
}
