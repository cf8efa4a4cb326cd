package app.metes.ui.window;

import app.metes.store.DamagedFile;
import app.metes.ui.bundle.BundleBanner;
import app.metes.ui.bundle.BundleOpening;
import app.metes.ui.document.CompareFlow;
import app.metes.ui.document.SignedPdfPage;
import app.metes.ui.evidence.ImportFlow;
import app.metes.ui.review.ReplyFlow;
import app.metes.ui.signing.LetterFlow;
import app.metes.ui.start.NewEngagementSheet;
import app.metes.ui.start.QuickLook;
import app.metes.ui.start.StartPage;
import app.metes.ui.upkeep.CopyFlow;
import app.metes.ui.upkeep.ErasureFlow;
import app.metes.ui.upkeep.MergeFlow;
import app.metes.ui.upkeep.RecoveryFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.HeadStart;
import app.metes.ui.workspace.Notice;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Work;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.handover.ReadIssues;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens and closes what the window shows. Nothing is replaced until its successor has opened and its edits are written. */
public final class Documents implements Opener {
    private final WindowServices services;
    private final MainWindow window;
    private @Nullable Runnable recheck;
    private @Nullable SignedPdfPage pdf;

    Documents(WindowServices services, MainWindow window) {
        this.services = services;
        this.window = window;
    }

    @Override
    public void choose() {
        services.files()
                .open("Open an engagement, a bundle or a signed PDF", "*.metes", "*.zip", "*.gpg", "*.pdf")
                .ifPresent(this::open);
    }

    @Override
    public void open(Path path) {
        services.jobs().start("", _ -> FileKind.of(path), kind -> open(path, kind), failure -> refuse(path, failure));
    }

    @Override
    public void create(List<Path> evidence) {
        NewEngagementSheet.ask(services, this, "", workspace -> {
            if (!evidence.isEmpty()) {
                ImportFlow.start(workspace, evidence);
            }
        });
    }

    @Override
    public void enter(String title, Work<Engagement> opening, Consumer<Workspace> then) {
        services.run(title, opening, engagement -> enter(engagement, null, then));
    }

    @Override
    public void close() {
        leave(this::showStart);
    }

    /** With an engagement open, dropped files are evidence, unless the one file is a colleague's copy, a report or a reply. */
    public void drop(List<Path> paths) {
        Path first = paths.getFirst();
        Workspace workspace = window.workspace().orElse(null);
        boolean reports = paths.stream().allMatch(path -> path.toString().matches("(?i).*\\.pdf"));
        boolean alone = paths.size() == 1;
        boolean copy = alone && first.toString().endsWith(".metes");
        if (workspace != null && copy && workspace.engagement().isUnderReview()) {
            workspace.whereCommentsAreKept(kept -> new ReplyFlow(kept).carryMarks(first));
        } else if (workspace != null && alone && workspace.engagement().isUnderReview()) {
            workspace.load(
                    _ -> new ReadIssues(workspace.engagement()).lastPdf().orElseThrow(),
                    shown -> new CompareFlow(services, workspace).with(shown, first));
        } else if (workspace == null && reports && paths.size() == 2) {
            new CompareFlow(services, null).files(first, paths.getLast());
        } else if (pdf != null && reports && paths.size() == 1) {
            pdf.take(first);
        } else if (workspace != null && workspace.readOnly()) {
            services.warn("This engagement is read-only, so nothing can be imported into it.");
        } else if (workspace != null && copy) {
            new MergeFlow(workspace).preview(first);
        } else if (workspace != null && alone) {
            new ReplyFlow(workspace)
                    .take(
                            first,
                            () -> new LetterFlow(workspace)
                                    .dropped(paths, evidence -> ImportFlow.start(workspace, evidence)));
        } else if (workspace != null) {
            new LetterFlow(workspace).dropped(paths, evidence -> ImportFlow.start(workspace, evidence));
        } else if (pdf != null
                && paths.stream().noneMatch(path -> path.toString().matches("(?i).*\\.(pdf|metes)"))) {
            pdf.checkDrift(paths);
        } else if (paths.size() == 1) {
            open(first);
        } else {
            create(paths);
        }
    }

    String dropPurpose() {
        if (window.workspace()
                .filter(workspace -> workspace.engagement().isUnderReview())
                .isPresent()) {
            return "Drop another issue to see what changed, or an earlier working copy to bring its marks";
        }
        if (window.workspace().isPresent()) {
            return window.workspace().orElseThrow().readOnly()
                    ? "Read-only: nothing can be imported"
                    : "Drop to import as evidence, or to merge a reply";
        }
        return pdf == null
                ? "Drop to open"
                : "Drop another issue to see what changed, or today's configuration to check it for drift";
    }

    /** Checks the signatures of the open PDF or bundle again, after trust has changed. */
    void checkAgain() {
        if (recheck != null) {
            recheck.run();
        }
    }

    /** Closes what is open, asking first only where changes would be lost. */
    void leave(Runnable then) {
        leave(then, () -> {});
    }

