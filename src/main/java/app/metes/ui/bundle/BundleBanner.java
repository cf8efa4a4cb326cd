package app.metes.ui.bundle;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Issue;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.ui.document.CompareFlow;
import app.metes.ui.document.CountersignSheet;
import app.metes.ui.document.PdfView;
import app.metes.ui.signing.Signatures;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Banner;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.bundle.CountersignBundle;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.bundle.StartWorkingCopy;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;

/** Keeps a bundle's verification in view while it is read. */
public final class BundleBanner extends Banner {
    private final WindowServices services;
    private final OpenBundle.Opened bundle;

    public BundleBanner(Workspace workspace, Opener opener, OpenBundle.Opened bundle, Runnable trustChanged) {
        services = workspace.services();
        this.bundle = bundle;
        show(
                markOf(bundle.check()),
                summary(bundle.check()) + earlierRules(bundle.handOver().assessment()),
                Buttons.plain("Verification…", () -> showVerification(trustChanged)),
                Buttons.plain("Read the PDF…", this::showPdf),
                Buttons.primary("Start a working copy…", () -> startCopy(opener, _ -> {})));
        workspace.keepCommentsIn(action -> startCopy(opener, action));
        Issue issue = bundle.handOver().issue();
        Optional.ofNullable(issue)
                .map(Issue::supersedes)
                .ifPresent(earlier -> getChildren()
                        .add(
                                2,
                                Buttons.plain(
                                        "What changed…",
                                        () -> new CompareFlow(services, workspace).since(bundle.pdf(), earlier))));
        if (bundle.check().state().intact()
                && bundle.check().signatures().stream()
                        .noneMatch(signature -> signature.field().equals(SignerRole.REVIEWER.id()))) {
            getChildren().add(getChildren().size() - 1, Buttons.plain("Countersign…", this::countersign));
        }
    }

    private void startCopy(Opener opener, Consumer<Workspace> then) {
        String name = String.valueOf(bundle.engagement().path().getFileName()).replaceFirst("(?i)\\.zip(\\.gpg)?$", "");
        services.files()
                .saveAs("Save a working copy, which keeps your marks", name + " review", ".metes")
                .ifPresent(target -> opener.enter(
                        "Making a working copy",
                        _ -> new StartWorkingCopy().run(bundle, OutputFiles.Target.of(target)),
                        copy -> {
                            services.tell("Your marks are saved in " + target.getFileName()
                                    + ". Open that file to go on later.");
                            then.accept(copy);
                        }));
    }

    private void countersign() {
        new CountersignSheet(services, bundle.engagement().path(), new CountersignBundle(bundle)::run, _ -> {})
                .ask(SignerRole.REVIEWER, bundle.handOver().records().frame(), null);
    }

    private static Mark markOf(BundleCheck check) {
        return check.state().intact() && !check.differences().isEmpty()
                ? Mark.bad(check.objections().isEmpty() ? "Verdicts differ" : "Would not be signed today")
                : Signatures.markOf(check.state());
    }

    private static String summary(BundleCheck check) {
        if (!check.problems().isEmpty() || !check.differences().isEmpty()) {
            return "Read the verification before relying on this bundle.";
        }
        return (check.issue() == null
                        ? "A read-only bundle. "
                        : "Issue " + check.issue().number() + ", as a read-only bundle. ")
                + English.count(check.agreeing(), "verdict") + " recomputed as signed"
                + (check.byNewerRules().isEmpty()
                        ? ""
                        : "; " + check.byNewerRules().size() + " changed by newer rules")
                + (check.notRecomputed().isEmpty()
                        ? "."
                        : "; " + check.notRecomputed().size() + " could not be recomputed.");
    }

    /** The screens show protections that a document of release 1 or 2 never claimed. */
    private static String earlierRules(Assessment signed) {
        return signed.protections().isEmpty()
                ? " Signed as " + English.inSentence(signed.conclusion().title()) + ", and shown by today's rules."
                : "";
    }

    private void showVerification(Runnable trustChanged) {
        VBox signatures = new VBox(6, Labels.caption("Signatures"));
        Sheet sheet = new Sheet(
                "Verification of the bundle",
                new Badge(markOf(bundle.check())).filled(),
                Layouts.points("Problems", bundle.check().problems()),
                Layouts.points(
                        "Verdicts that differ from the signed ones",
                        bundle.check().differences().stream()
                                .map(Verdicts.Difference::describe)
                                .toList()),
                Layouts.points(
                        "Why it would not be signed today", bundle.check().objections()),
                Layouts.points(
                        "Changed by newer rules",
                        bundle.check().byNewerRules().stream()
                                .map(Verdicts.Difference::describe)
                                .toList()),
                Layouts.points("Could not be recomputed", bundle.check().notRecomputed()),
                Layouts.points("Notes", bundle.check().notes()),
                signatures,
                Labels.muted(Trust.LIMITS));
        signatures.getChildren().add(new Signatures(services, bundle.check().signatures(), () -> {
            sheet.close();
            trustChanged.run();
        }));
        services.ask(sheet.wide(620).closeOnly());
    }

    private void showPdf() {
        PdfView.ask(services, "The signed assessment", bundle.pdf());
    }
}
