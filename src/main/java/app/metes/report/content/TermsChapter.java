package app.metes.report.content;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Role;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** The few words that a reader needs, and the meaning of each verdict that this report uses. */
record TermsChapter(ReportData report) {
    Flow write() {
        Assessment assessment = report.assessment();
        FieldList statuses = new FieldList();
        assessment.interfaces().stream()
                .map(InterfaceVerdict::status)
                // Earlier rules asked less of a held interface than its meaning now says.
                .filter(status -> status != Status.HELD || report.hasProtections())
                .distinct()
                .sorted()
                .forEach(status -> statuses.with(Marks.of(status), status.meaning()));
        FieldList outcomes = new FieldList();
        Set<Text> marks =
                statuses.rows().stream().map(Block.Labelled::label).collect(Collectors.toCollection(HashSet::new));
        assessment.cases().stream()
                .sorted(Comparator.comparing(CaseVerdict::outcome))
                .filter(verdict -> marks.add(Marks.of(verdict)))
                .forEach(verdict -> outcomes.with(Marks.of(verdict), meaning(verdict)));
        return new Flow()
                .lead("This assessment says what was examined. It never says that escape is impossible.")
                .add(new FieldList()
                        .with("Workload", "The code that runs in the sandbox, and that is not trusted.")
                        .with("Interface", "A part of the boundary, such as a shared folder, a network or a privilege.")
                        .with(report.hasProtections() ? argument() : new FieldList())
                        .with("Revision", "One state of the environment. A conclusion covers one revision only.")
                        .with(
                                "Test",
                                "One harmless attempt on one interface. A small script, the probe, makes the attempt from inside the sandbox.")
                        .with("Fixture", "A harmless file, address or service that stands in for the real thing.")
                        .with(
                                "Control",
                                "A fixture that the workload may reach. Reaching it shows that the probe works.")
                        .with(
                                "Witness",
                                "A check from outside the sandbox of whether a fixture was there, and whether it was touched.")
                        .with(statuses)
                        .with(outcomes));
    }

    private FieldList argument() {
        FieldList form = new FieldList()
                .with(
                        "Protection",
                        "One limit that the claim sets on the workload. It is supported when the host is protected, each of its doors is settled, and no sign of a crossing is unexplained.");
        return form.with(
                        Role.DOOR.title(),
                        Role.DOOR.meaning()
                                + " No permit or exclusion makes up for one that reaches the host or the cluster, unless a person shows that it gives less.")
                .with(Role.POWER.title(), report.full() ? Role.POWER.meaning() : null)
                .with(Role.DEFENCE.title(), report.full() ? Role.DEFENCE.meaning() : null)
                .with("Mechanism", "What shuts all of a door, such as a read-only mount. A test can only confirm one.");
    }

    private static String meaning(CaseVerdict verdict) {
        if (verdict.standing() != CaseVerdict.Standing.COUNTS) {
            return verdict.standing().meaning();
        }
        return Marks.holdsNothing(verdict)
                ? "This one attempt failed, but that does not show that all of the door is shut."
                : verdict.outcome().meaning();
    }
}
