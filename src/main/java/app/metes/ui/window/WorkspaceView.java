package app.metes.ui.window;

import app.metes.model.record.Reference;
import app.metes.ui.form.FieldFinder;
import app.metes.ui.review.Remarking;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Navigation;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** An open engagement: the rail, the current screen and the why pane. */
final class WorkspaceView extends BorderPane {
    private final Workspace workspace;
    private final Map<ScreenId, Screen> screens = new EnumMap<>(ScreenId.class);
    private final Map<ScreenId, Node> views = new EnumMap<>(ScreenId.class);
    private final StackPane area = Layouts.styled(new StackPane(), "screen-area");
    private final Deque<ScreenId> behind = new ArrayDeque<>();
    private final Deque<ScreenId> ahead = new ArrayDeque<>();
    private final VBox wayBack = Layouts.styled(new VBox(6), "way-back");
    private final Rail rail;
    private final WhyPane why;
    private ScreenId current;

    WorkspaceView(Workspace workspace, Node banner) {
        this.workspace = workspace;
        current = workspace.engagement().isUnderReview() ? ScreenId.REVIEW : ScreenId.OVERVIEW;
        rail = new Rail(workspace::go);
        why = new WhyPane(workspace);
        area.setMinSize(0, 0);
        Layouts.show(wayBack, false);
        setMinSize(0, 0);
        setTop(banner);
        setLeft(Layouts.styled(Layouts.scrolling(rail), "rail-area"));
        VBox middle = new VBox(wayBack, Layouts.growing(area));
        middle.setMinSize(0, 0);
        setCenter(middle);
        setRight(why);
        widthProperty().subscribe(width -> why.fit(width.doubleValue()));
        workspace.onNavigation(this::navigate);
        workspace.onComment(new Remarking(workspace)::comment);
        workspace.onDescent(subject -> {
            if (!why.isVisible()) {
                toggleWhy();
            }
            why.descendTo(subject);
        });
        workspace.afterWork(this::refresh);
        workspace.snapshotProperty().addListener((_, _, _) -> refresh());
        workspace.assessmentProperty().addListener((_, _, _) -> refresh());
        workspace.readOnlyProperty().addListener((_, _, _) -> refresh());
        show(current);
    }

    Workspace workspace() {
        return workspace;
    }

    /** Goes to a screen, and takes the keyboard there. */
    void jumpTo(ScreenId destination) {
        workspace.go(destination);
        StagedLayout.finish();
        Objects.requireNonNull(views.get(current)).applyCss();
        Focus.firstIn(area).ifPresent(Node::requestFocus);
    }

    void back() {
        step(behind, ahead);
    }

    void forward() {
        step(ahead, behind);
    }

    void toggleWhy() {
        workspace.services().remember(settings -> settings.set("why.shown", !settings.flag("why.shown", true)));
        placeWhy();
    }

    /** Moves the keyboard on from the rail to the screen, and from there to the why pane. */
    void focusNextPart() {
        List<Node> parts =
                Stream.<Node>of(rail, area, why).filter(Node::isVisible).toList();
        int at = IntStream.range(0, parts.size())
                .filter(i -> Focus.isWithin(parts.get(i)))
                .findFirst()
                .orElse(-1);
        IntStream.rangeClosed(1, parts.size())
                .mapToObj(next -> Focus.firstIn(parts.get((at + next) % parts.size())))
                .flatMap(Optional::stream)
                .findFirst()
                .ifPresent(Node::requestFocus);
        if (Focus.isWithin(rail)) {
            rail.focus(current);
        }
    }

    private void step(Deque<ScreenId> from, Deque<ScreenId> to) {
        if (!from.isEmpty()) {
            to.push(current);
            show(from.pop());
        }
    }

    private void navigate(Navigation navigation) {
        ScreenId from = current;
        Optional<WhyContent> checked = why.showing();
        if (navigation.to() != from) {
            behind.push(from);
            ahead.clear();
        }
        Screen screen = show(navigation.to());
        Reference cited = navigation.reference();
        if (current != from && (cited != null || (from == ScreenId.OVERVIEW && navigation.subject() != null))) {
            wayBack.getChildren().setAll(Buttons.back(from.title(), this::back));
            if (cited != null) {
                checked.flatMap(claim -> ClaimInView.of(claim, cited, screen::open))
                        .ifPresent(wayBack.getChildren()::add);
            }
            Layouts.show(wayBack, true);
        }
        if (navigation.subject() != null) {
            screen.select(navigation.subject());
        }
        if (navigation.reference() != null) {
            screen.open(navigation.reference());
        }
        if (navigation.field() != null) {
            FieldFinder.reveal(Objects.requireNonNull(views.get(current)), navigation.field());
        }
    }

    private Screen show(ScreenId destination) {
        workspace.flush();
        if (destination != current) {
            workspace.explainConclusion();
            Layouts.show(wayBack, false);
        }
        Screen screen = screens.computeIfAbsent(destination, _ -> Screens.create(destination, workspace));
        current = destination;
        rail.mark(current);
        why.follow(current);
        bringForward(views.computeIfAbsent(current, _ -> screen.view()));
        placeWhy();
        refresh();
        return screen;
    }

    /** The others are hidden and not removed, since styling a screen again costs more than all else in a change of screen. */
    private void bringForward(Node view) {
        if (Focus.isWithin(area) && !Focus.isWithin(view)) {
            rail.focus(current);
        }
        if (!area.getChildren().contains(view)) {
            area.getChildren().add(view);
        }
        area.getChildren().forEach(child -> Layouts.show(child, child == view));
    }

    private void placeWhy() {
        Layouts.show(
                why, screen().usesWhyPane() && workspace.services().settings().flag("why.shown", true));
    }

    private void refresh() {
        rail.count(workspace.snapshot(), workspace.assessment());
        screen().refresh();
    }

    private Screen screen() {
        return Objects.requireNonNull(screens.get(current));
    }
}
