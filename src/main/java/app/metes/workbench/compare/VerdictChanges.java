package app.metes.workbench.compare;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.workbench.compare.Comparison.Change;
import app.metes.workbench.compare.Comparison.Part;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The verdicts of one issue in a reader's words. No sentence of the rules is among them, since a release may reword those. */
final class VerdictChanges {
    private record Name(String kind, Subject subject) {}

    private record Stated(String title, String value) {}

    private static final Subject WHOLE = new Subject(Section.ENGAGEMENT, "");

    private final Map<Name, Stated> verdicts = new LinkedHashMap<>();

    /** @param format the older of the two, since an older format has fewer kinds of verdict */
    private VerdictChanges(HandOver issue, int format) {
        Assessment assessment = issue.assessment();
        put("Conclusion", WHOLE, "", assessment.conclusion().title());
        if (format > 2) {
            assessment
                    .protections()
                    .forEach(one -> put(
                            "Protection", Subject.of(one.key()), one.key().says(), English.capitalised(one.verdict())));
            assessment
                    .tested()
                    .forEach(system -> system.described()
                            .forEach((part, value) -> put("Tested " + English.inSentence(part), WHOLE, "", value)));
            assessment.decisions().stream()
                    .filter(one -> one.standing() != OwnerDecision.Standing.TYPED)
                    .forEach(one -> put(
                            "The owner's decision on " + one.key(),
                            Subject.of(one.key()),
                            "",
                            English.capitalised(one.standing().meaning())));
        }
        assessment
                .claims()
                .forEach(part -> put(
                        "Part of the claim",
                        Subject.of(Section.CLAIMS, part.key()),
                        part.says(),
                        part.conclusion().title()));
        if (assessment.byWorkload().size() > 1) {
            assessment
                    .byWorkload()
                    .forEach(one -> put(
                            "Workload " + one.name(),
                            WHOLE,
                            "",
                            one.conclusion().title()));
        }
        assessment
                .interfaces()
                .forEach(door ->
                        put("Interface", Subject.of(door.key()), door.title(), describe(door, assessment, format)));
        assessment
                .cases()
                .forEach(test -> put(
                        "Test " + test.key(),
                        Subject.of(Section.CASES, test.key()),
                        test.title(),
                        qualified(
                                test.verdictTitle(),
                                test.flags().stream().sorted().map(Term::title))));
        assessment
                .inputReasons()
                .forEach(input -> put(
                        "Input, " + English.inSentence(input.input().title()),
                        WHOLE,
                        "",
                        input.present() ? "Present" : "Missing"));
        assessment
                .signals()
                .forEach(signal -> put(
                        "Signal, " + English.inSentence(signal.kind().title()),
                        WHOLE,
                        "",
                        signal.count() + " counted"));
        assessment
                .versions()
                .forEach(version -> put("Version of " + version.component(), WHOLE, "", version.version()));
        limitsAndSignatures(issue, format);
    }

    private void limitsAndSignatures(HandOver issue, int format) {
        if (format > 1) {
            issue.assessment()
                    .caveats()
                    .forEach(caveat -> put(
                            "Limit, " + English.inSentence(caveat.code().title()),
                            WHOLE,
                            "",
                            caveat.subjects().stream()
                                    .map(Subject::label)
                                    .filter(English::filled)
                                    .sorted()
                                    .collect(Collectors.joining(", "))));
        }
        issue.reviews().stream()
                .filter(share -> share.decision() != null)
                .forEach(share -> put(
                        "Review by " + share.reviewer(),
                        WHOLE,
                        "",
                        Objects.requireNonNull(share.decision()).title() + ", on issue " + share.issue()));
        issue.letters()
                .forEach(letter -> put(
                        "Signed letter for " + letter.authority(),
                        Subject.of(Section.AUTHORITIES, letter.authority()),
                        "",
                        "From " + letter.signer() + (letter.current() ? "" : ", and does not cover the authority")));
    }

    static List<Change> between(HandOver before, HandOver after) {
        int format = Math.min(before.formatVersion(), after.formatVersion());
        Map<Name, Stated> was = new VerdictChanges(before, format).verdicts;
        Map<Name, Stated> now = new VerdictChanges(after, format).verdicts;
        List<Change> changes = new ArrayList<>();
        now.forEach((name, stated) -> {
            Stated earlier = was.remove(name);
            if (earlier == null || !earlier.value().equals(stated.value())) {
                changes.add(Change.of(
                        Part.VERDICTS,
                        name.subject(),
                        stated.title(),
                        null,
                        earlier == null ? null : earlier.value(),
                        stated.value()));
            }
        });
        was.forEach((name, stated) ->
                changes.add(Change.of(Part.VERDICTS, name.subject(), stated.title(), null, stated.value(), null)));
        return changes;
    }

    private static String describe(InterfaceVerdict door, Assessment assessment, int format) {
        boolean open = door.status() != Status.CLOSED;
        return qualified(
                door.status().title(),
                Stream.concat(
                        Stream.of(
                                open ? door.state().title() : "",
                                open && Boolean.TRUE.equals(door.readOnly()) ? "read-only" : "",
                                format > 1 && door.closedOnReview() ? "on review" : "",
                                format > 2 && door.status() == Status.HELD && door.mechanism() != null
                                        ? door.mechanism().title()
                                        : ""),
                        door.in(assessment.assessedWorkloads()).stream()
                                .filter(one -> one.status() != door.status())
                                .map(one -> one.status().title() + " in " + one.name())));
    }

    private static String qualified(String verdict, Stream<String> qualifiers) {
        String words =
                qualifiers.filter(English::filled).map(English::inSentence).collect(Collectors.joining(", "));
        return words.isEmpty() ? verdict : verdict + " (" + words + ")";
    }

    /** A name can recur, as with two versions of one component; neither may hide the other. */
    private void put(String kind, Subject subject, @Nullable String title, String value) {
        verdicts.merge(
                new Name(kind, subject),
                new Stated(English.filled(title) ? kind + ": " + title : kind, value),
                (first, next) -> new Stated(first.title(), first.value() + "; " + next.value()));
    }
}
