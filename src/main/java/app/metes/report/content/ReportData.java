package app.metes.report.content;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Obstacle;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Keyed;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every chapter is written from. */
record ReportData(HandOver handOver, Links links, Grounds grounds) {
    Assessment assessment() {
        return handOver.assessment();
    }

    Snapshot records() {
        return handOver.records();
    }

    Frame frame() {
        return records().frame();
    }

    Revision revision() {
        return recorded(Revision.class, assessment().revision());
    }

    /** The record behind a verdict; blank where there is none. */
    <T extends Keyed> T recorded(Class<T> type, Key key) {
        return records().find(type, key).orElseGet(() -> Records.blank(type, key));
    }

    /** The obstacles in their order, with those that have the same remedy gathered under the first. */
    static Collection<List<Obstacle>> byRemedy(Stream<Obstacle> obstacles) {
        return obstacles
                .collect(Collectors.groupingBy(
                        obstacle -> List.of(obstacle.holdsAt(), obstacle.next()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    /** Open ones first, and then by priority. */
    List<FindingVerdict> findingsByPriority() {
        return assessment().findings().stream()
                .sorted(Comparator.comparing(
                                (FindingVerdict verdict) -> verdict.standing() != FindingVerdict.Standing.OPEN)
                        .thenComparing(verdict -> verdict.standing() == FindingVerdict.Standing.CLOSED)
                        .thenComparing(verdict -> Objects.requireNonNullElse(
                                recorded(Finding.class, verdict.key()).priority(), Integer.MAX_VALUE)))
                .toList();
    }
}
