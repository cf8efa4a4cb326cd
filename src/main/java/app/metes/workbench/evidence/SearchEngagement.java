package app.metes.workbench.evidence;

import app.metes.evidence.AnswerCache;
import app.metes.evidence.StoredText;
import app.metes.model.BadInput;
import app.metes.model.NaturalOrder;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.Place;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds literal text: in records whatever its letter case, and in evidence exactly. Secrets are masked. */
public record SearchEngagement(Engagement engagement) {
    private static final int BEFORE = 80;
    private static final int WIDTH = 240;
    private static final Pattern BASE64_LINE =
            Pattern.compile("\\s*+(?:[A-Za-z0-9+/=]{60,76}|[A-Za-z0-9+/]{1,76}+={1,2})\\s*");

    public record RecordHit(Subject about, String text) {}

    /** @param text the line, or the part of it around the match; empty for a file that is not text */
    public record EvidenceHit(Reference reference, String text) {}

    /** @param more whether the limit left some out */
    public record Result(List<RecordHit> records, List<EvidenceHit> evidence, boolean more) {}

    /** @param limit for records, and for lines of evidence */
    public Result run(String text, int limit, Progress progress) {
        if (text.isEmpty() || limit < 1) {
            throw new BadInput(text.isEmpty() ? "Give some text to search for." : "The limit must be at least 1.");
        }
        Snapshot snapshot = engagement.shown();
        int sought = Math.min(limit, Integer.MAX_VALUE - 1) + 1;
        List<RecordHit> records = inRecords(snapshot, text, sought);
        ReadEvidence reader = new ReadEvidence(engagement);
        List<EvidenceHit> evidence = inEvidence(snapshot, reader, text, sought, progress);
        return new Result(
                records.stream()
                        .limit(limit)
                        .map(hit -> new RecordHit(
                                hit.about(), shortened(reader.masking().mask(hit.text()), text)))
                        .toList(),
                evidence.stream().limit(limit).toList(),
                records.size() > limit || evidence.size() > limit);
    }

    private static List<RecordHit> inRecords(Snapshot snapshot, String text, int limit) {
        Pattern sought = literal(text);
        List<RecordHit> hits = new ArrayList<>();
        Matcher matcher = sought.matcher("");
        for (Entry entry : snapshot.entries()) {
            String value = hits.size() == limit ? null : firstText(List.of(entry, entry.label()), matcher);
            if (value != null) {
                hits.add(new RecordHit(Subject.of(entry), value));
            }
        }
        return hits;
    }

    /** In plain loops, since a search ends before the JVM has compiled streams. */
    private static @Nullable String firstText(@Nullable Object value, Matcher sought) {
        if (value instanceof String text) {
            return sought.reset(text).find() ? text : null;
        }
        List<?> parts = value instanceof List<?> list
                ? list
                : value instanceof Record ? Records.components(value.getClass()) : List.of();
        for (Object part : parts) {
            String found = firstText(
                    value != null && part instanceof RecordComponent component
                            ? Records.valueOf(component, value)
                            : part,
                    sought);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private List<EvidenceHit> inEvidence(
            Snapshot snapshot, ReadEvidence reader, String text, int limit, Progress progress) {
        List<EvidenceHit> hits = new ArrayList<>();
        Set<String> searched = new HashSet<>();
        for (Evidence item : snapshot.evidence().stream()
                .sorted(Comparator.comparing(Evidence::name, NaturalOrder::compare))
                .toList()) {
            if (hits.size() < limit && item.purged() == null && searched.add(item.sha256())) {
                new StoredText(new AnswerCache(engagement.file(), true), item, List.of(text), limit - hits.size())
                        .find(done -> progress.report("Searching " + item.name(), done))
                        .forEach(found -> hits.add(new EvidenceHit(
                                Reference.to(item, Place.atLine(found.line())),
                                shortened(masked(found, item, reader), text))));
            }
        }
        return hits;
    }

    /** The lines around one can make it a secret. In a log that is so only within a private key. */
    private static String masked(StoredText.Found found, Evidence item, ReadEvidence reader) {
        return !MaskSecrets.isLog(item)
                        || found.around().startsWith("…")
                        || BASE64_LINE.matcher(found.around()).matches()
                ? reader.line(item, found.line())
                : reader.masking().quote(found.around());
    }

    /** Cuts only after masking, since half a secret would not be recognised. */
    private static String shortened(String masked, String text) {
        String line = masked.replace('\n', ' ').strip();
        if (line.length() <= WIDTH && !line.startsWith("…")) {
            return line;
        }
        Matcher match = literal(text).matcher(line);
        int at = line.contains(text)
                ? line.indexOf(text)
                : match.find() ? match.start() : line.lastIndexOf(Masking.MASK);
        int from = Math.max(0, at - BEFORE);
        int until = Math.min(line.length(), from + Math.max(WIDTH, BEFORE + text.length()));
        return (from > 0 ? "…" : "") + line.substring(from, until) + (until < line.length() ? "…" : "");
    }

    private static Pattern literal(String text) {
        return Pattern.compile(text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
