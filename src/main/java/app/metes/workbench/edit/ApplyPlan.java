package app.metes.workbench.edit;

import app.metes.model.English;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanReader;
import app.metes.text.Limits;
import app.metes.text.SmallFiles;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Adds and updates records from a YAML or JSON plan, all or nothing. */
public record ApplyPlan(Engagement engagement) {
    /** @param notices what was passed over, such as provenance for evidence that is not imported yet */
    public record Result(long added, long updated, List<String> notices) {}

    public Result run(Path plan) {
        return run(
                SmallFiles.read(plan, Limits.DOCUMENT_BYTES, "a plan"),
                plan.toString(),
                String.valueOf(plan.getFileName()));
    }

    public Result run(byte[] plan, String shownAs, String name) {
        PlanReader.Result read = PlanReader.read(plan, shownAs, engagement.snapshot());
        Snapshot after = new EditRecords(engagement).run("Apply " + name, read.edits());
        long added = read.edits().stream().filter(Edit.Add.class::isInstance).count();
        return new Result(
                added,
                read.edits().size() - added,
                Stream.concat(read.notices().stream(), unexplained(after)).toList());
    }

    private static Stream<String> unexplained(Snapshot records) {
        return records.all(Authority.class).stream()
                .flatMap(authority -> authority.amendments().stream()
                        .filter(amendment -> !English.filled(amendment.reason()))
                        .map(amendment -> "Authority " + authority.key() + " was narrowed after testing began ("
                                + amendment.removes() + "). Give the reason under its \"amendments\"."));
    }
}
