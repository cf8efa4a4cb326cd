package app.metes.formats.config.oci;

import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.model.catalogue.Capabilities;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a seccomp profile, whether it is a file of its own or stands inside another. */
public final class SeccompProfiles {
    private static final long NEW_USER_NAMESPACE = 0x10000000L;
    private static final Set<String> DENYING =
            Set.of("SCMP_ACT_ERRNO", "SCMP_ACT_KILL", "SCMP_ACT_KILL_PROCESS", "SCMP_ACT_KILL_THREAD", "SCMP_ACT_TRAP");
    private static final Set<String> ALLOWING = Set.of("SCMP_ACT_ALLOW", "SCMP_ACT_LOG");

    private static final KnownKeys KEYS = KnownKeys.of("""
        defaultAction defaultErrnoRet defaultErrno architectures archMap flags listenerPath listenerMetadata syscalls
        comment* _* $schema""").governing(KindSets.SECCOMP);
    private static final KnownKeys RULE_KEYS = KnownKeys.of(
                    "names name action args includes excludes errnoRet errno comment* _*")
            .governing(KindSets.SECCOMP);

    private SeccompProfiles() {}

    /** @param origins where each part of the profile stands in its file */
    public static void read(Node profile, Sandbox sandbox, Function<Node, Origin> origins) {
        Node fallback = profile.get("defaultAction");
        boolean allows = ALLOWING.contains(action(fallback));
        Node rules = profile.get("syscalls");
        if ((!allows && !DENYING.contains(action(fallback))) || (rules.isPresent() && !rules.isArray())) {
            String why = "The seccomp profile's default action or rules were not understood.";
            sandbox.seccomp().leaveUnknown(origins.apply(fallback), why);
            origins.apply(fallback).warn(why);
            return;
        }
        KEYS.check(profile, sandbox, origins);
        RULE_KEYS.check(rules, sandbox, origins);
        List<Seccomp.Rule> allowed = new ArrayList<>();
        for (Node rule : rules.items()) {
            if (!DENYING.contains(action(rule.get("action")))) {
                // Docker's profile has a rule for s390, where the flags are the second argument.
                String flags = rule.at("includes", "arches").texts().contains("s390") ? "1" : "0";
                boolean masked = rule.get("args").items().stream()
                        .anyMatch(argument ->
                                argument.get("index").textOr("0").equals(flags) && barsUserNamespaces(argument));
                List<String> needs = capabilities(rule.at("includes", "caps"));
                List<String> unless = capabilities(rule.at("excludes", "caps"));
                Stream.of("names", "name")
                        .flatMap(field -> rule.get(field).itemsOrSelf().stream())
                        .forEach(call -> allowed.add(new Seccomp.Rule(
                                call.textOr(""),
                                masked && takesFlags(call.textOr("")),
                                needs,
                                unless,
                                origins.apply(call))));
            }
        }
        sandbox.seccomp().state(new Seccomp.Profile(allows, allowed), origins.apply(fallback));
    }

    private static boolean takesFlags(String call) {
        return call.equals("clone") || call.equals("unshare");
    }

    private static boolean barsUserNamespaces(Node argument) {
        long mask = Objects.requireNonNullElse(argument.get("value").integer(), 0L);
        long wanted = Objects.requireNonNullElse(argument.get("valueTwo").integer(), 0L);
        return argument.get("op").textOr("").equals("SCMP_CMP_MASKED_EQ")
                && (mask & NEW_USER_NAMESPACE) != 0
                && (wanted & NEW_USER_NAMESPACE) == 0;
    }

    private static List<String> capabilities(Node list) {
        return list.texts().stream()
                .map(Capabilities::normalise)
                .distinct()
                .limit(Capabilities.NAMES.size() + 1L)
                .toList();
    }

    private static String action(Node node) {
        return node.textOr("").strip().toUpperCase(Locale.ROOT);
    }
}
