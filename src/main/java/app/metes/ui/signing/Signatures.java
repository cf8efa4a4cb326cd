package app.metes.ui.signing;

import app.metes.model.Term;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Who signed a file, what each declared, and whether they are trusted. */
public final class Signatures extends VBox {
    private final WindowServices services;
    private final Runnable trustChanged;

    public Signatures(WindowServices services, List<SignatureCheck> signatures, Runnable trustChanged) {
        super(8);
        this.services = services;
        this.trustChanged = trustChanged;
        signatures.forEach(signature -> getChildren().add(card(signature)));
    }

    public static Mark markOf(SealState state) {
        return switch (state) {
            case TRUSTED -> Mark.good(state.title());
            case UNTRUSTED, UNSIGNED -> Mark.warning(state.title());
            case ALTERED, INCONSISTENT, UNREADABLE -> Mark.bad(state.title());
        };
    }

    public static String roleOf(SignatureCheck signature) {
        return Term.parse(SignerRole.class, signature.field())
                .map(SignerRole::title)
                .orElse("Signed the " + signature.field());
    }

    /** In four lines of eight pairs, to be read aloud. */
    static Label fingerprint(Signer signer) {
        return Labels.code(signer.fingerprint().replaceAll("((?:\\w\\w:){7}\\w\\w):", "$1\n"));
    }

    private Node card(SignatureCheck signature) {
        Signer signer = signature.signer();
        Mark mark = signature.trusted() ? Mark.good("Trusted") : Mark.warning("Not trusted");
        Label name = Layouts.growing(Labels.body(signer == null ? "Unknown signer" : signer.name(), "strong"));
        String when = signature.signedAt() == null ? "" : ", " + Labels.time(signature.signedAt());
        VBox card = Layouts.panel(
                Layouts.row(name, new Badge(signature.valid() ? mark : Mark.bad("Not valid"))),
                Labels.muted(roleOf(signature) + when));
        if (signature.statement() != null) {
            card.getChildren().add(Labels.body(signature.statement()));
        }
        if (signature.doubt() != null) {
            card.getChildren().add(Labels.muted(signature.doubt()));
        }
        offerToTrust(signature).ifPresent(card.getChildren()::add);
        return card;
    }

    /** Empty where the signer is trusted already, or never can be. */
    public Optional<Node> offerToTrust(SignatureCheck signature) {
        return Optional.ofNullable(signature.signer())
                .filter(_ -> signature.trustable() && !signature.trusted())
                .map(signer -> Buttons.link("Compare the fingerprint…", () -> askToTrust(signer)));
    }

    private void askToTrust(Signer signer) {
        CheckBox compared = new CheckBox("It is the fingerprint that they gave me");
        Sheet sheet = new Sheet(
                "Trust " + signer.name() + "?",
                Labels.body(
                        "Anyone can make a key in any name. Get the fingerprint from the signer in person or by telephone, and compare all of it."),
                new VBox(4, Labels.caption("SHA-256 fingerprint"), fingerprint(signer)),
                Labels.muted("Issued by " + signer.issuer() + ". Valid " + signer.validity() + "."),
                compared);
        services.ask(sheet.attempt(
                "Trust",
                compared.selectedProperty(),
                () -> services.attempt(
                        sheet,
                        "Trusting a certificate",
                        _ -> {
                            services.trusted().add(signer);
                            return signer;
                        },
                        _ -> trustChanged.run())));
    }
}
