package app.metes.cli;

import app.metes.model.Key;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The engagement, and the revision of it, that a command assesses. */
@SuppressWarnings("NullAway.Init")
final class EngagementArgument {
    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(names = "--revision", paramLabel = "KEY", description = "The revision to assess. Default: the last.")
    private @Nullable Key revision;

    Assessed assess(Terminal terminal) {
        return with((engagement, chosen) -> new Assess(engagement).run(chosen, terminal.progress()));
    }

    <T> T with(BiFunction<Engagement, @Nullable Key, T> action) {
        return with(Engagement::open, action);
    }

    <T> T with(Function<Path, Engagement> opening, BiFunction<Engagement, @Nullable Key, T> action) {
        try (Engagement engagement = opening.apply(file)) {
            return action.apply(engagement, revision);
        }
    }
}
