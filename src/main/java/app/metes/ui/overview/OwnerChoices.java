package app.metes.ui.overview;

import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.DayField;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The owner's three choices when the result is inconclusive. */
final class OwnerChoices extends VBox {
    private final Workspace workspace;

    OwnerChoices(Workspace workspace) {
        super(8);
        this.workspace = workspace;
        Frame.WayOn chosen = workspace.snapshot().frame().wayOn();
        List<Node> tiles = new ArrayList<>();
        for (Frame.Choice choice : Frame.Choice.values()) {
            Label title = Labels.line(title(choice), "strong");
            if (chosen != null && chosen.choice() == choice) {
                title.setGraphic(Mark.good("Chosen").shape());
            }
            Button tile =
                    Buttons.tile(title(choice), new VBox(3, title, Labels.muted(meaning(choice))), () -> ask(choice));
            tile.setDisable(workspace.readOnly());
            tiles.add(Layouts.styled(tile, "outlined"));
        }
        getChildren().addAll(Labels.heading("What the owner can do now"), Layouts.columns(tiles));
        if (chosen != null && chosen.choice() != null) {
            getChildren().add(Labels.muted(workspace.mask(describe(chosen, chosen.choice()))));
        }
    }

    private void ask(Frame.Choice choice) {
        Frame frame = workspace.snapshot().frame();
        Frame.WayOn before = frame.wayOn() != null && frame.wayOn().choice() == choice
                ? frame.wayOn()
                : new Frame.WayOn(choice, frame.owner(), null, null);
        TextField reason = Inputs.line(before.reason(), "");
        TextField by = Inputs.line(before.by(), "The owner");
        TextField until = new DayField();
        until.setText(Objects.toString(before.until(), ""));
        until.setPromptText("Optional, as 2026-03-04");
        Sheet sheet = new Sheet(
                title(choice),
                Labels.muted(meaning(choice)),
                Layouts.labelled("Reason", reason),
                Layouts.labelled("Chosen by", by),
                Layouts.labelled("Until", until));
        if (frame.wayOn() != null) {
            sheet.aside(Buttons.link("Clear the owner's choice", () -> {
                sheet.close();
                workspace.edit(
                        "Clear the owner's choice",
                        Edit.set(workspace.snapshot().frame(), Frame::wayOn, null));
            }));
        }
        workspace.services().ask(sheet.attempt("Record", Inputs.filled(by), () -> {
            Frame.WayOn way = new Frame.WayOn(
                    choice,
                    Inputs.textOf(by),
                    Inputs.textOf(reason),
                    Inputs.dateOf(until).orElse(null));
            sheet.close();
            workspace.edit(
                    "Record the owner's choice", Edit.set(workspace.snapshot().frame(), Frame::wayOn, way));
            workspace.go(
                    switch (choice) {
                        case SUPPLY_EVIDENCE -> ScreenId.DEPENDENCIES;
                        case NARROW_CLAIM -> ScreenId.SURFACE;
                        case DEFER_DECISION -> ScreenId.SIGN_OFF;
                    });
        }));
    }

    private static String describe(Frame.WayOn way, Frame.Choice choice) {
        return Objects.requireNonNullElse(way.by(), "The owner") + " chose to "
                + title(choice).toLowerCase(Locale.ROOT)
                + (way.until() == null ? "" : ", until " + way.until())
                + (way.reason() == null ? "." : ": " + way.reason());
    }

    private static String title(Frame.Choice choice) {
        return switch (choice) {
            case SUPPLY_EVIDENCE -> "Supply evidence";
            case NARROW_CLAIM -> "Narrow the claim";
            case DEFER_DECISION -> "Defer the decision";
        };
    }

    private static String meaning(Frame.Choice choice) {
        return switch (choice) {
            case SUPPLY_EVIDENCE -> "Name what is missing, and who will provide it.";
            case NARROW_CLAIM -> "Exclude what was not examined, and claim less.";
            case DEFER_DECISION -> "Hand over as inconclusive, and set a date.";
        };
    }
}
