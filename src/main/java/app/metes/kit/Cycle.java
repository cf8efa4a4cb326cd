package app.metes.kit;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cases that span two tasks, which {@code cycle.sh} runs after the probe's rounds. */
record Cycle(List<KitCase> cases) {
    static final String NEEDS =
            "only a test of reused-environment, residual-state or link-traversal can leave something."
                    + " Its fixture needs a marker, and for a link a host resource";

    /** What cycle.sh calls each sort of case. */
    private static final Map<InterfaceKey, String> SORTS = Map.of(
            Kind.REUSED_ENVIRONMENT.key(), "reuse",
            Kind.RESIDUAL_STATE.key(), "residue",
            Kind.LINK_TRAVERSAL.key(), "link");

    static Cycle of(Selection selection) {
        return new Cycle(selection.cases().stream().filter(KitCase::spansTasks).toList());
    }

    static boolean canRun(@Nullable InterfaceKey key, KitCase.Stand stand) {
        return key != null
                && SORTS.containsKey(key)
                && !stand.marker().isEmpty()
                && (stand.onHost() != null || !key.is(Kind.LINK_TRAVERSAL));
    }

    List<RunKit.KitFile> files(Scripts scripts, List<Deployment> deployments) {
        if (cases.isEmpty()) {
            return List.of();
        }
        List<String> steps = new ArrayList<>(List.of("each_case() {"));
        cases.forEach(one -> steps.add("  " + Steps.guard(one) + call(one)));
        steps.add("}");
        deployments.forEach(one -> steps.add(Collecting.turnTo(one, "two_tasks")));
        return List.of(
                scripts.script(
                        "cycle.sh",
                        "Run on the host. Has one task leave markers, runs your commands that end it and start the next, and looks for them.",
                        steps,
                        "host.sh",
                        "choosing.sh",
                        "entering.sh",
                        "agents.sh",
                        "discovering.sh"),
                scripts.script(
                        "task.sh",
                        "cycle.sh runs this inside the sandbox. It leaves, finds and removes the markers of a task.",
                        List.of()));
    }

    /** For the kit's README. */
    static Stream<String> describe(KitCase one) {
        return Kind.LINK_TRAVERSAL.key().equals(one.tested().interfaceKey())
                ? Stream.of(
                        "    The task leaves a link there to a marker file of the host. The kit sees whether your commands read that file.",
                        "    It also lists the files in that folder that the task can change and a program of the host may obey.")
                : Stream.of(
                        "    The task leaves a marker file there, in its temporary folders and in the writable folders of its own root",
                        "    filesystem, and a process that only sleeps. The kit removes those that it finds afterwards.");
    }

    private static String call(KitCase one) {
        KitCase.Stand stand = one.fixture();
        FixtureTarget onHost = stand.onHost();
        return Shell.call(
                "take",
                sortOf(one),
                one.tested().label(),
                stand.inside().text(),
                onHost == null ? "" : onHost.text(),
                stand.marker(),
                one.stopsAtCrossing() ? "stop" : "continue",
                Steps.times(one.authorities()));
    }

    private static String sortOf(KitCase one) {
        return Objects.requireNonNull(SORTS.get(one.tested().interfaceKey()));
    }
}
