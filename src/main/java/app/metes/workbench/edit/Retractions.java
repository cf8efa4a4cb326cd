package app.metes.workbench.edit;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.fact.State;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Outcome;
import app.metes.model.record.Retraction;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Evidence that raised an obstacle leaves a trace when it is undone, removed or moved, so that bad news cannot just go away. */
record Retractions(Engagement engagement) {
    private static final int MOST_SENTENCES = 12;

    /** What to write together with a change that leaves the records so. */
    List<Edit> tracesOf(Snapshot after) {
        Snapshot before = engagement.snapshot();
        Map<Key, List<Evidence>> gone = before.evidence().stream()
                .filter(item -> !(after.find(Section.EVIDENCE, item.label()).orElse(null) instanceof Evidence kept
                        && kept.format().equals(item.format())))
                .collect(Collectors.groupingBy(Evidence::revision, TreeMap::new, Collectors.toList()));
        Iterator<Key> keys = before.nextKeys(Section.RETRACTIONS)
                .filter(key -> after.findAny(key).isEmpty())
                .iterator();
        List<Edit> traces = new ArrayList<>();
        gone.forEach((revision, items) -> {
            Map<String, String> lost = badNews(before, revision);
            lost.keySet().removeAll(badNews(after, revision).keySet());
            List<Retraction.Item> named = items.stream()
                    .map(item -> new Retraction.Item(item.name(), item.label(), item.format()))
                    .toList();
            // To undo the same import twice is one retraction.
            if (!lost.isEmpty()
                    && before.all(Retraction.class).stream()
                            .noneMatch(known -> known.evidence().equals(named))) {
                traces.add(new Edit.Add(new Retraction(
                        keys.next(),
                        revision.text(),
                        named,
                        lost.values().stream().limit(MOST_SENTENCES).toList())));
            }
        });
        return traces;
    }

    /** Each by a name that stays the same while it stands, with its sentence. */
    private Map<String, String> badNews(Snapshot records, Key revision) {
        Map<String, String> news = new LinkedHashMap<>();
        if (records.find(Revision.class, revision).isEmpty()) {
            return news;
        }
        Assessment assessment =
                new Assess(engagement).of(records, revision, Progress.NONE).assessment();
        assessment.cases().stream()
                .filter(tested -> tested.counts() && tested.outcome() == Outcome.CROSSED)
                .forEach(tested -> news.put("case " + tested.key(), "Test " + tested.key() + " crossed the boundary."));
        assessment.leads().stream()
                .filter(lead -> lead.origin().blocksPass()
                        && lead.origin() != LeadVerdict.Origin.RETRACTED
                        && lead.awaitsReview())
                .forEach(lead -> news.put(lead.key().text(), English.sentence(lead.title())));
        assessment.signals().stream()
                .flatMap(signal -> signal.groups().stream())
                .filter(SignalVerdict.Group::awaitsReview)
                .forEach(group -> news.put(
                        group.key().text(),
                        "The logs raised the signal “" + group.kind().title() + "” "
                                + English.count(group.count(), "time") + " (" + group.key() + ")."));
        assessment.interfaces().stream()
                .filter(door -> door.blocking()
                        && (door.state() == State.EXPOSED
                                || door.why().reasons().stream()
                                        .anyMatch(reason -> reason.code() == Reason.Code.UNREAD)))
                .forEach(door -> news.put(
                        door.key().toString(),
                        door.title() + (door.state() == State.EXPOSED ? " was exposed." : " was in doubt.")));
        return news;
    }
}
