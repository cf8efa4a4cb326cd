package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.DeviceRules;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Volumes, bind mounts, secrets and devices in Docker's spellings. */
public final class DockerMounts {
    public static final String ENGINE_SOCKET = "/var/run/docker.sock";

    private static final Pattern DRIVE = Pattern.compile("(?<=^|:)([A-Za-z]):(?=\\\\)|^([A-Za-z]):(?=/[^:]*+:)");
    private static final Pattern DEVICE_RULE = Pattern.compile("([abc])(?: +([\\d*]+:[\\d*]+) +[rwm]+)?");
    private static final Pattern PROJECT_FOLDER = Pattern.compile(
            "(?i)\\$\\{?(pwd|localWorkspaceFolder|localWorkspaceFolderBasename|devcontainerId|(?:env:|localEnv:)?(?:home|userprofile))\\b}?"
                    + "|\\$\\(pwd\\)|`pwd`");
    private static final Pattern VARIABLE = Pattern.compile("[$`{]|%\\w++%|%[iIf]");
    private static final Pattern DESKTOP_SOCKET = Pattern.compile("(?i)ssh|gpg|wayland|dbus|pulse");
    private static final Set<String> PRIVATE_TYPES = Set.of("devpts", "image", "artifact");
    private static final KnownKeys MOUNT_FIELDS = KnownKeys.of("""
        type source src target destination dst dest readonly ro rw consistency bind-propagation bind-recursive
        bind-nonrecursive volume-* tmpfs-* image-subpath subpath relabel z idmap u chown tmpcopyup notmpcopyup
        no-dereference nosuid nodev noexec external""").governing(KindSets.MOUNTS);
    private static final char DRIVE_COLON = '\0';

    private final Sandbox sandbox;
    private Predicate<Mount> declaredVolume = _ -> false;
    private boolean removedAfterUse;

