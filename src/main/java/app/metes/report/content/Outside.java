package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Section;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Page one's list of what the conclusion does not cover, the worst reach first, and of what weakens the rest. */
record Outside(ReportData report, PageOneBudget budget) {
    static final List<Status> STATUSES = List.of(Status.UNEXAMINED, Status.ASSUMED, Status.EXCLUDED, Status.PERMITTED);

    FieldList form() {
        Assessment assessment = report.assessment();
        FieldList form = new FieldList();
        for (Status status : STATUSES) {
            List<InterfaceVerdict> verdicts = report.interfaces(status);
            if (!verdicts.isEmpty()) {
                form.with(
                        Text.all(Marks.of(status), Text.muted("\u00a0(" + verdicts.size() + ")")),
                        switch (status) {
                            case UNEXAMINED -> byReach(verdicts);
                            case ASSUMED -> Text.some("; ", verdicts, Math.min(4, budget.foremost()), this::assumed);
                            default ->
                                names(verdicts, verdicts.stream().anyMatch(verdict -> Matrix.grave(verdict.reach())));
                        });
            } else if (status == Status.UNEXAMINED) {
                form.with(
                        Marks.of(status),
                        assessment.interfaces().isEmpty()
                                ? "All of it: no evidence shows any interface."
                                : "None among the interfaces found. The evidence may not show every interface.");
            }
        }
        List<Text> brief = new ArrayList<>();
        for (Caveat caveat : assessment.caveats()) {
            Text words = caveat(caveat);
            form.with(caveat.code().title(), budget.tight() ? null : words);
            brief.add(Text.all(Text.bold(caveat.code().title() + ": "), words));
        }
        List<String> missing = assessment.inputReasons().stream()
                .filter(input -> !input.present())
                .map(input -> English.inSentence(input.input().title()))
                .toList();
        List<String> unseen = assessment.unobservableSignals().stream()
                .map(signal -> English.inSentence(signal.kind().title()))
                .toList();
        List<LeadVerdict> advisories = report.unreviewedAdvisories();
        return form.with("Also", budget.tight() ? Text.join(" ", brief) : null)
                .with("Inputs missing", English.capitalised(String.join(", ", missing)))
                .with(
                        "Known flaws",
                        advisories.isEmpty()
                                ? null
                                : Text.all(
                                        "The versions in use match " + advisories.size()
                                                + (advisories.size() == 1
                                                        ? " published advisory"
                                                        : " published advisories")
                                                + " that nobody has reviewed",
                                        report.links().see(Chapter.OUTSIDE),
                                        "."))
                .with(
                        "Not observable",
                        unseen.isEmpty()
                                ? null
                                : Text.all(
                                        assessment.signals().isEmpty()
                                                ? "No log could be checked for suspicious activity"
                                                : budget.others() < 5 || unseen.size() > 2
                                                        ? "The logs cannot show " + English.count(unseen.size(), "kind")
                                                                + " of suspicious activity"
                                                        : "The logs cannot show: " + String.join("; ", unseen),
                                        report.links().see(Chapter.OUTSIDE),
                                        "."));
    }

    /** Its own sentences where there is space for them, and otherwise the names of its subjects. */
    private Text caveat(Caveat caveat) {
        Section about =
                caveat.subjects().stream().map(Subject::section).findFirst().orElse(Section.ENGAGEMENT);
        Text pointer = budget.tight() ? Text.EMPTY : report.links().see(Chapter.CONCLUSION);
        if (caveat.text().length() <= budget.prose() && !(budget.tight() && about == Section.CASES)) {
            return Text.of(caveat.text());
        }
        if (about == Section.CASES) {
            return Text.all(
                    Text.some(
                            ", ",
                            caveat.subjects(),
                            3 * budget.foremost(),
                            subject -> English.clip(subject.label(), budget.name())),
                    ".",
                    pointer);
        }
        List<InterfaceVerdict> exposed = caveat.subjects().stream()
                .filter(_ -> about == Section.INTERFACES)
                .flatMap(subject -> report.links().verdictOn(subject.label()).stream())
                .filter(verdict -> verdict.state() == State.EXPOSED)
                .toList();
        return exposed.isEmpty()
                ? Text.all(budget.clip(caveat.text()), pointer)
                : Text.all(
                        English.count(caveat.subjects().size(), "interface") + ". The configuration shows as exposed: ",
                        names(exposed, true),
                        ".",
                        pointer);
    }

    private Text byReach(List<InterfaceVerdict> verdicts) {
        List<Text> parts = new ArrayList<>();
        for (Reach reach : Reach.values()) {
            List<InterfaceVerdict> open = verdicts.stream()
                    .filter(verdict -> verdict.state() == State.EXPOSED && verdict.reach() == reach)
                    .toList();
            if (!open.isEmpty()) {
                parts.add(Text.all(Marks.of(reach), ": ", names(open, Matrix.grave(reach))));
            }
        }
        List<InterfaceVerdict> unknown = verdicts.stream()
                .filter(verdict -> verdict.state() != State.EXPOSED)
                .toList();
        if (!unknown.isEmpty()) {
            parts.add(Text.all(Text.bold("May or may not be open"), ": ", names(unknown, false)));
        }
        return Text.all(
                Text.join(budget.tight() ? ". " : Text.BREAK, parts),
                report.links().see(Chapter.OUTSIDE));
    }

    /** Many of one kind are counted, so that they crowd out no other kind. */
    private Text names(List<InterfaceVerdict> verdicts, boolean foremost) {
        int most = foremost ? budget.foremost() : budget.others();
        if (most == 0 && verdicts.size() > 1) {
            return Text.of(English.count(verdicts.size(), "interface"));
        }
        List<List<InterfaceVerdict>> named = verdicts.stream()
                .collect(
                        Collectors.groupingBy(verdict -> verdict.key().bare(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(kind -> verdicts.size() > most && kind.size() > 2
                        ? Stream.of(kind)
                        : kind.stream().map(List::of))
                .toList();
        int shown = named.size() == most + 1 ? named.size() : Math.max(1, most);
        Text first = Text.join(
                "; ",
                named.stream().limit(shown).map(kind -> name(kind, foremost)).toList());
        int rest = named.stream().skip(shown).mapToInt(List::size).sum();
        return Text.all(first, rest == 0 ? null : "; and " + rest + " more");
    }

    private Text name(List<InterfaceVerdict> alike, boolean foremost) {
        InterfaceVerdict verdict = alike.getFirst();
        if (alike.size() > 1) {
            return Text.of(English.clip(
                            report.records().catalogue().titleOf(verdict.key().bare()), budget.name()) + "\u00a0×\u00a0"
                    + alike.size());
        }
        Text more = Text.join(
                ", ",
                Arrays.asList(
                        foremost && verdict.status() == Status.UNEXAMINED
                                ? English.clip(report.whoHas(verdict), budget.name())
                                : null,
                        verdict.findings().isEmpty()
                                ? null
                                : "finding\u00a0"
                                        + English.clip(
                                                verdict.findings().getFirst().text(), budget.name())));
        return Text.all(
                PageOneBudget.abridge(verdict.title(), budget.name()),
                more.isEmpty() ? null : Text.muted(" (" + more.plain() + ")"));
    }

    private String assumed(InterfaceVerdict verdict) {
        String title = verdict.version() == null
                ? verdict.title()
                : report.records().catalogue().titleOf(verdict.key().bare());
        return PageOneBudget.abridge(title, budget.name()) + ": " + English.clip(verdict.summary(), 2 * budget.name());
    }
}
