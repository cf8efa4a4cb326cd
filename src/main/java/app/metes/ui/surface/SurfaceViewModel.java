package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which interfaces the table shows, and in what order. */
record SurfaceViewModel(
        Set<Protection> claimed,
        String filter,
        Showing showing,
        Grouping grouping,
        @Nullable Comparator<InterfaceVerdict> order,
        Set<String> openFolds) {
    private static final int FOLDED_FROM = 5;

    enum Showing {
        OPEN(
                "Hide closed",
                verdict -> verdict.status() != Status.CLOSED || !verdict.cases().isEmpty()),
        BLOCKING("Needs attention", verdict -> verdict.blocking() || verdict.status() == Status.CROSSED),
        EXPOSED("Exposed", verdict -> verdict.state() == State.EXPOSED),
        AUTHORISED("Inside an authority", InterfaceVerdict::authorised),
        OUTSIDE("Outside the conclusion", verdict -> verdict.status().outsideConclusion()),
        ALL("Show all", _ -> true);

        private final String title;
        private final Predicate<InterfaceVerdict> test;

        Showing(String title, Predicate<InterfaceVerdict> test) {
            this.title = title;
            this.test = test;
        }

        String title() {
            return title;
        }
    }

    enum Grouping {
        PROTECTION,
        ROLE,
        REACH,
        SURFACE,
        STATUS,
        AUTHORITY,
        NONE;

        String title() {
            return this == NONE ? "No groups" : "By " + name().toLowerCase(Locale.ROOT);
        }
    }

    /** A protection whose door or power it is, or a role that serves none. */
    private record Purpose(int rank, String title) implements Comparable<Purpose> {
        @Override
        public int compareTo(Purpose other) {
            return Integer.compare(rank, other.rank);
        }
    }

    static String authorityOf(InterfaceVerdict verdict) {
        return verdict.authorised()
                ? verdict.authorities().stream().map(Key::text).collect(Collectors.joining(", "))
                : "Outside";
    }

    List<InterfaceVerdict> fitting(List<InterfaceVerdict> all) {
        List<String> words = List.of(filter.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        return all.stream()
                .filter(showing.test)
                .filter(verdict -> words.stream().allMatch(searchable(verdict)::contains))
                .sorted(order == null ? Matrix.WORST_FIRST : order)
                .toList();
    }

    List<SurfaceRow> rows(List<InterfaceVerdict> all) {
        List<InterfaceVerdict> shown = fitting(all);
        return switch (grouping) {
            case NONE -> folded(shown);
            case PROTECTION -> grouped(shown, this::purposeOf, Purpose::title);
            case ROLE -> grouped(shown, InterfaceVerdict::role, Role::title);
            case REACH -> grouped(shown, InterfaceVerdict::reach, Reach::title);
            case SURFACE -> grouped(shown, InterfaceVerdict::surface, Surface::title);
            case STATUS -> grouped(shown, InterfaceVerdict::status, Status::title);
            case AUTHORITY -> grouped(shown, SurfaceViewModel::authorityOf, Function.identity());
        };
    }

    private Purpose purposeOf(InterfaceVerdict verdict) {
        Protection first = Collections.min(verdict.protections());
        int after = Protection.values().length;
        return switch (verdict.role()) {
            case DOOR, POWER ->
                claimed.contains(first)
                        ? new Purpose(first.ordinal(), first.says())
                        : new Purpose(after + first.ordinal(), "Not claimed: " + English.inSentence(first.says()));
            case DEFENCE -> new Purpose(2 * after, "Further defences");
            case ASSUMED -> new Purpose(2 * after + 1, "Assumed to hold");
        };
    }

    /** An open door keeps its own line, as does whatever the user has asked for by name. */
    private List<SurfaceRow> folded(List<InterfaceVerdict> shown) {
        record Likeness(
                String kind,
                Reach reach,
                State state,
                Status status,
                boolean blocking,
                String summary,
                List<Key> findings,
                List<Key> authorities,
                List<String> workloads) {}
        Map<Object, List<InterfaceVerdict>> alike = shown.stream()
                .collect(Collectors.groupingBy(
                        one -> !filter.isBlank() || (one.role() == Role.DOOR && one.status() != Status.CLOSED)
                                ? one.key()
                                : new Likeness(
                                        one.key().kind(),
                                        one.reach(),
                                        one.state(),
                                        one.status(),
                                        one.blocking(),
                                        one.summary(),
                                        one.findings(),
                                        one.authorities(),
                                        one.workloads()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<InterfaceKey, List<InterfaceVerdict>> many = new HashMap<>();
        alike.values().stream()
                .filter(members -> members.size() >= FOLDED_FROM)
                .forEach(members -> members.forEach(one -> many.put(one.key(), members)));
        List<SurfaceRow> rows = new ArrayList<>();
        for (InterfaceVerdict one : shown) {
            List<InterfaceVerdict> members = many.get(one.key());
            if (members == null) {
                rows.add(new SurfaceRow.One(one));
            } else if (members.getFirst().key().equals(one.key())) {
                boolean open = openFolds.contains(new SurfaceRow.Fold(members, false).identity());
                rows.add(new SurfaceRow.Fold(members, open));
                members.stream().filter(_ -> open).map(SurfaceRow.One::new).forEach(rows::add);
            }
        }
        return rows;
    }

    private <G extends Comparable<G>> List<SurfaceRow> grouped(
            List<InterfaceVerdict> shown, Function<InterfaceVerdict, G> group, Function<G, String> title) {
        List<SurfaceRow> rows = new ArrayList<>();
        shown.stream()
                .collect(Collectors.groupingBy(group, TreeMap::new, Collectors.toList()))
                .forEach((name, members) -> {
                    rows.add(new SurfaceRow.Heading(title.apply(name), members));
                    rows.addAll(folded(members));
                });
        return rows;
    }

    private static String searchable(InterfaceVerdict verdict) {
        return String.join(
                        " ",
                        verdict.title(),
                        verdict.key().toString(),
                        verdict.surface().title(),
                        verdict.state().title(),
                        verdict.status().title(),
                        verdict.role().title(),
                        verdict.summary(),
                        authorityOf(verdict),
                        String.join(" ", verdict.inside()),
                        String.join(" ", verdict.workloads()))
                .toLowerCase(Locale.ROOT);
    }
}
