package app.metes.workbench.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.Configurations;
import app.metes.formats.spi.Document;
import app.metes.harden.Hardened;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.fact.Trait;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The engagement's evidence, and that of a revision which exists only in memory. */
final class ProposedEvidence implements EvidenceLookup {
    private final EvidenceLookup stored;
    private final List<Evidence> kept;
    private final Function<Evidence, Document> documents;
    private final List<String> assessed;
    private final Map<String, Reading> readings = new LinkedHashMap<>();

    /** @param kept the real revision's files that the proposed one has too */
    ProposedEvidence(
            EvidenceLookup stored, List<Evidence> kept, Function<Evidence, Document> documents, List<String> assessed) {
        this.assessed = assessed;
        this.stored = stored;
        this.kept = kept;
        this.documents = documents;
    }

    /** Reads the corrected file with those that are kept, and gives the records of them all. */
    List<Evidence> propose(Hardened hardened, Key revision) {
        Document corrected = hardened.form().document(hardened.text());
        List<Evidence> together = kept.stream()
                .filter(item -> Configurations.isConfiguration(item.format()))
                .toList();
        List<Reading> read = Configurations.readTogether(
                Stream.concat(Stream.of(corrected), together.stream().map(documents))
                        .toList(),
                assessed);
        byte[] bytes = hardened.text().getBytes(UTF_8);
        Evidence own = new Evidence(
                corrected.name(),
                Digests.hex(bytes),
                bytes.length,
                read.getFirst().format(),
                read.getFirst().records(),
                null,
                revision,
                Source.HOST,
                0,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                null);
        readings.put(own.label(), asIfRunning(read.getFirst(), hardened.workloads()));
        List<Evidence> all = new ArrayList<>(List.of(own));
        for (Evidence item : kept) {
            all.add(Records.with(item, Evidence::revision, revision));
            readings.put(
                    all.getLast().label(),
                    together.contains(item) ? read.get(together.indexOf(item) + 1) : stored.reading(item));
        }
        return all;
    }

    /** The retest will report a running container, and only such a report fixes a finding by removal. */
    private static Reading asIfRunning(Reading reading, List<String> workloads) {
        Stream<Trait> running = workloads.stream()
                .map(name ->
                        new Trait(name, Trait.Name.CONTAINER_ID, Digests.hex(name.getBytes(UTF_8)), Place.WHOLE_FILE));
        return Records.with(
                reading,
                Reading::traits,
                Stream.concat(reading.traits().stream(), running).toList());
    }

    @Override
    public Reading reading(Evidence item) {
        return Objects.requireNonNullElseGet(readings.get(item.label()), () -> stored.reading(item));
    }

    @Override
    public <A> A ask(Evidence item, EventQuestion<A> question) {
        return isProposed(item) ? Stream.<Event>empty().collect(question.collector()) : stored.ask(item, question);
    }

    @Override
    public List<TextHit> find(Evidence item, List<String> texts, List<Place> within) {
        return isProposed(item) ? List.of() : stored.find(item, texts, within);
    }

    @Override
    public String excerpt(Evidence item, Place place) {
        return isProposed(item) ? "" : stored.excerpt(item, place);
    }

    private boolean isProposed(Evidence item) {
        return readings.containsKey(item.label());
    }
}
