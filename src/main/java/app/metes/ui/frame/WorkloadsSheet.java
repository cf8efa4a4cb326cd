package app.metes.ui.frame;

import app.metes.model.English;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.PickWorkloads;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Picks the workloads that are assessed, out of the thousands that a cluster may have. */
public final class WorkloadsSheet {
    private final PickWorkloads.Choice choice;
    private final Map<String, BooleanProperty> ticks = new LinkedHashMap<>();
    private final IntegerProperty ticked = new SimpleIntegerProperty();
    private final TextField search = Inputs.line(null, "A name, a namespace, or a pattern such as agents/*-runner");
    private final CheckBox onlyTicked = new CheckBox("Show only the ticked");
    private final ListView<String> list = new ListView<>();
    private final Hyperlink tickShown = Buttons.link("", () -> setShown(true));
    private final Hyperlink untickShown = Buttons.link("Untick them", () -> setShown(false));
    private final Label tally = Labels.line("", "muted");

    private WorkloadsSheet(PickWorkloads.Choice choice) {
        this.choice = choice;
        Stream.concat(choice.described().stream(), choice.picked().stream())
                .forEach(name -> ticks.computeIfAbsent(name, _ -> tick()));
        choice.picked().forEach(name -> tickOf(name).set(true));
        search.setId("workload-search");
        search.setAccessibleText("Search the workloads");
        search.textProperty().addListener(_ -> filter());
        search.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.DOWN) {
                list.requestFocus();
                list.getSelectionModel().selectFirst();
            }
        });
        onlyTicked.selectedProperty().addListener(_ -> filter());
        list.setAccessibleText("Workloads");
        list.getStyleClass().add(Styles.DENSE);
        list.setPrefHeight(340);
        list.setPlaceholder(Labels.muted("No workload matches."));
        list.setCellFactory(CheckBoxListCell.forListView(this::tickOf));
        list.setOnKeyPressed(key -> {
            String row = list.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.SPACE && row != null) {
                tickOf(row).set(!tickOf(row).get());
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        ticked.subscribe(
                count -> tally.setText(String.format(Locale.UK, "%,d of %,d ticked", count.intValue(), ticks.size())));
        filter();
    }

    public static void ask(Workspace workspace) {
        PickWorkloads action = new PickWorkloads(workspace.engagement());
        workspace
                .revision()
                .ifPresent(revision -> workspace.run(
                        "Listing the workloads",
                        progress -> action.list(revision.key(), progress),
                        choice -> workspace.services().ask(new WorkloadsSheet(choice).sheet(workspace, action))));
    }

    private Sheet sheet(Workspace workspace, PickWorkloads action) {
        Sheet sheet = new Sheet(
                        "Workloads assessed",
                        Labels.muted(
                                "Tick those that the claim is about. The report says that the others were not assessed."
                                        + (choice.tooMany() ? "" : " With none ticked, all are assessed.")),
                        search,
                        Layouts.row(tickShown, untickShown, Layouts.spacer(), onlyTicked),
                        list)
                .wide(640)
                .stretching()
                .aside(tally);
        ticked.addListener((_, _, _) -> sheet.forgetRefusal());
        return sheet.attempt("Assess these", ticked.greaterThan(choice.tooMany() ? 0 : -1), () -> {
            List<String> names =
                    ticks.keySet().stream().filter(name -> tickOf(name).get()).toList();
            workspace.attempt(
                    sheet,
                    "Reading " + (names.isEmpty() ? "the workloads" : English.count(names.size(), "workload")),
                    progress -> {
                        action.run(choice.revision(), names, progress);
                        return names;
                    },
                    _ -> {});
        });
    }

    private BooleanProperty tick() {
        BooleanProperty tick = new SimpleBooleanProperty();
        tick.addListener((_, _, now) -> ticked.set(ticked.get() + (now ? 1 : -1)));
        return tick;
    }

    private BooleanProperty tickOf(String name) {
        return ticks.computeIfAbsent(name, _ -> tick());
    }

    /** Each word must be somewhere in the name. One with a star is a pattern for the whole of it. */
    private void filter() {
        List<String> words =
                List.of(search.getText().toLowerCase(Locale.ROOT).strip().split("\\s+"));
        list.getItems()
                .setAll(ticks.keySet().stream()
                        .filter(name -> !onlyTicked.isSelected() || tickOf(name).get())
                        .filter(name -> words.stream().allMatch(word -> fits(word, name.toLowerCase(Locale.ROOT))))
                        .toList());
        list.scrollTo(0);
        int shown = list.getItems().size();
        tickShown.setText(shown == 1 ? "Tick the one shown" : String.format(Locale.UK, "Tick the %,d shown", shown));
        tickShown.setDisable(shown == 0);
        untickShown.setDisable(shown == 0);
    }

    private static boolean fits(String word, String name) {
        return word.contains("*") ? PickWorkloads.matches(word, name) : name.contains(word);
    }

    private void setShown(boolean tick) {
        list.getItems().forEach(name -> tickOf(name).set(tick));
    }
}
