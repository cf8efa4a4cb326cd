package app.metes.kit;

import app.metes.model.record.Authority;
import app.metes.text.Shipped;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Joins a script from its fixed parts, the authority's times, the workloads' names and its steps.
 *
 * @param authorities empty for a kit that only reads
 * @param discovers whether the revision has no configuration yet, so that the host must say what the workloads are
 */
record Scripts(List<Authority> authorities, List<Deployment> deployments, boolean discovers) {
    /** @param parts the resources that come before the script's own, which has its name */
    RunKit.KitFile script(String name, String purpose, List<String> steps, String... parts) {
        return joined(
                name,
                purpose,
                steps,
                Stream.concat(Stream.of(parts), Stream.of(name)).toList());
    }

    RunKit.KitFile joined(String name, String purpose, List<String> steps, List<String> parts) {
        String body = Stream.concat(Stream.of("common.sh"), parts.stream())
                .filter(part -> discovers || !part.equals("discovering.sh"))
                .map(Scripts::resource)
                .collect(Collectors.joining("\n"));
        long end = authorities.stream()
                .map(Authority::until)
                .filter(Objects::nonNull)
                .mapToLong(Instant::getEpochSecond)
                .max()
                .orElse(0);
        String names =
                deployments.stream().map(one -> Shell.quote(one.workload())).collect(Collectors.joining(" "));
        String values = Stream.of(
                        "authority_text=" + Shell.quote(hours(authorities)),
                        "authority_times=" + Shell.quote(Steps.times(authorities)),
                        "authority_end=" + end,
                        "any_name=" + (discovers ? "yes" : "''"),
                        "workload_count=" + deployments.size(),
                        "workloads=" + Shell.quote(names))
                .filter(value -> body.contains("$" + value.substring(0, value.indexOf('='))))
                .collect(Collectors.joining("\n"));
        return new RunKit.KitFile(
                name,
                "#!/bin/sh\n# " + purpose + "\n# With --dry-run it says what it would do, and does nothing.\n\n"
                        + values + "\n\n" + body.replace("@STEPS@", String.join("\n", steps)));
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
}
