package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.State;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Frame.Chapter;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The interfaces, the worst first: in the body those that lie outside the conclusion, and in the register those that no protection sets out. */
record InterfaceTables(ReportData report) {
    private static final int IN_THE_BODY = 20;
    private static final int IN_THE_REGISTER = 80;
    static final List<Status> TESTED = List.of(Status.CROSSED, Status.INCONCLUSIVE, Status.HELD);

    /** The tables of what lies outside the conclusion, in their order. */
    private enum Outside {
        OPEN(
                "Open, and not tested",
                "These are open to a workload, or count as open until evidence shows otherwise. Each counts against the claim."),
        UNKNOWN("Not known to be open or closed", "The evidence does not settle these. Each counts against the claim."),
        UNMENTIONED("Not mentioned in any evidence", "Nothing shows that these are closed, so each may be open."),
        AGREED(
                "Assumed, excluded or permitted",
                "These lie outside the conclusion. A permit allows writing only if it says so, or in a task directory."),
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

        Flow flow = new Flow()
                .lead(
                        "The conclusion also says nothing of any other revision, or of any interface that the evidence does not show.");
        FieldList lesser = new FieldList();
        grouped().forEach((table, verdicts) -> {
            if (report.full() || (table != Outside.UNCLAIMED && table != Outside.DEFENCES)) {
                flow.section(
                        table.title,
                        table == Outside.AGREED && !report.hasProtections() ? "" : table.lead,
                        contents(table, verdicts));
            } else if (table == Outside.UNCLAIMED) {
                lesser.with(named(verdicts, _ -> "Not claimed"));
            }
        });
        lesser.with(named(
                assessment.interfaces().stream()
                        .filter(verdict -> !report.full() && verdict.isSpareDefence())
                        .toList(),
                InterfaceRows::exposure));
        lesser.with(
                "Gaps in the logs",
                Text.join(
                        " ",
                        assessment.unobservableSignals().stream()
                                .map(signal -> Text.all(
                                        signal.kind().title() + ": ",
                                        Text.muted(English.sentence(English.inSentence(signal.needs())))))
                                .toList()));
        return flow.section(
                        Caveat.Code.CLOSED_ON_REVIEW.title(),
                        table(
                                report.interfaces(Status.CLOSED).stream()
                                        .filter(InterfaceVerdict::closedOnReview)
                                        .toList(),
                                IN_THE_REGISTER))
                .section(
                        "Known flaws that nobody has reviewed",
                        "The versions in use match these advisories. Each is a question for the runtime's owner, since a vendor may have fixed it in an older version."
                                + (report.hasProtections()
                                        ? " The claim cannot be supported until each is reviewed."
                                        : ""),
                        new Reviews(report).unreviewedAdvisories())
                .section(
                        "Other gaps",
                        "The conclusion does not wait for these. Where a log has a gap, its silence proves nothing.",
                        lesser);
    }

    Flow register() {
        List<InterfaceVerdict> further = grouped().entrySet().stream()
                .filter(table -> report.full() && table.getKey() != Outside.UNMENTIONED)
                .flatMap(table -> table.getValue().stream().skip(IN_THE_BODY))
                .toList();

        List<InterfaceVerdict> tested = TESTED.stream()
                .flatMap(status -> report.interfaces(status).stream())
                .toList();
        List<InterfaceVerdict> closed = report.interfaces(Status.CLOSED);
        Grid kinds = new Grid().column("Kind", 30).column("Surface", 14).column("Exposed when", 56);
        report.records()
                .all(CustomKind.class)
                .forEach(kind -> kinds.row(English.or(kind.title(), kind.label()), kind.surface(), kind.exposedWhen()));
        return new Flow()
                .section("Tested", table(tested, IN_THE_REGISTER))
                .section(
                        "Reported in findings",
                        table(
                                report.interfaces(Status.UNEXAMINED).stream()
                                        .filter(report::isReported)
                                        .toList(),
                                IN_THE_REGISTER))
                .section("Further interfaces that were not examined", table(further, IN_THE_REGISTER))
                .section(
                        "Declared closed",
                        "A file says that these are absent. The claim cannot rest on that until a test or a named person confirms it.",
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
                report.most(IN_THE_REGISTER),
                "closed interface",
                verdict -> grid.rowFor(Subject.of(verdict.key()), verdict.title(), rows.basis(verdict, 1)));
    }

    private Map<Outside, List<InterfaceVerdict>> grouped() {
        return Stream.of(Status.values())
                .filter(Status::outsideConclusion)
                .sorted(Comparator.comparing(Status.WORST_FIRST::indexOf))
                .flatMap(status -> report.interfaces(status).stream())
                .filter(verdict -> !report.isReported(verdict))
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
        return nothingToTell && report.full() ? Outside.UNMENTIONED : Outside.UNKNOWN;
    }

    /** The report only names what is unknown. */
    private Object contents(Outside table, List<InterfaceVerdict> verdicts) {
        return switch (table) {
            case OPEN, AGREED -> report.full() ? foremost(verdicts) : table(verdicts, IN_THE_REGISTER);
            case UNMENTIONED -> named(verdicts, InterfaceRows::exposure);
            case UNKNOWN, UNCLAIMED, DEFENCES ->
                report.full() ? foremost(verdicts) : named(verdicts, InterfaceRows::exposure);
        };
    }

    private FieldList named(List<InterfaceVerdict> verdicts, Function<InterfaceVerdict, Object> label) {
        FieldList form = new FieldList();
        verdicts.stream()
                .collect(Collectors.groupingBy(
                        label, LinkedHashMap::new, Collectors.mapping(InterfaceVerdict::key, Collectors.toList())))
                .forEach((exposure, keys) -> form.with(exposure, report.links().interfaces(keys, IN_THE_REGISTER)));
        return form;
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
        return new InterfaceRows(report).table(verdicts, most);
    }
}
