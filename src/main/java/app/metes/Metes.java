package app.metes;

import app.metes.cli.MetesCommand;
import app.metes.cli.Surroundings;
import app.metes.formats.stream.Scan;
import app.metes.model.record.Section;
import app.metes.plan.Json;
import app.metes.store.changes.ChangeHeader;
import app.metes.ui.MetesApplication;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts Metes. It is not a JavaFX class, so that commands run with no display. */
public final class Metes {
    private Metes() {}

    public static void main(String[] arguments) {
        if (arguments.length == 0 || !arguments[0].startsWith("-")) {
            Thread.ofPlatform().daemon().name("metes-preparation").start(Metes::prepareReading);
        }
        System.exit(MetesCommand.run(
                new Surroundings(
                        System::getenv,
                        Metes::openWindow,
                        Surroundings.writer(System.out),
                        Surroundings.writer(System.err)),
                arguments));
    }

    /** Jackson's study of the model is the longest part of opening an engagement, and another core can do it meanwhile. */
    private static void prepareReading() {
        Json.MAPPER.readerFor(ChangeHeader.class);
        Stream.of(Section.values()).map(Section::type).forEach(Json.MAPPER::readerFor);
        Json.MAPPER.readerFor(Scan.class);
    }

    private static void openWindow(@Nullable Path file) {
        MetesApplication.launch(file);
    }
}
