package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.State;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Section;
import app.metes.report.map.Matrix;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The interfaces, the worst first: in the body those that lie outside the conclusion, and in the register all the others. */
record InterfaceTables(ReportData report) {
    private static final int IN_THE_BODY = 20;
    private static final int IN_THE_REGISTER = 80;
    private static final int MOST_REASONS = 2;

    Flow outside() {
        Assessment assessment = report.assessment();
        Map<Boolean, List<InterfaceVerdict>> exposed = unexamined();
        FieldList logs = new FieldList();
        assessment
                .unobservableSignals()
                .forEach(signal ->
                        logs.with(signal.kind().title(), English.sentence(English.capitalised(signal.needs()))));
        Flow flow = new Flow()
                .lead(
                        "The conclusion does not cover anything in this section, any other revision, or any interface that the evidence does not show.")
                .section(
                        "Open, and not examined",
                        "These are open to a workload, or count as open until evidence shows otherwise. No test shows what they allow.",
                        foremost(exposed.getOrDefault(true, List.of())))
                .section(
                        "Not known to be open or closed",
                        "The evidence does not settle these.",
                        foremost(exposed.getOrDefault(false, List.of())))
                .section("Assumed, excluded or permitted", foremost(agreed()));
        return flow.section(
                        "Known flaws that nobody has reviewed",
                        "The versions in use match these advisories. Each is a question for the runtime's owner, since a vendor may have mended it in an older version.",
                        new Reviews(report).unreviewedAdvisories())
                .section(
                        "What the logs could not show",
                        "Without the right log or a policy to compare it with, silence proves nothing.",
                        logs);
    }

    Flow register() {
        List<InterfaceVerdict> further = Stream.concat(
                        unexamined().values().stream()
                                .sorted(Comparator.comparing(list ->
                                        !list.isEmpty() && list.getFirst().state() != State.EXPOSED)),
                        Stream.of(agreed()))
                .flatMap(list -> list.stream().skip(IN_THE_BODY))
                .toList();
        List<InterfaceVerdict> tested = Stream.of(Status.CROSSED, Status.INCONCLUSIVE, Status.HELD)
                .flatMap(status -> report.interfaces(status).stream())
                .toList();
        Map<Boolean, List<InterfaceVerdict>> closed = report.interfaces(Status.CLOSED).stream()
                .collect(Collectors.partitioningBy(InterfaceVerdict::closedOnReview));
        Grid absent = new Grid().column("Interface", 34).column("What the configuration shows", 66);
        absent.rows(
                closed.getOrDefault(false, List.of()),
                IN_THE_REGISTER,
                "closed interface",
                verdict -> absent.rowFor(Subject.of(verdict.key()), verdict.title(), basis(verdict, 1)));
        Grid kinds = new Grid().column("Kind", 30).column("Surface", 14).column("Exposed when", 56);
        report.records()
                .all(CustomKind.class)
                .forEach(kind -> kinds.row(English.or(kind.title(), kind.label()), kind.surface(), kind.exposedWhen()));
        return new Flow()
                .section("Tested", table(tested, IN_THE_REGISTER))
                .section("Further interfaces outside the conclusion", table(further, IN_THE_REGISTER))
                .section(
                        Caveat.Code.CLOSED_ON_REVIEW.title(),
                        "A person judged these to be closed, on the evidence cited. That is not a test.",
                        table(closed.getOrDefault(true, List.of()), IN_THE_REGISTER))
                .section(
                        "Closed by configuration",
                        "The configuration shows that these are absent. That is a reading of settings, not a test.",
                        absent)
                .section("Kinds added for this engagement", kinds);
    }

    private Map<Boolean, List<InterfaceVerdict>> unexamined() {
        return report.interfaces(Status.UNEXAMINED).stream()
                .collect(Collectors.partitioningBy(verdict -> verdict.state() == State.EXPOSED));
    }

    private List<InterfaceVerdict> agreed() {
        return Stream.of(Status.ASSUMED, Status.EXCLUDED, Status.PERMITTED)
                .flatMap(status -> report.interfaces(status).stream())
                .toList();
    }

    private Flow foremost(List<InterfaceVerdict> verdicts) {
        int more = verdicts.size() - IN_THE_BODY;
        return new Flow()
                .add(table(verdicts.stream().limit(IN_THE_BODY).toList(), IN_THE_BODY))
                .note(
                        more <= 0
                                ? ""
                                : Text.all(
                                        "The register goes on with " + English.count(more, "more interface")
                                                + " like these",
                                        report.links().see(Chapter.INTERFACES),
                                        "."));
    }

