package app.metes.workbench.edit;

import app.metes.guide.KindGuide;
import app.metes.harden.Mending;
import app.metes.judge.checklist.Checklist;
import app.metes.kit.CaseLibrary;
import app.metes.kit.Deployment;
import app.metes.kit.FindingTemplate;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Citation;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Findings with their text drafted and their evidence cited, for the assessor to edit. */
public record DraftFindings(Snapshot records, Assessment assessment, CaseLibrary library) {
    private static final int MOST_CITED = 8;
    private static final int MOST_FACTS = 3;
    private static final Set<InterfaceKey> PART_OF_PRIVILEGED =
            Set.of(Kind.CAPABILITY.key("ALL"), Kind.PROC_UNMASKED.key(), Kind.HOST_DEVICE.key());
    private static final Set<Status> UNDECIDED = Set.of(Status.UNEXAMINED, Status.INCONCLUSIVE, Status.CROSSED);

    /**
     * The interfaces that have no finding, and that a test crossed or that are exposed and reach the host or the cluster,
     * or are a known escape that nobody has decided. The worst come first.
     */
    public static List<InterfaceVerdict> wanting(Snapshot records, Assessment assessment) {
        Set<InterfaceKey> crossed = unreported(records, assessment)
                .flatMap(tested -> Stream.ofNullable(tested.interfaceKey()))
                .collect(Collectors.toSet());
        List<InterfaceKey> written =
                records.all(Finding.class).stream().map(Finding::interfaceKey).toList();
        List<String> privileged = assessment
                .interfaceVerdict(Kind.PRIVILEGED.key())
                .map(InterfaceVerdict::workloads)
                .orElse(List.of());
        Predicate<InterfaceVerdict> grave = verdict -> verdict.state() == State.EXPOSED
                && (verdict.blocking() || UNDECIDED.contains(verdict.status()))
                && !written.contains(verdict.key())
                && (verdict.reach().isBeyondWaiving() || Escape.isKnown(verdict.key()))
                // One change fixes privileged mode and all that it brings, so one finding says it.
                && (privileged.isEmpty()
                        || !PART_OF_PRIVILEGED.contains(verdict.key())
                        || !privileged.containsAll(verdict.workloads()));
        return assessment.interfaces().stream()
                .filter(verdict -> crossed.contains(verdict.key()) || grave.test(verdict))
                .sorted(Comparator.comparing(DraftFindings::severity))
                .toList();
    }

    /** One finding for each of {@link #wanting}, and one for each other crossing that has none. */
    public List<Finding> firstDraft() {
        List<InterfaceKey> doors =
                wanting(records, assessment).stream().map(InterfaceVerdict::key).toList();
        Iterator<Key> keys = records.nextKeys(Section.FINDINGS).iterator();
        return Stream.concat(
                        doors.stream()
                                .map(door -> crossingsOf(door)
                                        .findFirst()
                                        .map(this::ofCase)
                                        .orElseGet(() -> ofInterface(door))),
                        unreported(records, assessment)
                                .filter(tested -> doors.stream().noneMatch(door -> door.equals(tested.interfaceKey())))
                                .map(this::ofCase))
                .map(finding -> Records.with(finding, Finding::key, keys.next()))
                .toList();
    }

    /** What to tell whoever asked for these drafts. */
    public static String outcome(List<Finding> drafts) {
        return drafts.isEmpty()
                ? "Every crossing has a finding, and so has all that reaches the host or the cluster."
                : "Drafted " + English.count(drafts.size(), "finding")
                        + ". Check each severity, and put the text in your own words.";
    }

    private static Stream<CaseVerdict> unreported(Snapshot records, Assessment assessment) {
        return Checklist.crossingsWithoutFinding(records, assessment).stream();
    }

    private Stream<CaseVerdict> crossingsOf(InterfaceKey door) {
        return assessment.cases().stream()
                .filter(tested ->
                        door.equals(tested.interfaceKey()) && tested.counts() && tested.outcome() == Outcome.CROSSED);
    }

    public static Finding blank(Snapshot records, Key key, @Nullable Key revision) {
        Finding finding = Records.with(
                Records.blank(Finding.class, key),
                Finding::revision,
                records.find(Revision.class, revision).map(Revision::key).orElse(null));
        return Records.with(finding, Finding::owner, records.frame().owner());
    }

