package app.metes.ui.signoff;

import app.metes.model.assessment.ChecklistItem;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.handover.ReadLetters;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** What is overclaimed, missing or worth a look. Each entry goes to where it is mended. */
final class ChecklistPane extends VBox implements Screen {
    private final Workspace workspace;
    private final SignedCopies signed;
    private List<String> warnings = List.of();
    private List<Object> shown = List.of();

    ChecklistPane(Workspace workspace, SignedCopies signed) {
        super(10);
        this.workspace = workspace;
        this.signed = signed;
        setId("checklist");
    }

    @Override
    public Node view() {
        return Layouts.scrolling(Layouts.styled(new VBox(signed, this), "screen-body"));
    }

    @Override
    public void refresh() {
        workspace
                .assessed()
                .ifPresent(assessed -> workspace.load(
                        _ -> assessed.checklist(new ReadLetters(workspace.engagement()).of(assessed)), items -> {
                            if (workspace.assessed().orElse(null) == assessed) {
                                show(items, warnings);
                            }
                        }));
        signed.refresh();
    }

    void show(List<ChecklistItem> items, List<String> warnings) {
        this.warnings = warnings;
        if (shown.equals(List.of(items, warnings))) {
            return;
        }
        shown = List.of(items, warnings);
        getChildren().setAll(Labels.heading("Before you sign"));
        if (items.isEmpty() && warnings.isEmpty()) {
            getChildren().add(new Badge(Mark.good("Nothing is missing, and nothing claims too much")));
        }
        items.stream()
                .collect(Collectors.groupingBy(ChecklistItem::concern, TreeMap::new, Collectors.toList()))
                .forEach((concern, alike) -> {
                    VBox group = Layouts.styled(
                            new VBox(Labels.caption(concern.title() + " · " + alike.size())), "checklist-group");
                    Layouts.addInBatches(group, alike, 6, this::entry);
                    getChildren().add(group);
                });
        getChildren().add(Layouts.points("About the document", warnings));
    }

    private Node entry(ChecklistItem item) {
        Mark mark = switch (item.concern()) {
            case OVERCLAIMED -> Mark.bad(item.concern().title());
            case MISSING -> Mark.warning(item.concern().title());
            case WORTH_A_LOOK -> Mark.info(item.concern().title());
        };
        return Buttons.tile(
                item.text(), Layouts.marked(mark, Labels.body(item.text())), () -> workspace.show(item.about()));
    }
}
