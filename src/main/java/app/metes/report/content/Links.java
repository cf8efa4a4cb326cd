package app.metes.report.content;

import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links within the document. An anchor is made from a digest, since a key may hold any character. */
final class Links {
    private static final int MOST_OF_A_KIND = 3;

    private final Snapshot records;
    private final Map<String, InterfaceVerdict> interfaces = new HashMap<>();
    private final Map<Chapter, Block.Heading> chapters = new EnumMap<>(Chapter.class);

    Links(HandOver handOver, List<ChapterPlan.Part> parts) {
        records = handOver.records();
        handOver.assessment()
                .interfaces()
                .forEach(verdict -> interfaces.put(verdict.key().toString(), verdict));
        parts.stream()
                .filter(part -> part.chapter() != null)
                .forEach(part -> chapters.put(part.chapter(), part.heading()));
    }

    static String anchor(Subject subject) {
        return "record_" + Digests.shortName(subject.section(), subject.label());
    }

    static String section(String title) {
        return "section_" + Digests.shortName(title);
    }

    /** Such as " (section 4)"; empty where that chapter is not printed. */
    Text see(Chapter chapter) {
        Block.Heading heading = chapters.get(chapter);
        return heading == null
                ? Text.EMPTY
                : Text.of((chapter.isAppendix() ? "appendix\u00a0" : "section\u00a0") + heading.label())
                        .linkedTo(heading.anchor())
                        .bracketed();
    }

    Text to(Subject subject, Object words) {
        return Text.of(words).linkedTo(anchor(subject));
    }

    Text key(Section section, @Nullable Key key) {
        return key == null ? Text.EMPTY : to(new Subject(section, key.text()), key);
    }

    Text keys(Section section, List<Key> keys) {
        return Text.some(", ", keys, 40, key -> key(section, key));
    }

    Optional<InterfaceVerdict> verdictOn(@Nullable Object interfaceKey) {
        return Optional.ofNullable(interfaces.get(String.valueOf(interfaceKey)));
    }

    /** An interface in plain words. */
    Text to(@Nullable InterfaceKey key) {
        return key == null
                ? Text.EMPTY
                : to(
                        Subject.of(key),
                        verdictOn(key)
                                .map(InterfaceVerdict::title)
                                .orElseGet(() -> records.catalogue().titleOf(key)));
    }

    /** Many of one kind share its title. */
    Text interfaces(List<InterfaceKey> keys, int most) {
        List<Text> names = keys.stream()
                .collect(Collectors.groupingBy(InterfaceKey::bare, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .flatMap(kind -> kind.getValue().size() <= MOST_OF_A_KIND
                        ? kind.getValue().stream().map(this::to)
                        : Stream.of(Text.all(
                                records.catalogue().titleOf(kind.getKey()) + "\u00a0×\u00a0"
                                        + kind.getValue().size() + " (",
                                Text.some(
                                        ", ",
                                        kind.getValue(),
                                        most,
                                        key -> to(Subject.of(key), English.or(key.target(), "any other"))),
                                ")")))
                .toList();
        return Text.some("; ", names, most, name -> name);
    }

    /** The record or interface that has this key. */
    Text toAny(@Nullable Key key) {
        if (key == null) {
            return Text.EMPTY;
        }
        return verdictOn(key)
                .map(verdict -> to(verdict.key()))
                .or(() -> records.findAny(key)
                        .map(entry ->
                                Text.all(English.capitalised(entry.section().noun()), " ", to(Subject.of(entry), key))))
                .orElseGet(() -> Text.of(key));
    }

    /** The chapter that tells more of it. */
    Chapter chapterOf(Obstacle obstacle) {
        Subject subject = obstacle.about();
        return switch (subject.section()) {
            case ENGAGEMENT, THREAT_MODEL, AUTHORITIES -> Chapter.SCOPE;
            case CLAIMS -> Chapter.CONCLUSION;
            case REVIEWS ->
                switch (obstacle.code()) {
                    case SIGN_OF_CROSSING -> Chapter.CONCLUSION;
                    case ADVISORY_UNREVIEWED -> Chapter.OUTSIDE;
                    case TEXT_UNREAD, EVIDENCE_RETRACTED -> Chapter.EVIDENCE;
                    default -> Chapter.SIGNALS;
                };
            case REVISIONS, MAPPINGS -> Chapter.ENVIRONMENT;
            case POLICY, CONTROLS -> Chapter.SIGNALS;
            case KINDS -> Chapter.INTERFACES;
            case INTERFACES ->
                verdictOn(subject.label())
                        .map(verdict -> verdict.status().outsideConclusion()
                                ? Chapter.OUTSIDE
                                : verdict.protections().isEmpty() ? Chapter.INTERFACES : Chapter.CONCLUSION)
                        .orElse(Chapter.INTERFACES);
            case CASES, ATTEMPTS, MATCHES -> Chapter.CASES;
            case FIXTURES -> Chapter.RATIONALE;
            case EVIDENCE, RETRACTIONS, SECRETS, COMMENTS, REPLIES, COPIES -> Chapter.EVIDENCE;
            case FINDINGS -> Chapter.FINDINGS;
            case DISAGREEMENTS, DEPENDENCIES -> Chapter.QUESTIONS;
            case OPTIONS -> Chapter.OPTIONS;
        };
    }
}
