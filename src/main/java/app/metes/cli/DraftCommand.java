package app.metes.cli;

import app.metes.model.English;
import app.metes.model.record.Edit;
import app.metes.model.record.Finding;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.DraftFindings;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.kit.FirmLibrary;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "draft",
        description = "Add a drafted finding for each crossing, and for all that reaches the host or the cluster.",
        footer = {"", "Example:", "  metes draft worker.metes"})
final class DraftCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Override
    public void run() {
        List<Finding> drafts = engagement.with((open, revision) -> {
            Assessed assessed = new Assess(open).run(revision, terminal.progress());
            List<Finding> findings = new DraftFindings(
                            assessed.snapshot(),
                            assessed.assessment(),
                            FirmLibrary.remembered().read())
                    .firstDraft();
            new EditRecords(open)
                    .run(
                            "Draft " + English.count(findings.size(), "finding"),
                            findings.stream().<Edit>map(Edit.Add::new).toList());
            return findings;
        });
        drafts.forEach(finding -> terminal.print(finding.key() + "  " + finding.title()));
        terminal.print(DraftFindings.outcome(drafts));
    }
}
