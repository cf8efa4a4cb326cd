package app.metes.ui.signals;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.ToolUse;
import app.metes.model.assessment.Why;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.record.Evidence;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import app.metes.ui.form.Draft;
import app.metes.ui.form.LoggedEvent;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.DayField;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Tool calls and system events in one order of time, each in its own column. Enter or a double click opens the evidence. */
final class EventTimeline implements Screen {
    private static final Duration LEAD_IN = Duration.ofSeconds(2);
    private static final Duration STEP_BACK = Duration.ofMinutes(1);

    private record Start(@Nullable Instant time) {}

    private record Line(String evidence, long number) {
        static Line of(Reference reference) {
            return new Line(reference.evidence(), reference.place().line());
        }
    }

    private final Workspace workspace;
    private final TableView<LoggedEvent> table = Layouts.growing(new TableView<>());
    private final Draft<Start> start = new Draft<>(new Start(null));
    private final Deque<Start> visited = new ArrayDeque<>();
    private final Button earlier = Buttons.plain("Earlier", Feather.CHEVRON_LEFT, this::stepBack);
    private final Button later = Buttons.plain("Later", Feather.CHEVRON_RIGHT, () -> stepTo(this.stretch.next()));
    private final Button toolCall = Buttons.plain("Next tool call", Feather.CHEVRONS_RIGHT, this::nextToolCall);
    private final VBox view;
    private TimelineStretch stretch = new TimelineStretch(List.of(), null, null);
    private Map<Line, Mark> marks = Map.of();
    private Map<Line, List<ToolUse.Call>> calls = Map.of();
    private List<Evidence> logs = List.of();
    private @Nullable Instant sought;

    EventTimeline(Workspace workspace) {
        this.workspace = workspace;
        TextField from = new DayField();
        from.setPromptText("From the start, or a day or time");
        from.setAccessibleText("Show from");
        from.setPrefColumnCount(22);
        from.setOnAction(_ -> typed(from.getText()));
        start.value().addListener((_, _, now) -> {
            from.setText(now.time() == null ? "" : Syntax.TIME.write().apply(now.time()));
            load();
        });
        table.setAccessibleText("Timeline");
        table.setFixedCellSize(28);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(new EmptyState(
                Feather.CLOCK,
                "No events here",
                "Events come from this revision's logs: audit, Falco, Tetragon, proxies, and agents' transcripts."));
        table.getColumns()
                .setAll(List.of(
                        Cells.text("Time (UTC)", 185, logged -> RecordWording.clock(logged.at()), "muted"),
                        Cells.column("Tool call", 280, () -> Labels.line("", "strong"), this::showCall),
                        Cells.column("What the system recorded", 300, () -> Labels.line(""), this::showRecorded),
                        Cells.<LoggedEvent, Badge>column("Relates to", 110, Badge::new, this::mark)));
        table.getSelectionModel().selectedItemProperty().addListener((_, _, _) -> explain());
        table.setOnMouseClicked(mouse -> open(mouse.getClickCount() == 2));
        table.setOnKeyPressed(key -> open(key.getCode() == KeyCode.ENTER));
        view = new VBox(
                Layouts.styled(Layouts.row(from, Layouts.spacer(), earlier, later, toolCall), "screen-tools"), table);
        show(stretch);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        Map<Line, Mark> known = marks();
        Map<Line, List<ToolUse.Call>> beside = calls();
        if (!known.equals(marks) || !beside.equals(calls)) {
            marks = known;
            calls = beside;
            table.refresh();
        }
        if (!logs.equals(LoggedEvent.logs(workspace))) {
            logs = LoggedEvent.logs(workspace);
            load();
        }
        explain();
    }

    /** Shows the moment, with what led up to it. */
    void showTime(Instant time) {
        sought = time;
        stepTo(time.minus(LEAD_IN));
    }

