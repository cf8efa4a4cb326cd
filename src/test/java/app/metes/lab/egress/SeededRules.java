package app.metes.lab.egress;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** The same kind of random rule set in the words of iptables and of nftables. It names only addresses of the lab. */
final class SeededRules {
    /** One condition. A family of 0 is either. */
    private record Words(int family, String iptables, String nft) {}

    private static final List<Words> DESTINATIONS = List.of(
            new Words(0, "", ""),
            new Words(4, "-d 192.0.2.10", "ip daddr 192.0.2.10"),
            new Words(4, "-d 198.51.100.0/24", "ip daddr 198.51.100.0/24"),
            new Words(4, "! -d 192.0.2.0/25", "ip daddr != 192.0.2.0/25"),
            new Words(4, "-m iprange --dst-range 192.0.2.5-192.0.2.20", "ip daddr @listed"),
            new Words(4, "-s 10.77.0.0/24", "ip saddr 10.77.0.0/24"),
            new Words(4, "! -s 10.77.0.2", "ip saddr != 10.77.0.2"),
            new Words(6, "-d 2001:db8:1::/64", "ip6 daddr 2001:db8:1::/64"),
            new Words(6, "! -s fd77::2", "ip6 saddr != fd77::2"));
    private static final List<Words> PORTS = List.of(
            new Words(0, "", ""),
            new Words(0, "-p tcp", "meta l4proto tcp"),
            new Words(0, "! -p tcp", "meta l4proto != tcp"),
            new Words(0, "-p tcp --dport 443", "tcp dport 443"),
            new Words(0, "-p tcp ! --dport 80", "tcp dport != 80"),
            new Words(0, "-p tcp -m multiport --dports 80,8000:9000", "tcp dport { 80, 8000-9000 }"),
            new Words(0, "-p udp --dport 53", "meta l4proto { tcp, udp } th dport 53"));
    private static final List<Words> SURE = List.of(
            new Words(0, "", ""),
            new Words(0, "", "counter"),
            new Words(0, "-m conntrack --ctstate NEW", "ct state new"),
            new Words(0, "-m conntrack ! --ctstate NEW", "ct state invalid,untracked"),
            new Words(0, "! -o lo", "oifname != lo"),
            new Words(0, "-m addrtype ! --dst-type LOCAL", "fib daddr type != local"));
    private static final List<Words> UNSURE = List.of(
            new Words(0, "", ""),
            new Words(0, "-o out", "oifname out"),
            new Words(0, "-o other", "oifname other"),
            new Words(0, "-m mark --mark 0", "meta mark 0"),
            new Words(0, "-m length --length 0:2000", "meta cpu < 9999"),
            new Words(0, "-m length --length 3000", "ct original packets > 9"));
    private static final List<Words> VERDICTS = List.of(
            new Words(0, "-j ACCEPT", "accept"),
            new Words(0, "-j ACCEPT", "accept"),
            new Words(0, "-j DROP", "drop"),
            new Words(0, "-j REJECT", "reject"),
            new Words(0, "-j RETURN", "return"),
            new Words(0, "-m comment --comment \"-j DROP\"", "counter comment \"drop\""),
            new Words(0, "-j inner", "jump inner"),
            new Words(0, "-g inner", "goto inner"));
    private static final List<String> CHAINS = List.of("inner", "FORWARD", "OUTPUT");

    private final Map<String, List<Words>> rules = new LinkedHashMap<>();
    private final Map<String, String> policies = new HashMap<>();

    /** @param sure whether every condition is one that the file settles */
    SeededRules(Random random, boolean sure) {
        for (String chain : CHAINS) {
            policies.put(chain, random.nextInt(3) == 0 ? "accept" : "drop");
            List<Words> verdicts = chain.equals("inner") ? VERDICTS.subList(0, VERDICTS.size() - 2) : VERDICTS;
            rules.put(
                    chain,
                    Stream.generate(() -> Stream.of(DESTINATIONS, PORTS, sure ? SURE : UNSURE, verdicts)
                                    .map(choices -> choices.get(random.nextInt(choices.size())))
                                    .reduce((a, b) -> new Words(
                                            a.family + b.family, a.iptables + " " + b.iptables, a.nft + " " + b.nft))
                                    .orElseThrow())
                            .limit(1 + random.nextInt(6))
                            .toList());
        }
    }

    /** Replies and neighbour discovery always pass, so that only the first packet out is under test. */
    String iptables(int family) {
        StringBuilder text = new StringBuilder("*filter\n:inner - [0:0]\n");
        CHAINS.stream()
                .skip(1)
                .forEach(chain -> text.append(
                        ":%s %s [0:0]\n".formatted(chain, policies.get(chain).toUpperCase(Locale.ROOT))));
        rules.forEach((chain, each) -> {
            text.append("-A %s -m conntrack --ctstate ESTABLISHED,RELATED -j ACCEPT\n".formatted(chain));
            Stream.of(135, 136)
                    .filter(_ -> family == 6)
                    .forEach(
                            type -> text.append("-A %s -p icmpv6 --icmpv6-type %d -j ACCEPT\n".formatted(chain, type)));
            each.stream()
                    .filter(rule -> rule.family == 0 || rule.family == family)
                    .forEach(rule -> text.append("-A %s %s\n".formatted(chain, rule.iptables)));
        });
        return text + "COMMIT\n";
    }

    String nft() {
        StringBuilder text = new StringBuilder(
                "table inet t {\nset listed { type ipv4_addr; flags interval; elements = { 192.0.2.5-192.0.2.20, 198.51.100.10 }; }\n");
        rules.forEach((chain, each) -> {
            text.append("chain %s {\n".formatted(chain));
            if (!chain.equals("inner")) {
                text.append("type filter hook %s priority 0; policy %s\n"
                        .formatted(chain.toLowerCase(Locale.ROOT), policies.get(chain)));
            }
            text.append(
                    "ct state vmap { established : accept, related : accept }\nicmpv6 type { nd-neighbor-solicit, nd-neighbor-advert } accept\n");
            each.forEach(rule -> text.append(rule.nft).append('\n'));
            text.append("}\n");
        });
        return text + "}\n";
    }
}
