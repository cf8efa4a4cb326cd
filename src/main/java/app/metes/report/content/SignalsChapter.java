package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.record.Policy;
import app.metes.model.record.Section;
import app.metes.model.record.Signal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What the logs show, how the safeguards stand, and what other tools raised. */
record SignalsChapter(ReportData report) {
    private static final int EVENTS_SHOWN = 2;
    private static final int CALLS_SHOWN = 12;

    Flow write() {
        List<LeadVerdict> leads = report.assessment().leads().stream()
                .filter(lead -> !lead.origin().blocksPass())
                .toList();
        boolean observed = !report.assessment().signals().isEmpty();
        return new Flow()
                .section(
                        "Signals in the logs",
                        "The logs were searched for these kinds of suspicious activity.",
                        !observed
                                ? null
                                : report.full() ? new Flow().add(signals()).add(groups()) : inBrief())
                .section(
                        "Tools that were called and never approved",
                        report.full() || report.assessment().tools().isEmpty() ? unapproved() : null)
                .section(
                        "Tool calls beside what the host saw",
                        "A call's own record states what the agent asked for. Only the host's records show what happened.",
                        report.full() ? calls() : null)
                .section(
                        "Policy and approved tools",
                        report.full()
                                ? new Flow().add(policy()).add(tools())
                                : policy().with("Approved tools", approved()))
                .section("Safeguards", controls())
                .section(
                        "Other things to look at",
                        "The worst come first. None changes a verdict unless a finding is made of it.",
                        new Reviews(report).leads("Lead", leads));
    }

