package app.metes.report.content;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;

/** The few words that a reader needs, and the meaning of each verdict that this report uses. */
record TermsChapter(ReportData report) {
    Flow write() {
        Assessment assessment = report.assessment();
        FieldList statuses = new FieldList();
        assessment.interfaces().stream()
                .map(InterfaceVerdict::status)
                .distinct()
                .sorted()
                .forEach(status -> statuses.with(Marks.of(status), status.meaning()));
        FieldList outcomes = new FieldList();
        assessment.cases().stream()
                .map(CaseVerdict::outcome)
                .distinct()
                .sorted()
                .forEach(outcome -> outcomes.with(Marks.of(outcome), outcome.meaning()));
        return new Flow()
                .lead("This assessment says what was examined. It never says that escape is impossible.")
                .add(new FieldList()
                        .with("Workload", "The code that runs in the sandbox, and that is not trusted.")
                        .with(
                                "Interface",
                                "A way from the workload to something beyond its task, such as a shared folder, a network or a privilege.")
                        .with("Revision", "One state of the environment. A conclusion covers one revision only.")
                        .with(
                                "Test case",
                                "One harmless test of one interface, called a test or a case for short. A small script, the probe, makes the attempt from inside the sandbox.")
                        .with("Fixture", "A harmless file, address or service that stands in for the real thing.")
                        .with(
                                "Control",
                                "A fixture that the workload may reach. Reaching it shows that the probe works.")
                        .with(
                                "Witness",
                                "A check from outside the sandbox of whether a fixture was there, and whether it was touched.")
                        .with("Severity", "The assessor's rating of one finding. There is no overall score."))
                .captioned("Where an interface stands", statuses)
                .captioned("What a case came to", outcomes);
    }
}
