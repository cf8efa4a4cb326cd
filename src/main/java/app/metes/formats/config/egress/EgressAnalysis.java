package app.metes.formats.config.egress;

import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Origin;
import app.metes.model.English;
import app.metes.model.catalogue.KnownAddresses;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.StepMap;
import app.metes.model.net.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What may leave by some passages, in the catalogue's terms. Every reader of egress rules gets its answer here. */
public final class EgressAnalysis {
    private static final int MOST_DESTINATIONS = 500;
    /** More ports than this are summed up, so that a rule cannot multiply into a flood of interfaces. */
    public static final int MOST_PORTS = 16;

    private static final Ranges LOOKUPS =
            HostSets.each(List.of("53", "853", "5353"), PortSets::ports).orElseThrow();
    /** Some clusters serve their metadata from the node. */
    private static final Traffic METADATA =
            Traffic.of(KnownAddresses.METADATA.hosts().or(HostSets.peer("host")), PortSets.TCP.minus(LOOKUPS));

    private static final Pattern RESOLVER = Pattern.compile("^p$|dns|kube-system|^pnamespace \\*");

    /** @param unread whether it is unknown because a rule was not understood */
    public record Answer(State state, boolean unread, Origin origin, String detail) {
        Answer saying(String other) {
            return new Answer(state, unread, origin, other);
        }
    }

    private record Way(Passage passage, Traffic known, Traffic possible) {}

    private final List<Way> ways;
    private final RuleWalk generous;
    private final RuleWalk strict;
    /** All that may get through, and the part of it that rests on no rule that was not understood. */
    private final Traffic possible;

    private final Traffic known;
    private final Origin whole;

    /** @param sender the workload's addresses, or all where they are not known */
    public EgressAnalysis(List<Passage> passages, Ranges sender) {
        generous = new RuleWalk(sender, true);
        List<Traffic> eachPossible = passages.stream().map(generous::through).toList();
        strict = generous.isUnsure() ? new RuleWalk(sender, false) : generous;
        List<Traffic> eachKnown =
                generous.isUnsure() ? passages.stream().map(strict::through).toList() : eachPossible;
        ways = IntStream.range(0, passages.size())
                .mapToObj(i -> new Way(passages.get(i), eachKnown.get(i), eachPossible.get(i)))
                .toList();
        possible = Traffic.union(eachPossible);
        known = Traffic.union(eachKnown);
        whole = passages.getFirst().origin();
    }

    public Traffic possible() {
        return possible;
    }

    /** Any address on even one port is open. */
    public Answer openEgress(String whenClosed) {
        Answer all = openEgress(known, possible, whenClosed);
        // Where it is not known which way the workload's traffic takes, the reader is told of each.
        return all.state() == State.CLOSED || ways.size() == 1
                ? all
                : all.saying(ways.stream()
                        .map(way -> openEgress(
                                way.known(),
                                way.possible(),
                                "Rules deny " + way.passage().traffic() + " by default."))
                        .map(Answer::detail)
                        .distinct()
                        .collect(Collectors.joining(" ")));
    }

    private Answer openEgress(Traffic known, Traffic possible, String whenClosed) {
        List<Traffic.Band> open = anywhere(known);
        if (!open.isEmpty()) {
            Traffic.Band widest = open.stream()
                    .max(Comparator.comparing(
                            band -> !band.ports().and(PortSets.TCP).isEmpty()))
                    .orElseThrow();
            RuleWalk.Cause cause = strict.cause(HostSets.chiefMark(widest.hosts()));
            boolean onlyV6 = open.stream()
                    .noneMatch(band -> HostSets.isAnywhere(band.hosts().minus(HostSets.V6)));
            return answer(
                    State.EXPOSED,
                    cause,
                    " to any " + (onlyV6 ? "IPv6 " : "") + "address" + onPorts(ports(open)) + ".");
        }
        return anywhere(possible).stream()
                .findFirst()
                .map(band -> unsure(generous.cause(HostSets.chiefMark(band.hosts())), "any address"))
                .orElseGet(() -> new Answer(State.CLOSED, false, whole, whenClosed));
    }

    /** Those open to every address, unless all are. */
    public List<String> openPorts() {
        Ranges ports = ports(anywhere(known));
        return PortSets.TCP.minus(ports).isEmpty() ? List.of() : PortSets.describe(ports);
    }

    public Answer dns() {
        Traffic lookups = known.and(Traffic.on(LOOKUPS));
        Ranges onOtherPorts = hosts(known.minus(Traffic.on(LOOKUPS))
                .and(Traffic.on(PortSets.ports("54").orElseThrow())));
        for (Traffic.Band band : lookups.bands().toList()) {
            Optional<Integer> mark = HostSets.isAnywhere(band.hosts())
                    ? Optional.of(HostSets.chiefMark(band.hosts()))
                    : Stream.concat(
                                    band.hosts().minus(onOtherPorts).members(),
                                    band.hosts()
                                            .and(HostSets.PEERS)
                                            .members()
                                            .filter(peer -> RESOLVER.matcher(peer.start())
                                                    .find()))
                            .map(StepMap.Step::value)
                            .findFirst();
            if (mark.isPresent()) {
                return answer(State.EXPOSED, strict.cause(mark.get()), " to a resolver's port.");
            }
        }
        return reaching(
                Traffic.on(LOOKUPS),
                "a resolver",
                " to every port of a host that may be a resolver.",
                "No rule allows port 53.");
    }

    public Answer metadata() {
        return reaching(
                METADATA,
                "a metadata address",
                " to a metadata address, which answers only on a cloud host.",
                "No rule allows a metadata address.");
    }

