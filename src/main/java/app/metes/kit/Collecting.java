package app.metes.kit;

import app.metes.model.catalogue.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The steps of {@code collect.sh} and {@code run.sh} that depend on what the workloads are started with. */
record Collecting(List<Deployment> deployments) {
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
            "$volumes");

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
            "{pod}",
            "[ -n \"$pod\" ]",
            "runc ",
            "entered_with runc",
            "runsc ",
            "entered_with runsc");

    List<String> collect() {
        List<String> lines =
                new ArrayList<>(List.of("# shellcheck disable=SC2086", "collect() {", "  case $platform in"));
        platforms().forEach(platform -> {
            lines.add("    " + platform.id() + ")");
            Gathering.on(platform).stream()
                    .filter(row -> row.command() != null && !row.byHand())
                    .forEach(row -> lines.add("      " + gather(row)));
            lines.add("      ;;");
        });
        lines.addAll(List.of("  esac", "  in_each read_kernel", "  in_each survey", "}", ""));
        deployments.forEach(one -> lines.add(turnTo(one, "collect")));
        return lines;
    }

    static String turnTo(Deployment one, String step) {
        return Shell.call("sandbox", one.workload(), one.platform().id(), one.engine(), one.namespace(), one.pod())
                + " && " + step;
    }

    /** With no configuration imported, the options say what the sandbox is. */
    private Stream<Platform> platforms() {
        return deployments.getFirst().workload().isEmpty()
                ? Stream.of(Platform.DOCKER, Platform.KUBERNETES, Platform.OTHER)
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