    public Finding ofInterface(InterfaceKey key) {
        Optional<InterfaceVerdict> verdict = assessment.interfaceVerdict(key);
        Finding finding = start(
                records.catalogue().titleOf(key) + " is exposed to the workload",
                Finding.Nature.ARCHITECTURE,
                verdict.map(found -> CiteEvidence.behind(found.why())).orElse(List.of()).stream()
                        .filter(cited -> !cited.contrary()));
        finding = Records.with(finding, Finding::interfaceKey, key);
        if (verdict.isPresent()) {
            finding = Records.with(finding, Finding::workloads, verdict.get().workloads());
            finding = Records.with(finding, Finding::severity, severity(verdict.get()));
            finding = Records.with(finding, Finding::change, change(verdict.get()));
        }
        FindingTemplate text = library.findingFor(key).orElse(null);
        finding = text == null ? finding : worded(finding, text);
        return verdict.isEmpty() ? finding : withFacts(finding, verdict.get());
    }

    /** What the evidence settles, which no text of a library can know. */
    private static Finding withFacts(Finding general, InterfaceVerdict door) {
        Stream<String> shown = door.why().reasons().stream()
                .filter(reason -> reason.stance() == Reason.Stance.SUPPORTING && reason.workload() != null)
                .map(Reason::text)
                .distinct()
                .limit(MOST_FACTS);
        Finding finding = Records.with(
                general,
                Finding::detail,
                sentences(Stream.concat(shown.map(DraftFindings::asText), Stream.of(general.detail()))));
        String writing = Boolean.FALSE.equals(door.readOnly())
                ? KindGuide.of(door.key()).map(KindGuide::writing).orElse(null)
                : null;
        finding = Records.with(finding, Finding::impact, sentences(Stream.of(general.impact(), writing)));
        finding = Records.with(finding, Finding::effort, effort(finding));
        finding = Records.with(finding, Finding::difficulty, difficulty(door));
        boolean credential = door.key().is(Kind.SECRET_ENV) || door.key().is(Kind.SECRET_MOUNT);
        return credential ? advising(finding, "Rotate this credential, since the workload could read it.") : finding;
    }

    /** With every other test that crossed the same door, since one change fixes them all. */
    public Finding ofCase(CaseVerdict crossed) {
        InterfaceKey key = crossed.interfaceKey();
        List<CaseVerdict> all = Stream.concat(Stream.of(crossed), key == null ? Stream.empty() : crossingsOf(key))
                .distinct()
                .toList();
        List<Citation> cites = all.stream()
                .flatMap(one -> Stream.concat(
                        Stream.of(one.why()),
                        one.attempts().stream()
                                .filter(attempt -> attempt.outcome() == Outcome.CROSSED)
                                .map(AttemptVerdict::why)))
                .flatMap(why -> CiteEvidence.behind(why).stream())
                .distinct()
                .limit(MOST_CITED)
                .toList();
        Finding finding = key == null
                ? start("Crossed: " + crossed.title(), Finding.Nature.EXERCISED, Stream.empty())
                : ofInterface(key);
        Stream<String> shown =
                all.stream().map(one -> "Test " + one.key() + " (" + asText(one.title()) + ") crossed the boundary.");
        finding = Records.with(finding, Finding::detail, sentences(Stream.concat(shown, Stream.of(finding.detail()))));
        Set<Operation> done = all.stream()
                .flatMap(one -> records.find(Case.class, one.key()).map(Case::operation).stream())
                .collect(Collectors.toSet());
        if (key != null && (key.is(Kind.HOST_PATH) || key.is(Kind.SHARED_VOLUME))) {
            finding = done.contains(Operation.READ)
                    ? advising(
                            finding,
                            "Rotate every key or other credential that is kept there, since the workload could read it.")
                    : finding;
            finding = done.contains(Operation.WRITE)
                    ? advising(finding, "Inspect or delete what earlier tasks wrote there.")
                    : finding;
        }
        finding = Records.with(finding, Finding::kind, Finding.Nature.EXERCISED);
        finding = Records.with(finding, Finding::difficulty, Finding.Difficulty.LOW);
        finding = Records.with(finding, Finding::cites, cites);
        finding = Records.with(
                finding, Finding::cases, all.stream().map(CaseVerdict::key).toList());
        // What was shown to happen is never a small matter.
        finding = Records.with(
                finding,
                Finding::severity,
                finding.severity() == Finding.Severity.CRITICAL ? Finding.Severity.CRITICAL : Finding.Severity.HIGH);
        return Records.with(finding, Finding::material, true);
    }

    private static Finding advising(Finding finding, String advice) {
        return Records.with(finding, Finding::recommendation, sentences(Stream.of(finding.recommendation(), advice)));
    }

    /** A firm's library may have learnt one of them from an earlier draft. */
    private static @Nullable String sentences(Stream<@Nullable String> parts) {
        return parts.filter(Objects::nonNull)
                .reduce((all, next) -> all.contains(next) ? all : all + " " + next)
                .orElse(null);
    }

    /** A finding is Markdown, and a path from evidence is not. */
    private static String asText(String words) {
        return words.replaceAll("[\\\\`*\\[\\]<>]|(?<!\\w)_|_(?!\\w)", "\\\\$0");
    }

