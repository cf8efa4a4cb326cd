package app.metes.ui.window;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.ui.overview.ObstacleActions;
import app.metes.ui.step.Step;
import app.metes.ui.surface.InterfaceExplanations;
import app.metes.ui.surface.InterfaceMarks;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Explanation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The steps of the argument that the why pane can descend to: protections and parts, their doors, and those doors' cases. */
record WhySteps(Workspace workspace, Assessment assessment) {
    /** Each protection's own step has its summary, and Overview lists them itself. */
    WhyContent conclusion(ScreenId beside) {
        List<Subject> protections = assessment.protections().stream()
                .map(one -> Subject.of(one.key()))
                .toList();
        List<Reason> reasons = Stream.concat(
                        assessment.protections().stream()
                                .filter(one -> beside != ScreenId.OVERVIEW && one.claimed())
                                .map(one -> Reason.note(one.key().says() + ": " + one.verdict() + ".")
                                        .about(Subject.of(one.key()))),
                        assessment.why().reasons().stream()
                                .filter(reason -> reason.about() == null || !protections.contains(reason.about())))
                .toList();
        return new WhyContent(
                "The conclusion",
                Mark.of(assessment.conclusion()),
                Records.with(assessment.why(), Why::reasons, reasons),
                List.of(),
                List.of());
    }

    /** Empty for what is explained on its own screen. The content is made only once it is wanted. */
    Optional<Supplier<WhyContent>> to(Subject subject) {
        String label = subject.label();
        return switch (subject.section()) {
            case ENGAGEMENT ->
                assessment.protections().stream()
                        .filter(one -> one.key().id().equals(label))
                        .findFirst()
                        .map(one -> () -> of(one));
            case CLAIMS ->
                assessment.claims().stream()
                        .filter(part -> part.key().text().equals(label))
                        .findFirst()
                        .map(part -> () -> new WhyContent(
                                part.says(), Mark.of(part.conclusion()), part.why(), actions(subject), List.of()));
            case INTERFACES ->
                assessment
                        .interfaceVerdict(InterfaceKey.parse(label))
                        .map(door -> () -> Records.with(
                                new InterfaceExplanations(workspace, List.of()).of(List.of(door)),
                                WhyContent::actions,
                                actions(subject)));
            case CASES ->
                assessment.cases().stream()
                        .filter(tested -> tested.key().text().equals(label))
                        .findFirst()
                        .map(tested -> () -> new WhyContent(
                                tested.key() + " · " + tested.title(),
                                Mark.of(tested),
                                Explanation.of(tested).why(),
                                actions(subject),
                                List.of()));
            default -> Optional.empty();
        };
    }

    /** A line that gives a protection's verdict has that protection's mark. */
    Mark markOf(Reason reason) {
        return assessment.protections().stream()
                .filter(one -> Subject.of(one.key()).equals(reason.about()))
                .findFirst()
                .map(Mark::of)
                .orElseGet(() -> Mark.of(reason.stance()));
    }

    /** Leads to the screen on which the subject is edited. */
    Command visit(Subject subject) {
        boolean byScreen = switch (subject.section()) {
            case ENGAGEMENT, INTERFACES, EVIDENCE, REVIEWS, CONTROLS -> true;
            default -> subject.label().isEmpty();
        };
        return new Command(
                "Go to "
                        + (byScreen
                                ? ScreenId.of(subject.section()).title()
                                : subject.section().noun() + " " + subject.label()),
                () -> workspace.show(subject));
    }

    private WhyContent of(ProtectionVerdict verdict) {
        return new WhyContent(
                verdict.key().says(),
                Mark.of(verdict),
                Records.with(verdict.why(), Why::reasons, withEveryDoor(verdict)),
                workspace.readOnly() || verdict.key().isAlwaysClaimed()
                        ? List.of()
                        : List.of(Step.CHOOSE_PROTECTIONS.command(workspace, Subject.of(verdict.key()))),
                List.of());
    }

    /** An obstacle leads to one subject only, although it may fold several doors or be about a door's case. */
    private List<Reason> withEveryDoor(ProtectionVerdict verdict) {
        List<Reason> reasons = new ArrayList<>(verdict.why().reasons());
        Set<Subject> led =
                reasons.stream().map(Reason::about).filter(Objects::nonNull).collect(Collectors.toSet());
        Set<InterfaceKey> doors = Set.copyOf(verdict.doors());
        reasons.addAll(
                (int) reasons.stream()
                        .takeWhile(reason -> reason.stance() == Reason.Stance.CONTRARY)
                        .count(),
                assessment.interfaces().stream()
                        .filter(door -> doors.contains(door.key()) && !led.contains(Subject.of(door.key())))
                        .map(door -> Reason.caution(door.title() + ": "
                                        + English.inSentence(
                                                InterfaceMarks.of(door).word()) + ".")
                                .about(Subject.of(door.key())))
                        .toList());
        return reasons;
    }

    private List<Command> actions(Subject subject) {
        Set<String> labels = new HashSet<>();
        return Stream.concat(
                        ObstacleActions.about(workspace, assessment, subject),
                        Stream.of(visit(subject), new Command("Comment…", () -> workspace.comment(subject, null))))
                .filter(command -> labels.add(command.label()))
                .toList();
    }
}
