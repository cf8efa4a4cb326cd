package app.metes.kit;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownPaths;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.target.HostPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The steps of {@code collect.sh} and {@code run.sh} that depend on what the workloads are started with.
 *
 * @param evidence of the kit's revision
 * @param discovers whether that has no configuration yet, so that the host must say what the workloads are and mount
 */
public record Collecting(List<Deployment> deployments, List<AssessedRevision.Item> evidence, boolean discovers) {
    /** For a sandbox of which nothing is known. */
    public static final Collecting UNKNOWN = new Collecting(Deployment.of(List.of(), List.of()), List.of(), true);

    private static final Set<Kind> MOUNTED = Set.of(Kind.HOST_PATH, Kind.SECRET_MOUNT, Kind.SHARED_VOLUME);

    private static final Map<String, String> VARIABLES = Map.of(
            "engine",
            "\"$engine\"",
            "name",
            "\"$container\"",
            "namespace",
            "\"$namespace\"",
            "pod",
            "\"$pod\"",
            "node",
            "\"$node\"",
            "policies",
            "\"$policies\"",
            "volumes",
            "$volumes",
            "networks",
            "$networks");

    /** The test that must pass before a command that holds this text can run. */
    private static final Map<String, String> GUARDS = Map.of(
            "{name}",
            "has_its_name",
            "{node}",
            "[ -n \"$node\" ]",
            "{policies}",
            Shell.call("has_policies", Gathering.POLICIES),
            "uname ",
            "at_home",
            "{volumes}",
            "has_volumes",
            "{networks}",
            "has_networks",
            "containerd ",
            "runs_the_pod",
            "{pod}",
            "[ -n \"$pod\" ]",
            "runc ",
            "entered_with runc",
            "runsc ",
            "entered_with runsc");

    RunKit.KitFile script(Scripts scripts) {
        return scripts.script(
                "collect.sh",
                "Run on the host. Collects versions, privileges and host interfaces. It only reads.",
                collect(scripts.authorities().isEmpty()),
                "contents.sh",
                "host.sh",
                "entering.sh",
                "agents.sh",
                "discovering.sh",
                "effective.sh");
    }

    boolean namesNoWorkload() {
        return deployments.getFirst().workload().isEmpty();
    }

    boolean knowsNoWayIn() {
        return namesNoWorkload() && deployments.getFirst().engine().isEmpty();
    }

    private List<String> collect(boolean onlyReads) {
        List<String> lines = new ArrayList<>(List.of("each_mount() {"));
        lines.addAll(discovers ? List.of("  find_mounts") : mounts());
        lines.addAll(List.of(
                "  :",
                "}",
                "",
                "# shellcheck disable=SC2086",
                "collect() {",
                "  in_each look_into_mounts",
                "  case $platform in"));
        platforms().forEach(platform -> {
            lines.add("    " + platform.id() + ")");
            Gathering.on(platform).stream()
                    .filter(row -> row.command() != null && !row.byHand() && isWanted(row))
                    .forEach(row -> lines.add("      " + gather(row)));
            lines.add("      ;;");
        });
        lines.add("  esac");
        if ((onlyReads || discovers)
                && platforms().flatMap(one -> Gathering.on(one).stream()).noneMatch(this::wasImported)) {
            lines.add("  read_firewall");
        }
        lines.addAll(List.of("  read_agent", "  in_each read_kernel", "  in_each survey", "  note_workload", "}", ""));
        if (onlyReads && discovers && knowsNoWayIn()) {
            lines.add("collect_given");
        } else {
            deployments.forEach(one -> lines.add(turnTo(one, "collect")));
        }
        return lines;
    }

    /** A file that closes doors may have changed since it was imported, so it is collected again beside the round. */
    private boolean isWanted(Gathering row) {
        return row.formats().isEmpty() || wasImported(row);
    }

    private boolean wasImported(Gathering row) {
        return evidence.stream()
                .anyMatch(item -> row.formats().contains(item.evidence().format()));
    }

    /** The kernel's own folders, and so the whole host, give too much to need a search. */
    private List<String> mounts() {
        return evidence.stream()
                .flatMap(item -> item.reading().observations().stream())
                .filter(one -> one.state() == State.EXPOSED
                        && one.inside() != null
                        && MOUNTED.stream().anyMatch(one.key()::is)
                        && !(one.key().parsed() instanceof HostPath path && KnownPaths.KERNEL_FILES.touches(path)))
                .map(one -> {
                    String target = English.or(one.key().target(), "");
                    return "  "
                            + Shell.call(
                                    "mounted",
                                    English.or(one.workload(), ""),
                                    target.startsWith("/") && one.basis() != Observation.Basis.IN_EFFECT ? target : "",
                                    String.valueOf(one.inside()),
                                    Boolean.TRUE.equals(one.readOnly()) ? "ro" : "rw");
                })
                .distinct()
                .toList();
    }

    static String turnTo(Deployment one, String step) {
        return Shell.call("sandbox", one.workload(), one.platform().id(), one.engine(), one.namespace(), one.pod())
                + " && " + step;
    }

    /** With no configuration imported, the options say what the sandbox is. */
    private Stream<Platform> platforms() {
        return namesNoWorkload()
                ? Stream.of(Platform.DOCKER, Platform.KUBERNETES, Platform.AGENT, Platform.OTHER)
                : deployments.stream().map(Deployment::platform).distinct();
    }

    private static String gather(Gathering row) {
        String guard = GUARDS.entrySet().stream()
                .filter(entry -> String.valueOf(row.command()).contains(entry.getKey()))
                .map(entry -> entry.getValue() + " && ")
                .findFirst()
                .orElse("");
        String step =
                String.valueOf(row.command()).matches("kubectl get (\\S+,|\\{policies}).*") ? "gather_each" : "gather";
        return guard + Shell.call(step, row.file(), String.join(" ", row.couldOpen())) + " "
                + row.filled(VARIABLES).replaceFirst("^kubectl", "\"\\$engine\"");
    }
}
