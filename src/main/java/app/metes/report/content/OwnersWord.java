package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Authority;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Section;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what the owner signed from what the assessor typed for them.  */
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
                        Text.join(
                                " ",
                                List.of(
                                        Text.some(
                                                " ",
                                                signed,
                                                Math.min(2, budget.foremost()),
                                                letter -> describe(letter, budget)),
                                        signedDecisions(budget))))
                .with(Marks.wanting("Not the owner's word"), unsigned())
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

    List<Key> outsideTheLetters() {
        return SignedLetter.outside(report.handOver().letters(), report.records(), report.assessment());
    }

    private Stream<SignedLetter> letters() {
        return report.handOver().letters().stream().filter(letter -> !letter.selfSigned());
    }

    private String signedDecisions(PageOneBudget budget) {
        List<String> signers = decisions(OwnerDecision.Standing.SIGNED)
                .map(OwnerDecision::signature)
                .filter(Objects::nonNull)
                .map(OwnerDecision.Signature::signer)
                .toList();
        return signers.isEmpty()
                ? ""
                : English.count(signers.size(), "decision") + " on a decision sheet, with a key in the name of "
                        + English.clip(English.list(signers.stream().distinct().toList()), budget.name()) + ".";
    }

    private String unsigned() {
        long refused = decisions(OwnerDecision.Standing.REFUSED).count();
        long changed = decisions(OwnerDecision.Standing.CHANGED).count();
        return ((refused == 0 ? "" : "The owner did not accept " + English.count(refused, "decision") + ". ")
                        + (changed == 0 ? "" : English.count(changed, "decision") + " changed after the owner signed."))
                .strip();
    }

    private Stream<OwnerDecision> decisions(OwnerDecision.Standing standing) {
        return report.assessment().decisions().stream().filter(one -> one.standing() == standing);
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
        Set<InterfaceKey> signed =
                decisions(OwnerDecision.Standing.SIGNED).map(OwnerDecision::key).collect(Collectors.toSet());
        Predicate<InterfaceVerdict> typed = door -> !signed.contains(door.key());
        boolean answered = report.links()
                .verdictOn(Kind.LINK_TRAVERSAL.key())
                .filter(InterfaceVerdict::closedOnReview)
                .filter(typed)
                .isPresent();
        return Stream.of(
                        authorities == 0
                                ? null
                                : besideSigned ? "further permission to test" : "the permission to test",
                        counted(
                                report.interfaces(Status.PERMITTED).stream()
                                        .filter(typed)
                                        .count(),
                                "permit"),
                        counted(
                                report.interfaces(Status.EXCLUDED).stream()
                                        .filter(typed)
                                        .count(),
                                "exclusion"),
                        counted(accepted, "accepted risk"),
                        answered ? "the answer that the host does not act on the workload's files" : null)
                .filter(Objects::nonNull)
                .toList();
    }

    private static @Nullable String counted(long number, String noun) {
        return number == 0 ? null : English.count(number, noun);
    }
}
