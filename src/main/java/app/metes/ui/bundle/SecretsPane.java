package app.metes.ui.bundle;

import app.metes.model.English;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.upkeep.MaskValue;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says what was masked in something that is about to leave, and masks with one click what only looks like a secret. */
public final class SecretsPane extends VBox {
    private static final int FIRST_SUSPECTS = 3;

    private final Workspace workspace;

    /** @param where such as "the report" */
    public SecretsPane(Workspace workspace, FindSecrets.SecretsFound review, String where) {
        super(6);
        this.workspace = workspace;
        List<FindSecrets.Masked> masked = review.masked();
        getChildren()
                .add(Layouts.marked(
                        Mark.info("Secrets"),
                        masked.isEmpty()
                                ? Labels.body("No secret was recognised in " + where + ".")
                                : new VBox(
                                        2,
                                        Labels.body("Secrets are masked in " + English.count(masked.size(), "place")
                                                + " in " + where + "."),
                                        folded(
                                                "Show where",
                                                masked,
                                                one -> Labels.muted(one.place() + ": " + one.name())))));
        List<FindSecrets.Unmasked> suspects = review.suspects();
        if (!suspects.isEmpty()) {
            VBox rows = new VBox(
                    4,
                    Labels.body(
                            suspects.size() == 1
                                    ? "This looks like a secret, but nothing says that it is one."
                                    : "These " + suspects.size() + " values look like secrets. Mask any that is one."));
            suspects.stream().limit(FIRST_SUSPECTS).map(this::row).forEach(rows.getChildren()::add);
            if (suspects.size() > FIRST_SUSPECTS) {
                rows.getChildren()
                        .add(folded("Show the others", suspects.subList(FIRST_SUSPECTS, suspects.size()), this::row));
            }
            getChildren().add(Layouts.marked(Mark.warning("Warning"), Layouts.growing(rows)));
        }
    }

    static <T> Node folded(String label, List<T> items, Function<T, Node> row) {
        VBox list = new VBox(4);
        list.getChildren().add(Buttons.link(label, () -> {
            list.getChildren().clear();
            Layouts.addInBatches(list, items, 12, row);
        }));
        return list;
    }

    private Node row(FindSecrets.Unmasked suspect) {
        HBox row = Layouts.row(Layouts.growing(
                new VBox(1, Labels.code(English.clip(suspect.value(), 44)), Labels.muted(suspect.place()))));
        Button mask = Buttons.plain("Mask it", () -> {
            row.setDisable(true);
            workspace.run(
                    "Masking",
                    _ -> new MaskValue(workspace.engagement()).run(suspect.value()),
                    _ -> {
                        row.setDisable(false);
                        row.getChildren().setAll(Labels.muted(suspect.place() + ": masked from now on."));
                    },
                    failure -> row.getChildren().setAll(Labels.body(String.valueOf(failure.getMessage()))));
        });
        mask.setAccessibleText("Mask the value in " + suspect.place());
        mask.setMinWidth(USE_PREF_SIZE);
        mask.setDisable(workspace.readOnly());
        row.getChildren().add(mask);
        return row;
    }
}
