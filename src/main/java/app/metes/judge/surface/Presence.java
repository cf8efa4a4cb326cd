package app.metes.judge.surface;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.target.HostPath;
import app.metes.model.target.MountTable;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence says of one interface in one workload.
 *
 * @param unread whether something that could open it was not understood
 * @param own whether it is this workload's own affair, and not only another's, or part of a wider interface
 * @param openings one for each way in which it is exposed
 * @param files the digests of those that expose it, or that close it
 * @param basis of a closed one
 * @param byRules whether a rule set closes it, or would deny an exposed one if its traffic meets the rules
 */
public record Presence(
        State state,
        boolean unread,
        boolean own,
        List<Opening> openings,
        Set<String> files,
        InterfaceVerdict.@Nullable Basis basis,
        boolean byRules) {
    static final Presence UNKNOWN = unknown(false, true);
    static final Presence UNMENTIONED = unknown(false, false);

    /** Every part is null for what is no mount. */
    public record Opening(
            @Nullable String inside,
            @Nullable Boolean readOnly,
            @Nullable String container) {
        /** Where the workload sees a path that lies within a wider mount. */
        static Opening through(Observation wider, InterfaceKey asked) {
            String inside = wider.inside() != null
                            && asked.parsed() instanceof HostPath inner
                            && wider.key().parsed() instanceof HostPath outer
                    ? inner.isWithin(outer)
                            ? inner.moved(outer, HostPath.seen(wider.inside())).text()
                            : wider.inside()
                    : null;
            return new Opening(inside, wider.readOnly(), wider.container());
        }
    }

    static Presence unknown(boolean unread, boolean own) {
        return new Presence(State.UNKNOWN, unread, own, List.of(), Set.of(), null, false);
    }

    /** The surest of the files stands. */
    static Presence closedBy(List<Testimony> closing) {
        Set<String> files = new HashSet<>();
        InterfaceVerdict.Basis best = InterfaceVerdict.Basis.DECLARED;
        boolean byRules = true;
        for (Testimony one : closing) {
            files.add(one.file());
            best = one.basis().compareTo(best) < 0 ? one.basis() : best;
            byRules &= one.isRuleSet();
        }
        return new Presence(State.CLOSED, false, true, List.of(), files, best, byRules);
    }

    /** As a record or an attempt shows it, whatever the configuration says. */
    Presence contradicted() {
        return new Presence(State.EXPOSED, false, true, openings, files, null, false);
    }

    /** False if any mount of it is writable. */
    public @Nullable Boolean readOnly() {
        Boolean all = null;
        for (Opening opening : openings) {
            if (opening.readOnly() != null) {
                all = opening.readOnly() && !Boolean.FALSE.equals(all);
            }
        }
        return all;
    }

    public List<String> inside() {
        return openings.stream()
                .map(Opening::inside)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
    }

    /** The deepest of its own mount points that holds this path. */
    public Optional<HostPath> pointOver(HostPath path) {
        return MountTable.deepest(inside().stream().map(HostPath::seen), path);
    }

    /** Those through which the workload reaches this path. */
    public List<Opening> openingsOver(HostPath path) {
        Optional<HostPath> point = pointOver(path);
        return openings.stream()
                .filter(opening -> opening.inside() == null
                        || point.filter(HostPath.seen(opening.inside())::isSame).isPresent())
                .toList();
    }
}
