package app.metes.evidence;

import app.metes.formats.Configurations;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.record.Case;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Puts into an item's record what reading it has shown, and holds its count to the limit. */
public final class ImportedRecord {
    private ImportedRecord() {}

    /** @throws BadInput where a correction moves the item among configuration files that have no room for it */
    public static void requireRoom(Evidence before, Evidence after, Stream<Evidence> others) {
        boolean moved = !before.revision().equals(after.revision())
                || before.source() != after.source()
                || !before.format().equals(after.format());
        if (moved && after.purged() == null) {
            Configurations.whyNoRoom(after, others).ifPresent(why -> {
                throw new BadInput(why);
            });
        }
    }

    /** Binds each case key in the file to the case that has it now. An earlier binding stands. */
    public static Evidence of(Evidence item, Reading reading, Snapshot snapshot) {
        Map<String, Evidence.CaseBinding> bindings = new TreeMap<>();
        item.bindings().forEach(binding -> bindings.put(binding.written(), binding));
        reading.probes().stream()
                .map(ProbeResult::caseKey)
                .distinct()
                .forEach(written -> snapshot.find(Case.class, Key.of(written))
                        .ifPresent(tested -> bindings.putIfAbsent(
                                written,
                                new Evidence.CaseBinding(
                                        written,
                                        tested.key(),
                                        tested.criteriaDigest(),
                                        snapshot.find(Fixture.class, tested.fixture())
                                                .map(Fixture::resource)
                                                .orElse(null)))));
        Evidence counted = Records.with(item, Evidence::records, reading.records());
        return Records.with(counted, Evidence::bindings, List.copyOf(bindings.values()));
    }
}
