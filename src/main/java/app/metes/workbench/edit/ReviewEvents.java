package app.metes.workbench.edit;

import app.metes.model.Key;
import app.metes.model.record.Edit;
import app.metes.model.record.Review;
import app.metes.model.record.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reviews signals' groups and leads, any number at once. Each review records how many events it saw, so that more reopen it. */
public record ReviewEvents(Snapshot snapshot, List<Seen> items, String by) {
    public record Seen(Key key, long events) {}

    public List<Edit> dismiss(String reason) {
        return each(null, null, reason);
    }

    /** For signs of a crossing. The case then counts as crossed. */
    public List<Edit> assignTo(Key caseKey) {
        return each(null, caseKey, null);
    }

    public List<Edit> addTo(Key finding) {
        return each(finding, null, null);
    }

    private List<Edit> each(@Nullable Key finding, @Nullable Key caseKey, @Nullable String dismissed) {
        return items.stream()
                .map(item -> Edit.put(snapshot, new Review(item.key(), finding, caseKey, dismissed, by, item.events())))
                .toList();
    }
}
