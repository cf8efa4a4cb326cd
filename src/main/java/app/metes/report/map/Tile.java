package app.metes.report.map;

import app.metes.model.English;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One box on the map: an interface, or several of one zone, status and authorisation. */
record Tile(List<InterfaceVerdict> members) {
    static final Comparator<Tile> ORDER = Comparator.comparing(Tile::zone)
            .thenComparing(Tile::first, Matrix.WORST_FIRST)
            .thenComparing(tile -> Status.WORST_FIRST.indexOf(tile.status()))
            .thenComparing(tile -> tile.first().key());

    InterfaceVerdict first() {
        return members.getFirst();
    }

    Zone zone() {
        return Zone.of(first());
    }

    Status status() {
        return first().status();
    }

    boolean authorised() {
        return first().authorised();
    }

    /** Unexamined with no evidence that it is there at all. */
    boolean unknown() {
        return status() == Status.UNEXAMINED && first().state() == State.UNKNOWN;
    }

    boolean spare() {
        return first().isSpareDefence();
    }

    /** Crossed, or open and unsettled with the host or the cluster behind it. */
    boolean grave() {
        return status() == Status.CROSSED
                || (new Matrix.Cell(first().state(), status(), null).open() && Matrix.grave(first().reach()));
    }

    Ink ink() {
        return grave() ? Ink.DANGER : unknown() || spare() ? Ink.MUTED : Ink.of(status());
    }

    /** What it is, and then which one, where that can be said apart. */
    List<String> name() {
        String title = first().title();
        String target = first().key().target();
        String ending = Stream.of(" " + target, " (" + target + ")")
                .filter(title::endsWith)
                .findFirst()
                .orElse("");
        String kind = title.substring(0, title.length() - ending.length());
        if (members.size() == 1) {
            return ending.isEmpty() ? List.of(title) : List.of(kind, ending.strip());
        }
        boolean oneKind = members.stream()
                .allMatch(member -> member.key().kind().equals(first().key().kind()));
        return List.of(oneKind ? kind + " × " + members.size() : members.size() + " interfaces");
    }

    String standing() {
        if (spare()) {
            return first().state() == State.EXPOSED ? "Defence missing" : "Defence · state unknown";
        }
        boolean oneReach = members.stream().allMatch(member -> member.reach() == first().reach());
        String more = unknown()
                ? "state unknown"
                : status() == Status.UNEXAMINED || grave()
                        ? (oneReach ? "" : "worst ")
                                + English.inSentence(first().reach().title())
                        : authorised() ? "authorised" : "";
        return status().title() + (more.isEmpty() ? "" : " · " + more);
    }

    String description() {
        return String.join(" ", name()) + ": " + standing().replace(" ·", ",").toLowerCase(Locale.ROOT);
    }

    List<InterfaceKey> keys() {
        return members.stream().map(InterfaceVerdict::key).toList();
    }
}
