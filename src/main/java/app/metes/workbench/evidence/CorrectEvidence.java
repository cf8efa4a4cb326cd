package app.metes.workbench.evidence;

import app.metes.evidence.StoredEvidence;
import app.metes.formats.Formats;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Changes what is said of an imported item, and reads it again where that changes what it yields. */
public record CorrectEvidence(Engagement engagement) {
    /**
     * @return the item as stored
     * @throws BadInput where it cannot be read as corrected; nothing is then changed
     */
    public Evidence run(Evidence before, Evidence after) {
        Evidence corrected = reread(engagement, engagement.snapshot(), after);
        new EditRecords(engagement).run("Correct " + before.name(), List.of(new Edit.Update(before, corrected)));
        return corrected;
    }

    /** Every name that an item's format may have. */
    public static List<String> formats() {
        return Formats.names();
    }

    static Evidence reread(Engagement engagement, Snapshot snapshot, Evidence item) {
        if (item.purged() != null) {
            return item;
        }
        return counted(
                item,
                new StoredEvidence(engagement.file(), snapshot, true).scan(item).reading(),
                snapshot);
    }

    /** Binds each case key in the file to the case that has it now. An earlier binding stands. */
    static Evidence counted(Evidence item, Reading reading, Snapshot snapshot) {
        Map<String, Evidence.CaseBinding> bindings = new TreeMap<>();
        item.bindings().forEach(binding -> bindings.put(binding.written(), binding));
        reading.probes().stream()
                .map(ProbeResult::caseKey)
                .distinct()
                .forEach(written -> snapshot.find(Case.class, Key.of(written))
                        .ifPresent(tested -> bindings.putIfAbsent(
                                written, new Evidence.CaseBinding(written, tested.key(), tested.criteriaDigest()))));
        Evidence counted = Records.with(item, Evidence::records, reading.records());
        return Records.with(counted, Evidence::bindings, List.copyOf(bindings.values()));
    }
}
