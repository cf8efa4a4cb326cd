package app.metes.formats.config.egress;

import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One host's chains and the hooks on which they hang, whether iptables or nftables wrote them down. */
final class Netfilter {
    private static final Pattern CONTAINER_BRIDGE =
            Pattern.compile("(?i)docker|podman|netavark|\\bbr-(?:\\p{XDigit}{12}|[*+])|\\bcni");

    private record Hooked(String hook, Passage.Gate gate) {}

    private final SourceFile file;
    private final Ranges covered;
    private final boolean tracksAll;
    private final Map<String, RuleChain> chains = new HashMap<>();
    private final List<Hooked> hooked = new ArrayList<>();
    private final RuleChain unread = new RuleChain();

    /** @param covered the addresses for which the file shows all the rules */
    Netfilter(SourceFile file, Ranges covered) {
        this.file = file;
        this.covered = covered;
        this.tracksAll = !file.document().text().toLowerCase(Locale.ROOT).contains("notrack");
    }

    Ranges covered() {
        return covered;
    }

    RuleChain chain(String table, String name) {
        return chains.computeIfAbsent(table + " " + name, _ -> new RuleChain());
    }

    boolean has(String table, String name) {
        return chains.containsKey(table + " " + name);
    }

    void hook(String table, String name, String hook, boolean drops, Ranges family, Origin origin) {
        EgressRule otherwise = EgressRule.always(
                drops ? Effect.DENY : Effect.ALLOW, origin, "The chain " + name + ", by its default,");
        RuleChain chain = chain(table, name);
        hooked.removeIf(earlier -> earlier.gate().chain().equals(chain));
        hooked.add(new Hooked(hook.toLowerCase(Locale.ROOT), new Passage.Gate(chain, otherwise, Traffic.to(family))));
    }

    /** A line that was not understood, and may change any chain. */
    void unread(Origin origin) {
        unread.rules().add(EgressRule.unread(origin, "This line"));
        file.reading().skip(origin.place(), "This line was not understood, so the rules close nothing.");
    }

    /** A packet that is not tracked is not new either, so a rule on its state may go either way. */
    PacketMatch with(PacketMatch match, String field, boolean negated, List<String> values) {
        return field.equals("ct_state") && !tracksAll
                ? match.atMost(Certainty.SOMETIMES)
                : match.with(field, negated, values);
    }

    /** Whether these are the rules of a host that runs containers, whose traffic it forwards. */
    boolean servesContainers() {
        return CONTAINER_BRIDGE.matcher(file.document().text()).find();
    }

    Passage own() {
        return passage("the host's own traffic", "output", "postrouting");
    }

    /** The way from a container to the host itself. */
    Passage inbound() {
        return passage("traffic to the host itself", "input", "prerouting");
    }

    Passage forwarded() {
        return passage("forwarded traffic, such as a container's,", "forward", "prerouting", "postrouting");
    }

    private Passage passage(String traffic, String main, String... others) {
        List<Passage.Gate> gates = new ArrayList<>();
        Origin origin = file.atLine(1);
        gates.add(new Passage.Gate(
                unread, EgressRule.always(Effect.ALLOW, origin, "The file, which has no chain for it,"), Traffic.ALL));
        for (String hook : Stream.concat(Stream.of(others), Stream.of(main)).toList()) {
            hooked.stream().filter(one -> one.hook().equals(hook)).forEach(one -> gates.add(one.gate()));
        }
        Origin shown = gates.stream()
                .map(Passage.Gate::otherwise)
                .filter(rule -> rule.effect() == Effect.DENY)
                .reduce((_, last) -> last)
                .orElse(gates.getLast().otherwise())
                .origin();
        return new Passage(Traffic.to(covered), gates, traffic, shown);
    }
}
