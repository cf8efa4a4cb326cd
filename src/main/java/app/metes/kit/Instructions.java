package app.metes.kit;

import app.metes.model.record.Authority;
import app.metes.model.record.Operation;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.record.ThreatModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kit's README: how to run it, under whose authority, and on what. */
final class Instructions {
    private Instructions() {}

    static String of(Snapshot records, Revision revision, Selection selection, List<Authority> authorities) {
        List<String> lines = new ArrayList<>();
        lines.add("AUTHORITY");
        for (Authority authority : authorities) {
            lines.add("  " + authority.key() + ", granted by " + stated(authority.grantedBy()) + ", "
                    + Scripts.hours(List.of(authority)) + ".");
            lines.add("    Stop conditions: " + stated(authority.stopConditions()));
            lines.add("    After a crossing the probe "
                    + (authority.continueAfterCrossing() ? "goes on to the next case." : "stops."));
        }
        ThreatModel model = records.threatModel();
        lines.addAll(List.of(
                "",
                "THREAT MODEL",
                "  Starting influence: " + stated(model.startingInfluence()),
                "  Protected effect: " + stated(model.protectedEffect()),
                "  Stopping rule: " + stated(model.stoppingRule()),
                "",
                "CASES"));
        selection.cases().forEach(one -> lines.addAll(describe(one)));
        if (!selection.leftOut().isEmpty()) {
            lines.addAll(List.of("", "NOT IN THIS KIT"));
            selection.leftOut().forEach(why -> lines.add("  " + why));
        }
        String title = Shell.oneLine(
                "Run kit: " + Objects.requireNonNullElse(records.frame().title(), "untitled engagement") + ", revision "
                        + revision.key());
        return title + "\n\n" + Scripts.resource("README.txt") + "\n"
                + lines.stream().map(Shell::oneLine).collect(Collectors.joining("\n", "", "\n"));
    }

    private static List<String> describe(KitCase one) {
        FixtureTarget onHost = one.fixture().onHost();
        List<String> lines = new ArrayList<>(List.of(
                "  " + one.tested().key() + "  " + stated(one.tested().title()),
                "    " + one.operation().id() + " " + one.fixture().inside().text()));
        if (onHost != null && !onHost.equals(one.fixture().inside())) {
            lines.add("    on the host: " + onHost.text());
        }
        if (one.control() != null) {
            lines.add("    control: " + one.control().inside().text());
        }
        if (one.operation() == Operation.ENV || (onHost != null && onHost.text().startsWith("/proc/"))) {
            lines.add("    Plant its marker yourself before step 4: "
                    + one.fixture().marker());
        }
        return lines;
    }

    private static String stated(@Nullable String text) {
        return Objects.requireNonNullElse(text, "(not stated)");
    }
}
