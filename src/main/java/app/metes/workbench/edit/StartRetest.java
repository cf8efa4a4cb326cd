package app.metes.workbench.edit;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Edit;
import app.metes.model.record.Identity;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Starts a new revision from the last, which keeps its decisions. Evidence is never carried over: a retest must show its own. */
public record StartRetest(Engagement engagement) {
    /**
     * @param renew whether the last revision's permits and exclusions hold on the new one too
     * @return the new revision's key
     */
    public Key run(@Nullable String title, boolean renew) {
        Snapshot records = engagement.snapshot();
        Revision last = records.lastRevision()
                .orElseThrow(() -> new BadInput(
                        engagement.path() + " has no revision to retest. Apply a plan or import evidence first."));
        Revision next = next(records, last, title);
        List<Edit> edits = new ArrayList<>(List.of(new Edit.Add(next)));
        if (renew) {
            edits.addAll(new MapInterfaces(records, renewable(records, last), List.of(), next.key()).renew());
        }
        new EditRecords(engagement).run("Start retest " + next.key(), edits);
        return next.key();
    }

    /** The permits and exclusions that hold on this revision, and would lapse with it. */
    public static List<InterfaceKey> renewable(Snapshot records, Revision last) {
        Key next = records.nextKey(Section.REVISIONS);
        return records.all(InterfaceNote.class).stream()
                .filter(note -> note.revisions().contains(last.key()) && MapInterfaces.hasLapsed(note, next))
                .map(InterfaceNote::key)
                .toList();
    }

    public static Revision next(Snapshot records, Revision last, @Nullable String title) {
        Key key = records.nextKey(Section.REVISIONS);
        Identity identity = last.identity() == null ? null : lasting(last.identity());
        Map<String, Identity> identities = new TreeMap<>();
        last.identities().forEach((workload, own) -> identities.put(workload, lasting(own)));
        return new Revision(
                key,
                title == null || title.isBlank() ? "Retest" : title,
                last.key(),
                last.environment(),
                last.differences(),
                last.versions(),
                identity,
                identities,
                last.workloads(),
                List.of(),
                null,
                null,
                null);
    }

    /** An old container's id would pass the new one's records off as someone else's. */
    private static Identity lasting(Identity identity) {
        return new Identity(
                identity.uid(),
                prefixes(identity.container()),
                prefixes(identity.pod()),
                identity.serviceAccount(),
                identity.label(),
                prefixes(identity.address()));
    }

    private static List<String> prefixes(List<String> values) {
        return values.stream().filter(value -> value.endsWith("*")).toList();
    }
}
