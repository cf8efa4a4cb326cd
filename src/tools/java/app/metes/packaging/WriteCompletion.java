package app.metes.packaging;

import app.metes.cli.MetesCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for Bash and Zsh. */
final class WriteCompletion {
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("metes", MetesCommand.commandLine()));
    }
}
