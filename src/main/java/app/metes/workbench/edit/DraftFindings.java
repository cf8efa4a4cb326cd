package app.metes.workbench.edit;

import app.metes.kit.CaseLibrary;
import app.metes.kit.Deployment;
import app.metes.kit.FindingTemplate;
import app.metes.kit.Mending;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.model.record.Citation;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Findings with their text drafted and their evidence cited, for the assessor to edit. */
public record DraftFindings(Snapshot records, Assessment assessment, CaseLibrary library) {
    private static final int MOST_CITED = 8;
    private static final Set<InterfaceKey> PART_OF_PRIVILEGED =
            Set.of(Kind.CAPABILITY.key("ALL"), Kind.PROC_UNMASKED.key(), Kind.HOST_DEVICE.key());
    private static final Set<Status> UNDECIDED = Set.of(Status.UNEXAMINED, Status.INCONCLUSIVE, Status.CROSSED);

    /** The exposed interfaces that reach the host or the cluster and have no finding, the worst first. No waiver settles one. */
    public static List<InterfaceVerdict> wanting(Snapshot records, Assessment assessment) {
        List<InterfaceKey> written =
                records.all(Finding.class).stream().map(Finding::interfaceKey).toList();
        List<String> privileged = assessment
                .interfaceVerdict(Kind.PRIVILEGED.key())
                .map(InterfaceVerdict::workloads)
                .orElse(List.of());
        return assessment.interfaces().stream()
                .filter(verdict -> verdict.state() == State.EXPOSED
                        && (verdict.blocking() || UNDECIDED.contains(verdict.status()))
                        && !written.contains(verdict.key()))
                .filter(verdict -> verdict.reach().compareTo(Reach.CLUSTER) <= 0)
                // One change mends privileged mode and all that it brings, so one finding says it.
                .filter(verdict -> privileged.isEmpty()
                        || !PART_OF_PRIVILEGED.contains(verdict.key())
                        || !privileged.containsAll(verdict.workloads()))
                .sorted(Comparator.comparing(DraftFindings::severity))
                .toList();
    }

    /** One finding for each of {@link #wanting}. */
    public List<Finding> firstDraft() {
        List<InterfaceVerdict> wanting = wanting(records, assessment);
        List<Key> keys =
                records.nextKeys(Section.FINDINGS).limit(wanting.size()).toList();
        List<Finding> drafts = new ArrayList<>();
        for (InterfaceVerdict verdict : wanting) {
            Finding finding = verdict.cases().stream()
                    .flatMap(key -> assessment.caseVerdict(key).stream())
                    .filter(tested -> tested.counts() && tested.outcome() == Outcome.CROSSED)
                    .findFirst()
                    .map(this::ofCase)
                    .orElseGet(() -> ofInterface(verdict.key()));
            drafts.add(Records.with(finding, Finding::key, keys.get(drafts.size())));
        }
        return List.copyOf(drafts);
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
        return text == null ? finding : worded(finding, text);
    }

    public Finding ofCase(CaseVerdict crossed) {
        List<Citation> cites = Stream.concat(
                        Stream.of(crossed.why()),
                        crossed.attempts().stream()
                                .filter(attempt -> attempt.outcome() == Outcome.CROSSED)
                                .map(AttemptVerdict::why))
                .flatMap(why -> CiteEvidence.behind(why).stream())
                .distinct()
                .limit(MOST_CITED)
                .toList();
        InterfaceKey key = crossed.interfaceKey();
        Finding finding = key == null
                ? start("Crossed: " + crossed.title(), Finding.Nature.EXERCISED, Stream.empty())
                : ofInterface(key);
        String shown = "Test " + crossed.key() + " (" + crossed.title() + ") crossed the boundary.";
        finding = Records.with(
                finding, Finding::detail, finding.detail() == null ? shown : shown + " " + finding.detail());
        finding = Records.with(finding, Finding::kind, Finding.Nature.EXERCISED);
        finding = Records.with(finding, Finding::cites, cites);
        finding = Records.with(finding, Finding::cases, List.of(crossed.key()));
        // What was shown to happen is never a small matter.
        finding = Records.with(
                finding,
                Finding::severity,
                finding.severity() == Finding.Severity.CRITICAL ? Finding.Severity.CRITICAL : Finding.Severity.HIGH);
        return Records.with(finding, Finding::material, true);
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
