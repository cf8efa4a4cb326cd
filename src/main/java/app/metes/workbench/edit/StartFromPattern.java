package app.metes.workbench.edit;

import app.metes.guide.SandboxPattern;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanReader;
import java.util.List;

/** Fills the frame and the threat model with a pattern's text. Whatever somebody has written stays. */
public record StartFromPattern(SandboxPattern pattern) {
    /** The pattern's text alone. */
    public Snapshot text() {
        return Snapshot.EMPTY.after(PlanReader.edits(pattern.plan(), SandboxPattern.FILE));
    }

    /** The records with their empty fields filled. */
    public Snapshot filling(Snapshot records) {
        return records.after(edits(records));
    }

    public List<Edit> edits(Snapshot records) {
        Snapshot text = text();
        return List.of(filled(records.frame(), text.frame()), filled(records.threatModel(), text.threatModel()));
    }

    private static Edit filled(Entry own, Entry text) {
        return new Edit.Update(own, Records.build(own.getClass(), field -> {
            Object written = Records.valueOf(field, own);
            return written == null || written.equals(List.of()) ? Records.valueOf(field, text) : written;
        }));
    }
}
