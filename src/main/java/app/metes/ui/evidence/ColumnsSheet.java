package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.record.Evidence;
import app.metes.model.record.LogMapping;
import app.metes.model.record.Section;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.evidence.MapLog;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;

/** Maps the columns of a log in no known format, with a preview of the events that result. */
final class ColumnsSheet {
    private static final int PREVIEWED = 20;

    private final Workspace workspace;
    private final Evidence item;
    private final Choices<String> columns;
    private final Draft<LogMapping> draft;
    private final TableView<Event> table = new TableView<>();
    private final Label remark = Parts.hint("");
    private final BooleanProperty yieldsEvents = new SimpleBooleanProperty();

    private ColumnsSheet(Workspace workspace, Evidence item, List<String> names) {
        this.workspace = workspace;
        this.item = item;
        columns = new Choices<>(
                () -> Choice.texts(names), typed -> Choice.texts(typed.isEmpty() ? List.of() : List.of(typed)), true);
        draft = new Draft<>(workspace
                .snapshot()
                .find(LogMapping.class, item.mapping())
                .orElseGet(
                        () -> ColumnGuesses.from(workspace.snapshot().nextKey(Section.MAPPINGS), item.name(), names)));
    }

    static void open(Workspace workspace, Evidence item) {
        workspace.load(_ -> masked(new MapLog(workspace.engagement()).columns(item), workspace), names -> {
            if (names.isEmpty()) {
                workspace
                        .services()
                        .warn(
                                item.name()
                                        + " has no columns to map. Metes can map JSON lines, tables with a header, and logs with spaces between their values.");
            } else {
                new ColumnsSheet(workspace, item, names).ask();
            }
        });
    }

    private void ask() {
        table.setAccessibleText("Preview");
        table.setPrefHeight(150);
        table.setFixedCellSize(24);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.hint("No events yet."));
        table.getColumns()
                .setAll(List.of(
                        Cells.text(
                                "Line", 60, event -> Long.toString(event.place().line()), "muted"),
                        Cells.text(
                                "Time",
                                190,
                                event -> RecordWording.time(
                                        event.time() == null
                                                ? null
                                                : event.time().from())),
                        Cells.text("Read as", 560, event -> event.describe())));
        Form<LogMapping> form = fields();
        draft.value().subscribe(this::preview);
        Label opening = Labels.line("", "code", "muted");
        workspace.load(
                _ -> new ReadEvidence(workspace.engagement()).lines(item, 1, 2),
                lines -> opening.setText(lines.stream()
                        .map(line -> LineViewer.printable(English.clip(line, 115)))
                        .collect(Collectors.joining("\n"))));
        Sheet sheet = new Sheet("Map the columns of " + item.name(), opening, form, table, remark).wide(900);
        workspace.services().ask(sheet.attempt("Read the log", yieldsEvents, () -> {
            if (form.complete()) {
                LogMapping mapping = draft.get();
                workspace.attempt(
                        sheet,
                        "Reading " + item.name(),
                        _ -> new MapLog(workspace.engagement()).apply(item, mapping),
                        read -> workspace
                                .services()
                                .tell("Read " + English.count(read.records(), "event")
                                        + ". The mapping is kept for other logs like it."));
            }
        }));
    }

    private Form<LogMapping> fields() {
        Form<LogMapping> form = Form.of(workspace, LogMapping.class, draft);
        form.beside(() -> {
            form.choice(LogMapping::time, columns, "Time", "Type a + b for two");
            form.typed(LogMapping::zone, Syntax.ZONE, "Zone", "If the times carry none");
            form.typed(
                    LogMapping::timeFormat,
                    Syntax.TEXT.suchAs("Such as dd/MM/yyyy HH:mm:ss"),
                    "Time pattern",
                    "If unusual");
            form.text(LogMapping::title, "Name of this mapping", "");
        });
        form.beside(() -> {
            form.choice(LogMapping::resource, columns, "Resource", "Path, host or tool");
            form.choice(LogMapping::port, columns, "Port", "");
            form.choice(LogMapping::operation, columns, "Operation", "");
            form.choice(LogMapping::defaultAction, Choices.terms(Action.values()), "Or it is always", "");
        });
        form.beside(() -> {
            form.choice(LogMapping::result, columns, "Result", "");
            form.typed(LogMapping::denied, Syntax.WORDS.suchAs("Such as deny, drop"), "Values that mean denied", "");
            form.typed(LogMapping::succeeded, Syntax.WORDS.suchAs("Such as allow, ok"), "Values that mean success", "");
            form.choice(LogMapping::errno, columns, "Error", "");
        });
        form.beside(() -> {
            form.choice(LogMapping::uid, columns, "User id", "");
            form.choice(LogMapping::container, columns, "Container", "");
            form.choice(LogMapping::pod, columns, "Pod", "");
            form.choice(LogMapping::address, columns, "Source address", "");
        });
        return form;
    }

    private void preview(LogMapping mapping) {
        workspace.load(
                _ -> masked(new MapLog(workspace.engagement()).preview(item, mapping, PREVIEWED), workspace),
                preview -> show(
                        mapping,
                        preview.events(),
                        preview.warnings().stream()
                                .limit(2)
                                .map(warning -> warning.describe(WindowServices::advise))
                                .collect(Collectors.joining("\n"))),
                failure -> show(mapping, List.of(), WindowServices.describe(failure)));
    }

    private void show(LogMapping mapping, List<Event> events, String problem) {
        if (mapping.equals(draft.get())) {
            table.getItems().setAll(events);
            remark.setText(problem);
            yieldsEvents.set(!events.isEmpty());
        }
    }

    private static <T> T masked(T read, Workspace workspace) {
        return new MaskSecrets(workspace.engagement()).run(read);
    }
}
