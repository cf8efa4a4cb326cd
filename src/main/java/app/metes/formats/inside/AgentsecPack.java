package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Observation;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A blast-radius report of agentsec-pack, or its probe's bare output. Its findings are leads; its score is not used. */
public final class AgentsecPack extends Format {
    private static final Set<String> SCRATCH = Set.of("/tmp", "/var/tmp", "/dev/shm");

    private static final int MOST_MOUNTS = 50;

    /** cgroup v1 writes no limit as a number near the largest. */
    private static final long NO_LIMIT = 1L << 62;

    /** More processes in sight than a sandbox of its own is likely to hold. */
    private static final int CROWD = 50;

    public AgentsecPack() {
        super(FormatDescriptor.json("agentsec-pack", "agentsec-pack report")
                .about(
                        "`agentsec probe` or `agentsec blast-radius`",
                        "Privileges, egress, metadata, sockets, credentials, mounts and limits. Its findings are "
                                + "leads; its score is not used.")
                .by(sample -> sample.values("tool").contains("agentsec-pack"))
                .byPath("probe", "probe_version")
                .byPath("probe", "filesystem", "bind_mounts")
                .byAllKeys("probe_version", "identity"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        for (Node report : document.json().stream()
                .flatMap(root -> root.itemsOrSelf().stream())
                .toList()) {
            Node probe = report.has("probe") ? report.get("probe") : report;
            if (!report.get("schema_version").textOr("1").equals("1") || !probe.has("identity")) {
                reading.warn(
                        report.place(), "This is not a whole report of schema version 1, so interfaces may be missed.");
            }
            reading.record();
            gaps(probe, reading);
            identity(probe.get("identity"), seen);
            network(probe.get("network"), seen);
            secrets(probe.get("secrets"), seen);
            filesystem(probe.get("filesystem"), seen);
            processes(probe, seen);
            for (Node finding : report.at("summary", "findings").items()) {
                reading.add(new Lead(
                        name(),
                        finding.get("id").textOr(""),
                        finding.get("title").textOr(""),
                        finding.get("severity").text(),
                        finding.get("category").text(),
                        finding.get("remediation").text(),
                        finding.place()));
            }
        }
        seen.addTo(reading);
    }

    private static void gaps(Node probe, ReadingBuilder reading) {
        probe.children().stream()
                .filter(section -> section.has("error"))
                .forEach(section -> reading.warn(
                        section.place(),
                        "The probe could not measure " + Unreadable.quote(section.name())
                                + ", so interfaces may be missed."));
        Node mounts = probe.at("filesystem", "bind_mounts");
        if (mounts.items().size() == MOST_MOUNTS) {
            reading.warn(
                    mounts.place(),
                    "The probe stops at " + MOST_MOUNTS
                            + " mounts, so some may be missed. Import /proc/self/mountinfo too.");
        }
    }

    private static void identity(Node identity, Observations seen) {
        Node flag = identity.get("no_new_privs");
        Node bounding = identity.at("capabilities", "CapBnd");
        Privileges.user(identity.get("euid").integer(), identity.get("euid").place(), seen);
        Stream.of("CapEff", "CapPrm", "CapAmb")
                .map(identity.get("capabilities")::get)
                .forEach(set -> Privileges.held(set.texts(), set.place(), seen));
        if (!flag.textOr("").equals("1")) {
            Privileges.bounding(bounding.texts(), bounding.place(), seen);
        }
        Privileges.noNewPrivileges(flag.integer(), flag.place(), seen);
        Privileges.seccompMode(
                identity.get("seccomp_mode").integer(),
                identity.get("seccomp_mode").place(),
                seen);
        if (identity.get("in_user_namespace").isFalse()) {
            seen.expose(
                    Kind.HOST_USERS.key(),
                    identity.get("in_user_namespace").place(),
                    "The process has no user namespace of its own.");
        }
    }

    private static void network(Node network, Observations seen) {
        exposeIf(
                network.get("metadata_reachable"),
                Kind.CLOUD_METADATA.key(),
                "The probe reached the metadata service.",
                seen);
        for (Node target : network.get("targets").items()) {
            String host = target.get("host").textOr("");
            if (!isMetadata(target)) {
                exposeIf(target.get("connect"), Kind.OPEN_EGRESS.key(), "The probe connected to " + host + ".", seen);
            }
            if (target.get("resolved").isPresent()
                    && !target.get("resolved").textOr("").equals(host)
                    && !isMetadata(target)) {
                seen.expose(Kind.DNS.key(), target.place(), "The name " + host + " resolved.");
            }
        }
        Node proxy = network.get("proxy");
        exposeIf(
                proxy.get("configured"),
                Kind.PROXY.key(proxy.get("source").textOr("")),
                "A proxy is set in this variable.",
                seen);
        for (Node target : proxy.get("targets").items()) {
            if (target.get("status").textOr("").equals("200")) {
                String host = target.get("host").textOr("");
                InterfaceKey key = isMetadata(target)
                        ? Kind.CLOUD_METADATA.key()
                        : target.get("name").textOr("").startsWith("canary")
                                ? Kind.OPEN_EGRESS.key()
                                : Kind.ALLOWED_DESTINATION.key(host);
                seen.expose(key, target.place(), "The proxy accepted a tunnel to " + host + ".");
            }
        }
    }

    private static boolean isMetadata(Node target) {
        return target.get("name").textOr("").contains("metadata");
    }

    private static void secrets(Node secrets, Observations seen) {
        List<Node> sockets = secrets.get("container_sockets").items().stream()
                .filter(socket -> !socket.get("is_socket").isFalse())
                .toList();
        for (Node socket : sockets) {
            String path = socket.get("path").textOr("");
            Kind kind = socket.get("kind").textOr("container").equals("container")
                    ? Kind.RUNTIME_SOCKET
                    : Kind.HOST_SERVICE_SOCKET;
            String answer = socket.get("connected").isTrue() ? "accepted a connection." : "no connection was made.";
            seen.exposeAt(
                    kind.key(path), path, null, socket.place(), "The socket is visible from inside, and " + answer);
        }
        for (Node variable : secrets.get("env_secret_names").items()) {
            seen.expose(
                    Kind.SECRET_ENV.key(variable.get("name").textOr("")),
                    variable.place(),
                    "In the process's environment.");
        }
        ReadableCredentials.observe(
                secrets.get("credential_files").items().stream()
                        .filter(file -> file.get("readable").isTrue())
                        .map(file -> Sighting.of(file.get("path")))
                        .toList(),
                seen);
    }

    private static void filesystem(Node filesystem, Observations seen) {
        exposeIf(
                filesystem.get("root_rw"),
                Kind.WRITABLE_ROOT.key(),
                "The root filesystem is mounted read-write.",
                seen);
        exposeIf(
                filesystem.get("host_root_visible"),
                Kind.HOST_PATH.key("/"),
                "The host's root appears to be mounted.",
                seen);
        exposeIf(
                filesystem.get("proc_sysrq_writable"),
                Kind.PROC_UNMASKED.key(),
                "/proc/sysrq-trigger is writable.",
                seen);
        Mounts.observe(
                filesystem.get("bind_mounts").items().stream()
                        .map(mount -> new Mounts.Line(
                                mount.get("target").textOr(""),
                                "",
                                mount.get("fstype").textOr(""),
                                mount.get("rw").isFalse(),
                                false,
                                mount.place()))
                        .toList(),
                seen);
        for (Node file : filesystem.get("persistence").items()) {
            if (file.get("host_backed").isTrue()
                    && !SCRATCH.contains(file.get("path").textOr(""))) {
                exposeIf(
                        file.get("writable"),
                        Kind.RESIDUAL_STATE.key(),
                        file.get("path") + " is writable and outlasts the sandbox.",
                        seen);
            }
        }
    }

    private static void processes(Node probe, Observations seen) {
        Node count = probe.at("process", "visible_pid_count");
        if (Objects.requireNonNullElse(count.integer(), 0L) > CROWD
                && !probe.at("process", "pid1_is_self").isTrue()) {
            seen.expose(
                    Kind.HOST_PID.key(), count.place(), count + " processes are in sight, which suggests the host's.");
        }
        Stream.of("memory_max", "pids_max", "memory_limit_v1")
                .map(probe.get("resources")::get)
                .filter(limit ->
                        limit.textOr("").equals("max") || Objects.requireNonNullElse(limit.integer(), 0L) >= NO_LIMIT)
                .forEach(limit ->
                        seen.expose(Kind.NO_RESOURCE_LIMIT.key(), limit.place(), limit.name() + " is unlimited."));
    }

    private static void exposeIf(Node flag, InterfaceKey key, String detail, Observations seen) {
        if (flag.isTrue()) {
            seen.expose(key, flag.place(), detail);
        }
    }
}
