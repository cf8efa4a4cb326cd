package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.record.Finding;
import app.metes.model.record.Section;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The prioritised actions, then each finding. One that is disputed or unshown is set apart, and is no defect. */
record FindingsChapter(ReportData report) {
    Flow write() {
        List<FindingVerdict> findings = report.findingsByPriority();
        Flow flow = Chapter.FINDINGS.start();
        if (findings.isEmpty()) {
            return flow.lead("No finding was recorded.");
        }
        Grid actions = new Grid()
                .column("Priority", 9)
                .column("Finding", 35)
                .column("Action", 38)
                .column("Owner", 18);
        for (FindingVerdict verdict : findings) {
            Finding finding = report.recorded(Finding.class, verdict.key());
            if (verdict.standing() == Standing.OPEN || verdict.standing() == Standing.ACCEPTED) {
                actions.row(
                        Text.bold(finding.priority() == null ? "–" : finding.priority()),
                        new Flow()
                                .add(Text.all(
                                        report.links().key(Section.FINDINGS, finding.key()), " ", verdict.title()))
                                .note(verdict.standing() == Standing.ACCEPTED ? "Risk accepted" : ""),
                        action(finding, English.clip(Markdown.opening(English.or(finding.recommendation(), "")), 300)),
                        English.or(finding.owner(), FieldList.NOT_STATED));
            }
        }
        if (!actions.isEmpty()) {
            flow.section("Actions by priority").add(actions);
        }
        group(flow, findings, "Open findings", "", Set.of(Standing.OPEN, Standing.ACCEPTED));
        group(
                flow,
                findings,
                "Not established",
                "These are disputed, or no case shows them. They are not reported as defects.",
                Set.of(Standing.DISPUTED, Standing.UNSUPPORTED));
        group(flow, findings, "Closed findings", "", Set.of(Standing.CLOSED));
        return flow;
    }

    private void group(Flow flow, List<FindingVerdict> findings, String title, String lead, Set<Standing> standings) {
        List<FindingVerdict> members = findings.stream()
                .filter(verdict -> standings.contains(verdict.standing()))
                .toList();
        if (!members.isEmpty()) {
            flow.section(title).lead(lead);
            members.forEach(verdict -> entry(flow, verdict));
        }
    }

    private void entry(Flow flow, FindingVerdict verdict) {
        Finding finding = report.recorded(Finding.class, verdict.key());

        boolean established = verdict.standing() != Standing.DISPUTED && verdict.standing() != Standing.UNSUPPORTED;
        Text standing = Text.join(
                Text.muted(" · "),
                Arrays.asList(
                        Marks.of(verdict.standing()),
                        established && finding.priority() != null ? "Priority " + finding.priority() : null,
                        finding.material() ? "Material" : null,
                        established && finding.contradictsClaim() ? "Contradicts the claim" : null));
        FieldList form = new FieldList()
                .asked(
                        "Kind",
                        finding.kind() == null ? null : (established ? "" : "As proposed: ") + describe(finding.kind()))
                .asked("Located in", finding.locus() == null ? null : describe(finding.locus()))
                .with("Interface", report.links().to(finding.interfaceKey()))
                .with("Cases", report.links().keys(Section.CASES, finding.cases()))
                .with("Found on revision", finding.revision())
                .asked(
                        established ? "Action" : "Proposed action",
                        action(finding, Markdown.blocks(finding.recommendation())))
                .asked("Owner", finding.owner());
        report.grounds().explain(form, verdict.why());
        form.with(
                        "Rule applied",
                        verdict.standing() == Standing.CLOSED ? verdict.why().rule() : null)
                .with(
                        verdict.standing() == Standing.UNSUPPORTED ? "What it needs" : "What would close it",
                        verdict.why().wouldChange())
                .with("Further reading", references(finding));
        flow.entry(finding, verdict.title())
                .add(standing)
                .add(Markdown.blocks(finding.detail()))
                .add(form);
    }

    private static Text references(Finding finding) {
        return Optional.ofNullable(finding.interfaceKey())
                .flatMap(KindGuide::of)
                .map(guide -> Text.join("; ", guide.references()))
                .orElse(Text.EMPTY);
    }

    private static Flow action(Finding finding, Object advice) {
        return English.filled(finding.recommendation())
                ? new Flow().add(advice).note(remedy(finding))
                : new Flow().add(remedy(finding));
    }

    private static String remedy(Finding finding) {
        return switch (finding.action()) {
            case null -> "";
            case CONFIGURATION -> "Configuration change";
            case NARROW_EXPOSURE -> "Narrower exposure";
            case SPECIALIST -> "Specialist investigation";
        };
    }

    private static String describe(Finding.Nature nature) {
        return switch (nature) {
            case ARCHITECTURE -> "Architecture concern, by configuration review; not exercised";
            case DEPENDENCY -> "Known-dependency question; not exercised";
            case EXERCISED -> "Exercised behaviour";
        };
    }

    private static String describe(Finding.Locus locus) {
        return switch (locus) {
            case WORKER -> "The worker";
            case SHARED_SERVICE -> "A shared service";
            case POLICY_ROLLOUT -> "The policy rollout";
            case CLEANUP -> "The clean-up path";
        };
    }
}
