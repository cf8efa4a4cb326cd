package app.metes.ui.bundle;

import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Work;
import app.metes.workbench.bundle.OpenBundle;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import javafx.scene.control.PasswordField;
import org.jspecify.annotations.Nullable;

/** Opens and verifies a bundle, asking for its passphrase where it is encrypted. */
public final class BundleOpening {
    private final WindowServices services;
    private final Path path;
    private final BiConsumer<BundleOpening, OpenBundle.Opened> opened;
    private char @Nullable [] passphrase;

    public BundleOpening(WindowServices services, Path path, BiConsumer<BundleOpening, OpenBundle.Opened> opened) {
        this.services = services;
        this.path = path;
        this.opened = opened;
    }

    public Path path() {
        return path;
    }

    public void start(boolean encrypted) {
        if (!encrypted) {
            again();
            return;
        }
        PasswordField field = new PasswordField();
        Sheet sheet = new Sheet(path.getFileName() + " is encrypted", Layouts.labelled("Passphrase", field));
        services.ask(sheet.attempt("Open", Inputs.filled(field), () -> {
            passphrase = field.getText().toCharArray();
            services.attempt(sheet, "Checking the bundle", work(), bundle -> opened.accept(this, bundle));
        }));
    }

    public void again() {
        services.run("Checking the bundle", work(), bundle -> opened.accept(this, bundle));
    }

    private Work<OpenBundle.Opened> work() {
        char[] secret = passphrase == null ? null : passphrase.clone();
        return progress -> new OpenBundle().run(path, services.trusted().trust(), secret, progress);
    }
}
