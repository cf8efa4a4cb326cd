package app.metes.workbench.evidence;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is to be said of many files at once. A field that is null leaves each file's own as it is. */
public record SharedProvenance(
        @Nullable Source source,
        @Nullable Key revision,
        Evidence.@Nullable Collector collectedBy,
        @Nullable String owner,
        @Nullable String context,
        @Nullable String sanitised,
        @Nullable Double clockOffset,
        @Nullable Double tolerance) {

    public Evidence applyTo(Evidence item) {
        Map<String, Object> stated = new HashMap<>();
        Records.components(SharedProvenance.class)
                .forEach(field -> Optional.ofNullable(Records.valueOf(field, this))
                        .ifPresent(value -> stated.put(field.getName(), value)));
        return Records.build(
                Evidence.class,
                field -> stated.containsKey(field.getName())
                        ? stated.get(field.getName())
                        : Records.valueOf(field, item));
    }
}
