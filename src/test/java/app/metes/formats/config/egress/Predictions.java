package app.metes.formats.config.egress;

import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import java.util.List;

/** What the readers say of single packets, for the lab to compare with the kernel. */
public record Predictions(Traffic own, Traffic forwarded) {
    /** @param sender the addresses from which traffic is forwarded */
    public static Predictions of(List<String> files, List<String> host, List<String> sender) {
        List<SourceFile> sources = files.stream()
                .map(text -> new SourceFile(Document.of("rules", text), new ReadingBuilder("rules")))
                .toList();
        List<Netfilter> hosts =
                new IptablesFormat().recognises(sources.getFirst().document().sample())
                        ? IptablesFormat.hosts(sources)
                        : NftablesFormat.hosts(sources);
        return new Predictions(
                new EgressAnalysis(hosts.stream().map(Netfilter::own).toList(), addresses(host)).possible(),
                new EgressAnalysis(hosts.stream().map(Netfilter::forwarded).toList(), addresses(sender)).possible());
    }

    public boolean mayPass(boolean isForwarded, String protocol, String address, String port) {
        Ranges ports = PortSets.ports(port).orElseThrow().and(PortSets.protocol(protocol));
        return (isForwarded ? forwarded : own).meets(Traffic.of(addresses(List.of(address)), ports));
    }

    private static Ranges addresses(List<String> written) {
        return HostSets.each(written, HostSets::addresses).orElseThrow();
    }
}
