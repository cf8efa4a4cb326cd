package app.metes.store.changes;

/**
 * A change's place among the others. The log is cut into lanes, each a line of descent, so that ancestry is one look-up.
 */
final class Position implements Comparable<Position> {
    final Change change;
    final int depth;
    final int lane;
    /** For each other lane, the depth of its latest change that this one descends from. */
    final int[] seen;

    Position(Change change, int depth, int lane, int[] seen) {
        this.change = change;
        this.depth = depth;
        this.lane = lane;
        this.seen = seen;
    }

    /** Whether the other change was made in the knowledge of this one. */
    boolean precedes(Position other) {
        return lane == other.lane ? depth < other.depth : lane < other.seen.length && depth <= other.seen[lane];
    }

    boolean isKnownTo(Position other) {
        return this == other || precedes(other);
    }

    boolean isApartFrom(Position other) {
        return !isKnownTo(other) && !other.precedes(this);
    }

    /** By ancestry and then by id, never by the clock. */
    @Override
    public int compareTo(Position other) {
        return depth == other.depth ? change.id().compareTo(other.change.id()) : Integer.compare(depth, other.depth);
    }
}
