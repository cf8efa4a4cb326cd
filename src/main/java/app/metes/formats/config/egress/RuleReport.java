package app.metes.formats.config.egress;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.Workload;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import app.metes.model.target.Subnet;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fits a firewall's or a proxy's rules to the workloads that they could govern, and reports what they would allow. */
final class RuleReport {
    /** Past this many workloads, the rules are evaluated once for any address and not once for each. */
    private static final int MOST_FITTED = 20;

    private static final Set<Engine> BRIDGED = Set.of(Engine.DOCKER, Engine.PODMAN, Engine.NERDCTL);

    /** How a workload's traffic meets the rules. Where that is not known, it may be either. */
    private enum Side {
        HOST,
        CONTAINER,
        EITHER
    }

    private record Sender(Side side, Ranges addresses) {}

    private RuleReport() {}

    static void firewall(List<Netfilter> hosts, Site site) {
        if (hosts.isEmpty()) {
            return;
        }
        Ranges covered = Ranges.union(hosts.stream().map(Netfilter::covered).toList());
        senders(site).forEach((sender, workloads) -> {
            List<Passage> passages = new ArrayList<>();
            boolean forwarded =
                    sender.side() == Side.CONTAINER && hosts.stream().anyMatch(Netfilter::servesContainers);
            hosts.stream().filter(_ -> !forwarded).forEach(host -> passages.add(host.own()));
            hosts.stream().filter(_ -> sender.side() != Side.HOST).forEach(host -> passages.add(host.forwarded()));
            EgressAnalysis departures = new EgressAnalysis(passages, forwarded ? sender.addresses() : HostSets.ALL);
            String missing = HostSets.V6.minus(covered).isEmpty()
                    ? HostSets.V4.minus(covered).isEmpty() ? "" : "IPv4"
                    : "IPv6";
            Map<Kind, EgressAnalysis.Answer> answers = new EnumMap<>(Kind.class);
            EgressAnalysis.Answer open = departures.openEgress("The rules deny outbound traffic by default.");
            answers.put(Kind.OPEN_EGRESS, unless(missing, open));
            answers.put(Kind.CLOUD_METADATA, unless(missing, departures.metadata()));
            // A resolver on the host or in the container's engine answers whatever these chains say.
            Optional.of(departures.dns())
                    .filter(dns -> dns.state() == State.EXPOSED)
                    .ifPresent(dns -> answers.put(Kind.DNS, dns));
            report(departures, answers, workloads);
        });
        site.workloads().stream()
                .filter(_ -> site.workloads().size() <= MOST_FITTED)
                .forEach(workload -> nearby(hosts, workload, site));
    }

    /**
     * What the rules deny on a container's own network. The input chain stands before the host. Traffic to a neighbour
     * may cross the bridge without meeting any chain.
     */
    private static void nearby(List<Netfilter> hosts, Workload workload, Site site) {
        Sandbox sandbox = workload.parts().getFirst();
        if (!BRIDGED.contains(sandbox.engine())
                || !sandbox.flag(Flag.HOST_NETWORK).is(false)) {
            return;
        }
        Ranges sender = addresses(sandbox);
        // Under a rootless engine, a process of the host makes the container's connections, so its address says
        // nothing.
        Set<Boolean> asRoot = Stream.concat(Stream.of(sandbox), site.surroundings().stream())
                .flatMap(part -> part.flag(Flag.HOST_USERS).value().stream())
                .collect(Collectors.toSet());
        boolean rootful = asRoot.equals(Set.of(true));
        List<Given> gateways = rootful ? sandbox.targets(Kind.HOST_GATEWAY).items() : List.of();
        for (Given gateway : gateways) {
            // The host answers on every address that it has, and not on the gateway's alone.
            HostSets.addresses(gateway.name())
                    .map(address -> address.meets(HostSets.V4) ? HostSets.V4 : HostSets.V6)
                    .flatMap(family -> denial(hosts, Netfilter::inbound, sender, family))
                    .ifPresent(origin -> say(
                            Kind.HOST_GATEWAY.key(gateway.name()),
                            State.CLOSED,
                            Basis.FIREWALL,
                            workload.name(),
                            origin,
                            "The input chain lets nothing from it reach the host."));
        }
        sandbox.traits().stream()
                .filter(trait -> trait.name() == Trait.Name.SUBNET)
                .map(trait -> Subnet.of(trait.value()))
                .collect(Collectors.groupingBy(
                        Subnet::network,
                        Collectors.mapping(subnet -> subnet.block().hosts(), Collectors.toList())))
                .forEach((network, blocks) -> denial(hosts, Netfilter::forwarded, sender, Ranges.union(blocks))
                        .ifPresent(origin -> say(
                                Kind.PEER_NETWORK.key(network),
                                State.UNKNOWN,
                                Basis.FILTERED,
                                workload.name(),
                                origin,
                                "The forward chain denies its neighbours, if their traffic passes that chain.")));
    }

