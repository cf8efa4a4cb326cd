package app.metes.model.record;

import app.metes.model.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person's decision. With nothing cited it is the assessor's word.
 *
 * @param by who decided
 * @param reason why they decided so
 */
public record Judgement(@Nullable String by, @Nullable String reason, List<Citation> cites) {
    /** Whether it says both who decided and why. */
    public boolean isAttributed() {
        return English.filled(by) && English.filled(reason);
    }
}
