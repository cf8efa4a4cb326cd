package app.metes.ui.frame;

import app.metes.model.Term;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Frame;
import app.metes.model.record.Policy;
import app.metes.model.record.ThreatModel;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The fields of the records that an engagement has one of. */
record FrameForms(Workspace workspace) {

    Form<Frame> question() {
        Form<Frame> form = Form.of(workspace, Frame.class);
        form.beside(() -> {
            form.text(Frame::title, "Title", "");
            form.text(Frame::customer, "Customer", "");
        });
        form.sentences(Frame::workflow, "Workflow", "What runs in the sandbox, and for whom");
        form.sentences(Frame::claim, "Claim under test", "One sentence that the evidence can support or contradict");
        form.sentences(Frame::decision, "Decision", "What the owner will decide from this assessment");
        form.sentences(Frame::consequence, "Cost of a wrong decision", "");
        form.sentences(Frame::trigger, "Reason for the review", "The change or event behind it");
        form.beside(() -> {
            form.text(Frame::owner, "Owner", "Who can act on the decision");
            form.text(Frame::runtimeOwner, "Runtime's owner", "Who runs the sandbox");
        });
        protections(form);
        form.heading("The boundary", "");
        form.markdown(Frame::boundary, "Boundary", "What lies inside it and outside, as deployed or as proposed");
        form.lines(
                Frame::assumptions, Syntax.LINES, "Assumptions", "What you assume about the runtime, and do not test");
        form.heading("The assessors", "");
        form.lines(Frame::assessors, Syntax.LINES, "Assessors", "");
        form.text(Frame::effort, "Effort spent", "Such as: Two assessors for three days");
        form.markdown(Frame::limits, "Limits", "What they do not know, or could not access");
        return form;
    }

    private void protections(Form<Frame> form) {
        form.heading(
                "What is claimed of the workload",
                "Each protection gets its own verdict, and the first two are always claimed.");
        VBox boxes = Parts.named("protects", Layouts.styled(new VBox(), "flag", "protections"));
        for (Protection protection : Protection.values()) {
            CheckBox box = new CheckBox(protection.says());
            box.disableProperty()
                    .bind(workspace.readOnlyProperty().or(new SimpleBooleanProperty(protection.isAlwaysClaimed())));
            box.setOnAction(_ -> form.record()
                    .ifPresent(frame -> form.slot(Frame::protects)
                            .set(
                                    "What is claimed",
                                    Stream.of(Protection.values())
                                            .filter(one -> one == protection
                                                    ? box.isSelected()
                                                    : frame.claimed().contains(one))
                                            .toList())));
            form.watch(frame -> box.setSelected(frame.claimed().contains(protection)));
            boxes.getChildren().add(box);
        }
        if (Parts.forReading(workspace)) {
            form.drawn(
                    Frame::claimed,
                    claimed -> List.of(Labels.body(Stream.of(Protection.values())
                            .map(one -> one.says() + (claimed.contains(one) ? "." : ": not claimed."))
                            .collect(Collectors.joining("\n")))));
        } else {
            form.add(boxes);
        }
        AmendmentFields.add(
                form,
                Frame::amendments,
                "evidence was imported",
                amendment -> Term.parse(Protection.class, amendment.removes())
                        .map(Protection::says)
                        .orElse(amendment.removes()));
    }

    Form<ThreatModel> threatModel() {
        Form<ThreatModel> form = Form.of(workspace, ThreatModel.class);
        form.drawn(
                model -> model.startingInfluence() != null
                        && model.protectedEffect() != null
                        && model.stoppingRule() != null,
                filled -> List.of(
                        Parts.callout(
                                filled
                                        ? Mark.good("The threat model is complete. It is one of the four inputs.")
                                        : Mark.warning(
                                                "The threat model is one of the four inputs. It counts once its three parts are filled in."))));
        form.sentences(ThreatModel::startingInfluence, "Starting influence", "What the attacker can do at the start");
        form.sentences(ThreatModel::protectedEffect, "Protected effect", "What the attacker must not reach");
        form.sentences(ThreatModel::stoppingRule, "Stopping rule", "When a test stops");
        return form;
    }

    Form<Frame> hypothesis() {
        Form<Frame> form = Form.of(workspace, Frame.class);
        form.heading("How it might fail", "");
        form.markdown(Frame::hypothesis, "Failure hypothesis", "The way in which the boundary might not hold");
        form.markdown(
                Frame::distinguishingEvidence,
                "Distinguishing evidence",
                "What would show that it is a failure, and not acceptable behaviour");
        form.markdown(Frame::caseSelection, "Choice of tests", "Why these tests, and not others");
        return form;
    }

    Form<Policy> policy() {
        Form<Policy> form = Form.of(workspace, Policy.class);
        form.heading(
                "What the workload is meant to do",
                "Logs are measured against this. A signal that has no rule here cannot be observed.");
        form.beside(() -> {
            form.lines(
                    Policy::taskDirectories,
                    Syntax.LINES.suchAs("Such as /workspace"),
                    "Task directories",
                    "One on each line");
            form.lines(
                    Policy::destinations,
                    Syntax.LINES.suchAs("Such as packages.example.test:443"),
                    "Allowed destinations",
                    "Host, *.domain or CIDR range");
        });
        form.typed(
                Policy::failureThreshold,
                Syntax.POSITIVE,
                "Repeated failures",
                "How many within a minute raise the signal");
        return form;
    }

    Form<Frame> handOver() {
        Form<Frame> form = Form.of(workspace, Frame.class);
        form.beside(() -> {
            form.text(Frame::marking, "Handling marking", "Printed on every page");
            form.typed(Frame::retainUntil, Syntax.DATE, "Keep the evidence until", "Then purge it");
        });
        form.sentences(
                Frame::revisitWhen, "Review again when", "The change that would put this assessment out of date");
        form.text(Frame::reviewer, "Reviewer", "Who countersigns besides the owner, if anyone");
        return form;
    }
}
