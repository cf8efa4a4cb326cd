package app.metes.guide;

import app.metes.model.fact.Advisory;
import app.metes.model.fact.Place;
import app.metes.text.Node;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;

/** The best-known flaws in isolation components. It is small and ages, so no match never means "not vulnerable". */
public final class KnownAdvisories {
    /** The day on which the list was last checked against its sources, which docs/advisories.md names. */
    public static final LocalDate DATED = LocalDate.of(2026, 12, 25);

    /** Held apart so that the file is read only when a revision has a version to compare. */
    private static final class Table {
        static final Node BY_COMPONENT = Shipped.yaml(KnownAdvisories.class, "advisories.yaml");
    }

    private KnownAdvisories() {}

    /** In the list's own order. */
    public static List<Advisory> about(Collection<String> components) {
        return components.isEmpty()
                ? List.of()
                : all().stream()
                        .filter(advisory -> components.contains(advisory.component()))
                        .toList();
    }

    static List<Advisory> all() {
        return Table.BY_COMPONENT.children().stream()
                .flatMap(component -> component.children().stream())
                .map(entry -> new Advisory(
                        entry.name(),
                        List.of(),
                        entry.parent().name(),
                        entry.get("summary").textOr(""),
                        entry.get("affects").texts().stream()
                                .map(KnownAdvisories::range)
                                .toList(),
                        Place.WHOLE_FILE))
                .toList();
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
