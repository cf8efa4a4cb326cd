package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Section;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Page one's list of what the conclusion does not cover, the worst reach first, and of what weakens the rest. */
record NotCoveredList(ReportData report, PageOneBudget budget) {

    FieldList form() {
        Assessment assessment = report.assessment();
        FieldList form = new FieldList();
        List<InterfaceVerdict> unexamined = listed(Status.UNEXAMINED);
        List<InterfaceVerdict> open = unexamined.stream()
                .filter(verdict -> verdict.state() == State.EXPOSED)
                .toList();
        List<InterfaceVerdict> unknown = unexamined.stream()
                .filter(verdict -> verdict.state() != State.EXPOSED)
                .toList();
        form.with(Marks.worded(Status.UNEXAMINED, "Open, not tested"), open.isEmpty() ? null : byReach(open))
                .with(
                        Marks.worded(Status.UNEXAMINED, "Not known"),
                        assessment.interfaces().isEmpty()
                                ? "All of it: no evidence shows any interface."
                                : unknown.isEmpty()
                                        ? null
                                        : Text.all(
                                                budget.tight() && unknown.size() > 1
                                                        ? English.count(unknown.size(), "interface")
                                                                + " may be open. The worst "
                                                                + English.inSentence(unknown.getFirst()
                                                                        .reach()
                                                                        .title())
                                                        : Text.all("These may be open: ", names(unknown, false)),
                                                report.links().see(Chapter.OUTSIDE)))
                .with(
                        Marks.of(Status.ASSUMED),
                        Text.some("; ", listed(Status.ASSUMED), Math.min(4, budget.foremost()), this::assumed));
        for (Status status : List.of(Status.EXCLUDED, Status.PERMITTED)) {
            List<InterfaceVerdict> waived = listed(status);
            form.with(
                    Marks.of(status),
                    names(waived, waived.stream().anyMatch(verdict -> Matrix.grave(verdict.reach()))));
        }
        Map<String, Text> limits = new LinkedHashMap<>();
        assessment.caveats().forEach(caveat -> limits.put(caveat.code().title(), caveat(caveat)));
        gaps(limits);
        limits.put(
                "Reviewed by",
                Text.join(
                        " ",
                        List.of(
                                Text.some(
                                        " ",
                                        report.handOver().reviews(),
                                        Math.min(2, budget.foremost()),
                                        share -> English.clip(share.reviewer(), budget.name()) + ": "
                                                + (share.items() == 0
                                                        ? "no single items"
                                                        : share.reviewed() + " of "
                                                                + English.count(share.items(), "item"))
                                                + (share.decision() == ReviewShare.Opinion.CONCUR
                                                        ? ", and concurred with "
                                                                + (share.issue() == null
                                                                        ? "the report"
                                                                        : "issue " + share.issue())
                                                        : "")
                                                + "."),
                                objections())));
        limits.values().removeIf(Text::isEmpty);
        form.with(new OwnersWord(report).form(budget));
        if (!budget.tight()) {
            limits.forEach(form::with);
            return form;
        }
        return form.with(
                "Also",
                Text.join(
                        " ",
                        limits.entrySet().stream()
                                .map(limit -> Text.all(Text.bold(limit.getKey() + ": "), limit.getValue()))
                                .toList()));
    }

    /** From the records, since an edit makes a reviewer's mark lapse, and must not take their objection off the page. */
    private Text objections() {
        List<Disagreement> signed = report.handOver().records().all(Disagreement.class).stream()
                .filter(entry -> entry.objection() != null)
                .toList();
        long open = signed.stream().filter(Disagreement::open).count();
        List<String> counts = Stream.of(
                        Map.entry(" open", open), Map.entry(" resolved by the assessor", signed.size() - open))
                .filter(count -> count.getValue() > 0)
                .map(count -> count.getValue() + count.getKey())
                .toList();
        return signed.isEmpty() ? Text.EMPTY : Text.of("Signed objections: " + English.list(counts) + ".");
    }

