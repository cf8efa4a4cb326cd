package app.metes.workbench.compare;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Subject;
import app.metes.seal.key.Signer;
import app.metes.secret.Masking;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What changed between two issues of a report. The components are the fields of {@code compare --json}.
 *
 * @param notes what to know before relying on the changes, as sentences
 * @param changes in the order of their parts
 */
public record Comparison(Side before, Side after, List<String> notes, List<Change> changes) {
    /**
     * @param issue null in the documents of releases 1 and 2
     * @param signer the name in the assessor's certificate, which is not checked against any trust; null for a draft
     */
    public record Side(
            @Nullable Integer issue,
            Instant issued,
            Key revision,
            Conclusion conclusion,
            @Nullable Signer signer) {
        /** Such as "Issue 2, of 3 March 2031, on revision r2". */
        public String title() {
            return (signer == null ? "A draft" : issue == null ? "A report with no number" : "Issue " + issue) + ", of "
                    + English.day(issued) + ", on revision " + revision;
        }
    }

    public enum Part implements Term {
        VERDICTS,
        FINDINGS,
        /** Whatever a person's word takes out of the way of the claim. */
        WAIVERS,
        EVIDENCE,
        TEXT
    }

    public enum Way implements Term {
        ADDED,
        REMOVED,
        CHANGED
    }

    /** @param field where one field of a record changed */
    public record Change(
            Part part,
            Way change,
            Subject subject,
            String title,
            @Nullable String field,
            @Nullable String before,
            @Nullable String after) {
        private static final Pattern WORD = Pattern.compile("\\S+");
        private static final Pattern MASK = Pattern.compile(Masking.MASK, Pattern.LITERAL);

        static Change of(
                Part part,
                Subject subject,
                String title,
                @Nullable String field,
                @Nullable String before,
                @Nullable String after) {
            return new Change(
                    part,
                    before == null ? Way.ADDED : after == null ? Way.REMOVED : Way.CHANGED,
                    subject,
                    title,
                    field,
                    before == null || after == null ? before : maskedLike(after, before),
                    after);
        }

        /** Where the later issue masks more, any word that only the earlier one has may be that secret. */
        private static String maskedLike(String after, String before) {
            if (MASK.matcher(after).results().count()
                    <= MASK.matcher(before).results().count()) {
                return before;
            }
            Set<String> kept =
                    WORD.matcher(after).results().map(MatchResult::group).collect(Collectors.toSet());
            return WORD.matcher(before)
                    .replaceAll(word ->
                            Matcher.quoteReplacement(kept.contains(word.group()) ? word.group() : Masking.MASK));
        }

        public String heading() {
            return field == null ? title : title + ": " + field.replace('-', ' ');
        }
    }

    public List<Change> in(Part part) {
        return changes.stream().filter(change -> change.part() == part).toList();
    }

    /** Such as "3 changes: verdicts 2, text 1." */
    public String summary() {
        return changes.isEmpty()
                ? "No verdict, finding, waiver, evidence or text changed."
                : Arrays.stream(Part.values())
                        .filter(part -> !in(part).isEmpty())
                        .map(part -> in(part).size() + " in the " + part.id())
                        .collect(Collectors.joining(", ", English.count(changes.size(), "change") + ": ", "."));
    }
}
