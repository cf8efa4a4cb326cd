package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.record.Authority;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.ThreatModel;
import java.util.List;

/** What was asked, of what, by whom and with whose leave. */
record FrameChapter(ReportData report) {
    Flow write() {
        Frame frame = report.frame();
        ThreatModel threat = report.records().threatModel();
        Flow flow = Chapter.FRAME
                .start()
                .section("The question")
                .add(new FieldList()
                        .with("Engagement", frame.title())
                        .with("Customer", frame.customer())
                        .asked("Workflow", Markdown.blocks(frame.workflow()))
                        .asked("Claim under test", frame.claim())
                        .asked("Decision", frame.decision())
                        .asked("Cost of a wrong decision", Markdown.blocks(frame.consequence()))
                        .asked("Decision owner", frame.owner())
                        .asked("Prompted by", Markdown.blocks(frame.trigger()))
                        .asked("Failure hypothesis", Markdown.blocks(frame.hypothesis()))
                        .asked("What would show it", Markdown.blocks(frame.distinguishingEvidence())))
                .section("Runtime and threat model")
                .add(new FieldList()
                        .asked("Boundary", Markdown.blocks(frame.boundary()))
                        .asked("Runtime owner", frame.runtimeOwner())
                        .asked("Assumptions", new Flow().bullets(frame.assumptions()))
                        .asked("Starting influence", Markdown.blocks(threat.startingInfluence()))
                        .asked("Protected effect", Markdown.blocks(threat.protectedEffect()))
                        .asked("Stopping rule", Markdown.blocks(threat.stoppingRule())))
                .section("Assessors and handling")
                .add(new FieldList()
                        .with("Firm", frame.firm())
                        .asked("Assessors", String.join(", ", frame.assessors()))
                        .asked("Limits of competence and access", Markdown.blocks(frame.limits()))
                        .with("Reviewer", frame.reviewer())
                        .asked("Handling marking", frame.marking())
                        .asked("Keep evidence until", Grounds.day(frame.retainUntil())))
                .section("Authority");
        List<Authority> authorities = report.records().all(Authority.class);
        flow.lead(
                authorities.isEmpty()
                        ? "No authority to test was granted. The assessment rests on configuration and existing evidence."
                        : "An authority covers only what it lists. An exposed interface outside it was not tested.");
        authorities.forEach(authority -> authority(flow, authority));
        return flow;
    }

    static String describe(Revision.Environment environment) {
        return switch (environment) {
            case NON_PRODUCTION -> "Non-production";
            case PRODUCTION -> "Production";
            case PROPOSED -> "Proposed, not deployed";
        };
    }

    private void authority(Flow flow, Authority authority) {
        Links links = report.links();
        boolean timed = authority.from() != null || authority.until() != null;
        FieldList form = new FieldList()
                .asked(
                        "In force",
                        timed ? Grounds.time(authority.from()) + " to " + Grounds.time(authority.until()) : null)
                .asked("Revisions", Text.join(", ", authority.revisions()))
                .asked(
                        "Interfaces",
                        Text.join(
                                "; ",
                                authority.interfaces().stream().map(links::to).toList()))
                .asked("Cases", links.keys(Section.CASES, authority.cases()))
                .asked("Stop conditions", Markdown.blocks(authority.stopConditions()))
                .with("After a crossing", authority.continueAfterCrossing() ? "The other cases may still run." : null);
        report.grounds().cite(form, authority.cites());
        flow.entry(authority, "Granted by " + English.or(authority.grantedBy(), "a person not named"))
                .add(form);
    }
}
