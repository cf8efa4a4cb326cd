package app.metes.kit;

import app.metes.guide.Shipped;
import app.metes.model.record.Authority;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Joins a script from its fixed parts, the authority's times and its steps. */
record Scripts(List<Authority> authorities) {
    private static final String STEPS = "@STEPS@";

    RunKit.KitFile onHost(String name, String purpose, List<String> steps) {
        return script(name, "Run on the host. " + purpose, resource("host.sh") + "\n", steps);
    }

    RunKit.KitFile inSandbox(String name, String purpose, List<String> steps) {
        return script(name, "Run inside the sandbox. " + purpose, "", steps);
    }

    static String hours(List<Authority> authorities) {
        return authorities.stream()
                .map(authority -> "from " + authority.from() + " until " + authority.until())
                .distinct()
                .collect(Collectors.joining(" and "));
    }

    static String resource(String name) {
        return Shipped.text(Scripts.class, name);
    }

    private RunKit.KitFile script(String name, String purpose, String shared, List<String> steps) {
        long end = authorities.stream()
                .map(Authority::until)
                .filter(Objects::nonNull)
                .mapToLong(Instant::getEpochSecond)
                .max()
                .orElseThrow();
        String body = resource(name);
        String header = "#!/bin/sh\n# " + purpose + "\n# With --dry-run it says what it would do, and does nothing.\n\n"
                + "authority_text=" + Shell.quote(hours(authorities)) + "\nauthority_times="
                + Shell.quote(Steps.times(authorities)) + "\n"
                + (body.contains("$authority_end") ? "authority_end=" + end + "\n" : "") + "\n";
        return new RunKit.KitFile(
                name, header + resource("common.sh") + "\n" + shared + body.replace(STEPS, String.join("\n", steps)));
    }
}
