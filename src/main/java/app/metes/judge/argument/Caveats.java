package app.metes.judge.argument;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Claimed;
import app.metes.judge.basis.Workloads;
import app.metes.judge.surface.InterfaceResult;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.CaseVerdict.Flag;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Caveat.Code;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.TestTally;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Claim;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines that page one must print beside the conclusion. */
final class Caveats {
    private final Judged judged;
    private final List<Caveat> lines = new ArrayList<>();

    private Caveats(Judged judged) {
        this.judged = judged;
    }

    static List<Caveat> of(Judged judged) {
        Caveats caveats = new Caveats(judged);
        TestTally tally = new TestTally(judged.cases(), judged.interfaces());
        caveats.cases(
                Code.SET_ASIDE,
                verdict -> verdict.standing() == CaseVerdict.Standing.SET_ASIDE,
                "crossed, and it was agreed that this does not count");
        caveats.holds(
                Code.UNCHANGED_RETEST,
                Flag.UNCHANGED_RETEST,
                "crossed before, and the configuration shows no change that explains the new result");
        caveats.cases(
                Code.INCOMPLETE,
                verdict -> verdict.counts()
                        && verdict.outcome() != Outcome.CROSSED
                        && !verdict.holds()
                        && !tally.isNeedless(verdict),
                "did not show that a door is shut");
        caveats.cases(
                Code.WITHDRAWN, verdict -> verdict.standing() == CaseVerdict.Standing.WITHDRAWN, "no longer counted");
        caveats.holds(
                Code.WEAK_HOLD,
                Flag.WEAK_MATCH,
                "held on a host record that cannot be tied to the attempt with certainty");
        caveats.holds(
                Code.WITNESS_ONLY,
                Flag.WITNESS_ONLY,
                "held on a check of the target from outside, and no log of the host shows the attempt");
        caveats.cases(
                Code.AUTHORS_WORD,
                verdict -> verdict.holds()
                        && verdict.outcome() != Outcome.RELIED_ON
                        && (verdict.flags().contains(Flag.FITS_ON_AUTHORS_WORD)
                                || verdict.flags().contains(Flag.ASSESSORS_WORD)),
                "held partly on a person's word");
        caveats.holds(
                Code.NOT_RETESTED,
                Flag.NOT_RETESTED,
                "did not run again, and an earlier record is said to apply still");
        caveats.cases(
                Code.EVIDENCE_PURGED,
                verdict -> verdict.flags().contains(Flag.EVIDENCE_PURGED),
                "rested on evidence that has since been removed");
        caveats.holds(
                Code.CRITERIA_CHANGED, Flag.CRITERIA_CHANGED, "held by criteria that were changed after the attempt");
        caveats.citedInputs();
        caveats.signs();
        caveats.removals();
        caveats.dismissedAdvisories();
        caveats.unassigned();
        caveats.amendments();
        caveats.workloads();
        caveats.closedOnReview();
        caveats.judgements();
        caveats.missingDefences();
        return caveats.lines.stream().sorted(Comparator.comparing(Caveat::code)).toList();
    }

    private void holds(Code code, Flag flag, String predicate) {
        cases(code, verdict -> verdict.holds() && verdict.flags().contains(flag), predicate);
    }

    private void cases(Code code, Predicate<CaseVerdict> which, String predicate) {
        List<CaseVerdict> found = judged.cases().stream().filter(which).toList();
        String keys = all(found.stream().map(verdict -> verdict.key().text()).toList());
        add(
                code,
                found,
                Judged::subject,
                code == Code.WITHDRAWN
                        ? keys
                                + (found.size() == 1
                                        ? " was withdrawn, and does not count."
                                        : " were withdrawn, and do not count.")
                        : English.count(found.size(), "test") + " (" + keys + ") " + predicate + ".");
    }

    private void signs() {
        List<LeadVerdict> explained = judged.leads().stream()
                .filter(sign -> sign.origin().signOfCrossing()
                        && sign.review() != null
                        && sign.review().caseKey() == null)
                .toList();
        add(
                Code.SIGNS_EXPLAINED,
                explained,
                sign -> Subject.of(Section.REVIEWS, sign.key()),
                who(explained.stream()
                                .map(LeadVerdict::review)
                                .filter(Objects::nonNull)
                                .map(Review::by)) + " explained " + English.count(explained.size(), "sign")
                        + " of a crossing as harmless.");
    }

