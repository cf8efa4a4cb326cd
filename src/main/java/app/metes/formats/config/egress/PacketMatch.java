package app.metes.formats.config.egress;

import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The conditions of one netfilter rule, as they bear on the first packet of an outbound connection. Fields have nftables' names. */
record PacketMatch(Ranges hosts, Ranges ports, Ranges senders, Certainty certainty) {
    static final PacketMatch ANY = new PacketMatch(HostSets.ALL, PortSets.ALL, HostSets.ALL, Certainty.ALWAYS);

    /** These tell senders or moments apart, and not destinations. */
    private static final Set<String> CIRCUMSTANCES = KnownKeys.words("""
        iif iifname iifgroup oifgroup skuid skgid cgroup mark hour day time length pkttype limit ct_mark ct_status ct_count
        ct_helper ct_direction ether_saddr tcp_sport udp_sport sctp_sport th_sport tcp_flags icmp_code icmpv6_code ip_ttl
        ip6_hoplimit""");

    private static final Set<String> READ = KnownKeys.words("""
        daddr saddr ip_daddr ip_saddr ip6_daddr ip6_saddr tcp_dport udp_dport sctp_dport th_dport l4proto ip_protocol
        ip6_nexthdr nfproto ct_state oif oifname icmp_type icmpv6_type dst-type""");
    private static final Pattern STATES = Pattern.compile("(?i)new|established|related|invalid|untracked");
    /** Neighbour discovery and multicast listening never leave the link. */
    private static final Pattern ON_THE_LINK = Pattern.compile("nd-.*|mld2?-.*|(router|neighbou?r)-.*|13[0-7]|143");

    static boolean knows(String field) {
        return READ.contains(field) || CIRCUMSTANCES.contains(field);
    }

    PacketMatch atMost(Certainty other) {
        return new PacketMatch(hosts, ports, senders, certainty.and(other));
    }

    /** @param field with an underscore for a space, and without "meta" */
    PacketMatch with(String field, boolean negated, List<String> values) {
        String[] parts = field.split("_", 2);
        PacketMatch implied = switch (parts[0]) {
            case "ip" -> to(HostSets.V4);
            case "ip6" -> to(HostSets.V6);
            case "tcp", "udp", "sctp", "icmp" -> on(PortSets.protocol(parts[0]));
            case "icmpv6" -> on(PortSets.ICMP).to(HostSets.V6);
            default -> this;
        };
        if (CIRCUMSTANCES.contains(field)) {
            // Only the host's own packets arrive on loopback, and it is no sender here.
            boolean onLoopback = field.matches("iif(name)?") && !negated && values.equals(List.of("lo"));
            return (onLoopback ? new PacketMatch(hosts, ports, Ranges.NONE, certainty) : implied)
                    .atMost(Certainty.SOMETIMES);
        }
        Optional<PacketMatch> read = READ.contains(field) && !values.isEmpty()
                ? implied.read(parts[parts.length - 1], field, negated, values)
                : Optional.empty();
        return read.orElseGet(() -> implied.atMost(Certainty.UNREAD));
    }

    EgressRule rule(Effect effect, @Nullable RuleChain target, Origin origin, String chain) {
        String title = "A rule in the chain " + chain;
        return new EgressRule(Traffic.of(hosts, ports), senders, certainty, effect, target, origin, title, Map.of());
    }

    private Optional<PacketMatch> read(String name, String field, boolean negated, List<String> values) {
        return switch (name) {
            case "daddr" ->
                HostSets.each(values, HostSets::addresses)
                        .map(given -> to(negated ? HostSets.ALL.minus(given) : given));
            case "saddr" -> HostSets.each(values, HostSets::addresses).map(given -> from(given, negated));
            case "dport" ->
                HostSets.each(values, PortSets::ports)
                        .map(given -> on(negated ? withPorts().minus(given) : given));
            case "l4proto", "protocol", "nexthdr" ->
                HostSets.each(
                                values,
                                value -> Optional.of(value)
                                        .filter(word -> word.matches("[\\w-]+"))
                                        .map(PortSets::protocol))
                        .map(given -> protocols(given, negated, values));
            case "nfproto" ->
                HostSets.each(
                                values,
                                value -> Optional.ofNullable(Map.of("ipv4", HostSets.V4, "ipv6", HostSets.V6)
                                        .get(value)))
                        .map(given -> to(negated ? HostSets.ALL.minus(given) : given));
            case "state" ->
                values.stream().allMatch(STATES.asMatchPredicate())
                        ? Optional.of(onlyIf(values.stream().anyMatch("new"::equalsIgnoreCase) != negated))
                        : Optional.empty();
            case "oif", "oifname" ->
                Optional.of(values.equals(List.of("lo")) ? onlyIf(negated) : atMost(Certainty.SOMETIMES));
            case "dst-type" ->
                Optional.of(
                        values.stream().allMatch(type -> type.matches("(?i)local|broadcast|multicast"))
                                ? onlyIf(negated)
                                : atMost(Certainty.SOMETIMES));
            default ->
                Optional.of(onlyIf(negated
                                || !field.equals("icmpv6_type")
                                || !values.stream().allMatch(ON_THE_LINK.asMatchPredicate()))
                        .atMost(Certainty.SOMETIMES));
        };
    }

    /** A protocol that shares its place with others, as ICMP does with ICMPv6, only sometimes matches there. */
    private PacketMatch protocols(Ranges given, boolean negated, List<String> values) {
        if (!negated && given.equals(PortSets.ICMP) && values.size() == 1) {
            return on(given).to(values.getFirst().matches("(?i)icmp|1") ? HostSets.V4 : HostSets.V6);
        }
        Ranges shared = given.equals(PortSets.ALL) ? Ranges.NONE : given.and(PortSets.OTHER.or(PortSets.ICMP));
        return on(negated ? PortSets.ALL.minus(given).or(shared) : given)
                .atMost(shared.isEmpty() ? Certainty.ALWAYS : Certainty.SOMETIMES);
    }

    /** An address of one family says nothing of the sender's address in the other. */
    private PacketMatch from(Ranges given, boolean negated) {
        Ranges family =
                given.and(HostSets.V6).isEmpty() && !hosts.minus(HostSets.V6).isEmpty() ? HostSets.V4 : HostSets.V6;
        Ranges matching = negated ? family.minus(given) : family.and(given);
        Ranges narrowed = senders.and(matching.or(HostSets.ALL.minus(family)));
        return new PacketMatch(hosts.and(family), ports, narrowed, certainty).onlyIf(!matching.isEmpty());
    }

    private static Ranges withPorts() {
        return PortSets.ALL.minus(PortSets.ICMP).minus(PortSets.OTHER);
    }

    private PacketMatch onlyIf(boolean holds) {
        return holds ? this : to(Ranges.NONE);
    }

    private PacketMatch to(Ranges given) {
        return new PacketMatch(hosts.and(given), ports, senders, certainty);
    }

    private PacketMatch on(Ranges given) {
        return new PacketMatch(hosts, ports.and(given), senders, certainty);
    }
}
