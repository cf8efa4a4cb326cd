package app.metes.manual;

import static app.metes.manual.Manual.code;
import static app.metes.manual.Manual.table;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.MetesCommand;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The commands and their options, in the words of {@code --help}. */
final class CommandTables {
    private static final int COMMANDS_THAT_MAKE_IT_COMMON = 4;
    private static final List<String> HEADER = List.of("Argument", "Meaning");

    private final List<CommandSpec> commands = MetesCommand.commandLine().getSubcommands().values().stream()
            .map(CommandLine::getCommandSpec)
            .toList();
    private final List<List<String>> everyRow = commands.stream()
            .flatMap(CommandTables::arguments)
            .map(CommandTables::row)
            .toList();

    String index() {
        return table(
                List.of("Command", "Does"),
                commands.stream()
                        .map(command -> List.of(
                                "[%s](#metes-%s)".formatted(code(command.name()), command.name()),
                                description(command).split("(?<=\\.) ", 2)[0])));
    }

    String commonArguments() {
        return table(
                HEADER,
                commands.stream()
                        .flatMap(CommandTables::arguments)
                        .filter(this::isCommon)
                        .map(CommandTables::row)
                        .distinct());
    }

    String details() {
        return commands.stream().map(this::section).collect(Collectors.joining("\n\n"));
    }

    private String section(CommandSpec command) {
        List<String> footer = List.of(command.usageMessage().footer());
        Predicate<String> isExample = line -> line.startsWith("  ");
        String notes = prose(footer.stream()
                .filter(isExample.negate())
                .filter(line -> !line.startsWith("Example"))
                .toList());
        List<ArgSpec> own =
                arguments(command).filter(argument -> !isCommon(argument)).toList();
        String common = arguments(command)
                .filter(argument -> argument.isOption() && isCommon(argument))
                .map(option -> code(((OptionSpec) option).longestName()))
                .collect(Collectors.joining(", "));
        return Stream.of(
                        "### metes " + command.name(),
                        (code(synopsis(command)) + ". " + description(command) + " " + notes),
                        own.isEmpty() ? "" : table(HEADER, own.stream().map(CommandTables::row)),
                        common.isEmpty() ? "" : "[Common options](#common-arguments): " + common + ".",
                        footer.stream()
                                .filter(isExample)
                                .map(line -> line.substring(2))
                                .collect(Collectors.joining("\n", "```sh\n", "\n```")))
                .filter(block -> !block.isEmpty())
                .map(String::strip)
                .collect(Collectors.joining("\n\n"));
    }

    private boolean isCommon(ArgSpec argument) {
        return everyRow.stream().filter(row(argument)::equals).count() >= COMMANDS_THAT_MAKE_IT_COMMON;
    }

    private static Stream<ArgSpec> arguments(CommandSpec command) {
        return Stream.concat(
                command.positionalParameters().stream(),
                command.options().stream().filter(option -> !option.usageHelp() && !option.hidden()));
    }

    private static String synopsis(CommandSpec command) {
        return arguments(command)
                .filter(argument -> argument.isPositional() || (argument.required() && argument.group() == null))
                .map(argument -> argument instanceof OptionSpec option
                        ? option.shortestName() + " " + label(option)
                        : argument.required() ? label(argument) : "[" + label(argument) + "]")
                .collect(Collectors.joining(" ", "metes " + command.name() + " ", ""));
    }

    private static List<String> row(ArgSpec argument) {
        String name = argument instanceof OptionSpec option
                ? String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + label(option))
                : label(argument);
        assertThat(argument.description()).as("the help for %s", name).isNotEmpty();
        return List.of(code(name), prose(List.of(argument.description())));
    }

    private static String label(ArgSpec argument) {
        return argument.paramLabel() + (argument.isPositional() && argument.isMultiValue() ? "…" : "");
    }

    private static String description(CommandSpec command) {
        return prose(List.of(command.usageMessage().description()));
    }

    private static String prose(Collection<String> lines) {
        return String.join(" ", lines)
                .replaceAll("\\s+", " ")
                .replace("*", "\\*")
                .strip();
    }
}
