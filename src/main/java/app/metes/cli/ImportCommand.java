package app.metes.cli;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.AssessAhead;
import app.metes.workbench.edit.PickWorkloads;
import app.metes.workbench.evidence.ImportEvidence;
import app.metes.workbench.handover.ReadReviews;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Import files, folders and archives as evidence.",
            "The good files commit together. Exit status 2 names the others."
        },
        footer = {"", "Example:", "  metes import worker.metes inspect.json audit.log --source host"})
@SuppressWarnings("NullAway.Init")
final class ImportCommand implements Callable<Integer> {
    private static final int WARNINGS_SHOWN = 5;

    private record Imported(
            String id,
            String name,
            String sha256,
            String format,
            long records,
            long skipped,
            int workloads,
            Key revision,
            Source source,
            ImportEvidence.Fate status,
            List<String> warnings) {}

    private record Refused(String name, String message) {}

    private record Output(List<Imported> evidence, List<Refused> refused, List<String> notices) {}

    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PATH",
            description = "Files, folders, or zip, tar, gzip, xz and Zstandard archives.")
    private List<Path> paths;

    @Option(names = "--revision", paramLabel = "KEY", description = "The revision that it shows. Default: the last.")
    private @Nullable Key revision;

    @Option(
            names = "--source",
            paramLabel = "host|workload",
            description = "Where it was collected; host is anywhere that the workload cannot write. Default: workload,"
                    + " or each file's own folder in a returned run kit.")
    private @Nullable Source source;

    @Option(names = "--clock-offset", paramLabel = "SECONDS", description = "Added to the evidence's times.")
    private double clockOffset;

    @Option(names = "--mapping", paramLabel = "KEY", description = "The plan's mapping for a log in no known format.")
    private @Nullable Key mapping;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        ImportEvidence.Result result;
        boolean toPick;
        try (Engagement engagement = Engagement.open(file)) {
            result = new ImportEvidence(engagement)
                    .run(
                            new ImportEvidence.Request(
                                    paths,
                                    revision,
                                    source,
                                    reading.format,
                                    clockOffset,
                                    reading.zone,
                                    reading.date(),
                                    mapping),
                            terminal.progress());
            new AssessAhead(engagement).run(result, new ReadReviews(engagement)::run, terminal.progress());
            toPick = PickWorkloads.isDue(engagement.snapshot(), result);
        }
        List<Imported> items =
                result.items().stream().map(ImportCommand::imported).toList();
        List<Refused> refused = result.refused().stream()
                .map(refusal -> new Refused(refusal.name(), refusal.describe(RemedyWording::of)))
                .toList();
        if (json) {
            terminal.json(new Output(items, refused, result.notices()));
        } else {
            items.forEach(this::print);
            result.notices().forEach(terminal::tell);
            if (toPick) {
                String command = "  metes workloads " + file + (revision == null ? "" : " --revision " + revision);
                terminal.tell("Next, list the workloads, and pick those to assess by namespace, name or pattern:");
                terminal.tell(command);
                terminal.tell(command + " --pick --namespace NAMESPACE");
                terminal.tell(command + " --pick NAME 'PATTERN*'");
            }
        }
        refused.forEach(refusal -> terminal.tell("metes: " + refusal.message()));
        return result.refused().isEmpty() ? 0 : MetesCommand.BAD_INPUT;
    }

    private void print(Imported item) {
        String content = item.format().equals(Evidence.ATTACHMENT)
                ? "kept as an attachment, not read"
                : item.format() + ", " + item.records() + (item.records() == 1 ? " record" : " records")
                        + (item.workloads() > 1 ? ", " + English.count(item.workloads(), "workload") : "");
        terminal.print("%-9s  %s: %s (%s, %s)"
                .formatted(
                        item.status().title(),
                        item.name(),
                        content,
                        item.revision(),
                        item.source().id()));
        item.warnings().stream().limit(WARNINGS_SHOWN).forEach(warning -> terminal.tell("  warning: " + warning));
        if (item.warnings().size() > WARNINGS_SHOWN) {
            terminal.tell("  … and " + (item.warnings().size() - WARNINGS_SHOWN) + " more; --json lists them.");
        }
    }

    private static Imported imported(ImportEvidence.Item item) {
        Evidence evidence = item.evidence();
        return new Imported(
                evidence.label(),
                evidence.name(),
                evidence.sha256(),
                evidence.format(),
                evidence.records(),
                item.skipped(),
                item.workloads(),
                evidence.revision(),
                evidence.source(),
                item.status(),
                item.warnings().stream()
                        .map(warning -> warning.describe(RemedyWording::of))
                        .toList());
    }
}