    /** What the assessment lacked: inputs, reviews of advisories, and logs. */
    private void gaps(Map<String, Text> limits) {
        Assessment assessment = report.assessment();
        List<String> missing = assessment.inputReasons().stream()
                .filter(input -> !input.present())
                .map(input -> English.inSentence(input.input().title()))
                .toList();
        List<String> unseen = assessment.unobservableSignals().stream()
                .map(signal -> English.inSentence(signal.kind().title()))
                .toList();
        int advisories = report.unreviewedAdvisories().size();
        Text pointer = Text.all(budget.tight() ? null : report.links().see(Chapter.OUTSIDE), ".");
        limits.put("Inputs missing", Text.of(English.sentence(English.capitalised(String.join(", ", missing)))));
        long unconfirmed = assessment.obstacles().stream()
                .filter(obstacle -> obstacle.code() == Obstacle.Code.FILE_UNCONFIRMED)
                .flatMap(obstacle -> obstacle.subjects().stream())
                .distinct()
                .count();
        if (unconfirmed > 0) {
            limits.put(
                    "Not confirmed",
                    Text.of(English.count(unconfirmed, "configuration file")
                            + ", which Metes cannot check by itself."));
        }
        if (advisories > 0) {
            String count = advisories + (advisories == 1 ? " published advisory" : " published advisories");
            limits.put(
                    "Known flaws",
                    Text.all(
                            budget.tight()
                                    ? count + ", not reviewed"
                                    : "The versions in use match " + count + " that nobody has reviewed",
                            pointer));
        }
        if (!unseen.isEmpty()) {
            limits.put(
                    "Gaps in the logs",
                    Text.all(
                            assessment.signals().isEmpty()
                                    ? "No log could be checked for suspicious activity"
                                    : unseen.size() <= Math.min(2, budget.others())
                                            ? "They cannot show: " + String.join("; ", unseen)
                                            : "They cannot show " + English.count(unseen.size(), "kind")
                                                    + " of suspicious activity",
                            pointer));
        }
    }

    private List<InterfaceVerdict> listed(Status status) {
        return report.interfaces(status).stream()
                .filter(verdict -> !isToldElsewhere(verdict))
                .toList();
    }

    /** What a finding reports is part of the conclusion. Missing defences have their own line, as has a protection that is not claimed. */
    private boolean isToldElsewhere(InterfaceVerdict verdict) {
        return verdict.isSpareDefence()
                || report.isReported(verdict)
                || (verdict.status() == Status.UNEXAMINED
                        && verdict.state() != State.EXPOSED
                        && report.isUnclaimed(verdict));
    }

    /** Its own sentences where there is space for them, and otherwise the names of its subjects. */
    private Text caveat(Caveat caveat) {
        Section about =
                caveat.subjects().stream().map(Subject::section).findFirst().orElse(Section.ENGAGEMENT);
        Text pointer = budget.tight() ? Text.EMPTY : report.links().see(Chapter.CONCLUSION);
        List<InterfaceVerdict> named = caveat.subjects().stream()
                .filter(_ -> about == Section.INTERFACES)
                .flatMap(subject -> report.links().verdictOn(subject.label()).stream())
                .toList();
        Text ownWords = switch (caveat.code()) {
            case MISSING_DEFENCES ->
                Text.all(budget.tight() ? null : "Each of these takes away a layer of safety: ", kinds(named), ".");
            case LIMITED_REACH ->
                Text.all(
                        budget.tight() ? null : "Said to give less than the host or the cluster: ",
                        names(named, true),
                        ".");
            case STATED_MECHANISM ->
                Text.all(
                        budget.tight() ? null : "Only a person says that what stopped the test stops everything: ",
                        names(named, false),
                        ".");
            default -> null;
        };
        if (ownWords != null) {
            return ownWords;
        }
        if (caveat.text().length() <= budget.prose() && !(budget.tight() && about == Section.CASES)) {
            return Text.of(caveat.text());
        }
        if (about == Section.CASES && budget.steps() == 0 && caveat.subjects().size() > 3 * budget.foremost()) {
            return Text.of(English.count(caveat.subjects().size(), "test") + ".");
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
        List<InterfaceVerdict> exposed = named.stream()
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

    /** The catalogue has few kinds of defence, so each is always named. */
    private String kinds(List<InterfaceVerdict> defences) {
        return defences.stream()
                .map(verdict ->
                        report.records().catalogue().titleOf(verdict.key().bare()))
                .distinct()
                .collect(Collectors.joining("; "));
    }

    private Text byReach(List<InterfaceVerdict> verdicts) {
        List<Text> parts = new ArrayList<>();
        for (Reach reach : Reach.values()) {
            List<InterfaceVerdict> open = verdicts.stream()
                    .filter(verdict -> verdict.reach() == reach)
                    .toList();
            if (!open.isEmpty()) {
                parts.add(Text.all(Marks.of(reach), ": ", names(open, Matrix.grave(reach))));
            }
        }
        return Text.all(Text.join(". ", parts), report.links().see(Chapter.OUTSIDE));
    }

    /** Many of one kind are counted, so that they crowd out no other kind. */
    Text names(List<InterfaceVerdict> verdicts, boolean foremost) {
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
                        verdict.blocking()
                                        && (verdict.status() == Status.PERMITTED || verdict.status() == Status.EXCLUDED)
                                ? "still stands against the claim"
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