    /** To take a door away does not take back a credential that was read, or a file that was changed. */
    private void removals() {
        List<Key> unchecked = judged.findings().stream()
                .filter(finding ->
                        finding.why().reasons().stream().anyMatch(reason -> reason.code() == Reason.Code.REMOVED))
                .flatMap(finding -> judged.records().find(Finding.class, finding.key()).stream())
                .filter(finding -> finding.residualCheck() == null)
                .map(Finding::key)
                .toList();
        add(
                Code.REMOVED_UNCHECKED,
                unchecked,
                key -> Subject.of(Section.FINDINGS, key),
                English.list(unchecked) + (unchecked.size() == 1 ? " was" : " were")
                        + " fixed by removal. Nobody has recorded a check of what was read or changed before, or that a credential was rotated.");
    }

    private void dismissedAdvisories() {
        List<LeadVerdict> dismissed = judged.leads().stream()
                .filter(lead -> lead.origin() == LeadVerdict.Origin.ADVISORY
                        && lead.review() != null
                        && lead.review().finding() == null)
                .toList();
        add(
                Code.ADVISORIES_DISMISSED,
                dismissed,
                lead -> Subject.of(
                        Section.REVIEWS, Objects.requireNonNull(lead.review()).key()),
                who(dismissed.stream()
                                .map(LeadVerdict::review)
                                .filter(Objects::nonNull)
                                .map(Review::by)) + " dismissed " + English.count(dismissed.size(), "published flaw")
                        + " of the versions in use. That was not tested.");
    }

    private void judgements() {
        List<LeadVerdict> retracted = judged.leads().stream()
                .filter(lead -> lead.origin() == LeadVerdict.Origin.RETRACTED && !lead.awaitsReview())
                .toList();
        add(
                Code.RETRACTED,
                retracted,
                lead -> Subject.of(Section.REVIEWS, lead.key()),
                "Evidence that raised an obstacle was taken back "
                        + (retracted.size() == 1 ? "once" : retracted.size() + " times")
                        + ", and the reason is recorded.");
        List<InterfaceVerdict> limited =
                judged.interfaces().stream().filter(InterfaceVerdict::limited).toList();
        add(
                Code.LIMITED_REACH,
                limited,
                verdict -> Subject.of(verdict.key()),
                "A person states that " + (limited.size() == 1 ? "this gives" : "these give")
                        + " less than the host or the cluster: "
                        + all(limited.stream().map(InterfaceVerdict::title).toList()) + ".");
        List<InterfaceVerdict> stated = judged.interfaceResults().stream()
                .filter(result -> result.needs().keySet().stream()
                        .anyMatch(one -> one.ruling().status() == Status.HELD
                                && one.stopping().containsValue(Mechanism.REVIEWERS_STATEMENT)))
                .map(InterfaceResult::verdict)
                .toList();
        add(
                Code.STATED_MECHANISM,
                stated,
                verdict -> Subject.of(verdict.key()),
                "For " + English.count(stated.size(), "door")
                        + ", only a person's statement says that what stopped the test stops everything.");
        List<Evidence> confirmed = Stream.concat(
                        judged.assessed().items().stream()
                                .filter(item -> !item.reading().proven())
                                .map(AssessedRevision.Item::evidence),
                        judged.assessed().purged().stream())
                .filter(item -> item.confirmed() != null && item.confirmed().counts())
                .toList();
        add(
                Code.CONFIRMED_ON_REVIEW,
                confirmed,
                Subject::of,
                who(confirmed.stream()
                                .map(Evidence::confirmed)
                                .filter(Objects::nonNull)
                                .map(Evidence.Confirmation::by)) + " confirmed by hand that "
                        + English.count(confirmed.size(), "configuration file")
                        + (confirmed.size() == 1
                                ? " has the effect that it states."
                                : " have the effect that they state."));
    }

    private void missingDefences() {
        List<InterfaceVerdict> missing = judged.interfaces().stream()
                .filter(verdict -> verdict.role() == Role.DEFENCE
                        && verdict.state() == State.EXPOSED
                        && verdict.status() != Status.CLOSED
                        && judged.records().all(Claim.class).stream()
                                .noneMatch(part -> Claimed.names(part, verdict.key())))
                .toList();
        add(
                Code.MISSING_DEFENCES,
                missing,
                verdict -> Subject.of(verdict.key()),
                "The claim does not rest on these, but each removes a defence: "
                        + all(missing.stream()
                                .map(verdict -> English.inSentence(judged.records()
                                        .catalogue()
                                        .titleOf(verdict.key().bare())))
                                .distinct()
                                .toList())
                        + ".");
    }

