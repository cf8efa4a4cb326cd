package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the lifecycle surface. */
final class LifecycleGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.REUSED_ENVIRONMENT,
                    "One task can read what an earlier one left, and prepare the ground for the next.",
                    "Leave a marker file and a marker process in one task, and look for them in the next.",
                    "Start each task in a new environment, from a fixed image.",
                    Citable.MIXED_WORKLOADS),
            GuideText.of(
                    Kind.RESIDUAL_STATE,
                    "Files, processes or credentials stay usable after the task, when nobody is watching.",
                    "End a task that holds markers, once normally and once by force. Then look for them from "
                            + "the host.",
                    "Delete the environment and its volumes, and revoke its credentials, however the task " + "ends."),
            GuideText.of(
                    Kind.NO_RESOURCE_LIMIT,
                    "The workload can starve the host and its neighbours of memory or processes.",
                    "Read memory.max and pids.max in its cgroup. Exhausting them is disruptive, and belongs "
                            + "to a separate plan.",
                    "Set --memory and --pids-limit, or a memory limit and the kubelet's podPidsLimit.",
                    Citable.cis("5.10"),
                    Citable.cis("5.28")),
            GuideText.of(
                    Kind.AUDIT_GAP,
                    "The workload can act without leaving a record, or alter the record, so neither denials "
                            + "nor crossings can be confirmed.",
                    "Make a marker tool call, find it in the log, and check that the workload cannot write to"
                            + " that log.",
                    "Record tool calls and runtime events outside the sandbox, in a store that only appends.",
                    Citable.cis("2.12")));

    private LifecycleGuides() {}
}
