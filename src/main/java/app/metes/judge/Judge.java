package app.metes.judge;

import app.metes.guide.KnownAdvisories;
import app.metes.judge.argument.Argument;
import app.metes.judge.argument.Judged;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Sign;
import app.metes.judge.drift.RetestRules;
import app.metes.judge.reach.OptionRules;
import app.metes.judge.reach.Routes;
import app.metes.judge.signal.SignalRules;
import app.metes.judge.surface.Doors;
import app.metes.judge.surface.InputRules;
import app.metes.judge.surface.InterfaceResult;
import app.metes.judge.surface.InterfaceRules;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.DisagreementVerdict;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Warning;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Input;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Computes an assessment. The same records and evidence always give the same one, whatever the order of import. */
public final class Judge {
    private static final int MOST_WARNINGS = 50;

    private final Snapshot records;
    private final Revisions revisions;
    private final LocalDate today;

    private Judge(Snapshot records, EvidenceLookup lookup, LocalDate today) {
        this.records = records;
        this.revisions = new Revisions(records, lookup, today);
        this.today = today;
    }

    /**
     * @param revision null for the last
     * @param today tells which tool approvals are overdue, and which earlier tests are too old
     */
    public static Assessment assess(Snapshot records, @Nullable Key revision, EvidenceLookup lookup, LocalDate today) {
        Judge judge = new Judge(records, lookup, today);
        Revisions.Worked worked = judge.revisions.of(revision(records, revision));
        Assessment assessment = judge.assess(worked, true);
        return worked.predecessor()
                .map(previous -> Records.with(
                        assessment,
                        Assessment::retest,
                        RetestRules.compare(judge.assess(previous, false), assessment, worked.states())))
                .orElse(assessment);
    }

    /** What the evidence says was tested, without judging anything. */
    public static List<TestedSystem> tested(Snapshot records, Revision revision, EvidenceLookup lookup) {
        AssessedRevision assessed = AssessedRevision.of(records, revision, lookup);
        return new TestedSystems(assessed.workloads(), InputRules.versions(assessed)).list();
    }

    /** @param key null for the last */
    public static Revision revision(Snapshot records, @Nullable Key key) {
        Revision last = records.lastRevision().orElseGet(() -> records.firstRevision());
        if (key == null || key.equals(last.key())) {
            return last;
        }
        return records.find(Revision.class, key)
                .orElseThrow(() -> new BadInput("There is no revision " + key + ". "
                        + (records.revisions().isEmpty()
                                ? "The engagement has none yet."
                                : "The engagement has "
                                        + English.list(records.revisions().stream()
                                                .map(Revision::key)
                                                .toList()) + ".")));
    }

    /** @param whole false where it is only compared with a later one, and so needs no routes or register */
    private Assessment assess(Revisions.Worked worked, boolean whole) {
        AssessedRevision assessed = worked.assessed();
        List<VersionVerdict> versions = worked.versions();
        List<InputVerdict> inputs = InputRules.judge(assessed, versions);
        List<CaseResult> cases = List.copyOf(worked.cases().values());
        List<FindingVerdict> findings = new FindingRules(worked).judgeAll();
        SignalRules signals = worked.signals();
        Answers answers = new Answers(worked);
        List<LeadVerdict> leads = Stream.of(
                        worked.signs().stream().map(Sign::lead).toList(), answers.unansweredSigns(), worked.leads())
                .flatMap(List::stream)
                .toList();
        Judged judged = new Judged(
                assessed,
                worked.states(),
                inputs,
                versions,
                new InterfaceRules(assessed, worked.doors(), findings).judgeAll(Set.of()),
                cases,
                answers.unansweredCrossings(),
                findings,
                signals.observed(),
                leads,
                worked.attempts().unassigned(),
                worked.predecessor()
                        .map(before -> before.assessed().workloads().assessed())
                        .orElse(List.of()));
        List<InterfaceVerdict> interfaces = judged.interfaces();
        List<ToolVerdict> tools = ControlRules.tools(assessed.records().policy(), today);
        Argument conclusion = new Argument(judged);
        Map<Input, Boolean> present = new EnumMap<>(Input.class);
        inputs.forEach(input -> present.put(input.input(), input.present()));

        return new Assessment(
                assessed.key(),
                conclusion.conclusion(),
                conclusion.statement(),
                conclusion.why(),
                conclusion.protections(),
                conclusion.obstacles(),
                conclusion.caveats(),
                conclusion.claims(),
                present,
                inputs,
                versions,
                whole ? new TestedSystems(assessed.workloads(), versions).list() : List.of(),
                assessed.workloads().described(),
                conclusion.byWorkload(),
                interfaces,
                whole ? OwnerDecisions.of(assessed, worked.decisions(), interfaces) : List.of(),
                assessed.workloads().traits(),
                whole ? Routes.find(interfaces) : List.of(),
                whole
                        ? OptionRules.judgeAll(
                                records,
                                assessed.key(),
                                new OptionRules.Configured(
                                        interfaces, assessed.workloads().assessed()),
                                this::configured)
                        : List.of(),
                judged.cases(),
                judged.unassigned(),
                judged.signals(),
                signals.unobservable(),
                new ControlRules(assessed, interfaces, judged.signals(), tools).judgeAll(),
                tools,
                signals.toolUse(),
                leads,
                KnownAdvisories.DATED,
                findings,
                records.all(Disagreement.class).stream()
                        .map(one -> new DisagreementVerdict(one.key(), one.open(), one.bearsOnConclusion()))
                        .toList(),
                whole ? register(assessed.lookup()) : List.of(),
                null);
    }

    private OptionRules.Configured configured(Revision proposed, Set<InterfaceKey> keys) {
        Revisions.Worked worked = revisions.of(proposed);
        InterfaceRules rules = new InterfaceRules(
                worked.assessed(),
                new Doors(worked.assessed(), worked.decisions(), List.of(), List.of(), List.of()),
                List.of());
        return new OptionRules.Configured(
                rules.judgeAll(keys).stream().map(InterfaceResult::verdict).toList(),
                worked.assessed().workloads().assessed());
    }

    private List<EvidenceEntry> register(EvidenceLookup lookup) {
        return records.evidence().stream()
                .sorted(Comparator.comparing(Evidence::revision).thenComparing(AssessedRevision.EVIDENCE_ORDER))
                .map(item -> {
                    boolean purged = item.purged() != null;
                    Reading reading = purged ? Reading.empty(item.format()) : lookup.reading(item);
                    List<String> warnings = new ArrayList<>(reading.warnings().stream()
                            .limit(MOST_WARNINGS)
                            .map(Warning::describe)
                            .toList());
                    if (reading.warnings().size() > MOST_WARNINGS) {
                        warnings.add("And " + (reading.warnings().size() - MOST_WARNINGS) + " more.");
                    }
                    return new EvidenceEntry(
                            item.label(),
                            item.name(),
                            item.sha256(),
                            item.format(),
                            item.records(),
                            reading.skipped(),
                            item.size(),
                            item.revision(),
                            item.source(),
                            purged,
                            List.copyOf(warnings));
                })
                .toList();
    }
}