    private void leave(Runnable then, Runnable stayed) {
        Notice earlier = services.noticeProperty().get();
        Runnable left = () -> {
            if (pdf != null) {
                pdf.close();
            }
            Notice notice = services.noticeProperty().get();
            if (notice != null
                    && (!notice.actions().isEmpty() || (notice.equals(earlier) && notice.tone() == Tone.BAD))) {
                // Its buttons would act on what has just closed, and a refusal would seem to be about what opens.
                services.noticeProperty().set(null);
            }
            pdf = null;
            recheck = null;
            then.run();
        };
        window.workspace()
                .ifPresentOrElse(
                        workspace -> workspace.finishWriting(allWritten -> {
                            if (allWritten) {
                                workspace.close(left);
                                return;
                            }
                            stayed.run();
                            services.ask(new Sheet(
                                            "Some changes are not saved",
                                            Labels.body(
                                                    "The engagement's file cannot be reached. Put its drive back, or save a copy."))
                                    .aside(Buttons.link("Close and lose them", () -> {
                                        services.sheets().getLast().close();
                                        workspace.takeUnwritten();
                                        close();
                                    }))
                                    .confirm("Save a copy…", new CopyFlow(workspace, this)::choose));
                        }),
                        left);
    }

    private void open(Path path, FileKind kind) {
        if (window.workspace()
                .filter(workspace ->
                        !workspace.readOnly() && same(workspace.engagement().path(), path))
                .isPresent()) {
            return;
        }
        String opening = "Opening " + path.getFileName();
        switch (kind) {
            case ENGAGEMENT ->
                services.jobs()
                        .start(
                                opening,
                                _ -> HeadStart.open(path),
                                begun -> enter(begun.engagement(), begun, _ -> {}),
                                failure -> refuse(path, failure));
            case PDF ->
                services.jobs()
                        .start(
                                opening,
                                _ -> SignedPdfPage.read(path, services),
                                this::enter,
                                failure -> refuse(path, failure));
            case BUNDLE, ENCRYPTED_BUNDLE -> {
                ensurePage();
                new BundleOpening(services, path, this::enter).start(kind == FileKind.ENCRYPTED_BUNDLE);
            }
            case REPLY -> {
                ensurePage();
                services.warn(
                        path.getFileName()
                                + " is a reviewer's reply. Open the engagement that it answers, and drop the reply on its window.");
            }
            case OTHER -> {
                ensurePage();
                if (path.toString().endsWith(".metes")) {
                    new RecoveryFlow(services, this)
                            .offer(path, List.of("It does not begin as an engagement file does."));
                } else {
                    QuickLook.show(services, this, path);
                }
            }
        }
    }

    public void enter(Engagement engagement, @Nullable HeadStart assessing, Consumer<Workspace> then) {
        leave(
                () -> {
                    Workspace workspace = new Workspace(services, engagement, assessing);
                    window.showWorkspace(workspace, new FileBanner(workspace, new CopyFlow(workspace, this)::choose));
                    services.remember(settings -> settings.opened(engagement.path()));
                    new ErasureFlow(workspace).remindIfDue();
                    then.accept(workspace);
                },
                () -> discard(engagement));
    }

    private void enter(SignedPdfPage.Read read) {
        leave(() -> {
            Path path = read.opened().path();
            SignedPdfPage page = new SignedPdfPage(services, this, read);
            pdf = page;
            recheck = page::checkAgain;
            window.showPage(
                    String.valueOf(path.getFileName()),
                    "A signed PDF is never changed. Countersigning writes a new copy.",
                    page);
            services.remember(settings -> settings.opened(path));
        });
    }

    private void enter(BundleOpening opening, OpenBundle.Opened bundle) {
        leave(
                () -> {
                    recheck = opening::again;
                    Workspace workspace = new Workspace(services, bundle.engagement(), null);

                    window.showWorkspace(workspace, new BundleBanner(workspace, this, bundle, opening::again));
                    services.remember(settings -> settings.opened(opening.path()));
                },
                () -> discard(bundle.engagement()));
    }

    private void refuse(Path path, Throwable failure) {
        ensurePage();
        if (failure instanceof DamagedFile damaged) {
            new RecoveryFlow(services, this).offer(path, List.of(damaged.finding()));
        } else if (services.settings().recent().contains(path)) {
            services.fail(failure, new Command("Take it off the list", () -> {
                services.remember(settings -> settings.forget(path));
                ensurePage();
            }));
        } else {
            services.fail(failure);
        }
    }

    /** Shows the start page, unless something is open. */
    private void ensurePage() {
        if (window.workspace().isEmpty() && pdf == null) {
            showStart();
        }
    }

    private void showStart() {
        window.showPage("", "Metes works offline. Nothing leaves this computer.", new StartPage(services, this));
    }

    private void discard(Engagement engagement) {
        services.run(
                "",
                _ -> {
                    engagement.close();
                    return engagement;
                },
                _ -> {});
    }

    private static boolean same(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
