package app.metes.ui.document;

import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Issue;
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
import app.metes.workbench.compare.CompareIssues;
import app.metes.workbench.handover.Countersign;
import app.metes.workbench.handover.OpenSignedPdf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A PDF by itself: its pages, who signed it, and what its reader can do. */
public final class SignedPdfPage extends BorderPane {
    public record Read(OpenSignedPdf.Opened opened) {}

    private final WindowServices services;
    private final Opener opener;
    private final Path path;
    private final PdfView pages;
    private OpenSignedPdf.Opened shown;
    private final VBox side = Layouts.styled(new VBox(), "screen-body");

    public SignedPdfPage(WindowServices services, Opener opener, Read read) {
        this.services = services;
        this.opener = opener;
        shown = read.opened();
        path = shown.path();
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

    /** Another report is compared with this one. A further copy of this one, and any other PDF, is opened. */
    public void take(Path other) {
        services.run(
                "",
                _ -> shown.handOver() != null
                        && shown.check().problems().isEmpty()
                        && new CompareIssues().isAnotherIssue(other, shown.pdf()),
                another -> {
                    if (another) {
                        new CompareFlow(services, null).with(shown.pdf(), other);
                    } else {
                        opener.open(other);
                    }
                });
    }

    public void close() {
        pages.close();
    }

    private void show(Read read) {
        shown = read.opened();
        pages.show(shown.pdf(), String.valueOf(path.getFileName()));
        PdfCheck check = read.opened().check();
        HandOver handOver = read.opened().handOver();
        Mark mark = Signatures.markOf(check.state());
        String meaning = read.opened().letter() && check.state() == SealState.UNSIGNED
                ? "A " + read.opened().paper().noun() + ", which the owner has not signed yet."
                : meaning(check);
        Signatures signatures = new Signatures(services, check.signatures(), this::checkAgain);
        if (handOver != null && check.state().intact()) {
            // The choices push the signatures out of sight, and trust comes before a decision.
            VBox state = new VBox(2, new Badge(mark), Labels.muted(meaning));
            check.signatures().stream()
                    .flatMap(signature -> signatures.offerToTrust(signature).stream())
                    .findFirst()
                    .ifPresent(state.getChildren()::add);
            side.getChildren()
                    .setAll(
                            state,
                            new DecisionPane(
                                    handOver,
                                    check,
                                    decision -> countersigning()
                                            .ask(
                                                    SignerRole.OWNER,
                                                    handOver.records().frame(),
                                                    decision)));
        } else {
            VBox verdict = mark.tone()
                    .colour(Layouts.panel(Layouts.styled(new Badge(mark), "conclusion"), Labels.body(meaning)));
            check.problems().forEach(problem -> verdict.getChildren().add(Labels.body(problem)));
            side.getChildren().setAll(verdict);
        }
        if (read.opened().letter() && check.awaiting().contains(SignerRole.OWNER)) {
            side.getChildren()
                    .add(Buttons.primary(
                            "Sign as the owner…",
                            Feather.PEN_TOOL,
                            () -> countersigning().askForConsent(read.opened().paper())));
        }
        if (!check.signatures().isEmpty()) {
            side.getChildren()
                    .addAll(
                            new VBox(6, Labels.caption("Signatures"), signatures),
                            Layouts.points("Added by signing programs", check.added()),
                            Labels.muted((check.compared() == null
                                            ? ""
                                            : check.compared().sentence() + " ")
                                    + Trust.LIMITS));
        }
        if (handOver != null && check.state().intact()) {
            side.getChildren().add(2, actions(handOver, check));
        }
    }

    private Node actions(HandOver report, PdfCheck check) {
        VBox links = new VBox(4);
        Issue issue = report.issue();
        if (issue != null) {
            links.getChildren().add(Labels.muted(issue.title() + "."));
            Optional.ofNullable(issue.supersedes())
                    .ifPresent(earlier -> links.getChildren()
                            .add(Buttons.link(
                                    "What changed since issue " + earlier.number() + "…",
                                    () -> new CompareFlow(services, null).since(shown.pdf(), earlier))));
        }
        if (check.awaiting().contains(SignerRole.REVIEWER)) {
            links.getChildren()
                    .add(Buttons.link(
                            "Countersign as the reviewer…",
                            () -> countersigning()
                                    .ask(SignerRole.REVIEWER, report.records().frame(), null)));
        }
        links.getChildren()
                .add(Buttons.link(
                        "Check for drift…",
                        () -> checkDrift(services.files().openMany("Choose today's configuration"))));
        return links;
    }

    /** Signs the bytes that are shown, whatever has since happened to the file. */
    private CountersignSheet countersigning() {
        return new CountersignSheet(
                services,
                path,
                (out, key, declaration) -> new Countersign().run(shown.pdf(), path, out, key, declaration),
                opener::open);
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
