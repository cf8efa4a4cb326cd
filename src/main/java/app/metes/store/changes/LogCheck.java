package app.metes.store.changes;

import app.metes.model.English;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks stored changes against their ids, their digests and each other. */
public final class LogCheck {
    private final Map<String, Change> sound = new LinkedHashMap<>();
    private final List<String> problems = new ArrayList<>();
    private final Map<String, String> losses = new LinkedHashMap<>();
    private final List<String> unvouched = new ArrayList<>();

    /** @param stored in the order of the file */
    public LogCheck(List<StoredChange> stored) {
        Set<String> present = new HashSet<>();
        for (StoredChange row : stored) {
            present.add(row.id());
            Change.parse(row)
                    .ifPresentOrElse(
                            change -> sound.put(change.id(), change),
                            () -> problems.add("Change " + Change.abbreviate(row.id())
                                    + " was edited: its header no longer matches its id."));
        }
        Set<String> blanked = new HashSet<>();
        Set<String> lost = new HashSet<>();
        for (Change change : sound.values()) {
            blanked.addAll(change.header().replaces().keySet());
            lost.addAll(change.header().lost().keySet());
        }
        Set<String> seen = new HashSet<>();
        for (StoredChange row : stored) {
            Change change = sound.get(row.id());
            if (change != null) {
                checkParents(change, seen, present, lost);
                checkValues(change, blanked, lost);
            }
            seen.add(row.id());
        }
        if (stored.isEmpty()) {
            problems.add("The change log is empty.");
        }
    }

    /** The changes whose headers are as they were written. */
    public List<Change> changes() {
        return List.copyOf(sound.values());
    }

    public List<String> problems() {
        return problems;
    }

    /** Losses that a recovery has already put on record, each with the id of the change that shows it. */
    public Map<String, String> losses() {
        return losses;
    }

    /** Values that a bundle withheld. The file can be used, but no digest vouches for what stands in their place. */
    public List<String> unvouched() {
        return unvouched;
    }

    /** Whether a change holds every one of its values, unaltered. */
    public static boolean isWhole(Change change) {
        return change.header().digests().stream().allMatch(digest -> holds(change, digest));
    }

    static boolean holds(Change change, String digest) {
        String salted = change.values().get(digest);
        return salted != null && Salted.digest(salted).equals(digest);
    }

    private void checkParents(Change change, Set<String> seen, Set<String> present, Set<String> lost) {
        if (change.header().parents().isEmpty() && !seen.isEmpty()) {
            problems.add(
                    English.capitalised(change.describe()) + " is out of order: it starts a log, but is not first.");
        }
        for (String parent : change.header().parents()) {
            if (seen.contains(parent)) {
                continue;
            }
            String name = "Change " + Change.abbreviate(parent);
            if (present.contains(parent)) {
                problems.add(name + " is out of order: it is stored after its successor, " + change.describe() + ".");
            } else if (lost.contains(parent)) {
                losses.put(name + ", just before " + change.describe() + ", was lost to damage.", change.id());
            } else {
                problems.add(name + " was removed: " + change.describe() + " follows it.");
            }
        }
    }

    private void checkValues(Change change, Set<String> blanked, Set<String> lost) {
        for (String digest : change.header().digests()) {
            if (blanked.contains(digest) || holds(change, digest)) {
                continue;
            }
            String salted = change.values().get(digest);
            String place = English.capitalised(change.describe());
            String what = nameOf(digest, change);
            if (salted == null || !Salted.isStandIn(salted)) {
                problems.add(place + " was edited: " + what + (salted == null ? " is gone." : " is not as written."));
            } else if (lost.contains(digest)) {
                losses.put(place + ": " + what + " was damaged, and may be wrong or empty.", change.id());
            } else {
                unvouched.add(place + ": " + what + " was withheld or replaced, and cannot be checked.");
            }
        }
    }

    private static String nameOf(String digest, Change change) {
        for (Map.Entry<String, Map<String, String>> record :
                change.header().writes().entrySet()) {
            for (Map.Entry<String, String> field : record.getValue().entrySet()) {
                if (field.getValue().equals(digest)) {
                    Section section = RecordIds.sectionOf(record.getKey());
                    String key = change.values().get(record.getValue().getOrDefault(RecordHistory.KEY, ""));
                    return "the “" + ChangeWording.field(field.getKey()) + "” of "
                            + (key == null ? "one " : "")
                            + (section == null ? "record" : section.noun())
                            + (key == null ? "" : " " + Salted.value(key).asText());
                }
            }
        }
        return digest.equals(change.header().summary()) ? "its summary" : "what it left of a blanked value";
    }
}
