package app.metes.model.catalogue;

import app.metes.model.net.Endpoint;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.model.target.Destination;
import java.util.Optional;
import java.util.stream.Stream;

/** The one table of well-known addresses and names. */
public enum KnownAddresses {
    /** The clouds' metadata and credential services. */
    METADATA("""
            169.254.169.0/24 169.254.170.0/24 fd00:ec2::/64 fd20:ce::254 100.100.100.200 168.63.129.16
            metadata metadata.google.internal metadata.goog instance-data instance-data.ec2.internal"""),
    LINK_LOCAL("169.254.0.0/16 fe80::/10"),
    LOOPBACK("127.0.0.0/8 ::1 0.0.0.0 :: localhost *.localhost"),
    /** What Docker, Podman and small clusters call the host, and the gateways that they give out first. */
    OWN_HOST("""
            host-gateway host.docker.internal gateway.docker.internal host.containers.internal host.minikube.internal
            host.k3d.internal 172.17.0.1 10.88.0.1 10.0.2.2"""),
    /** The blocks from which they make further networks. */
    RUNTIMES_NETWORKS("172.16.0.0/12 10.88.0.0/15"),
    /** Where agents send their requests unless they are told otherwise. */
    MODEL_MAKERS("api.anthropic.com api.openai.com chatgpt.com generativelanguage.googleapis.com"),
    /** Forges, registries, stores, chats and models' APIs. A workload can send data to anyone's account there. */
    TAKING_UPLOADS("""
            github.com api.github.com gist.github.com uploads.github.com gitlab.com bitbucket.org codeberg.org
            registry.npmjs.org registry.yarnpkg.com upload.pypi.org test.pypi.org crates.io rubygems.org www.nuget.org
            registry-1.docker.io ghcr.io quay.io huggingface.co s3.amazonaws.com storage.googleapis.com
            www.googleapis.com docs.google.com slack.com hooks.slack.com discord.com api.telegram.org pastebin.com
            webhook.site sentry.io api.anthropic.com api.openai.com chatgpt.com generativelanguage.googleapis.com""");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Ranges hosts;

    KnownAddresses(String written) {
        hosts = Ranges.union(Stream.of(written.split("\\s+"))
                .map(one -> Destination.of(Endpoint.of(one, null), false).hosts())
                .toList());
    }

    public Ranges hosts() {
        return hosts;
    }

    public boolean has(Endpoint endpoint) {
        return HostSets.contains(hosts, endpoint);
    }

    public boolean has(String host) {
        return has(Endpoint.of(host, null));
    }

    /** The interface that a model's base address opens. Empty where it is blank, a variable, or the maker's own. */
    public static Optional<InterfaceKey> redirectedModel(String url) {
        String authority = Endpoint.withoutCredentials(url.strip())
                .replaceFirst("^\\w++://", "")
                .split("[/?#]", 2)[0];
        return authority.isEmpty() || authority.matches("(?s).*[${].*") || MODEL_MAKERS.has(Endpoint.parse(authority))
                ? Optional.empty()
                : Optional.of(Kind.MODEL_ADDRESS.key(authority));
    }
}
