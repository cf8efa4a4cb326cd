package app.metes.judge;

import app.metes.guide.KnownAdvisories;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.drift.RetestRules;
import app.metes.judge.reach.Routes;
import app.metes.judge.signal.SignalRules;
import app.metes.judge.surface.InputRules;
import app.metes.judge.surface.InterfaceRules;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.DisagreementVerdict;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.ToolUse;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.assessment.WorkloadVerdict;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Computes an assessment. The same records and evidence always give the same one, whatever the order of import. */
public final class Judge {
    private static final int MOST_WARNINGS = 50;

    private final Snapshot records;
    private final Revisions revisions;
    private final LocalDate today;

    private Judge(Snapshot records, EvidenceLookup lookup, LocalDate today) {
        this.records = records;
        this.revisions = new Revisions(records, lookup);
        this.today = today;
    }

    /**
     * @param revision null for the last
     * @param today tells only which tool approvals are overdue
     */
    public static Assessment assess(Snapshot records, @Nullable Key revision, EvidenceLookup lookup, LocalDate today) {
        Judge judge = new Judge(records, lookup, today);
        Revision assessed = revision(records, revision);
        Assessment assessment = judge.assess(assessed);
        List<Revision> history = judge.revisions.upTo(assessed);
        return records.find(Revision.class, assessed.follows())
                .or(() -> history.reversed().stream().skip(1).findFirst())
                .map(previous -> Records.with(
                        assessment,
                        Assessment::retest,
                        RetestRules.compare(judge.assess(previous), assessment, judge.revisions.states(assessed))))
                .orElse(assessment);
    }

    private static Revision revision(Snapshot records, @Nullable Key key) {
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

    private Assessment assess(Revision revision) {
        AssessedRevision assessed = revisions.assessed(revision);
        List<VersionVerdict> versions = InputRules.versions(assessed);
        List<InputVerdict> inputs = InputRules.judge(assessed, versions);
        List<CaseVerdict> cases = revisions.cases(revision);
        List<InterfaceVerdict> interfaces =
                new InterfaceRules(assessed, revisions.states(revision), cases, versions).judgeAll();
        List<FindingVerdict> findings = new FindingRules(revisions, revision).judgeAll();
        SignalRules signals = new SignalRules(assessed, cases);
        List<ToolVerdict> tools = ControlRules.tools(records.policy(), today);
        ConclusionRules conclusion =
                new ConclusionRules(assessed, inputs, interfaces, cases, findings, signals.observed());
        List<Obstacle> obstacles = conclusion.obstacles();
        Conclusion concluded = ConclusionRules.conclusion(obstacles);
        return new Assessment(
                revision.key(),
                concluded,
                new ConclusionStatement(assessed, concluded, interfaces, cases).text(),
                conclusion.why(obstacles),
                obstacles,
                List.of(),
                List.of(),
                inputs.stream()
                        .collect(Collectors.toMap(
                                InputVerdict::input,
                                InputVerdict::present,
                                (first, second) -> first,
                                () -> new EnumMap<>(Input.class))),
                inputs,
                versions,
                InterfaceStates.workloads(assessed),
                InterfaceStates.assessedWorkloads(assessed).stream()
                        .map(name -> new WorkloadVerdict(name, concluded))
                        .toList(),
                interfaces,
                assessed.items().stream()
                        .filter(item -> item.evidence().fromHost())
                        .flatMap(item -> item.reading().traits().stream())
                        .toList(),
                Routes.find(interfaces),
                List.of(),
                cases,
                revisions.attempts(revision).unassigned(),
                signals.observed(),
                signals.unobservable(),
                new ControlRules(assessed, interfaces, signals.observed(), tools).judgeAll(),
                tools,
                ToolUse.NONE,
                new LeadRules(assessed, interfaces, cases, versions, advisories()).judgeAll(),
                KnownAdvisories.DATED,
                findings,
                records.all(Disagreement.class).stream()
                        .map(one -> new DisagreementVerdict(one.key(), one.open(), one.material()))
                        .toList(),
                register(assessed.lookup()),
                null);
    }

    /** Imported advisories concern every revision, whichever they were imported to. */
    private List<AssessedRevision.Item> advisories() {
        return records.revisions().stream()
                .flatMap(revision -> revisions.assessed(revision).items().stream())
                .filter(item -> !item.reading().advisories().isEmpty())
                .toList();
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
