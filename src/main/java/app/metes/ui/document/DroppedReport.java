package app.metes.ui.document;

import app.metes.model.English;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.FileCountersigned;
import app.metes.workbench.handover.ReadIssues;
import java.nio.file.Path;

/** A report that is dropped on an engagement or a bundle is not evidence: it is a countersigned copy, or another issue. */
public record DroppedReport(Workspace workspace) {
    /** @param otherwise for any other file */
    public void take(Path path, Runnable otherwise) {
        Engagement engagement = workspace.engagement();
        if (engagement.isUnderReview()) {
            workspace.load(
                    _ -> new ReadIssues(engagement).lastPdf().orElseThrow(),
                    pdf -> new CompareFlow(workspace.services(), workspace).with(pdf, path));
        } else {
            workspace.load(_ -> new ReadIssues(engagement).includes(path), issued -> {
                if (issued) {
                    file(path);
                } else {
                    otherwise.run();
                }
            });
        }
    }

    private void file(Path pdf) {
        workspace.run(
                "Filing " + pdf.getFileName(), _ -> new FileCountersigned(workspace.engagement()).run(pdf), kept -> {
                    workspace
                            .services()
                            .tell("Filed " + pdf.getFileName() + ", with "
                                    + English.count(kept.check().signatures().size(), "signature") + ".");
                    workspace.go(ScreenId.SIGN_OFF);
                });
    }
}
