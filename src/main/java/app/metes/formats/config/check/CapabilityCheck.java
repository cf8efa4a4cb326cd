package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Inventory;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Capabilities beyond the runtime's default set, and what is left of that set. */
final class CapabilityCheck {
    private CapabilityCheck() {}

    /** Returns the capabilities that the sandbox holds or may hold. */
    static Set<String> run(Sandbox sandbox, Statements statements) {
        Inventory<Given> added = sandbox.targets(Kind.CAPABILITY);
        Inventory<Given> held = sandbox.heldCapabilities();
        added.items().forEach(capability -> statements.exposed(Kind.CAPABILITY, capability));
        held.items().stream()
                .filter(capability -> !Capabilities.DEFAULT.contains(Capabilities.normalise(capability.name())))
                .forEach(capability -> statements.exposed(Kind.CAPABILITY, capability));
        statements.otherwise(Kind.CAPABILITY, held.whole().is(true) ? held : added, "No capability is added.");

        Optional<Given> all = added.items().stream()
                .filter(capability -> Capabilities.normalise(capability.name()).equals(Capabilities.ALL))
                .findFirst();
        if (all.isPresent()) {

            statements.exposed(
                    Kind.DEFAULT_CAPABILITIES.key(), Basis.SETTING, all.get().origin(), "It holds every capability.");
            return Set.copyOf(Capabilities.NAMES);
        }
        Set<String> names = new HashSet<>(names(added));
        names.addAll(names(held));
        names.addAll(defaults(sandbox, statements));
        return names;
    }

    private static List<String> defaults(Sandbox sandbox, Statements statements) {
        Inventory<Given> held = sandbox.heldCapabilities();
        Inventory<Given> dropped = sandbox.droppedCapabilities();
        if (sandbox.engine() == Engine.POD_CONTAINER) {
            // containerd adds the prefix itself, so a name that already has it matches nothing.
            Predicate<Given> prefixed =
                    drop -> drop.name().toUpperCase(Locale.ROOT).startsWith("CAP_");
            dropped.items().stream()
                    .filter(prefixed)
                    .forEach(drop ->
                            drop.origin().warn("containerd ignores " + drop.name() + ". Write it without CAP_."));
            dropped.removeIf(prefixed);
        }
        Inventory<Given> source = held.whole().is(true) ? held : dropped;
        if (!source.whole().is(true)) {
            statements.unknown(Kind.DEFAULT_CAPABILITIES, held.whole());
            return Capabilities.DEFAULT;
        }
        List<String> kept = new ArrayList<>(
                sandbox.engine() == Engine.PODMAN && source == dropped
                        ? Capabilities.PODMAN_DEFAULT
                        : Capabilities.DEFAULT);
        if (source == held) {
            kept.retainAll(names(held));
            if (names(dropped).contains(Capabilities.ALL)) {
                kept.removeAll(names(sandbox.targets(Kind.CAPABILITY)));
            }
        } else {
            kept.removeAll(names(dropped).contains(Capabilities.ALL) ? Capabilities.DEFAULT : names(dropped));
        }
        Setting<Boolean> shown = source.whole();
        if (!source.items().isEmpty() && source == dropped) {
            shown.state(true, dropped.items().getFirst().origin());
        }
        if (kept.isEmpty()) {
            statements.say(Kind.DEFAULT_CAPABILITIES, State.CLOSED, shown, "None of the default capabilities is kept.");
        } else {
            String detail = kept.size() > 4
                    ? "It keeps " + kept.size() + " of the runtime's default capabilities."
                    : "Of the runtime's default capabilities it keeps " + String.join(", ", kept) + ".";
            statements.add(new Statement(
                    Kind.DEFAULT_CAPABILITIES.key(),
                    State.EXPOSED,
                    shown.basis(),
                    shown.origin(),
                    detail,
                    null,
                    List.copyOf(kept)));
        }
        return kept;
    }

    private static Set<String> names(Inventory<Given> capabilities) {
        return capabilities.items().stream()
                .map(capability -> Capabilities.normalise(capability.name()))
                .collect(Collectors.toSet());
    }
}
