package app.metes.formats.config.check;

import app.metes.formats.config.check.Statements.Verdict;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Workload;
import app.metes.model.catalogue.Habitat;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.TargetType;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs every check on a workload, and reports each interface to the file that shows it. */
public final class Checks {
    private record Part(Sandbox sandbox, Verdict verdict) {}

    /** @param container for a mount in one of several */
    private record Sighting(
            InterfaceKey key,
            @Nullable String inside,
            @Nullable String container) {}

    private Checks() {}

    /** A workload is as open as the most open of its containers. */
    public static void report(Workload workload) {
        Map<Kind, List<Part>> byKind = new EnumMap<>(Kind.class);
        for (Sandbox sandbox : workload.parts()) {
            check(sandbox)
                    .forEach((kind, verdict) ->
                            byKind.computeIfAbsent(kind, _ -> new ArrayList<>()).add(new Part(sandbox, verdict)));
        }
        if (workload.name() != null) {
            TraitCheck.report(workload);
        }
        boolean severalContainers = workload.parts().stream()
                        .map(Sandbox::part)
                        .filter(part -> !part.isEmpty())
                        .distinct()
                        .count()
                > 1;
        Function<Statement, Optional<Statement>> told =
                workload.parts().getFirst().engine() == Engine.KERNEL ? Statement::measured : Optional::of;
        byKind.forEach((kind, parts) -> {
            Map<Sighting, Statement> exposures = exposures(parts, severalContainers);
            exposures.forEach((seen, exposure) ->
                    told.apply(exposure).ifPresent(one -> one.report(workload.name(), seen.container())));
            reportRest(kind, parts, exposures.isEmpty(), workload.name(), told);
        });
    }

    private static Map<Kind, Verdict> check(Sandbox sandbox) {
        Implications.apply(sandbox);
        Statements statements = new Statements(sandbox);
        FlagCheck.run(sandbox, statements);
        MountCheck.run(sandbox, statements);
        TargetCheck.run(sandbox, statements);
        VariableCheck.run(sandbox, statements);
        SeccompCheck.run(sandbox, CapabilityCheck.run(sandbox, statements), statements);
        return statements.verdicts();
    }

    /** One for each key, container and place inside it; of two mounts there, the writable one. */
    private static Map<Sighting, Statement> exposures(List<Part> parts, boolean nameContainer) {
        Map<Sighting, Statement> distinct = new LinkedHashMap<>();
        for (Part part : parts) {
            String container = part.sandbox().part();
            for (Statement found : part.verdict().exposures()) {
                Mount mount = found.mount();
                distinct.merge(
                        new Sighting(
                                found.key(),
                                mount == null ? null : mount.inside(),
                                mount == null || !nameContainer || container.isEmpty()
                                        ? null
                                        : container.substring(container.lastIndexOf(' ') + 1)),
                        nameContainer && !container.isEmpty()
                                ? found.saying(found.detail() + " Seen in " + container + ".")
                                : found,
                        (earlier, later) -> readOnly(earlier) && !readOnly(later) ? later : earlier);
            }
        }
        return distinct;
    }

    private static boolean readOnly(Statement statement) {
        return statement.mount() != null && statement.mount().readOnly();
    }

    private static void reportRest(
            Kind kind,
            List<Part> parts,
            boolean nothingExposed,
            @Nullable String workload,
            Function<Statement, Optional<Statement>> told) {
        List<Verdict> verdicts = parts.stream()
                .map(Part::verdict)
                .filter(verdict -> verdict.rest() != null)
                .toList();
        verdicts.stream()
                .map(Verdict::rest)
                .filter(Objects::nonNull)
                .filter(_ -> kind.habitat() != Habitat.WHERE_SHOWN)
                // To find one target settles nothing of the others.
                .filter(rest ->
                        nothingExposed || (rest.state() == State.UNKNOWN && kind.targetType() != TargetType.NONE))
                .min(Comparator.comparing(Statement::state).thenComparing(rest -> rest.basis() != Basis.UNREAD))
                .flatMap(told)
                .ifPresent(rest -> rest.report(workload, null));
        Statement listed =
                verdicts.stream().findFirst().map(Verdict::rest).flatMap(told).orElse(null);
        if (listed != null && verdicts.stream().allMatch(Verdict::listed)) {
            listed.origin()
                    .file()
                    .reading()
                    .add(new Listing(
                            kind, workload, listed.basis(), listed.origin().place()));
        }
    }
}
