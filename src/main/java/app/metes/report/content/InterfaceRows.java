package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.fact.State;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the rows of one table of interfaces: what each is, where it stands, and what that rests on. */
final class InterfaceRows {
    private static final int MOST_REASONS = 2;
    private static final int MOST_CASES = 4;
    private static final int MOST_NAMED = 20;

    private final ReportData report;
    private final Set<String> kindsExplained = new HashSet<>();

    InterfaceRows(ReportData report) {
        this.report = report;
    }

    /** Interfaces of one kind that stand alike, and on which the same was decided. */
    private record Alike(InterfaceKey kind, String about, List<Block> standing, List<Block> basis) {}

    /** The reader gives each interface a row. The report folds like ones, and leaves what the files say to their lines. */
    Grid table(List<InterfaceVerdict> verdicts, int most) {
        Grid grid = new Grid().column("Interface", 29).column("Standing", 23).column("Basis", 48);
        if (report.full()) {
            return grid.rows(
                    verdicts,
                    verdicts.size(),
                    "interface",
                    verdict -> row(
                            grid,
                            List.of(verdict),
                            basis(
                                    verdict,
                                    report.severalWorkloads() || verdict.state() == State.CLOSED ? 1 : MOST_REASONS)));
        }
        Map<Alike, List<InterfaceVerdict>> folded = verdicts.stream()
                .collect(Collectors.groupingBy(
                        verdict -> new Alike(
                                verdict.key().bare(),
                                about(verdict),
                                standing(verdict).blocks(),
                                basis(verdict, 0).blocks()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return grid.rows(
                List.copyOf(folded.entrySet()),
                most,
                "row",
                one -> row(grid, one.getValue(), new Flow().add(one.getKey().basis())));
    }

    private void row(Grid grid, List<InterfaceVerdict> alike, Flow basis) {
        InterfaceVerdict first = alike.getFirst();
        Text lines = report.full()
                ? Text.EMPTY
                : Text.some(
                        " ",
                        alike.stream()
                                .flatMap(one -> one.evidence().stream())
                                .distinct()
                                .toList(),
                        3,
                        report.grounds()::reference);
        grid.rowFor(
                Subject.of(first.key()),
                new Flow()
                        .add(Text.join(
                                " ",
                                List.of(
                                        Text.bold(
                                                alike.size() == 1
                                                        ? first.title()
                                                        : report.links()
                                                                .interfaces(
                                                                        alike.stream()
                                                                                .map(InterfaceVerdict::key)
                                                                                .toList(),
                                                                        MOST_NAMED)
                                                                .plain()),
                                        lines)))
                        .note(about(first)),
                standing(first),
                new Flow()
                        .add(
                                first.status() == Status.ASSUMED
                                        ? English.sentence(
                                                first.version() == null
                                                        ? English.capitalised(first.summary())
                                                        : first.summary())
                                        : stakes(first))
                        .add(basis));
    }

    private String about(InterfaceVerdict verdict) {
        String access = verdict.readOnly() == null ? null : verdict.readOnly() ? "Read-only" : "Writable";
        String who = report.whoHas(verdict);
        return Text.join(" · ", Arrays.asList(access, who.isEmpty() ? null : "In " + who))
                .plain();
    }

    /** Its cases, then what the files say. Its authorities and findings stand beside it. What a person decided is never cut. */
    Flow basis(InterfaceVerdict verdict, int mostFromFiles) {
        return new Flow().add(tests(verdict)).add(besideTests(verdict, mostFromFiles));
    }

    Flow besideTests(InterfaceVerdict verdict, int mostFromFiles) {
        Set<Section> apart = verdict.status() == Status.CLOSED
                ? Set.of(Section.CASES)
                : Set.of(Section.CASES, Section.AUTHORITIES, Section.FINDINGS);
        Set<String> concerned = Set.copyOf(Matrix.workloadsOf(verdict, report.assessment()));
        Map<Boolean, List<Reason>> fromFiles = verdict.why().reasons().stream()
                .filter(reason -> reason.workload() == null
                        || !report.severalWorkloads()
                        || concerned.contains(reason.workload()))
                .filter(reason -> reason.code() != Reason.Code.REPEATS
                        && reason.code() != Reason.Code.OWN_NOTE
                        && (report.full() || reason.code() != Reason.Code.NO_EVIDENCE)
                        && reason.code() != Reason.Code.NO_AUTHORITY)
                .filter(reason ->
                        reason.about() == null || !apart.contains(reason.about().section()))
                .collect(Collectors.partitioningBy(reason -> reason.reference() != null
                        && reason.about() == null
                        && reason.code() != Reason.Code.OWNERS_DECISION
                        && reason.code() != Reason.Code.CLOSED_ON_REVIEW));
        return new Flow()
                .add(report.grounds().brief(fromFiles.getOrDefault(true, List.of()), mostFromFiles))
                .add(report.grounds().brief(fromFiles.getOrDefault(false, List.of()), 8))
                .add(Markdown.blocks(report.records().noteOn(verdict.key()).note()));
    }

    /** Why an owner should care that it is exposed and unexamined, said once for each kind. */
    private String stakes(InterfaceVerdict verdict) {
        boolean open = verdict.status() == Status.UNEXAMINED
                && verdict.state() == State.EXPOSED
                && verdict.findings().isEmpty();
        return KindGuide.of(verdict.key())
                .filter(_ -> open && kindsExplained.add(verdict.key().kind()))
                .map(KindGuide::allows)
                .orElse("");
    }

    /** What one that was not examined gives, or would give. */
    static Text exposure(InterfaceVerdict verdict) {
        boolean exposed = verdict.state() == State.EXPOSED;
        if (verdict.isSpareDefence()) {
            return Text.of(exposed ? "Defence missing" : "Defence not known");
        }
        return exposed
                ? Marks.of(verdict.reach())
                : Text.of("If open: " + English.inSentence(verdict.reach().title()));
    }

    private Flow standing(InterfaceVerdict verdict) {
        Links links = report.links();
        boolean spare = verdict.isSpareDefence();
        boolean unexamined = verdict.status() == Status.UNEXAMINED;
        boolean exposed = verdict.state() == State.EXPOSED && !spare;
        InterfaceNote note = report.records().noteOn(verdict.key());
        return new Flow()
                .add(spare || unexamined ? exposure(verdict) : Marks.of(verdict))
                .add(
                        verdict.findings().isEmpty()
                                ? null
                                : Text.all("See finding ", links.keys(Section.FINDINGS, verdict.findings())))
                .note(Text.join(
                        " · ",
                        Arrays.asList(
                                signature(verdict),
                                !unexamined
                                                && exposed
                                                && verdict.status() != Status.HELD
                                                && verdict.status() != Status.ASSUMED
                                        ? verdict.limited()
                                                ? Caveat.Code.LIMITED_REACH.title()
                                                : verdict.reach().title()
                                        : null,
                                unexamined && exposed && verdict.findings().isEmpty()
                                        ? English.capitalised(verdict.summary())
                                        : null,
                                verdict.status() == Status.PERMITTED
                                                && English.filled(note.permitted())
                                                && !English.filled(note.permittedBy())
                                        ? "No name on the permit"
                                        : null,
                                verdict.authorised() && report.full()
                                        ? Text.all("Authority ", links.keys(Section.AUTHORITIES, verdict.authorities()))
                                        : null,
                                verdict.frozen() ? "Evidence purged" : null)));
    }

    /** Whether the owner signed its permit, its exclusion or their answer. */
    private Text signature(InterfaceVerdict verdict) {
        return Text.join(
                " · ",
                report.assessment().decisions().stream()
                        .filter(decision -> decision.key().equals(verdict.key()))
                        .map(OwnerDecision::standing)
                        .distinct()
                        .map(standing -> switch (standing) {
                            case SIGNED -> Text.of("Signed by the owner");
                            case TYPED -> Text.muted("Not signed");
                            case CHANGED, REFUSED -> Marks.wanting(English.capitalised(standing.meaning()));
                        })
                        .toList());
    }

    /** Each mechanism with the case that confirmed it, and what any other case came to. */
    List<Text> tests(InterfaceVerdict door) {
        List<CaseVerdict> cases = door.cases().stream()
                .flatMap(key -> report.assessment().caseVerdict(key).stream())
                .sorted(Comparator.comparing((CaseVerdict tested) -> !tested.counts())
                        .thenComparing(tested -> tested.holds() != (door.status() == Status.HELD))
                        .thenComparing(tested -> tested.outcome() != Outcome.CROSSED))
                .toList();
        boolean lacksOnlyMore = door.status() == Status.INCONCLUSIVE
                && cases.stream().filter(CaseVerdict::counts).allMatch(CaseVerdict::holds);
        List<Text> lines = new ArrayList<>();
        if (lacksOnlyMore) {
            lines.add(Text.of(English.sentence(English.capitalised(door.summary()))));
        }
        if (door.status() == Status.UNEXAMINED && report.severalWorkloads() && !cases.isEmpty()) {
            lines.add(Text.muted("In other workloads:"));
        }
        Set<Mechanism> stated = new HashSet<>();
        for (CaseVerdict tested : cases.stream().limit(MOST_CASES).toList()) {
            Mechanism mechanism =
                    tested.holds() && (door.status() == Status.HELD || door.status() == Status.INCONCLUSIVE)
                            ? tested.mechanism()
                            : null;
            lines.add(Text.all(
                    mechanism == null
                            ? tested.outcome() == Outcome.CROSSED && tested.standing() == CaseVerdict.Standing.COUNTS
                                    ? "Crossed by "
                                    : Text.all(Marks.of(tested), ": ")
                            : (stated.add(mechanism) ? English.capitalised(mechanism.because()) + ". " : "")
                                    + "Confirmed by ",
                    report.links().key(Section.CASES, tested.key()),
                    report.full() ? ", " + English.sentence(English.clip(tested.title(), 160)) : null,
                    evidenceOf(tested).isEmpty() ? null : " ",
                    Text.join(
                            report.full() ? "; " : " ",
                            evidenceOf(tested).stream()
                                    .map(report.grounds()::reference)
                                    .toList()),
                    "."));
        }
        if (cases.size() > MOST_CASES) {
            lines.add(Text.muted("And " + English.count(cases.size() - MOST_CASES, "more test") + "."));
        }
        return lines;
    }

    /** The first place in each of two files, which is commonly the probe's word and what bears it out. */
    static List<Reference> evidenceOf(CaseVerdict tested) {
        Set<String> files = new HashSet<>();
        return tested.why().reasons().stream()
                .map(Reason::reference)
                .filter(reference -> reference != null && files.add(reference.evidence()))
                .limit(2)
                .toList();
    }
}