    private void citedInputs() {
        List<String> cited = judged.inputs().stream()
                .filter(input ->
                        input.present() && input.why().reasons().getFirst().code() == Reason.Code.CITED_INPUT)
                .map(input -> English.inSentence(input.input().title()))
                .toList();
        add(
                Code.CITED_INPUT,
                cited,
                _ -> Subject.of(judged.assessed().revision()),
                "The assessor read the " + all(cited)
                        + " from an attachment, so the list of interfaces may be incomplete.");
    }

    private void unassigned() {
        List<String> keys = judged.unassigned().stream()
                .map(UnassignedResult::caseKey)
                .distinct()
                .toList();
        add(
                Code.UNASSIGNED,
                keys,
                key -> new Subject(Section.CASES, key),
                "The evidence has results for " + all(keys) + ", which the plan does not have.");
    }

    private void amendments() {
        Map<Entry, String> taken = new LinkedHashMap<>();
        BiConsumer<Entry, List<Authority.Amendment>> take = (record, amendments) -> {
            if (!amendments.isEmpty()) {
                taken.put(
                        record,
                        all(amendments.stream().map(Judged::removed).distinct().toList()) + " from "
                                + English.or(record.label(), "the claim"));
            }
        };
        take.accept(judged.records().frame(), judged.records().frame().amendments());
        judged.authorities().forEach(authority -> take.accept(authority, authority.amendments()));
        add(
                Code.AMENDED,
                List.copyOf(taken.keySet()),
                Subject::of,
                "After the work began, this was taken out: " + String.join("; ", taken.values()) + ".");
    }

    private void workloads() {
        Workloads workloads = judged.assessed().workloads();
        List<String> leftOut =
                workloads.described().stream().filter(workloads::isLeftOut).toList();
        Set<String> described = Set.copyOf(workloads.described());
        // One sandbox that has been renamed is still the one that was assessed.
        List<String> gone = judged.workloadsBefore().stream()
                .filter(name -> judged.workloadsBefore().size() > 1 && !described.contains(name))
                .toList();
        add(
                Code.WORKLOADS_LEFT_OUT,
                Stream.concat(leftOut.stream(), gone.stream()).toList(),
                _ -> Subject.of(judged.assessed().revision()),
                ((leftOut.isEmpty()
                                        ? ""
                                        : "The files also describe " + English.list(leftOut)
                                                + (leftOut.size() == 1 ? ", which was" : ", which were")
                                                + " not assessed. ")
                                + (gone.isEmpty()
                                        ? ""
                                        : "The revision before had " + English.list(gone)
                                                + ", which no file describes now."))
                        .strip());
    }

    private void closedOnReview() {
        List<InterfaceVerdict> closed = judged.interfaces().stream()
                .filter(InterfaceVerdict::closedOnReview)
                .toList();
        List<String> reviewed = closed.stream()
                .filter(verdict -> !verdict.key().is(Kind.LINK_TRAVERSAL))
                .map(InterfaceVerdict::title)
                .toList();
        List<String> exposed = closed.stream()
                .filter(verdict -> verdict.state() == State.EXPOSED)
                .map(InterfaceVerdict::title)
                .toList();
        add(
                Code.CLOSED_ON_REVIEW,
                closed,
                verdict -> Subject.of(verdict.key()),
                ((reviewed.isEmpty()
                                        ? ""
                                        : "A person closed these on cited evidence, with no test: "
                                                + English.list(reviewed) + ". ")
                                + (exposed.isEmpty()
                                        ? ""
                                        : "The configuration shows as exposed: " + all(exposed) + ". ")
                                + (reviewed.size() == closed.size()
                                        ? ""
                                        : "The host is said not to run or follow any file that the workload leaves. That was not tested."))
                        .strip());
    }

    private <T> void add(Code code, List<T> found, Function<T, Subject> subject, String text) {
        if (!found.isEmpty()) {
            lines.add(new Caveat(
                    code, text, found.stream().map(subject).distinct().toList()));
        }
    }

    /** Every name, since page one must leave none out. */
    private static String all(List<String> names) {
        return names.size() < 2
                ? String.join("", names)
                : String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.getLast();
    }

    /** By name, since "a reviewer" would suggest someone other than the assessor. */
    private static String who(Stream<@Nullable String> names) {
        return English.capitalised(English.list(names.map(name -> English.or(name, "a person not named"))
                .distinct()
                .toList()));
    }
}
