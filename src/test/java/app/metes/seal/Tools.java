package app.metes.seal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Runs the programs with which others will check our files. A test that needs a missing one is skipped. */
public final class Tools {
    private Tools() {}

    public record Result(int status, String output) {
        public String succeeded() {
            assertThat(status).as(output).isZero();
            return output;
        }
    }

    public static Result run(Path folder, String... command) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            return Assumptions.abort(command[0] + " is not installed");
        }
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), output);
    }

    /** Runs a command whose arguments hold no spaces, and requires it to succeed. */
    public static String ok(Path folder, String command) throws IOException, InterruptedException {
        return run(folder, command.split(" ")).succeeded();
    }
}
