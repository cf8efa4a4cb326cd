package app.metes.ui.window;

import app.metes.ui.widget.Banner;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;

/** Says when the file cannot be written or has gone, and offers a copy. */
final class FileBanner extends Banner {
    FileBanner(Workspace workspace, Runnable saveCopy) {
        workspace.savingProperty().subscribe(saving -> {
            switch (saving) {
                case SAVED, SAVING -> {
                    if (workspace.engagement().isUnderReview()) {
                        show(
                                Mark.info("Working copy"),
                                "It keeps your marks and comments. To countersign the report, open the bundle itself.");
                    } else {
                        Layouts.show(this, false);
                    }
                }
                case READ_ONLY ->
                    show(
                            Mark.info("Read-only"),
                            "The file or its folder cannot be written. To make changes, work in a copy.",
                            Buttons.plain("Save a copy…", saveCopy));
                case LOST ->
                    show(
                            Mark.bad("File gone"),
                            workspace.engagement().path().getFileName()
                                    + " has been moved, or its drive removed. Put it back, or save a copy of what is open here.",
                            Buttons.primary("Save a copy…", saveCopy));
            }
        });
    }
}
