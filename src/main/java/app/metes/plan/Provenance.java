package app.metes.plan;

import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code evidence} section, which corrects items that were imported and never adds one. */
final class Provenance {
    /** What an entry says of the item that it means. */
    private record Wanted(
            Node node,
            @Nullable String name,
            @Nullable String sha256,
            @Nullable Key revision,
            @Nullable Source source) {

        boolean hasRevision(Evidence item) {
            return revision == null || revision.equals(item.revision());
        }

        boolean isExactly(Evidence item) {
            return hasRevision(item) && (source == null || source == item.source());
        }

        String title() {
            return Unreadable.quote(String.valueOf(name == null ? sha256 : name));
        }
    }

    private final PlanFile file;
    private final RecordReader records;
    private final NavigableMap<String, List<Evidence>> byDigest = new TreeMap<>();
    private final Map<String, List<Evidence>> byName = new HashMap<>();
    private final Set<String> claimed = new HashSet<>();
    private final Set<String> labels = new HashSet<>();
    private final List<Edit> edits = new ArrayList<>();

    Provenance(PlanFile file, RecordReader records, Snapshot current) {
        this.file = file;
        this.records = records;
        for (Evidence item : current.evidence()) {
            labels.add(item.label());
            byDigest.computeIfAbsent(item.sha256(), _ -> new ArrayList<>()).add(item);
            Stream.of(PosixPaths.baseName(item.name()), item.label())
                    .distinct()
                    .forEach(name ->
                            byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(item));
        }
    }

    /** Entries that fit an item as it stands go first, so that another revision's entry cannot carry that item off. */
    List<Edit> edits(List<Node> entries) {
        List<Wanted> unmatched = new ArrayList<>();
        for (Node entry : entries) {
            Wanted wanted = wanted(entry);
            List<Evidence> fitting = sameFile(wanted).filter(wanted::isExactly).toList();
            if (fitting.isEmpty()) {
                unmatched.add(wanted);
            } else {
                correct(wanted, fitting);
            }
        }
        unmatched.forEach(this::move);
        return edits;
    }

    private Stream<Evidence> sameFile(Wanted wanted) {
        String digest = wanted.sha256();
        if (digest != null) {
            return byDigest.subMap(digest, digest + Character.MAX_VALUE).values().stream()
                    .flatMap(List::stream);
        }
        String name = String.valueOf(wanted.name());
        return byName.getOrDefault(PosixPaths.baseName(name), List.of()).stream()
                .filter(item -> item.isCalled(name));
    }

    private Wanted wanted(Node entry) {
        Evidence placeholder = Records.build(Evidence.class, field -> switch (field.getName()) {
            case "name", "sha256", "format" -> "";
            case "revision" -> Key.of("");
            case "source" -> Source.WORKLOAD;
            default -> null;
        });
        Evidence written = records.merge(entry, placeholder, "evidence item");
        if (written.name().isEmpty() && written.sha256().isEmpty()) {
            throw file.fault(entry, "the evidence item needs \"name\" or \"sha256\".");
        }
        return new Wanted(
                entry,
                written.name().isEmpty() ? null : written.name(),
                written.sha256().isEmpty() ? null : written.sha256(),
                written.revision().text().isEmpty() ? null : written.revision(),
                entry.any("source").isPresent() ? written.source() : null);
    }

    private void move(Wanted wanted) {
        List<Evidence> free =
                sameFile(wanted).filter(item -> !claimed.contains(item.label())).toList();
        List<Evidence> fitting =
                free.size() > 1 ? free.stream().filter(wanted::hasRevision).toList() : free;
        if (fitting.isEmpty()) {
            file.notice(
                    wanted.node(),
                    wanted.title() + " is not imported" + (wanted.revision() == null ? "" : " for " + wanted.revision())
                            + ", so its provenance was passed over. Import it and apply the plan again.");
        } else {
            correct(wanted, fitting);
        }
    }

    private void correct(Wanted wanted, List<Evidence> fitting) {
        List<Evidence> named = fitting.stream()
                .filter(item -> item.name().equals(wanted.name()))
                .toList();
        if (fitting.size() > 1 && named.size() != 1) {
            throw file.fault(
                    wanted.node(),
                    wanted.title() + " could mean " + fitting.size()
                            + " evidence items. Add \"revision\", \"source\" or \"sha256\".");
        }
        Evidence before = (named.isEmpty() ? fitting : named).getFirst();
        if (!claimed.add(before.label())) {
            throw file.fault(wanted.node(), wanted.title() + " is listed twice under \"evidence\". Keep one.");
        }
        Evidence merged = records.merge(wanted.node(), before, "evidence item");
        Evidence after =
                Records.with(Records.with(merged, Evidence::name, before.name()), Evidence::sha256, before.sha256());
        if (!after.label().equals(before.label())) {
            if (before.purged() != null) {
                throw file.fault(wanted.node(), wanted.title() + " was purged, so its revision and source are fixed.");
            }
            if (!labels.add(after.label())) {
                throw file.fault(wanted.node(), "the same bytes are already imported with that revision and source.");
            }
        }
        if (!after.equals(before)) {
            edits.add(new Edit.Update(before, after));
        }
    }
}
