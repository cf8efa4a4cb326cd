package app.metes.judge.checklist;

import static app.metes.model.assessment.ChecklistItem.Concern.MISSING;
import static app.metes.model.assessment.ChecklistItem.Concern.OVERCLAIMED;
import static app.metes.model.assessment.ChecklistItem.Concern.WORTH_A_LOOK;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Citation;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Outcome;
import app.metes.model.record.RecordChecks;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.text.Overclaims;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is overclaimed, missing or worth a look before an assessment is signed. Nothing here changes a verdict. */
public final class Checklist {
    private final Snapshot records;
    private final Assessment assessment;

    private final List<ChecklistItem> items = new ArrayList<>();

    private Checklist(Snapshot records, Assessment assessment) {
        this.records = records;
        this.assessment = assessment;
    }

    /** Those that no finding names, by their key or by their door. */
    public static List<CaseVerdict> crossingsWithoutFinding(Snapshot records, Assessment assessment) {
        Set<Records.Name> named = new HashSet<>();
        for (Finding finding : records.all(Finding.class)) {
            named.addAll(finding.cases());
            Stream.ofNullable(finding.interfaceKey()).forEach(named::add);
        }
        return assessment.cases().stream()
                .filter(one -> one.outcome() == Outcome.CROSSED && one.counts())
                .filter(one -> !named.contains(one.key()) && !named.contains(one.interfaceKey()))
                .toList();
    }

    public static List<ChecklistItem> of(Snapshot records, Assessment assessment, List<SignedLetter> letters) {
        Checklist checklist = new Checklist(records, assessment);
        for (Entry entry : records.entries()) {
            checklist.checkClaims(entry);
            checklist.checkFields(entry);
        }
        checklist.checkRatings();
        checklist.checkCoverage();
        checklist.checkLooseEnds();
        checklist.checkEvidence();
        checklist.checkLetters(letters);
        checklist.checkDecisions();
        return checklist.items.stream()
                .sorted(Comparator.comparing(ChecklistItem::concern))
                .toList();
    }

    private void checkClaims(Entry entry) {
        List<String> phrases =
                entry instanceof Evidence || entry instanceof ManualAttempt ? List.of() : Overclaims.in(entry);
        if (!phrases.isEmpty()) {
            add(
                    OVERCLAIMED,
                    name(entry) + " says "
                            + English.list(phrases.stream()
                                    .map(phrase -> "“" + phrase + "”")
                                    .toList()) + ". A bounded assessment cannot show that.",
                    Subject.of(entry));
        }
    }

    private void checkFields(Entry entry) {
        RecordChecks.warning(entry)
                .ifPresent(problem ->
                        add(WORTH_A_LOOK, name(entry) + ": " + English.sentence(problem), Subject.of(entry)));
        List<String> unmet = RequiredFields.lackedBy(entry);
        if (!unmet.isEmpty()) {
            add(MISSING, name(entry) + " lacks " + English.list(unmet) + ".", Subject.of(entry));
        }
    }

    private void checkRatings() {
        assessment.findings().stream()
                .filter(finding -> finding.standing() == FindingVerdict.Standing.UNSUPPORTED)
                .forEach(finding -> add(
                        OVERCLAIMED,
                        "Finding " + finding.key() + " is said to come from a test, but none of its tests crossed.",
                        new Subject(Section.FINDINGS, finding.key().text())));
        for (ControlVerdict control : assessment.controls()) {
            if (control.rating() == ControlReview.Rating.IN_PLACE
                    && control.why().reasons().stream().anyMatch(reason -> reason.stance() == Reason.Stance.CONTRARY)) {
                add(
                        OVERCLAIMED,
                        "“" + control.control().title() + "” is rated in place against contrary evidence.",
                        new Subject(Section.CONTROLS, control.control().id()));
            }
        }
        addIfAny(
                MISSING,
                assessment.controls().stream()
                        .filter(control -> control.rating() == null)
                        .toList(),
                unrated -> English.count(unrated.size(), "safeguard") + (unrated.size() == 1 ? " has" : " have")
                        + " no rating.",
                control -> new Subject(Section.CONTROLS, control.control().id()));
    }

    private void checkCoverage() {
        addIfAny(
                MISSING,
                assessment.interfaces().stream()
                        .filter(one -> one.status() == Status.UNEXAMINED
                                && one.blocking()
                                && one.state() == State.EXPOSED
                                && !one.authorised()
                                && !one.reviewRequested()
                                && one.findings().isEmpty())
                        .toList(),
                outside ->
                        "These are exposed outside the authority, with no finding and no request for a separate review: "
                                + English.list(outside.stream()
                                        .map(InterfaceVerdict::title)
                                        .toList()) + ".",
                one -> Subject.of(one.key()));
        addIfAny(
                MISSING,
                crossingsWithoutFinding(records, assessment),
                crossed -> "No finding covers the crossing of "
                        + English.list(crossed.stream().map(CaseVerdict::key).toList()) + ".",
                one -> new Subject(Section.CASES, one.key().text()));
    }

