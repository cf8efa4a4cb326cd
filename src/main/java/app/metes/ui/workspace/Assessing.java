package app.metes.ui.workspace;

import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.ui.widget.Command;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.assess.Recall;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Keeps the assessment up with the records. Requests made while one runs are answered together by the next. */
final class Assessing {
    private final WindowServices services;
    private final Engagement engagement;
    private final ObjectProperty<@Nullable Assessed> latest = new SimpleObjectProperty<>();
    private @Nullable Key revision;
    private @Nullable Job<Assessed> running;
    private volatile UnaryOperator<String> masking = text -> text;

    private boolean askedAgain;
    private boolean stopped;

    Assessing(WindowServices services, Engagement engagement) {
        this.services = services;
        this.engagement = engagement;
    }

    ObjectProperty<@Nullable Assessed> latest() {
        return latest;
    }

    @Nullable
    Key revision() {
        return revision;
    }

    /** Before the first assessment. */
    void prefer(Key signed) {
        revision = signed;
    }

    void choose(@Nullable Key chosen) {
        revision = chosen;
        request();
    }

    String mask(String text) {
        return masking.apply(text);
    }

    /** A remembered assessment shows at once, and is made again before anything else can happen. */
    void begin(@Nullable HeadStart headStart, EditWriter writing) {
        if (headStart == null) {
            request();
            return;
        }
        headStart
                .remembered()
                .ifPresentOrElse(
                        remembered -> {
                            show(remembered);
                            running = writing.check(
                                    progress -> new Recall(engagement).afresh(null, progress),
                                    remembered::isSameAs,
                                    this::done,
                                    this::failed);
                        },
                        () -> start(headStart::takeOver));
    }

    void request() {
        Key known = engagement
                .shown()
                .find(Revision.class, revision)
                .map(Revision::key)
                .orElse(null);
        start(progress -> new Recall(engagement).afresh(known, progress));
    }

    void stop() {
        stopped = true;
        if (running != null) {
            running.stop();
        }
    }

    private void start(Work<Assessed> work) {
        askedAgain = running != null;
        if (askedAgain || stopped) {
            return;
        }
        if (engagement.shown().revisions().isEmpty()) {
            latest.set(null);
            return;
        }
        running = services.jobs().start("Assessing", work, this::done, this::failed);
    }

    private void show(Assessed assessed) {
        masking = assessed.masking()::mask;
        if (!stopped) {
            latest.set(assessed);
        }
    }

    private void done(Assessed assessed) {
        show(assessed);
        next();
    }

    private void failed(Throwable failure) {
        if (!stopped && !askedAgain) {
            // An earlier conclusion must not pass for that of the records now shown.
            latest.set(null);
            services.fail(failure, new Command("Assess again", this::request));
        }
        next();
    }

    private void next() {
        running = null;
        if (askedAgain) {
            request();
        }
    }
}
