package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Section;
import app.metes.report.content.Block.Tone;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One finding: how bad it is, who must act and by when, what was found, what to change, and the evidence. */
record FindingEntry(ReportData report, FindingVerdict verdict) {
    Flow write() {
        Finding finding = report.recorded(Finding.class, verdict.key());
        boolean defect = ReportData.isDefect(verdict);
        boolean established = defect || verdict.standing() == Standing.CLOSED;
        Optional<InterfaceVerdict> through = report.links().verdictOn(finding.interfaceKey());
        Text standing = Text.join(
                Text.muted("  ·  "),
                Arrays.asList(
                        Marks.severity(verdict),
                        Marks.of(verdict),
                        through.filter(one -> defect && one.state() == State.EXPOSED)
                                .map(one -> one.reach().title())
                                .orElse(null),
                        defect && finding.contradictsClaim()
                                ? "Contradicts the claim"
                                : defect
                                                && (report.hasProtections()
                                                        ? verdict.blocking()
                                                                || through.filter(InterfaceVerdict::blocking)
                                                                        .isPresent()
                                                        : finding.material())
                                        ? "Stands against the claim"
                                        : null,
                        defect && report.full() && finding.priority() != null ? "Priority " + finding.priority() : null,
                        finding.revision() == null
                                        || finding.revision()
                                                .equals(report.assessment().revision())
                                ? null
                                : "Found on revision " + finding.revision()));
        Finding.Difficulty difficulty = finding.difficulty();
        Text facts = Text.join(
                Text.muted("  ·  "),
                Arrays.asList(
                        fact(
                                "Where",
                                Text.join(
                                        ", in ",
                                        Arrays.asList(
                                                report.links().to(finding.interfaceKey()),
                                                Text.some(", ", finding.workloads(), 8, name -> name)))),
                        fact(
                                "Lies in",
                                report.full() || finding.interfaceKey() == null ? describe(finding.locus()) : null),
                        fact("Found by", finding.kind() == null ? null : describe(finding.kind())),
                        fact("Tests", report.links().keys(Section.CASES, finding.cases())),
                        fact("Difficulty for an attacker", difficulty == null ? null : difficulty.title())));
        boolean advises = report.full() || verdict.standing() != Standing.CLOSED;
        FieldList form = new FieldList()
                .with("Impact", Markdown.blocks(finding.impact()))
                .with(
                        established ? "Recommendation" : "Proposed action",
                        new Flow()
                                .add(Markdown.blocks(finding.recommendation()))
                                .note(report.full() ? describe(finding.action()) : "")
                                .add(assignment(finding)))
                .with("What to change", advises ? Markdown.blocks(finding.change()) : null);
        report.grounds().explain(form, verdict.why(), advises ? report.most(EvidenceCitations.MOST_EXCERPTS) : 0);
        form.with(
                "Further reading",
                new Flow()
                        .note(Optional.ofNullable(finding.interfaceKey())
                                .filter(_ -> advises)
                                .flatMap(KindGuide::of)
                                .map(guide -> String.join("; ", guide.references()))
                                .orElse("")));
        return new Flow()
                .add(standing)
                .add(Tone.REMARK, facts)
                .add(Markdown.blocks(finding.detail()))
                .add(form);
    }

    /** The action plan has these for a finding that is open. */
    private Text assignment(Finding finding) {
        Finding.Effort effort = finding.effort();
        boolean closed = verdict.standing() == Standing.CLOSED;
        return !report.full() && (closed || verdict.standing() == Standing.OPEN)
                ? Text.EMPTY
                : Text.join(
                        Text.muted("  ·  "),
                        Arrays.asList(
                                fact("Owner", finding.owner()),
                                fact("Effort", effort == null ? null : effort.title()),
                                fact("Due", closed ? EvidenceCitations.day(finding.due()) : report.due(finding))));
    }

    private static Text fact(String label, @Nullable Object value) {
        return value == null || Text.of(value).isEmpty() ? Text.EMPTY : Text.all(Text.muted(label + ":\u00a0"), value);
    }

    private static String describe(Finding.@Nullable Response action) {
        return switch (action) {
            case null -> "";
            case CONFIGURATION -> "This is a change of configuration.";
            case NARROW_EXPOSURE -> "This narrows what the workload is given.";
            case SPECIALIST -> "This needs a specialist's investigation.";
        };
    }

    private static String describe(Finding.Nature nature) {
        return switch (nature) {
            case ARCHITECTURE -> "Review, with no test";
            case DEPENDENCY -> "Review of a dependency, with no test";
            case EXERCISED -> "A test";
        };
    }

    private static @Nullable String describe(Finding.@Nullable Locus locus) {
        return switch (locus) {
            case null -> null;
            case WORKER -> "The worker";
            case SHARED_SERVICE -> "A shared service";
            case POLICY_ROLLOUT -> "The policy rollout";
            case CLEANUP -> "The clean-up path";
        };
    }
}
