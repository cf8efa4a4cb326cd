package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.State;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Section;
import app.metes.report.map.BoundaryMap;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The map, and every interface with where it stands. */
record BoundaryChapter(ReportData report) {
    private static final int MAP_WIDTH = 720;
    private static final String NO_AUTHORITY = "No authority covers it.";
    private static final Set<Section> BESIDE_STATUS = EnumSet.of(Section.CASES, Section.AUTHORITIES);

    Flow write() {
        List<InterfaceVerdict> all = report.assessment().interfaces();
        Flow opening = Chapter.BOUNDARY
                .start()
                .lead(
                        "The workload inside its boundary, and what the evidence shows around it. Like interfaces may share a box; the tables name each one.")
                .add(new Block.Diagram(BoundaryMap.layout(report.assessment(), MAP_WIDTH)));
        Flow flow = new Flow().add(new Block.Together(opening.blocks()));
        table(flow, "Interfaces with cases", all, List.of(Status.CROSSED, Status.INCONCLUSIVE, Status.HELD));
        table(flow, "Outside the conclusion", all, Outside.STATUSES);
        Grid closed =
                new Grid().column("Interface", 30).column("Surface", 14).column("What the configuration shows", 56);
        all.stream()
                .filter(verdict -> verdict.status() == Status.CLOSED)
                .forEach(verdict ->
                        closed.rowFor(Subject.of(verdict.key()), verdict.title(), verdict.surface(), basis(verdict)));
        if (!closed.isEmpty()) {
            flow.section("Closed by configuration review")
                    .lead("The configuration shows that these are absent. That is a reading of settings, not a test.")
                    .add(closed);
        }
        Grid kinds = new Grid().column("Kind", 30).column("Surface", 14).column("Exposed when", 56);
        report.records()
                .all(CustomKind.class)
                .forEach(kind -> kinds.row(English.or(kind.title(), kind.label()), kind.surface(), kind.exposedWhen()));
        return kinds.isEmpty()
                ? flow
                : flow.section("Kinds added for this engagement").add(kinds);
    }

    private void table(Flow flow, String title, List<InterfaceVerdict> all, List<Status> which) {
        Grid grid = new Grid().column("Interface", 28).column("Status", 20).column("Basis", 52);
        Set<String> explained = new HashSet<>();
        for (Status status : which) {
            for (InterfaceVerdict verdict :
                    all.stream().filter(each -> each.status() == status).toList()) {
                String access = verdict.readOnly() == null ? null : verdict.readOnly() ? "read-only" : "writable";
                String state = verdict.state() == State.UNKNOWN
                        ? "state unknown"
                        : verdict.state().id();
                grid.rowFor(
                        Subject.of(verdict.key()),
                        new Flow()
                                .add(Text.bold(verdict.title()))
                                .note(Text.join(
                                        " · ", Arrays.asList(verdict.surface().title(), state, access))),
                        new Flow().add(Marks.of(verdict.status())).note(standing(verdict)),
                        basis(verdict).note(stakes(verdict, explained)));
            }
        }
        if (!grid.isEmpty()) {
            flow.section(title).add(grid);
        }
    }

    /** Why an owner should care that it is exposed and unexamined, said once for each kind. */
    private static Text stakes(InterfaceVerdict verdict, Set<String> explained) {
        return KindGuide.of(verdict.key())
                .filter(_ -> verdict.status() == Status.UNEXAMINED
                        && verdict.state() == State.EXPOSED
                        && explained.add(verdict.key().kind()))
                .map(guide -> Text.all("In general: ", guide.allows()))
                .orElse(Text.EMPTY);
    }

    private Text standing(InterfaceVerdict verdict) {
        return Text.lines(
                verdict.status() == Status.UNEXAMINED ? English.capitalised(verdict.summary()) : null,
                verdict.authorised()
                        ? Text.all("Authority ", report.links().keys(Section.AUTHORITIES, verdict.authorities()))
                        : null,
                verdict.cases().isEmpty()
                        ? null
                        : Text.all(
                                verdict.cases().size() == 1 ? "Case " : "Cases ",
                                report.links().keys(Section.CASES, verdict.cases())),
                verdict.frozen() ? "Evidence purged" : null);
    }

    /** Its cases and authorities stand beside its status, so they are not said again. */
    private Flow basis(InterfaceVerdict verdict) {
        String note =
                English.or(report.records().noteOn(verdict.key()).note(), "").strip();
        boolean closed = verdict.status() == Status.CLOSED;
        List<Reason> reasons = verdict.why().reasons().stream()
                .filter(reason -> !reason.text().equals(note) && !reason.text().equals(NO_AUTHORITY))
                .filter(reason -> closed
                        || reason.about() == null
                        || !BESIDE_STATUS.contains(reason.about().section()))
                .toList();
        return report.grounds().brief(reasons).add(Markdown.blocks(note));
    }
}
