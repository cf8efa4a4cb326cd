package app.metes.workbench.edit;

import app.metes.evidence.Import;
import app.metes.evidence.StoredEvidence;
import app.metes.evidence.WatchedLookup;
import app.metes.judge.Judge;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.target.Wildcards;
import app.metes.model.target.WorkloadNames;
import app.metes.workbench.Engagement;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists the workloads that a revision's files describe, and picks those that are assessed. */
public record PickWorkloads(Engagement engagement) {
    /** From this many, a claim is seldom about them all, so the user is asked. */
    private static final int MANY = 20;

    /**
     * @param picked by their full names where a file describes them; empty means all
     * @param tooMany whether nothing is assessed until some are picked
     */
    public record Choice(Key revision, List<String> described, List<String> picked, boolean tooMany) {
        /** @param pattern a name, with {@code *} for any text. The namespace may be left out where that leaves no doubt. */
        public List<String> named(String pattern) {
            if (pattern.contains("*")) {
                return matching(name -> matches(pattern, name), "No workload matches " + pattern + ".");
            }
            List<String> alike = described.stream()
                    .filter(name -> PosixPaths.baseName(name).equals(pattern)
                            || qualified(name).equals(pattern))
                    .toList();
            if (alike.size() > 1 && !alike.contains(pattern)) {
                throw new BadInput("Several workloads are called " + pattern + ": " + English.list(alike)
                        + ". Give the namespace too, or write */" + pattern + " for them all.");
            }
            return alike.contains(pattern)
                    ? List.of(pattern)
                    : matching(alike::contains, "No file describes a workload called " + pattern + ".");
        }

        /** The same choice, among the workloads of these namespaces only. */
        public Choice in(List<String> namespaces) {
            List<String> within = namespaces.stream()
                    .flatMap(namespace -> matching(
                            name -> qualified(name).startsWith(namespace + "/"),
                            "No workload is in the namespace " + namespace + ".")
                            .stream())
                    .distinct()
                    .toList();
            return new Choice(revision, within, picked, tooMany);
        }

        private List<String> matching(Predicate<String> wanted, String none) {
            List<String> found = described.stream().filter(wanted).toList();
            if (found.isEmpty()) {
                throw new BadInput(
                        none + (described.isEmpty() ? "" : " The choice is among " + English.list(described) + "."));
            }
            return found;
        }
    }

    /** Whether a revision has so many workloads, and picks none of them, that the user is to be asked. */
    public static boolean isDue(Snapshot records, Key revision, int workloads) {
        return workloads >= MANY
                && records.find(Revision.class, revision)
                        .filter(found -> found.workloads().isEmpty())
                        .isPresent();
    }

    /** The same, for what an import brought. */
    public static boolean isDue(Snapshot records, Import.Result imported) {
        return !imported.items().isEmpty()
                && isDue(
                        records,
                        imported.items().getFirst().evidence().revision(),
                        imported.items().stream()
                                .mapToInt(Import.Item::workloads)
                                .sum());
    }

    /** A pattern with no slash is also tried on the name without its namespace. */
    public static boolean matches(String pattern, String workload) {
        return Wildcards.match(pattern, workload)
                || Wildcards.match(
                        pattern, pattern.contains("/") ? qualified(workload) : PosixPaths.baseName(workload));
    }

    /** A workload of the default namespace is named without it. */
    private static String qualified(String workload) {
        return workload.contains("/") ? workload : "default/" + workload;
    }

    /** @param key null for the last revision */
    public Choice list(@Nullable Key key, Progress progress) {
        Revision revision = Judge.revision(engagement.snapshot(), key);
        Workloads all = workloadsWith(revision, List.of(), progress);
        WorkloadNames names = new WorkloadNames(all.described());
        return new Choice(
                revision.key(),
                all.described(),
                revision.workloads().stream()
                        .map(name -> English.or(names.full(name), name))
                        .toList(),
                all.areTooMany());
    }

    /**
     * @param names none for all
     * @throws BadInput where they are too many to assess, with nothing changed
     */
    public void run(Key key, List<String> names, Progress progress) {
        Revision revision = engagement
                .snapshot()
                .find(Revision.class, key)
                .orElseThrow(() -> new BadInput("There is no workload to pick yet. Import the configuration first."));
        if (workloadsWith(revision, names, progress).areTooMany()) {
            throw new BadInput(
                    "These workloads have more than can be assessed at once: the limit is 4,000 pods and containers,"
                            + " and 10,000 replicas that are like them. Pick fewer.");
        }
        // The records may have changed while the files were read.
        Revision now = Judge.revision(engagement.snapshot(), key);
        new EditRecords(engagement)
                .run("Pick the workloads of " + key, List.of(Edit.set(now, Revision::workloads, names)));
    }

    private Workloads workloadsWith(Revision revision, List<String> names, Progress progress) {
        Revision asked = Records.with(revision, Revision::workloads, names);
        Snapshot records = engagement.snapshot();
        Snapshot trial = records.after(List.of(Edit.put(records, asked)));
        return AssessedRevision.of(
                        trial, asked, new WatchedLookup(new StoredEvidence(engagement.file(), trial, true), progress))
                .workloads();
    }
}
