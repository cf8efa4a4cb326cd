package app.metes.cli;

import app.metes.kit.Proposal;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "propose",
        description = "Propose harmless marker cases for exposed interfaces, as a plan to edit and apply.",
        footer = {"", "Example:", "  metes propose worker.metes > cases.yaml"})
final class ProposeCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Parameters(
            index = "1..*",
            paramLabel = "INTERFACE",
            description = "Default: every interface that is exposed and unexamined.")
    private List<String> interfaces = List.of();

    @Option(names = "--add", description = "Add the cases to the engagement instead. They still need an authority.")
    private boolean add;

    @Override
    public void run() {
        List<Proposal> proposals = engagement.with((open, revision) -> {
            ProposeCases propose =
                    new ProposeCases(open, FirmLibrary.remembered().read());
            List<Proposal> found = propose.run(
                    new Assess(open).run(revision, terminal.progress()),
                    interfaces.stream().map(InterfaceKey::parse).toList());
            if (add) {
                propose.add(found);
            }
            return found;
        });
        proposals.stream()
                .filter(Proposal::needsTarget)
                .forEach(one -> terminal.tell(one.proposed().key() + " has no target yet: name the resource of fixture "
                        + one.proposed().fixture() + "."));
        if (proposals.isEmpty()) {
            terminal.tell("The library has no further case for these interfaces.");
        } else {
            terminal.print(
                    add
                            ? "Added "
                                    + proposals.stream()
                                            .map(one -> one.proposed().label())
                                            .collect(Collectors.joining(", "))
                                    + "."
                            : ProposeCases.plan(proposals).stripTrailing());
        }
    }
}
