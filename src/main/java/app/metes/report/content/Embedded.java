package app.metes.report.content;

import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.record.Reference;
import app.metes.secret.Ordinary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a PDF embeds holds no word of the evidence that is on no page, unless a check needs it. So to read the pages is enough. */
public final class Embedded {
    private static final Pattern TOKEN = Pattern.compile("[^\\s“”\"'(),]++");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");

    private Embedded() {}

    public static HandOver of(HandOver whole, Content content) {
        Set<Block.Code> printed = new HashSet<>(Records.partsOf(content.body(), Block.Code.class));
        List<HandOver.Excerpt> excerpts = whole.excerpts().stream()
                .flatMap(excerpt -> Stream.ofNullable(EvidenceCitations.printedForm(excerpt.text()))
                        .filter(printed::contains)
                        .map(code -> Records.with(excerpt, HandOver.Excerpt::text, code.text())))
                .toList();
        Set<String> seen = Stream.of(
                        List.of(
                                Ordinary.ownWords(),
                                content.body(),
                                whole.records().entries()),
                        neededOf(whole.assessment()))
                .flatMap(part -> Records.partsOf(part, String.class).stream())
                .distinct()
                .flatMap(Embedded::wordsOf)
                .collect(Collectors.toSet());
        Map<String, String> done = new HashMap<>();
        Assessment assessment = Records.mapText(
                whole.assessment(),
                text -> done.computeIfAbsent(
                        text,
                        _ -> TOKEN.matcher(text)
                                .replaceAll(token ->
                                        wordsOf(token.group()).allMatch(word -> isIn(seen, word)) ? "$0" : "…")));
        return Records.with(Records.with(whole, HandOver::excerpts, excerpts), HandOver::assessment, assessment);
    }

    /** The names that {@code verify} and {@code drift} compare, and the places that lead to the bytes. */
    private static List<Object> neededOf(Assessment assessment) {
        return List.of(
                assessment.workloads(),
                assessment.traits(),
                assessment.decisions(),
                assessment.versions(),
                assessment.interfaces().stream()
                        .map(door -> Records.with(door, InterfaceVerdict::why, Records.blank(Why.class)))
                        .toList(),
                Records.partsOf(assessment, Reference.class),
                Records.partsOf(assessment, Subject.class),
                assessment.evidence().stream()
                        .map(entry -> Records.with(entry, EvidenceEntry::warnings, List.of()))
                        .toList());
    }

    private static boolean isIn(Set<String> words, String word) {
        return words.contains(word)
                || word.length() < 3
                || (word.endsWith("s") && words.contains(word.substring(0, word.length() - 1)));
    }

    private static Stream<String> wordsOf(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
    }
}
