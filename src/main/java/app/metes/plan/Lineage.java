package app.metes.plan;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each new revision its predecessor, and refuses revisions that follow one another in a circle. */
final class Lineage {
    private final Map<Key, @Nullable Key> predecessors = new HashMap<>();

    private Lineage() {}

    /** @param planned the plan's revisions in the order written, each with the node that wrote it */
    static List<Revision> complete(
            SequencedMap<Revision, Node> planned, Snapshot current, Set<Key> options, PlanFile file) {
        var lineage = new Lineage();
        Stream.concat(current.revisions().stream(), planned.keySet().stream())
                .forEach(revision -> lineage.predecessors.put(revision.key(), revision.follows()));
        Key last = current.lastRevision().map(Revision::key).orElse(null);
        Key previous = last;
        List<Revision> completed = new ArrayList<>();
        for (Map.Entry<Revision, Node> written : planned.entrySet()) {
            Key key = written.getKey().key();
            boolean stated = written.getValue().fields().keySet().stream().anyMatch("follows"::equalsIgnoreCase);
            if (!stated && current.find(Revision.class, key).isEmpty()) {
                lineage.predecessors.put(
                        key,
                        Stream.of(previous, last)
                                .filter(candidate -> candidate != null && !lineage.descends(candidate, key))
                                .findFirst()
                                .orElse(null));
            }
            Key follows = lineage.predecessors.get(key);
            if (lineage.descends(follows, key)) {
                throw file.fault(
                        written.getValue().any("follows"),
                        "revision " + key + " cannot follow " + follows + ", which would put it before itself.");
            }
            completed.add(Records.with(written.getKey(), Revision::follows, follows));
            // Each option starts from the real environment, and so does a retest.
            previous = options.contains(key) || current.isOption(key) ? previous : key;
        }
        return completed;
    }

    private boolean descends(@Nullable Key revision, Key ancestor) {
        return Stream.iterate(revision, Objects::nonNull, predecessors::get)
                .limit(predecessors.size() + 1L)
                .anyMatch(ancestor::equals);
    }
}
