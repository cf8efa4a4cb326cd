package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.model.English;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.ReleaseNumber;
import app.metes.model.fact.State;
import app.metes.model.fact.Version;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Citation;
import app.metes.model.record.Input;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.model.record.ThreatModel;
import app.metes.model.target.WorkloadNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether each of the four inputs is present. */
public final class InputRules {
    private InputRules() {}

    public static List<VersionVerdict> versions(AssessedRevision assessed) {
        Stream<VersionVerdict> read = assessed.items().stream()
                .flatMap(item -> item.reading().versions().stream()
                        .map(version ->
                                new VersionVerdict(version.component(), version.version(), item.at(version.place()))));
        Stream<VersionVerdict> frozen = assessed
                .frozen(purge -> List.copyOf(purge.versions().entrySet()))
                .stream()
                .map(left -> new VersionVerdict(
                        left.value().getKey(),
                        left.value().getValue(),
                        Reference.to(left.evidence(), Place.WHOLE_FILE)));
        // A retest carries stated versions over. Such a one yields to the new revision's own evidence.
        Map<String, String> carried = assessed.records()
                .find(Revision.class, assessed.revision().follows())
                .map(Revision::versions)
                .orElse(Map.of());
        Set<String> shown = assessed.items().stream()
                .flatMap(item -> item.reading().versions().stream())
                .map(Version::component)
                .collect(Collectors.toSet());
        Stream<VersionVerdict> stated = assessed.revision().versions().entrySet().stream()
                .filter(entry -> English.filled(entry.getValue()))
                .filter(entry -> !entry.getValue().equals(carried.get(entry.getKey()))
                        || !shown.contains(entry.getKey().toLowerCase(Locale.ROOT)))
                .map(entry -> new VersionVerdict(entry.getKey().toLowerCase(Locale.ROOT), entry.getValue(), null));
        SortedMap<String, VersionVerdict> distinct = new TreeMap<>();
        Stream.of(read, frozen, stated)
                .flatMap(Function.identity())
                .forEach(version -> distinct.putIfAbsent(version.component() + " " + version.version(), version));
        return distinct.values().stream()
                .filter(one -> distinct
                        .subMap(
                                one.component() + " " + one.version() + "-",
                                one.component() + " " + one.version() + ".")
                        .values()
                        .stream()
                        .noneMatch(other -> ReleaseNumber.isShortFor(one.version(), other.version())))
                .toList();
    }

    public static List<InputVerdict> judge(AssessedRevision assessed, List<VersionVerdict> versions) {
        return List.of(
                verdict(
                        Input.RUNTIME_VERSIONS,
                        "Present when evidence or the revision states a version.",
                        "Import the output of docker version, or state the versions on the revision.",
                        versions.stream()
                                .map(version -> Reason.supporting(version.component() + " " + version.version()
                                                + (version.reference() == null
                                                        ? ", as the revision states (assessor's word)."
                                                        : "."))
                                        .at(version.reference()))
                                .toList(),
                        List.of()),
                configuration(
                        assessed,
                        Input.PRIVILEGE_CONFIGURATION,
                        key -> surfaceOf(key) == Surface.PRIVILEGE
                                || key.is(Kind.ISOLATION_LAYER) && key.target() != null),
                configuration(
                        assessed,
                        Input.HOST_INTERFACES,
                        key -> surfaceOf(key) == Surface.HOST || surfaceOf(key) == Surface.MANAGEMENT),
                threatModel(assessed.records().threatModel()));
    }

