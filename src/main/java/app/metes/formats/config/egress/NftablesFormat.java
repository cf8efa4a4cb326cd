package app.metes.formats.config.egress;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import java.util.List;
import java.util.regex.Pattern;

/** An nftables rule set, as nft lists it in text or JSON, or as a file that nft loads. */
public final class NftablesFormat extends ConfigurationFormat {
    private static final Pattern TABLE =
            Pattern.compile("^\\s*+(?:add table |table )(?:(?:ip6?|inet|bridge|netdev|arp) )?[\\w.-]++\\s*+(?:\\{|$)");
    private static final Pattern HOOK = Pattern.compile("\\btype (?:filter|nat|route) hook \\w++ ");

    public NftablesFormat() {
        super(FormatDescriptor.of("nftables", "nftables rules")
                .about(
                        "`nft list ruleset`, `nft -j list ruleset`, or a file for `nft -f`",
                        "What may leave, with sets, variables, verdict maps and concatenations. Every chain on a "
                                + "hook must accept.")
                .provenInLab()
                .byPath("nftables", "metainfo")
                .byPath("nftables", "chain")
                .by(sample ->
                        sample.anyLine(TABLE) && HOOK.matcher(sample.text()).find() && !sample.has("apiVersion")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        RuleReport.firewall(hosts(files), site);
    }

    static List<Netfilter> hosts(List<SourceFile> files) {
        return files.stream()
                .map(file -> new NftRuleSet(file)
                        .read(
                                file.document().sample().has("nftables")
                                        ? NftJson.statements(file)
                                        : NftText.statements(file)))
                .toList();
    }
}
