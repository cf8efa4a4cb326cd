package app.metes.cli;

import app.metes.kit.CaseLibrary;
import app.metes.workbench.Engagement;
import app.metes.workbench.kit.FirmLibrary;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "library",
        description = "Import or export the library of tests and finding texts.",
        footer = {
            "",
            "Examples:",
            "  metes library export firm.yaml --from worker.metes",
            "  metes library import firm.yaml"
        })
@SuppressWarnings("NullAway.Init")
final class LibraryCommand implements Runnable {
    private enum Direction {
        IMPORT,
        EXPORT
    }

    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Parameters(index = "0", paramLabel = "import|export", description = "An import is kept for all your engagements.")
    private Direction direction;

    @Parameters(index = "1", paramLabel = "LIBRARY", description = "A YAML file.")
    private Path file;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Also export this engagement's own tests and finding texts.")
    private @Nullable Path from;

    @Override
    public void run() {
        FirmLibrary library = FirmLibrary.remembered();
        CaseLibrary moved = switch (direction) {
            case IMPORT -> library.importFrom(file);
            case EXPORT -> export(library);
        };
        terminal.print((direction == Direction.IMPORT ? "Imported" : "Exported") + " tests: "
                + moved.cases().size() + ", finding texts: " + moved.findings().size() + ".");
    }

    private CaseLibrary export(FirmLibrary library) {
        try (Engagement engagement = from == null ? null : Engagement.open(from)) {
            return library.exportTo(force.target(file), engagement);
        }
    }
}
