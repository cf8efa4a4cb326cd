package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Case;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every step once: the fix of each open finding, and whatever else stands against the claim. */
final class ActionPlan {
    private static final int MOST_LISTED = 100;
    private static final int MOST_NAMED = 12;
    private static final int LONGEST = 400;
    private static final Pattern NEXT_SENTENCE = Pattern.compile("(?<=\\p{Ll}{2}\\.) (?=\\p{Lu})");

    /** @param now whether the claim waits for it */
    record Step(int number, boolean now, Work work) {}

    sealed interface Work {}

    record Fix(FindingVerdict verdict, Finding finding) implements Work {}

    /**
     * Obstacles that one action removes.
     *
     * @param subjects those of theirs that no other step covers
     */
    record Settle(List<Obstacle> alike, List<Subject> subjects) implements Work {}

    private final ReportData report;
    private final List<Step> steps = new ArrayList<>();

    ActionPlan(ReportData report) {
        this.report = report;
        Set<Subject> blocking = subjects(_ -> true);
        Set<Subject> fixed = subjects(code -> code == Obstacle.Code.RESIDUAL_CHECK_MISSING);
        List<Fix> fixes = report.findingsWorstFirst().stream()
                .filter(verdict -> verdict.standing() == FindingVerdict.Standing.OPEN)
                .map(verdict -> new Fix(verdict, report.recorded(Finding.class, verdict.key())))
                .filter(fix -> !fixed.contains(Subject.of(fix.finding())))
                .toList();
        Map<Boolean, List<Fix>> needed = fixes.stream()
                .collect(Collectors.partitioningBy(fix ->
                        fix.verdict().blocking() || coveredBy(fix.finding()).anyMatch(blocking::contains)));
        Map<Boolean, List<Settle>> urgent =
                rest(fixes).stream().collect(Collectors.partitioningBy(ActionPlan::isUrgent));
        add(urgent.get(true), true);
        add(needed.get(true), true);
        add(urgent.get(false), true);
        add(needed.get(false), false);
    }

    List<Step> steps() {
        return List.copyOf(steps);
    }

    Flow write() {
        return new Flow()
                .section("Now", "The claim cannot be supported until each of these is done.", table(true))
                .section("Later", "The conclusion does not wait for these.", table(false))
                .note(
                        steps.stream().noneMatch(Step::now)
                                ? ""
                                : "Only a finding has an estimate of effort and a date. Any other step falls to whoever decides. A protection is restored once all its steps are done and a retest confirms them."
                                        + (report.hasProtections()
                                                ? " Every other protection depends on the host's."
                                                : ""))
                .add(new FieldList()
                        .with("The owner's choice", wayOn())
                        .with(
                                "Review again when",
                                Markdown.blocks(report.frame().revisitWhen())));
    }

    private Grid table(boolean now) {
        Grid grid = new Grid()
                .column("No.", 5)
                .column("Step", 51)
                .column("Owner", 14)
                .column("Effort", 8)
                .column("Due", 12)
                .column("Restores", 10);
        return grid.rows(
                steps.stream().filter(step -> step.now() == now).toList(),
                MOST_LISTED,
                "step",
                step -> grid.row(
                        Text.bold(step.number()),
                        switch (step.work()) {
                            case Fix fix -> describe(fix, LONGEST, LONGEST, false);
                            case Settle settle -> describe(settle);
                        },
                        English.clip(owner(step), 80),
                        effort(step),
                        due(step),
                        restores(step)));
    }

    /** @param brief whether to give only the first sentence of its recommendation */
    Text describe(Fix fix, int prose, int name, boolean brief) {
        String whole = Markdown.opening(English.or(fix.finding().recommendation(), ""));
        boolean untested = report.links()
                .verdictOn(fix.finding().interfaceKey())
                .filter(report::isReported)
                .isPresent();
        String action = brief ? NEXT_SENTENCE.split(whole, 2)[0] : whole;
        return Text.join(
                " ",
                Arrays.asList(
                        fix.verdict().severity() == null ? null : Marks.severity(fix.verdict()),
                        English.sentence(English.clip(fix.verdict().title(), prose)),
                        Text.bold(English.sentence(English.clip(action, prose))),
                        report.links()
                                .to(
                                        Subject.of(fix.finding()),
                                        "(" + English.clip(fix.finding().key().text(), name)
                                                + (untested ? ",\u00a0not\u00a0tested)" : ")"))));
    }

    private Text describe(Settle settle) {
        Obstacle first = settle.alike().getFirst();
        Text problem = ObstacleWording.isToldByNames(first) && settle.subjects().size() > 1
                ? ObstacleWording.naming(first, settle.subjects(), report, MOST_NAMED)
                : Text.some(" ", settle.alike(), MOST_NAMED / 2, one -> English.clip(one.text(), 600));
        return Text.all(problem, " ", action(settle));
    }

    Text action(Settle settle) {
        Obstacle first = settle.alike().getFirst();
        String step = ObstacleWording.step(first);
        return Text.all(
                Text.bold(settle.subjects().size() > 1 ? "For each: " + English.inSentence(step) : step),
                report.links().see(report.links().chapterOf(first)));
    }

