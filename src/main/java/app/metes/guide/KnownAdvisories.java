package app.metes.guide;

import app.metes.model.fact.Advisory;
import app.metes.model.fact.Place;
import app.metes.text.Shipped;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The best-known flaws in isolation components. It is small and ages, so no match never means "not vulnerable". */
public final class KnownAdvisories {
    /** The day on which the list was last checked against its sources. */
    public static final LocalDate DATED = LocalDate.of(2026, 12, 31);

    private KnownAdvisories() {}

    /** In the list's own order. */
    public static List<Advisory> about(Collection<String> components) {
        List<Advisory> found = new ArrayList<>();
        String component = "";
        // Every assessment reads this, and starting the YAML parser takes longer than the rest. A test holds the
        // layout.
        Iterator<String> lines =
                Shipped.text(KnownAdvisories.class, "advisories.yaml").lines().iterator();
        while (lines.hasNext()) {
            String line = lines.next();
            if (Character.isLetter(line.charAt(0))) {
                component = line.replace(":", "");
            } else if (line.startsWith("  CVE-") && components.contains(component)) {
                String summary = lines.next().substring("    summary: ".length());
                String affects =
                        lines.next().substring("    affects: [".length()).replace("]", "");
                found.add(new Advisory(
                        line.strip().replace(":", ""),
                        List.of(),
                        component,
                        summary.replace("\"", ""),
                        Stream.of(affects.split(", ", -1))
                                .map(KnownAdvisories::range)
                                .toList(),
                        Place.WHOLE_FILE));
            }
        }
        return found;
    }

    private static Advisory.Range range(String written) {
        int dots = written.indexOf("..");
        String introduced = dots == 0 ? null : written.substring(0, dots);
        String end = written.substring(dots + 2);
        return end.startsWith("=")
                ? new Advisory.Range(introduced, null, end.substring(1))
                : new Advisory.Range(introduced, end, null);
    }
}
