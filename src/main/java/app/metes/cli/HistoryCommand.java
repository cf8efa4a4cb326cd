package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.store.changes.ChangeKind;
import app.metes.store.changes.HistoryItem;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.edit.ReadHistory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "Print who changed what, the latest change first.",
        footer = {"", "Example:", "  metes history worker.metes C1"})
@SuppressWarnings("NullAway.Init")
final class HistoryCommand implements Runnable {
    private static final int MOST_RECORDS_LISTED = 8;

    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "KEY",
            description = "Only this record, with its values: a key, an evidence file's name, or engagement,"
                    + " threat-model or policy.")
    private @Nullable String key;

    @Option(names = "--limit", paramLabel = "N", description = "At most this many changes.")
    private int limit = Integer.MAX_VALUE;

    @Option(names = "--json", description = "Print every record and value as JSON.")
    private boolean json;

    @Override
    public void run() {
        if (limit < 1) {
            throw new BadInput("--limit must be at least 1.");
        }
        try (Engagement engagement = Engagement.open(file)) {
            ReadHistory history = new ReadHistory(engagement);
            List<HistoryItem> items =
                    new MaskSecrets(engagement).run(key == null ? history.run(limit) : history.run(key, limit));
            if (json) {
                terminal.json(Map.of("changes", items));
            } else {
                items.forEach(this::print);
            }
        }
    }

    private void print(HistoryItem item) {
        boolean namesItself = item.kind() != ChangeKind.PURGE && item.kind() != ChangeKind.BLANK;
        terminal.print(item.at() + "  " + item.author() + "  "
                + (namesItself ? "" : item.kind().title() + ": ") + item.summary());
        for (HistoryItem.RecordChange record :
                item.records().stream().limit(MOST_RECORDS_LISTED).toList()) {
            terminal.print("  " + record.describe());
            if (key != null) {
                record.fields()
                        .forEach(field -> terminal.print("    " + field.field() + ": "
                                + (field.before() == null ? "" : field.before() + " → ")
                                + Objects.requireNonNullElse(field.after(), "(nothing)")));
            }
        }
        if (item.records().size() > MOST_RECORDS_LISTED) {
            terminal.print("  and " + (item.records().size() - MOST_RECORDS_LISTED) + " more");
        }
    }
}
