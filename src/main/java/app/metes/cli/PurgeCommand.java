package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.record.Evidence;
import app.metes.workbench.Engagement;
import app.metes.workbench.upkeep.ExportDeletionRecord;
import app.metes.workbench.upkeep.PurgeEvidence;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "purge",
        description = {
            "Remove the bytes of evidence permanently, with the filed PDFs that could quote them.",
            "Digests, the reason and the verdicts that rested on the evidence stay."
        },
        footer = {
            "",
            "Example:",
            "  metes purge worker.metes audit.log --reason 'Holds personal data'",
            "  metes purge worker.metes --all --reason 'Retention ended' --record deletion.txt"
        })
@SuppressWarnings("NullAway.Init")
final class PurgeCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(
            index = "1..*",
            paramLabel = "ITEM",
            description = "An evidence file's name, its id, or at least 8 digits of its SHA-256.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--all", description = "All evidence, once the retention date has come.")
    private boolean all;

    @Option(names = "--early", description = "With --all: purge before the retention date.")
    private boolean early;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why. It stays in the record.")
    private String reason = "";

    @Option(
            names = "--save-reports",
            paramLabel = "DIR",
            description = "First copy the PDFs that will go to this folder.")
    private @Nullable Path reportFolder;

    @Option(
            names = "--record",
            paramLabel = "OUT",
            description =
                    "Write the deletion record, as text or, for *.json, as JSON. This also works without a purge.")
    private @Nullable Path record;

    @Option(names = "--dry-run", description = "Say what would go, and change nothing.")
    private boolean dryRun;

    @Override
    public void run() {
        if (all ? !names.isEmpty() : names.isEmpty() && record == null) {
            throw new BadInput("Either name the evidence to purge, or give --all. See 'metes purge --help'.");
        }
        try (Engagement engagement = Engagement.open(file)) {
            ExportDeletionRecord export = new ExportDeletionRecord(engagement);
            if (record != null) {
                export.checkTarget(force.target(record));
            }
            if (all || !names.isEmpty()) {
                purge(new PurgeEvidence(engagement));
            }
            if (record != null && !dryRun) {
                export.run(force.target(record));
                terminal.print("Wrote the deletion record to " + record + ".");
            }
        }
    }

    private void purge(PurgeEvidence purge) {
        List<Evidence> items =
                all ? purge.everything(early) : names.stream().map(purge::find).toList();
        PurgeEvidence.Preview preview = purge.preview(items);
        if (preview.items().isEmpty()) {
            terminal.print(all ? "No evidence is held." : "That evidence was already purged.");
            return;
        }
        if (!dryRun) {
            PurgeEvidence.checkReason(reason);
            if (reportFolder != null) {
                purge.saveReports(preview.reports(), reportFolder)
                        .forEach(saved -> terminal.print("Saved " + saved + "."));
            }
            purge.run(items, reason, terminal.progress());
        }
        terminal.print((dryRun ? "Would purge " : "Purged ")
                + English.count(preview.items().size(), "evidence item") + ":");
        preview.items()
                .forEach(item -> terminal.print("  " + item.name() + "  " + item.revision() + "  " + item.sha256()));
        if (!preview.reports().isEmpty()) {
            terminal.print((dryRun ? "Would remove " : "Removed ")
                    + English.count(preview.reports().size(), "filed PDF") + " that could quote the evidence.");
        }
        preview.kept().forEach(terminal::tell);
    }
}
