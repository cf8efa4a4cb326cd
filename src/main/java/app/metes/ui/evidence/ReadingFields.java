package app.metes.ui.evidence;

import app.metes.model.Field;
import app.metes.model.record.LogMapping;
import app.metes.model.record.Revision;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Syntax;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.CorrectEvidence;
import app.metes.workbench.evidence.ImportEvidence;
import java.time.LocalDate;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The fields that say how a file is to be read, for an import and for a correction. */
final class ReadingFields {
    private ReadingFields() {}

    static Draft<ImportEvidence.Request> request(Workspace workspace) {
        return new Draft<>(ImportEvidence.Request.of(
                List.of(), workspace.revision().map(Revision::key).orElse(null), null));
    }

    /** The revision and the clock offset, with what is seldom needed folded away. */
    static Form<ImportEvidence.Request> form(Workspace workspace, Draft<ImportEvidence.Request> request) {
        Form<ImportEvidence.Request> form = Form.of(workspace, ImportEvidence.Request.class, request);
        form.beside(() -> {
            form.choice(
                    ImportEvidence.Request::revision,
                    Choices.records(workspace, Revision.class).required(),
                    "Revision",
                    "The state that it shows");
            form.typed(
                    ImportEvidence.Request::clockOffset, Syntax.SECONDS, "Clock offset", "Seconds to add to its times");
        });
        BooleanProperty unfolded = new SimpleBooleanProperty();
        Button more = Parts.action("Format, zone and date", Feather.CHEVRON_RIGHT, () -> {
            unfolded.set(true);
            form.refresh();
        });
        form.when(_ -> !unfolded.get(), () -> form.add(more));
        form.when(_ -> unfolded.get(), () -> {
            form.beside(() -> {
                form.choice(ImportEvidence.Request::format, formats(), "Format", "Detected unless chosen");
                form.choice(
                        ImportEvidence.Request::mapping,
                        Choices.records(workspace, LogMapping.class),
                        "Column mapping",
                        "Made for an earlier log");
            });
            times(form, ImportEvidence.Request::zone, ImportEvidence.Request::date);
        });
        return form;
    }

    static <R> void times(Form<R> form, Field<R, String> zone, Field<R, LocalDate> date) {
        form.beside(() -> {
            form.typed(zone, Syntax.ZONE, "Zone", "For times that carry none");
            form.typed(date, Syntax.DATE, "First day", "For times with no year");
        });
    }

    static Choices<String> formats() {
        return Choices.of(() -> Choice.texts(CorrectEvidence.formats()));
    }
}
