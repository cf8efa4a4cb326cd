package app.metes.formats.config.docker;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.ReportFields.Entry;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Place;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code docker info}: versions, and what the daemon sets for every container. */
public final class DockerInfoFormat extends ConfigurationFormat {
    private static final Pattern SERVER_VERSION = Pattern.compile("^\\s*+Server Version:");
    private static final Pattern DAEMON_FIELD = Pattern.compile("^\\s*+(Containers|Storage Driver|Kernel Version):");
    private static final Pattern OPEN_API = Pattern.compile("API is accessible on https?://(\\S++) without");

    public DockerInfoFormat() {
        super(FormatDescriptor.of("docker-info", "Output of docker info")
                .about("`docker info`, as text or JSON", "Versions, and the daemon's defaults.")
                .provenInLab()
                .by(sample -> sample.isJson()
                        ? (sample.has("Containers") && sample.has("Images") && sample.has("Driver"))
                                || (sample.has("ServerVersion")
                                        && sample.hasAny("KernelVersion", "OSType", "SecurityOptions"))
                        : sample.anyLine(SERVER_VERSION) && sample.anyLine(DAEMON_FIELD)));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            ReportFields fields = new ReportFields(file);
            file.reading().record();
            boolean windows = fields.first("ostype")
                    .filter(os -> os.value().equals("windows"))
                    .isPresent();
            fields.version("docker", "serverversion", "engine/version");
            fields.version("containerd", "containerd/version", "containerdversion", "containerdcommit/id");
            fields.version("runc", "runc/version", "runcversion", "runccommit/id");
            fields.version(windows ? "windows" : "kernel", "kernelversion");
            fields.first("name")
                    .ifPresent(name ->
                            file.reading().host(name.value(), name.origin().place()));
            if (fields.first("kernelversion").isEmpty()) {
                file.reading().warn(Place.WHOLE_FILE, "No kernel version is given; the output may be cut short.");
            }
            Sandbox daemon = new Sandbox(Engine.DAEMON, file.atLine(1));
            fields.first("defaultruntime")
                    .ifPresent(entry -> daemon.runtime()
                            .state(
                                    entry.value(),
                                    entry.origin(),
                                    "The daemon's default runtime is " + entry.value() + "."));
            for (String proxy : List.of("httpproxy", "httpsproxy")) {
                fields.first(proxy)
                        .ifPresent(entry -> daemon.variables()
                                .add(new Variable(
                                        proxy.replace("proxy", "_proxy"), entry.value(), false, entry.origin())));
            }
            openApi(fields, daemon);
            if (!windows && fields.first("kernelversion").isPresent()) {
                securityOptions(fields, daemon);
            }
            site.addSurrounding(daemon);
        }
    }

    private static void openApi(ReportFields fields, Sandbox daemon) {
        for (Entry entry : fields.all()) {
            Matcher api = OPEN_API.matcher(entry.value());
            if (api.find()) {
                daemon.add(
                        Kind.RUNTIME_API,
                        "tcp://" + api.group(1),
                        "The daemon serves its API here without encryption.",
                        entry.origin());
            }
        }
    }

    private static void securityOptions(ReportFields fields, Sandbox daemon) {
        Map<String, Origin> options = new HashMap<>();
        Origin heading = null;
        for (Entry entry : fields.all()) {
            int at = entry.path().indexOf("/securityoptions");
            if (at >= 0) {
                heading = heading == null ? entry.origin() : heading;
                String words = entry.path().substring(at + "/securityoptions".length()) + " " + entry.value();
                Arrays.stream(words.split("[/=,\\s]+")).forEach(word -> options.putIfAbsent(word, entry.origin()));
            }
        }
        options.remove("");
        if (heading == null || options.isEmpty()) {
            return;
        }
        Origin users = options.getOrDefault("userns", options.get("rootless"));
        if (users != null) {
            daemon.flag(Flag.HOST_USERS).state(false, users, "The daemon puts its containers in a user namespace.");
        }
        Origin noNewPrivileges = options.get("no-new-privileges");
        if (noNewPrivileges != null) {
            daemon.flag(Flag.NEW_PRIVILEGES).state(false, noNewPrivileges, "The daemon sets no_new_privs by default.");
        }
        Optional<Entry> cgroups = fields.first("cgroupversion");
        cgroups.ifPresent(version -> daemon.flag(Flag.HOST_CGROUP)
                .state(
                        version.value().equals("1"),
                        version.origin(),
                        "This is the default on cgroup v" + version.value() + "."));
        if (!options.containsKey("apparmor")) {
            daemon.flag(Flag.APPARMOR_OFF).leaveUnknown(heading, "The daemon does not use AppArmor.");
        }
        if (!options.containsKey("selinux")) {
            daemon.flag(Flag.SELINUX_OFF).leaveUnknown(heading, "The daemon does not use SELinux.");
        }
        if (!options.containsKey("seccomp") || options.containsKey("unconfined")) {
            daemon.seccomp().state(new Seccomp.Off(), heading, "The daemon applies no seccomp filter.");
        } else if (options.containsKey("profile")
                && !options.containsKey("default")
                && !options.containsKey("builtin")) {
            daemon.seccomp().leaveUnknown(heading, "The daemon has a seccomp profile of its own.");
        }
    }
}
