package app.metes.model.target;

/** How one target stands to another. Only a certain relation closes or corroborates. A possible one can only expose. */
public enum Relation {
    SAME,
    COVERS,
    WITHIN,
    MAY_OVERLAP,
    APART;

    static Relation of(boolean within, boolean covers, boolean mayMeet) {
        if (within) {
            return covers ? SAME : WITHIN;
        }
        return covers ? COVERS : mayMeet ? MAY_OVERLAP : APART;
    }

    /** For targets with several parts, such as a host and a port. */
    Relation and(Relation other) {
        return of(isWithin() && other.isWithin(), covers() && other.covers(), mayMeet() && other.mayMeet());
    }

    /** All of the first is certainly in the second. */
    public boolean isWithin() {
        return this == SAME || this == WITHIN;
    }

    /** All of the second is certainly in the first. */
    public boolean covers() {
        return this == SAME || this == COVERS;
    }

    public boolean mayMeet() {
        return this != APART;
    }
}
