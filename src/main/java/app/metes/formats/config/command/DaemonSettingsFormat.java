package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.SecurityOptions;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Docker's {@code daemon.json}: the flags of dockerd, and of the runtimes that it starts. */
public final class DaemonSettingsFormat extends ConfigurationFormat {
    private static final Set<String> OWN_KEYS = KnownKeys.words("""
            icc userns-remap no-new-privileges default-runtime seccomp-profile userland-proxy live-restore log-driver log-opts
            storage-driver exec-opts registry-mirrors insecure-registries default-address-pools default-ulimits
            default-cgroupns-mode selinux-enabled authorization-plugins data-root ip6tables fixed-cidr fixed-cidr-v6 tlsverify""");
    private static final KnownKeys KEYS =
            KnownKeys.of(String.join(" ", OWN_KEYS) + """
             allow-direct-routing allow-nondistributable-artifacts api-cors-header bip bip6 bridge bridge-accept-fwmark builder
            cdi-spec-dirs cgroup-parent cluster-* containerd containerd-* cpu-rt-* cri-containerd debug default-gateway
            default-gateway-v6 default-init default-ipc-mode default-network-opts default-shm-size default-stop-timeout
            deprecated-key-path dns dns-* exec-root experimental features firewall-backend graph group host-gateway-ip* hosts
            init init-path ip ip-forward ip-forward-no-drop ip-masq iptables ipv6 labels log-format log-level max-* metrics-addr
            min-api-version mtu network-* node-generic-resources oom-score-adjust pidfile proxies raw-logs resolv-conf rootless
            runtimes shutdown-timeout storage-opts swarm-* tls tlscacert tlscert tlskey userland-proxy-path""").unread(KindSets.EVERYTHING, "nri-opts");

    public DaemonSettingsFormat() {
        super(FormatDescriptor.json("docker-daemon", "Docker's daemon.json")
                .about("`/etc/docker/daemon.json`", "The daemon's defaults, runtimes and TCP addresses.")
                .checkedAgainst("the reference of dockerd 29.7.2")
                .byAnyKey(OWN_KEYS)
                .byPath("runtimes", "*", "path")
                .byPath("runtimes", "*", "runtimeType")
                .by(sample -> sample.name().equals("daemon.json")
                        && sample.hasAny("hosts", "iptables", "bip", "dns", "features", "builder", "debug"))
                .whenNamed(Sample::isJson));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node root : file.objects()) {
                Sandbox daemon = new Sandbox(Engine.DAEMON, file.at(root));
                KEYS.check(root, daemon, file);
                root.children().stream()
                        .filter(key -> !"".equals(key.text()))
                        .forEach(key -> setting(key, daemon, file));
                root.get("runtimes").fields().forEach((name, runtime) -> runtime(name, runtime, file, site));
                file.reading().record();
                site.addSurrounding(daemon);
            }
        }
    }

    private static void setting(Node key, Sandbox daemon, SourceFile file) {
        Origin origin = file.at(key);
        String value = key.textOr("");
        switch (key.name()) {
            case "default-runtime" ->
                daemon.runtime().state(value, origin, "The daemon's default runtime is " + value + ".");
            case "no-new-privileges" ->
                daemon.flag(Flag.NEW_PRIVILEGES)
                        .state(!key.isTrue(), origin, key.isTrue() ? "The daemon sets no_new_privs by default." : "");
            case "userns-remap" -> daemon.flag(Flag.HOST_USERS).state(value.matches("|(0|root)(:.*)?"), origin);
            case "default-cgroupns-mode" -> daemon.flag(Flag.HOST_CGROUP).state(!value.equals("private"), origin);
            case "seccomp-profile" -> SecurityOptions.apply("seccomp=" + value, daemon, origin);
            case "selinux-enabled" -> {
                if (!key.isTrue()) {
                    daemon.flag(Flag.SELINUX_OFF).leaveUnknown(origin, "The daemon does not use SELinux.");
                }
            }
            case "iptables" -> {
                if (!key.isTrue()) {
                    daemon.network()
                            .leaveUnknown(
                                    origin,
                                    "The daemon sets no firewall rules, so an internal network may lead further.");
                }
            }
            case "hosts" ->
                key.itemsOrSelf().stream()
                        .filter(host -> host.textOr("").startsWith("tcp://"))
                        .forEach(host -> daemon.add(
                                Kind.RUNTIME_API,
                                host.textOr(""),
                                "The daemon serves its API here, "
                                        + (key.parent().get("tlsverify").isTrue()
                                                ? "to callers with a certificate."
                                                : "to any caller."),
                                file.at(host)));
            case "proxies", "log-opts" ->
                key.fields().forEach((name, option) -> file.at(option).maskSecrets(name, option.textOr("")));
            default -> {} // The others change nothing at a container's boundary.
        }
    }

    /** A runtime that is only listed serves no container. */
    private static void runtime(String name, Node runtime, SourceFile file, Site site) {
        Node program = runtime.any("path", "runtimeType");
        site.defineRuntime(name, program.textOr(""));
        if (PosixPaths.baseName(program.textOr("")).equals("runsc")) {
            site.addSurrounding(new MonitorFlags(
                            Stream.concat(Stream.of(program), runtime.get("runtimeArgs").items().stream())
                                    .map(word -> new Word(word.textOr(""), file.at(word)))
                                    .toList())
                    .read());
        }
    }
}
