package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Doubt;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Inventory;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.TargetType;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the checks say of one sandbox, kind by kind. */
final class Statements {
    /** Made once, since every workload has some fifty. */
    private static final List<InterfaceKey> BARE_KEYS =
            Stream.of(Kind.values()).map(Kind::key).toList();

    private static final String NOT_SHOWN = "The file does not show this.";
    private static final Map<Kind, String> NEVER_SHOWN = Map.of(
            Kind.LINK_TRAVERSAL, "Configuration does not show whether the host reads paths that the workload writes.",
            Kind.REUSED_ENVIRONMENT, "Configuration does not show how many tasks one environment serves.",
            Kind.RESIDUAL_STATE, "Configuration does not show what remains after a task.",
            Kind.AUDIT_GAP, "Configuration does not show what is logged outside the workload's reach.",
            Kind.CLOUD_METADATA, "It depends on where the host runs, and on the host's firewall.",
            Kind.KUBELET_API, "It depends on the node's firewall; a NetworkPolicy does not block a pod's own node.",
            Kind.UNCONFINED_MONITOR, "The flags of the isolation layer's own process are not shown.");

    /** @param listed whether the file lists every target */
    record Verdict(List<Statement> exposures, @Nullable Statement rest, boolean listed) {}

    private final Sandbox sandbox;
    private final Map<Kind, List<Statement>> exposures = new EnumMap<>(Kind.class);
    private final Map<Kind, Statement> rest = new EnumMap<>(Kind.class);
    private final Set<Kind> unlisted = EnumSet.noneOf(Kind.class);

    Statements(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    void exposed(InterfaceKey key, Basis basis, Origin origin, String detail) {
        add(new Statement(key, State.EXPOSED, basis, origin, detail, null));
    }

    void exposed(Kind kind, Given target) {
        add(new Statement(
                kind.key(target.name()),
                State.EXPOSED,
                target.basis(),
                target.origin(),
                target.detail(),
                null,
                target.extent()));
    }

    void add(Statement exposure) {
        exposures
                .computeIfAbsent(exposure.key().builtIn().orElseThrow(), _ -> new ArrayList<>())
                .add(exposure);
    }

    /** Gives a kind the state that this setting leads to. Where several settings speak, unknown beats closed. */
    void say(Kind kind, State state, Setting<?> setting, String detail) {
        Statement said =
                new Statement(BARE_KEYS.get(kind.ordinal()), state, setting.basis(), setting.origin(), detail, null);
        if (state == State.EXPOSED) {
            add(said);
        } else {
            rest.merge(kind, said, (earlier, later) -> earlier.state() == State.UNKNOWN ? earlier : later);
        }
    }

    void unknown(Kind kind, Setting<?> setting) {
        say(kind, State.UNKNOWN, setting, setting.noteOr(NEVER_SHOWN.getOrDefault(kind, NOT_SHOWN)));
    }

    /** Closes whatever of a kind was not found, provided that the inventory is whole. */
    void otherwise(Kind kind, Inventory<?> inventory, String none) {
        if (inventory.whole().is(true)) {
            say(kind, State.CLOSED, inventory.whole(), inventory.whole().noteOr(none));
        } else {
            unknown(kind, inventory.whole());
        }
    }

    /** A target that is not named may still be open, although nothing that is named stands for it. */
    void withholdListing(Kind kind) {
        unlisted.add(kind);
    }

    /** Every kind that applies, and any other that the file exposes outright. */
    Map<Kind, Verdict> verdicts() {
        Map<Kind, Verdict> verdicts = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            List<Statement> found = exposures.getOrDefault(kind, List.of());
            if (sandbox.kinds().contains(kind)) {
                verdicts.put(kind, verdict(kind, found));
            } else if (found.isEmpty() && sandbox.cannotHave(kind)) {
                verdicts.put(
                        kind,
                        new Verdict(
                                List.of(),
                                new Statement(
                                        BARE_KEYS.get(kind.ordinal()),
                                        State.CLOSED,
                                        Basis.DEFAULT,
                                        sandbox.origin(),
                                        "A Windows container has no such setting.",
                                        null),
                                false));
            } else {
                List<Statement> stated = found.stream()
                        .filter(one -> one.basis() != Basis.DEFAULT)
                        .toList();
                if (!stated.isEmpty()) {
                    verdicts.put(kind, new Verdict(stated, null, false));
                }
            }
        }
        return verdicts;
    }

    private Verdict verdict(Kind kind, List<Statement> found) {
        if (found.isEmpty() && !rest.containsKey(kind)) {
            String why = NEVER_SHOWN.getOrDefault(kind, NOT_SHOWN);
            rest.put(
                    kind,
                    new Statement(
                            BARE_KEYS.get(kind.ordinal()), State.UNKNOWN, Basis.DEFAULT, sandbox.origin(), why, null));
        }
        Statement others = rest.get(kind);
        Doubt doubt = sandbox.doubtAbout(kind).orElse(null);
        if (doubt == null && !sandbox.isChecked() && others != null && others.state() == State.CLOSED) {
            doubt = new Doubt(true, false, sandbox.origin(), "Metes has not checked every setting of this file.");
        }
        if (doubt == null) {
            boolean listed = kind.targetType() != TargetType.NONE && !unlisted.contains(kind);
            return new Verdict(found, others, listed && others != null && others.state() == State.CLOSED);
        }
        boolean coversDefaults = doubt.coversDefaults();
        List<Statement> certain = found.stream()
                .filter(one -> !coversDefaults || one.basis() != Basis.DEFAULT)
                .toList();
        boolean unread = doubt.unread() && !KindSets.SURROUNDINGS.contains(kind);
        boolean unknownAnyway = !unread && others != null && others.state() == State.UNKNOWN;
        Statement unknown = new Statement(
                BARE_KEYS.get(kind.ordinal()),
                State.UNKNOWN,
                unread ? Basis.UNREAD : Basis.SETTING,
                doubt.origin(),
                doubt.why(),
                null);
        return new Verdict(certain, unknownAnyway ? others : unknown, false);
    }
}
