package app.metes.cli;

import app.metes.workbench.OutputFiles;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** {@code --force}, for every command that writes a file. */
final class ForceOption {
    @Option(
            names = "--force",
            description = "Replace a file that would otherwise be kept, such as a key, evidence or a signed PDF.")
    boolean force;

    OutputFiles.Target target(Path path) {
        return new OutputFiles.Target(path, force);
    }
}
