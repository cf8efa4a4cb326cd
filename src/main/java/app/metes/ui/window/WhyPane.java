package app.metes.ui.window;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.record.Reference;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Unfolding;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Answers "why?" for what is selected. Each reason leads to its evidence or its record. */
final class WhyPane extends HBox {
    private static final int REASONS_AT_ONCE = 8;
    private static final double NARROWEST = 240;
    private static final double WIDEST = 600;

    private final Workspace workspace;
    private final VBox body = Layouts.styled(new VBox(12), "why-body");
    private final ScrollPane scroller = Layouts.scrolling(body);
    private @Nullable WhyContent shown;
    private boolean stale;

    WhyPane(Workspace workspace) {
        this.workspace = workspace;
        setId("why");
        setAccessibleText("Why");
        getStyleClass().add("why-pane");
        setMinWidth(USE_PREF_SIZE);
        setPrefWidth(Math.clamp(workspace.services().settings().number("why.width", 310), NARROWEST, WIDEST));
        getChildren().addAll(edge(), scroller);
        workspace.explanationProperty().addListener((_, _, _) -> refreshSoon());
        workspace.assessmentProperty().addListener((_, _, _) -> refreshSoon());
        refresh();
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
            Unfolding.later(this, this::refresh);
        }
    }

    private void refresh() {
        stale = false;
        WhyContent explanation = Optional.ofNullable(
                        workspace.explanationProperty().get())
                .or(() -> workspace.assessment().map(WhyPane::ofConclusion))
                .orElse(null);
        if (explanation != null && explanation.equals(shown)) {
            return;
        }
        if (explanation == null || shown == null || !explanation.title().equals(shown.title())) {
            scroller.setVvalue(0);
        }
        shown = explanation;
        body.getChildren().setAll(Labels.caption("Why"));
        if (explanation == null) {
            body.getChildren().add(Labels.muted("Select something to see the rule and the evidence behind it."));
            return;
        }
        VBox top = new VBox(6, Labels.heading(explanation.title()));
        if (explanation.mark() != null) {
            top.getChildren().add(new Badge(explanation.mark()).filled());
        }
        Why why = explanation.why();
        body.getChildren().addAll(top, Labels.body(why.rule()));
        if (!why.reasons().isEmpty()) {
            VBox reasons = new VBox(10);
            Layouts.addInBatches(reasons, why.reasons(), REASONS_AT_ONCE, this::reason);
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

    private static WhyContent ofConclusion(Assessment assessment) {
        return new WhyContent(
                "The conclusion", Mark.of(assessment.conclusion()), assessment.why(), List.of(), List.of());
    }

    private Node reason(Reason reason) {
        VBox words = new VBox(2, Labels.body(reason.text()));
        Reference reference = reason.reference();
        if (reference != null) {
            words.getChildren().add(Buttons.link(reference.describe(), () -> workspace.open(reference)));
        }
        Subject about = reason.about();
        if (about != null) {
            words.getChildren().add(Buttons.link("Go to " + name(about), () -> workspace.show(about)));
        }
        return Layouts.marked(Mark.of(reason.stance()), words);
    }

    private static String name(Subject subject) {
        return switch (subject.section()) {
            case INTERFACES, EVIDENCE, REVIEWS, CONTROLS ->
                Destination.of(subject.section()).title();
            default ->
                subject.label().isEmpty()
                        ? Destination.of(subject.section()).title()
                        : subject.section().noun() + " " + subject.label();
        };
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
