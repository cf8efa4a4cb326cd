package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class MetesCommandTest {
    @Test
    void withNoArgumentsItOpensTheWindow() {
        assertThat(Run.metes().succeeded().out()).isEqualTo("window null");
    }

    @Test
    void aMistypedCommandIsNotTakenForAFile() {
        assertThat(Run.metes("statsu").refusal()).contains("neither a command nor a file");
    }

    @Test
    void anUnknownOptionPointsToTheHelp() {
        assertThat(Run.metes("--frob").refusal()).contains("--frob", "metes --help");
    }

    @Test
    void everyCommandHasHelpWithAnExample() {
        for (String command : MetesCommand.commandLine().getSubcommands().keySet()) {
            assertThat(Run.metes(command, "--help").succeeded().out())
                    .as(command)
                    .contains("Example", "metes " + command);
        }
    }

    @Test
    void controlCharactersCannotDriveTheTerminal() {
        assertThat(Terminal.harmless("a\u001b[2J\u009b\u202e\r\tb\n"))
                .isEqualTo("a\\u001b[2J\\u009b\\u202e\\u000d\tb\n");
    }

    @Test
    void runningOutOfMemoryIsOneLineAndNoFailedCheck() {
        for (Surroundings.Window failing : List.<Surroundings.Window>of(
                _ -> {
                    throw new OutOfMemoryError();
                },
                _ -> {
                    throw new IllegalStateException(new OutOfMemoryError());
                })) {
            StringWriter err = new StringWriter();
            assertThat(MetesCommand.run(
                            new Surroundings(_ -> null, failing, new PrintWriter(err), new PrintWriter(err))))
                    .isEqualTo(71);
            assertThat(err.toString()).hasLineCount(1).contains("out of memory", "-Xmx");
        }
    }
}
