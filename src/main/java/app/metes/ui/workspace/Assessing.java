package app.metes.ui.workspace;

import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Command;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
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

    private @Nullable HeadStart headStart;
    private boolean askedAgain;
    private boolean stopped;

    Assessing(WindowServices services, Engagement engagement, @Nullable HeadStart headStart) {
        this.headStart = headStart;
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

    void request() {
        HeadStart begun = headStart;
        headStart = null;
        Snapshot stored = engagement.snapshot();

        askedAgain = running != null;
        if (askedAgain || stopped) {
            return;
        }
        if (stored.revisions().isEmpty()) {
            latest.set(null);
            return;
        }
        Key known = stored.find(Revision.class, revision).map(Revision::key).orElse(null);
        running = services.jobs()
                .start(
                        "Assessing",
                        progress ->
                                begun == null ? new Assess(engagement).run(known, progress) : begun.takeOver(progress),
                        assessed -> {
                            masking = assessed.masking()::mask;

                            if (!stopped) {
                                latest.set(assessed);
                            }
                            next();
                        },
                        failure -> {
                            if (!stopped && !askedAgain) {
                                // An earlier conclusion must not pass for that of the records now shown.
                                latest.set(null);
                                services.fail(failure, new Command("Assess again", this::request));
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
