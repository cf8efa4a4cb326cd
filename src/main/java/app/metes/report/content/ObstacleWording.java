package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.record.Case;
import app.metes.model.record.Claim;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Input;
import app.metes.model.record.Section;
import app.metes.model.record.Signal;
import app.metes.report.map.Ink;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An obstacle for the customer, who needs neither the method's terms nor the advice that is meant for the assessor. */
final class ObstacleWording {
    private ObstacleWording() {}

    static boolean isBeyondWaiving(Obstacle obstacle) {
        Reach reach = obstacle.reach();
        return reach != null && reach.isBeyondWaiving();
    }

    /** What the owner can do about it. They are never invited to leave out what reaches the host or the cluster. */
    static String step(Obstacle obstacle) {
        boolean waivable = !isBeyondWaiving(obstacle);
        return switch (obstacle.code()) {
            case CROSSED, FINDING_CONTRADICTS, FINDING_OPEN -> "Fix it, and have the changed environment tested again.";
            case DISAGREEMENT_OPEN -> "Settle it with the assessor.";
            case CROSSING_DISPUTED, FINDING_DISPUTED ->
                "Agree with the assessor on what the sandbox is meant to allow.";
            case FINDING_NOT_SHOWN -> "Allow a test that would show whether the fault is real.";
            case RESIDUAL_CHECK_MISSING ->
                "Have the environment checked for files, processes and access that the fault left behind.";
            case SIGN_OF_CROSSING -> "Help the assessor to find out what caused it.";
            case INPUT_MISSING -> "Send it to the assessor.";
            case WORKLOAD_MISSING -> "Send the configuration of that workload.";
            case WORKLOADS_NOT_PICKED -> "Tell the assessor which workloads matter.";
            case IDENTITY_MISMATCH -> "Confirm which container was tested, and send its configuration.";
            case CROSSING_UNANSWERED ->
                "Close the door that it went through, and have the changed environment tested again.";
            case ADVISORY_UNREVIEWED -> "Upgrade it, or have the runtime's owner say why this build is not affected.";
            case TEXT_UNREAD -> "Send it in a form that can be read, or go through it with the assessor.";
            case EVIDENCE_RETRACTED -> "Ask the assessor to restore it, or to record why it does not belong here.";
            case FILE_UNCONFIRMED -> "Have someone who knows the tool confirm the file, or allow a test.";
            case OTHER_INSTANCE ->
                "Send the configuration of the container that was tested, or have someone confirm that the two are alike.";
            case INTERFACE_EXPOSED ->
                waivable
                        ? "Close it, allow it to be tested, or agree to leave it out of the claim."
                        : "Close it, or allow it to be tested.";
            case SETTING_OPEN ->
                waivable
                        ? "Change the setting, or confirm that it is intended."
                        : "Change the setting, and have the changed environment assessed again.";
            case INTERFACE_UNREAD -> "Send the configuration that is really in effect, from a running workload.";
            case INTERFACE_UNKNOWN ->
                obstacle.about().equals(Subject.of(Kind.LINK_TRAVERSAL.key()))
                        ? "Tell the assessor whether the host runs, obeys or follows any file that the workload leaves."
                                + (obstacle.alike().isEmpty()
                                        ? ""
                                        : " Send the configuration that would show the others.")
                        : "Send the configuration that would show it"
                                + (waivable ? ", or agree to leave it out of the claim." : ".");
            case CANNOT_BE_WAIVED -> "Close it, or send evidence of what closes or limits it.";
            case PERMIT_TOO_NARROW -> "Mount it read-only, or confirm that writing is intended.";
            case NO_MECHANISM -> "Close it, or supply what the test needs to show that all of it is shut.";
            case CASE_MISSING -> "Allow the rest of it to be tested.";
            case WORKLOAD_UNTESTED -> "Allow the same tests in the other workloads.";
            case CASE_INCOMPLETE -> "Allow it to be run again, with records from the host.";
            case CASE_DOES_NOT_FIT -> "Allow a corrected test to be run.";
            case DEPENDENCY_OPEN -> "Ask its owner to send it.";
            case SIGNAL_UNREVIEWED -> "Help the assessor to find out whether that activity was expected.";
            case AMENDMENT_WITHOUT_REASON -> "State why it was narrowed.";
            case PART_UNSUPPORTED -> "Allow that part to be tested, or take it out of the claim.";
            case NO_CASE_HOLDS -> "Allow the tests to be run, or send the results of earlier ones.";
            case UNCODED -> "Ask the assessor what would settle it.";
        };
    }

