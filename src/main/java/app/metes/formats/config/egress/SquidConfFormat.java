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
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.StepMap;
import app.metes.model.net.Traffic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Squid's configuration. The first http_access line that matches decides, and where none does, the opposite of the last. */
public final class SquidConfFormat extends ConfigurationFormat {
    private static final Pattern ACCESS = Pattern.compile("(?m)^[ \\t]*+http_access[ \\t]++(?:allow|deny)[ \\t]");
    /** The lines that match more than they seem to, each with what to tell its reader. */
    private static final Map<String, String> HINTS = new TreeMap<>(Map.of(
            "acl \\S+ dstdomain (?!-n).*",
            " Without the option -n, dstdomain also matches a bare address by its reverse name, which the owner of that address chooses.",
            "acl \\S+ dst (?!-n).*",
            " Without the option -n, dst also matches a name by any one of its addresses, which the owner of that name chooses.",
            "http_access allow .*\\bmanager\\b.*",
            " The ACL manager matches the path /squid-internal-mgr/ on any host."));
    /** These bring in other rules, or change a request's destination after http_access has let it through. */
    private static final Set<String> NOT_FOLLOWED =
            KnownKeys.words("include if url_rewrite_program redirect_program adaptation_access");
    /** Where Java and POSIX read a pattern alike, and it cannot take long. */
    private static final Pattern FLAT =
            Pattern.compile("(?:\\[(?:[^\\[\\]\\\\&]|\\\\\\.)++]|\\\\[.\\[\\]]|[^\\[\\]\\\\()|{])++");

    private static final String NOT_IN_THE_LAB = "(https_port|ssl_bump|cache_peer) .*|http_port \\S+ .+";

    private static final String TITLE = "An http_access line";
    /** These tell clients or requests apart, and not destinations. */
    private static final Set<String> CIRCUMSTANCES = KnownKeys.words(
            "src srcdomain arp method proto time proxy_auth ident browser localport myport myportname localip maxconn urlpath_regex");

    private static final List<String> SOME_V4 = List.of("1.2.3.4", "203.0.113.255", "98.76.54.100");
    private static final List<String> SOME_V6 = List.of("[2001:db8::1]", "[2a0b:cdef:3456:789::]", "2001:db8::1");

    /**
     * What an ACL surely matches, and what it may.
     *
     * @param avoidable whether the sender chooses if the rest matches, so that a denial stops none of it
     */
    private record Acl(Traffic surely, Traffic perhaps, Certainty certainty, boolean avoidable) {
        static final Acl UNREAD = new Acl(Traffic.NONE, Traffic.ALL, Certainty.UNREAD, false);
        static final Acl SOMETIMES = new Acl(Traffic.NONE, Traffic.ALL, Certainty.SOMETIMES, false);

        static Acl exactly(Traffic traffic) {
            return new Acl(traffic, traffic, Certainty.ALWAYS, true);
        }

        /** Also matches whichever of the others the sender makes it match. */
        static Acl atLeast(Traffic listed, Ranges others) {
            return new Acl(listed, listed.or(Traffic.to(others)), Certainty.UNREAD, true);
        }

        Acl or(Acl other) {
            return new Acl(
                    surely.or(other.surely),
                    perhaps.or(other.perhaps),
                    certainty.and(other.certainty),
                    avoidable && other.avoidable);
        }

        Acl not() {
            return new Acl(Traffic.ALL.minus(perhaps), Traffic.ALL.minus(surely), certainty, false);
        }
    }

    private static final Map<String, Acl> BUILT_IN = Map.of(
            "all", Acl.exactly(Traffic.ALL),
            "manager", Acl.atLeast(Traffic.NONE, HostSets.ALL),
            "to_localhost", Acl.atLeast(Traffic.NONE, HostSets.NAMES),
            "to_linklocal", addresses(List.of("169.254.0.0/16", "fe80::/10"), false),
            "localhost", Acl.SOMETIMES,
            "CONNECT", Acl.SOMETIMES);

    private record Line(List<String> words, Origin origin) {
        boolean matches(String pattern) {
            return String.join(" ", words).matches(pattern);
        }
    }

