package app.metes.report.content;

import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links within the document. An anchor is made from a digest, since a key may hold any character. */
final class Links {
    private static final Set<Section> WITH_ENTRIES = EnumSet.of(
            Section.AUTHORITIES,
            Section.FIXTURES,
            Section.CASES,
            Section.FINDINGS,
            Section.DISAGREEMENTS,
            Section.DEPENDENCIES,
            Section.OPTIONS,
            Section.EVIDENCE);

    private final Snapshot records;
    private final Map<String, InterfaceVerdict> interfaces = new HashMap<>();

    Links(HandOver handOver) {
        records = handOver.records();
        handOver.assessment()
                .interfaces()
                .forEach(verdict -> interfaces.put(verdict.key().toString(), verdict));
    }

    static String anchor(Subject subject) {
        return "record_" + Digests.shortName(subject.section(), subject.label());
    }

    static String section(String title) {
        return "section_" + Digests.shortName(title);
    }

    /** These words, linked if the document has an entry for the subject. */
    Text to(@Nullable Subject subject, Object words) {
        if (subject == null) {
            return Text.of(words);
        }
        boolean printed = subject.section() == Section.INTERFACES
                ? interfaces.containsKey(subject.label())
                : WITH_ENTRIES.contains(subject.section())
                        && records.find(subject.section(), subject.label()).isPresent();
        return printed ? Text.of(words).linkedTo(anchor(subject)) : Text.of(words);
    }

    Text key(Section section, @Nullable Key key) {
        return key == null ? Text.EMPTY : to(new Subject(section, key.text()), key);
    }

    Text keys(Section section, List<Key> keys) {
        return Text.join(", ", keys.stream().map(key -> key(section, key)).toList());
    }

    /** An interface in plain words. */
    Text to(@Nullable InterfaceKey key) {
        if (key == null) {
            return Text.EMPTY;
        }
        InterfaceVerdict verdict = interfaces.get(key.toString());
        return to(Subject.of(key), verdict == null ? records.catalogue().titleOf(key) : verdict.title());
    }

    /** The record or interface that has this key. */
    Text toAny(@Nullable Key key) {
        if (key == null) {
            return Text.EMPTY;
        }
        InterfaceVerdict verdict = interfaces.get(key.text());
        if (verdict != null) {
            return to(verdict.key());
        }
        return records.findAny(key)
                .map(entry -> Text.all(English.capitalised(entry.section().noun()), " ", to(Subject.of(entry), key)))
                .orElseGet(() -> Text.of(key));
    }

    /** A sentence that leads to its subject by a pointer at its end. */
    Text about(@Nullable Subject subject, Text sentence) {
        return subject == null ? sentence : Text.all(sentence, pointer(subject));
    }

    private Text pointer(Subject subject) {
        Text pointer = switch (subject.section()) {
            case ENGAGEMENT, THREAT_MODEL, CLAIMS -> Chapter.FRAME.pointer();
            case REVISIONS, MAPPINGS -> Chapter.INPUTS.pointer();
            case POLICY, REVIEWS, CONTROLS -> Chapter.SIGNALS.pointer();
            case KINDS -> Chapter.BOUNDARY.pointer();
            case INTERFACES -> to(subject, Chapter.BOUNDARY.pointer());
            case ATTEMPTS, MATCHES -> Chapter.CASES.pointer();
            case EVIDENCE -> to(subject, Chapter.EVIDENCE.pointer());
            case AUTHORITIES, FIXTURES, CASES, FINDINGS, DISAGREEMENTS, DEPENDENCIES, OPTIONS ->
                to(subject, English.clip(subject.label(), 20));
        };
        return pointer.isEmpty() ? pointer : pointer.bracketed();
    }
}
