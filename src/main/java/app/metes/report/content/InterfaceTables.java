package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Frame.Chapter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The interfaces, the worst first: in the body those that lie outside the conclusion, and in the register those that no protection sets out. */
record InterfaceTables(ReportData report) {
    private static final int IN_THE_BODY = 20;
    private static final int IN_THE_REGISTER = 80;
    static final List<Status> TESTED = List.of(Status.CROSSED, Status.INCONCLUSIVE, Status.HELD);

    /** The tables of what lies outside the conclusion, in their order. */
    private enum Outside {
        OPEN(
                "Open, and not examined",
                "These are open to a workload, or count as open until evidence shows otherwise. No test shows what they allow."),
        UNKNOWN("Not known to be open or closed", "The evidence does not settle these."),
        UNMENTIONED("Not mentioned in any evidence", "Nothing shows that these are closed, so each may be open."),
        AGREED(
                "Assumed, excluded or permitted",
                "The assessor typed each permit and exclusion for the owner. One that names no revision holds on all of them. A permit for a mount allows writing only if it says so, or in a task directory."),
        UNCLAIMED(
                "Doors of protections that are not claimed",
                "Nobody examined these, and the conclusion does not need them."),
        DEFENCES(
                "Further defences",
                "None of these is a way out. Each concerns a further layer of safety, which the claim does not need.");

        private final String title;
        private final String lead;

        Outside(String title, String lead) {
            this.title = title;
            this.lead = lead;
        }
    }

    Flow outside() {
        Assessment assessment = report.assessment();

        FieldList logs = new FieldList();
        assessment
                .unobservableSignals()
                .forEach(signal ->
                        logs.with(signal.kind().title(), English.sentence(English.capitalised(signal.needs()))));
        Flow flow = new Flow()
                .lead(
                        "The conclusion does not cover anything in this section, any other revision, or any interface that the evidence does not show.");
        grouped()
                .forEach((table, verdicts) -> flow.section(
                        table.title,
                        table == Outside.AGREED && !report.hasProtections() ? "" : table.lead,
                        table == Outside.UNMENTIONED ? byReach(verdicts) : foremost(verdicts)));
        return flow.section(
                        "Known flaws that nobody has reviewed",
                        "The versions in use match these advisories. Each is a question for the runtime's owner, since a vendor may have fixed it in an older version."
                                + (report.hasProtections()
                                        ? " The claim cannot be supported until each is reviewed."
                                        : ""),
                        new Reviews(report).unreviewedAdvisories())
                .section(
                        "What the logs could not show",
                        "Without the right log or a policy to compare it with, silence proves nothing.",
                        logs);
    }

    Flow register() {
        List<InterfaceVerdict> further = grouped().entrySet().stream()
                .filter(table -> table.getKey() != Outside.UNMENTIONED)
                .flatMap(table -> table.getValue().stream().skip(IN_THE_BODY))
                .toList();
        Set<InterfaceKey> told = new ProtectionSections(report).inFull();
        List<InterfaceVerdict> tested = TESTED.stream()
                .flatMap(status -> report.interfaces(status).stream())
                .filter(verdict -> !told.contains(verdict.key()))
                .toList();
        List<InterfaceVerdict> closed = report.interfaces(Status.CLOSED);
        Grid kinds = new Grid().column("Kind", 30).column("Surface", 14).column("Exposed when", 56);
        report.records()
                .all(CustomKind.class)
                .forEach(kind -> kinds.row(English.or(kind.title(), kind.label()), kind.surface(), kind.exposedWhen()));
        return new Flow()
                .lead(
                        told.isEmpty()
                                ? ""
                                : Text.all(
                                        "Tested doors are set out under their protections",
                                        report.links().see(Chapter.CONCLUSION),
                                        "."))
                .section(told.isEmpty() ? "Tested" : "Other tested interfaces", table(tested, IN_THE_REGISTER))
                .section("Further interfaces outside the conclusion", table(further, IN_THE_REGISTER))
                .section(
                        Caveat.Code.CLOSED_ON_REVIEW.title(),
                        "A person judged these to be closed. That is not a test.",
                        table(
                                closed.stream()
                                        .filter(InterfaceVerdict::closedOnReview)
                                        .toList(),
                                IN_THE_REGISTER))
                .section(
                        "Declared closed",
                        "A file says that these are absent. The claim cannot rest on that until a test or a named reviewer confirms it.",
                        absent(closed.stream()
                                .filter(verdict -> !verdict.closedOnReview() && verdict.blocking())
                                .toList()))
                .section(
                        "Closed by configuration",
                        "The configuration shows that these are absent. That is a reading of settings, not a test.",
                        absent(closed.stream()
                                .filter(verdict -> !verdict.closedOnReview() && !verdict.blocking())
                                .toList()))
                .section("Kinds added for this engagement", kinds);
    }

    private Grid absent(List<InterfaceVerdict> verdicts) {
        Grid grid = new Grid().column("Interface", 34).column("What the configuration shows", 66);
        InterfaceRows rows = new InterfaceRows(report);
        return grid.rows(
                verdicts,
                IN_THE_REGISTER,
                "closed interface",
                verdict -> grid.rowFor(Subject.of(verdict.key()), verdict.title(), rows.basis(verdict, 1)));
    }

    private Map<Outside, List<InterfaceVerdict>> grouped() {
        return NotCoveredList.STATUSES.stream()
                .flatMap(status -> report.interfaces(status).stream())
                .collect(Collectors.groupingBy(this::tableOf, () -> new EnumMap<>(Outside.class), Collectors.toList()));
    }

    private Outside tableOf(InterfaceVerdict verdict) {
        if (verdict.status() != Status.UNEXAMINED) {
            return Outside.AGREED;
        }
        if (verdict.isSpareDefence()) {
            return Outside.DEFENCES;
        }
        if (report.isUnclaimed(verdict)) {
            return Outside.UNCLAIMED;
        }
        if (verdict.state() == State.EXPOSED) {
            return Outside.OPEN;
        }
        boolean nothingToTell = verdict.why().reasons().stream()
                .allMatch(reason ->
                        reason.code() == Reason.Code.NO_EVIDENCE || reason.code() == Reason.Code.NO_AUTHORITY);
        return nothingToTell ? Outside.UNMENTIONED : Outside.UNKNOWN;
    }

    private static Grid byReach(List<InterfaceVerdict> verdicts) {
        Grid grid = new Grid().column("If open", 20).column("Interfaces", 80);
        verdicts.stream()
                .collect(Collectors.groupingBy(
                        InterfaceVerdict::reach, () -> new EnumMap<>(Reach.class), Collectors.toList()))
                .forEach((reach, alike) ->
                        grid.row(reach, Text.some("; ", alike, IN_THE_REGISTER, InterfaceVerdict::title)));
        return grid;
    }

    private Flow foremost(List<InterfaceVerdict> verdicts) {
        int more = verdicts.size() - IN_THE_BODY;
        return new Flow()
                .add(table(verdicts.stream().limit(IN_THE_BODY).toList(), IN_THE_BODY))
                .note(
                        more <= 0
                                ? ""
                                : Text.all(
                                        "The register goes on with " + English.count(more, "more interface")
                                                + " like these",
                                        report.links().see(Chapter.INTERFACES),
                                        "."));
    }

    private Grid table(List<InterfaceVerdict> verdicts, int most) {
        Grid grid = new Grid().column("Interface", 31).column("Standing", 20).column("Basis", 49);
        InterfaceRows rows = new InterfaceRows(report);
        return grid.rows(verdicts, most, "interface", verdict -> rows.add(grid, verdict));
    }
}
