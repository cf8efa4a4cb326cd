package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Authority;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what the owner signed from what the assessor typed for them. Only a letter of authority is ever signed beforehand. */
record OwnersWord(ReportData report) {
    FieldList form(PageOneBudget budget) {
        List<Authority> authorities = report.records().all(Authority.class).stream()
                .filter(authority ->
                        authority.covers(report.records(), report.assessment().revision()))
                .toList();
        List<SignedLetter> signed = authorities.stream()
                .flatMap(authority -> letters()
                        .filter(letter -> letter.authority().equals(authority.key()))
                        .limit(1))
                .toList();
        List<String> typed = typed(authorities.size() - signed.size(), !signed.isEmpty());
        List<Key> outside = outsideTheLetters();
        return new FieldList()
                .with(
                        "Signed by the owner",
                        Text.some(" ", signed, Math.min(2, budget.foremost()), letter -> describe(letter, budget)))
                .with(
                        "Typed for the owner",
                        typed.isEmpty() ? null : "By the assessor, and not signed: " + String.join("; ", typed) + ".")
                .with(
                        Marks.wanting("Outside the letter"),
                        outside.isEmpty()
                                ? null
                                : Text.all(
                                        English.count(outside.size(), "test")
                                                + " ran outside the signed letter of authority: ",
                                        Text.some(
                                                ", ",
                                                outside,
                                                3 * budget.foremost(),
                                                key -> report.links()
                                                        .to(
                                                                Subject.of(Section.CASES, key),
                                                                English.clip(key.text(), budget.name()))),
                                        report.links().see(Chapter.SCOPE),
                                        "."));
    }

    /** The cases that were tried on this revision when no signed letter let them. With no letter, there is nothing to be outside of. */
    List<Key> outsideTheLetters() {
        List<SignedLetter.Granted> grants =
                letters().map(SignedLetter::granted).filter(Objects::nonNull).toList();
        Key revision = report.assessment().revision();
        return report.assessment().cases().stream()
                .filter(verdict -> !grants.isEmpty()
                        && timesTried(verdict)
                                .anyMatch(at -> grants.stream()
                                        .noneMatch(granted -> granted.covers(verdict.key(), revision, at))))
                .map(CaseVerdict::key)
                .toList();
    }

    /** An attempt that gives no time is not shown to lie in any period. A purge keeps the times of those that it removes. */
    private Stream<Instant> timesTried(CaseVerdict verdict) {
        return Stream.concat(
                verdict.attempts().stream()
                        .filter(attempt ->
                                attempt.outcome() != Outcome.STALE && attempt.reported() != ProbeResult.Result.SKIPPED)
                        .map(AttemptVerdict::at)
                        .map(at -> Objects.requireNonNullElse(at, Instant.MIN)),
                report.records().evidence().stream()
                        .filter(item ->
                                item.revision().equals(report.assessment().revision()))
                        .map(Evidence::purged)
                        .filter(Objects::nonNull)
                        .flatMap(purge -> purge.cases().stream())
                        .filter(frozen -> frozen.key().equals(verdict.key()))
                        .flatMap(frozen -> frozen.attempts().stream()));
    }

    private Stream<SignedLetter> letters() {
        return report.handOver().letters().stream().filter(letter -> !letter.selfSigned());
    }

    private static String describe(SignedLetter letter, PageOneBudget budget) {
        return "Permission to test (" + English.clip(letter.authority().text(), budget.name())
                + "), with a key in the name of "
                + English.clip(letter.signer(), budget.name())
                + (letter.signedAt() == null ? "" : ", on " + English.day(letter.signedAt()))
                + (letter.current() ? "." : ". The assessor has recorded more than was signed.");
    }

    private List<String> typed(int authorities, boolean besideSigned) {
        long accepted = report.assessment().findings().stream()
                .filter(verdict -> verdict.standing() == FindingVerdict.Standing.ACCEPTED)
                .count();
        boolean answered = report.links()
                .verdictOn(Kind.LINK_TRAVERSAL.key())
                .filter(InterfaceVerdict::closedOnReview)
                .isPresent();
        return Stream.of(
                        authorities == 0
                                ? null
                                : besideSigned ? "further permission to test" : "the permission to test",
                        counted(report.interfaces(Status.PERMITTED).size(), "permit"),
                        counted(report.interfaces(Status.EXCLUDED).size(), "exclusion"),
                        counted(accepted, "accepted risk"),
                        answered ? "the answer that the host does not act on the workload's files" : null)
                .filter(Objects::nonNull)
                .toList();
    }

    private static @Nullable String counted(long number, String noun) {
        return number == 0 ? null : English.count(number, noun);
    }
}
