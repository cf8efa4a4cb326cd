package app.metes.formats.config.egress;

import app.metes.formats.config.egress.NftStatement.Term;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Gathers the tables, chains and sets that nftables' statements declare, and then reads their rules. */
final class NftRuleSet {
    /** Tables of the other families see packets before or after routing, and can only stop more. */
    private static final Map<String, Ranges> FAMILIES = Map.of(
            "ip",
            HostSets.V4,
            "ip6",
            HostSets.V6,
            "inet",
            HostSets.ALL,
            "bridge",
            Ranges.NONE,
            "netdev",
            Ranges.NONE,
            "arp",
            Ranges.NONE);

    private static final Set<String> DECIDE_NOTHING =
            KnownKeys.words("counter quota limit ct flowtable secmark synproxy comment");

    private record Table(String family, String name) {
        String key() {
            return family + " " + name;
        }
    }

    private record Pending(Table table, String chain, NftStatement rule, boolean first) {}

    private final SourceFile file;
    private final Netfilter host;
    private final List<Pending> rules = new ArrayList<>();
    private final Map<String, List<List<String>>> sets = new HashMap<>();
    private final Set<String> changing = new HashSet<>();
    private final Set<Table> dormant = new HashSet<>();
    private final List<Runnable> hooks = new ArrayList<>();

    NftRuleSet(SourceFile file) {
        this.file = file;
        this.host = new Netfilter(file, HostSets.V4.or(HostSets.V6));
    }

    Netfilter read(List<NftStatement> statements) {
        statements.forEach(this::command);
        hooks.forEach(Runnable::run);
        for (Pending pending : rules) {
            IntStream.range(0, pending.rule().terms().size())
                    .filter(at -> pending.rule().word(at).matches("add|update"))
                    .forEach(at -> changing.add(pending.table().key() + " "
                            + pending.rule().word(at + 1).replace("@", "")));
        }
        changing.forEach(sets::remove);
        for (Pending pending : rules) {
            file.reading().record();
            String table = pending.table().key();
            List<EgressRule> chain = host.chain(table, pending.chain()).rules();
            NftRule rule =
                    new NftRule(host, table, pending.chain(), name -> sets.getOrDefault(table + " " + name, List.of()));
            chain.addAll(pending.first() ? 0 : chain.size(), rule.read(pending.rule()));
        }
        return host;
    }

    private void command(NftStatement statement) {
        boolean insert = statement.word(0).equals("insert");
        NftStatement rest = insert || statement.word(0).matches("add|create") ? statement.from(1) : statement;
        String what = rest.word(0);
        boolean hasFamily = FAMILIES.containsKey(rest.word(1));
        rest = rest.from(hasFamily ? 2 : 1);
        Table table = new Table(
                hasFamily
                        ? statement.word(statement.terms().size() - rest.terms().size() - 1)
                        : "ip",
                rest.word(0));
        switch (what) {
            case "table" -> rest.block().forEach(line -> inTable(table, line.word(0), line.from(1)));
            case "chain", "set", "map" -> inTable(table, what, rest.from(1));
            case "element" ->
                members(table, rest.word(1))
                        .addAll(
                                rest.terms().isEmpty()
                                        ? List.of()
                                        : rest.terms().getLast().members());
            case "rule" -> {
                if (rest.word(2).matches("position|handle|index")) {
                    host.unread(statement.origin());
                }
                rules.add(new Pending(table, rest.word(1), rest.from(2), insert));
            }
            default -> {
                // A file for nft to load often starts by clearing what was there.
                boolean clears = what.matches("flush|delete|destroy") && rules.isEmpty() && hooks.isEmpty();
                if (!clears && !DECIDE_NOTHING.contains(what)) {
                    host.unread(statement.origin());
                }
            }
        }
    }

    private void inTable(Table table, String what, NftStatement rest) {
        if (what.equals("chain")) {
            chain(table, rest.word(0), rest);
        } else if (what.matches("set|map")) {
            for (NftStatement line : rest.block()) {
                if (line.word(0).equals("elements")) {
                    members(table, rest.word(0)).addAll(line.terms().getLast().members());
                } else if (line.terms().stream().map(Term::word).anyMatch(word -> word.matches("dynamic|timeout"))) {
                    changing.add(table.key() + " " + rest.word(0));
                }
            }
        } else if (what.equals("flags")) {
            if (rest.terms().stream().anyMatch(flag -> flag.word().equals("dormant"))) {
                dormant.add(table);
            }
        } else if (!DECIDE_NOTHING.contains(what)) {
            host.unread(rest.origin());
        }
    }

    private void chain(Table table, String name, NftStatement declaration) {
        host.chain(table.key(), name);
        boolean drops = declaration.block().stream()
                .anyMatch(line -> line.word(0).equals("policy") && line.word(1).equals("drop"));
        Ranges family = FAMILIES.getOrDefault(table.family(), Ranges.NONE);
        boolean hooked =
                declaration.block().stream().anyMatch(line -> line.word(2).equals("hook"));
        for (NftStatement line : declaration.block()) {
            if (line.word(0).equals("type") && line.word(2).equals("hook")) {
                hooks.add(() -> host.hook(
                        table.key(),
                        name,
                        line.word(3),
                        drops,
                        dormant.contains(table) ? Ranges.NONE : family,
                        line.origin()));
            } else if (line.word(0).equals("include") || (line.word(0).equals("policy") && !hooked)) {
                host.unread(line.origin());
            } else if (!line.word(0).matches("policy|comment|flags|devices")) {
                rules.add(new Pending(table, name, line, false));
            }
        }
    }

    private List<List<String>> members(Table table, String set) {
        return sets.computeIfAbsent(table.key() + " " + set, _ -> new ArrayList<>());
    }
}
