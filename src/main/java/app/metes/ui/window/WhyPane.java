package app.metes.ui.window;

import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.record.Reference;
import app.metes.ui.form.Lists;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Answers "why?" for what is selected. Each reason leads to its evidence, and down to the next step of the argument or to its record. */
final class WhyPane extends HBox {
    private static final int REASONS_AT_ONCE = 8;
    private static final double NARROWEST = 240;
    private static final double USUAL = 310;
    private static final double WIDEST = 600;

    private final Workspace workspace;
    private final VBox body = Layouts.styled(new VBox(12), "why-body");
    private final ScrollPane scroller = Layouts.scrolling(body);
    private final Map<ScreenId, Trail> trails = new EnumMap<>(ScreenId.class);
    private ScreenId screen = ScreenId.OVERVIEW;
    private List<WhyContent> shown = List.of();

    private boolean stale;

    /** How far the user has descended on one screen. It lasts while the same thing is selected there. */
    private record Trail(String from, List<Subject> steps) {}

    WhyPane(Workspace workspace) {
        this.workspace = workspace;
        setId("why");
        setAccessibleText("Why");
        getStyleClass().add("why-pane");
        setMinWidth(USE_PREF_SIZE);

        getChildren().addAll(edge(), scroller);
        workspace.explanationProperty().addListener((_, _, _) -> refreshSoon());
        workspace.assessmentProperty().addListener((_, _, _) -> refreshSoon());
        refresh();
    }

    /** Until its edge has been dragged, it gives way in a narrow window. */
    void fit(double windowWidth) {
        double usual = Math.min(USUAL, Math.floor(windowWidth / 4));
        setPrefWidth(Math.clamp(workspace.services().settings().number("why.width", usual), NARROWEST, WIDEST));
    }

    void follow(ScreenId destination) {
        screen = destination;
        refreshSoon();
    }

    /** The step of the argument that is shown. */
    Optional<WhyContent> showing() {
        return shown.stream().reduce((_, deeper) -> deeper);
    }

    /** Straight from what is selected. */
    void descendTo(Subject subject) {
        walk(List.of(subject));
    }

    /** Dragging it sets the pane's width. */
    private Node edge() {
        Region edge = Layouts.styled(new Region(), "why-edge");
        edge.setOnMouseDragged(
                drag -> setPrefWidth(Math.clamp(getScene().getWidth() - drag.getSceneX(), NARROWEST, WIDEST)));
        edge.setOnMouseReleased(
                _ -> workspace.services().remember(settings -> settings.set("why.width", Math.round(getPrefWidth()))));
        return edge;
    }

    /** A change of screen or selection may explain several things in turn. Only the last is drawn. */
    private void refreshSoon() {
        if (!stale) {
            stale = true;
            StagedLayout.later(this, this::refresh);
        }
    }

    private Optional<WhySteps> steps() {
        return workspace.assessment().map(assessment -> new WhySteps(workspace, assessment));
    }

    private Optional<WhyContent> selected() {
        return Optional.ofNullable(workspace.explanationProperty().get())
                .or(() -> steps().map(steps -> steps.conclusion(screen)));
    }

    private void walk(List<Subject> trail) {
        boolean hadKeyboard = Focus.isWithin(this);
        selected().ifPresent(top -> trails.put(screen, new Trail(top.title(), trail)));
        refresh();
        if (hadKeyboard) {
            body.applyCss();
            Focus.firstIn(body).ifPresent(Node::requestFocus);
        }
    }