    /** What is no finding falls to whoever decides, unless it names its own owner. */
    String owner(Step step) {
        return switch (step.work()) {
            case Fix fix -> English.or(fix.finding().owner(), "Not named");
            case Settle settle ->
                English.list(settle.subjects().stream()
                        .map(subject -> report.records()
                                                .find(subject.section(), subject.label())
                                                .orElse(null)
                                        instanceof Dependency awaited
                                ? awaited.owner()
                                : null)
                        .map(own -> English.or(own, English.or(report.frame().owner(), "The owner")))
                        .distinct()
                        .toList());
        };
    }

    static Text effort(Step step) {
        if (!(step.work() instanceof Fix fix)) {
            return Text.muted("–");
        }
        Finding.Effort effort = fix.finding().effort();
        return effort == null ? Text.muted("Not set") : Text.bold(effort.title());
    }

    Text due(Step step) {
        return step.work() instanceof Fix fix && fix.finding().due() != null
                ? report.due(fix.finding())
                : Text.muted(step.work() instanceof Fix ? "Not set" : "–");
    }

    private Text restores(Step step) {
        if (!step.now()) {
            return Text.muted("–");
        }
        Set<Subject> subjects = switch (step.work()) {
            case Fix fix -> coveredBy(fix.finding()).collect(Collectors.toSet());
            case Settle settle -> Set.copyOf(settle.subjects());
        };
        Set<Protection> ofDoors = subjects.stream()
                .flatMap(subject -> doorOf(subject).stream())
                .flatMap(door -> door.protections().stream())
                .collect(Collectors.toSet());
        List<String> names = report.assessment().protections().stream()
                .filter(ProtectionVerdict::claimed)
                .filter(one -> ofDoors.contains(one.key())
                        || one.why().reasons().stream()
                                .anyMatch(reason -> reason.code() == Reason.Code.OBSTACLE
                                        && reason.about() != null
                                        && subjects.contains(reason.about())))
                .map(one -> one.key().title())
                .toList();
        return Text.of(names.isEmpty() ? "The claim" : String.join(", ", names));
    }

    private Optional<InterfaceVerdict> doorOf(Subject subject) {
        return switch (report.records().find(subject.section(), subject.label()).orElse(null)) {
            case Case test -> report.links().verdictOn(test.interfaceKey());
            case Finding finding -> report.links().verdictOn(finding.interfaceKey());
            case null, default ->
                report.links().verdictOn(subject.label()).filter(_ -> subject.section() == Section.INTERFACES);
        };
    }

    /** The obstacles that no fix removes. To settle a disputed finding or crossing also settles its disagreement. */
    private List<Settle> rest(List<Fix> fixes) {
        Set<String> disputed =
                subjects(code -> code == Obstacle.Code.FINDING_DISPUTED || code == Obstacle.Code.CROSSING_DISPUTED)
                        .stream()
                        .map(Subject::label)
                        .collect(Collectors.toSet());
        Set<Subject> covered = Stream.concat(
                        fixes.stream().flatMap(fix -> coveredBy(fix.finding())),
                        report.records().all(Disagreement.class).stream()
                                .filter(one -> disputed.contains(String.valueOf(one.about())))
                                .map(Subject::of))
                .collect(Collectors.toSet());
        return report.assessment().obstacles().stream()
                .filter(obstacle -> !covered.containsAll(obstacle.subjects()))
                .collect(Collectors.groupingBy(
                        obstacle -> List.of(obstacle.code(), ObstacleWording.step(obstacle)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(alike -> new Settle(
                        alike,
                        alike.stream()
                                .flatMap(obstacle -> obstacle.subjects().stream())
                                .filter(subject -> !covered.contains(subject))
                                .distinct()
                                .toList()))
                .toList();
    }

    private static boolean isUrgent(Settle settle) {
        Obstacle first = settle.alike().getFirst();
        return first.holdsAt() == Conclusion.NOT_SUPPORTED || first.code() == Obstacle.Code.SIGN_OF_CROSSING;
    }

    private static Stream<Subject> coveredBy(Finding finding) {
        return Stream.of(
                        Stream.of(Subject.of(finding)),
                        finding.cases().stream().map(key -> Subject.of(Section.CASES, key)),
                        Stream.ofNullable(finding.interfaceKey()).map(Subject::of))
                .flatMap(Function.identity());
    }

    private Set<Subject> subjects(Predicate<Obstacle.Code> which) {
        return report.assessment().obstacles().stream()
                .filter(obstacle -> which.test(obstacle.code()))
                .flatMap(obstacle -> obstacle.subjects().stream())
                .collect(Collectors.toSet());
    }

    private void add(@Nullable List<? extends Work> work, boolean now) {
        Objects.requireNonNull(work).forEach(one -> steps.add(new Step(steps.size() + 1, now, one)));
    }

    static String describe(Frame.Choice choice) {
        return switch (choice) {
            case SUPPLY_EVIDENCE -> "supply evidence";
            case NARROW_CLAIM -> "narrow the claim";
            case DEFER_DECISION -> "defer the decision";
        };
    }

    private @Nullable Flow wayOn() {
        Frame.WayOn wayOn = report.frame().wayOn();
        if (wayOn == null || wayOn.choice() == null) {
            return null;
        }
        return new Flow()
                .add(English.or(wayOn.by(), "The owner") + " chose to " + describe(wayOn.choice())
                        + (wayOn.until() == null ? "." : ", until " + English.day(wayOn.until()) + "."))
                .add(Markdown.blocks(wayOn.reason()));
    }
}
