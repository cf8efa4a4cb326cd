package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Section;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.Ink;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
                                : defect && (report.hasProtections() ? verdict.blocking() : finding.material())
                                        ? "Stands against the claim"
                                        : null,
                        defect && finding.priority() != null ? "Priority " + finding.priority() : null,
                        finding.revision() == null
                                        || finding.revision()
                                                .equals(report.assessment().revision())
                                ? null
                                : "Found on revision " + finding.revision()));
        List<Block.Callout> facts = Stream.of(
                        fact(
                                "Affects",
                                finding.workloads().isEmpty()
                                        ? describe(finding.locus())
                                        : Text.some(", ", finding.workloads(), 8, name -> name)),
                        fact(
                                "Found by",
                                finding.kind() == null
                                        ? null
                                        : (established ? "" : "As proposed: ") + describe(finding.kind())),
                        fact("Owner", finding.owner()),
                        fact("Due", EvidenceCitations.day(finding.due())))
                .flatMap(Optional::stream)
                .toList();
        FieldList form = new FieldList()
                .with("Impact", Markdown.blocks(finding.impact()))
                .with(
                        established ? "Recommendation" : "Proposed action",
                        new Flow()
                                .add(Markdown.blocks(finding.recommendation()))
                                .note(describe(finding.action())))
                .with("What to change", Markdown.blocks(finding.change()))
                .with(
                        "Where",
                        Text.join(
                                " · ",
                                Arrays.asList(
                                        report.links().to(finding.interfaceKey()),
                                        finding.workloads().isEmpty() ? null : describe(finding.locus()),
                                        finding.cases().isEmpty()
                                                ? null
                                                : Text.all(
                                                        "Tested by ",
                                                        report.links().keys(Section.CASES, finding.cases())))));
        report.grounds().explain(form, verdict.why());
        form.with(
                "Further reading",
                new Flow()
                        .note(Optional.ofNullable(finding.interfaceKey())
                                .flatMap(KindGuide::of)
                                .map(guide -> String.join("; ", guide.references()))
                                .orElse("")));
        return new Flow()
                .add(standing)
                .add(facts.isEmpty() ? null : new Block.Cards(facts, false))
                .add(Markdown.blocks(finding.detail()))
                .add(form);
    }

    private static Optional<Block.Callout> fact(String label, @Nullable Object value) {
        return Flow.of(value).isEmpty()
                ? Optional.empty()
                : Optional.of(new Block.Callout(
                        Ink.RULE, new Flow().add(Tone.EYEBROW, label).add(value).blocks()));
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
            case ARCHITECTURE -> "Review; not tested";
            case DEPENDENCY -> "Review of a dependency; not tested";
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
