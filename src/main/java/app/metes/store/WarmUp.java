package app.metes.store;

import app.metes.formats.stream.Scan;
import app.metes.model.record.Section;
import app.metes.plan.Json;
import app.metes.store.changes.ChangeHeader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** The slow first uses of what opens an engagement, for another core to make meanwhile. */
public final class WarmUp {
    private static final AtomicBoolean STUDYING = new AtomicBoolean();

    private WarmUp() {}

    /** Loads SQLite and the seal's algorithm. */
    public static void libraries() {
        Database.ifReadable(() -> Database.inMemory(Path.of(""))).ifPresent(Database::close);
        new CacheSeal(new byte[CacheSeal.SECRET_BYTES], "").seal(List.of(), new byte[0]);
    }

    /** Begins Jackson's study of the model, which is the longest part of reading a log. */
    public static void model() {
        if (!STUDYING.getAndSet(true)) {
            Thread.ofPlatform().daemon().name("metes-study").start(() -> {
                Json.MAPPER.readerFor(ChangeHeader.class);
                Stream.of(Section.values()).map(Section::type).forEach(Json.MAPPER::readerFor);
                Json.MAPPER.readerFor(Scan.class);
            });
        }
    }
}
