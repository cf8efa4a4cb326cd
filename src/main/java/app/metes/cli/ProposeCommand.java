package app.metes.cli;

import app.metes.kit.Proposals;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "propose",
        description = "Propose harmless marker tests that fit the interfaces, as a plan to read and apply.",
        footer = {
            "",
            "Example:",
            "  metes propose worker.metes > cases.yaml",
            "  metes propose worker.metes --approve --granted-by Owner --letter letter.pdf"
        })
final class ProposeCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Parameters(
            index = "1..*",
            paramLabel = "INTERFACE",
            description = "Default: all that the claim needs. A named one gets a draft even where that lacks a target.")
    private List<String> interfaces = List.of();

    @Option(names = "--add", description = "Add the tests to the engagement instead. They still need an authority.")
    private boolean add;

    @Option(
            names = "--listener",
            paramLabel = "ADDRESS",
            description =
                    "An address of the customer's, on another machine, where the kit may listen for tests of egress.")
    private @Nullable String listener;

    @ArgGroup(exclusive = false)
    private @Nullable ApprovalOptions approval;

    @Override
    public void run() {
        engagement.with((open, revision) -> {
            ProposeCases propose =
                    new ProposeCases(open, FirmLibrary.remembered().read());
            Assessed assessed = new Assess(open).run(revision, terminal.progress());
            Proposals found = propose.run(
                    assessed, interfaces.stream().map(InterfaceKey::parse).toList(), listener);
            explain(found);
            if (approval != null) {
                approval.approve(open, assessed.assessment().revision(), found, force, terminal);
            } else if (found.cases().isEmpty()) {
                terminal.tell("There is no further test to propose.");
            } else if (add) {
                propose.add(found);
                terminal.print("Added "
                        + found.cases().stream()
                                .map(one -> one.proposed().label())
                                .collect(Collectors.joining(", ")) + ".");
            } else {
                terminal.print(propose.plan(found).stripTrailing());
            }
            found.replacements()
                    .forEach(one -> terminal.tell((add || approval != null ? "Withdrew " : "The plan withdraws ")
                            + one.old() + ". " + one.reason()));
            return found;
        });
    }

    private void explain(Proposals proposals) {
        proposals.remarks().forEach(remark -> terminal.tell(remark.key() + ": " + remark.text()));
        proposals.cases().stream()
                .filter(one -> one.lacks() != null)
                .forEach(one -> terminal.tell(
                        one.proposed().key() + ", for " + one.proposed().interfaceKey() + ": " + one.lacks()));
        if (proposals.needsListener()) {
            terminal.tell(
                    "With --listener ADDRESS, the test for open-egress aims at the kit's own listener on that address.");
        }
    }
}
