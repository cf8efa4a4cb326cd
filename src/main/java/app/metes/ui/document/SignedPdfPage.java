package app.metes.ui.document;

import app.metes.model.assessment.HandOver;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.ui.signing.Signatures;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.handover.OpenSignedPdf;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A PDF by itself: its pages, who signed it, and what its reader can do. */
public final class SignedPdfPage extends BorderPane {
    public record Read(OpenSignedPdf.Opened opened) {}

    private final WindowServices services;
    private final Opener opener;
    private final Path path;
    private final PdfView pages;
    private final VBox side = Layouts.styled(new VBox(), "screen-body");

    public SignedPdfPage(WindowServices services, Opener opener, Read read) {
        this.services = services;
        this.opener = opener;
        path = read.opened().path();
        pages = new PdfView(services);
        setMinSize(0, 0);
        setCenter(pages);
        setRight(Layouts.styled(Layouts.scrolling(side), "side-pane"));
        show(read);
    }

    /** For a background thread. */
    public static Read read(Path path, WindowServices services) {
        return new Read(new OpenSignedPdf().run(path, services.trusted().trust()));
    }

    public void checkAgain() {
        services.run("Checking the signatures", _ -> read(path, services), this::show);
    }

    public void checkDrift(List<Path> configuration) {
        DriftSheet.check(services, path, configuration);
    }

    public void close() {
        pages.close();
    }

    private void show(Read read) {
        pages.show(read.opened().pdf(), String.valueOf(path.getFileName()));
        PdfCheck check = read.opened().check();
        HandOver handOver = read.opened().handOver();
        Mark mark = Signatures.markOf(check.state());
        VBox verdict = mark.tone()
                .colour(Layouts.panel(
                        Layouts.styled(new Badge(mark), "conclusion"),
                        Labels.body(
                                read.opened().letter() && check.state() == SealState.UNSIGNED
                                        ? "A " + read.opened().paper().noun() + ", which the owner has not signed yet."
                                        : meaning(check))));
        check.problems().forEach(problem -> verdict.getChildren().add(Labels.body(problem)));
        if (check.compared() != null) {
            verdict.getChildren().add(Labels.muted(check.compared().sentence()));
        }
        side.getChildren().setAll(verdict);
        if (handOver != null && check.state() != SealState.ALTERED) {
            side.getChildren()
                    .add(new VBox(
                            4,
                            Labels.caption("It concludes, for revision "
                                    + handOver.assessment().revision()),
                            new Badge(Mark.of(handOver.assessment().conclusion()))));
        }
        if (check.state().intact() || read.opened().letter()) {
            side.getChildren().add(actions(read.opened()));
        }
        if (!check.signatures().isEmpty()) {
            side.getChildren()
                    .addAll(
                            new VBox(
                                    6,
                                    Labels.caption("Signatures"),
                                    new Signatures(services, check.signatures(), this::checkAgain)),
                            Layouts.points("Added by signing programs", check.added()),
                            Labels.muted(Trust.LIMITS));
        }
    }

    private Node actions(OpenSignedPdf.Opened opened) {
        HBox row = Layouts.row();
        List<SignerRole> roles = opened.check().awaiting().stream()
                .filter(role -> role != SignerRole.ASSESSOR)
                .toList();
        if (!roles.isEmpty()) {
            row.getChildren()
                    .add(Buttons.primary(
                            opened.letter() ? "Sign as the owner…" : "Countersign…",
                            Feather.PEN_TOOL,
                            () -> new CountersignSheet(services, path, roles, opener::open).ask(opened.paper())));
        }
        if (opened.handOver() != null) {
            row.getChildren()
                    .add(Buttons.plain(
                            "Check for drift…",
                            () -> checkDrift(services.files().openMany("Choose today's configuration"))));
        }
        return row;
    }

    private static String meaning(PdfCheck check) {
        return switch (check.state()) {
            case TRUSTED -> "Nothing has changed since it was signed, and you trust every signer.";
            case UNTRUSTED ->
                check.signatures().stream().allMatch(SignatureCheck::trustable)
                        ? "Nothing has changed since it was signed, but you have not yet said that you trust every signer."
                        : "Nothing has changed since it was signed, but it has a signature that nobody can trust.";
            case UNSIGNED -> "Its assessor has not signed it. It may be a draft.";
            case ALTERED -> "It was changed after signing. Do not rely on what it shows.";
            case INCONSISTENT -> "It is not a document as Metes makes one for signing. Do not rely on what it shows.";
            case UNREADABLE -> "It cannot be read as a PDF.";
        };
    }
}
