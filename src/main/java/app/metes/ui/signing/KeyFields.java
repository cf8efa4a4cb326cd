package app.metes.ui.signing;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.seal.key.KeySource;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.Passphrases;
import app.metes.workbench.handover.CreateKey;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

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

    private final TextField name = Inputs.line("", "As the signature should show it");
    private final PasswordField again = new PasswordField();
    private final BooleanBinding makesKey;
    private @Nullable Path made;

    public KeyFields(WindowServices services) {
        this(services, false);
    }

    /** For someone who may never have signed: while no key is named, the same fields make one. */
    public static KeyFields orNew(WindowServices services, @Nullable String signer) {
        KeyFields fields = new KeyFields(services, true);
        fields.name.setText(English.or(signer, services.author()));
        return fields;
    }

    private KeyFields(WindowServices services, boolean inOneStep) {
        super(12);
        this.services = services;
        path = Inputs.line(
                services.settings().text(KEY).orElse(""),
                inOneStep ? "Leave this empty, and Metes makes a key for you" : "A PKCS#12 file, such as me.p12");
        makesKey = Bindings.createBooleanBinding(
                () -> inOneStep && !token.isSelected() && path.getText().isBlank(),
                path.textProperty(),
                token.selectedProperty());
        Button make = Buttons.plain("Make a key…", () -> NewKeySheet.ask(services, this::use));
        Layouts.show(make, !inOneStep);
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
                        make));
        VBox library = Layouts.labelled("PKCS#11 library", module);
        library.getChildren()
                .add(Layouts.row(
                        Layouts.growing(module),
                        Buttons.plain(
                                "Browse…",
                                () -> services.files()
                                        .open("Choose the token's PKCS#11 library", "*.so", "*.dll", "*.dylib")
                                        .ifPresent(file -> module.setText(file.toString())))));
        VBox fromFile = new VBox(12, key, secrets());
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
        if (inOneStep || !(token.isSelected() ? module : path).getText().isEmpty()) {
            (token.isSelected() ? pin : passphrase).getStyleClass().add(Sheet.FIRST_FOCUS);
        }
        getChildren().addAll(token, fromFile, fromToken);
    }

    /** An empty PIN is never sent, since it would use up one of the token's tries. */
    public BooleanBinding chosen() {
        return Bindings.when(token.selectedProperty())
                .then(Inputs.filled(module).and(Inputs.filled(pin)))
                .otherwise(
                        Inputs.filled(path).or(makesKey.and(Inputs.filled(name)).and(Inputs.filled(passphrase))));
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

    /** Checks the fields now. The answer makes the key where one is wanted, which is work for the background. */
    public Supplier<KeySource> sourceOrNew() {
        if (!makesKey.get()) {
            KeySource source = source();
            return () -> source;
        }
        char[] secret = NewKeySheet.confirmed(passphrase, again);
        String signer = name.getText().strip();
        return () -> {
            CreateKey.Created created =
                    new CreateKey().inFolder(services.settings().folder(), signer, secret);
            services.trusted().add(created.signer());
            Platform.runLater(() -> {
                made = created.key();
                path.setText(created.key().toString());
                remembered(path, KEY);
            });
            return new KeySource.File(created.key(), secret);
        };
    }

    /** A sentence to add to the news of success. Empty where no key was made. */
    public String whereNewKeyIs() {
        return made == null
                ? ""
                : " Your new key is " + made
                        + ". Keep it and its passphrase for the next time. Its fingerprint is under Assessment › Trusted certificates.";
    }

    private Node secrets() {
        VBox who = Layouts.growing(Layouts.labelled("Your name", name));
        VBox repeated = Layouts.growing(Layouts.labelled("Passphrase again", again));
        makesKey.subscribe(wanted -> {
            Layouts.show(who, wanted);
            Layouts.show(repeated, wanted);
            passphrase.setPromptText(wanted ? English.capitalised(Passphrases.RULE) : "");
        });
        return new HBox(8, who, Layouts.growing(Layouts.labelled("Passphrase", passphrase)), repeated);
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
