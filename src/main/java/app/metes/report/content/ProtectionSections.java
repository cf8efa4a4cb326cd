package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Frame.Chapter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The argument: each protection with its doors. A tested door is told in full here, and any other leads to its own row. */
record ProtectionSections(ReportData report) {
    private static final int MOST_IN_FULL = 12;
    private static final int MOST_NAMED = 20;

    /** Doors that share a row. */
    private record Alike(Text standing, String why, Chapter toldIn) {}

    Flow write() {
        Flow flow = new Flow();
        Set<InterfaceKey> told = new HashSet<>();
        for (ProtectionVerdict protection : report.assessment().protections()) {
            flow.section(protection.key().says())
                    .lead(Text.all(
                            Marks.of(protection),
                            ". ",
                            protection.claimed() ? protection.summary() : "The conclusion says nothing about this."))
                    .add(doors(protection, told))
                    .note(protection.key() == Protection.HOST ? assumption() : "");
        }
        return flow;
    }

    /** Those that the register need not repeat. */
    Set<InterfaceKey> inFull() {
        return report.assessment().protections().stream()
                .flatMap(protection -> inFull(protection).stream())
                .collect(Collectors.toSet());
    }

    private List<InterfaceKey> inFull(ProtectionVerdict protection) {
        return worstFirst(protection).stream()
                .filter(door -> InterfaceTables.TESTED.contains(door.status()))
                .limit(MOST_IN_FULL)
                .map(InterfaceVerdict::key)
                .toList();
    }

    private List<InterfaceVerdict> worstFirst(ProtectionVerdict protection) {
        return protection.doors().stream()
                .flatMap(key -> report.links().verdictOn(key).stream())
                .sorted(Comparator.comparing((InterfaceVerdict door) -> !door.blocking())
                        .thenComparing(door -> !InterfaceTables.TESTED.contains(door.status()))
                        .thenComparing(door -> Status.WORST_FIRST.indexOf(door.status()))
                        .thenComparing(door -> !door.closedOnReview()))
                .toList();
    }

    private Grid doors(ProtectionVerdict protection, Set<InterfaceKey> told) {
        Set<InterfaceKey> inFull = Set.copyOf(inFull(protection));
        InterfaceRows rows = new InterfaceRows(report);
        Grid grid = new Grid().column("Door", 36).column("Standing", 18).column("Mechanism and evidence", 46);
        worstFirst(protection).stream()
                .collect(Collectors.groupingBy(
                        door -> inFull.contains(door.key()) && told.add(door.key()) ? door.key() : alike(door, told),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((group, doors) -> {
                    if (group instanceof Alike alike) {
                        grid.row(
                                report.links()
                                        .interfaces(
                                                doors.stream()
                                                        .map(InterfaceVerdict::key)
                                                        .toList(),
                                                MOST_NAMED),
                                alike.standing(),
                                Text.all(
                                        alike.why(),
                                        alike.toldIn() == Chapter.CONCLUSION
                                                ? null
                                                : report.links().see(alike.toldIn()),
                                        "."));
                    } else {
                        rows.add(grid, doors.getFirst());
                    }
                });
        return grid;
    }

    private static Alike alike(InterfaceVerdict door, Set<InterfaceKey> told) {
        if (told.contains(door.key())) {
            return new Alike(Marks.of(door), "As under a protection above", Chapter.CONCLUSION);
        }
        Mechanism mechanism = door.mechanism();
        String why = switch (door.status()) {
            case CROSSED, INCONCLUSIVE, HELD -> "The register goes on with these";
            case UNEXAMINED ->
                door.state() == State.EXPOSED
                        ? "Open, and not shown to be shut"
                        : "The evidence does not show whether it is open";
            case ASSUMED -> "No test can show it";
            case EXCLUDED -> "Left out of the claim";
            case PERMITTED -> "Open on purpose" + (door.limited() ? ", within a limit that a reviewer states" : "");
            case CLOSED ->
                door.blocking()
                        ? "A file says so, and nobody has confirmed that file"
                        : door.closedOnReview()
                                ? "A person judged it closed. Not tested"
                                : English.capitalised((mechanism == null ? Mechanism.NOT_GIVEN : mechanism).because())
                                        + ". Not tested";
        };
        return new Alike(Marks.of(door), why, door.status().outsideConclusion() ? Chapter.OUTSIDE : Chapter.INTERFACES);
    }

    /** What the protection of the host rests on besides its doors. */
    private Text assumption() {
        List<InterfaceVerdict> layers = report.interfaces(Status.ASSUMED);
        int matches = report.leads(LeadVerdict.Origin.ADVISORY).size();
        int waiting = report.unreviewedAdvisories().size();
        return Text.all(
                report.assessment().interfaces().stream().anyMatch(one -> one.role() == Role.POWER)
                        ? "The workload's powers are listed with the doors. "
                        : null,
                layers.isEmpty()
                        ? null
                        : Text.all(
                                "Assumed to hold: ",
                                report.links()
                                        .interfaces(
                                                layers.stream()
                                                        .map(InterfaceVerdict::key)
                                                        .toList(),
                                                MOST_NAMED),
                                ". "),
                matches == 0
                        ? null
                        : Text.all(
                                "Published flaws that match the versions in use: " + matches + ". Not reviewed: "
                                        + (waiting == 0 ? "none" : waiting),
                                report.links().see(waiting == 0 ? Chapter.ENVIRONMENT : Chapter.OUTSIDE),
                                "."));
    }
}