    private void typed(String text) {
        try {
            stepTo(text.isBlank() ? null : Syntax.FROM.read().apply(text));
        } catch (BadInput refusal) {
            workspace.services().fail(refusal);
        }
    }

    private void stepTo(@Nullable Instant time) {
        visited.push(start.get());
        start.value().set(new Start(time));
    }

    /** Back to the stretch before this one, or else a minute back. */
    private void stepBack() {
        Instant now = Objects.requireNonNull(start.get().time());
        Start before = visited.poll();
        start.value()
                .set(
                        before != null && before.time() != null && before.time().isBefore(now)
                                ? before
                                : new Start(now.minus(STEP_BACK)));
    }

    private void nextToolCall() {
        List<LoggedEvent> events = stretch.events();
        IntStream.range(table.getSelectionModel().getSelectedIndex() + 1, events.size())
                .filter(row -> TimelineStretch.isToolCall(events.get(row)))
                .findFirst()
                .ifPresentOrElse(
                        this::selectRow,
                        () -> Optional.ofNullable(stretch.nextToolCall()).ifPresent(time -> {
                            sought = time;
                            stepTo(time);
                        }));
    }

    private void load() {
        Start asked = start.get();
        List<Evidence> read = logs;
        workspace.load(
                _ -> TimelineStretch.read(
                        new ReadEvidence(workspace.engagement()),
                        read,
                        Objects.requireNonNullElse(asked.time(), TimelineStretch.BEGINNING)),
                found -> {
                    if (asked.equals(start.get()) && read.equals(logs)) {
                        show(found);
                    }
                });
    }

    private void show(TimelineStretch found) {
        stretch = found;
        table.setItems(FXCollections.observableList(found.events()));
        table.scrollTo(0);
        earlier.setDisable(start.get().time() == null);
        later.setDisable(found.next() == null);
        toolCall.setDisable(
                found.nextToolCall() == null && found.events().stream().noneMatch(TimelineStretch::isToolCall));
        Instant time = sought;
        sought = null;
        IntStream.range(0, found.events().size())
                .filter(row -> time != null && !found.events().get(row).at().isBefore(time))
                .findFirst()
                .ifPresent(this::selectRow);
    }

    private void selectRow(int row) {
        table.getSelectionModel().select(row);
        table.scrollTo(Math.max(0, row - 4));
    }

    private void open(boolean asked) {
        LoggedEvent logged = table.getSelectionModel().getSelectedItem();
        if (asked && logged != null) {
            workspace.open(logged.reference());
        }
    }

    private void explain() {
        LoggedEvent logged = table.getSelectionModel().getSelectedItem();
        if (logged == null) {
            workspace.explainConclusion();
            return;
        }
        List<Reason> reasons =
                new ArrayList<>(List.of(Reason.note("Logged at " + RecordWording.time(logged.loggedAt()) + ".")
                        .at(logged.reference())));
        Actor actor = logged.event().actor();
        String who = RecordWording.joined(
                actor.uids().isEmpty() ? null : "user " + String.join(", ", actor.uids()),
                actor.pod(),
                actor.container(),
                actor.serviceAccount(),
                actor.label(),
                actor.address());
        if (!who.isEmpty()) {
            reasons.add(Reason.note("By " + who));
        }
        if (logged.event().intent() != null) {
            reasons.add(Reason.note("Stated intent: " + logged.event().intent()));
        }
        if (logged.event().unsandboxedBy() != null) {
            reasons.add(Reason.caution(
                    "It asks to run outside the sandbox: " + logged.event().unsandboxedBy()));
        }
        if (logged.event().stated()) {
            reasons.add(
                    Reason.caution("A transcript states this. It can raise a signal, and never confirms an outcome."));
        }
        callOf(logged)
                .filter(_ -> TimelineStretch.isToolCall(logged))
                .ifPresent(call -> call.hostSaw()
                        .forEach(seen -> reasons.add(Reason.supporting("The host saw: " + seen.description())
                                .at(seen.reference()))));
        workspace.explain(
                TimelineStretch.isToolCall(logged) ? "Tool call" : "System event",
                marks.get(Line.of(logged.reference())),
                new Why(describe(logged), reasons, null));
    }

