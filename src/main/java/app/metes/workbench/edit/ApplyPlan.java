package app.metes.workbench.edit;

import app.metes.model.record.Edit;
import app.metes.plan.PlanReader;
import app.metes.text.Limits;
import app.metes.text.SmallFiles;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.List;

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
        new EditRecords(engagement).run("Apply " + name, read.edits());
        long added = read.edits().stream().filter(Edit.Add.class::isInstance).count();
        return new Result(added, read.edits().size() - added, read.notices());
    }
}
