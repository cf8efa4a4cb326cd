package app.metes.ui.options;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Frame;
import app.metes.model.record.Option;
import app.metes.ui.form.Columns;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One column for each option, with the same question on each row. */
public final class OptionsScreen implements Screen {
    private static final double NARROWEST = 240;
    private static final double WIDEST = 620;
    private static final double GAP = 24;

    private final Workspace workspace;
    private final OptionsViewModel model;
    private final Form<Frame> outcome;
    private final VBox grid = new VBox(14);
    private final Map<String, List<Form<Option>>> columns = new LinkedHashMap<>();
    private final ScrollPane comparison;
    private final EmptyState empty;
    private final VBox view;

    public OptionsScreen(Workspace workspace) {
        this.workspace = workspace;
        model = new OptionsViewModel(workspace);
        outcome = Form.of(workspace, Frame.class);
        outcome.sentences(Frame::intendedOutcome, "Intended outcome", "What every option is meant to achieve");
        comparison = Parts.page(outcome, new Separator(), grid);
        comparison.getContent().getStyleClass().add("wide");
        comparison.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
        empty = new EmptyState(
                Feather.COLUMNS,
                "No options to compare",
                "Set out the ways in which the owner could respond, each with what it gains, what it costs and any"
                        + " safeguard that it removes. Import the configuration that one proposes, and Metes shows what it would close and open.",
                Parts.editing(workspace, Buttons.primary("Add the first option", Feather.PLUS, model::add)));
        Button add = Parts.editing(workspace, Buttons.plain("New option", Feather.PLUS, model::add));
        add.visibleProperty().bind(comparison.visibleProperty().and(add.managedProperty()));
        view = new VBox(
                new ScreenHeader("Options", "Compared against one intended outcome. There is no score.", add),
                comparison,
                empty);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public boolean usesWhyPane() {
        return false;
    }

    @Override
    public void refresh() {
        List<String> labels = model.labels();
        if (!labels.equals(List.copyOf(columns.keySet()))) {
            arrange(labels);
        }
        Layouts.show(empty, labels.isEmpty());
        Layouts.show(comparison, !labels.isEmpty());
        outcome.refresh();
        columns.values().forEach(column -> column.forEach(Form::refresh));
    }

    @Override
    public void select(Subject subject) {
        StagedLayout.finish();
        Optional.ofNullable(columns.get(subject.label()))
                .ifPresent(column -> column.getFirst().focus());
    }

    private void arrange(List<String> labels) {
        Map<String, List<Form<Option>>> kept = new HashMap<>(columns);
        columns.clear();
        labels.forEach(label -> columns.put(label, kept.containsKey(label) ? kept.get(label) : column(label)));
        StagedLayout.finish();
        boolean first = grid.getChildren().isEmpty();
        List<Columns> rows = new ArrayList<>();
        grid.setMinWidth(labels.size() * (NARROWEST + GAP));
        grid.setMaxWidth(labels.size() * WIDEST);
        for (List<Form<Option>> column : columns.values()) {
            for (int row = 0; row < column.size(); row++) {
                if (row == rows.size()) {
                    rows.add(new Columns(GAP));
                }
                rows.get(row).getChildren().add(column.get(row));
            }
        }
        if (first) {
            StagedLayout.add(grid, rows);
        } else {
            grid.getChildren().setAll(rows);
        }
    }

    /** A form for each cell, so that the rows line up across the columns. */
    private List<Form<Option>> column(String label) {
        Stream<Consumer<Form<Option>>> head = Stream.of(
                form -> form.text(Option::title, "Option " + label, "")
                        .offer(form.action("Remove", Feather.TRASH_2, model::remove)),
                form -> form.choice(Option::revision, model.proposedRevisions(), "Proposed configuration", "")
                        .offer(form.action("Import…", Feather.UPLOAD, model::importConfiguration)));
        Stream<Consumer<Form<Option>>> words = Stream.of(
                form -> form.markdown(Option::gains, "Gains", ""),
                form -> form.markdown(Option::costs, "Costs", ""),
                form -> form.sentences(Option::removesControl, "Removes a safeguard", "If any"),
                form -> form.sentences(Option::changesBoundary, "Changes the task boundary", "If it does"),
                form -> form.citations(Option::cites, "Evidence", ""));
        return Stream.of(head, new OptionEffects(workspace).rows().stream(), words)
                .flatMap(cells -> cells)
                .map(field -> {
                    Form<Option> form = Form.of(workspace, Option.class);
                    form.show(label);
                    field.accept(form);
                    return form;
                })
                .toList();
    }
}
