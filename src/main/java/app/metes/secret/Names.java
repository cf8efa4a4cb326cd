package app.metes.secret;

import app.metes.model.Records;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Trait;
import app.metes.model.record.Case;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.Policy;
import app.metes.model.record.Revision;
import app.metes.text.EncodedForms;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an engagement calls things by: keys, paths, hosts and workloads. A secret that is also one of these is masked only in place.
 *
 * @param read those on which the verdicts rest
 * @param typed those in the records, where a random value is more likely a secret that slipped in
 * @param markers in each form in which one can turn up
 */
public record Names(Supplier<Stream<String>> read, Supplier<Stream<String>> typed, List<String> markers) {
    static final Names NONE = of(List.of(), List.of());

    public static Names of(List<Entry> records, List<Reading> readings) {
        List<String> markers = records.stream()
                .flatMap(entry -> Stream.ofNullable(entry instanceof Fixture fixture ? fixture.marker() : null))
                .filter(marker -> marker.length() >= Ordinary.SHORTEST_SECRET)
                .flatMap(marker -> EncodedForms.of(marker).stream())
                .toList();
        return new Names(
                () -> Stream.of(
                                markers.stream(),
                                readings.stream().flatMap(Names::in),
                                Records.partsOf(records, Records.Name.class).stream()
                                        .map(Object::toString),
                                textsOf(Records.partsOf(records, Trait.class)))
                        .flatMap(Function.identity()),
                () -> records.stream().flatMap(Names::in),
                markers);
    }

    /** The known values that occur in a name. */
    Set<String> among(KnownValues known) {
        if (known.isEmpty()) {
            return Set.of();
        }
        Function<Stream<String>, Stream<String>> within = names ->
                names.distinct().flatMap(name -> known.in(name).stream()).map(Occurrence::value);
        return Stream.concat(
                        within.apply(read.get()), within.apply(typed.get()).filter(value -> !Ordinary.isRandom(value)))
                .collect(Collectors.toSet());
    }

    private static Stream<String> in(Reading reading) {
        return Stream.of(
                        reading.workloads().stream(),
                        textsOf(List.of(reading.traits(), reading.versions())),
                        reading.observations().stream()
                                .flatMap(seen -> Stream.of(seen.key().toString(), seen.inside(), seen.container())))
                .flatMap(Function.identity())
                .filter(Objects::nonNull);
    }

    private static Stream<String> in(Entry entry) {
        return switch (entry) {
            case Fixture fixture -> fixture.names().stream().map(Variables::withoutCredentials);
            case Evidence item ->
                Stream.concat(
                        Stream.of(item.name()),
                        item.purged() == null
                                ? Stream.empty()
                                : textsOf(List.of(
                                        item.purged().workloads(), item.purged().interfaces())));
            case Policy policy -> textsOf(policy);
            case Revision revision ->
                textsOf(Arrays.asList(
                        revision.workloads(),
                        revision.identity(),
                        List.copyOf(revision.identities().values())));
            case Case tested -> tested.workloads().stream();
            default -> Stream.empty();
        };
    }

    private static Stream<String> textsOf(Object value) {
        return Records.partsOf(value, String.class).stream();
    }
}