    private Grid table(List<InterfaceVerdict> verdicts, int most) {
        Grid grid = new Grid().column("Interface", 31).column("Standing", 20).column("Basis", 49);
        Set<String> explained = new HashSet<>();
        return grid.rows(verdicts, most, "interface", verdict -> {
            String access = verdict.readOnly() == null ? null : verdict.readOnly() ? "Read-only" : "Writable";
            String who = report.whoHas(verdict);
            grid.rowFor(
                    Subject.of(verdict.key()),
                    new Flow()
                            .add(Text.bold(verdict.title()))
                            .note(Text.join(" · ", Arrays.asList(access, who.isEmpty() ? null : "In " + who))),
                    standing(verdict),
                    new Flow()
                            .add(stakes(verdict, explained))
                            .add(basis(verdict, report.severalWorkloads() ? 1 : MOST_REASONS)));
        });
    }

    /** Why an owner should care that it is exposed and unexamined, said once for each kind. */
    private static String stakes(InterfaceVerdict verdict, Set<String> explained) {
        boolean open = verdict.status() == Status.UNEXAMINED
                && verdict.state() == State.EXPOSED
                && verdict.findings().isEmpty();
        return KindGuide.of(verdict.key())
                .filter(_ -> open && explained.add(verdict.key().kind()))
                .map(KindGuide::allows)
                .orElse("");
    }

    private Flow standing(InterfaceVerdict verdict) {
        Links links = report.links();
        boolean unexamined = verdict.status() == Status.UNEXAMINED;
        boolean exposed = verdict.state() == State.EXPOSED;
        return new Flow()
                .add(
                        !unexamined
                                ? Marks.of(verdict.status())
                                : exposed
                                        ? Marks.of(verdict.reach())
                                        : "If open: "
                                                + English.inSentence(
                                                        verdict.reach().title()))
                .add(
                        verdict.findings().isEmpty()
                                ? null
                                : Text.all("See finding ", links.keys(Section.FINDINGS, verdict.findings())))
                .note(Text.lines(
                        !unexamined && exposed && verdict.status() != Status.HELD && verdict.status() != Status.ASSUMED
                                ? verdict.reach().title()
                                : null,
                        unexamined && exposed && verdict.findings().isEmpty()
                                ? English.capitalised(verdict.summary())
                                : null,
                        verdict.cases().isEmpty()
                                ? null
                                : Text.all(
                                        unexamined && report.severalWorkloads()
                                                ? "In other workloads, tested by "
                                                : "Tested by ",
                                        links.keys(Section.CASES, verdict.cases())),
                        verdict.authorised()
                                ? Text.all("Authority ", links.keys(Section.AUTHORITIES, verdict.authorities()))
                                : null,
                        verdict.frozen() ? "Evidence purged" : null));
    }

    /** Its cases, authorities and findings stand beside it, so they are not said again. What a person decided is never cut. */
    private Flow basis(InterfaceVerdict verdict, int mostFromFiles) {
        Set<Section> beside = verdict.status() == Status.CLOSED
                ? Set.of()
                : Set.of(Section.CASES, Section.AUTHORITIES, Section.FINDINGS);
        Set<String> concerned = Set.copyOf(Matrix.workloadsOf(verdict, report.assessment()));
        List<Reason> reasons = verdict.why().reasons().stream()
                .filter(reason -> reason.workload() == null
                        || !report.severalWorkloads()
                        || concerned.contains(reason.workload()))
                .filter(reason -> reason.code() != Reason.Code.REPEATS
                        && reason.code() != Reason.Code.OWN_NOTE
                        && reason.code() != Reason.Code.NO_AUTHORITY)
                .filter(reason -> reason.about() == null
                        || !beside.contains(reason.about().section())
                        || reason.code() != null)
                .toList();
        Map<Boolean, List<Reason>> fromFiles = reasons.stream()
                .collect(Collectors.partitioningBy(reason -> reason.reference() != null
                        && reason.about() == null
                        && reason.code() != Reason.Code.CLOSED_ON_REVIEW));
        return report.grounds()
                .brief(fromFiles.getOrDefault(true, List.of()), mostFromFiles)
                .add(report.grounds().brief(fromFiles.getOrDefault(false, List.of()), 8))
                .add(Markdown.blocks(report.records().noteOn(verdict.key()).note()));
    }
}
