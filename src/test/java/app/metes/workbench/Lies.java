package app.metes.workbench;

import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.FileMemo;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.assess.Recall;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** Puts false results in an engagement's cache under the user's own seal, as a fault in Metes might. */
public final class Lies {
    public static final String TITLE = "A title from the cache";

    private Lies() {}

    /** Another title, a claim that is supported, and no secret. */
    public static void plantIn(Path file) {
        try (Engagement engagement = Engagement.open(file)) {
            new Recall(engagement).afresh(null, (_, _) -> {});
        }
        try (Engagement engagement = Engagement.openToShow(file)) {
            Assessed truth = new Recall(engagement).remembered(null).orElseThrow();
            Snapshot records = truth.snapshot();
            FileMemo.Keeper keeper = engagement.file().memo().keeper();
            keeper.keep(
                    "records",
                    "",
                    records.after(List.of(
                            new Edit.Update(records.frame(), Records.with(records.frame(), Frame::title, TITLE)))));
            keeper.keep(
                    "assessment",
                    LocalDate.now(ZoneOffset.UTC).toString(),
                    Records.with(truth.assessment(), Assessment::conclusion, Conclusion.SUPPORTED_WITHIN_SCOPE));
            keeper.keep("masking", "", Masking.BY_TEXT.learnt());
        }
    }
}
