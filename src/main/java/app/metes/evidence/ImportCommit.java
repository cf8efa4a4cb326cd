package app.metes.evidence;

import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.formats.archive.Member;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.Scan;
import app.metes.model.BadInput;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.fact.Reading;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Keyed;
import app.metes.model.record.LogMapping;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.text.Times;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the files of one import into records, and commits them as one change. */
final class ImportCommit {
    private static final Key FIRST_REVISION = Key.of("r1");
    private static final double LARGEST_OFFSET = 1e10;

    private final EngagementFile engagement;
    private final Import.Request request;
    private final Snapshot snapshot;
    private final Key revision;
    private final ReadOptions options;
    private final @Nullable String format;
    private final Map<String, Import.Item> items = new LinkedHashMap<>();
    private final List<Edit> edits = new ArrayList<>();
    private final List<Import.Refusal> refused = new ArrayList<>();
    private final Set<String> notices = new LinkedHashSet<>();

    ImportCommit(EngagementFile engagement, Import.Request request) {
        this.engagement = engagement;
        this.request = request;
        this.snapshot = engagement.snapshot();
        Key named = request.revision();
        if (named != null && !(snapshot.revisions().isEmpty() && named.equals(FIRST_REVISION))) {
            require(Revision.class, named);
        }
        this.revision = named != null
                ? named
                : snapshot.lastRevision().map(Revision::key).orElse(FIRST_REVISION);
        Key mapping = request.mapping();
        this.options = ReadOptions.of(
                request.zone(), request.date(), mapping == null ? null : require(LogMapping.class, mapping));
        this.format = Formats.wanted(request.format(), options);
        if (!(Math.abs(request.clockOffset()) < LARGEST_OFFSET)) {
            throw new BadInput("The clock offset must be a number of seconds, such as -2.5.");
        }
    }

    @Nullable
    String format() {
        return format;
    }

    ReadOptions options() {
        return options;
    }

    boolean opensArchives() {
        return !Evidence.ATTACHMENT.equals(format);
    }

    int refusals() {
        return refused.size();
    }

    /** Damage in a compressed stream is met by each layer that reads it, and is told once. */
    void refuse(String name, BadInput fault) {
        if (refused.isEmpty() || !refused.getLast().problem().equals(fault.problem())) {
            refused.add(new Import.Refusal(name, fault.problem(), fault.remedy()));
        }
    }

    void notice(String text) {
        notices.add(text);
    }

    @Nullable
    Foresight foresee(Member member, Reading start) {
        Source source = request.source() != null ? request.source() : Source.WORKLOAD;
        return Foresight.of(engagement, snapshot, described(member, start, source), start);
    }

    void add(Member member, String sha256, long size, Scan scan, @Nullable Foresight foresight, KitLayout kit) {
        Source source = request.source() != null ? request.source() : kit.sourceOf(member.name());
        if (request.source() == null && kit.isKit()) {
            notice("This is a returned run kit: files under " + kit.hostFolder()
                    + " have the source host, and the rest workload.");
        }
        Evidence item = Records.with(described(member, scan.reading(), source), Evidence::sha256, sha256);
        item = ImportedRecord.of(Records.with(item, Evidence::size, size), scan.reading(), snapshot);
        Import.Item twin = items.get(item.label());
        if (twin != null) {
            notice(member.describe() + " has the same bytes as "
                    + twin.evidence().name() + ", and is kept once.");
        } else if (snapshot.find(Section.EVIDENCE, item.label()).orElse(null) instanceof Evidence known) {
            addAgain(known);
        } else {
            Optional<String> full = Configurations.whyNoRoom(
                    item,
                    Stream.concat(
                            snapshot.evidence().stream(),
                            items.values().stream()
                                    .filter(kept -> kept.status() == Import.Fate.IMPORTED)
                                    .map(Import.Item::evidence)));
            if (full.isPresent()) {
                refuse(member.name(), new BadInput(full.get()));
                return;
            }
            edits.add(new Edit.Add(item));
            AnswerCache cache = new AnswerCache(engagement, true);
            cache.put(item, AnswerCache.scanKey(item, options), scan);
            if (foresight != null) {
                foresight.keep(cache, item, options);
            }
            keep(item, Import.Fate.IMPORTED, scan.reading());
        }
    }