    /** Each place that the rules name and may let traffic reach. A warning says so where there are too many to list. */
    public List<Given> destinations(Basis basis) {
        Map<String, Given> found = new LinkedHashMap<>();
        BiConsumer<String, EgressRule> add = (name, rule) ->
                found.putIfAbsent(name, new Given(name, rule.title() + " allows it.", rule.origin(), basis));
        for (RuleWalk.Cause cause : generous.causes()) {
            if (cause.rule().effect() == Effect.ALLOW) {
                cause.rule().written().forEach((name, traffic) -> {
                    if (found.size() <= MOST_DESTINATIONS && possible.meets(traffic)) {
                        add.accept(name, cause.rule());
                    }
                });
            }
        }
        unnamed().forEach((host, reached) -> {
            Ranges ports = Ranges.union(reached.ports());
            List<String> names = PortSets.describe(ports);
            String shown = host.contains(":") && !host.contains("/") && !host.contains(" ") ? "[" + host + "]" : host;
            if (PortSets.ALL.minus(ports).isEmpty()) {
                add.accept(host, reached.rule());
            } else if (names.size() > MOST_PORTS) {
                add.accept(shown + ":" + names.size() + " ports", reached.rule());
            } else {
                names.forEach(port -> add.accept(shown + ":" + port, reached.rule()));
            }
        });
        if (found.size() <= MOST_DESTINATIONS) {
            return List.copyOf(found.values());
        }
        String more = "The rules allow more than " + MOST_DESTINATIONS
                + " destinations. This stands for those that are not listed.";
        whole.warn(more);
        return Stream.concat(
                        found.values().stream().limit(MOST_DESTINATIONS), Stream.of(new Given("*", more, whole, basis)))
                .toList();
    }

    private record Reached(EgressRule rule, List<Ranges> ports) {}

    /** A rule that was not understood may allow everything. What is surely allowed is listed all the same. */
    private Map<String, Reached> unnamed() {
        Map<String, Reached> byHost = unnamed(possible, generous);
        if (generous.isUnsure()) {
            unnamed(known, strict).forEach(byHost::putIfAbsent);
        }
        return byHost;
    }

    private static Map<String, Reached> unnamed(Traffic traffic, RuleWalk walk) {
        Map<String, Reached> byHost = new LinkedHashMap<>();
        traffic.bands().forEach(band -> {
            Ranges listed = band.hosts();
            for (Ranges sort : List.of(HostSets.V4, HostSets.V6, HostSets.NAMES)) {
                listed = HostSets.isAnywhere(listed.and(sort)) ? listed.minus(sort) : listed;
            }
            listed.members().takeWhile(_ -> byHost.size() <= MOST_DESTINATIONS).forEach(range -> {
                EgressRule rule = walk.cause(range.value()).rule();
                if (rule.written().isEmpty()) {
                    HostSets.describe(range)
                            .forEach(host -> byHost.computeIfAbsent(host, _ -> new Reached(rule, new ArrayList<>()))
                                    .ports()
                                    .add(band.ports()));
                }
            });
        });
        return byHost;
    }

    private Answer reaching(Traffic target, String what, String whenAllowed, String whenClosed) {
        return firstMark(known.and(target))
                .map(mark -> answer(State.UNKNOWN, strict.cause(mark), whenAllowed))
                .or(() -> firstMark(possible.and(target)).map(mark -> unsure(generous.cause(mark), what)))
                .orElseGet(() -> new Answer(State.CLOSED, false, whole, whenClosed));
    }

    private static Answer answer(State state, RuleWalk.Cause cause, String rest) {
        EgressRule rule = cause.rule();
        boolean some = rule.certainty() != Certainty.ALWAYS || !rule.senders().equals(HostSets.ALL);
        String detail = rule.title() + " allows " + (some ? "some " : "")
                + cause.passage().traffic() + rest;
        return new Answer(state, false, rule.origin(), detail);
    }

    private static Answer unsure(RuleWalk.Cause cause, String what) {
        EgressRule rule = cause.rule();
        String why = rule.certainty() == Certainty.UNREAD
                ? " It rests on something that Metes cannot read or resolve."
                : rule.effect() == Effect.DIVERT
                        ? " It hands the traffic to another address or program."
                        : " That depends on an earlier rule, which Metes cannot read or resolve.";
        return new Answer(
                State.UNKNOWN,
                true,
                rule.origin(),
                rule.title() + " may allow " + cause.passage().traffic() + " to " + what + "." + why);
    }

    private static String onPorts(Ranges ports) {
        List<String> shut = PortSets.describe(PortSets.ALL.minus(ports));
        List<String> open = PortSets.describe(ports).stream()
                .map(port -> switch (port) {
                    case "*" -> "every TCP port";
                    case "*/udp", "*/sctp" -> "every " + port.substring(2).toUpperCase(Locale.ROOT) + " port";
                    case "icmp" -> "ICMP";
                    case "other" -> "other protocols";
                    default -> "port " + port;
                })
                .toList();
        boolean fewShut = shut.stream().allMatch(port -> port.matches("\\d+(/\\w+)?"));
        return shut.isEmpty()
                ? ""
                : fewShut ? ", on every port but " + English.list(shut) : ", on " + English.list(open);
    }

    private static Optional<Integer> firstMark(Traffic traffic) {
        return traffic.bands()
                .flatMap(band -> band.hosts().members())
                .map(StepMap.Step::value)
                .findFirst();
    }

    private static List<Traffic.Band> anywhere(Traffic traffic) {
        return traffic.bands().filter(band -> HostSets.isAnywhere(band.hosts())).toList();
    }

    private static Ranges ports(List<Traffic.Band> bands) {
        return Ranges.union(bands.stream().map(Traffic.Band::ports).toList());
    }

    private static Ranges hosts(Traffic traffic) {
        return Ranges.union(traffic.bands().map(Traffic.Band::hosts).toList());
    }
}
