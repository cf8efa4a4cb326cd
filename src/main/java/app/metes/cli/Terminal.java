package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.plan.Json;
import java.io.Console;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command's way to its user, mixed into each. Nothing printed through it can drive the terminal. */
final class Terminal {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** A line of the result. */
    void print(String line) {
        surroundings().out().println(harmless(line));
    }

    /** The result as JSON. */
    void json(Object value) {
        print(Json.pretty(value));
    }

    /** A line of progress, a warning or an error. */
    void tell(String line) {
        surroundings().out().flush();
        surroundings().err().println(harmless(line));
        surroundings().err().flush();
    }

    /** Names each step once, and only of work that has already taken a while. */
    Progress progress() {
        long quietUntil = System.nanoTime() + Duration.ofSeconds(2).toNanos();
        AtomicReference<String> last = new AtomicReference<>("");
        return (step, fraction) -> {
            if (System.nanoTime() - quietUntil > 0 && !step.equals(last.getAndSet(step))) {
                tell(step + "…");
            }
        };
    }

    /** A key's passphrase, from {@code METES_PASSPHRASE} or a prompt. A new one is asked for twice. */
    char[] passphrase(String prompt, boolean isNew) {
        return passphrase("METES_PASSPHRASE", prompt, isNew);
    }

    char[] bundlePassphrase(Path encrypted) {
        return passphrase("METES_BUNDLE_PASSPHRASE", "Passphrase for " + encrypted, false);
    }

    char[] passphrase(String variable, String prompt, boolean isNew) {
        String given = surroundings().environment().apply(variable);
        if (given != null) {
            return given.toCharArray();
        }
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("%s: ", harmless(prompt));
        if (console == null || typed == null) {
            throw new BadInput("A passphrase is needed. Run this in a terminal, or set " + variable + ".");
        }
        if (isNew && !Arrays.equals(typed, console.readPassword("Again: "))) {
            throw new BadInput("The two passphrases differ. Nothing was written.");
        }
        return typed;
    }

    /** @param verb what is to be done with it */
    String secret(String verb) {
        try {
            return new String(passphrase("METES_SECRET", "Text to " + verb, false));
        } catch (BadInput none) {
            throw new BadInput(
                    "The text to " + verb + " is needed. Run this in a terminal, or set METES_SECRET.", none);
        }
    }

    /** @param usual the answer to Enter alone, and where there is nobody to ask */
    boolean agrees(String question, boolean usual) {
        Console console = System.console();
        String answer =
                console == null ? null : console.readLine("%s [%s] ", harmless(question), usual ? "Y/n" : "y/N");
        return answer == null || answer.isBlank() ? usual : answer.strip().matches("(?i)y|yes");
    }

    /** Writes control characters as escapes, which are valid inside a JSON string too. */
    static String harmless(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    private Surroundings surroundings() {
        return ((MetesCommand) Objects.requireNonNull(command).root().userObject()).surroundings();
    }
}