    Import.Result commit() {
        if (!edits.isEmpty()) {
            String summary = "Import "
                    + (items.size() == 1
                            ? items.values().iterator().next().evidence().name()
                            : edits.size() + " files");
            if (snapshot.revisions().isEmpty()) {
                edits.addFirst(new Edit.Add(Records.blank(Revision.class, revision)));
            }
            engagement.commit(summary, edits);
        }
        StoredEvidence stored = new StoredEvidence(engagement, engagement.snapshot(), true);
        for (Import.Item item : List.copyOf(items.values())) {
            // Another file may settle what this one leaves open.
            if (Configurations.isConfiguration(item.evidence().format())
                    && !item.warnings().isEmpty()) {
                keep(item.evidence(), item.status(), stored.reading(item.evidence()));
            }
        }
        return new Import.Result(List.copyOf(items.values()), List.copyOf(refused), List.copyOf(notices));
    }

    /** The same import twice changes nothing, but an option that is newly given corrects the item. */
    private void addAgain(Evidence known) {
        Evidence asked = asRequested(known);
        try {
            Reading reading =
                    new StoredEvidence(engagement, snapshot, true).scan(asked).reading();
            if (asked.equals(known)) {
                keep(known, Import.Fate.UNCHANGED, reading);
                return;
            }
            Evidence corrected = ImportedRecord.of(asked, reading, snapshot);
            ImportedRecord.requireRoom(known, corrected, snapshot.after(edits).evidence().stream());
            edits.add(new Edit.Update(known, corrected));
            keep(corrected, Import.Fate.CORRECTED, reading);
        } catch (BadInput e) {
            refuse(known.name(), e);
        }
    }

    private void keep(Evidence item, Import.Fate status, Reading reading) {
        Masking masking = Masking.of(reading);
        items.put(
                item.label(),
                new Import.Item(
                        item,
                        status,
                        reading.skipped(),
                        reading.workloads().size(),
                        masking.maskAll(reading.warnings())));
    }

    private Evidence described(Member member, Reading reading, Source source) {
        Evidence item = Records.blank(Evidence.class);
        item = Records.with(item, Evidence::name, member.name());
        item = Records.with(item, Evidence::origin, member.origin());
        item = Records.with(item, Evidence::format, reading.format());
        item = Records.with(item, Evidence::revision, revision);
        return asRequested(Records.with(item, Evidence::source, source));
    }

    private Evidence asRequested(Evidence item) {
        Evidence asked = given(item, Evidence::format, format);
        asked = given(asked, Evidence::clockOffset, request.clockOffset() == 0 ? null : request.clockOffset());
        asked = given(
                asked,
                Evidence::zone,
                request.zone() == null || request.zone().isBlank()
                        ? null
                        : Times.zone(request.zone()).getId());
        asked = given(asked, Evidence::date, request.date());
        return given(asked, Evidence::mapping, request.mapping());
    }

    private static <V> Evidence given(Evidence item, Field<Evidence, V> field, @Nullable V value) {
        return value == null ? item : field.set(item, value);
    }

    private <T extends Keyed> T require(Class<T> type, Key key) {
        String known = snapshot.all(type).stream().map(Keyed::label).collect(Collectors.joining(", "));
        return snapshot.find(type, key)
                .orElseThrow(() ->
                        new BadInput("The engagement has no " + Section.of(type).noun() + " " + key + ". "
                                + (known.isEmpty() ? "Add it to the plan first." : "It has: " + known + ".")));
    }
}
