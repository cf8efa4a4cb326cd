package app.metes.ui.signing;

import app.metes.model.BadInput;
import app.metes.seal.key.KeySource;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for a signing key and its passphrase, and offers to make one. Only the key's path is remembered. */
public final class KeyFields extends VBox {
    private static final String SETTING = "key";

    private final WindowServices services;
    private final TextField path;
    private final PasswordField passphrase = new PasswordField();

    public KeyFields(WindowServices services) {
        super(12);
        this.services = services;
        path = Inputs.line(services.settings().text(SETTING).orElse(""), "A PKCS#12 file, such as me.p12");
        VBox key = Layouts.labelled("Signing key", path);
        key.getChildren()
                .add(Layouts.row(
                        Layouts.growing(path),
                        Buttons.plain(
                                "Choose…",
                                () -> services.files()
                                        .open("Choose a signing key", "*.p12", "*.pfx")
                                        .ifPresent(this::use)),
                        Buttons.plain("Make a key…", () -> NewKeySheet.ask(services, this::use))));
        if (!path.getText().isEmpty()) {
            passphrase.getStyleClass().add(Sheet.FIRST_FOCUS);
        }
        getChildren().addAll(key, Layouts.labelled("Passphrase", passphrase));
    }

    public BooleanBinding chosen() {
        return Inputs.filled(path);
    }

    public Path key() {
        try {
            Path key = Path.of(path.getText().strip());
            services.remember(settings -> settings.set(SETTING, key));
            return key;
        } catch (InvalidPathException e) {
            throw new BadInput("That is not a file's name. Choose the key with the button beside it.", e);
        }
    }

    public KeySource source() {
        return new KeySource.File(key(), passphrase());
    }

    public char[] passphrase() {
        return passphrase.getText().toCharArray();
    }

    private void use(Path key) {
        path.setText(key.toString());
        passphrase.requestFocus();
    }
}
