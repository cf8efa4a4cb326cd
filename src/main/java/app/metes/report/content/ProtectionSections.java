package app.metes.report.content;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.fact.State;
import app.metes.model.record.Frame.Chapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The argument: each protection with its doors. A tested door is told with its tests, and the others are named. */
record ProtectionSections(ReportData report) {
    private static final int MOST_IN_FULL = 12;
    private static final int MOST_NAMED = 20;

    Flow write() {
        Flow flow = new Flow();
        Set<InterfaceKey> told = new HashSet<>();
        for (ProtectionVerdict protection : report.assessment().protections()) {
            FieldList doors = doors(protection, told);
            if (!protection.claimed() && doors.rows().isEmpty()) {
                continue;
            }
            flow.section(protection.key().says())
                    .lead(Text.all(
                            Marks.of(protection),
                            ". ",
                            protection.claimed() ? protection.summary() : "The conclusion says nothing about this."))
                    .add(doors)
                    .note(protection.key() == Protection.HOST ? assumption() : "");
        }
        return flow;
    }

    /** A row for each standing, the worst first. */
    private FieldList doors(ProtectionVerdict protection, Set<InterfaceKey> told) {
        FieldList form = new FieldList();
        protection.doors().stream()
                .flatMap(key -> report.links().verdictOn(key).stream())
                .filter(door -> protection.claimed() || report.full() || isTested(door))
                .sorted(Comparator.comparing((InterfaceVerdict door) -> !door.blocking())
                        .thenComparing(door -> !isTested(door))
                        .thenComparing(door -> Status.WORST_FIRST.indexOf(door.status()))
                        .thenComparing(door -> !door.closedOnReview()))
                .collect(Collectors.groupingBy(Marks::of, LinkedHashMap::new, Collectors.toList()))
                .forEach((standing, alike) -> form.with(standing, describe(alike, told)));
        return form;
    }

    private Flow describe(List<InterfaceVerdict> alike, Set<InterfaceKey> told) {
        Flow flow = new Flow();
        Map<String, List<InterfaceKey>> named = new LinkedHashMap<>();
        InterfaceRows rows = new InterfaceRows(report);
        int inFull = 0;
        for (InterfaceVerdict door : alike) {
            if (isTested(door) && inFull < MOST_IN_FULL && told.add(door.key())) {
                inFull++;
                String who = report.whoHas(door);
                flow.add(Text.all(
                                Text.bold(report.links().to(door.key())),
                                who.isEmpty() ? ". " : ", in " + who + ". ",
                                Text.join(" ", rows.tests(door))))
                        .add(report.full() ? null : rows.besideTests(door, 0));
            } else {
                named.computeIfAbsent(told.contains(door.key()) ? "As above" : why(door), _ -> new ArrayList<>())
                        .add(door.key());
            }
        }
        named.forEach((why, keys) -> flow.add(
                Text.all(Text.muted(why + ": "), report.links().interfaces(keys, report.most(MOST_NAMED)), ".")));
        return flow;
    }

    private static boolean isTested(InterfaceVerdict door) {
        return InterfaceTables.TESTED.contains(door.status());
    }

    private String why(InterfaceVerdict door) {
        return switch (door.status()) {
            case CROSSED, INCONCLUSIVE, HELD -> "Also";
            case UNEXAMINED ->
                door.state() != State.EXPOSED
                        ? "Not known to be open or closed"
                        : (report.isReported(door) ? "Reported in a finding" : "Open")
                                + (report.severalWorkloads() && !door.cases().isEmpty()
                                        ? ", and not tested in every workload"
                                        : ", and not tested");
            case ASSUMED -> "No test can show it";
            case EXCLUDED -> "Left out of the claim";
            case PERMITTED -> "Open on purpose" + (door.limited() ? ", within a stated limit" : "");
            case CLOSED ->
                door.blocking()
                        ? "A file says so, and nobody has confirmed that file"
                        : door.closedOnReview()
                                ? "Judged to be closed, and not tested"
                                : "Closed by the configuration, and not tested";
        };
    }

    /** What the protection of the host rests on besides its doors. */
    private Text assumption() {
        List<InterfaceKey> layers = report.interfaces(Status.ASSUMED).stream()
                .map(InterfaceVerdict::key)
                .toList();
        int matches = report.leads(LeadVerdict.Origin.ADVISORY).size();
        int waiting = report.unreviewedAdvisories().size();
        return Text.all(
                layers.isEmpty()
                        ? null
                        : Text.all("Assumed to hold: ", report.links().interfaces(layers, MOST_NAMED), ". "),
                matches == 0
                        ? null
                        : Text.all(
                                "Published flaws that match the versions in use: " + matches + ". Not reviewed: "
                                        + (waiting == 0 ? "none" : waiting),
                                report.links().see(waiting == 0 ? Chapter.ENVIRONMENT : Chapter.OUTSIDE),
                                "."));
    }
}
