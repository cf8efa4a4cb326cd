package app.metes.judge;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.LeadVerdict.Origin;
import app.metes.model.fact.Place;
import app.metes.model.fact.TextHit;
import app.metes.model.fact.Warning;
import app.metes.model.record.Evidence;
import app.metes.model.record.Retraction;
import app.metes.model.record.Section;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Evidence that may hold bad news which no rule can see: text that was not read, and files that were taken back. */
record UnseenEvidence(AssessedRevision assessed) {
    /** A shorter name turns up by chance. */
    private static final int SHORTEST_NAME = 8;

    List<LeadVerdict> leads() {
        Map<String, String> sought = new TreeMap<>();
        assessed.protectedFixtures()
                .forEach(fixture -> fixture.names().stream()
                        .filter(name -> name.length() >= SHORTEST_NAME)
                        .forEach(name -> sought.putIfAbsent(name, "protected fixture " + fixture.key())));
        assessed.records()
                .cases()
                .forEach(tested -> Stream.of("\"case\":\"%s\"", "\\\"case\\\":\\\"%s\\\"")
                        .forEach(form -> sought.put(form.formatted(tested.key()), "case " + tested.key())));
        return Stream.concat(
                        assessed.items().stream().flatMap(item -> unread(item, sought).stream()),
                        assessed.records().all(Retraction.class).stream()
                                .filter(this::isStillGone)
                                .map(UnseenEvidence::retracted))
                .toList();
    }

    private Optional<LeadVerdict> unread(AssessedRevision.Item item, Map<String, String> sought) {
        Evidence evidence = item.evidence();
        boolean attachment = evidence.format().equals(Evidence.ATTACHMENT);
        List<TextHit> hits = attachment || !item.reading().unread().isEmpty()
                ? assessed
                        .lookup()
                        .find(
                                evidence,
                                List.copyOf(sought.keySet()),
                                item.reading().unread())
                        .stream()
                        .filter(hit -> !attachment || !new OwnFiles(assessed).mayName(item, hit.line()))
                        .toList()
                : List.of();
        Optional<Warning> advice =
                item.reading().warnings().stream().filter(_ -> attachment).findFirst();
        if (hits.isEmpty() && advice.isEmpty()) {
            return Optional.empty();
        }
        String named = English.list(
                hits.stream().map(hit -> sought.get(hit.text())).distinct().toList());
        return Optional.of(LeadVerdict.of(
                CrossingSigns.keyOf(assessed, Origin.UNREAD, evidence.sha256()),
                Origin.UNREAD,
                hits.isEmpty()
                        ? evidence.name() + " was not read"
                        : "Text in " + evidence.name() + " that was not read names " + named,
                advice.map(Warning::describe)
                        .orElse("No reader understood it, so it could show a crossing that no rule has seen."),
                null,
                hits.isEmpty()
                        ? List.of(item.at(Place.WHOLE_FILE))
                        : hits.stream()
                                .map(hit -> item.at(Place.atLine(hit.line())))
                                .distinct()
                                .toList(),
                1));
    }

    /** To import the same files again, or to redo, brings their news back by itself. */
    private boolean isStillGone(Retraction trace) {
        return trace.evidence().isEmpty()
                || trace.evidence().stream()
                        .anyMatch(was -> !(assessed.records()
                                                .find(Section.EVIDENCE, was.id())
                                                .orElse(null)
                                        instanceof Evidence now
                                && now.format().equals(was.format())));
    }

    private static LeadVerdict retracted(Retraction trace) {
        List<String> names =
                trace.evidence().stream().map(Retraction.Item::name).toList();
        return LeadVerdict.of(
                Key.of("Q-"
                        + Digests.shortName(
                                Origin.RETRACTED,
                                trace.key(),
                                trace.evidence().stream()
                                        .map(Retraction.Item::id)
                                        .toList())),
                Origin.RETRACTED,
                English.list(names) + " raised an obstacle on " + trace.revision()
                        + ", and was then undone, removed or moved",
                String.join(" ", trace.raised()),
                null,
                List.of(),
                1);
    }
}
