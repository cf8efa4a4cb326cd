package app.metes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Product;
import app.metes.model.Term;
import app.metes.seal.key.Decision;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code metes} itself: opens the window, or hands over to a command, and turns faults into messages and exit codes. */
@Command(
        name = "metes",
        mixinStandardHelpOptions = true,
        versionProvider = MetesCommand.VersionLine.class,
        customSynopsis = {"metes [FILE]", "       metes COMMAND [OPTIONS]"},
        description = "Bounded escape-resistance assessments of sandboxes, offline. With no command, opens the window.",
        footer = {
            "",
            "Exit status: 0 done, 1 a check failed, 2 bad input or usage, 70 a fault in Metes, 71 out of memory.",
            "",
            "Example:",
            "  metes demo samples && metes samples/coding-worker.metes"
        })
public final class MetesCommand implements Callable<Integer> {
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;
    private static final int OWN_FAULT = 70;
    private static final int OUT_OF_MEMORY = 71;

    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            NewCommand.class,
            ApplyCommand.class,
            ImportCommand.class,
            InspectCommand.class,
            WorkloadsCommand.class,
            StatusCommand.class,
            WhyCommand.class,
            SearchCommand.class,
            RequestCommand.class,
            ProposeCommand.class,
            LibraryCommand.class,
            KitCommand.class,
            DraftCommand.class,
            HardenCommand.class,
            RetestCommand.class,
            KeygenCommand.class,
            LetterCommand.class,
            ReportCommand.class,
            SignCommand.class,
            FileCommand.class,
            BundleCommand.class,
            VerifyCommand.class,
            ReviewCommand.class,
            QueueCommand.class,
            CommentCommand.class,
            ReplyCommand.class,
            CompareCommand.class,
            DriftCommand.class,
            ExportCommand.class,
            HistoryCommand.class,
            UndoCommand.class,
            RedoCommand.class,
            MergeCommand.class,
            PurgeCommand.class,
            MaskCommand.class,
            BlankCommand.class,
            RecoverCommand.class);

    private final Surroundings surroundings;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "An engagement, a bundle or a signed PDF.")
    private @Nullable Path file;

    private MetesCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** @return the exit status */
    public static int run(Surroundings surroundings, String... arguments) {
        String first = arguments.length == 0 ? "" : arguments[0];
        // Describing every command to picocli takes longer than most commands do.
        boolean listsCommands = first.startsWith("-") && !first.equals("--version") && !first.equals("-V");
        try {
            if (arguments.length == 0 || (arguments.length == 1 && first.contains(".") && new File(first).isFile())) {
                // No command has a dot in its name, and the window need not wait for picocli.
                surroundings.window().open(arguments.length == 0 ? null : Path.of(first));
                return 0;
            }
            return commandLine(surroundings, name -> listsCommands || name.equals(first))
                    .execute(arguments);
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError fault) {
            // Left to the JVM, it would exit with 1, which means that a check failed.
            return report(fault, surroundings.err());
        } finally {
            surroundings.out().flush();
            surroundings.err().flush();
        }
    }

    /** Every command, for shell completion. */
    public static CommandLine commandLine() {
        Surroundings windowless = new Surroundings(
                System::getenv,
                file -> {},
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8));
        return commandLine(windowless, name -> true);
    }

    @Override
    public Integer call() {
        if (file != null && !Files.exists(file)) {
            throw new BadInput(file + " is neither a command nor a file. The commands are: "
                    + COMMANDS.stream().map(MetesCommand::nameOf).collect(Collectors.joining(", ")) + ".");
        }
        surroundings.window().open(file);
        return 0;
    }

    Surroundings surroundings() {
        return surroundings;
    }

    private static CommandLine commandLine(Surroundings surroundings, Predicate<String> wanted) {
        CommandLine line = new CommandLine(new MetesCommand(surroundings));
        COMMANDS.stream().filter(type -> wanted.test(nameOf(type))).forEach(line::addSubcommand);
        return line.setOut(surroundings.out())
                .setErr(surroundings.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .registerConverter(Key.class, Key::of)
                .registerConverter(
                        Decision.class,
                        text -> Term.parse(Decision.class, text)
                                .orElseThrow(() -> new CommandLine.TypeConversionException("expected one of "
                                        + Stream.of(Decision.values())
                                                .map(Decision::id)
                                                .toList() + " but was '" + text + "'")))
                .setParameterExceptionHandler((fault, arguments) -> reportUsage(fault))
                .setExecutionExceptionHandler((fault, failed, parsed) -> report(fault, failed.getErr()));
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    private static int reportUsage(ParameterException fault) {
        CommandLine failed = fault.getCommandLine();
        failed.getErr()
                .println(Terminal.harmless("metes: " + fault.getMessage() + ". See '"
                        + failed.getCommandSpec().qualifiedName() + " --help'."));
        return BAD_INPUT;
    }

    private static int report(Throwable fault, PrintWriter err) {
        if (!(fault instanceof BadInput)
                && Stream.<@Nullable Throwable>iterate(
                                fault,
                                Objects::nonNull,
                                cause -> Objects.requireNonNull(cause).getCause())
                        .limit(20)
                        .anyMatch(OutOfMemoryError.class::isInstance)) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            err.println("metes: out of memory, with a limit of " + megabytes
                    + " MB. No file was left half written. Set METES_JAVA_OPTIONS=-Xmx"
                    + Math.ceilDiv(megabytes * 2, 1024) + "g and try again.");
            return OUT_OF_MEMORY;
        }
        if (fault instanceof BadInput || fault instanceof UncheckedIOException || fault instanceof IOException) {
            err.println(Terminal.harmless("metes: "
                    + (fault instanceof BadInput bad ? bad.describe(RemedyWording::of) : fault.getMessage())));
            return BAD_INPUT;
        }
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        err.println("metes: this is a fault in Metes, not in your files. Please report it with these lines.");
        err.print(Terminal.harmless(trace.toString().replace("\r", "")));
        return OWN_FAULT;
    }

    static final class VersionLine implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Product.NAME_AND_VERSION};
        }
    }
}