    private void checkLooseEnds() {
        if (!English.filled(records.frame().summary())
                || !English.filled(records.frame().recommendation())) {
            add(
                    WORTH_A_LOOK,
                    "The report lacks the assessor's own summary or recommendation.",
                    new Subject(Section.ENGAGEMENT, "summary"));
        }
        if (assessment.conclusion() == Conclusion.INCONCLUSIVE
                && records.frame().wayOn() == null) {
            add(
                    WORTH_A_LOOK,
                    "The result is inconclusive, and the owner has not chosen what to do next.",
                    Subject.of(records.frame()));
        }
        assessment.cases().stream()
                .filter(one -> one.flags().contains(CaseVerdict.Flag.CRITERIA_CHANGED)
                        || one.flags().contains(CaseVerdict.Flag.WEAK_MATCH)
                        || one.flags().contains(CaseVerdict.Flag.WITHOUT_AUTHORITY))
                .forEach(one -> add(
                        WORTH_A_LOOK,
                        "Test " + one.key() + " is flagged: "
                                + English.list(one.flags().stream()
                                        .map(flag -> English.inSentence(flag.title()))
                                        .toList())
                                + ".",
                        new Subject(Section.CASES, one.key().text())));
        addIfAny(
                WORTH_A_LOOK,
                assessment.leads().stream()
                        .filter(lead -> lead.review() == null)
                        .toList(),
                leads -> "Nobody has reviewed " + English.count(leads.size(), "lead") + ".",
                lead -> new Subject(Section.REVIEWS, lead.key().text()));
        addIfAny(
                WORTH_A_LOOK,
                assessment.tools().stream().filter(ToolVerdict::overdue).toList(),
                tools -> "Approval is overdue for "
                        + English.list(tools.stream().map(ToolVerdict::name).toList()) + ".",
                tool -> Subject.of(records.policy()));
        addIfAny(
                WORTH_A_LOOK,
                assessment.unassigned(),
                results -> "Probe results name tests that the plan lacks: "
                        + English.list(results.stream()
                                .map(UnassignedResult::caseKey)
                                .distinct()
                                .toList()) + ".",
                result -> new Subject(Section.CASES, ""));
    }

    private void checkLetters(List<SignedLetter> letters) {
        addIfAny(
                OVERCLAIMED,
                SignedLetter.outside(letters, records, assessment),
                outside -> "These tests ran outside the signed letter of authority: " + English.list(outside)
                        + ". No signed letter describes them for this revision and for the times at which they ran.",
                key -> Subject.of(Section.CASES, key));
        for (Authority authority : records.all(Authority.class)) {
            letters.stream()
                    .filter(letter -> letter.authority().equals(authority.key()))
                    .findFirst()
                    .filter(best -> !best.current() && authority.covers(records, assessment.revision()))
                    .ifPresent(best -> add(
                            WORTH_A_LOOK,
                            "Authority " + authority.key() + " goes beyond its signed letter. "
                                    + String.join(" ", best.differences()),
                            Subject.of(authority)));
        }
    }

    private void checkDecisions() {
        for (OwnerDecision.Standing standing : EnumSet.complementOf(EnumSet.of(OwnerDecision.Standing.SIGNED))) {
            addIfAny(
                    standing == OwnerDecision.Standing.TYPED ? WORTH_A_LOOK : OVERCLAIMED,
                    assessment.decisions().stream()
                            .filter(one -> one.standing() == standing)
                            .map(OwnerDecision::key)
                            .toList(),
                    keys -> (keys.size() == 1 ? "This decision is " : "Each of these decisions is ")
                            + standing.meaning() + ": "
                            + English.list(keys.stream()
                                    .map(records.catalogue()::titleOf)
                                    .toList()) + ".",
                    Subject::of);
        }
    }

    private void checkEvidence() {
        addIfAny(
                MISSING,
                records.evidence().stream()
                        .filter(item -> item.revision().equals(assessment.revision())
                                && (!English.filled(item.owner())
                                        || !English.filled(item.context())
                                        || item.collectedBy() == null))
                        .toList(),
                bare -> "The owner, context or collector is not stated for "
                        + (bare.size() == 1 ? bare.getFirst().name() : English.count(bare.size(), "file")) + ".",
                Subject::of);
        addIfAny(
                WORTH_A_LOOK,
                assessment.evidence().stream()
                        .filter(item -> item.revision().equals(assessment.revision())
                                && (item.skipped() > 0 || !item.warnings().isEmpty()))
                        .toList(),
                warned -> "There are import warnings on "
                        + English.list(warned.stream().map(EvidenceEntry::name).toList()) + ".",
                item -> new Subject(Section.EVIDENCE, item.id()));
        for (Entry entry : records.entries()) {
            addIfAny(
                    MISSING,
                    Records.partsOf(entry, Citation.class).stream()
                            .filter(citation -> records.cited(citation, assessment.revision())
                                    .isEmpty())
                            .map(Citation::evidence)
                            .distinct()
                            .toList(),
                    names -> name(entry) + " cites evidence that is not imported: " + English.list(names) + ".",
                    cited -> Subject.of(entry));
        }
    }

    private <T> void addIfAny(
            ChecklistItem.Concern concern, List<T> found, Function<List<T>, String> text, Function<T, Subject> first) {
        if (!found.isEmpty()) {
            add(concern, text.apply(found), first.apply(found.getFirst()));
        }
    }

    private void add(ChecklistItem.Concern concern, String text, Subject about) {
        items.add(new ChecklistItem(concern, text, about));
    }

    private static String name(Entry entry) {
        String noun = entry.section().noun();
        return entry.section().isSingle()
                ? "The " + noun
                : Character.toUpperCase(noun.charAt(0)) + noun.substring(1) + " " + entry.label();
    }
}
