package app.metes.ui.signing;

import app.metes.seal.key.Signer;
import app.metes.seal.key.Trust;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.handover.TrustedCertificates;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The certificates that the user trusts, to add to or to take from. */
public final class TrustSheet {
    private final WindowServices services;
    private final Runnable changed;
    private final VBox list = new VBox(8);

    public TrustSheet(WindowServices services, Runnable changed) {
        this.services = services;
        this.changed = changed;
    }

    public void ask() {
        Sheet sheet = new Sheet("Trusted certificates", list, Labels.muted(Trust.LIMITS)).closeOnly();
        sheet.aside(Buttons.plain(
                "Add a certificate…",
                () -> services.files()
                        .open("Trust a signer's or a CA's certificate", "*.pem", "*.crt", "*.cer")
                        .ifPresent(file -> change(trusted -> trusted.add(file)))));
        services.run("", _ -> services.trusted().list(), signers -> {
            show(signers);
            services.ask(sheet);
        });
    }

    private void change(Consumer<TrustedCertificates> change) {
        services.run(
                "",
                _ -> {
                    change.accept(services.trusted());
                    return services.trusted().list();
                },
                signers -> {
                    show(signers);
                    changed.run();
                });
    }

    private void show(List<Signer> signers) {
        list.getChildren().clear();
        for (Signer signer : signers) {
            Label name = Labels.body(signer.name() + (signer.authority() ? " (certificate authority)" : ""), "strong");
            list.getChildren()
                    .add(Layouts.panel(
                            Layouts.row(
                                    Layouts.growing(name),
                                    Buttons.plain("Stop trusting", () -> change(trusted -> trusted.remove(signer)))),
                            Signatures.fingerprint(signer)));
        }
        if (signers.isEmpty()) {
            list.getChildren()
                    .add(
                            Labels.body(
                                    "Nobody is trusted yet. Add a certificate, or compare a fingerprint when you open a signed file."));
        }
    }
}
