package app.metes.formats.config.sandbox;

import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.Set;

/** AppArmor profiles and SELinux labels, which every runtime spells alike. */
public final class SecurityLabels {
    private static final Set<String> CONTAINER_TYPES =
            Set.of("container_t", "container_init_t", "container_kvm_t", "container_engine_t", "svirt_lxc_net_t");

    private SecurityLabels() {}

    public static void apparmor(String profile, Sandbox sandbox, Origin origin) {
        Setting<Boolean> off = sandbox.flag(Flag.APPARMOR_OFF);
        sandbox.trait(Trait.Name.SECURITY_PROFILE, "apparmor:" + profile, origin);
        if (profile.equalsIgnoreCase("unconfined")) {
            off.state(true, origin);
        } else if (!off.is(true)) {
            off.state(false, origin, "Confined by the AppArmor profile " + profile + ".");
        }
    }

    /** @param part user, role, type or level */
    public static void selinuxOption(String part, String value, Sandbox sandbox, Origin origin) {
        if (part.equals("type") && !value.isEmpty()) {
            sandbox.trait(Trait.Name.SECURITY_PROFILE, "selinux:" + value, origin);
        }
        boolean unusual =
                part.equals("type") ? !CONTAINER_TYPES.contains(value) : part.equals("user") || part.equals("role");
        if (unusual && !value.isEmpty()) {
            sandbox.flag(Flag.SELINUX_OFF).state(true, origin, "The SELinux " + part + " is set to " + value + ".");
        }
    }

    /** A whole label, as a running container has it. */
    public static void selinuxLabel(String label, Sandbox sandbox, Origin origin) {
        String[] parts = label.split(":", 4);
        if (parts.length < 3) {
            sandbox.notUnderstood("the SELinux label", Set.of(Kind.SELINUX_UNCONFINED), origin);
        } else if (!sandbox.flag(Flag.SELINUX_OFF).is(true)) {
            sandbox.flag(Flag.SELINUX_OFF).state(false, origin, "Confined by the SELinux type " + parts[2] + ".");
            selinuxOption("type", parts[2], sandbox, origin);
        }
    }

    /** For a report of what is running, in which an empty label means that none is in force. */
    public static void recorded(Node apparmor, Node selinux, Sandbox sandbox, SourceFile file) {
        if (!apparmor.textOr("").isEmpty()) {
            apparmor(apparmor.textOr(""), sandbox, file.at(apparmor));
        } else if (!sandbox.flag(Flag.APPARMOR_OFF).isSet()) {
            sandbox.flag(Flag.APPARMOR_OFF)
                    .leaveUnknown(file.at(apparmor), "No profile is recorded; the host may not run AppArmor.");
        }
        if (!selinux.textOr("").isEmpty()) {
            selinuxLabel(selinux.textOr(""), sandbox, file.at(selinux));
        } else if (!sandbox.flag(Flag.SELINUX_OFF).isSet()) {
            sandbox.flag(Flag.SELINUX_OFF)
                    .leaveUnknown(file.at(selinux), "No label is recorded; the host may not run SELinux.");
        }
    }
}
