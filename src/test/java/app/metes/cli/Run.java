package app.metes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;

/** One run of the command line in this process. */
public record Run(int status, String out, String err) {
    public static final String PASSPHRASE = "a fictional passphrase";

    public static Run metes(Object... arguments) {
        return withEnvironment(Map.of("METES_PASSPHRASE", PASSPHRASE), arguments);
    }

    public static Run withEnvironment(Map<String, String> environment, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Surroundings surroundings = new Surroundings(
                environment::get, file -> out.write("window " + file), new PrintWriter(out), new PrintWriter(err));
        int status = MetesCommand.run(
                surroundings, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    public Run succeeded() {
        assertThat(status).as(err + out).isZero();
        return this;
    }

    /** Asserts exit 2 with no stack trace, and gives the message. */
    public String refusal() {
        assertThat(status).as(err + out).isEqualTo(2);
        assertThat(err).doesNotContain("\tat ", "Exception");
        return err;
    }

    public JsonNode json() {
        return Json.read(out.getBytes(UTF_8), JsonNode.class, "standard output");
    }
}