    public Finding ofSignal(SignalVerdict.Group group) {
        return start(
                group.kind().title() + ": " + group.subject(),
                Finding.Nature.ARCHITECTURE,
                group.events().stream()
                        .filter(event -> event.attemptOf() == null)
                        .map(event -> CiteEvidence.of(event.reference(), false)));
    }

    public Finding ofLead(LeadVerdict lead) {
        Finding finding = start(
                lead.title(),
                lead.origin() == LeadVerdict.Origin.ADVISORY ? Finding.Nature.DEPENDENCY : Finding.Nature.ARCHITECTURE,
                lead.references().stream().map(reference -> CiteEvidence.of(reference, false)));
        finding = Records.with(finding, Finding::interfaceKey, lead.interfaceKey());
        finding = Records.with(finding, Finding::detail, lead.detail());
        finding = Records.with(
                finding,
                Finding::severity,
                Term.parse(Finding.Severity.class, English.or(lead.severity(), ""))
                        .orElse(null));
        return lead.origin() == LeadVerdict.Origin.ROLLOUT
                ? Records.with(finding, Finding::locus, Finding.Locus.POLICY_ROLLOUT)
                : finding;
    }

    public Finding citing(Citation citation) {
        return start(null, Finding.Nature.ARCHITECTURE, Stream.of(citation));
    }

    /** One snippet for each platform on which a workload has it. */
    private @Nullable String change(InterfaceVerdict verdict) {
        List<String> snippets = Deployment.of(
                        verdict.workloads().isEmpty() ? assessment.assessedWorkloads() : verdict.workloads(),
                        assessment.traits())
                .stream()
                .map(Deployment::platform)
                .distinct()
                .flatMap(platform -> Mending.of(verdict, platform).stream())
                .map(Mending::markdown)
                .toList();
        return snippets.isEmpty() ? null : String.join("\n\n", snippets);
    }

    /** A starting point only: the assessor knows what the host and the data are worth. */
    private static Finding.Severity severity(InterfaceVerdict verdict) {
        InterfaceKey key = verdict.key();
        boolean ownsHost = Stream.of(Kind.RUNTIME_SOCKET, Kind.RUNTIME_API, Kind.PRIVILEGED, Kind.HOST_PROCESS)
                        .anyMatch(key::is)
                || (key.is(Kind.HOST_PATH) && Boolean.FALSE.equals(verdict.readOnly()));
        return switch (verdict.reach()) {
            case HOST -> ownsHost ? Finding.Severity.CRITICAL : Finding.Severity.HIGH;
            case CLUSTER -> key.is(Kind.CLUSTER_API) ? Finding.Severity.MEDIUM : Finding.Severity.HIGH;
            case DATA, NETWORK -> Finding.Severity.MEDIUM;
            case LAYER -> Finding.Severity.LOW;
        };
    }

    /** Hours where a change to the workload's own configuration is known, and days where other systems must change. */
    private static Finding.Effort effort(Finding finding) {
        if (finding.action() == Finding.Response.SPECIALIST) {
            return Finding.Effort.WEEKS;
        }
        return finding.change() != null && finding.locus() != Finding.Locus.SHARED_SERVICE
                ? Finding.Effort.HOURS
                : Finding.Effort.DAYS;
    }

    /** An open door takes only ordinary commands. A weaker sandbox takes a further flaw. */
    private static Finding.Difficulty difficulty(InterfaceVerdict verdict) {
        if (verdict.reach() == Reach.LAYER) {
            return Finding.Difficulty.HIGH;
        }
        return verdict.role() == Role.DOOR || verdict.key().is(Kind.PRIVILEGED)
                ? Finding.Difficulty.LOW
                : Finding.Difficulty.MEDIUM;
    }

    private static Finding worded(Finding plain, FindingTemplate text) {
        Finding finding = Records.with(plain, Finding::title, text.title());
        finding = text.severity() == null ? finding : Records.with(finding, Finding::severity, text.severity());
        finding = Records.with(finding, Finding::locus, text.locus());
        finding = Records.with(finding, Finding::detail, text.detail());
        finding = Records.with(finding, Finding::impact, text.impact());
        finding = Records.with(finding, Finding::action, text.action());
        return Records.with(finding, Finding::recommendation, text.recommendation());
    }

    private Finding start(@Nullable String title, Finding.Nature nature, Stream<Citation> cites) {
        Finding finding = blank(records, records.nextKey(Section.FINDINGS), assessment.revision());
        finding = Records.with(finding, Finding::title, title);
        finding = Records.with(finding, Finding::kind, nature);
        return Records.with(
                finding, Finding::cites, cites.distinct().limit(MOST_CITED).toList());
    }
}
