package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.WorkingCopy;
import app.metes.store.changes.Blanking;
import app.metes.store.changes.ChangeDraft;
import app.metes.store.changes.ChangeKind;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.Editing;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Takes evidence, or a secret, out of an engagement for good: from the file, its caches, its reports and its backups. */
public record Removal(EngagementFile file) {
    /**
     * @param values how many values, past and present, held the secret
     * @param places such as "case C1: title"
     * @param reports the filed PDFs that go too, since they could quote it
     */
    public record Blanked(int values, List<String> places, List<FiledReport> reports) {}

    /** One blank, as the log remembers it. */
    public record Blank(Instant at, String by, String reason, int values) {}

    /** Items whose bytes are held, and that are in the records or were removed from them. */
    public List<Evidence> purgeable() {
        return file.locked(() -> {
            ChangeLog log = file.currentLog();
            return file.loaded().projection().evidenceEverAdded(log).stream()
                    .filter(item -> !log.isPurged(item.sha256()))
                    .toList();
        });
    }

    /** Items whose bytes were purged, those that had been removed from the records too. */
    public List<Evidence> purged() {
        return file.locked(() -> file.loaded().projection().evidenceEverAdded(file.currentLog()).stream()
                .filter(item -> item.purged() != null)
                .toList());
    }

    public List<Blank> blanks() {
        return file.locked(() -> {
            ChangeLog log = file.currentLog();
            return log.changes().stream()
                    .filter(change -> !change.header().replaces().isEmpty())
                    .map(change -> new Blank(
                            change.header().at(),
                            change.header().author(),
                            log.summaryOf(change),
                            change.header().replaces().size()))
                    .toList();
        });
    }

    /** The filed PDFs that a purge of these bytes would remove. */
    public List<FiledReport> reportsQuoting(Set<String> digests) {
        return file.locked(() -> {
            ChangeLog log = file.currentLog();
            return file.reports().quoting(log.with(file.seal(new ChangeDraft().purge(digests), ChangeKind.PURGE, "")));
        });
    }

    /** @param edits mark the items that have these digests, in the same change */
    public void purge(Set<String> digests, List<Edit> edits, String reason) {
        rewrite(log -> {
            ChangeDraft draft = Editing.draft(log, file.loaded().projection(), edits, file.author());
            return log.with(file.seal(draft.purge(digests), ChangeKind.PURGE, reason));
        });
    }

    public Blanked previewBlank(String secret) {
        return file.locked(() -> {
            Blanking blanking = new Blanking(file.currentLog(), secret);
            return new Blanked(
                    blanking.count(),
                    blanking.places(file.loaded().projection()),
                    blanking.count() == 0 ? List.of() : file.reports().quoting(blanking.result("", "")));
        });
    }

    public Blanked blank(String secret, String reason) {
        return file.locked(() -> {
            Blanked blanked = previewBlank(secret);
            if (blanked.values() > 0) {
                rewrite(log -> new Blanking(log, secret).result(file.author(), reason));
            }
            return blanked;
        });
    }

    private void rewrite(UnaryOperator<ChangeLog> making) {
        if (file.snapshot().workingCopy().isPresent()) {
            throw new BadInput(WorkingCopy.TAKES_ONLY_COMMENTS);
        }
        synchronized (file.database()) {
            new Rewriting(file).commit(making);
        }
    }
}
