package app.metes.judge.drift;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.surface.InputRules;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a signed assessment with today's configuration. */
public final class DriftRules {
    private final Assessment signed;
    private final AssessedRevision today;
    private final InterfaceStates states;

    private DriftRules(Assessment signed, AssessedRevision today) {
        this.signed = signed;
        this.today = today;
        this.states = new InterfaceStates(today, testimony -> true);
    }

    /** @param files today's, as host evidence of any one revision, which the lookup can read */
    public static Drift compare(HandOver handOver, List<Evidence> files, EvidenceLookup lookup) {
        Assessment signed = handOver.assessment();
        Revision blank = Records.blank(Revision.class, files.getFirst().revision());
        Snapshot records = Snapshot.of(files);
        List<String> described = InterfaceStates.workloads(AssessedRevision.of(records, blank, lookup));
        // Where an assessed workload has since been renamed, every workload is compared: too much is better than too
        // little.
        List<String> picked = handOver.records()
                .find(Revision.class, signed.revision())
                .map(Revision::workloads)
                .filter(described::containsAll)
                .orElse(List.of());
        DriftRules rules = new DriftRules(
                signed, AssessedRevision.of(records, Records.with(blank, Revision::workloads, picked), lookup));
        return new Drift(rules.interfaces(), rules.versions(), rules.untold());
    }

    private List<Drift.Change> interfaces() {
        Map<InterfaceKey, InterfaceVerdict> before =
                signed.interfaces().stream().collect(Collectors.toMap(InterfaceVerdict::key, verdict -> verdict));
        List<Drift.Change> changes = new ArrayList<>();
        for (InterfaceKey key : states.keys()) {
            InterfaceStates.Found now = states.of(key);
            InterfaceVerdict was = before.get(key);
            if (now.state() != State.EXPOSED) {
                continue;
            }
            if (was == null || was.state() == State.CLOSED) {
                changes.add(change(key, Drift.Way.NEW, "", now));
            } else if (was.state() == State.UNKNOWN) {
                changes.add(change(key, Drift.Way.WIDENED, "Its state was unknown. ", now));
            } else if (Boolean.TRUE.equals(was.readOnly()) && Boolean.FALSE.equals(now.readOnly())) {
                changes.add(change(key, Drift.Way.WIDENED, "It was read-only. ", now));
            }
        }
        return List.copyOf(changes);
    }

    private static Drift.Change change(InterfaceKey key, Drift.Way way, String before, InterfaceStates.Found now) {
        Reason first = now.reasons().getFirst();
        return new Drift.Change(
                key,
                way,
                before + first.text(),
                first.reference() == null ? "" : first.reference().describe());
    }

    private List<Retest.Difference> versions() {
        Map<String, String> before = RetestRules.byComponent(signed.versions());
        return InputRules.versions(today).stream()
                .filter(now -> before.containsKey(now.component())
                        && signed.versions().stream().noneMatch(was -> isSame(was, now)))
                .map(now -> new Retest.Difference(
                        now.component(), now.component(), before.get(now.component()), now.version()))
                .toList();
    }

    /** A typed "6.8.0" cannot be told from a reported "6.8.0-45-generic". */
    private static boolean isSame(VersionVerdict was, VersionVerdict now) {
        String before = was.version().replaceFirst("^v", "");
        String after = now.version().replaceFirst("^v", "");
        return was.component().equals(now.component())
                && (before.equals(after)
                        || (was.reference() == null
                                && (after.startsWith(before + "-") || after.startsWith(before + "+"))));
    }

    private List<String> untold() {
        List<String> untold = new ArrayList<>();
        today.items().stream()
                .filter(item -> item.reading().observations().isEmpty()
                        && item.reading().versions().isEmpty()
                        && item.reading().workloads().isEmpty())
                .forEach(item -> untold.add(item.evidence().name() + " ("
                        + item.reading().format() + ") shows no interface or version by itself."));
        today.items()
                .forEach(item -> item.reading()
                        .warnings()
                        .forEach(warning -> untold.add(item.evidence().name() + ": " + warning.describe())));
        List<String> unknown = Stream.concat(
                        signed.interfaces().stream().map(InterfaceVerdict::key), states.keys().stream())
                .distinct()
                .filter(key -> states.of(key).state() == State.UNKNOWN)
                .map(InterfaceKey::toString)
                .toList();
        if (!unknown.isEmpty()) {
            untold.add("The files do not settle " + English.count(unknown.size(), "interface") + ": "
                    + String.join(", ", unknown) + ".");
        }
        Set<String> before = RetestRules.byComponent(signed.versions()).keySet();
        Set<String> now = RetestRules.byComponent(InputRules.versions(today)).keySet();
        List<String> ungiven =
                before.stream().filter(component -> !now.contains(component)).toList();
        List<String> unassessed =
                now.stream().filter(component -> !before.contains(component)).toList();
        if (!ungiven.isEmpty()) {
            untold.add("The files give no version of " + String.join(", ", ungiven) + ".");
        }
        if (!unassessed.isEmpty()) {
            untold.add("The assessment states no version of " + String.join(", ", unassessed) + " to compare with.");
        }
        return List.copyOf(untold);
    }
}
