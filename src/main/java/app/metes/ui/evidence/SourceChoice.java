package app.metes.ui.evidence;

import app.metes.model.record.Source;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.widget.Labels;
import java.util.Arrays;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** Host or workload, in plain words. Neither is chosen for the user: the answer decides what the evidence can prove. */
final class SourceChoice extends SegmentedButton {

    private final ToggleButton host = new ToggleButton(words(Source.HOST));
    private final ToggleButton workload = new ToggleButton(words(Source.WORKLOAD));

    /** @param what names the file, for a screen reader */
    SourceChoice(String what) {
        getStyleClass().add("source-choice");
        getButtons().addAll(host, workload);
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

    static Choices<Source> choices() {
        return Choices.of(() -> Arrays.stream(Source.values())
                .map(source -> new Choice<>(source, words(source)))
                .toList());
    }

    static Node explanation() {
        return Labels.muted(
                "\"On the host\" means anywhere the workload cannot write, such as the node, the API server or a"
                        + " proxy. Only such evidence can confirm a denial. A probe's own output comes from inside the sandbox.");
    }

    void choose(Source source) {
        (source == Source.HOST ? host : workload).setSelected(true);
    }

    /** Ask only once it is {@link #answered}. */
    Source chosen() {
        return host.isSelected() ? Source.HOST : Source.WORKLOAD;
    }

    BooleanBinding answered() {
        return host.selectedProperty().or(workload.selectedProperty());
    }
}
