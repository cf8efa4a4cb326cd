package app.metes.ui.signoff;

import app.metes.model.English;
import app.metes.model.assessment.HandOver;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.ui.document.CompareFlow;
import app.metes.ui.document.PdfView;
import app.metes.ui.signing.LetterFlow;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.signing.Signatures;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.compare.CompareIssues;
import app.metes.workbench.compare.Comparison;
import app.metes.workbench.handover.ReadFiledPdfs;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The signed PDFs that the engagement keeps, with who has signed each. */
final class SignedCopies extends VBox {
    private final Workspace workspace;
    private final ReadFiledPdfs filed;
    private final VBox changes = new VBox(4);
    private List<ReadFiledPdfs.Filed> shown = List.of();

    SignedCopies(Workspace workspace) {
        super(8);
        this.workspace = workspace;
        filed = new ReadFiledPdfs(workspace.engagement());
        Layouts.show(this, false);
    }

    void refresh() {
        workspace.load(_ -> filed.run(workspace.services().trusted().trust()), copies -> {
            if (!copies.equals(shown)) {
                shown = copies;
                show(copies);
            }
        });
    }

    /** Says how the report that would be signed now differs from the last issue. */
    void next(HandOver draft) {
        workspace.load(
                _ -> new CompareIssues().sinceLastIssue(workspace.engagement(), draft),
                since -> {
                    changes.getChildren().clear();
                    since.filter(comparison -> !comparison.changes().isEmpty())
                            .ifPresent(comparison -> changes.getChildren().add(link(workspace, comparison)));
                },
                failure -> changes.getChildren().setAll(Labels.muted(WindowServices.describe(failure))));
    }

    static Hyperlink link(Workspace workspace, Comparison sinceLastIssue) {
        return Buttons.link(
                English.count(sinceLastIssue.changes().size(), "change") + " since the last issue…",
                () -> new CompareFlow(workspace.services(), workspace).show(sinceLastIssue));
    }

    private void show(List<ReadFiledPdfs.Filed> copies) {
        Layouts.show(this, !copies.isEmpty());
        VBox cards = new VBox(8);
        Layouts.addInBatches(cards, copies, 1, this::card);
        Hyperlink file = Buttons.link("File a countersigned copy…", new LetterFlow(workspace)::file);
        Layouts.show(file, !workspace.readOnly());
        getChildren().setAll(Labels.heading("Signed"), cards, changes, file);
    }

    private Node card(ReadFiledPdfs.Filed copy) {
        Mark mark = copy.issue() < shown.getFirst().issue()
                ? Mark.neutral("Superseded")
                : copy.current() ? Mark.good("Up to date") : Mark.warning("The records have changed since");
        boolean intact = copy.check().state().intact();
        Badge standing =
                new Badge(intact ? mark : Signatures.markOf(copy.check().state()));
        // A bundle cannot know of later issues or edits.
        Layouts.show(standing, !intact || !workspace.engagement().isUnderReview());
        VBox card =
                Layouts.panel(Layouts.row(Labels.line("Issue " + copy.issue(), "strong"), Layouts.spacer(), standing));
        copy.check().signatures().forEach(signature -> card.getChildren().add(Labels.body(describe(signature))));
        if (copy.check().awaiting().contains(SignerRole.OWNER)) {
            card.getChildren().add(Labels.muted("The owner has not yet signed this copy."));
        }
        WindowServices services = workspace.services();
        card.getChildren()
                .add(new HBox(
                        16,
                        Buttons.link(
                                "Read",
                                () -> workspace.load(
                                        _ -> filed.bytes(copy.sha256()),
                                        pdf -> PdfView.ask(services, "The signed assessment", pdf))),
                        Buttons.link("Signatures…", () -> showSignatures(copy)),
                        Buttons.link(
                                "Save a copy…",
                                () -> new SaveFlow(services, workspace.engagement())
                                        .ask(
                                                "Save the signed assessment",
                                                workspace.title(),
                                                OutputFiles.Type.PDF,
                                                out -> workspace.run(
                                                        "Saving",
                                                        _ -> {
                                                            filed.save(copy.sha256(), out);
                                                            return out;
                                                        },
                                                        _ -> services.tell("Saved "
                                                                + out.path().getFileName() + "."))))));
        return card;
    }

    private void showSignatures(ReadFiledPdfs.Filed copy) {
        VBox content = new VBox();
        Sheet sheet = new Sheet("Signatures", content, Labels.muted(Trust.LIMITS)).closeOnly();
        content.getChildren()
                .add(new Signatures(workspace.services(), copy.check().signatures(), () -> {
                    sheet.close();
                    refresh();
                }));
        workspace.services().ask(sheet);
    }

    private static String describe(SignatureCheck signature) {
        return Signatures.roleOf(signature) + ": "
                + (signature.signer() == null
                        ? "an unknown signer"
                        : signature.signer().name())
                + (signature.decision() == null
                        ? ""
                        : " (" + signature.decision().id() + ")")
                + (signature.signedAt() == null ? "" : ", " + Labels.time(signature.signedAt()));
    }
}
