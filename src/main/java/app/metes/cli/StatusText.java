package app.metes.cli;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.fact.State;
import app.metes.workbench.assess.Assessed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An assessment as a page of text. */
final class StatusText {
    private static final int MOST_OBSTACLES = 8;

    private final Assessed assessed;
    private final Assessment assessment;
    private final List<String> lines = new ArrayList<>();

    StatusText(Assessed assessed) {
        this.assessed = assessed;
        this.assessment = assessed.assessment();
    }

    List<String> lines(List<ReviewShare> reviews) {
        String title = assessed.masking()
                .mask(Objects.requireNonNullElse(assessed.snapshot().frame().title(), "Untitled engagement"));
        lines.add(title + ", revision " + assessment.revision() + ": "
                + assessment.conclusion().id());
        protections();
        lines.addAll(Layout.wrap("", assessment.statement()));
        reviews(reviews);
        table(
                "Parts of the claim",
                assessment.claims(),
                part -> List.of(part.key().text(), part.conclusion().id(), part.says()));
        obstacles();
        if (!assessment.caveats().isEmpty()) {
            heading("Limits of this conclusion");
        }
        assessment
                .caveats()
                .forEach(
                        caveat -> lines.addAll(Layout.wrap("  - ", caveat.code().title() + ": " + caveat.text())));
        tested();
        table(
                "Inputs",
                assessment.inputReasons(),
                input -> List.of(input.input().id(), input.present() ? "present" : "missing"));
        interfaces();
        table(
                "The owner's decisions",
                assessment.decisions(),
                one -> List.of(
                        one.key().toString(), one.choice().id(), one.standing().id(), whoDecided(one)));
        routesAndOptions();
        table(
                "Tests",
                assessment.cases(),
                verdict -> List.of(verdict.key().text(), result(verdict), verdict.title() + qualifiers(verdict)));
        table(
                "Results for unknown tests",
                assessment.unassigned(),
                result -> List.of(
                        result.caseKey(), result.says(), result.reference().describe()));
        signals();
        table(
                "Leads to review",
                assessment.leads().stream()
                        .filter(lead -> lead.review() == null)
                        .limit(MOST_OBSTACLES)
                        .toList(),
                lead -> List.of(lead.key().text(), lead.title()));
        more(assessment.leads().stream().filter(lead -> lead.review() == null).count(), "--json lists them all");
        table(
                "Findings",
                assessment.findings(),
                finding -> List.of(
                        finding.key().text(),
                        finding.severity() == null ? "" : finding.severity().id(),
                        finding.standing() == FindingVerdict.Standing.CLOSED
                                ? English.inSentence(finding.standingInWords())
                                : finding.standing().id(),
                        finding.title()));
        table(
                "Disagreements",
                assessment.disagreements(),
                one -> List.of(
                        one.key().text(), one.open() ? "open" : "resolved", one.material() ? "blocks a pass" : ""));
        Optional.ofNullable(assessment.retest()).ifPresent(this::retest);
        table(
                "Evidence",
                assessment.evidence(),
                item -> List.of(
                        item.name(), item.revision().text(), item.source().id(), item.format(), condition(item)));
        return lines;
    }

    /** A refusal that holds nothing does not go under its outcome's name, which reads as a pass. */
    static String result(CaseVerdict verdict) {
        return holdsNothing(verdict) ? "holds nothing" : verdict.outcome().id();
    }

    /** A few words on an interface. Those on a refusal that holds nothing are long, and its obstacle has them. */
    static String summary(InterfaceVerdict verdict, Assessment assessment) {
        List<Key> refused = verdict.cases().stream()
                .filter(key -> verdict.status() == Status.INCONCLUSIVE
                        && assessment
                                .caseVerdict(key)
                                .flatMap(CaseVerdict::shortfall)
                                .isPresent())
                .toList();
        return refused.isEmpty()
                ? verdict.summary()
                : English.list(refused) + (refused.size() == 1 ? " was refused, but holds" : " were refused, but hold")
                        + " nothing";
    }

    private static boolean holdsNothing(CaseVerdict verdict) {
        return verdict.counts() && verdict.outcome().holds() && !verdict.holds();
    }

    private void protections() {
        lines.add("");
        assessment
                .protections()
                .forEach(one ->
                        lines.addAll(Layout.wrap("  %-9s".formatted(one.key().id()), one.line())));
        lines.addAll(List.of("", "'metes why FILE host' lists a protection's doors. Give any key on the left.", ""));
    }

    private void reviews(List<ReviewShare> reviews) {
        if (!reviews.isEmpty()) {
            heading("Review");
        }
        for (ReviewShare share : reviews) {
            lines.addAll(Layout.wrap("  - ", share.line()));
            English.or(share.reason(), "")
                    .lines()
                    .filter(English::filled)
                    .forEach(paragraph -> Layout.wrap("", paragraph).forEach(line -> lines.add("    | " + line)));
        }
    }

    private void tested() {
        table(
                "What was tested",
                assessment.tested().stream()
                        .limit(MOST_OBSTACLES)
                        .flatMap(system -> system.described().entrySet().stream())
                        .toList(),
                part -> List.of(part.getKey(), part.getValue()));
        more(assessment.tested().size(), "--json lists them all");
    }

    private static String whoDecided(OwnerDecision decision) {
        OwnerDecision.Signature signature = decision.signature();
        return signature == null
                ? English.or(decision.by(), "no name is given")
                : signature.sheet().name() + ", with the key of " + signature.signer();
    }

