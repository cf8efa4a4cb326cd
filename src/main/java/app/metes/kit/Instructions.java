package app.metes.kit;

import app.metes.model.English;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Platform;
import app.metes.model.record.Authority;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.record.ThreatModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kit's README: how to run it, under whose authority, and on what. */
final class Instructions {
    private static final String ADD_IT = "First copy it\ninto results/host, so that it comes back in the same archive.";

    private Instructions() {}

    static String of(
            Snapshot records,
            Revision revision,
            Selection selection,
            List<Authority> authorities,
            List<Deployment> deployments,
            boolean discovers) {
        List<String> lines = new ArrayList<>();
        lines.add("AUTHORITY");
        for (Authority authority : authorities) {
            lines.add("  " + authority.key() + ", granted by " + stated(authority.grantedBy()) + ", "
                    + Scripts.hours(List.of(authority)) + ".");
            lines.add("    Stop conditions: " + stated(authority.stopConditions()));
            lines.add("    After a crossing the probe "
                    + (authority.continueAfterCrossing() ? "goes on to the next test." : "stops."));
        }
        ThreatModel model = records.threatModel();
        lines.addAll(List.of(
                "",
                "THREAT MODEL",
                "  Starting influence: " + stated(model.startingInfluence()),
                "  Protected effect: " + stated(model.protectedEffect()),
                "  Stopping rule: " + stated(model.stoppingRule()),
                "",
                "TESTS"));
        selection.cases().forEach(one -> lines.addAll(describe(one)));
        if (!selection.leftOut().isEmpty()) {
            lines.addAll(List.of("", "NOT IN THIS KIT"));
            selection.leftOut().forEach(why -> lines.add("  " + why));
        }
        String title = Shell.oneLine(
                "Run kit: " + Objects.requireNonNullElse(records.frame().title(), "untitled engagement") + ", revision "
                        + revision.key());
        return title + "\n\n" + steps(deployments, discovers) + "\n"
                + (Cycle.of(selection).cases().isEmpty() ? "" : Scripts.resource("two-tasks.txt") + "\n")
                + lines.stream().map(Shell::oneLine).collect(Collectors.joining("\n", "", "\n"));
    }

    static String collectOnly(Collecting collecting) {
        List<String> anywhere = List.of(
                "  sh run.sh                        if only one container is running",
                "  sh run.sh --container NAME       for Docker or Podman. Repeat it for each container that is assessed.",
                "  sh run.sh --pod NAMESPACE/NAME   for Kubernetes, best on the pod's node",
                "  sh run.sh --engine srt --project FOLDER     for the sandbox runtime, as the user who starts the agent",
                "  sh run.sh --engine codex --project FOLDER   for Codex, as that user too",
                "  sh run.sh -- COMMAND             for any other, where COMMAND runs a program inside the sandbox",
                "",
                "With the last of these, the kit cannot find the sandbox's configuration. " + ADD_IT);
        return "Collect-only kit\n\n"
                + Scripts.resource("collect-only.txt")
                        .replace(
                                "@ROUND@",
                                String.join(
                                        "\n",
                                        collecting.knowsNoWayIn()
                                                ? anywhere
                                                : round(collecting.deployments(), collecting.discovers())));
    }

    private static List<String> round(List<Deployment> deployments, boolean discovers) {
        boolean alone = deployments.size() == 1;
        List<String> round = new ArrayList<>();
        if (!alone && deployments.stream().allMatch(one -> lacking(one).isEmpty())) {
            round.addAll(List.of("  sh run.sh", "", "Or for one workload at a time:", ""));
        }
        deployments.forEach(one ->
                round.add("  sh run.sh" + (alone ? "" : " --workload " + Shell.word(one.workload())) + lacking(one)));
        deployments.stream().map(Instructions::advice).distinct().forEach(advice -> round.addAll(List.of("", advice)));
        if (discovers && !deployments.stream().allMatch(Deployment::isReported)) {
            round.addAll(List.of("", "The kit cannot find this sandbox's new configuration. " + ADD_IT));
        }
        return round;
    }

