package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.target.SensitiveCalls;
import java.util.Set;

/** What the system-call filter leaves open, user namespaces among it. */
final class SeccompCheck {
    private static final Set<Platform> HAVE_A_DEFAULT = Set.of(Platform.DOCKER, Platform.COMPOSE, Platform.PODMAN);

    private static final Set<String> CREATE_NAMESPACES = Set.of("clone", "clone3", "unshare");

    private final Sandbox sandbox;
    private final Statements statements;
    private final Setting<Seccomp> setting;

    private SeccompCheck(Sandbox sandbox, Statements statements) {
        this.sandbox = sandbox;
        this.statements = statements;
        this.setting = sandbox.seccomp();
    }

    static void run(Sandbox sandbox, Set<String> capabilities, Statements statements) {
        SeccompCheck check = new SeccompCheck(sandbox, statements);
        sandbox.doubtAbout(Kind.CAPABILITY)
                .filter(_ -> check.dependsOnCapabilities())
                .ifPresent(doubt -> sandbox.mayExpose(
                        Set.of(Kind.SENSITIVE_SYSCALL, Kind.NESTED_NAMESPACES),
                        doubt.origin(),
                        "The filter allows more with some capabilities. " + doubt.why()));
        switch (sandbox.seccomp().value().orElse(null)) {
            case null -> check.unknown(check.setting.noteOr("The file does not show the seccomp filter."));
            case Seccomp.Named named ->
                check.unknown("The profile is " + named.path() + ". Import it beside this file to have it read.");
            case Seccomp.Off _ -> check.unfiltered(check.setting.noteOr("No seccomp filter applies."));
            case Seccomp.RuntimeDefault _ -> check.runtimeDefault(capabilities);
            case Seccomp.Profile profile
            when profile.allowsByDefault() ->
                check.unfiltered("The filter lets through every call that it does not name.");
            case Seccomp.Profile profile -> check.custom(profile, capabilities);
        }
    }

    private boolean dependsOnCapabilities() {
        return setting.value().orElse(null) instanceof Seccomp.Profile profile
                ? profile.rules().stream().anyMatch(rule -> !rule.needs().isEmpty())
                : setting.is(new Seccomp.RuntimeDefault());
    }

    private void unknown(String why) {
        statements.say(Kind.SECCOMP_UNCONFINED, State.UNKNOWN, setting, why);
        statements.say(Kind.SENSITIVE_SYSCALL, State.UNKNOWN, setting, why);
        nesting(State.UNKNOWN, why);
    }

    private void unfiltered(String detail) {
        statements.say(Kind.SECCOMP_UNCONFINED, State.EXPOSED, setting, detail);
        statements.say(
                Kind.SENSITIVE_SYSCALL,
                State.UNKNOWN,
                setting,
                "No filter denies calls by default, so none is singled out.");
        nesting(
                State.EXPOSED,
                "No filter denies calls by default, so only the host's settings can stop user namespaces.");
    }

    private void runtimeDefault(Set<String> capabilities) {
        statements.say(
                Kind.SECCOMP_UNCONFINED, State.CLOSED, setting, "The runtime's default seccomp profile applies.");
        statements.say(Kind.SENSITIVE_SYSCALL, State.CLOSED, setting, "No custom filter widens the runtime's default.");
        if (sandbox.engine() == Engine.PODMAN || !Capabilities.DEFAULT.containsAll(capabilities)) {
            statements.withholdListing(Kind.SENSITIVE_SYSCALL);
        }
        if (sandbox.engine() == Engine.PODMAN) {
            nesting(State.EXPOSED, "Podman's default seccomp profile allows user namespaces.");
        } else if (capabilities.contains("SYS_ADMIN")) {
            nesting(State.EXPOSED, "With SYS_ADMIN, the default seccomp profile allows new namespaces.");
        } else {
            nesting(State.CLOSED, "The default seccomp profile denies new user namespaces.");
        }
    }

    private void custom(Seccomp.Profile profile, Set<String> capabilities) {
        boolean podman = sandbox.platform() == Platform.PODMAN;
        String usual = (podman ? "Podman" : "Docker") + "'s default denies.";
        for (Seccomp.Rule rule : profile.rules()) {
            boolean applies = capabilities.containsAll(rule.needs())
                    && rule.unless().stream().noneMatch(capabilities::contains);
            if (applies && SensitiveCalls.isSensitive(rule.call()) && !rule.barsUserNamespaces()) {
                String allowed = "The filter allows " + rule.call();
                // Compared with any other, a stricter profile would read as more open than the one that it replaces.
                if (HAVE_A_DEFAULT.contains(sandbox.platform())
                        && SensitiveCalls.allowedByDefault(rule.call(), podman, capabilities::contains)) {
                    statements.withholdListing(Kind.SENSITIVE_SYSCALL);
                } else {
                    statements.exposed(
                            Kind.SENSITIVE_SYSCALL.key(rule.call()),
                            Basis.SETTING,
                            rule.origin(),
                            allowed + (rule.call().equals("clone") ? " with any flags" : "") + ", which " + usual);
                }
                if (CREATE_NAMESPACES.contains(rule.call())
                        && !sandbox.flag(Flag.NESTED_NAMESPACES).isSet()) {
                    statements.exposed(
                            Kind.NESTED_NAMESPACES.key(),
                            Basis.SETTING,
                            rule.origin(),
                            allowed + ", which can create a user namespace.");
                }
            }
        }
        statements.say(Kind.SECCOMP_UNCONFINED, State.CLOSED, setting, "A custom filter denies calls by default.");
        statements.say(Kind.SENSITIVE_SYSCALL, State.CLOSED, setting, "The filter allows no call that " + usual);
        nesting(State.CLOSED, "The filter denies new user namespaces.");
    }

    private void nesting(State state, String detail) {
        if (!sandbox.flag(Flag.NESTED_NAMESPACES).isSet()) {
            statements.say(Kind.NESTED_NAMESPACES, state, setting, detail);
        }
    }
}