    private void obstacles() {
        if (!assessment.obstacles().isEmpty()) {
            heading("What stands in the way");
        }
        assessment.obstacles().stream()
                .limit(MOST_OBSTACLES)
                .forEach(obstacle -> lines.addAll(Layout.wrap("  - ", obstacle.text())));
        more(assessment.obstacles().size(), "'metes why FILE conclusion' lists them all");
    }

    private void interfaces() {
        Map<Boolean, List<InterfaceVerdict>> spare = assessment.interfaces().stream()
                .filter(one -> one.status() != Status.CLOSED || one.blocking())
                .collect(Collectors.partitioningBy(InterfaceVerdict::isSpareDefence));
        table(
                "Interfaces, the worst reach first",
                spare.getOrDefault(false, List.of()),
                one -> List.of(
                        one.key().toString(),
                        one.reach().id(),
                        one.state().id(),
                        one.status().id(),
                        summary(one, assessment) + whoHasIt(one)));
        table(
                "Further defences, which the claim does not need",
                spare.getOrDefault(true, List.of()),
                one -> List.of(
                        one.key().toString(),
                        (one.state() == State.EXPOSED ? "missing" : "not known") + whoHasIt(one)));
        String closed = assessment.interfaces().stream()
                .filter(one -> one.status() == Status.CLOSED && !one.blocking())
                .map(one -> one.key().toString())
                .collect(Collectors.joining(", "));
        if (!closed.isEmpty()) {
            heading("Closed, with no test");
            lines.addAll(Layout.wrap("  ", closed));
        }
    }

    private String whoHasIt(InterfaceVerdict verdict) {
        int assessed = assessment.byWorkload().size();
        if (assessed < 2 || verdict.workloads().isEmpty()) {
            return "";
        }
        int count = verdict.workloads().size();
        return " ["
                + (count == assessed
                        ? "all workloads"
                        : count > 2 ? count + " workloads" : English.list(verdict.workloads()))
                + "]";
    }

    private void routesAndOptions() {
        List<Route.Alike> routes = Route.folded(assessment.routes());
        table(
                "Routes, read from the configuration",
                routes.stream().limit(MOST_OBSTACLES).toList(),
                alike -> List.of(
                        alike.route().key().id(),
                        English.or(English.list(alike.workloads()), "The workload") + ": "
                                + English.list(alike.route().interfaces())));
        more(routes.size(), "--json lists them all");
        Route.bestCut(assessment.routes())
                .ifPresent(cut -> lines.add(
                        "  Closing " + cut.key() + " cuts the most: " + English.count(cut.routes(), "route") + "."));
        table(
                "Options",
                assessment.options(),
                option -> List.of(
                        option.key().text(),
                        "closes " + option.closes().size(),
                        "opens " + option.opens().size(),
                        "cuts " + English.count(option.routesCut().size(), "route"),
                        English.count(option.rerun().size(), "test") + " to run again"));
    }

    private void signals() {
        List<List<String>> rows = new ArrayList<>();
        for (SignalVerdict signal : assessment.signals()) {
            long waiting = signal.groups().stream()
                    .filter(SignalVerdict.Group::awaitsReview)
                    .count();
            rows.add(List.of(
                    signal.kind().id(),
                    signal.count() + (waiting == 0 ? "" : ", in " + English.count(waiting, "group") + " to review")));
        }
        assessment
                .unobservableSignals()
                .forEach(signal -> rows.add(List.of(signal.kind().id(), "not observable. " + signal.needs())));
        table("Signals", rows, row -> row);
    }

    private void retest(Retest retest) {
        List<Retest.Difference> all = Stream.of(retest.interfaces(), retest.versions(), retest.outcomes())
                .flatMap(List::stream)
                .toList();
        heading("Since " + retest.since() + ", which was "
                + retest.conclusionBefore().id());
        lines.addAll(Layout.table(all.stream()
                .map(one -> List.of(
                        one.key(),
                        Objects.requireNonNullElse(one.before(), "not listed") + " -> "
                                + Objects.requireNonNullElse(one.after(), "not stated")))
                .toList()));
        if (!retest.stale().isEmpty()) {
            lines.addAll(Layout.wrap("  Stale tests: ", joined(retest.stale())));
        }
        if (!retest.closedFindings().isEmpty()) {
            lines.addAll(Layout.wrap("  Findings now closed: ", joined(retest.closedFindings())));
        }
    }

    private static String qualifiers(CaseVerdict verdict) {
        List<String> words = Stream.<Term>concat(
                        Stream.of(verdict.standing()).filter(standing -> standing != CaseVerdict.Standing.COUNTS),
                        verdict.flags().stream())
                .map(Term::id)
                .toList();
        return words.isEmpty() ? "" : " [" + joined(words) + "]";
    }

    private static String condition(EvidenceEntry item) {
        if (item.purged()) {
            return "purged";
        }
        return item.warnings().isEmpty() ? "" : English.count(item.warnings().size(), "warning");
    }

    private static String joined(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    private void more(long total, String where) {
        if (total > MOST_OBSTACLES) {
            lines.add("  and " + (total - MOST_OBSTACLES) + " more: " + where + ".");
        }
    }

    private <T> void table(String heading, List<T> items, Function<T, List<String>> row) {
        if (!items.isEmpty()) {
            heading(heading);
            lines.addAll(Layout.table(items.stream().map(row).toList()));
        }
    }

    private void heading(String text) {
        lines.addAll(List.of("", text));
    }
}
