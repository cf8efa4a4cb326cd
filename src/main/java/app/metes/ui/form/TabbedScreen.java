package app.metes.ui.form;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;

/** A screen of one or more parts under a header. Each part is built when first shown, and has a tab if there are several. */
public class TabbedScreen implements Screen {
    private final Workspace workspace;
    private final TabPane tabs = Layouts.styled(Layouts.growing(new TabPane()), "screen-tabs");
    private final VBox view;
    private final List<Sheaf> parts = new ArrayList<>();
    private final Map<Sheaf, Screen> built = new HashMap<>();

    private record Sheaf(String title, Supplier<Screen> build, List<Section> sections) {}

    protected TabbedScreen(Workspace workspace, Node header) {
        this.workspace = workspace;
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinHeight(0);
        tabs.getSelectionModel().selectedItemProperty().addListener((_, before, _) -> {
            if (before != null) {
                workspace.flush();
                refresh();
            }
        });
        view = Layouts.styled(new VBox(header, tabs), "editor-screen");
    }

    /** @param sections those whose records are selected on this part */
    protected final void part(String title, Supplier<Screen> build, Section... sections) {
        parts.add(new Sheaf(title, build, List.of(sections)));
        tabs.getTabs().add(new Tab(title));
        view.pseudoClassStateChanged(PseudoClass.getPseudoClass("tabbed"), parts.size() > 1);
    }

    /** Adds a number to a tab's title, unless it is zero. */
    protected final void count(int tab, long count) {
        tabs.getTabs().get(tab).setText(parts.get(tab).title() + (count == 0 ? "" : " (" + count + ")"));
    }

    protected final Screen showPart(int tab) {
        tabs.getSelectionModel().select(tab);
        return current();
    }

    protected final Workspace workspace() {
        return workspace;
    }

    @Override
    public Node view() {
        if (parts.size() == 1) {
            view.getChildren().set(1, current().view());
        }
        return view;
    }

    @Override
    public void refresh() {
        current().refresh();
    }

    @Override
    public void select(Subject subject) {
        IntStream.range(0, parts.size())
                .filter(tab -> parts.get(tab).sections().contains(subject.section()))
                .findFirst()
                .ifPresent(tab -> showPart(tab).select(subject));
    }

    private Screen current() {
        int tab = Math.max(0, tabs.getSelectionModel().getSelectedIndex());
        return built.computeIfAbsent(parts.get(tab), part -> {
            Screen screen = part.build().get();
            if (parts.size() > 1) {
                tabs.getTabs().get(tab).setContent(screen.view());
            }
            return screen;
        });
    }
}
