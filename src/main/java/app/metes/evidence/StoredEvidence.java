package app.metes.evidence;

import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.formats.log.LogFormat;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.FileScanner;
import app.metes.formats.stream.LooseSearch;
import app.metes.formats.stream.OrderedWork;
import app.metes.formats.stream.Scan;
import app.metes.formats.stream.SliceTexts;
import app.metes.model.BadInput;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.LogMapping;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.store.EngagementFile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the rules reach the evidence in an engagement. */
public final class StoredEvidence implements EvidenceLookup {

    private static final int FILES_KEPT_OPEN = 8;

    private static final int EXCERPT_WIDTH = 600;

    record Hits(List<TextHit> hits) {}

    private final EngagementFile engagement;
    private final Snapshot snapshot;
    private final AnswerCache cache;
    private final Map<String, Scan> scans = new HashMap<>();
    private final Map<String, Reading> configurations = new HashMap<>();
    private final LinkedHashMap<String, StoredFile> excerpted = new LinkedHashMap<>();

    /** @param useCache false to rest on nothing but the bytes, as signing and verifying must */
    public StoredEvidence(EngagementFile engagement, Snapshot snapshot, boolean useCache) {
        this.engagement = engagement;
        this.snapshot = snapshot;
        this.cache = new AnswerCache(engagement, useCache);
    }

    @Override
    public synchronized Reading reading(Evidence item) {
        if (!Configurations.isConfiguration(item.format())) {
            return scan(item).reading();
        }
        if (!configurations.containsKey(item.label())) {
            readTogether(item);
        }
        return Objects.requireNonNull(configurations.get(item.label()));
    }

    @Override
    public <A> A ask(Evidence item, EventQuestion<A> question) {
        if (logFormat(item).isEmpty()) {
            return Stream.<Event>empty().collect(question.collector());
        }
        String key = AnswerCache.answerKey(item, options(item), question);
        return cache.get(
                item,
                key,
                question.answerType(),
                () -> log(item).orElseThrow().collect(question.spans(), question.collector()));
    }

    @Override
    public List<TextHit> find(Evidence item, List<String> texts, List<Place> within) {
        return texts.isEmpty()
                ? List.of()
                : cache.get(
                                item,
                                findKey(texts, within),
                                Hits.class,
                                () -> search(item, new LooseSearch(texts, within)))
                        .hits();
    }

    private Hits search(Evidence item, LooseSearch search) {
        StoredFile file = new StoredFile(engagement, item);
        if (file.sliceCount() == 1) {
            search.add(search.look(file.slice(0)));
            return new Hits(search.hits());
        }
        try (OrderedWork<LooseSearch.Part> work = new OrderedWork<>(search::add)) {
            IntStream.range(0, file.sliceCount())
                    .forEach(index -> work.submit(file.chunk(index).length(), () -> search.look(file.slice(index))));
            work.finish();
        }
        return new Hits(search.hits());
    }

    @Override
    public synchronized String excerpt(Evidence item, Place place) {
        StoredFile file =
                Objects.requireNonNullElseGet(excerpted.get(item.sha256()), () -> new StoredFile(engagement, item));
        excerpted.putLast(item.sha256(), file);
        if (excerpted.size() > FILES_KEPT_OPEN) {
            excerpted.pollFirstEntry();
        }
        return file.excerpt(place, EXCERPT_WIDTH);
    }

    /** Empty for anything but a log. */
    public Optional<StoredLog> log(Evidence item) {
        return logFormat(item)
                .map(format ->
                        new StoredLog(new StoredFile(engagement, item), item, format, options(item), scan(item)));
    }

    /** The file read alone, as its record now says that it should be. */
    public synchronized Scan scan(Evidence item) {
        if (item.format().equals(Evidence.ATTACHMENT)) {
            return advice(item);
        }
        ReadOptions options = options(item);
        String key = AnswerCache.scanKey(item, options);
        return scans.computeIfAbsent(
                item.sha256() + key,
                _ -> cache.get(
                        item,
                        key,
                        Scan.class,
                        () -> new FileScanner(item.name(), item.format(), options, _ -> {})
                                .scan(new StoredFile(engagement, item).slices())));
    }

    static String findKey(List<String> texts, List<Place> within) {
        return AnswerCache.key("loose", Json.compact(texts), Json.compact(within));
    }

    private Scan advice(Evidence attachment) {
        try {
            return cache.get(
                    attachment,
                    AnswerCache.scanKey(attachment, options(attachment)),
                    Scan.class,
                    () -> Scan.of(
                            FileScanner.unread(attachment.name(), new StoredFile(engagement, attachment).slice(0))));
        } catch (BadInput _) {
            // Its bytes may be purged, or withheld from a bundle. The rules are never asked about such an item.
            return Scan.of(Reading.empty(Evidence.ATTACHMENT));
        }
    }

    private ReadOptions options(Evidence item) {
        try {
            return ReadOptions.of(
                    item.zone(),
                    item.date(),
                    snapshot.find(LogMapping.class, item.mapping()).orElse(null));
        } catch (BadInput e) {
            throw e.in(item.name());
        }
    }

    private static Optional<LogFormat> logFormat(Evidence item) {
        return Formats.named(item.format()).filter(LogFormat.class::isInstance).map(LogFormat.class::cast);
    }

    private void readTogether(Evidence item) {
        List<Evidence> group = Stream.concat(
                        Stream.of(item),
                        snapshot.evidence().stream().filter(other -> Configurations.areReadTogether(item, other)))
                .sorted(Comparator.comparing(Evidence::sha256))
                .toList();
        boolean cluster = group.stream().anyMatch(member -> Configurations.isReadInPieces(member.format()));
        List<String> picked = cluster
                ? snapshot.find(Revision.class, item.revision())
                        .map(Revision::workloads)
                        .orElse(List.of())
                : List.of();
        if (cluster && group.size() == 1 && picked.isEmpty() && item.size() > SliceTexts.FROM_BYTES) {
            // The import has just made this very reading.
            configurations.put(item.label(), scan(item).reading());
            return;
        }
        String key = AnswerCache.key(
                "together",
                Stream.concat(
                                group.stream().map(member -> member.sha256() + member.format() + "\0" + member.name()),
                                picked.stream())
                        .toArray());
        List<Reading> readings = group.stream()
                .flatMap(member -> cache.find(member, key, Reading.class).stream())
                .toList();
        boolean missed = readings.size() < group.size();
        if (missed) {
            readings = Configurations.readTogether(
                    group.stream()
                            .map(member -> new StoredFile(engagement, member).configuration())
                            .toList(),
                    picked);
        }
        for (int i = 0; i < group.size(); i++) {
            configurations.put(group.get(i).label(), readings.get(i));
            if (missed) {
                cache.put(group.get(i), key, readings.get(i));
            }
        }
    }
}
