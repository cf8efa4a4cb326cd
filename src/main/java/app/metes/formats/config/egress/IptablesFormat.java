package app.metes.formats.config.egress;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The output of iptables-save, ip6tables-save or iptables -S. The files of both families are read together. */
public final class IptablesFormat extends ConfigurationFormat {
    private static final Pattern OWN_LINE = Pattern.compile(
            "^\\s*+(?::(?:INPUT|FORWARD|OUTPUT|PREROUTING) (?:ACCEPT|DROP|-)(?: \\[\\d++:\\d++])?|-P (?:INPUT|FORWARD|OUTPUT) (?:ACCEPT|DROP))\\s*+$");
    private static final Pattern WORD = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|\\S++");
    private static final Pattern IPV6 = Pattern.compile("(?m)^[^#\"\\n]*?(?:-[sd] [\\da-f]*+:|icmpv6|ipv6-icmp|icmp6)");
    private static final Set<String> HOOKS = Set.of("PREROUTING", "INPUT", "FORWARD", "OUTPUT", "POSTROUTING");
    private static final Map<String, String> FIELDS = table("""
        daddr: -d --destination --dst --dst-range
        saddr: -s --source --src --src-range
        l4proto: -p --protocol
        th_dport: --dport --dports --destination-port --destination-ports
        th_sport: --sport --sports --source-port --source-ports --ports
        ct_state: --state --ctstate
        oifname: -o --out-interface
        iifname: -i --in-interface --physdev-in --mac-source --src-type
        icmp_type: --icmp-type
        icmpv6_type: --icmpv6-type
        dst-type: --dst-type
        skuid: --uid-owner --gid-owner --cgroup --path
        mark: --mark --ctdir --ctstatus
        tcp_flags: --syn --tcp-flags
        limit: --limit --limit-burst --hl-eq""");
    private static final Set<String> MODULES = KnownKeys.words(
            "tcp udp sctp icmp icmp6 icmpv6 multiport iprange state conntrack addrtype owner cgroup mark connmark limit comment mac hl");
    private static final Map<String, Effect> TARGETS = Map.of(
            "ACCEPT",
            Effect.ALLOW,
            "MASQUERADE",
            Effect.ALLOW,
            "SNAT",
            Effect.ALLOW,
            "DROP",
            Effect.DENY,
            "REJECT",
            Effect.DENY,
            "RETURN",
            Effect.RETURN);
    private static final Set<String> DECIDE_NOTHING = KnownKeys.words(
            "LOG NFLOG ULOG AUDIT TRACE MARK CONNMARK SECMARK CONNSECMARK TCPMSS TOS DSCP TTL HL CT NOTRACK CHECKSUM CLASSIFY SET");

    public IptablesFormat() {
        super(FormatDescriptor.of("iptables-save", "iptables rules")
                .about(
                        "`iptables-save` and `ip6tables-save`, or `iptables -S`",
                        "What may leave. Import both families, since one alone closes nothing.")
                .provenInLab()
                .onlyIf(sample -> sample.syntax() == Sample.Syntax.TEXT && !sample.has("apiVersion"))
                .byLine(OWN_LINE));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        RuleReport.firewall(hosts(files), site);
    }

    static List<Netfilter> hosts(List<SourceFile> files) {
        List<Netfilter> hosts = new ArrayList<>();
        files.forEach(file -> new Listing(file, hosts).read());
        return hosts;
    }

    private static Map<String, String> table(String rows) {
        Map<String, String> fields = new HashMap<>();
        rows.lines()
                .map(row -> row.split(": ", 2))
                .forEach(row -> KnownKeys.words(row[1]).forEach(flag -> fields.put(flag, row[0])));
        return Map.copyOf(fields);
    }

    /** One file, which may hold several listings one after another. */
    private static final class Listing {
        private final SourceFile file;
        private final List<Netfilter> hosts;
        private final Set<String> tables = new HashSet<>();
        private Netfilter host;
        private String table = "filter";
        private boolean committed = true;
        private boolean started;

