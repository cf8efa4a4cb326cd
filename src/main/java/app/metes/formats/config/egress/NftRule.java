package app.metes.formats.config.egress;

import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.egress.NftStatement.Term;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads one nftables rule. After a word that it does not know, it trusts only the verdict. */
final class NftRule {
    private static final Map<String, Effect> VERDICTS = Map.of(
            "accept",
            Effect.ALLOW,
            "masquerade",
            Effect.ALLOW,
            "snat",
            Effect.ALLOW,
            "drop",
            Effect.DENY,
            "reject",
            Effect.DENY,
            "return",
            Effect.RETURN,
            "jump",
            Effect.JUMP,
            "goto",
            Effect.GOTO);
    private static final Set<String> DIVERSIONS = KnownKeys.words("dnat redirect tproxy queue fwd dup vmap");
    private static final Pattern HARMLESS_XT =
            Pattern.compile("\"?(?:MASQUERADE|SNAT|LOG|NFLOG|MARK|CONNMARK|TCPMSS|REJECT)");
    private static final Pattern TAKES_ONE =
            Pattern.compile("comment|prefix|level|group|snaplen|queue-threshold|flags|packets|bytes|name");
    private static final Pattern OF_A_LIMIT = Pattern.compile("rate|over|until|burst|packets|\\d.*|[km]?bytes.*");
    private static final Pattern OPERATOR = Pattern.compile("[=!<>]=|[<>]|eq|ne");

    private final Netfilter host;
    private final String table;
    private final String chain;
    private final Function<String, List<List<String>>> sets;
    private final List<EgressRule> rules = new ArrayList<>();
    /** One for each member of a set of concatenations, and otherwise one. */
    private List<PacketMatch> matches = List.of(PacketMatch.ANY);

    private boolean lost;
    private int at;

    /** @param sets the members of a named set; none where they are not known */
    NftRule(Netfilter host, String table, String chain, Function<String, List<List<String>>> sets) {
        this.host = host;
        this.table = table;
        this.chain = chain;
        this.sets = sets;
    }

    List<EgressRule> read(NftStatement rule) {
        while (at < rule.terms().size()) {
            String word = rule.word(at);
            if (isVerdict(word)) {
                matches.forEach(match -> decide(match, word, rule.word(at + 1), rule.origin()));
                break;
            } else if (word.equals("xt")
                    && rule.word(at + 1).equals("target")
                    && !HARMLESS_XT.matcher(rule.word(at + 2)).matches()) {
                matches.forEach(match -> decide(match, word, "", rule.origin()));
                break;
            } else if (TAKES_ONE.matcher(word).matches() && !isVerdict(rule.word(at + 1))) {
                at += 2;
            } else if (word.equals("limit")) {
                narrow(match -> match.atMost(Certainty.SOMETIMES));
                do {
                    at++;
                } while (OF_A_LIMIT.matcher(rule.word(at)).matches());
            } else if (word.matches("counter|log|continue|notrack")) {
                at++;
            } else if (lost || !condition(rule)) {
                boolean rewrites =
                        word.matches("daddr|dport") && rule.word(at + 1).equals("set");
                lose();
                matches.stream().filter(_ -> rewrites).forEach(match -> decide(match, "dnat", "", rule.origin()));
                at++;
            }
        }
        return rules;
    }

    private static boolean isVerdict(String word) {
        return VERDICTS.containsKey(word) || DIVERSIONS.contains(word);
    }

