package app.metes.judge.drift;

import app.metes.judge.surface.InterfaceStates;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What changed between two revisions. */
public final class RetestRules {
    private RetestRules() {}

    /** @param now the states of the later revision, which also answer for an interface that it no longer lists */
    public static Retest compare(Assessment before, Assessment after, InterfaceStates now) {
        Map<InterfaceKey, InterfaceVerdict> earlier = byKey(before);
        Map<InterfaceKey, InterfaceVerdict> later = byKey(after);
        List<Retest.Difference> interfaces = new ArrayList<>();
        for (InterfaceKey key : Stream.concat(later.keySet().stream(), earlier.keySet().stream())
                .distinct()
                .toList()) {
            InterfaceVerdict was = earlier.get(key);
            InterfaceVerdict is = later.get(key);
            State state = is == null ? now.of(key).state() : is.state();
            boolean closedThroughout = (was == null || was.state() == State.CLOSED)
                    && (state == State.CLOSED || (is == null && key.target() == null && state == State.EXPOSED));
            String from = was == null ? null : describe(was);
            String to = is == null ? state.id() : describe(is);
            boolean statusChanged = was != null && is != null && was.status() != is.status();
            if ((!closedThroughout || statusChanged) && !to.equals(from)) {
                interfaces.add(new Retest.Difference(
                        key.toString(),
                        Objects.requireNonNull(is == null ? was : is).title(),
                        from,
                        to));
            }
        }
        List<Retest.Difference> outcomes = after.cases().stream()
                .flatMap(is -> before
                        .caseVerdict(is.key())
                        .filter(was -> was.outcome() != is.outcome())
                        .map(was -> new Retest.Difference(
                                is.key().text(),
                                is.title(),
                                (was.outcome() == Outcome.STALE ? Outcome.NOT_RUN : was.outcome()).id(),
                                is.outcome().id()))
                        .stream())
                .toList();
        List<Key> stale = after.cases().stream()
                .filter(verdict -> verdict.outcome() == Outcome.STALE && verdict.counts())
                .map(CaseVerdict::key)
                .toList();
        List<Key> closed = after.findings().stream()
                .filter(is -> isClosed(is)
                        && before.findingVerdict(is.key())
                                .filter(was -> !isClosed(was))
                                .isPresent())
                .map(FindingVerdict::key)
                .toList();
        return new Retest(
                before.revision(),
                before.conclusion(),
                List.copyOf(interfaces),
                versions(before.versions(), after.versions()),
                outcomes,
                stale,
                closed);
    }

    /** A version that only one of them gives is not known to have changed. */
    private static List<Retest.Difference> versions(List<VersionVerdict> before, List<VersionVerdict> after) {
        Map<String, String> earlier = byComponent(before);
        Map<String, String> later = byComponent(after);
        return earlier.keySet().stream()
                .filter(later::containsKey)
                .filter(component -> !Objects.equals(earlier.get(component), later.get(component)))
                .map(component ->
                        new Retest.Difference(component, component, earlier.get(component), later.get(component)))
                .toList();
    }

    public static Map<String, String> byComponent(List<VersionVerdict> versions) {
        return versions.stream()
                .collect(Collectors.groupingBy(
                        VersionVerdict::component,
                        TreeMap::new,
                        Collectors.mapping(VersionVerdict::version, Collectors.joining(", "))));
    }

    private static Map<InterfaceKey, InterfaceVerdict> byKey(Assessment assessment) {
        return assessment.interfaces().stream()
                .collect(Collectors.toMap(
                        InterfaceVerdict::key, verdict -> verdict, (first, second) -> first, LinkedHashMap::new));
    }

    private static String describe(InterfaceVerdict verdict) {
        String access = verdict.readOnly() == null ? "" : verdict.readOnly() ? " (read-only)" : " (writable)";
        return verdict.state().id()
                + access
                + (verdict.status() == Status.CLOSED
                        ? ""
                        : ", " + verdict.status().id());
    }

    private static boolean isClosed(FindingVerdict verdict) {
        return verdict.standing() == FindingVerdict.Standing.CLOSED;
    }
}