        Listing(SourceFile file, List<Netfilter> hosts) {
            this.file = file;
            this.hosts = hosts;
            String text = file.document().transcript();
            boolean six = text.contains("ip6tables")
                    ? !text.contains("iptables")
                    : IPV6.matcher(text).find();
            host = new Netfilter(file, six ? HostSets.V6 : HostSets.V4);
        }

        void read() {
            List<String> lines = file.document().lines();
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i).strip().replaceFirst("^\\[\\d++:\\d++] ", "");
                if (line.matches("# Generated by ip6?tables.*")) {
                    Ranges family = line.contains("ip6tables") ? HostSets.V6 : HostSets.V4;
                    if (!family.equals(host.covered())) {
                        another(family);
                    }
                } else if (!line.isEmpty() && !line.startsWith("#") && (started || line.matches("[*:-]\\w.*"))) {
                    started = true;
                    line(WORD.matcher(line).results().map(MatchResult::group).toList(), file.atLine(i + 1L));
                }
            }
            if (!committed) {
                throw file.document()
                        .fault(
                                lines.size(),
                                "the table " + table
                                        + " has no COMMIT line, so the file is cut short. Collect it again.");
            }
            hosts.add(host);
        }

        private void another(Ranges family) {
            if (!tables.isEmpty()) {
                hosts.add(host);
            }
            host = new Netfilter(file, family);
            tables.clear();
        }

        private void line(List<String> words, Origin origin) {
            String first = words.getFirst();
            if (first.startsWith("*")) {
                table = first.substring(1);
                if (tables.contains(table)) {
                    another(host.covered());
                }
                tables.add(table);
                committed = false;
            } else if (first.equals("COMMIT")) {
                committed = true;
            } else if (first.startsWith(":") && words.size() > 1) {
                declare(first.substring(1), words.get(1), origin);
            } else if (first.matches("-[PN]") && words.size() > 1) {
                // iptables -S has no line for its table, so only a chain's second policy shows that another listing
                // starts.
                if (first.equals("-P") && !tables.add("-P " + words.get(1))) {
                    another(host.covered());
                    tables.add("-P " + words.get(1));
                }
                declare(words.get(1), words.getLast(), origin);
            } else if (first.equals("-A") && words.size() > 1 && host.has(table, words.get(1))) {
                file.reading().record();
                rule(words, origin).ifPresent(host.chain(table, words.get(1)).rules()::add);
            } else {
                host.unread(origin);
            }
        }

        private void declare(String chain, String policy, Origin origin) {
            host.chain(table, chain);
            if (HOOKS.contains(chain)) {
                host.hook(table, chain, chain, policy.equals("DROP"), host.covered(), origin);
            }
        }

        private Optional<EgressRule> rule(List<String> words, Origin origin) {
            PacketMatch match = PacketMatch.ANY;
            String target = "";
            boolean leaves = false;
            boolean ofTarget = false;
            for (int at = 2; at < words.size(); at++) {
                String flag = words.get(at);
                String value = at + 1 < words.size() ? words.get(at + 1) : "";
                if (flag.matches("-[jg]|--jump|--goto")) {
                    target = value;
                    leaves = flag.contains("g");
                    ofTarget = true;
                } else if (flag.equals("-m") || flag.equals("--match")) {
                    match = MODULES.contains(value) ? match : match.atMost(Certainty.UNREAD);
                    ofTarget = false;
                } else if (flag.equals("--comment")) {
                    at++;
                } else if (FIELDS.containsKey(flag)) {
                    match = host.with(
                            match, FIELDS.get(flag), words.get(at - 1).equals("!"), List.of(value.split(",")));
                } else if (flag.startsWith("-") && !flag.equals("-c") && !(ofTarget && flag.startsWith("--"))) {
                    match = match.atMost(Certainty.UNREAD);
                }
            }
            if (host.has(table, target)) {
                return Optional.of(match.rule(
                        leaves ? Effect.GOTO : Effect.JUMP, host.chain(table, target), origin, words.get(1)));
            }
            return target.isEmpty() || DECIDE_NOTHING.contains(target)
                    ? Optional.empty()
                    : Optional.of(match.rule(TARGETS.getOrDefault(target, Effect.DIVERT), null, origin, words.get(1)));
        }
    }
}
