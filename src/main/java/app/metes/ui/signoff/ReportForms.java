package app.metes.ui.signoff;

import app.metes.model.Field;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Frame.Outline;
import app.metes.model.record.Frame.Passage;
import app.metes.report.print.Images;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.Outlines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the assessor decides about the report itself: the summary, the sections and the look. */
record ReportForms(Workspace workspace) {
    Form<Frame> summary() {
        Form<Frame> form = Form.of(workspace, Frame.class);
        form.add(Parts.hint(
                "Both are marked as your own words. The recommendation is on page one, and the summary follows it."));
        form.markdown(Frame::summary, "Summary", "What you found");
        form.markdown(Frame::recommendation, "Recommendation", "What the owner should do");
        return form;
    }

    Form<Frame> sections() {
        Form<Frame> form = Form.of(workspace, Frame.class);
        form.add(
                Parts.hint(
                        "Page one and the summary always come first. A section with a faint tick cannot be left out. An empty one is not printed."));
        VBox chapters = new VBox();
        Map<Chapter, Node> rows = new EnumMap<>(Chapter.class);
        Arrays.stream(Chapter.values()).forEach(chapter -> rows.put(chapter, row(form, chapter)));
        Label appendices = Layouts.styled(Labels.caption("Appendices"), "outline-caption");
        form.watch(frame -> {
            List<Node> ordered = Outlines.of(frame).inOrder().stream()
                    .map(rows::get)
                    .collect(Collectors.toCollection(ArrayList::new));
            ordered.add(Chapter.FURTHER_FINDINGS.ordinal(), appendices);
            if (!ordered.equals(chapters.getChildren())) {
                chapters.getChildren().setAll(ordered);
            }
        });
        form.add(chapters);
        form.nested(
                Frame::outline,
                Outline.class,
                outline -> passages(outline, Outline::added, "Add a section of your own"));
        return form;
    }

    Form<Frame> look() {
        Form<Frame> form = Form.of(workspace, Frame.class);
        form.heading("Every report", "Your firm's name, logo, colour, cover, standard texts and Word template.");
        form.add(Parts.editing(
                workspace, Buttons.plain("Your firm…", Feather.BRIEFCASE, () -> FirmSheet.ask(workspace))));
        form.heading("This report only", "");
        form.text(Frame::firm, "Firm's name", "In place of the usual one");
        form.choice(
                Frame::logo,
                Choices.of(() -> Choice.texts(workspace.snapshot().evidence().stream()
                        .filter(Images::isImage)
                        .map(Evidence::name)
                        .toList())),
                "Logo",
                "An image imported as evidence");
        form.choice(Frame::paper, Choices.terms(Frame.Paper.values()), "Paper", "A4 unless chosen");
        return form;
    }

    /** Sections in the firm's or the assessor's own words. */
    static <R> void passages(Form<R> form, Field<R, List<Passage>> field, String add) {
        form.each(field, Passage.class, new VBox(8), passage -> {
            passage.getStyleClass().add("panel");
            passage.text(Passage::title, "Title", "").offer(passage.removal("Remove this section"));
            passage.markdown(Passage::text, "Text", "");
            passage.choice(
                    Passage::after,
                    Choices.terms(Chapter.values()),
                    "Printed after",
                    "If you choose none, it comes before the appendices");
        });
        form.add(form.addition(add, field, Passage.class));
    }

    private Node row(Form<Frame> form, Chapter chapter) {
        CheckBox printed = new CheckBox(chapter.title());
        printed.setOnAction(_ -> change(form, outline -> Outlines.printing(outline, chapter, printed.isSelected())));
        printed.setDisable(!chapter.optional());
        form.watch(frame -> printed.setSelected(Outlines.of(frame).prints(chapter)));
        return Parts.editing(
                workspace,
                Layouts.styled(
                        new HBox(Layouts.growing(printed), mover(form, chapter, -1), mover(form, chapter, 1)),
                        "outline-row"));
    }

    private Button mover(Form<Frame> form, Chapter chapter, int places) {
        return Parts.icon(
                "Move " + chapter.title() + (places < 0 ? " up" : " down"),
                places < 0 ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN,
                () -> change(form, outline -> Outlines.moved(outline, chapter, places)));
    }

    private void change(Form<Frame> form, UnaryOperator<Outline> change) {
        form.slot(Frame::outline)
                .nullWhenBlank(Outline.class)
                .set("sections", change.apply(Outlines.of(workspace.snapshot().frame())));
    }
}
