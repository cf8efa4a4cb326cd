package app.metes.formats.config;

import app.metes.Shared;
import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.model.Records;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.fact.Version;
import app.metes.model.fact.Warning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads configuration written in a test, and answers questions about the result. */
record Read(List<Reading> readings) {
    static Read text(String text) {
        return new Read(List.of(Formats.read(Document.of("file", text), null)));
    }

    /** Names and texts in turn. */
    static Read together(String... namesAndTexts) {
        return new Read(Configurations.readTogether(IntStream.range(0, namesAndTexts.length / 2)
                .mapToObj(index -> Document.of(namesAndTexts[2 * index], namesAndTexts[2 * index + 1]))
                .toList()));
    }

    static Read corpus(String... paths) {
        return new Read(Configurations.readTogether(Arrays.stream(paths)
                .map(path -> document(Shared.corpus("config/" + path)))
                .toList()));
    }

    static Document document(Path path) {
        try {
            return Document.of(path.getFileName().toString(), Files.readAllBytes(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Reading only() {
        return readings.getFirst();
    }

    List<Observation> observations() {
        return readings.stream()
                .flatMap(reading -> reading.observations().stream())
                .toList();
    }

    List<String> exposed() {
        return keys(State.EXPOSED);
    }

    List<String> closed() {
        return keys(State.CLOSED);
    }

    List<String> unknown() {
        return keys(State.UNKNOWN);
    }

    Observation about(String key) {
        return observations().stream()
                .filter(observation -> observation.key().toString().equals(key))
                .findFirst()
                .orElseThrow(() -> new AssertionError("nothing is said of " + key));
    }

    Read workload(String name) {
        return new Read(readings.stream()
                .map(reading -> Records.with(
                        reading,
                        Reading::observations,
                        reading.observations().stream()
                                .filter(observation -> name.equals(observation.workload()))
                                .toList()))
                .toList());
    }

    List<Kind> listed() {
        return readings.stream()
                .flatMap(reading -> reading.listings().stream())
                .map(Listing::kind)
                .toList();
    }

    /** The kinds that something left unread, which no other file can close. */
    List<String> unread() {
        return observations().stream()
                .filter(observation -> observation.basis() == Observation.Basis.UNREAD)
                .map(observation -> observation.key().toString())
                .toList();
    }

    List<String> traits() {
        return readings.stream()
                .flatMap(reading -> reading.traits().stream())
                .map(trait -> trait.name().id() + "=" + trait.value())
                .toList();
    }

    String warnings() {
        return readings.stream()
                .flatMap(reading -> reading.warnings().stream())
                .map(Warning::text)
                .collect(Collectors.joining("\n"));
    }

    Map<String, String> versions() {
        return only().versions().stream().collect(Collectors.toMap(Version::component, Version::version));
    }

    private List<String> keys(State state) {
        return observations().stream()
                .filter(observation -> observation.state() == state)
                .map(observation -> observation.key().toString())
                .distinct()
                .toList();
    }
}
