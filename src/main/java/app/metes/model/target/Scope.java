package app.metes.model.target;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The workloads of which a record speaks, by their full names. */
public sealed interface Scope extends Target {
    Scope ALL = new All();

    record All() implements Scope {}

    record Only(Set<String> names) implements Scope {}

    /** For names that are already full. As in every record, none means all. */
    static Scope of(Collection<String> names) {
        return names.isEmpty() ? ALL : new Only(Set.copyOf(names));
    }

    default boolean includes(String workload) {
        return !(this instanceof Only only) || only.names.contains(workload);
    }

    /** Those of these that it includes, in their order. */
    default List<String> among(List<String> workloads) {
        return this instanceof Only ? workloads.stream().filter(this::includes).toList() : workloads;
    }

    default Scope with(Scope other) {
        return this instanceof Only own && other instanceof Only theirs
                ? of(Stream.concat(own.names.stream(), theirs.names.stream()).toList())
                : ALL;
    }

    default Relation to(Scope other) {
        if (this instanceof Only own && other instanceof Only theirs) {
            return Relation.of(
                    theirs.names.containsAll(own.names),
                    own.names.containsAll(theirs.names),
                    !Collections.disjoint(own.names, theirs.names));
        }
        return Relation.of(other instanceof All, this instanceof All, true);
    }
}