    /** Reads a field or a concatenation of fields, and what it is compared with. */
    private boolean condition(NftStatement rule) {
        List<String> fields = new ArrayList<>();
        int next = at - 1;
        do {
            next += rule.word(next + 1).equals("meta") ? 2 : 1;
            String one = rule.word(next);
            String two = one + "_" + rule.word(next + 1);
            boolean fib = two.equals("fib_daddr") && rule.word(next + 2).equals("type");
            if (!fib && !PacketMatch.knows(two) && !PacketMatch.knows(one)) {
                return false;
            }
            fields.add(fib ? "dst-type" : PacketMatch.knows(two) ? two : one);
            next += fib ? 3 : PacketMatch.knows(two) ? 2 : 1;
        } while (rule.word(next).equals("."));
        String operator =
                OPERATOR.matcher(rule.word(next)).matches() || rule.word(next).equals("vmap")
                        ? rule.word(next++)
                        : "==";
        if (next >= rule.terms().size()
                || operator.matches("[<>]=?")
                || rule.word(next).matches("set|&|and|map|over")) {
            return false;
        }
        List<List<String>> members = new ArrayList<>(members(rule.terms().get(next++)));
        for (; rule.word(next).equals(",") && next + 1 < rule.terms().size(); next += 2) {
            members.addAll(members(rule.terms().get(next + 1)));
        }
        if (operator.equals("vmap") && members.isEmpty()) {
            return false;
        }
        at = next;
        compare(fields, operator, members, rule.origin());
        return true;
    }

    private void compare(List<String> fields, String operator, List<List<String>> members, Origin origin) {
        boolean negated = operator.matches("!=|ne");
        if (operator.equals("vmap") && matches.size() == 1) {
            for (List<String> member : members) {
                int colon = member.indexOf(":");
                List<String> verdict = member.subList(colon + 1, member.size());
                if (colon < 0 || verdict.isEmpty()) {
                    decide(matches.getFirst(), "vmap", "", origin);
                } else if (!verdict.getFirst().equals("continue")) {
                    decide(each(fields, member.subList(0, colon)), verdict.getFirst(), verdict.getLast(), origin);
                }
            }
            // Only traffic that the map leaves undecided meets the rest of the rule.
            narrow(match -> match.atMost(Certainty.SOMETIMES));
        } else if (operator.equals("vmap")) {
            matches.forEach(match -> decide(match, "vmap", "", origin));
        } else if (fields.size() == 1) {
            List<String> values = members.stream().map(NftRule::value).toList();
            narrow(match -> host.with(match, fields.getFirst(), negated, values));
        } else if (negated || matches.size() > 1 || members.isEmpty()) {
            narrow(match -> match.atMost(Certainty.UNREAD));
        } else {
            matches = members.stream().map(member -> each(fields, member)).toList();
        }
    }

    private PacketMatch each(List<String> fields, List<String> member) {
        PacketMatch match = matches.getFirst();
        String[] values = String.join(" ", member).split(" \\. ", -1);
        for (int i = 0; i < fields.size(); i++) {
            List<String> value =
                    values.length == fields.size() ? List.of(value(List.of(values[i].split(" ")))) : List.of();
            match = host.with(match, fields.get(i), false, value);
        }
        return match;
    }

    /** A member may be followed by its counter or comment. */
    private static String value(List<String> member) {
        return String.join(
                "",
                member.stream()
                        .takeWhile(word -> !word.matches("counter|comment|timeout|expires"))
                        .toList());
    }

    private List<List<String>> members(Term term) {
        List<List<String>> members = term.members();
        boolean named = members.size() == 1 && members.getFirst().getFirst().startsWith("@");
        return named ? sets.apply(members.getFirst().getFirst().substring(1)) : members;
    }

    private void decide(PacketMatch match, String verdict, String target, Origin origin) {
        Effect effect = VERDICTS.getOrDefault(verdict, Effect.DIVERT);
        boolean jumps = effect == Effect.JUMP || effect == Effect.GOTO;
        if (jumps && !host.has(table, target)) {
            rules.add(match.atMost(Certainty.UNREAD).rule(Effect.DIVERT, null, origin, chain));
        } else {
            rules.add(match.rule(effect, jumps ? host.chain(table, target) : null, origin, chain));
        }
    }

    private void lose() {
        lost = true;
        narrow(match -> match.atMost(Certainty.UNREAD));
    }

    private void narrow(UnaryOperator<PacketMatch> how) {
        matches = matches.stream().map(how).toList();
    }
}
