package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Page one's list of what the conclusion does not speak for. Management and host interfaces come first, by name. */
record Outside(ReportData report, PageOneBudget budget) {
    static final List<Status> STATUSES = List.of(Status.UNEXAMINED, Status.ASSUMED, Status.EXCLUDED, Status.PERMITTED);

    FieldList form() {
        FieldList form = new FieldList();
        for (Status status : STATUSES) {
            List<InterfaceVerdict> verdicts = report.assessment().interfaces().stream()
                    .filter(verdict -> verdict.status() == status)
                    .toList();
            if (!verdicts.isEmpty()) {
                Text label = Text.all(Marks.of(status), Text.muted("\u00a0(" + verdicts.size() + ")"));
                form.with(label, status == Status.ASSUMED ? assumed(verdicts) : bySurface(verdicts));
            } else if (status == Status.UNEXAMINED) {
                form.with(
                        Marks.of(status),
                        report.assessment().interfaces().isEmpty()
                                ? "All of it: no evidence shows any interface."
                                : "None among the interfaces found. The evidence may not show every interface.");
            }
        }
        List<String> missing = report.assessment().inputReasons().stream()
                .filter(input -> !input.present())
                .map(input -> English.inSentence(input.input().title()))
                .toList();
        int unobservable = report.assessment().unobservableSignals().size();
        return form.with("Crossings set aside", cases(verdict -> verdict.standing() == CaseVerdict.Standing.SET_ASIDE))
                .with("Not retested", cases(verdict -> verdict.outcome() == Outcome.RELIED_ON))
                .with("Evidence purged", cases(verdict -> verdict.flags().contains(CaseVerdict.Flag.EVIDENCE_PURGED)))
                .with("Inputs missing", English.capitalised(String.join(", ", missing)))
                .with(
                        "Not observable",
                        unobservable == 0
                                ? null
                                : Text.all(
                                        unobservable + " of the six signals",
                                        Chapter.SIGNALS.pointer().bracketed()));
    }

    private Text bySurface(List<InterfaceVerdict> verdicts) {
        List<Text> parts = new ArrayList<>();
        List<InterfaceVerdict> rest = new ArrayList<>(verdicts);
        boolean cut = false;
        for (Surface surface : List.of(Surface.MANAGEMENT, Surface.HOST)) {
            List<InterfaceVerdict> here = verdicts.stream()
                    .filter(verdict -> verdict.surface() == surface)
                    .toList();
            rest.removeIf(verdict -> verdict.surface() == surface);
            if (!here.isEmpty()) {
                parts.add(Text.all(
                        Text.bold(surface == Surface.HOST ? "On the host: " : "Management: "),
                        names(here, budget.foremost())));
                cut |= here.size() > budget.foremost();
            }
        }
        if (!rest.isEmpty()) {
            Text named = budget.others() == 0 && rest.size() > 1
                    ? Text.of(English.count(rest.size(), "interface"))
                    : names(rest, Math.max(1, budget.others()));
            parts.add(Text.all(parts.isEmpty() ? null : Text.bold("Elsewhere: "), named));
            cut |= rest.size() > Math.max(1, budget.others());
        }
        Text list = Text.join(budget.others() == 0 ? ". " : Text.BREAK, parts);
        return cut ? Text.all(list, Chapter.BOUNDARY.pointer().bracketed()) : list;
    }

    /** What is known to be exposed comes first. Many of one kind are counted, so that they crowd out no other kind. */
    private Text names(List<InterfaceVerdict> verdicts, int most) {
        record Alike(InterfaceKey kind, boolean unknown) {}
        Map<Alike, List<InterfaceVerdict>> kinds = verdicts.stream()
                .sorted(Comparator.comparing(verdict -> verdict.state() == State.UNKNOWN))
                .collect(Collectors.groupingBy(
                        verdict -> new Alike(verdict.key().bare(), verdict.state() == State.UNKNOWN),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Text> known = new ArrayList<>();
        List<Text> unknown = new ArrayList<>();
        kinds.forEach((alike, members) -> {
            List<Text> names = alike.unknown() ? unknown : known;
            if (verdicts.size() > most && members.size() > 2) {
                names.add(Text.of(English.clip(report.records().catalogue().titleOf(alike.kind()), budget.name())
                        + "\u00a0×\u00a0" + members.size()));
            } else {
                members.forEach(verdict -> names.add(Text.of(PageOneBudget.abridge(verdict.title(), budget.name()))));
            }
        });
        if (unknown.size() == 1) {
            unknown.set(0, Text.all(unknown.getFirst(), Text.muted(" (state\u00a0unknown)")));
        } else if (!unknown.isEmpty()) {
            unknown.set(0, Text.all(Text.muted("State unknown: "), unknown.getFirst()));
        }
        return PageOneBudget.some(
                Stream.concat(known.stream(), unknown.stream()).toList(), most);
    }

    private Text assumed(List<InterfaceVerdict> verdicts) {
        List<Text> names = verdicts.stream()
                .map(verdict -> Text.of(PageOneBudget.abridge(
                                versioned(verdict)
                                        ? report.records()
                                                .catalogue()
                                                .titleOf(verdict.key().bare())
                                        : verdict.title(),
                                budget.name())
                        + ": " + English.clip(verdict.summary(), 2 * budget.name())))
                .toList();
        return PageOneBudget.some(names, Math.min(4, budget.foremost()));
    }

    /** Whether its summary already names the layer, with its version. */
    private static boolean versioned(InterfaceVerdict verdict) {
        return verdict.summary().startsWith(verdict.key().target() + " ");
    }

    private Text cases(Predicate<CaseVerdict> which) {
        List<Text> names = report.assessment().cases().stream()
                .filter(which)
                .map(verdict -> Text.all(
                        report.links()
                                .to(
                                        new Subject(Section.CASES, verdict.key().text()),
                                        English.clip(verdict.key().text(), budget.name())),
                        budget.others() == 0 ? null : " " + English.clip(verdict.title(), budget.name())))
                .toList();
        int most = budget.others() == 0 ? budget.foremost() : budget.others() * 2;
        return Text.all(
                PageOneBudget.some(names, most),
                names.size() > most ? Chapter.CASES.pointer().bracketed() : null);
    }
}
