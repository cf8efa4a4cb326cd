package app.metes.model.target;

/** What an interface, a fixture or a record points at. Compare targets, and never their spellings. */
public sealed interface Target permits Target.Every, HostPath, Destination, Right, Name, ContainerRef, Scope {
    /** Every target of its kind. */
    Target EVERY = new Every();

    record Every() implements Target {}

    default Relation relate(Target other) {
        if (other instanceof Every) {
            return this instanceof Every ? Relation.SAME : Relation.WITHIN;
        }
        return switch (this) {
            case Every _ -> Relation.COVERS;
            case HostPath path -> other instanceof HostPath second ? path.to(second) : Relation.APART;
            case Destination place -> other instanceof Destination second ? place.to(second) : Relation.APART;
            case Right right -> other instanceof Right second ? right.to(second) : Relation.APART;
            case Name name -> other instanceof Name second ? name.to(second) : Relation.APART;
            case ContainerRef container -> other instanceof ContainerRef second ? container.to(second) : Relation.APART;
            case Scope scope -> other instanceof Scope second ? scope.to(second) : Relation.APART;
        };
    }

    default boolean isWithin(Target other) {
        return relate(other).isWithin();
    }

    default boolean isSame(Target other) {
        return relate(other) == Relation.SAME;
    }
}
