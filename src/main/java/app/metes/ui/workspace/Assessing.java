package app.metes.ui.workspace;

import app.metes.model.Key;
import app.metes.model.Snapshot;
import app.metes.model.record.Revision;
import app.metes.workbench.Assess;
import app.metes.workbench.Assessed;
import app.metes.workbench.Engagement;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Keeps the assessment up with the records. Requests made while one runs are answered together by the next. */
final class Assessing {
    private final Desk desk;
    private final Engagement engagement;
    private final ObjectProperty<@Nullable Assessed> latest = new SimpleObjectProperty<>();
    private @Nullable Key revision;
    private @Nullable Job<Assessed> running;
    private boolean askedAgain;
    private boolean stopped;

    Assessing(Desk desk, Engagement engagement) {
        this.desk = desk;
        this.engagement = engagement;
    }

    ObjectProperty<@Nullable Assessed> latest() {
        return latest;
    }

    @Nullable
    Key revision() {
        return revision;
    }

    void choose(@Nullable Key chosen) {
        revision = chosen;
        request();
    }

    void request() {
        askedAgain = running != null;
        if (askedAgain || stopped) {
            return;
        }
        Snapshot stored = engagement.snapshot();
        if (stored.revisions().isEmpty()) {
            latest.set(null);
            return;
        }
        Key known = stored.find(Revision.class, revision).map(Revision::key).orElse(null);
        running = desk.jobs()
                .start(
                        "Assessing",
                        progress -> new Assess(engagement).run(known, progress),
                        assessed -> {
                            latest.set(assessed);
                            next();
                        },
                        failure -> {
                            if (!stopped && !askedAgain) {
                                desk.fail(failure);
                            }
                            next();
                        });
    }

    void stop() {
        stopped = true;
        if (running != null) {
            running.stop();
        }
    }

    private void next() {
        running = null;
        if (askedAgain) {
            request();
        }
    }
}