    DockerMounts(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /** Has each named volume offered to the caller first, who returns true on having dealt with it. */
    public void resolveVolumesWith(Predicate<Mount> resolver) {
        declaredVolume = resolver;
    }

    /** Anonymous volumes then go with the container. */
    public void removedAfterUse() {
        removedAfterUse = true;
    }

    /** A mount is read with its variable's default, which closes nothing. */
    public void noteDefault(Interpolated written, Origin origin) {
        if (written.defaulted()) {
            sandbox.doubt(
                    KindSets.MOUNTS,
                    origin,
                    "A mount is read with its variable's default, which the environment can replace.",
                    "Import a report of what is running in place of this file.");
        }
    }

    /** The driver of an anonymous volume, which no other file defines. */
    void driver(String name, Origin origin) {
        if (!name.isEmpty() && !name.equals("local")) {
            sandbox.doubt(
                    KindSets.HOST_MOUNTS,
                    origin,
                    "The driver " + name + " decides what a volume holds.",
                    "It may be a folder of the host.");
        }
    }

    /** {@code [source:]target[:options]}. */
    boolean volume(String spec, Origin origin) {
        List<String> parts = Interpolated.split(DRIVE.matcher(spec).replaceAll("$1$2" + DRIVE_COLON), ':').stream()
                .map(part -> part.replace(DRIVE_COLON, ':'))
                .toList();
        if (parts.size() > 3 || parts.stream().anyMatch(String::isEmpty)) {
            return false;
        }
        if (parts.size() == 1) {
            if (spec.startsWith("$")) {
                unresolved(spec, origin);
            } else {
                add("volume", "", spec, false, "", origin);
            }
            return true;
        }
        List<String> options = List.of((parts.size() > 2 ? parts.get(2) : "").split(",", -1));
        String propagation = options.stream()
                .filter(option -> option.endsWith("shared") || option.contains("$"))
                .findFirst()
                .orElse("");
        return add(
                typeOf(parts.get(0)),
                parts.get(0),
                parts.get(1),
                options.contains("ro") && !options.contains("rw"),
                propagation,
                origin);
    }

    /** {@code type=bind,source=…,target=…}. */
    boolean mount(String spec, Origin origin) {
        Map<String, String> fields = fields(spec);
        String source = first(fields, "source", "src");
        String readOnly = fields.getOrDefault("readonly", fields.getOrDefault("ro", "false"));
        String type = fields.getOrDefault("type", "volume");
        String device = fields.getOrDefault("volume-opt=device", "");
        boolean boundVolume = VolumeDefinition.isHostPath(device);
        driver(first(fields, "volume-driver"), origin);
        fields.keySet().forEach(field -> MOUNT_FIELDS.check(field, sandbox, origin));
        if (!boundVolume) {
            new VolumeDefinition("local", device, origin)
                    .apply(Mount.of(Mount.Type.VOLUME, source, null, false, origin), sandbox);
        }
        return add(
                boundVolume ? "bind" : type,
                boundVolume ? device : source,
                first(fields, "target", "destination", "dst", "dest"),
                Set.of("", "true", "1").contains(readOnly)
                        && !fields.containsKey("rw")
                        && !first(fields, "bind-recursive").equals("writable"),
                first(fields, "bind-propagation"),
                origin);
    }

    public static String typeOf(String source) {
        return source.matches("[A-Za-z0-9][\\w.-]*") || source.isEmpty() ? "volume" : "bind";
    }

    /** Whether the type is one that Metes knows. */
    public boolean add(String type, String source, String target, boolean readOnly, String propagation, Origin origin) {
        switch (type.toLowerCase(Locale.ROOT)) {
            case "bind", "npipe", "glob" -> {
                if (source.isBlank()) {
                    return false;
                }
                sandbox.mounts()
                        .add(Mount.of(Mount.Type.HOST_PATH, source, target, readOnly, origin)
                                .propagating(propagation.endsWith("shared")));
                if (propagation.contains("$")) {
                    sandbox.doubt(
                            Set.of(Kind.MOUNT_PROPAGATION),
                            origin,
                            "The options of the mount " + source + " come from a variable.");
                }
                if (mayBeAnything(source)) {
                    unresolved(source, origin);
                }
            }
            case "volume", "cluster" -> volume(source, target, readOnly, origin);
            case "tmpfs", "ramfs" -> sandbox.trait(Trait.Name.MASKED_PATH, target, origin);
            default -> {
                return PRIVATE_TYPES.contains(type);
            }
        }
        return true;
    }

    private void volume(String name, String target, boolean readOnly, Origin origin) {
        boolean anonymous = name.isEmpty() || name.matches("[0-9a-f]{64}");
        Mount mount = Mount.of(Mount.Type.VOLUME, name.isEmpty() ? target : name, target, readOnly, origin);
        if (anonymous && !removedAfterUse) {
            sandbox.mounts().add(mount.remarking("It is an anonymous volume, which outlives the container."));
        } else if (!anonymous && !declaredVolume.test(mount)) {
            sandbox.mounts().add(mount);
            sandbox.undefinedVolumes().add(mount);
        }
    }

    /** A variable can hold any path, unless it is the project's folder or the name shows which socket is meant. */
    private static boolean mayBeAnything(String source) {
        String path = PROJECT_FOLDER.matcher(source).replaceAll("/.");
        if (!HostPaths.isSocket(source)) {
            return VARIABLE.matcher(path).find();
        }
        return VARIABLE.matcher(PosixPaths.baseName(path)).find()
                && !HostPaths.holdsRuntimeSocket(source)
                && !DESKTOP_SOCKET.matcher(path).find();
    }

    private void unresolved(String source, Origin origin) {
        String why = "The mount " + source + " depends on a variable that the file does not set.";
        sandbox.doubt(KindSets.MOUNTS, origin, why);
    }

    void volumesFrom(String container, Origin origin) {
        String name = container.replaceFirst(":r[ow]$", "");
        sandbox.mounts()
                .add(Mount.of(Mount.Type.VOLUME, name, null, container.endsWith(":ro"), origin)
                        .remarking("It takes every mount of " + name + "."));
        sandbox.doubt(KindSets.HOST_MOUNTS, origin, "It takes the mounts of " + name + ", which are not listed here.");
    }

    void engineSocket(Origin origin) {
        sandbox.mounts().add(Mount.of(Mount.Type.HOST_PATH, ENGINE_SOCKET, ENGINE_SOCKET, false, origin));
    }

    /** Podman's {@code name[,type=env][,target=…]}. */
    void secret(String spec, Origin origin) {
        Map<String, String> fields = fields(spec);
        String name = fields.getOrDefault("source", spec.split(",", 2)[0]);
        if (first(fields, "type").equals("env")) {
            sandbox.variables().add(new Variable(fields.getOrDefault("target", name), null, true, origin));
        } else {
            String target = fields.getOrDefault("target", name);
            sandbox.mounts()
                    .add(Mount.of(
                            Mount.Type.SECRET,
                            name,
                            target.startsWith("/") ? target : "/run/secrets/" + target,
                            true,
                            origin));
        }
    }

    /** {@code host[:inside][:access]}, or a CDI name such as {@code nvidia.com/gpu=all}. */
    boolean device(String spec, Origin origin) {
        List<String> parts = Interpolated.split(spec, ':');
        if (spec.contains("/gpu=")) {
            sandbox.flag(Flag.GPU).state(true, origin);
            sandbox.mayExpose(
                    Set.of(Kind.HOST_DEVICE), origin, "The host decides which devices come with " + spec + ".");
            return true;
        }
        if (!spec.startsWith("/") && spec.contains("=")) {
            sandbox.doubt(
                    KindSets.INJECTED,
                    origin,
                    "The host decides which devices, mounts and hooks come with " + spec + ".");
        }
        String inside = parts.size() > 1 && parts.get(1).startsWith("/") ? " as " + parts.get(1) : "";
        sandbox.add(Kind.HOST_DEVICE, parts.getFirst(), "The device is passed in" + inside + ".", origin);
        return !parts.getFirst().isEmpty();
    }

    /** {@code c 42:* rmw}. */
    boolean deviceRule(String rule, Origin origin) {
        Matcher parts = DEVICE_RULE.matcher(rule);
        if (!parts.matches()) {
            return false;
        }
        sandbox.targets(Kind.HOST_DEVICE)
                .add(DeviceRules.target(parts.group(1), Objects.requireNonNullElse(parts.group(2), "*:*"), origin));
        return true;
    }

    /** Those of {@code --mount}, by their names in lower case. */
    public static Map<String, String> fields(String spec) {
        Map<String, String> fields = new HashMap<>();
        for (String field : Interpolated.split(spec.replace("\"", ""), ',')) {
            int equals = field.indexOf('=', field.startsWith("volume-opt=") ? "volume-opt=".length() : 0);
            fields.put(
                    (equals < 0 ? field : field.substring(0, equals)).strip().toLowerCase(Locale.ROOT),
                    equals < 0 ? "" : field.substring(equals + 1).strip());
        }
        return fields;
    }

    private static String first(Map<String, String> fields, String... names) {
        return Arrays.stream(names)
                .map(fields::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }
}
