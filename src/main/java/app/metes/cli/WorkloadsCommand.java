package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.PickWorkloads;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "workloads",
        description = "List the workloads that the configuration describes, or pick those that are assessed.",
        footer = {
            "",
            "Example:",
            "  metes workloads cluster.metes '*runner*'",
            "  metes workloads cluster.metes --namespace agents --pick"
        })
final class WorkloadsCommand implements Runnable {
    private record Listed(String name, boolean assessed) {}

    private record Output(Key revision, int described, int assessed, List<Listed> workloads) {}

    private static final class Change {
        @Option(names = "--pick", description = "Assess these, and no others.")
        private boolean pick;

        @Option(names = "--add", description = "Assess these as well as those that are picked.")
        private boolean add;

        @Option(names = "--drop", description = "Stop assessing these.")
        private boolean drop;
    }

    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Parameters(
            index = "1..*",
            paramLabel = "NAME",
            description = "A name, or a pattern in which * stands for any text. Default: all.")
    private List<String> patterns = List.of();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAMESPACE",
            description = "Only those in this namespace. It can be repeated.")
    private List<String> namespaces = List.of();

    @ArgGroup
    private @Nullable Change change;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public void run() {
        Output output = engagement.with(this::run);
        if (json) {
            terminal.json(output);
            return;
        }
        output.workloads().forEach(one -> terminal.print((one.assessed() ? "assessed  " : "          ") + one.name()));
        terminal.tell("Revision " + output.revision() + " assesses "
                + (output.assessed() == 0 ? "none" : English.number(output.assessed()))
                + " of " + English.count(output.described(), "workload") + "."
                + (change == null && output.described() > 1
                        ? " Add --pick to assess only those that are listed."
                        : ""));
    }

    private Output run(Engagement open, @Nullable Key revision) {
        PickWorkloads action = new PickWorkloads(open);
        PickWorkloads.Choice choice = action.list(revision, terminal.progress());
        List<String> shown = selected(choice);
        Set<String> assessed = new LinkedHashSet<>(
                choice.picked().isEmpty() && !choice.tooMany() ? choice.described() : choice.picked());
        if (change != null) {
            if (change.pick || (change.add && choice.picked().isEmpty())) {
                assessed.clear();
            }
            shown.forEach(change.drop ? assessed::remove : assessed::add);
            if (assessed.isEmpty()) {
                throw new BadInput("That would leave no workload to assess. Pick at least one.");
            }
            boolean all = patterns.isEmpty() && namespaces.isEmpty();
            action.run(choice.revision(), all ? List.of() : List.copyOf(assessed), terminal.progress());
        }
        return new Output(
                choice.revision(),
                choice.described().size(),
                (int) choice.described().stream().filter(assessed::contains).count(),
                shown.stream()
                        .map(name -> new Listed(name, assessed.contains(name)))
                        .toList());
    }

    private List<String> selected(PickWorkloads.Choice choice) {
        PickWorkloads.Choice within = namespaces.isEmpty() ? choice : choice.in(namespaces);
        return patterns.isEmpty()
                ? within.described()
                : patterns.stream()
                        .flatMap(pattern -> within.named(pattern).stream())
                        .distinct()
                        .toList();
    }
}
