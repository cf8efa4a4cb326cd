package app.metes.ui.review;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.Place;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Section;
import app.metes.ui.form.GrowingArea;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.review.Commenting;
import app.metes.workbench.review.Remark;
import app.metes.workbench.review.ReviewItem;
import app.metes.workbench.review.ReviewQueue;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks for the words of a mark, a comment or an answer, and keeps them. In an open bundle it first starts a working copy. */
public record Remarking(Workspace workspace) {
    private static final String STAYS_OUT = "This stays out of the report.";

    /** From any screen. */
    public void comment(Subject about, @Nullable Place lines) {
        workspace.flush();
        workspace
                .assessed()
                .ifPresentOrElse(
                        assessed -> {
                            Assessed now = Records.with(assessed, Assessed::snapshot, workspace.snapshot());
                            workspace.load(
                                    _ -> ReviewQueue.of(now).called(ReviewQueue.keyOf(about)),
                                    item -> comment(item, lines));
                        },
                        () -> workspace.services().warn("Nothing is assessed yet, so there is nothing to comment on."));
    }

    void comment(ReviewItem item, @Nullable Place lines) {
        String where = lines == null
                ? ""
                : ", "
                        + (lines.endLine() > lines.line()
                                ? "lines " + lines.line() + "–" + lines.endLine()
                                : "line " + lines.line());
        whereKept(
                item,
                kept -> kept.ask("Comment", item.title() + where, "", Labels.muted(STAYS_OUT), says -> {
                    kept.workspace.edit("Add a comment", kept.commenting().comment(item, says, lines));
                    kept.workspace
                            .services()
                            .tell("The comment is saved.", new Command("Show", () -> kept.select(item.key())));
                }));
    }

    /** @param next the key of the item to go on to */
    void mark(ReviewItem item, Comment.Stance mark, String next) {
        whereKept(item, kept -> {
            Optional<Comment> earlier = kept.commenting().ownMark(item);
            String words = earlier.map(Comment::says).orElse("");
            switch (mark) {
                case AGREE -> {
                    kept.keep(item, mark, null, null, next);
                    if (!words.isEmpty()) {
                        kept.workspace
                                .services()
                                .tell(
                                        "Your agreement took the place of what you had written.",
                                        new Command("Undo", kept.workspace::undo));
                    }
                }
                case ASK ->
                    kept.ask(
                            "Ask",
                            item.title(),
                            words,
                            Labels.muted(STAYS_OUT),
                            says -> kept.keep(item, mark, null, says, next));
                case OBJECT ->
                    kept.object(
                            item,
                            earlier.map(Comment::disputes).orElse(item.group().usualDispute()),
                            words,
                            next);
            }
        });
    }

    void answer(ReviewItem item, Remark remark, String next) {
        whereKept(item, kept -> {
            String note = kept.commenting().isPrinted(remark)
                    ? "The report prints your answer beside the objection."
                    : remark.isSigned() ? STAYS_OUT + " The next bundle carries it." : STAYS_OUT;
            Node said = new VBox(
                    8,
                    Layouts.panel(
                            Labels.caption(remark.heading()),
                            Labels.body(English.or(remark.comment().says(), ""))),
                    Labels.muted(note));
            kept.ask("Answer", item.title(), "", said, says -> {
                kept.workspace.edit("Answer a comment", kept.commenting().answer(item, remark, says));
                kept.select(next);
            });
        });
    }

    void select(String key) {
        workspace.show(new Subject(Section.COMMENTS, key));
    }

    private void object(ReviewItem item, Disagreement.Matter usual, String words, String next) {
        ComboBox<Disagreement.Matter> disputes =
                Cells.choice("You dispute", List.of(Disagreement.Matter.values()), Disagreement.Matter::question);
        Label effect = Labels.muted("");
        disputes.setValue(usual);
        disputes.valueProperty()
                .subscribe(matter -> effect.setText("It becomes a disagreement, which the report prints in your words. "
                        + (matter.doubtsTheClaim()
                                ? "The claim cannot be supported while it is open."
                                : "It does not change the conclusion.")));
        ask(
                "Object",
                item.title(),
                words,
                new VBox(8, Layouts.labelled("You dispute", disputes), effect),
                says -> keep(item, Comment.Stance.OBJECT, disputes.getValue(), says, next));
    }

    private void keep(
            ReviewItem item,
            Comment.Stance mark,
            Disagreement.@Nullable Matter disputes,
            @Nullable String says,
            String next) {
        workspace.edit("Mark an item", commenting().mark(item, mark, disputes, says, null));
        select(next);
    }

    private void ask(String verb, String about, String words, Node context, Consumer<String> keep) {
        TextArea text = Layouts.styled(new GrowingArea(4), Sheet.FIRST_FOCUS);
        text.setText(words);
        text.end();
        text.setPromptText("Enter saves it. Shift+Enter starts a new line.");
        Sheet sheet =
                new Sheet(verb, Labels.body(about, "strong"), context, Layouts.labelled("Your words", text)).wide(600);
        Runnable save = () -> {
            keep.accept(text.getText());
            sheet.close();
        };
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                if (key.isShiftDown()) {
                    text.replaceSelection("\n");
                } else {
                    Event.fireEvent(sheet, key.copyFor(sheet, sheet));
                }
            }
        });
        workspace.services().ask(sheet.attempt("Save", Inputs.filled(text), save));
    }

    private void whereKept(ReviewItem item, Consumer<Remarking> action) {
        workspace.whereCommentsAreKept(kept -> {
            Remarking remarking = new Remarking(kept);
            if (kept != workspace) {
                remarking.select(item.key());
            }
            action.accept(remarking);
        });
    }

    private Commenting commenting() {
        return new Commenting(workspace.snapshot(), workspace.author());
    }
}