    public SquidConfFormat() {
        super(FormatDescriptor.of("squid-conf", "Squid configuration")
                .about(
                        "`cat /etc/squid/squid.conf`",
                        "What may leave. The first `http_access` line that matches decides.")
                .provenInLab()
                .onlyIf(sample -> sample.syntax() == Sample.Syntax.TEXT && !sample.has("apiVersion"))
                .by(sample -> ACCESS.matcher(sample.text()).find()));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            List<Line> lines = lines(file);
            if (lines.stream().anyMatch(line -> line.matches(NOT_IN_THE_LAB))) {
                file.reading().unproven();
            }
            String hints = HINTS.entrySet().stream()
                    .filter(hint -> lines.stream().anyMatch(line -> line.matches(hint.getKey())))
                    .map(Map.Entry::getValue)
                    .collect(Collectors.joining());
            RuleReport.proxy(passage(file, lines), hints, site);
        }
    }

    private static Passage passage(SourceFile file, List<Line> lines) {
        Map<String, List<Acl>> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        BUILT_IN.forEach((name, acl) -> parts.put(name, new ArrayList<>(List.of(acl))));
        boolean verifiesHost = lines.stream()
                .filter(line -> line.words().getFirst().equals("host_verify_strict"))
                .reduce((_, last) -> last)
                .filter(line -> line.words().contains("on"))
                .isPresent();
        RuleChain chain = new RuleChain();
        for (Line line : lines) {
            List<String> words = line.words();
            if (words.getFirst().equals("acl") && words.size() > 2) {
                parts.computeIfAbsent(words.get(1), _ -> new ArrayList<>())
                        .add(acl(words.get(2), words.subList(3, words.size()), line.origin()));
            } else if (NOT_FOLLOWED.contains(words.getFirst())) {
                chain.rules().add(EgressRule.unread(line.origin(), "This " + words.getFirst() + " line"));
            } else if (!verifiesHost && line.matches("https?_port .*\\b(intercept|tproxy|transparent)\\b.*")) {
                // The rules see the Host header, and the request goes to the address that the client chose.
                chain.rules().add(EgressRule.unread(line.origin(), "Interception without host_verify_strict"));
            }
        }
        Map<String, Acl> acls = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        parts.forEach((name, each) -> acls.put(name, StepMap.fold(each, Acl.UNREAD, Acl::or)));
        acls.put("all", Acl.exactly(Traffic.ALL));
        EgressRule otherwise = EgressRule.always(Effect.DENY, file.atLine(1), TITLE);
        for (Line line : lines) {
            // Squid skips a line that names no ACL.
            if (line.matches("http_access (allow|deny) .+")) {
                file.reading().record();
                boolean denies = line.words().get(1).equals("deny");
                access(line, denies ? Effect.DENY : Effect.ALLOW, acls, chain);
                otherwise = EgressRule.always(
                        denies ? Effect.ALLOW : Effect.DENY,
                        line.origin(),
                        "Squid's default, the opposite of its last http_access line,");
            }
        }
        Passage.Gate gate = new Passage.Gate(chain, otherwise, Traffic.ALL);
        return new Passage(Traffic.of(HostSets.OUTSIDE, PortSets.TCP), List.of(gate), "requests", otherwise.origin());
    }

    /** A line becomes up to three rules, from what it surely matches to what it may match through an ACL that is not read. */
    private static void access(Line line, Effect effect, Map<String, Acl> acls, RuleChain chain) {
        List<Acl> all = line.words().stream()
                .skip(2)
                .map(name -> name.startsWith("!")
                        ? acls.getOrDefault(name.substring(1), Acl.UNREAD).not()
                        : acls.getOrDefault(name, Acl.UNREAD))
                .map(acl -> effect == Effect.DENY && acl.avoidable() ? Acl.exactly(acl.surely()) : acl)
                .toList();
        Traffic surer = Traffic.NONE;
        for (Certainty level : Certainty.values()) {
            Traffic match = all.stream()
                    .map(acl -> acl.certainty().compareTo(level) <= 0 ? acl.perhaps() : acl.surely())
                    .reduce(Traffic.ALL, Traffic::and);
            chain.rules().add(EgressRule.of(match.minus(surer), level, effect, line.origin(), TITLE));
            surer = match;
        }
    }

    private static Acl acl(String type, List<String> words, Origin origin) {
        boolean noLookups =
                words.stream().takeWhile(word -> word.matches("[-+][a-z]")).anyMatch("-n"::equals);
        List<String> values =
                words.stream().filter(word -> !word.matches("[-+][a-z-]")).toList();
        if (CIRCUMSTANCES.contains(type)) {
            return type.equals("src") && values.contains("all") ? Acl.exactly(Traffic.ALL) : Acl.SOMETIMES;
        }
        if (values.stream().anyMatch(value -> value.startsWith("\"") || value.startsWith("parameters("))) {
            origin.warn("This list is kept in another file, which is not read. Put its entries in the acl line.");
            return Acl.UNREAD;
        }
        return switch (type) {
            case "port" ->
                HostSets.each(values, PortSets::ports)
                        .map(Traffic::on)
                        .map(Acl::exactly)
                        .orElse(Acl.UNREAD);
            case "dst" -> addresses(values, noLookups);
            case "dstdomain" -> domains(values, noLookups);
            case "dstdom_regex" ->
                new Acl(
                        Traffic.to(family(values, SOME_V4, HostSets.V4).or(family(values, SOME_V6, HostSets.V6))),
                        Traffic.ALL,
                        Certainty.UNREAD,
                        false);
            default -> Acl.UNREAD;
        };
    }

    private static Acl addresses(List<String> blocks, boolean noLookups) {
        return HostSets.each(blocks, HostSets::addresses)
                .map(Traffic::to)
                .map(listed -> noLookups ? Acl.exactly(listed) : Acl.atLeast(listed, HostSets.NAMES))
                .orElse(Acl.UNREAD);
    }

    /** Squid compares these as text, so a star or a block of addresses matches nothing. */
    private static Acl domains(List<String> names, boolean noLookups) {
        if (names.stream().anyMatch(name -> name.contains(":"))) {
            return Acl.UNREAD;
        }
        Traffic listed = Traffic.to(Ranges.union(names.stream()
                .filter(name -> !name.matches(".*[*/].*|\\.+|[\\d.]+-[\\d.]+"))
                .map(name -> name.startsWith(".")
                        ? HostSets.name(name.substring(1)).or(HostSets.name("*" + name))
                        : HostSets.addresses(name).orElseGet(() -> HostSets.name(name)))
                .toList()));
        return noLookups ? Acl.exactly(listed) : Acl.atLeast(listed, HostSets.V4.or(HostSets.V6));
    }

    /** Recognises the usual patterns for "any bare address". Only a short, flat pattern is run. */
    private static Ranges family(List<String> patterns, List<String> examples, Ranges family) {
        Predicate<String> flat = pattern -> pattern.length() <= 60
                && FLAT.matcher(pattern).matches()
                && pattern.replaceAll("[^*+?]", "").length() <= 5;
        try {
            return patterns.stream()
                            .filter(flat)
                            .map(Pattern::compile)
                            .anyMatch(pattern -> examples.stream().allMatch(pattern.asPredicate()))
                    ? family
                    : Ranges.NONE;
        } catch (PatternSyntaxException _) {
            return Ranges.NONE;
        }
    }

    private static List<Line> lines(SourceFile file) {
        List<Line> lines = new ArrayList<>();
        List<String> texts = file.document().lines();
        for (int i = 0; i < texts.size(); i++) {
            Origin origin = file.atLine(i + 1L);
            StringBuilder text = new StringBuilder(texts.get(i).strip());
            while (!text.isEmpty()
                    && text.charAt(0) != '#'
                    && text.charAt(text.length() - 1) == '\\'
                    && i + 1 < texts.size()) {
                text.deleteCharAt(text.length() - 1).append(texts.get(++i).strip());
            }
            List<String> words = Stream.of(text.toString().split("\\s+"))
                    .takeWhile(word -> !word.startsWith("#"))
                    .toList();
            if (!words.isEmpty()) {
                lines.add(new Line(words, origin));
            }
        }
        return lines;
    }
}
