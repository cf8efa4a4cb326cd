package app.metes.ui.evidence;

import app.metes.model.record.Source;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import atlantafx.base.theme.Styles;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** Host or workload, in plain words. Neither is chosen for the user: the answer decides what the evidence can prove. */
final class SourceChoice extends HBox {
    private final ToggleGroup group = new ToggleGroup();
    private final ToggleButton host = button(Source.HOST, Styles.LEFT_PILL);
    private final ToggleButton workload = button(Source.WORKLOAD, Styles.RIGHT_PILL);

    /** @param what names the file, for a screen reader */
    SourceChoice(String what) {
        getStyleClass().add("source-choice");
        getChildren().addAll(host, workload);
        host.setAccessibleText(what + ": " + host.getText());
        workload.setAccessibleText(what + ": " + workload.getText());
        setMinWidth(USE_PREF_SIZE);
    }

    static String words(Source source) {
        return switch (source) {
            case HOST -> "On the host";
            case WORKLOAD -> "Inside the sandbox";
        };
    }

    static Node explanation() {
        return Labels.muted(
                "\"On the host\" means anywhere the workload cannot write, such as the node, the API server or a"
                        + " proxy. Only such evidence can confirm a denial. A probe's own output comes from inside the sandbox.");
    }

    void choose(Source source) {
        group.selectToggle(source == Source.HOST ? host : workload);
    }

    /** Ask only once it is {@link #answered}. */
    Source chosen() {
        return host.isSelected() ? Source.HOST : Source.WORKLOAD;
    }

    BooleanBinding answered() {
        return group.selectedToggleProperty().isNotNull();
    }

    private ToggleButton button(Source source, String style) {
        ToggleButton button = Layouts.styled(new ToggleButton(words(source)), style);
        button.setToggleGroup(group);
        return button;
    }
}
