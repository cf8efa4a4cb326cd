package app.metes.ui.signoff;

import app.metes.model.BadInput;
import app.metes.model.Field;
import app.metes.model.record.Firm;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.firm.FirmSettings;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** What a firm sets once, for every engagement on this computer. */
public final class FirmSheet {
    private static final Syntax<String> COLOUR = Syntax.TEXT.suchAs("#1d4a73").then(typed -> {
        String colour = typed.startsWith("#") ? typed : "#" + typed;
        if (!Firm.COLOUR.matcher(colour).matches()) {
            throw new BadInput("Type six hexadecimal digits, such as #1d4a73.");
        }
        return colour;
    });
    private static final String[] IMAGES = {"*.png", "*.jpg", "*.jpeg"};

    private FirmSheet() {}

    public static void ask(Workspace workspace) {
        workspace.load(_ -> FirmSettings.ofUser().read(), firm -> ask(workspace, new Draft<>(firm)));
    }

    private static void ask(Workspace workspace, Draft<Firm> draft) {
        Form<Firm> form = Form.of(workspace, Firm.class, draft);
        form.beside(() -> {
            form.text(Firm::name, "Name", "");
            form.typed(Firm::colour, COLOUR, "Colour", "Of headings").narrow(170);
        });
        file(workspace, form, Firm::logo, "Logo", "An image", IMAGES);
        file(workspace, form, Firm::cover, "Cover", "A wide image, printed across the top of page one", IMAGES);
        file(
                workspace,
                form,
                Firm::wordTemplate,
                "Word template",
                "The Word export takes its styles, header and footer",
                "*.docx",
                "*.dotx");
        form.heading("Standard texts", "Printed in every report, such as your method or your terms.");
        ReportForms.passages(form, Firm::texts, "Add a standard text");
        Sheet sheet = new Sheet("Your firm", Labels.muted("This is used for every engagement on this computer."), form)
                .wide(660);
        workspace.services().ask(sheet.attempt("Save", () -> {
            if (form.complete()) {
                Firm firm = draft.get();
                workspace.attempt(
                        sheet,
                        "Saving",
                        _ -> {
                            FirmSettings.ofUser().write(firm);
                            return firm;
                        },
                        _ -> workspace.go(ScreenId.SIGN_OFF));
            }
        }));
    }

    private static void file(
            Workspace workspace,
            Form<Firm> form,
            Field<Firm, String> field,
            String label,
            String hint,
            String... patterns) {
        Button choose = Parts.action(
                "Choose…",
                Feather.FOLDER,
                () -> workspace
                        .services()
                        .files()
                        .open(label, patterns)
                        .ifPresent(path -> form.slot(field)
                                .set(label, path.toAbsolutePath().toString())));
        choose.setAccessibleText("Choose: " + label);
        form.text(field, label, hint).offer(choose);
    }
}
