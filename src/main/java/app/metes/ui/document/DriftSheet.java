package app.metes.ui.document;

import app.metes.model.assessment.Drift;
import app.metes.model.assessment.Retest;
import app.metes.model.record.Catalogue;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.handover.CheckDrift;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.Node;

/** Says whether a signed assessment still fits today's configuration. */
final class DriftSheet {
    private DriftSheet() {}

    static void check(WindowServices services, Path pdf, List<Path> configuration) {
        if (configuration.isEmpty()) {
            return;
        }
        services.run(
                "Checking for drift",
                progress -> new CheckDrift()
                        .run(pdf, configuration, services.trusted().trust(), progress),
                result -> {
                    Drift drift = result.drift();
                    if (drift == null) {
                        services.warn(
                                "The PDF is " + result.check().state().title().toLowerCase(Locale.ROOT)
                                        + ", so it was not compared.");
                    } else {
                        services.ask(sheet(drift));
                    }
                });
    }

    private static Sheet sheet(Drift drift) {
        return new Sheet(
                        "Drift since the assessment",
                        new Badge(
                                        drift.drifted()
                                                ? Mark.bad("The assessment no longer fits")
                                                : drift.fits(false)
                                                        ? Mark.good("No drift in what these files show")
                                                        : Mark.bad("These files cannot tell whether it still fits"))
                                .filled(),
                        Layouts.points("Assessed workloads that these files do not describe", drift.undescribed()),
                        interfaces("New interfaces", drift, Drift.Way.NEW),
                        interfaces("Interfaces that are now wider", drift, Drift.Way.WIDENED),
                        interfaces("Interfaces that were closed, and are now unknown", drift, Drift.Way.UNSETTLED),
                        Layouts.points("Changed settings", described(drift.settings())),
                        Layouts.points("Changed versions", described(drift.versions())),
                        Layouts.points("New images, which do not count as drift", described(drift.images())),
                        Layouts.points("What these files could not tell", drift.untold()))
                .wide(700)
                .closeOnly();
    }

    private static Node interfaces(String title, Drift drift, Drift.Way way) {
        return Layouts.points(
                title,
                drift.interfaces().stream()
                        .filter(change -> change.change() == way)
                        .map(change -> Catalogue.BUILT_IN.titleOf(change.key()) + ": " + change.detail() + " ("
                                + change.at() + ")")
                        .toList());
    }

    private static List<String> described(List<Retest.Difference> differences) {
        return differences.stream()
                .map(difference -> difference.title() + ": was " + Objects.toString(difference.before(), "not stated")
                        + ", and is now " + Objects.toString(difference.after(), "not stated"))
                .toList();
    }
}
