package app.metes.ui.signing;

import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.workbench.edit.OwnersQuestions.Answer;
import app.metes.workbench.edit.OwnersQuestions.Question;
import app.metes.workbench.edit.OwnersQuestions.Reply;
import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One thing for the owner to decide: what it is, its risk, the answers side by side, and the reason for the chosen one. */
final class QuestionRow extends VBox {
    private final Question question;
    private final ObjectProperty<Answer> answer;
    private final TextField reason = Inputs.line("", "The owner's reason");

    /** @param detail follows the title, in a lighter tone */
    QuestionRow(Question question, String title, String detail) {
        super(6);
        this.question = question;
        answer = new SimpleObjectProperty<>(question.answer());
        String key = question.door().key().toString();
        reason.setAccessibleText("Reason: " + key);
        Map<Answer, String> reasons = new EnumMap<>(question.reasons());
        reason.textProperty().addListener((_, _, typed) -> reasons.put(answer.get(), typed));
        answer.subscribe(chosen -> {
            reason.setText(reasons.getOrDefault(chosen, ""));
            Layouts.show(reason, isDecision());
        });
        HBox head = new HBox(
                16, Layouts.growing(new VBox(2, Labels.body(title, "strong"), Labels.muted(detail))), answers(key));
        getChildren().addAll(new Separator(), head, reason);
    }

    Reply reply() {
        return new Reply(question, answer.get(), reason.getText());
    }

    ObjectProperty<Answer> answerProperty() {
        return answer;
    }

    /** Whether the answer goes on the sheet that the owner signs. */
    boolean isDecision() {
        return answer.get() != Answer.NONE && answer.get() != Answer.YES;
    }

    private HBox answers(String key) {
        ToggleGroup group = new ToggleGroup();
        HBox pills = Layouts.styled(new HBox(), "view-switch");
        List<Answer> offered = List.copyOf(question.reasons().keySet());
        for (Answer one : offered) {
            ToggleButton pill = Layouts.styled(
                    new ToggleButton(label(one)),
                    one == offered.getFirst()
                            ? Styles.LEFT_PILL
                            : one == offered.getLast() ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
            pill.setAccessibleText(label(one) + ": " + key);
            pill.setMinWidth(USE_PREF_SIZE);
            pill.setUserData(one);
            pill.setToggleGroup(group);
            pill.setSelected(one == answer.get());
            // Enter confirms the sheet from a field, and not from a button.
            pill.setOnMouseClicked(_ -> (isDecision() ? reason : this).requestFocus());
            pills.getChildren().add(pill);
        }
        group.selectedToggleProperty().addListener((_, before, now) -> {
            if (now == null) {
                group.selectToggle(before);
            } else {
                answer.set((Answer) now.getUserData());
            }
        });
        pills.setMinWidth(USE_PREF_SIZE);
        return pills;
    }

    private String label(Answer one) {
        return switch (one) {
            case NONE -> question.door().isOwnersQuestion() ? "Not answered" : "Not permitted";
            case PERMIT -> question.door().key().isMount() ? "Permit reading" : "Permit";
            case PERMIT_WRITING -> "Permit writing";
            case EXCLUDE -> "Exclude";
            case NO -> "No";
            case YES -> "Yes";
        };
    }
}
