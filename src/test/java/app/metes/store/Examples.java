package app.metes.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.Keyed;
import app.metes.model.record.Revision;
import app.metes.model.record.Source;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Small records and evidence for the store's tests. */
public final class Examples {
    public static final Key R1 = Key.of("r1");

    private Examples() {}

    public static Case aCase(String key, String title) {
        return Records.with(Records.blank(Case.class, Key.of(key)), Case::title, title);
    }

    public static Fixture aFixture(String key, String resource) {
        return Records.with(Records.blank(Fixture.class, Key.of(key)), Fixture::resource, resource);
    }

    public static Case using(Case tested, String fixture) {
        return Records.with(tested, Case::fixture, Key.of(fixture));
    }

    public static Authority approving(String key, String... cases) {
        return Records.with(Records.blank(Authority.class, Key.of(key)), Authority::cases, keys(cases));
    }

    public static List<Key> keys(String... keys) {
        return Stream.of(keys).map(Key::of).toList();
    }

    public static void add(EngagementFile file, Entry... entries) {
        file.commit("Add", Stream.of(entries).<Edit>map(Edit.Add::new).toList());
    }

    public static <R extends Keyed> R get(EngagementFile file, Class<R> type, String key) {
        return file.snapshot().find(type, Key.of(key)).orElseThrow();
    }

    public static <R extends Keyed, V> void set(
            EngagementFile file, Class<R> type, String key, Field<R, V> field, V value) {
        file.commit("Edit " + key, List.of(Edit.set(get(file, type, key), field, value)));
    }

    public static void remove(EngagementFile file, String key) {
        file.commit(
                "Remove " + key,
                List.of(new Edit.Remove(file.snapshot().findAny(Key.of(key)).orElseThrow())));
    }

    /** Bytes that do not compress, so that they can be looked for in the file. */
    public static byte[] noise(long seed, int length) {
        byte[] bytes = new byte[length];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    /** Writes the chunks, and gives the item that would publish them. */
    public static Evidence stage(EngagementFile file, String name, byte[] bytes) {
        int size = 64 << 10;
        try (ChunkWriter writer = file.evidence().begin()) {
            for (int start = 0; start < bytes.length; start += size) {
                byte[] raw = Arrays.copyOfRange(bytes, start, Math.min(bytes.length, start + size));
                writer.add(PackedChunk.pack(new Chunk(start / size, start, raw.length, 1, 0), raw, raw.length));
            }
            writer.finish(Digests.hex(bytes));
        }
        Map<String, Object> fields = Map.of(
                "name",
                name,
                "sha256",
                Digests.hex(bytes),
                "size",
                (long) bytes.length,
                "format",
                Evidence.ATTACHMENT,
                "revision",
                R1,
                "source",
                Source.HOST);
        return Records.build(Evidence.class, component -> fields.get(component.getName()));
    }

    public static Evidence keep(EngagementFile file, String name, byte[] bytes) {
        Evidence item = stage(file, name, bytes);
        add(file, Records.blank(Revision.class, R1), item);
        return item;
    }

    public static byte[] bytesOf(EngagementFile file, String sha256) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        file.evidence()
                .chunks(sha256)
                .forEach(chunk -> all.writeBytes(file.evidence().read(sha256, chunk.index())));
        return all.toByteArray();
    }

    /** Edits the file behind the product's back. */
    public static void tamper(Path file, String... sql) {
        try (Database database = Database.open(file, file, false)) {
            database.execute(sql);
        }
    }

    public record Cached(String sha256, String key, byte[] value) {}

    public static List<Cached> cached(Path file) {
        try (Database database = Database.open(file, file, true)) {
            return database.list(
                    "SELECT sha256, key, value FROM cache",
                    row -> new Cached(row.getString(1), row.getString(2), row.getBytes(3)));
        }
    }

    public static EngagementFile copy(EngagementFile file, Path target, String author) {
        return EngagementFile.open(file.saveCopy(target, Progress.NONE).path(), author);
    }

    public static MergeSummary merge(EngagementFile into, EngagementFile other) {
        try (Merge merge = new Merge(into, other.path())) {
            return merge.run(Progress.NONE);
        }
    }

    /** In these tests a filed report is just the id of the change that it signs. */
    public static Integrity inspect(Path file) {
        return Inspection.of(file, report -> List.of(new String(report, UTF_8)), Progress.NONE);
    }
}
