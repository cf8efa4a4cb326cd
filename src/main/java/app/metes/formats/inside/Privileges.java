package app.metes.formats.inside;

import app.metes.formats.spi.Observations;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a process's user, capabilities and filters expose, whichever survey reports them. */
final class Privileges {
    private Privileges() {}

    static void user(@Nullable Long uid, Place place, Observations seen) {
        if (uid != null && uid == 0) {
            seen.expose(Kind.ROOT_USER.key(), place, "The process runs as user 0.");
        }
    }

    static void held(List<String> capabilities, Place place, Observations seen) {
        capabilities(capabilities, place, "Held by the process.", seen);
    }

    /** An empty effective set proves little while a setuid program could gain all that the bounding set allows. */
    static void bounding(List<String> capabilities, Place place, Observations seen) {
        capabilities(capabilities, place, "In the bounding set, so root or a setuid program can use it.", seen);
    }

    static void seccompMode(@Nullable Long mode, Place place, Observations seen) {
        if (mode != null && mode == 0) {
            seen.expose(Kind.SECCOMP_UNCONFINED.key(), place, "No seccomp filter applies to the process.");
        }
    }

    static void noNewPrivileges(@Nullable Long flag, Place place, Observations seen) {
        if (flag != null && flag == 0) {
            seen.expose(Kind.PRIVILEGE_ESCALATION.key(), place, "no_new_privs is not set on the process.");
        }
    }

    private static void capabilities(List<String> written, Place place, String detail, Observations seen) {
        List<String> names = written.stream().map(Capabilities::normalise).toList();
        List<String> kept =
                names.stream().filter(Capabilities.DEFAULT::contains).toList();
        if (!kept.isEmpty()) {
            seen.exposeParts(Kind.DEFAULT_CAPABILITIES.key(), kept, place, detail);
        }
        (Capabilities.isEverything(names) ? List.of(Capabilities.ALL) : names)
                .stream()
                        .filter(name -> !Capabilities.DEFAULT.contains(name))
                        .forEach(name -> seen.expose(Kind.CAPABILITY.key(name), place, detail));
    }
}
