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
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for a signing key and its passphrase, or a token and its PIN, and offers to make a key. No secret is remembered. */
public final class KeyFields extends VBox {
    private static final String KEY = "key";
    private static final String MODULE = "pkcs11-module";
    private static final String USES_TOKEN = "signs-with-token";

    private final WindowServices services;
    private final TextField path;
    private final TextField module;
    private final TextField slot = Inputs.line("", "0, the first");
    private final TextField label = Inputs.line("", "Only if it holds several keys");
    private final PasswordField passphrase = new PasswordField();
    private final PasswordField pin = new PasswordField();
    private final CheckBox token = new CheckBox("Use a smart card or token");

    public KeyFields(WindowServices services) {
        super(12);
        this.services = services;
        path = Inputs.line(services.settings().text(KEY).orElse(""), "A PKCS#12 file, such as me.p12");
        module = Inputs.line(services.settings().text(MODULE).orElse(""), "From its maker, such as opensc-pkcs11.so");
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
        VBox library = Layouts.labelled("PKCS#11 library", module);
        library.getChildren()
                .add(Layouts.row(
                        Layouts.growing(module),
                        Buttons.plain(
                                "Browse…",
                                () -> services.files()
                                        .open("Choose the token's PKCS#11 library", "*.so", "*.dll", "*.dylib")
                                        .ifPresent(file -> module.setText(file.toString())))));
        VBox fromFile = new VBox(12, key, Layouts.labelled("Passphrase", passphrase));
        VBox fromToken = new VBox(
                12,
                library,
                Layouts.labelled("PIN", pin),
                Layouts.columns(List.of(Layouts.labelled("Slot", slot), Layouts.labelled("Label of the key", label))));
        token.setSelected(
                services.settings().text(USES_TOKEN).filter("true"::equals).isPresent());
        token.selectedProperty().subscribe(wanted -> {
            Layouts.show(fromFile, !wanted);
            Layouts.show(fromToken, wanted);
        });
        if (!(token.isSelected() ? module : path).getText().isEmpty()) {
            (token.isSelected() ? pin : passphrase).getStyleClass().add(Sheet.FIRST_FOCUS);
        }
        getChildren().addAll(token, fromFile, fromToken);
    }

    /** An empty PIN is never sent, since it would use up one of the token's tries. */
    public BooleanBinding chosen() {
        return Bindings.when(token.selectedProperty())
                .then(Inputs.filled(module).and(Inputs.filled(pin)))
                .otherwise(Inputs.filled(path));
    }

    public KeySource source() {
        boolean usesToken = token.isSelected();
        if (usesToken && !slot.getText().strip().matches("\\d{0,4}")) {
            throw new BadInput("The slot is a number, counted from 0.");
        }
        services.remember(settings -> settings.set(USES_TOKEN, usesToken));
        return usesToken
                ? new KeySource.Token(
                        remembered(module, MODULE),
                        Integer.parseInt("0" + slot.getText().strip()),
                        Inputs.textOf(label),
                        pin.getText().toCharArray())
                : new KeySource.File(remembered(path, KEY), passphrase.getText().toCharArray());
    }

    private Path remembered(TextField field, String setting) {
        try {
            Path file = Path.of(field.getText().strip());
            services.remember(settings -> settings.set(setting, file));
            return file;
        } catch (InvalidPathException e) {
            throw new BadInput("That is not a file's name. Choose the file with the button beside it.", e);
        }
    }

    private void use(Path key) {
        path.setText(key.toString());
        passphrase.requestFocus();
    }
}
