package app.metes.model.record;

import java.util.List;

/** How host records name the workload. Each value may be a prefix ending in {@code *}. */
public record Identity(
        List<String> uid,
        List<String> container,
        List<String> pod,
        List<String> serviceAccount,
        List<String> label,
        List<String> address) {}
