package app.metes.workbench.edit;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.record.Edit;
import app.metes.model.record.Identity;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Starts a new revision from the last. Evidence and authority are never carried over: a retest must show its own. */
public record StartRetest(Engagement engagement) {
    /** @return the new revision's key */
    public Key run(@Nullable String title) {
        Snapshot records = engagement.snapshot();
        Revision last = records.lastRevision()
                .orElseThrow(() -> new BadInput(
                        engagement.path() + " has no revision to retest. Apply a plan or import evidence first."));
        Key key = records.nextKey(Section.REVISIONS);
        Identity identity = last.identity() == null ? null : lasting(last.identity());
        Map<String, Identity> identities = new TreeMap<>();
        last.identities().forEach((workload, own) -> identities.put(workload, lasting(own)));
        Revision next = new Revision(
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
                null);
        new EditRecords(engagement).run("Start retest " + key, List.of(new Edit.Add(next)));
        return key;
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
