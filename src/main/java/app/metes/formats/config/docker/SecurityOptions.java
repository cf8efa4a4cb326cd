package app.metes.formats.config.docker;

import app.metes.formats.config.oci.SeccompProfiles;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.model.BadInput;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Trees;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** {@code --security-opt}, whose name and value are parted by {@code =} or, in older files, {@code :}. */
public final class SecurityOptions {
    private static final Set<String> WITHOUT_EFFECT = Set.of("proc-opts");

    private SecurityOptions() {}

    public static boolean apply(String option, Sandbox sandbox, Origin origin) {
        String[] parts = option.split("[=:]", 2);
        String value = parts.length > 1 ? parts[1].strip() : "";
        boolean unconfined = value.equalsIgnoreCase("unconfined");
        switch (parts[0].strip().toLowerCase(Locale.ROOT)) {
            case "no-new-privileges" -> {
                return DockerOptions.onOff(
                        value.isEmpty() ? "true" : value,
                        on -> sandbox.flag(Flag.NEW_PRIVILEGES).state(!on, origin));
            }
            case "seccomp" -> seccomp(value, sandbox, origin);
            case "apparmor" -> SecurityLabels.apparmor(value, sandbox, origin);
            case "disable" -> sandbox.flag(Flag.SELINUX_OFF).state(true, origin);
            case "label" -> label(value, sandbox, origin);
            case "systempaths" -> {
                sandbox.flag(Flag.PROC_UNMASKED).state(true, origin);
                return unconfined;
            }
            case "mask" ->
                Stream.of(value.split(":")).forEach(path -> sandbox.trait(Trait.Name.MASKED_PATH, path, origin));
            case "credentialspec" ->
                sandbox.mounts()
                        .add(Mount.of(Mount.Type.SECRET, "credentialspec", null, true, origin)
                                .remarking("It acts as a Windows service account."));
            case "unmask" ->
                sandbox.flag(Flag.PROC_UNMASKED).state(true, origin, "The mask is removed from " + value + ".");
            default -> {
                return WITHOUT_EFFECT.contains(parts[0]);
            }
        }
        return !value.isEmpty() || parts[0].equals("disable");
    }

    private static void seccomp(String value, Sandbox sandbox, Origin origin) {
        if (value.equalsIgnoreCase("unconfined")) {
            sandbox.seccomp().state(new Seccomp.Off(), origin);
        } else if (value.equals("builtin") || value.equals("default")) {
            sandbox.seccomp().state(new Seccomp.RuntimeDefault(), origin);
        } else if (value.startsWith("{")) {
            try {
                SeccompProfiles.read(Trees.json(value, "profile").getFirst(), sandbox, _ -> origin);
            } catch (BadInput _) {
                sandbox.notUnderstood("the inline seccomp profile", KindSets.SECCOMP, origin);
            }
        } else {
            sandbox.seccomp().state(new Seccomp.Named(value), origin);
        }
    }

    private static void label(String value, Sandbox sandbox, Origin origin) {
        String[] parts = value.split("[=:]", 2);
        if (value.equals("disable")) {
            sandbox.flag(Flag.SELINUX_OFF).state(true, origin);
        } else if (parts.length == 2) {
            SecurityLabels.selinuxOption(parts[0], parts[1], sandbox, origin);
        } else {
            sandbox.notUnderstood("the SELinux label", Set.of(Kind.SELINUX_UNCONFINED), origin);
        }
    }
}