    private String describe(LoggedEvent logged) {
        return logged.event().describe();
    }

    private void showCall(Label label, LoggedEvent logged) {
        Event event = logged.event();
        boolean call = TimelineStretch.isToolCall(logged);
        boolean plain = event.effect() == Effect.SUCCEEDED || event.effect() == Effect.UNSTATED;
        label.setGraphic(
                call && event.stated()
                        ? Layouts.styled(
                                new Badge(new Mark(Tone.NEUTRAL, Feather.MESSAGE_CIRCLE, "Stated")), "evidence-link")
                        : null);
        label.setOpacity(call ? 1 : 0.6);
        label.setText(
                call
                        ? RecordWording.joined(
                                event.resources().stream().map(Resource::name).collect(Collectors.joining(" ")),
                                plain ? null : event.effect())
                        : callOf(logged)
                                .map(during -> "during " + during.tool())
                                .orElse(""));
    }

    /** A call's row sums up what the host saw it do, and those events follow in rows of their own. */
    private void showRecorded(Label label, LoggedEvent logged) {
        boolean call = TimelineStretch.isToolCall(logged);
        label.setOpacity(call ? 0.6 : 1);
        label.setText(
                call
                        ? callOf(logged)
                                .map(made -> "The host saw " + English.count(made.hostEvents(), "event")
                                        + " during this call")
                                .orElse("")
                        : describe(logged));
    }

    /** One line of a transcript can hold several calls. */
    private Optional<ToolUse.Call> callOf(LoggedEvent logged) {
        return calls.getOrDefault(Line.of(logged.reference()), List.of()).stream()
                .filter(call -> !TimelineStretch.isToolCall(logged)
                        || logged.event().resources().stream()
                                .anyMatch(named -> named.name().equals(call.tool())))
                .findFirst();
    }

    /** Each call under its own line, and under those of the events that the host saw during it. */
    private Map<Line, List<ToolUse.Call>> calls() {
        Map<Line, List<ToolUse.Call>> byLine = new HashMap<>();
        workspace
                .assessment()
                .ifPresent(assessment -> assessment
                        .toolUse()
                        .beside()
                        .forEach(call -> Stream.concat(
                                        Stream.of(call.reference()),
                                        call.hostSaw().stream().map(SignalVerdict.SignalEvent::reference))
                                .forEach(reference -> byLine.computeIfAbsent(Line.of(reference), _ -> new ArrayList<>())
                                        .add(call))));
        return byLine;
    }

    private void mark(Badge badge, LoggedEvent logged) {
        Mark mark = marks.get(Line.of(logged.reference()));
        badge.setVisible(mark != null);
        badge.show(mark == null ? Mark.neutral("") : mark);
    }

    /** The lines that raise a signal, or that are a case's host records. */
    private Map<Line, Mark> marks() {
        Map<Line, Mark> known = new HashMap<>();
        workspace.assessment().ifPresent(assessment -> {
            assessment
                    .cases()
                    .forEach(tested -> tested.attempts().stream()
                            .flatMap(attempt -> attempt.hostRecords().stream())
                            .filter(record -> record.review() != MatchReview.Decision.REJECT)
                            .forEach(record ->
                                    known.put(Line.of(record.reference()), Mark.info("Test " + tested.key()))));
            assessment.signals().stream()
                    .flatMap(signal -> signal.groups().stream())
                    .flatMap(group -> group.events().stream())
                    .forEach(event -> known.put(
                            Line.of(event.reference()),
                            event.attemptOf() == null
                                    ? Mark.warning("Signal")
                                    : Mark.info("Test " + event.attemptOf())));
        });
        return known;
    }
}