    private void refresh() {
        stale = false;
        List<WhyContent> path = new ArrayList<>(selected().stream().toList());
        List<Subject> trail = new ArrayList<>();
        Trail kept = trails.get(screen);
        if (kept != null
                && !path.isEmpty()
                && !kept.from().equals(path.getFirst().title())) {
            trails.remove(screen);
        } else if (kept != null && !path.isEmpty()) {
            kept.steps()
                    .forEach(subject -> steps().flatMap(steps -> steps.to(subject))
                            .ifPresent(step -> {
                                path.add(step.get());
                                trail.add(subject);
                            }));
        }
        if (path.isEmpty()) {
            shown = List.of();
            body.getChildren()
                    .setAll(
                            Labels.caption("Why"),
                            Labels.muted("Select something to see the rule and the evidence behind it."));
        } else if (!shown.equals(path)) {
            if (shown.isEmpty()
                    || !shown.getLast().title().equals(path.getLast().title())) {
                scroller.setVvalue(0);
            }
            shown = path;
            draw(path, trail);
        }
    }

    /** @param trail the subjects of all but the first of the path */
    private void draw(List<WhyContent> path, List<Subject> trail) {
        WhyContent explanation = path.getLast();

        VBox above = new VBox(3);
        for (int depth = 0; depth < trail.size(); depth++) {
            List<Subject> upTo = List.copyOf(trail.subList(0, depth));
            above.getChildren().add(Buttons.back(path.get(depth).title(), () -> walk(upTo)));
        }
        body.getChildren().setAll(trail.isEmpty() ? Labels.caption("Why") : above);
        VBox top = new VBox(6, Labels.heading(explanation.title()));
        if (explanation.mark() != null) {
            top.getChildren().add(new Badge(explanation.mark()).filled());
        }
        if (explanation.gist() != null) {
            top.getChildren().add(Labels.body(explanation.gist(), "strong"));
        }
        Why why = explanation.why();
        body.getChildren().addAll(top, Labels.body(why.rule()));
        if (!why.reasons().isEmpty()) {
            VBox reasons = new VBox(10);
            Layouts.addInBatches(reasons, why.reasons(), REASONS_AT_ONCE, reason -> reason(reason, trail));
            body.getChildren().add(reasons);
        }
        if (why.wouldChange() != null) {
            addParagraph(new WhyContent.Paragraph("What would change it", why.wouldChange()));
        }
        if (!explanation.actions().isEmpty()) {
            body.getChildren().add(actions(explanation.actions()));
        }
        explanation.background().forEach(this::addParagraph);
    }

    private Node reason(Reason reason, List<Subject> trail) {
        Subject about = reason.about();
        WhySteps steps = steps().orElse(null);
        HBox words = Layouts.marked(
                steps == null ? Mark.of(reason.stance()) : steps.markOf(reason), Labels.body(reason.text()));
        VBox links = Layouts.styled(new VBox(2), "reason-links");
        VBox all = new VBox(2, words, links);
        Reference reference = reason.reference();
        if (reference != null) {
            links.getChildren().add(Buttons.link(reference.describe(), () -> workspace.open(reference)));
        }
        if (about != null && steps != null && !trail.contains(about)) {
            if (steps.to(about).isPresent()) {
                all.getChildren().remove(words);
                all.getChildren().addFirst(Buttons.onward(reason.text(), words, () -> walk(Lists.plus(trail, about))));
            } else {
                Command visit = steps.visit(about);
                links.getChildren().add(Buttons.link(visit.label(), visit.run()));
            }
        }
        Layouts.show(links, !links.getChildren().isEmpty());
        return all;
    }

    private Node actions(List<Command> commands) {
        FlowPane buttons = new FlowPane(6, 6);
        for (Command command : commands) {
            buttons.getChildren().add(Buttons.plain(command.label(), command.run()));
        }
        return buttons;
    }

    private void addParagraph(WhyContent.Paragraph paragraph) {
        HBox heading = Layouts.row(Layouts.growing(Labels.caption(paragraph.heading())));
        if (paragraph.command()) {
            heading.getChildren().add(Parts.copy("Copy the command", paragraph.text()));
        }
        body.getChildren()
                .add(new VBox(
                        3,
                        heading,
                        paragraph.command()
                                ? Layouts.growing(Labels.body(paragraph.text(), "code", "command"))
                                : Labels.body(paragraph.text())));
    }
}
