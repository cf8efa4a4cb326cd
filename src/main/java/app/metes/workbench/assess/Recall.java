package app.metes.workbench.assess;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.FileMemo;
import app.metes.workbench.Engagement;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** For what is only shown: the last run's results where nothing has changed since, and otherwise new ones, which it keeps. */
public record Recall(Engagement engagement) {
    private static final String MASKING = "masking";

    public record Reviews(List<ReviewShare> shares) {}

    /** As {@link Assess#run}. */
    public Assessed assessed(@Nullable Key revision, Progress progress) {
        return remembered(revision).orElseGet(() -> afresh(revision, progress));
    }

    /** Empty unless the engagement was opened to show it, and its log has not been read since. */
    public Optional<Assessed> remembered(@Nullable Key revision) {
        Snapshot records = engagement.shown();
        return memo().find(nameOf(revision), today(), Assessment.class)
                .flatMap(assessment -> rememberedMasking().map(masking -> new Assessed(records, assessment, masking)));
    }

    /** From the log, whatever is remembered. */
    public Assessed afresh(@Nullable Key revision, Progress progress) {
        String day = today();
        FileMemo.Keeper keeper = memo().keeper();
        Assessed assessed = new Assess(engagement).run(revision, progress);
        keeper.keep(nameOf(revision), day, assessed.assessment());
        keeper.keep(MASKING, "", assessed.masking().learnt());
        return assessed;
    }

    /** For the screen. */
    public Masking masking() {
        return rememberedMasking().orElseGet(() -> {
            FileMemo.Keeper keeper = memo().keeper();
            Masking masking = freshMasking();
            keeper.keep(MASKING, "", masking.learnt());
            return masking;
        });
    }

    /** @param reading finds them from today's assessment of this revision */
    public List<ReviewShare> reviews(@Nullable Key revision, Supplier<List<ReviewShare>> reading) {
        return memo().get("reviews of " + nameOf(revision), today(), Reviews.class, () -> new Reviews(reading.get()))
                .shares();
    }

    private Optional<Masking> rememberedMasking() {
        return memo().find(MASKING, "", Masking.Learnt.class).map(learnt -> Masking.of(learnt, this::freshMasking));
    }

    private Masking freshMasking() {
        return new MaskSecrets(engagement).masking(engagement.snapshot(), MaskSecrets.Purpose.SCREEN, Progress.NONE);
    }

    private FileMemo memo() {
        return engagement.file().memo();
    }

    private static String nameOf(@Nullable Key revision) {
        return revision == null ? "assessment" : "assessment:" + revision;
    }

    private static String today() {
        return LocalDate.now(ZoneOffset.UTC).toString();
    }
}