    /** Where the rules show that nothing gets through to these hosts. */
    private static Optional<Origin> denial(
            List<Netfilter> hosts, Function<Netfilter, Passage> way, Ranges sender, Ranges to) {
        List<Passage> passages =
                hosts.stream().filter(host -> host.covered().meets(to)).map(way).toList();
        boolean denied =
                to.isWithin(Ranges.union(hosts.stream().map(Netfilter::covered).toList()))
                        && !new EgressAnalysis(passages, sender).possible().meets(Traffic.to(to));
        return denied ? Optional.of(passages.getFirst().origin()) : Optional.empty();
    }

    /** @param hint what to add where the answer rests on a rule that is not sure */
    static void proxy(Passage passage, String hint, Site site) {
        EgressAnalysis departures = new EgressAnalysis(List.of(passage), HostSets.ALL);
        EgressAnalysis.Answer open = departures.openEgress(
                "The proxy denies all but its listed destinations. That holds only if it is the one way out.");
        Map<Kind, EgressAnalysis.Answer> answers =
                Map.of(Kind.OPEN_EGRESS, open.unread() ? open.saying(open.detail() + hint) : open);
        senders(site).values().forEach(workloads -> report(departures, answers, workloads));
    }

    private static EgressAnalysis.Answer unless(String missing, EgressAnalysis.Answer answer) {
        if (missing.isEmpty() || answer.state() != State.CLOSED) {
            return answer;
        }
        String why = "No file shows the rules for " + missing + ".";
        answer.origin().warn(why + " Import the output of both iptables-save and ip6tables-save.");
        return new EgressAnalysis.Answer(State.UNKNOWN, false, answer.origin(), answer.detail() + " " + why);
    }

    /** @param workloads an empty name stands for whatever is assessed */
    private static void report(
            EgressAnalysis departures, Map<Kind, EgressAnalysis.Answer> answers, List<String> workloads) {
        List<Given> destinations = departures.destinations(Basis.FIREWALL);
        List<String> openPorts = departures.openPorts();
        Origin open = Objects.requireNonNull(answers.get(Kind.OPEN_EGRESS)).origin();
        for (String name : workloads) {
            String workload = name.isEmpty() ? null : name;
            answers.forEach((kind, answer) -> {
                if (answer.unread()) {
                    answer.origin().warn(answer.detail());
                }
                say(
                        kind.key(),
                        answer.state(),
                        answer.unread() ? Basis.UNREAD : Basis.FIREWALL,
                        workload,
                        answer.origin(),
                        answer.detail());
            });
            destinations.forEach(target -> say(
                    Kind.ALLOWED_DESTINATION.key(target.name()),
                    State.EXPOSED,
                    Basis.FIREWALL,
                    workload,
                    target.origin(),
                    target.detail()));
            openPorts.forEach(
                    port -> open.file().reading().add(new Trait(workload, Trait.Name.OPEN_PORT, port, open.place())));
        }
    }

    private static void say(
            InterfaceKey key, State state, Basis basis, @Nullable String workload, Origin origin, String detail) {
        origin.file().reading().add(Observation.of(key, state, basis, workload, origin.place(), detail));
    }

    /** A workload with no way out meets no rule, and a pod's traffic is its network plug-in's affair. */
    private static Map<Sender, List<String>> senders(Site site) {
        Map<Sender, List<String>> senders = new LinkedHashMap<>();
        if (!site.hasWorkloads()) {
            senders.put(new Sender(Side.EITHER, HostSets.ALL), List.of(""));
        }
        for (Workload workload : site.workloads()) {
            Sandbox sandbox = workload.parts().getFirst();
            boolean onHost = sandbox.flag(Flag.HOST_NETWORK).is(true);
            if (onHost
                    || !(sandbox.engine() == Engine.POD
                            || sandbox.network().is(Network.NONE)
                            || sandbox.network().is(Network.INTERNAL))) {
                boolean bridged = BRIDGED.contains(sandbox.engine())
                        && sandbox.flag(Flag.HOST_NETWORK).is(false);
                Sender sender = new Sender(
                        onHost ? Side.HOST : bridged ? Side.CONTAINER : Side.EITHER,
                        bridged && site.workloads().size() <= MOST_FITTED ? addresses(sandbox) : HostSets.ALL);
                senders.computeIfAbsent(sender, _ -> new ArrayList<>())
                        .add(Objects.requireNonNullElse(workload.name(), ""));
            }
        }
        return senders;
    }

    /** Where a report gives no address of a family, it may have any. */
    private static Ranges addresses(Sandbox sandbox) {
        Ranges given = Ranges.union(sandbox.traits().stream()
                .filter(trait -> trait.name() == Trait.Name.ADDRESS)
                .flatMap(trait -> HostSets.addresses(trait.value()).stream())
                .toList());
        return Ranges.union(Stream.of(HostSets.V4, HostSets.V6)
                .map(family -> given.and(family).isEmpty() ? family : given.and(family))
                .toList());
    }
}