    private static InputVerdict configuration(
            AssessedRevision assessed, Input input, Predicate<InterfaceKey> concerns) {
        Workloads workloads = assessed.workloads();
        Set<String> undescribed = new LinkedHashSet<>(workloads.assessed());
        List<Reason> present = new ArrayList<>();
        List<Reason> remarks = new ArrayList<>();
        for (AssessedRevision.Item item : assessed.items()) {
            Set<String> described = new HashSet<>();
            for (Observation said :
                    item.reading().listsConfiguration() ? item.reading().observations() : List.<Observation>of()) {
                String workload = said.workload() == null ? WorkloadNames.UNNAMED : said.workload();
                if (!described.contains(workload)
                        && said.state() != State.UNKNOWN
                        && said.basis() != Observation.Basis.IN_EFFECT
                        && !workloads.isLeftOut(workload)
                        && concerns.test(said.key())) {
                    described.add(workload);
                }
            }
            if (!described.isEmpty() && item.evidence().fromHost()) {
                undescribed.removeAll(
                        described.contains(WorkloadNames.UNNAMED) ? workloads.meantBy(List.of()) : described);
                present.add(Reason.supporting("Configuration from the host describes it.")
                        .at(item.at(Place.WHOLE_FILE)));
            } else if (!described.isEmpty()) {
                remarks.add(Reason.caution(
                                "This configuration describes it, but its source is the workload. Only the host's counts.")
                        .at(item.at(Place.WHOLE_FILE))
                        .about(Subject.of(item.evidence())));
            }
        }
        assessed.frozen(Purge::inputs).stream()
                .filter(frozen -> frozen.value() == input)
                .forEach(frozen -> {
                    present.add(frozen.reason());
                    Objects.requireNonNull(frozen.evidence().purged())
                            .interfaces()
                            .forEach(left -> undescribed.removeAll(workloads.meantBy(left.workloads())));
                });
        if (!present.isEmpty() && !undescribed.isEmpty()) {
            present.clear();
            remarks.add(Reason.caution(
                    "No configuration from the host describes it for " + English.list(undescribed) + "."));
        }
        assessed.revision().inputs().stream()
                .filter(cited -> cited.input() == input)
                .forEach(cited -> assessed.resolve(cited.evidence())
                        .filter(reference -> assessed.citesOwnEvidence(
                                List.of(new Citation(reference.name(), reference.sha256(), null, null, false, null))))
                        .ifPresentOrElse(
                                reference -> present.add(Reason.supporting(English.or(cited.by(), "A person not named")
                                                + " cites an attachment for it.")
                                        .at(reference)
                                        .coded(Reason.Code.CITED_INPUT)),
                                () -> remarks.add(Reason.caution(cited.evidence()
                                        + " is cited for it but has not been imported to this revision."))));
        return verdict(
                input,
                "Present when configuration from the host describes it for every workload, or a person cites an attachment.",
                "Import the sandbox's configuration with the host as its source.",
                present,
                remarks);
    }

    private static InputVerdict threatModel(ThreatModel model) {
        List<Reason> gaps = new ArrayList<>();
        BiConsumer<String, @Nullable String> check = (name, text) -> {
            if (!English.filled(text)) {
                gaps.add(Reason.caution("The " + name + " is not stated.").about(Subject.of(model)));
            }
        };
        check.accept("starting influence", model.startingInfluence());
        check.accept("protected effect", model.protectedEffect());
        check.accept("stopping rule", model.stoppingRule());
        List<Reason> present = gaps.isEmpty()
                ? List.of(Reason.supporting("Starting influence, protected effect and stopping rule are all stated.")
                        .about(Subject.of(model)))
                : List.of();
        return verdict(
                Input.THREAT_MODEL,
                "Present when its three fields are filled.",
                "Fill in the threat model.",
                present,
                gaps);
    }

    private static InputVerdict verdict(
            Input input, String rule, String remedy, List<Reason> present, List<Reason> remarks) {
        List<Reason> reasons = new ArrayList<>(
                present.isEmpty()
                        ? List.of(Reason.caution("Without it, nobody can conclude " + input.unanswered() + "."))
                        : present);
        reasons.addAll(remarks);
        return new InputVerdict(
                input, !present.isEmpty(), new Why(rule, List.copyOf(reasons), present.isEmpty() ? remedy : null));
    }

    private static Surface surfaceOf(InterfaceKey key) {
        return Catalogue.BUILT_IN.surfaceOf(key);
    }
}
