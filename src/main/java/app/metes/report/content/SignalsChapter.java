package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.record.Policy;
import app.metes.model.record.Section;
import app.metes.model.record.Signal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the logs show, how the six controls stand, and what other tools raised. */
record SignalsChapter(ReportData report) {
    private static final int EVENTS_SHOWN = 3;

    Flow write() {
        Flow flow = Chapter.SIGNALS
                .start()
                .section("The six signals")
                .lead(
                        "Logs were read against the policy below. A signal with no log or no policy to go by is not observable: silence proves nothing.")
                .add(signals())
                .add(groups())
                .section("Policy and tool approvals")
                .add(policy())
                .add(tools())
                .section("The six controls")
                .add(controls());
        List<LeadVerdict> leads = report.assessment().leads().stream()
                .filter(lead -> lead.origin() != LeadVerdict.Origin.ADVISORY)
                .toList();
        return leads.isEmpty()
                ? flow
                : flow.section("Leads")
                        .lead("A lead changes no verdict until a reviewer makes a finding of it.")
                        .add(new Reviews(report).leads("Lead", leads));
    }

    private Grid signals() {
        Map<Signal, List<Object>> rows = new EnumMap<>(Signal.class);
        for (SignalVerdict signal : report.assessment().signals()) {
            long waiting = signal.groups().stream()
                    .filter(SignalVerdict.Group::awaitsReview)
                    .count();
            rows.put(
                    signal.kind(),
                    signal.count() == 0
                            ? List.of(
                                    Marks.worded(Status.HELD, "None seen"),
                                    signal.groups().isEmpty()
                                            ? "In the logs that were supplied."
                                            : "Apart from the approved attempts below.")
                            : List.of(
                                    Marks.worded(Status.INCONCLUSIVE, English.count(signal.count(), "event")),
                                    waiting == 0
                                            ? "Reviewed; see below."
                                            : English.count(waiting, "subject") + " not yet reviewed; see below."));
        }
        for (UnobservableSignal signal : report.assessment().unobservableSignals()) {
            rows.put(
                    signal.kind(),
                    List.of(
                            Marks.worded(Status.UNEXAMINED, "Not observable"),
                            English.sentence(English.capitalised(signal.needs()))));
        }
        Grid grid = new Grid().column("Signal", 38).column("Result", 19).column("Note", 43);
        rows.forEach((signal, cells) -> grid.row(signal, cells.getFirst(), cells.getLast()));
        return grid;
    }

    private Flow groups() {
        int unprinted = 0;
        Grid grid =
                new Grid().column("Signal and subject", 30).column("Events", 46).column("Review", 24);
        for (SignalVerdict signal : report.assessment().signals()) {
            List<SignalVerdict.Group> shown = Reviews.shown(signal.groups(), group -> group.review() != null);
            unprinted += signal.groups().size() - shown.size();
            for (SignalVerdict.Group group : shown) {
                Flow events = new Flow();
                group.events().stream()
                        .limit(EVENTS_SHOWN)
                        .forEach(event -> events.add(English.clip(event.description(), 300))
                                .note(Text.join(
                                        " · ",
                                        Arrays.asList(
                                                Grounds.time(event.at()),
                                                report.grounds().reference(event.reference()),
                                                event.attemptOf() == null
                                                        ? null
                                                        : Text.all(
                                                                "case ",
                                                                report.links()
                                                                        .key(Section.CASES, event.attemptOf()))))));
                Text counts = Text.join(
                        ", ",
                        Arrays.asList(
                                group.count() == 0 ? null : English.count(group.count(), "event"),
                                group.approvedCount() == 0 ? null : group.approvedCount() + " in approved attempts"));
                grid.row(
                        new Flow()
                                .add(Text.bold(group.kind().title()))
                                .add(group.subject())
                                .note(counts),
                        events,
                        group.count() == 0 && group.review() == null
                                ? Text.muted("None needed")
                                : new Reviews(report).of(group.review()));
            }
        }
        return new Flow().add(grid).rest(unprinted, "more subject");
    }

    private FieldList policy() {
        Policy policy = report.records().policy();
        Function<List<String>, Text> listed =
                names -> Text.join(", ", names.stream().map(Text::code).toList());
        return new FieldList()
                .asked("Task directories", listed.apply(policy.taskDirectories()))
                .asked("Destinations", listed.apply(policy.destinations()))
                .with(
                        "Repeated failures",
                        policy.failureThreshold() == null
                                ? null
                                : policy.failureThreshold() + " or more within a minute")
                .with("Tools", policy.tools().isEmpty() ? Text.muted("No allow-list is stated") : null);
    }

    private Grid tools() {
        Grid grid = new Grid()
                .column("Tool on the allow-list", 38)
                .column("Approver", 30)
                .column("Reassess by", 32);
        for (ToolVerdict tool : report.assessment().tools()) {
            grid.row(
                    Text.code(tool.name()),
                    English.or(tool.approver(), FieldList.NOT_STATED),
                    Text.all(
                            English.or(Grounds.day(tool.reassessBy()), FieldList.NOT_STATED),
                            " ",
                            tool.overdue() ? Marks.worded(Status.INCONCLUSIVE, "Overdue") : null));
        }
        return grid;
    }

    private Grid controls() {
        Grid grid = new Grid().column("Control", 24).column("Rating", 16).column("Basis", 60);
        for (ControlVerdict control : report.assessment().controls()) {

            grid.row(
                    Text.bold(control.control().title()),
                    Marks.of(control.rating()),
                    report.grounds().brief(control.why().reasons()));
        }
        return grid;
    }
}
