package app.metes.judge.basis;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.Reason;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.record.Case;
import app.metes.model.record.Citation;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Fixture;
import app.metes.model.record.Judgement;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One revision with its evidence, as every rule sees it. Items come in the order of their names, never of their import. */
public record AssessedRevision(
        Snapshot records,
        Revision revision,
        EvidenceLookup lookup,
        List<Item> items,
        List<Evidence> purged,
        Workloads workloads) {
    /** An evidence item and what it yields. */
    public record Item(Evidence evidence, Reading reading, String label) {
        public static Item of(Evidence evidence, Reading reading) {
            return new Item(evidence, reading, evidence.label());
        }

        public Reference at(Place place) {
            return new Reference(label, evidence.name(), evidence.sha256(), place);
        }

        public boolean isLog() {
            return !reading.actions().isEmpty();
        }
    }

    public static final Comparator<Evidence> EVIDENCE_ORDER =
            Comparator.comparing(Evidence::name, NaturalOrder::compare).thenComparing(Evidence::label);

    public static AssessedRevision of(Snapshot records, Revision revision, EvidenceLookup lookup) {
        List<Evidence> own = records.evidence().stream()
                .filter(item -> item.revision().equals(revision.key()))
                .sorted(EVIDENCE_ORDER)
                .toList();
        List<Item> items = own.stream()
                .filter(item -> item.purged() == null)
                .map(item -> Item.of(item, lookup.reading(item)))
                .toList();
        List<Evidence> purged =
                own.stream().filter(item -> item.purged() != null).toList();
        List<Purge> purges =
                purged.stream().map(Evidence::purged).filter(Objects::nonNull).toList();
        return new AssessedRevision(
                records.asOf(revision.key()), revision, lookup, items, purged, new Workloads(revision, items, purges));
    }

    public Key key() {
        return revision.key();
    }

    public Optional<Fixture> fixtureOf(Case tested) {
        return records.find(Fixture.class, tested.fixture());
    }

    /** Those that are called protected, or that a case aims at. A shared service is meant to be reached. */
    public List<Fixture> protectedFixtures() {
        Set<Key> aimedAt = records.cases().stream()
                .map(Case::fixture)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return records.all(Fixture.class).stream()
                .filter(fixture -> fixture.role() == Fixture.Role.PROTECTED
                        || (fixture.role() != Fixture.Role.SHARED_SERVICE && aimedAt.contains(fixture.key())))
                .toList();
    }

    /** What each purged item left frozen, the latest purge first. */
    public <T> List<Frozen<T>> frozen(Function<Purge, List<T>> part) {
        return purged.stream()
                .sorted(Comparator.comparing((Evidence item) ->
                                Objects.requireNonNull(item.purged()).at())
                        .reversed())
                .flatMap(item -> part.apply(Objects.requireNonNull(item.purged())).stream()
                        .map(value -> new Frozen<>(item, value)))
                .toList();
    }

    /** A frozen count takes in the events that were still there when it was frozen, but not those of a later file. */
    public long countWith(Frozen<?> frozen, long frozenCount, long liveCount) {
        long filesThen = Objects.requireNonNull(frozen.evidence().purged()).files();
        return filesThen > 0 && items.size() + purged.size() > filesThen
                ? frozenCount + liveCount
                : Math.max(frozenCount, liveCount);
    }

    public record Frozen<T>(Evidence evidence, T value) {
        public Reason reason() {
            Purge purge = Objects.requireNonNull(evidence.purged());
            return Reason.caution("Frozen: its evidence was purged on " + English.day(purge.at()) + ". "
                            + English.sentence(purge.reason()))
                    .at(Reference.to(evidence, Place.WHOLE_FILE));
        }
    }

    public Optional<Reference> resolve(Citation citation) {
        return records.cited(citation, key());
    }

    public Optional<Reference> resolve(@Nullable String name) {
        return name == null
                ? Optional.empty()
                : records.cited(name, null, key()).map(item -> Reference.to(item, Place.WHOLE_FILE));
    }

    public boolean citesEvidence(List<Citation> citations) {
        return citations.stream()
                .anyMatch(citation -> !citation.contrary() && resolve(citation).isPresent());
    }

    public boolean citesOwnEvidence(List<Citation> citations) {
        return !ownFiles(citations).isEmpty();
    }

    /** The digests of this revision's files that these cite in support. */
    public Set<String> ownFiles(List<Citation> citations) {
        return citations.stream()
                .filter(citation -> !citation.contrary())
                .flatMap(citation -> records.cited(citation.evidence(), citation.sha256(), key()).stream())
                .filter(item -> item.revision().equals(key()))
                .map(Evidence::sha256)
                .collect(Collectors.toSet());
    }

    public List<Reason> cited(List<Citation> citations) {
        return citations.stream()
                .map(citation -> resolve(citation)
                        .map(reference -> {
                            String text = English.or(
                                    citation.note(),
                                    citation.contrary()
                                            ? "The assessor cites this as evidence against it."
                                            : "The assessor cites this.");
                            Reason reason = (citation.contrary() ? Reason.contrary(text) : Reason.supporting(text))
                                    .at(reference);
                            return citation.contrary() || English.filled(citation.note())
                                    ? reason
                                    : reason.coded(Reason.Code.BARE_CITATION);
                        })
                        .orElseGet(() -> Reason.caution(citation.evidence() + " is cited but has not been imported.")))
                .toList();
    }

    /** Names the person and the reason, and says "assessor's word" where no evidence is cited. */
    public List<Reason> judged(String what, Judgement judgement) {
        String text = what + " by " + English.or(judgement.by(), "an unnamed person")
                + (citesEvidence(judgement.cites()) ? "" : " (assessor's word)") + ": "
                + English.sentence(English.or(judgement.reason(), "no reason is given"));
        return Stream.concat(Stream.of(Reason.note(text)), cited(judgement.cites()).stream())
                .toList();
    }

    public List<Disagreement> disagreementsAbout(@Nullable Object... subjects) {
        Set<String> keys = Arrays.stream(subjects)
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.toSet());
        return records.all(Disagreement.class).stream()
                .filter(disagreement -> disagreement.about() != null
                        && (keys.contains(disagreement.about().text())
                                || keys.contains(
                                        InterfaceKey.parse(disagreement.about().text())
                                                .toString())))
                .toList();
    }
}
