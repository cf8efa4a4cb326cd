package app.metes.model.record;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.NaturalOrder;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every record of an engagement at one moment: revisions oldest first, the others in the order of their labels. */
public final class Snapshot {
    public static final Snapshot EMPTY = of(List.of());

    private static final int SHORTEST_DIGEST = 8;

    private final Map<Section, Map<String, Entry>> sections = new EnumMap<>(Section.class);

    private final Map<Key, Snapshot> earlier = new ConcurrentHashMap<>();

    private Snapshot(Collection<? extends Entry> entries) {
        for (Section section : Section.values()) {
            sections.put(section, new LinkedHashMap<>());
            if (section.isSingle()) {
                put(Records.blank(section.type()));
            }
        }
        entries.stream()
                .filter(entry -> !(entry instanceof Revision))
                .map(entry -> Map.entry(entry.label(), entry))
                .sorted(Map.Entry.comparingByKey(NaturalOrder::compare))
                .forEach(
                        labelled -> section(labelled.getValue().section()).put(labelled.getKey(), labelled.getValue()));
        Revision.inOrder(entries.stream()
                        .filter(Revision.class::isInstance)
                        .map(Revision.class::cast)
                        .toList())
                .forEach(this::put);
    }

    public static Snapshot of(Collection<? extends Entry> entries) {
        return new Snapshot(entries);
    }

    /** Without comments and replies, so that nothing prints or hands on those by accident. */
    public List<Entry> entries() {
        return entriesOf(Section.REPORTED);
    }

    /** The records that a report embeds. */
    public Snapshot reported() {
        return of(entries());
    }

    /** Present in an open bundle and in a reviewer's copy of one. */
    public Optional<WorkingCopy> workingCopy() {
        return all(WorkingCopy.class).stream().findFirst();
    }

    public <T extends Entry> List<T> all(Class<T> type) {
        return section(Section.of(type)).values().stream().map(type::cast).toList();
    }

    public Optional<Entry> find(Section section, String label) {
        return Optional.ofNullable(section(section).get(label));
    }

    public <T extends Keyed> Optional<T> find(Class<T> type, @Nullable Key key) {
        return key == null
                ? Optional.empty()
                : find(Section.of(type), key.text()).map(type::cast);
    }

    /** The record with this key, in whichever section it is. */
    public Optional<Entry> findAny(Key key) {
        return sections.values().stream()
                .map(section -> section.get(key.text()))
                .filter(Objects::nonNull)
                .findFirst();
    }

    public Frame frame() {
        return all(Frame.class).getFirst();
    }

    public ThreatModel threatModel() {
        return all(ThreatModel.class).getFirst();
    }

    public Policy policy() {
        return all(Policy.class).getFirst();
    }

    public List<Revision> revisions() {
        return all(Revision.class);
    }

    public List<Case> cases() {
        return all(Case.class);
    }

    public List<Evidence> evidence() {
        return all(Evidence.class);
    }

    /** An engagement with no revision yet is judged as a blank first one. */
    public Revision firstRevision() {
        return revisions().stream().findFirst().orElseGet(() -> Records.blank(Revision.class, Key.of("r1")));
    }

    /** The one that is assessed unless another is named. What an option proposes is never that. */
    public Optional<Revision> lastRevision() {
        return revisions().reversed().stream().min(Comparator.comparing(revision -> isOption(revision.key())));
    }

    /** Whether the revision only shows what an option proposes, and so is no part of the environment's history. */
    public boolean isOption(Key revision) {
        return find(Revision.class, revision)
                        .filter(found -> found.environment() == Revision.Environment.PROPOSED)
                        .isPresent()
                && all(Option.class).stream().anyMatch(option -> revision.equals(option.revision()));
    }

    /** This revision, and then each of which it is a retest, the latest first. */
    public List<Key> retestLine(Key revision) {
        SequencedSet<Key> line = new LinkedHashSet<>(List.of(revision));
        Optional<Revision> last = find(Revision.class, revision);
        while (last.isPresent()) {
            Revision later = last.get();
            last = find(Revision.class, later.follows())
                    .filter(before -> later.isRetestOf(before) && line.add(before.key()));
        }
        return List.copyOf(line);
    }

    /** What the plan says of an interface; blank where it says nothing. */
    public InterfaceNote noteOn(InterfaceKey key) {
        return find(Section.INTERFACES, key.toString())
                .map(InterfaceNote.class::cast)
                .orElseGet(() -> Records.blank(InterfaceNote.class, key));
    }