    /** Events of one kind that have one review share a row. Those of approved tests are left to the tests. */
    private Flow inBrief() {
        Reviews reviews = new Reviews(report);
        Grid grid = new Grid().column("Signal", 26).column("What was seen", 46).column("Review", 28);
        grid.rows(
                List.copyOf(report.assessment().signals().stream()
                        .flatMap(signal -> signal.groups().stream())
                        .filter(group -> group.count() > 0)
                        .sorted(Comparator.comparing(group -> !group.awaitsReview()))
                        .collect(Collectors.groupingBy(
                                group -> List.of(
                                        group.kind(),
                                        reviews.of(group.review(), group.reopened())
                                                .blocks()),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values()),
                Reviews.MOST_LISTED,
                "row",
                alike -> grid.row(
                        Text.bold(alike.getFirst().kind().title()),
                        Text.some("; ", alike, CALLS_SHOWN, this::seen),
                        reviews.of(alike.getFirst().review(), alike.getFirst().reopened())));
        List<String> quiet = report.assessment().signals().stream()
                .filter(signal -> signal.count() == 0)
                .map(signal -> English.inSentence(signal.kind().title()))
                .toList();
        return new Flow()
                .add(grid)
                .add(new FieldList()
                        .with(
                                Marks.worded(Status.HELD, "None seen"),
                                quiet.isEmpty()
                                        ? null
                                        : "In the logs that were supplied, and apart from approved tests: "
                                                + String.join("; ", quiet) + "."));
    }

    private Text seen(SignalVerdict.Group group) {
        return Text.join(
                " ",
                List.of(
                        English.clip(group.subject(), 120),
                        Text.muted("(" + English.count(group.count(), "event") + ")"),
                        group.events().stream()
                                .filter(event -> event.attemptOf() == null)
                                .findFirst()
                                .map(event -> report.grounds().reference(event.reference()))
                                .orElse(Text.EMPTY)));
    }

    private Text approved() {
        return Text.some(
                ", ",
                report.assessment().tools(),
                Reviews.MOST_LISTED,
                tool -> Text.all(
                        Text.code(tool.name()),
                        tool.overdue() ? Text.all(" ", Marks.wanting("Approval overdue")) : null));
    }

    private Grid unapproved() {
        Grid grid = new Grid().column("Tool", 40).column("Calls", 14).column("First call", 46);
        return grid.rows(
                report.assessment().toolUse().unapproved(),
                Reviews.MOST_LISTED,
                "tool",
                tool -> grid.row(
                        Text.code(tool.name()),
                        String.format(Locale.UK, "%,d", tool.calls()),
                        report.grounds().reference(tool.reference())));
    }

    private Grid calls() {
        Grid grid =
                new Grid().column("Time", 16).column("Stated by the call", 40).column("Observed by the host", 44);
        return grid.rows(
                report.assessment().toolUse().beside(),
                CALLS_SHOWN,
                "call",
                call -> grid.row(
                        English.time(call.at()),
                        new Flow()
                                .add(Text.all(
                                        Text.bold(call.tool()),
                                        " ",
                                        Text.some(", ", call.names(), 4, name -> Text.code(English.clip(name, 120)))))
                                .note(report.grounds().reference(call.reference())),
                        events(call.hostSaw())
                                .note(
                                        call.hostEvents() > EVENTS_SHOWN
                                                ? English.count(call.hostEvents(), "event") + " in all"
                                                : "")));
    }

    private Flow events(List<SignalVerdict.SignalEvent> events) {
        Flow flow = new Flow();
        events.stream()
                .limit(EVENTS_SHOWN)
                .forEach(event -> flow.add(English.clip(event.description(), 300))
                        .note(Text.join(
                                " · ",
                                Arrays.asList(
                                        event.stated() ? Text.bold("Stated, not observed") : null,
                                        EvidenceCitations.time(event.at()),
                                        report.grounds().reference(event.reference()),
                                        event.attemptOf() == null
                                                ? null
                                                : Text.all(
                                                        "test ",
                                                        report.links().key(Section.CASES, event.attemptOf()))))));
        return flow;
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
                                            : "Apart from the approved tests below.")
                            : List.of(
                                    Marks.wanting(English.count(signal.count(), "event")),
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

    private Grid groups() {
        List<SignalVerdict.Group> groups = report.assessment().signals().stream()
                .flatMap(signal -> signal.groups().stream())
                .sorted(Comparator.comparing((SignalVerdict.Group group) -> !group.awaitsReview())
                        .thenComparing(group -> group.count() == 0))
                .toList();
        Grid grid = new Grid().column("What was seen", 30).column("Events", 46).column("Review", 24);
        return grid.rows(
                groups,
                Reviews.MOST_LISTED,
                "subject",
                group -> grid.row(
                        new Flow()
                                .add(Text.bold(group.kind().title()))
                                .add(group.subject())
                                .note(Text.join(
                                        ", ",
                                        Arrays.asList(
                                                group.count() == 0 ? null : English.count(group.count(), "event"),
                                                group.approvedCount() == 0
                                                        ? null
                                                        : group.approvedCount() + " in approved tests"))),
                        events(group.events()),
                        group.count() == 0 && group.review() == null
                                ? Text.muted("None needed")
                                : new Reviews(report).of(group.review(), group.reopened())));
    }

    private FieldList policy() {
        Policy policy = report.records().policy();
        Function<List<String>, Text> listed =
                names -> Text.join(", ", names.stream().map(Text::code).toList());
        return new FieldList()
                .with("Task directories", listed.apply(policy.taskDirectories()))
                .with("Destinations", listed.apply(policy.destinations()))
                .with(
                        "Repeated failures",
                        policy.failureThreshold() == null
                                ? null
                                : policy.failureThreshold() + " or more within a minute");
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
                            English.or(EvidenceCitations.day(tool.reassessBy()), FieldList.NOT_STATED),
                            " ",
                            tool.overdue() ? Marks.wanting("Overdue") : null));
        }
        return grid;
    }

    /** With none rated, there is no table. */
    private Flow controls() {
        Map<Boolean, List<ControlVerdict>> rated = report.assessment().controls().stream()
                .collect(Collectors.partitioningBy(control -> control.rating() != null));
        Grid grid = new Grid().column("Safeguard", 26).column("Rating", 16).column("Basis", 58);
        for (ControlVerdict control : rated.getOrDefault(true, List.of())) {
            List<Reason> reasons = control.why().reasons();
            grid.row(
                    Text.bold(control.control().title()),
                    Marks.of(control.rating()),
                    report.full()
                            ? report.grounds().brief(reasons, 5)
                            : report.grounds()
                                    .brief(
                                            reasons.stream()
                                                    .filter(reason -> reason.equals(reasons.getFirst())
                                                            || reason.stance() == Reason.Stance.CONTRARY)
                                                    .toList(),
                                            2));
        }
        List<String> unrated = rated.getOrDefault(false, List.of()).stream()
                .map(control -> English.inSentence(control.control().title()))
                .toList();
        return new Flow()
                .add(grid)
                .note(
                        grid.blocks().isEmpty() || unrated.isEmpty()
                                ? ""
                                : "Not rated: " + String.join("; ", unrated) + ".");
    }
}
