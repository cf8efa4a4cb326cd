package app.metes.ui.signing;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.SignedLetter;
import app.metes.seal.key.KeySource;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.handover.FileCountersigned;
import app.metes.workbench.handover.WriteLetter;
import java.util.List;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/** Writes the letter of authority, and files the copy that the owner has signed. */
public record LetterFlow(Workspace workspace) {
    /** @param authority null for the last */
    public void write(@Nullable Key authority) {
        KeyFields key = new KeyFields(workspace.services());
        CheckBox sign = new CheckBox("Also sign it myself, as the assessor");
        sign.selectedProperty().subscribe(wanted -> Layouts.show(key, wanted));
        Sheet sheet = new Sheet(
                        "Write the letter of authority",
                        Labels.body(
                                "The letter lists all that this authority permits. Send it to the owner, who signs it in Metes or in another PDF signer. Then file the signed copy here."),
                        sign,
                        key)
                .wide(580);
        workspace
                .services()
                .ask(sheet.attempt(
                        "Save the letter…", sign.selectedProperty().not().or(key.chosen()), () -> {
                            KeySource source = sign.isSelected() ? key.source() : null;
                            new SaveFlow(workspace.services(), workspace.engagement())
                                    .ask(
                                            "Save the letter of authority",
                                            workspace.title() + " letter of authority",
                                            OutputFiles.Type.PDF,
                                            out -> workspace.attempt(
                                                    sheet,
                                                    "Writing the letter",
                                                    _ -> new WriteLetter(workspace.engagement())
                                                            .run(out, authority, source),
                                                    written -> report(
                                                            "Saved "
                                                                    + out.path().getFileName()
                                                                    + ", for the owner to sign.",
                                                            written.warnings())));
                        }));
    }

    /** Takes a countersigned assessment too. */
    public void file() {
        workspace
                .services()
                .files()
                .open("Choose the PDF that the owner signed", "*.pdf")
                .ifPresent(pdf -> workspace.run(
                        "Filing " + pdf.getFileName(),
                        _ -> new FileCountersigned(workspace.engagement()).run(pdf),
                        kept -> {
                            SignedLetter letter = kept.letter();
                            if (letter == null) {
                                workspace
                                        .services()
                                        .tell("Filed " + pdf.getFileName() + ", with "
                                                + English.count(
                                                        kept.check()
                                                                .signatures()
                                                                .size(),
                                                        "signature") + ".");
                            } else {
                                report(
                                        "Filed the letter for authority " + letter.authority() + ", signed by "
                                                + letter.signer() + ".",
                                        letter.differences());
                            }
                        }));
    }

    private void report(String done, List<String> warnings) {
        if (warnings.isEmpty()) {
            workspace.services().tell(done);
        } else {
            workspace.services().warn(done + " " + String.join(" ", warnings));
        }
    }
}