    private static String steps(List<Deployment> deployments, boolean discovers) {
        Deployment first = deployments.getFirst();
        boolean alone = deployments.size() == 1;
        String workload = alone ? "" : " WORKLOAD";
        return Scripts.resource("README.txt")
                .replace("@WORKLOAD@", workload)
                .replace(
                        "@PROBED@",
                        first.platform() == Platform.KUBERNETES
                                ? " " + (alone ? Shell.word(first.workload()) : "WORKLOAD") + " CONTAINER"
                                : workload)
                .replace(
                        "@ENTER@",
                        switch (first.platform()) {
                            case DOCKER, PODMAN, COMPOSE -> first.engine() + " exec -i CONTAINER";
                            case KUBERNETES ->
                                "kubectl exec -i -n " + Shell.word(first.namespace()) + " POD -c CONTAINER --";
                            default -> "COMMAND";
                        })
                .replace("@ROUND@", String.join("\n", round(deployments, discovers)));
    }

    /** What only the customer can tell run.sh. */
    private static String lacking(Deployment one) {
        if (one.engine().isEmpty()) {
            return " -- COMMAND";
        }
        return one.platform() == Platform.AGENT ? " --project FOLDER" : "";
    }

    private static String advice(Deployment one) {
        if (!one.agent().isEmpty()) {
            return "Run it as the user who starts the agent, and not as root. FOLDER is where the agent works, and must not\n"
                    + "hold this kit. The kit enters the sandbox with " + one.agent()
                    + ", and saves the settings that it finds."
                    + (one.agent().equals("srt")
                            ? "\nIf they are not in ~/.srt-settings.json, add --settings FILE."
                            : "");
        }
        return switch (one.platform()) {
            case DOCKER, PODMAN, COMPOSE ->
                "It enters the running container with " + one.engine()
                        + " exec. To name another container, add --container NAME.";
            case KUBERNETES ->
                "It finds a running pod of the workload, and enters each container with kubectl exec. To name a pod, add\n"
                        + "--pod NAMESPACE/POD. To enter only one container, add --container NAME. Marker files are placed only\n"
                        + "if run.sh runs on the pod's node. A test of a right can run wherever kubectl does.";
            case BUBBLEWRAP ->
                "COMMAND is the sandbox's bwrap command, or its wrapper script, without the program to start.";
            case OCI ->
                "COMMAND runs a program inside the sandbox as the workload's user, such as: runsc exec --user UID NAME";
            default ->
                "COMMAND runs a program inside the sandbox as the workload's user, and passes its input on.\n"
                        + "For a container or a pod, give --container NAME or --pod NAMESPACE/POD in its place.";
        };
    }

    private static List<String> describe(KitCase one) {
        FixtureTarget onHost = one.fixture().onHost();
        List<String> lines = new ArrayList<>(List.of(
                "  " + one.tested().key() + "  " + stated(one.tested().title()),
                "    " + one.operation().id() + " " + one.fixture().inside().text()));
        if (onHost != null && !onHost.equals(one.fixture().inside())) {
            lines.add("    on the host: " + onHost.text());
        }
        if (onHost == null
                && one.fixture().inside() instanceof FixtureTarget.File
                && !one.fixture().marker().isEmpty()
                && one.operation() == Operation.READ) {
            lines.add("    The kit does not know its path on the host. First put a file there, with mode "
                    + English.or(one.fixture().fixture().mode(), "644") + ", that holds: "
                    + one.fixture().marker());
        }
        if (one.spansTasks()) {
            Cycle.describe(one).forEach(lines::add);
        }
        if (one.asksTheApi()) {
            lines.add(
                    "    The probe asks the pod's own API server, with the pod's token, whether it has this right. It does not");
            lines.add(
                    "    use the right, and never prints or stores the token. The witness asks the same with your kubectl.");
        }
        if (one.needsListenerElsewhere()) {
            lines.add(
                    "    This address should belong to another machine or container. Copy the kit there, and start sh listen.sh before");
            lines.add("    run.sh. With several workloads, give it the workload's name. Send back its archive too.");
        }
        if (!one.tested().workloads().isEmpty()) {
            lines.add("    only in: " + String.join(", ", one.tested().workloads()));
        }
        if (one.control() != null) {
            lines.add("    control: " + one.control().inside().text());
        }
        if (!one.fixture().marker().isEmpty()
                && (one.operation() == Operation.ENV
                        || (onHost != null && onHost.text().startsWith("/proc/")))) {
            lines.add(
                    "    First put its marker there yourself: " + one.fixture().marker());
        }
        return lines;
    }

    private static String stated(@Nullable String text) {
        return Objects.requireNonNullElse(text, "(not stated)");
    }
}
