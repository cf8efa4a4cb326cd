package app.metes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a command takes from the process that it runs in. */
public record Surroundings(
        Function<String, @Nullable String> environment, Window window, PrintWriter out, PrintWriter err) {
    /** Opens the window, and returns when it has closed. */
    @FunctionalInterface
    public interface Window {
        void open(@Nullable Path file);
    }

    /** Always UTF-8, since JSON must be, whatever the locale. */
    public static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)));
    }
}
