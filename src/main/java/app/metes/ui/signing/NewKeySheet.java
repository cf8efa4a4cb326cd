package app.metes.ui.signing;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.Passphrases;
import app.metes.workbench.handover.CreateKey;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;

/** Makes a signing key, with its certificate beside it. */
public final class NewKeySheet {
    private NewKeySheet() {}

    public static void ask(WindowServices services, Consumer<Path> made) {
        TextField name = Inputs.line(services.author(), "As the signature should show it");
        ComboBox<KeyAlgorithm> algorithm =
                Cells.choice("Kind of key", List.of(KeyAlgorithm.values()), KeyAlgorithm::title);
        PasswordField passphrase = new PasswordField();
        passphrase.setPromptText(English.capitalised(Passphrases.RULE));
        PasswordField again = new PasswordField();
        Sheet sheet = new Sheet(
                "Make a signing key",
                Labels.muted(
                        "Keep the key to yourself. Metes saves its certificate beside it, and trusts it. Give the certificate to those who must check your signature."),
                Layouts.labelled("Name", name),
                Layouts.labelled("New passphrase", passphrase),
                Layouts.labelled("The same again", again),
                Layouts.labelled("Kind of key", algorithm));
        services.ask(sheet.attempt("Make and save…", Inputs.filled(name).and(Inputs.filled(passphrase)), () -> {
            char[] secret = confirmed(passphrase, again);
            String owner = name.getText().strip();
            KeyAlgorithm kind = algorithm.getValue();
            services.files()
                    .saveAs("Save the signing key", owner, ".p12")
                    .ifPresent(file -> services.attempt(
                            sheet,
                            "Making a key",
                            _ -> {
                                CreateKey.Created created = new CreateKey().run(file, owner, kind, secret);
                                services.trusted().add(created.signer());
                                return created;
                            },
                            created -> {
                                services.remember(settings -> settings.set("key", file));
                                services.tell("Made " + file.getFileName() + ", with its certificate "
                                        + created.certificate().getFileName() + ".");
                                made.accept(file);
                            }));
        }));
    }

    static char[] confirmed(PasswordField passphrase, PasswordField again) {
        char[] secret = passphrase.getText().toCharArray();
        Passphrases.requireLongEnough(secret, "key");
        if (!passphrase.getText().equals(again.getText())) {
            throw new BadInput("The two passphrases differ. Type both again.");
        }
        return secret;
    }
}
