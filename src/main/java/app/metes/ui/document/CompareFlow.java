package app.metes.ui.document;

import app.metes.model.BadInput;
import app.metes.model.assessment.Issue;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.compare.CompareIssues;
import app.metes.workbench.compare.CompareIssues.Source;
import app.metes.workbench.compare.Comparison;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ways to a comparison of two issues.
 *
 * @param workspace the bundle or engagement that is open, if any
 */
public record CompareFlow(WindowServices services, @Nullable Workspace workspace) {
    private static final String TITLE = "Comparing the issues";

    public void choose() {
        services.files()
                .open("Choose the earlier issue, or its bundle", "*.pdf", "*.zip")
                .ifPresent(one -> services.files()
                        .open("Choose the later issue, or its bundle", "*.pdf", "*.zip")
                        .ifPresent(other -> files(one, other)));
    }

    public void files(Path one, Path other) {
        services.run(TITLE, _ -> new CompareIssues().olderFirst(read(one), read(other)), this::show);
    }

    /** @param shown the PDF that is open, or that the open bundle holds */
    public void with(byte[] shown, Path other) {
        services.run(
                TITLE, _ -> new CompareIssues().olderFirst(read(other), Source.of(shown, "The open PDF")), this::show);
    }

    /** Asks for the superseded issue only where it is not among the files that were opened lately. */
    public void since(byte[] shown, Issue.Earlier superseded) {
        List<Path> recent = services.settings().recent();
        CompareIssues compare = new CompareIssues();
        services.run(
                TITLE,
                _ -> compare.find(superseded, recent)
                        .map(earlier -> compare.run(earlier, Source.of(shown, "The open PDF"))),
                found -> found.ifPresentOrElse(
                        this::show,
                        () -> services.files()
                                .open("Choose issue " + superseded.number() + ", or its bundle", "*.pdf", "*.zip")
                                .ifPresent(other -> with(shown, other))));
    }

    public void show(Comparison comparison) {
        services.ask(new ComparisonSheet(comparison, workspace).sheet());
    }

    private static Source read(Path path) {
        return Source.read(path, encrypted -> {
            throw new BadInput(encrypted + " is encrypted. Open it, and then drop the other issue on the window.");
        });
    }
}