    /** In which {@code %s} stands for the subject's name. */
    private static String problem(Obstacle.Code code) {
        return switch (code) {
            case CROSSED -> "The test “%s” got through the sandbox's boundary";
            case CROSSING_DISPUTED -> "The test “%s” got through, and people disagree about whether it should";
            case FINDING_CONTRADICTS -> "A finding contradicts the claim: %s";
            case FINDING_DISPUTED -> "A finding is disputed: %s";
            case FINDING_NOT_SHOWN -> "No test has shown a reported fault: %s";
            case FINDING_OPEN -> "An important finding is still open: %s";
            case RESIDUAL_CHECK_MISSING -> "A fault is fixed, but nobody has checked what it left behind: %s";
            case SIGN_OF_CROSSING -> "Something may have got through, and nobody has explained it: %s";
            case INPUT_MISSING -> "Something that every assessment needs is missing: %s";
            case WORKLOAD_MISSING -> "No configuration was supplied for a workload: %s";
            case WORKLOADS_NOT_PICKED -> "The cluster has too many workloads to assess at once, so none was assessed";
            case IDENTITY_MISMATCH -> "The configuration and the logs may describe different containers";
            case INTERFACE_EXPOSED -> "Open, and not tested: %s";
            case SETTING_OPEN -> "A setting may give the workload more power than the claim allows: %s";
            case INTERFACE_UNREAD -> "Part of the configuration could not be read, and may open a way out: %s";
            case INTERFACE_UNKNOWN -> "Not known to be open or closed: %s";
            case CASE_MISSING -> "A way out was tested only in part: %s";
            case WORKLOAD_UNTESTED -> "A way out was tested in some workloads only: %s";
            case CASE_INCOMPLETE -> "The test “%s” gave no clear result";
            case CASE_DOES_NOT_FIT -> "The test “%s” did not examine what it was meant to";
            case DISAGREEMENT_OPEN -> "An important question is not agreed: %s";
            case DEPENDENCY_OPEN -> "Important evidence has not arrived: %s";
            case SIGNAL_UNREVIEWED -> "The logs show activity that nobody has explained: %s";
            case AMENDMENT_WITHOUT_REASON ->
                "The permission to test was narrowed after testing began, and no reason is recorded";
            case PART_UNSUPPORTED -> "The evidence does not support a part of the claim: %s";
            case NO_CASE_HOLDS -> "No test has yet shown that the boundary holds";
            case CROSSING_UNANSWERED ->
                "The test “%s” got through on an earlier revision, and nothing shows that its door is shut";
            case ADVISORY_UNREVIEWED -> "Nobody has reviewed the published flaws of %s";
            case TEXT_UNREAD -> "Evidence that was not read may hide a crossing: %s";
            case EVIDENCE_RETRACTED -> "Evidence against the claim was taken back with no reason: %s";
            case FILE_UNCONFIRMED -> "Nobody has confirmed that a configuration file has the effect that it states: %s";
            case OTHER_INSTANCE -> "The tests may have run in another container than the one that was reported";
            case CANNOT_BE_WAIVED -> "No permit or exclusion makes up for what can reach the host or the cluster: %s";
            case PERMIT_TOO_NARROW -> "The workload can write where it is permitted only to read: %s";
            case NO_MECHANISM -> "The test “%s” was refused, but that does not show that the whole door is shut";
            case UNCODED -> "%s";
        };
    }

    /** The problem as one sentence that names the first of these subjects. */
    static String plainly(Obstacle obstacle, List<Subject> subjects, ReportData report, int longestName) {
        String name =
                PageOneBudget.abridge(Markdown.opening(nameIn(obstacle, subjects.getFirst(), report)), longestName);
        String more = subjects.size() == 1 ? "" : " (and " + (subjects.size() - 1) + " more like it)";
        return English.sentence(problem(obstacle.code()).formatted(name) + more);
    }

    /** Whether its own text says no more than its problem and the names of its subjects do. */
    static boolean isToldByNames(Obstacle obstacle) {
        return EnumSet.of(
                        Obstacle.Code.INTERFACE_EXPOSED,
                        Obstacle.Code.INTERFACE_UNKNOWN,
                        Obstacle.Code.SETTING_OPEN,
                        Obstacle.Code.FILE_UNCONFIRMED)
                .contains(obstacle.code());
    }

    static Text naming(Obstacle obstacle, List<Subject> subjects, ReportData report, int most) {
        return Text.all(
                problem(obstacle.code()).formatted(""),
                obstacle.about().section() == Section.INTERFACES
                        ? report.links()
                                .interfaces(
                                        subjects.stream()
                                                .map(subject -> InterfaceKey.parse(subject.label()))
                                                .toList(),
                                        most)
                                .in(Ink.TEXT)
                        : Text.some(", ", subjects, most, subject -> nameIn(obstacle, subject, report)),
                ".");
    }

    private static String nameIn(Obstacle obstacle, Subject about, ReportData report) {
        String topic = Objects.requireNonNullElse(obstacle.topic(), "");
        return switch (obstacle.code()) {
            case UNCODED -> obstacle.text();
            case WORKLOAD_MISSING -> topic;
            case INPUT_MISSING ->
                Term.parse(Input.class, topic).map(Input::title).orElse(topic);
            case SIGNAL_UNREVIEWED ->
                Term.parse(Signal.class, topic).map(Signal::title).orElse(topic);
            case ADVISORY_UNREVIEWED ->
                report.assessment().versions().stream()
                        .filter(version -> version.advisoriesKey().text().equals(about.label()))
                        .map(version -> version.component() + " " + version.version())
                        .findFirst()
                        .orElse("a version in use");
            case SIGN_OF_CROSSING, TEXT_UNREAD, EVIDENCE_RETRACTED ->
                report.assessment().leads().stream()
                        .filter(lead -> lead.key().text().equals(about.label()))
                        .map(LeadVerdict::title)
                        .findFirst()
                        .orElse(about.label());
            default ->
                report.links()
                        .verdictOn(about.label())
                        .filter(_ -> about.section() == Section.INTERFACES)
                        .map(InterfaceVerdict::title)
                        .orElseGet(() -> English.or(
                                titleOf(report.records()
                                        .find(about.section(), about.label())
                                        .orElse(null)),
                                about.label()));
        };
    }

    private static @Nullable String titleOf(@Nullable Entry entry) {
        return switch (entry) {
            case Case planned -> planned.title();
            case Finding finding -> finding.title();
            case Evidence item -> item.name();
            case Claim part -> part.says();
            case Disagreement disagreement -> disagreement.question();
            case Dependency dependency -> dependency.missing();
            case null, default -> null;
        };
    }
}
