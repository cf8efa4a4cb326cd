package app.metes.workbench.upkeep;

import app.metes.model.Progress;
import app.metes.store.Merge;
import app.metes.store.MergeSummary;
import app.metes.workbench.Engagement;
import java.nio.file.Path;

/** Brings a colleague's copy into the engagement. The other file is never written. */
public record MergeEngagement(Engagement engagement) {
    /** What {@link #run} would do. Nothing is changed. */
    public MergeSummary preview(Path other) {
        try (Merge merge = new Merge(engagement.file(), other)) {
            return merge.preview();
        }
    }

    /** It cannot be undone. Cancelled or killed, it leaves the engagement as it was. */
    public MergeSummary run(Path other, Progress progress) {
        try (Merge merge = new Merge(engagement.file(), other)) {
            return merge.run(progress);
        }
    }
}
