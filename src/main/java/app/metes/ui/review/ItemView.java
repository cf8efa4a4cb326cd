package app.metes.ui.review;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Reference;
import app.metes.ui.evidence.CitedLines;
import app.metes.ui.form.MarkdownView;
import app.metes.ui.surface.InterfaceMarks;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.review.Remark;
import app.metes.workbench.review.ReviewBoard;
import app.metes.workbench.review.ReviewItem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One item's claim: its verdict, what was said of it, what people typed, and its reasons. Each reason shows its lines beside it. */
final class ItemView extends VBox {
    private static final int REASONS_AT_ONCE = 14;
    private static final int LONGEST_IN_A_ROW = 28;
    private static final PseudoClass SHOWN = PseudoClass.getPseudoClass("shown");

    private final Workspace workspace;

    private final Consumer<Remark> answer;
    private final ObjectProperty<@Nullable Reference> cited = new SimpleObjectProperty<>();
    private final Map<Node, Reference> links = new HashMap<>();
    private List<Reference> references = List.of();
    private ReviewBoard.@Nullable Topic shown;

    ItemView(Workspace workspace, CitedLines evidence, Consumer<Remark> answer) {
        this.workspace = workspace;

        this.answer = answer;
        getStyleClass().add("review-item");
        cited.subscribe(reference -> {
            Optional.ofNullable(reference).ifPresentOrElse(evidence::show, evidence::showNothing);
            links.forEach((link, its) -> link.pseudoClassStateChanged(SHOWN, its.equals(reference)));
        });
    }

    void show(ReviewBoard.Topic topic) {
        if (topic.equals(shown)) {
            return;
        }
        boolean sameItem = shown != null && shown.item().equals(topic.item());
        shown = topic;
        ReviewItem item = topic.item();
        links.clear();
        references = Stream.concat(
                        topic.remarks().stream().flatMap(remark -> linesOf(remark).stream()),
                        item.references().stream())
                .distinct()
                .toList();
        if (!sameItem) {
            cited.set(references.stream().findFirst().orElse(null));
        }
        VBox top = new VBox(6, Labels.heading(item.title()));
        if (!item.verdict().isEmpty()) {
            top.getChildren().add(new Badge(markOf(item)).filled());
        }
        getChildren().setAll(top);
        topic.remarks().forEach(remark -> getChildren().add(remark(remark)));
        FlowPane brief = new FlowPane(18, 8);
        getChildren().add(brief);
        item.typed()
                .forEach(typed -> (typed.text().length() > LONGEST_IN_A_ROW ? this : brief)
                        .getChildren()
                        .add(new VBox(2, Labels.caption(typed.field()), words(typed.text()))));
        Layouts.show(brief, !brief.getChildren().isEmpty());
        if (!item.reasons().isEmpty()) {
            VBox reasons = new VBox(9, Labels.caption("Reasons"));
            Layouts.addInBatches(reasons, item.reasons(), REASONS_AT_ONCE, this::reason);
            getChildren().add(reasons);
        }
    }

    /** Shows the next or the previous place that is cited. */
    void step(int by) {
        if (!references.isEmpty()) {
            cited.set(references.get(Math.floorMod(references.indexOf(cited.get()) + by, references.size())));
        }
    }

    private Node reason(Reason reason) {
        VBox words = new VBox(2, Labels.body(reason.text()));
        Optional.ofNullable(reason.reference()).map(this::link).ifPresent(words.getChildren()::add);
        return Layouts.marked(Mark.of(reason.stance()), words);
    }

    private Node link(Reference reference) {
        Hyperlink link =
                Layouts.styled(Buttons.link(reference.describe(), () -> cited.set(reference)), "evidence-link");
        link.pseudoClassStateChanged(SHOWN, reference.equals(cited.get()));
        links.put(link, reference);
        return link;
    }

    private Node remark(Remark remark) {
        Comment comment = remark.comment();
        Label heading = Labels.body(remark.heading(), "caption");
        if (remark.isSigned()) {
            heading.setGraphic(new FontIcon(Feather.LOCK));
        }
        VBox card = Layouts.styled(new VBox(5, heading), "remark");
        VBox.setMargin(card, new Insets(0, 0, 0, comment.answers() == null ? 0 : 18));
        Optional.ofNullable(comment.says()).map(Labels::body).ifPresent(card.getChildren()::add);
        linesOf(remark).map(this::link).ifPresent(card.getChildren()::add);
        if (remark.lapsed() && comment.answers() == null) {
            card.getChildren()
                    .add(Tone.WARNING.colour(Labels.body(
                            comment.mark() == null
                                    ? "This item has changed since."
                                    : "This item has changed since, so the mark has lapsed.")));
        }
        remark.printedAnswers()
                .forEach(answered ->
                        card.getChildren().addAll(Labels.body(answered.field(), "caption"), words(answered.text())));
        FlowPane actions = new FlowPane(14, 4);
        if (comment.says() != null) {
            actions.getChildren().add(Buttons.link("Answer…", () -> answer.accept(remark)));
        }
        Disagreement became = remark.disagreement();
        if (became != null) {
            boolean resolving = became.open() && !workspace.readOnly();
            actions.getChildren()
                    .add(Buttons.link(
                            (resolving ? "Resolve " : "Go to ") + "disagreement " + became.key(),
                            resolving
                                    ? () -> workspace.show(Subject.of(became), Disagreement::resolution)
                                    : () -> workspace.show(Subject.of(became))));
        }
        if (!remark.isSigned()
                && workspace.engagement().takesComments()
                && workspace.snapshot().workingCopy().stream()
                        .noneMatch(copy -> copy.answers().contains(comment.label()))) {
            actions.getChildren().add(Buttons.link("Remove", () -> remove(comment.key())));
        }
        Layouts.show(actions, !actions.getChildren().isEmpty());
        card.getChildren().add(actions);
        return card;
    }

    private void remove(Key key) {
        workspace.snapshot().find(Comment.class, key).ifPresent(comment -> {
            workspace.edit("Remove a comment", new Edit.Remove(comment));
            workspace.services().tell("Removed.", new Command("Undo", workspace::undo));
        });
    }

    private Optional<Reference> linesOf(Remark remark) {
        return Optional.ofNullable(remark.comment().lines())
                .flatMap(lines -> workspace
                        .snapshot()
                        .cited(remark.comment().about(), null, null)
                        .map(item -> Reference.to(item, lines)));
    }

    /** A path or a pattern on one line is not Markdown. */
    private static Node words(String text) {
        if (!text.contains("\n") && !text.contains("`") && !text.contains("** ")) {
            return Labels.body(text);
        }
        MarkdownView view = new MarkdownView();
        view.show(text);
        return view;
    }

    private Mark markOf(ReviewItem item) {
        Key key = Key.of(item.key());
        return workspace
                .assessment()
                .flatMap(assessment -> assessment
                        .caseVerdict(key)
                        .map(Mark::of)
                        .or(() -> assessment.findingVerdict(key).map(Mark::of))
                        .or(() -> assessment.interfaces().stream()
                                .filter(door -> door.key().toString().equals(item.key()))
                                .findFirst()
                                .map(InterfaceMarks::of))
                        .or(() -> assessment.protections().stream()
                                .filter(one -> one.key().id().equals(item.key()))
                                .findFirst()
                                .map(Mark::of)))
                .or(() -> Term.parse(Conclusion.class, item.verdict()).map(Mark::of))
                .orElseGet(() -> Mark.neutral(English.capitalised(item.verdict())));
    }
}