    /** The records by which a revision is judged: these, with the decisions that it kept when its retest began. */
    public Snapshot asOf(Key revision) {
        return keptBy(revision)
                .map(kept -> earlier.computeIfAbsent(revision, _ -> kept.in(this)))
                .orElse(this);
    }

    /** Empty for the last revision, even where it once had a retest: nothing that is decided today may pass it by. */
    public Optional<KeptDecisions> keptBy(Key revision) {
        return find(Revision.class, revision)
                .filter(found -> found.decided() != null && !lastRevision().equals(Optional.of(found)))
                .map(Revision::decided);
    }

    public Catalogue catalogue() {
        return new Catalogue(all(CustomKind.class));
    }

    /**
     * The one file with this name, label or start of a digest.
     *
     * @param more items that are no longer among the records
     * @throws BadInput where there is none, or several with different bytes
     */
    public Evidence evidenceCalled(String name, List<Evidence> more) {
        List<Evidence> all = Stream.concat(evidence().stream(), more.stream()).toList();
        List<Evidence> named = all.stream()
                .filter(item -> item.isCalled(name)
                        || (name.length() >= SHORTEST_DIGEST
                                && item.sha256().startsWith(name.toLowerCase(Locale.ROOT))))
                .toList();
        if (named.stream().map(Evidence::sha256).distinct().count() == 1) {
            return named.getFirst();
        }
        String choices = English.list((named.isEmpty() ? all : named)
                .stream()
                        .map(item -> item.name() + " (revision " + item.revision() + ", "
                                + item.sha256().substring(0, SHORTEST_DIGEST) + ")")
                        .toList());
        throw new BadInput(
                named.isEmpty()
                        ? "There is no evidence called " + name + "."
                                + (all.isEmpty() ? "" : " The engagement has " + choices + ".")
                        : "Several evidence files are called " + name + ". Give the digest of one: " + choices + ".");
    }

    /** The item that a citation means, preferring the given revision's where several fit. Empty until it is imported. */
    public Optional<Evidence> cited(String name, @Nullable String sha256, @Nullable Key revision) {
        return evidence().stream()
                .filter(item ->
                        sha256 == null ? item.isCalled(name) : item.sha256().startsWith(sha256))
                .min(Comparator.comparing(item -> !Objects.equals(item.revision(), revision)));
    }

    /** The lines that a citation means. Empty until its evidence is imported. */
    public Optional<Reference> cited(Citation citation, Key revision) {
        long line = Objects.requireNonNullElse(citation.line(), 0L);
        Place place = new Place(line, Math.max(line, Objects.requireNonNullElse(citation.endLine(), line)), null);
        return cited(citation.evidence(), citation.sha256(), revision).map(item -> Reference.to(item, place));
    }

    /** The first key of this section's pattern that no record has. */
    public Key nextKey(Section section) {
        return nextKeys(section).findFirst().orElseThrow();
    }

    /** It never ends. */
    public Stream<Key> nextKeys(Section section) {
        long proposals = section == Section.REVISIONS
                ? revisions().stream()
                        .filter(revision -> isOption(revision.key()))
                        .count()
                : 0;
        return IntStream.iterate(section(section).size() - (int) proposals + 1, n -> n + 1)
                .mapToObj(n -> Key.of(section.keyPrefix() + n))
                .filter(key -> findAny(key).isEmpty());
    }

    /** The snapshot after these edits. References do not follow a rename here, as they do in the store. */
    public Snapshot after(List<Edit> edits) {
        Snapshot working = of(entriesOf(sections.keySet()));
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Add(Entry entry) -> working.put(entry);
                case Edit.Update(Entry before, Entry after) -> {
                    working.section(before.section()).remove(before.label());
                    working.put(after);
                }
                case Edit.Remove(Entry entry) ->
                    working.section(entry.section()).remove(entry.label());
            }
        }
        return of(working.entriesOf(sections.keySet()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Snapshot snapshot && sections.equals(snapshot.sections);
    }

    @Override
    public int hashCode() {
        return sections.hashCode();
    }

    @Override
    public String toString() {
        return entries().toString();
    }

    private List<Entry> entriesOf(Collection<Section> wanted) {
        return wanted.stream()
                .flatMap(section -> section(section).values().stream())
                .toList();
    }

    private void put(Entry entry) {
        section(entry.section()).put(entry.label(), entry);
    }

    private Map<String, Entry> section(Section section) {
        return Objects.requireNonNull(sections.get(section));
    }
}
