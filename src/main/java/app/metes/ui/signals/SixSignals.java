package app.metes.ui.signals;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.form.Columns;
import app.metes.ui.form.Redrawn;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How each of the six signals stands, above the list of what raised them. */
final class SixSignals implements Screen {
    private static final int COLUMNS = 3;

    private final Workspace workspace;
    private final SignalsViewModel model;
    private final Redrawn<List<SignalsViewModel.Tally>> tiles =
            Layouts.styled(new Redrawn<>(this::draw), "signal-tiles");
    private final ReviewList list;
    private final VBox view;

    SixSignals(Workspace workspace, Consumer<Instant> showTime) {
        this.workspace = workspace;
        model = new SignalsViewModel(workspace);
        EmptyState empty = new EmptyState(
                Feather.ACTIVITY,
                "Nothing to review",
                "Signals come from the imported logs, measured against the policy. Without a log or a policy, a signal cannot be observed. That does not mean that it is absent.",
                Buttons.plain("Set the policy", Feather.SLIDERS, () -> workspace.show(new Subject(Section.POLICY, ""))),
                Buttons.plain("Go to the evidence", Feather.FILE_TEXT, () -> workspace.go(ScreenId.EVIDENCE)));
        list = new ReviewList(workspace, "Signals", model::signals, empty, showTime);
        view = new VBox(tiles, list.view());
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        tiles.show(model.tallies());
        list.refresh();
    }

    @Override
    public void select(Subject subject) {
        list.select(subject);
    }

    private List<Columns> draw(List<SignalsViewModel.Tally> tallies) {
        return tallies.stream()
                .map(this::tile)
                .gather(Gatherers.windowFixed(COLUMNS))
                .map(row -> new Columns(8, row.toArray(Region[]::new)))
                .toList();
    }

    private Region tile(SignalsViewModel.Tally tally) {
        String title = tally.kind().title();
        Button tile = Buttons.tile(
                title + ": " + tally.mark().word(), new VBox(3, Labels.body(title), new Badge(tally.mark())), () -> {
                    list.selectFirstOf(SignalsViewModel.shortName(tally.kind()));
                    workspace.explain(title, tally.mark(), tally.why());
                });

        return Layouts.styled(tile, "outlined", "signal-tile");
    }
}
