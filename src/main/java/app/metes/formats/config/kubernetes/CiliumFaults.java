package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.text.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What makes Cilium drop a whole policy that the API server has stored. It follows Cilium's own validation of a rule. */
final class CiliumFaults {
    private static final int MOST_PORTS = 40;
    private static final Set<String> ENTITIES = KnownKeys.words(
            "all world world-ipv4 world-ipv6 cluster host remote-node kube-apiserver ingress health init unmanaged none");
    private static final Set<String> OPERATORS = Set.of("In", "NotIn", "Exists", "DoesNotExist");

    /** @param what ends the sentence "Cilium may drop the whole policy, since" */
    record Fault(Node where, String what) {}

    /** A test of one node, which is picked by the name of its field or of its list. */
    private record Check(Pattern field, Predicate<Node> fails, String what) {
        Check(String field, Predicate<Node> fails, String what) {
            this(Pattern.compile(field), fails, what);
        }
    }

    private static final String RULE = "(in|e)gress(Deny)?";
    private static final List<Check> CHECKS = List.of(
            new Check("specs?", CiliumFaults::hasNoRule, "it has no rule"),
            new Check(
                    "specs?",
                    spec -> spec.has("endpointSelector") == spec.has("nodeSelector"),
                    "it needs one selector, of pods or of nodes"),
            new Check(RULE, rule -> kindsOfPeer(rule) > 1, "one rule has two kinds of peer"),
            new Check(
                    RULE,
                    rule -> given(rule, "icmps") && given(rule, "toPorts"),
                    "one rule has both icmps and toPorts"),
            new Check("(to|from)Nodes", _ -> true, "a rule about nodes needs an option that is off by default"),
            new Check("(to|from)Entities", entity -> !ENTITIES.contains(entity.textOr("")), "an entity is not known"),
            new Check(
                    "(to|from)CIDR",
                    block -> HostSets.addresses(block.textOr("")).isEmpty(),
                    "an address is not valid"),
            new Check("(to|from)CIDRSet", CiliumFaults::isBadBlock, "a block or one of its exceptions is not valid"),
            new Check("toFQDNs|dns", CiliumFaults::isBadName, "a name or a pattern is not valid"),
            new Check("matchExpressions", CiliumFaults::isBadExpression, "a selector is not valid"),
            new Check(
                    "toPorts",
                    group -> group.get("ports").items().size() > MOST_PORTS,
                    "a rule has more than 40 ports"),
            new Check("toPorts", CiliumFaults::isBadInspection, "its rules for DNS or HTTP do not fit their ports"),
            new Check("ports", CiliumFaults::isBadPort, "a port is not valid"),
            new Check(
                    "conditions",
                    state -> state.get("type").textOr("").equals("Valid")
                            && state.get("status").isFalse(),
                    "its status says that it is not valid"));

    private CiliumFaults() {}

    static Optional<Fault> in(Node policy) {
        return Stream.of("spec", "specs", "status")
                .flatMap(part -> policy.get(part).descendants().stream())
                .filter(node ->
                        node.isObject() || (node.isScalar() && node.parent().isArray()))
                .flatMap(node -> {
                    String field = node.parent().isArray() ? node.parent().name() : node.name();
                    return CHECKS.stream()
                            .filter(check -> check.field().matcher(field).matches()
                                    && check.fails().test(node))
                            .map(check -> new Fault(node, check.what()));
                })
                .findFirst();
    }

    private static boolean given(Node holder, String field) {
        return !holder.get(field).children().isEmpty();
    }

    private static boolean hasNoRule(Node spec) {
        return Stream.of("ingress", "ingressDeny", "egress", "egressDeny").noneMatch(field -> given(spec, field));
    }

    private static long kindsOfPeer(Node rule) {
        return rule.fields().keySet().stream()
                .filter(field -> field.matches("(to|from)(?!Ports|Requires).*") && given(rule, field))
                .count();
    }

    private static boolean isBadBlock(Node block) {
        if (Stream.of("cidr", "cidrGroupRef", "cidrGroupSelector")
                        .filter(block::has)
                        .count()
                != 1) {
            return true;
        }
        Ranges whole = HostSets.addresses(block.get("cidr").textOr("")).orElse(Ranges.NONE);
        return block.has("cidr")
                && !Stream.concat(Stream.of(block.get("cidr").textOr("")), block.get("except").texts().stream())
                        .allMatch(part -> part.contains("/")
                                && HostSets.addresses(part)
                                        .filter(some -> some.isWithin(whole))
                                        .isPresent());
    }

    private static boolean isBadName(Node name) {
        return (name.parent().name().equals("toFQDNs") && name.has("matchName") && name.has("matchPattern"))
                || !name.get("matchName").textOr("").matches("[\\w.-]*+")
                || !name.get("matchPattern").textOr("").matches("[\\w.*-]*+");
    }

    private static boolean isBadExpression(Node expression) {
        String operator = expression.get("operator").textOr("");
        return !OPERATORS.contains(operator) || operator.endsWith("In") != given(expression, "values");
    }

    private static boolean isBadPort(Node port) {
        String number = port.get("port").textOr("");
        return number.matches("\\d++")
                ? !number.equals("0") && PortSets.ports(number).isEmpty()
                : !number.matches("[A-Za-z\\d-]{1,15}");
    }

    private static boolean isBadInspection(Node group) {
        Node rules = group.get("rules");
        List<Node> ports = group.get("ports").items();
        long protocols = rules.children().stream()
                .filter(list -> !list.children().isEmpty())
                .count();
        if (protocols == 0) {
            return false;
        }
        boolean misfit = given(rules, "dns")
                ? ports.isEmpty()
                        || group.pointer().contains("/ingress/")
                        || ports.stream().anyMatch(port -> port.has("endPort"))
                : ports.stream()
                        .anyMatch(port -> !port.get("protocol").textOr("").equalsIgnoreCase("TCP"));
        return misfit
                || protocols > 1
                || group.has("listener")
                || (given(group, "serverNames") && !group.has("terminatingTLS"))
                || ports.stream().anyMatch(port -> port.get("port").textOr("").equals("0"));
    }
}
