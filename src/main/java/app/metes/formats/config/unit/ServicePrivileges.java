package app.metes.formats.config.unit;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A service's user, capabilities and filters. In each list, a leading {@code ~} turns it into what is taken away. */
record ServicePrivileges(UnitFile unit, Sandbox sandbox) {
    void read(boolean forUser) {
        Optional<UnitFile.Assignment> dynamic = unit.on("DynamicUser");
        dynamic.ifPresent(
                setting -> sandbox.flag(Flag.ROOT_USER).state(false, setting.origin(), "systemd makes a user for it."));
        unit.last("User")
                .filter(user -> dynamic.isEmpty() || user.value().matches("root|0"))
                .ifPresent(user -> sandbox.runsAs(user.value(), user.origin()));
        sandbox.flag(Flag.ROOT_USER)
                .assume(
                        forUser ? null : true,
                        forUser ? "It looks like a user's service, which runs as that user." : "");
        unit.on("NoNewPrivileges")
                .or(() -> dynamic)
                .ifPresent(setting -> sandbox.flag(Flag.NEW_PRIVILEGES).state(false, setting.origin()));
        sandbox.flag(Flag.NEW_PRIVILEGES).assume(true);
        // With a dash before it, a label that cannot be set is ignored.
        unit.last("AppArmorProfile")
                .filter(label -> !label.value().startsWith("-"))
                .ifPresent(label -> SecurityLabels.apparmor(label.value(), sandbox, label.origin()));
        unit.last("SELinuxContext")
                .filter(label -> !label.value().startsWith("-"))
                .ifPresent(label -> SecurityLabels.selinuxLabel(label.value(), sandbox, label.origin()));
        capabilities();
        nesting();
        filter();
    }

    private void capabilities() {
        List<UnitFile.Assignment> ambient = unit.all(UnitFile.SERVICE, "AmbientCapabilities");
        List<UnitFile.Assignment> bounding = unit.all(UnitFile.SERVICE, "CapabilityBoundingSet");
        merged(ambient)
                .forEach(name -> sandbox.add(
                        Kind.CAPABILITY,
                        name,
                        "It is given as an ambient capability.",
                        ambient.getLast().origin()));
        if (sandbox.flag(Flag.ROOT_USER).is(false)
                && sandbox.flag(Flag.NEW_PRIVILEGES).is(false)) {
            hold(merged(ambient), sandbox.flag(Flag.ROOT_USER).origin());
        } else if (!bounding.isEmpty()) {
            hold(merged(bounding), bounding.getLast().origin());
        } else if (sandbox.flag(Flag.ROOT_USER).is(true)) {
            sandbox.add(
                    Kind.CAPABILITY,
                    Capabilities.ALL,
                    "It runs as root, with no CapabilityBoundingSet.",
                    sandbox.flag(Flag.ROOT_USER).origin());
        } else {
            String why = "With no CapabilityBoundingSet, root or a setuid program has every capability.";
            sandbox.heldCapabilities().whole().assumeUnknown(why);
            sandbox.targets(Kind.CAPABILITY).whole().assumeUnknown(why);
        }
    }

    private void hold(Set<String> names, Origin origin) {
        names.forEach(name -> sandbox.heldCapabilities().add(new Given(name, "The service may hold it.", origin)));
        sandbox.heldCapabilities().listedInFull(origin);
    }

    private static Set<String> merged(List<UnitFile.Assignment> lines) {
        Set<String> names = new TreeSet<>();
        for (int index = 0; index < lines.size(); index++) {
            String value = lines.get(index).value();
            List<String> listed = lines.get(index).words().stream()
                    .map(word -> Capabilities.normalise(word.replace("~", "")))
                    .filter(name -> !name.isEmpty())
                    .toList();
            if (!value.startsWith("~")) {
                names.addAll(listed);
            } else {
                if (index == 0
                        || listed.isEmpty()
                        || lines.get(index - 1).value().isEmpty()) {
                    names.addAll(Capabilities.NAMES);
                }
                listed.forEach(names::remove);
            }
        }
        return names;
    }

    private void nesting() {
        List<UnitFile.Assignment> lines = unit.all(UnitFile.SERVICE, "RestrictNamespaces");
        if (!lines.isEmpty()) {
            boolean barred = lines.stream()
                    .allMatch(line -> line.isTrue()
                            || (line.value().matches("~?((cgroup|ipc|net|mnt|pid|user|uts) *)++")
                                    && line.value().startsWith("~")
                                            == line.value().contains("user")));
            if (barred) {
                sandbox.flag(Flag.NESTED_NAMESPACES)
                        .state(false, lines.getLast().origin());
            }
        }
    }

    /** The first line decides whether calls that are not named are allowed. */
    private void filter() {
        List<UnitFile.Assignment> lines = unit.all(UnitFile.SERVICE, "SystemCallFilter").stream()
                .filter(line -> !line.value().isEmpty())
                .toList();
        if (lines.isEmpty()) {
            sandbox.seccomp().assume(new Seccomp.Off(), "It has no SystemCallFilter.");
            return;
        }
        List<Seccomp.Rule> allowed = lines.stream()
                .filter(line -> !line.value().startsWith("~"))
                .flatMap(line -> line.words().stream()
                        .map(call -> new Seccomp.Rule(call, false, List.of(), List.of(), line.origin())))
                .toList();
        boolean allowsByDefault = lines.getFirst().value().startsWith("~")
                || allowed.stream().anyMatch(rule -> rule.call().equals("@known"));
        sandbox.seccomp()
                .state(
                        new Seccomp.Profile(allowsByDefault, allowed),
                        lines.getFirst().origin());
        sandbox.mayExpose(
                sandbox.flag(Flag.NESTED_NAMESPACES).isSet()
                        ? Set.of(Kind.SENSITIVE_SYSCALL)
                        : Set.of(Kind.SENSITIVE_SYSCALL, Kind.NESTED_NAMESPACES),
                lines.getFirst().origin(),
                "What systemd's groups of calls hold depends on its version.");
    }
}
