package app.metes.judge.drift;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.Retest;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.model.target.Right;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has changed in who each workload is, and in the rights and ports that it has. */
final class TraitChanges {
    private static final List<Trait.Name> SETTINGS = List.of(
            Trait.Name.SERVICE_ACCOUNT,
            Trait.Name.USER,
            Trait.Name.GROUP,
            Trait.Name.RUNTIME_CLASS,
            Trait.Name.SECURITY_PROFILE);

    /** One of today's workloads, and what it is compared with. */
    private record Pair(String workload, List<Trait> before, List<Trait> after) {
        Set<String> before(Trait.Name name) {
            return values(before, name);
        }

        Set<String> after(Trait.Name name) {
            return values(after, name);
        }

        Retest.Difference difference(Trait.Name name) {
            return new Retest.Difference(
                    name.id(),
                    name.title() + (workload.isEmpty() ? "" : " of " + workload),
                    joined(before(name)),
                    joined(after(name)));
        }
    }

    private final List<Pair> pairs;
    private final boolean recorded;
    private final boolean complete;

    /** @param complete whether today's files are of every format that was assessed, so that what they omit is gone */
    TraitChanges(Assessment signed, Assessment today, boolean complete) {
        Map<String, List<Trait>> before = byWorkload(signed);
        this.complete = complete;
        recorded = !signed.traits().isEmpty() || today.traits().isEmpty();
        // A workload under a new name must be like one of those that were assessed.
        pairs = byWorkload(today).entrySet().stream()
                .filter(_ -> recorded)
                .map(now -> new Pair(now.getKey(), before.getOrDefault(now.getKey(), signed.traits()), now.getValue()))
                .toList();
    }

    List<Retest.Difference> settings() {
        return pairs.stream()
                .flatMap(pair -> Stream.concat(
                        SETTINGS.stream().filter(name -> differs(pair, name)).map(pair::difference), newFamily(pair)))
                .toList();
    }

    /** A rule set that denied one family of addresses may say nothing of the other. */
    private static Stream<Retest.Difference> newFamily(Pair pair) {
        Function<Set<String>, Set<String>> families = addresses -> addresses.stream()
                .map(address -> address.contains(":") ? "IPv6" : "IPv4")
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> before = families.apply(pair.before(Trait.Name.ADDRESS));
        Set<String> after = families.apply(pair.after(Trait.Name.ADDRESS));
        return before.isEmpty() || before.containsAll(after)
                ? Stream.empty()
                : Stream.of(new Retest.Difference(
                        "address-family",
                        "Address family" + (pair.workload().isEmpty() ? "" : " of " + pair.workload()),
                        joined(before),
                        joined(after)));
    }

    List<Retest.Difference> images() {
        return pairs.stream()
                .filter(pair -> !pair.before(Trait.Name.IMAGE).containsAll(pair.after(Trait.Name.IMAGE)))
                .map(pair -> pair.difference(Trait.Name.IMAGE))
                .toList();
    }

    Stream<Drift.Change> widened() {
        return pairs.stream()
                .flatMap(pair -> pair.after().stream().flatMap(trait -> widened(pair, trait)))
                .distinct();
    }

    List<String> untold() {
        if (!recorded) {
            return List.of(
                    "The assessment was signed by an earlier release. It records no user, service account, image or scope of a right to compare with.");
        }
        return pairs.stream()
                .flatMap(pair -> SETTINGS.stream()
                        .filter(name -> !complete
                                && pair.after(name).isEmpty()
                                && !pair.before(name).isEmpty())
                        .map(name -> "The files do not give the "
                                + English.inSentence(pair.difference(name).title()) + "."))
                .toList();
    }

    private boolean differs(Pair pair, Trait.Name name) {
        Set<String> before = pair.before(name);
        Set<String> after = pair.after(name);
        // A mode shuts out only the groups that were there, so any further one is drift.
        return after.isEmpty() || (before.isEmpty() && name != Trait.Name.GROUP)
                ? complete && !before.equals(after)
                : !before.containsAll(after);
    }

    private static Stream<Drift.Change> widened(Pair pair, Trait now) {
        Set<String> before = pair.before(now.name());
        String where = pair.workload() + ", " + now.place().describe();
        if (now.name() == Trait.Name.OPEN_PORT && !before.isEmpty() && !before.contains(now.value())) {
            return Stream.of(new Drift.Change(
                    Kind.OPEN_EGRESS.key(),
                    Drift.Way.WIDENED,
                    "Port " + now.value() + " is now open to every address too.",
                    where));
        }
        if (now.name() == Trait.Name.RIGHT
                && before.stream().noneMatch(had -> Right.of(now.value()).isWithin(Right.of(had)))) {
            String right = parts(now.value()).getFirst();
            Set<String> scopes = before.stream()
                    .map(TraitChanges::parts)
                    .filter(had -> had.getFirst().equals(right))
                    .map(List::getLast)
                    .collect(Collectors.toCollection(TreeSet::new));
            String scope = parts(now.value()).getLast();
            return Stream.of(new Drift.Change(
                    Kind.CLUSTER_RIGHT.key(right),
                    scopes.isEmpty() ? Drift.Way.NEW : Drift.Way.WIDENED,
                    (scopes.isEmpty() ? "" : "It held only in " + English.list(scopes) + ". ") + "It now holds in "
                            + (scope.equals(Right.ALL) ? "every namespace" : scope) + ".",
                    where));
        }
        return Stream.empty();
    }

    /** The right and its scope. */
    private static List<String> parts(String right) {
        return List.of(right.split(" in ", 2));
    }

    private static Map<String, List<Trait>> byWorkload(Assessment assessment) {
        return assessment.traits().stream()
                .collect(Collectors.groupingBy(
                        trait -> Objects.requireNonNullElse(trait.workload(), ""), TreeMap::new, Collectors.toList()));
    }

    private static Set<String> values(List<Trait> traits, Trait.Name name) {
        return traits.stream()
                .filter(trait -> trait.name() == name)
                .map(Trait::value)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static @Nullable String joined(Set<String> values) {
        return values.isEmpty() ? null : String.join(", ", values);
    }
}
