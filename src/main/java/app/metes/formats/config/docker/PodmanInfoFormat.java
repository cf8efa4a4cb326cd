package app.metes.formats.config.docker;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Version;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** {@code podman info}, as YAML or JSON: versions, and what Podman sets for every container. */
public final class PodmanInfoFormat extends ConfigurationFormat {
    private static final String USUAL_PROFILE = "/usr/share/containers/seccomp.json";

    public PodmanInfoFormat() {
        super(FormatDescriptor.of("podman-info", "Output of podman info")
                .about("`podman info`, as YAML or JSON", "Versions, and Podman's defaults.")
                .provenInLab()
                .byPath("host", "buildahVersion")
                .byPath("host", "BuildahVersion"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node root : file.objects()) {
                Node host = root.get("host");
                Node runtime = host.any("ociRuntime").get("name");
                Sandbox podman = new Sandbox(Engine.DAEMON, file.at(root));
                podman.startedWith(Platform.PODMAN);
                version("podman", root.at("version", "Version"), file);
                version("kernel", host.get("kernel"), file);
                file.reading()
                        .host(
                                host.get("hostname").textOr(""),
                                host.get("hostname").place());
                version(
                        runtime.textOr("").replace("runsc", "gvisor"),
                        host.any("ociRuntime").get("version"),
                        file);
                if (runtime.isScalar()) {
                    podman.runtime()
                            .state(
                                    runtime.textOr(""),
                                    file.at(runtime),
                                    "Podman's default runtime is " + runtime + ".");
                }
                Node cgroups = host.get("cgroupVersion");
                if (cgroups.isScalar()) {
                    podman.flag(Flag.HOST_CGROUP)
                            .state(
                                    !cgroups.textOr("").equals("v2"),
                                    file.at(cgroups),
                                    "This is the default on cgroup " + cgroups + ".");
                }
                security(host.get("security"), podman, file);
                file.reading().record();
                site.addSurrounding(podman);
            }
        }
    }

    private static void security(Node security, Sandbox podman, SourceFile file) {
        Node rootless = security.get("rootless");
        if (rootless.bool() != null) {
            podman.flag(Flag.HOST_USERS)
                    .state(
                            rootless.isFalse(),
                            file.at(rootless),
                            rootless.isTrue()
                                    ? "Podman runs rootless, so root inside is an ordinary user of the host."
                                    : "Root runs Podman, so its user ids are the host's.");
        }
        if (!security.get("apparmorEnabled").isTrue()) {
            podman.flag(Flag.APPARMOR_OFF)
                    .leaveUnknown(file.at(security.get("apparmorEnabled")), "Podman does not use AppArmor here.");
        }
        if (!security.get("selinuxEnabled").isTrue()) {
            podman.flag(Flag.SELINUX_OFF)
                    .leaveUnknown(file.at(security.get("selinuxEnabled")), "Podman does not use SELinux here.");
        }
        Node profile = security.get("seccompProfilePath");
        if (security.get("seccompEnabled").isFalse() || profile.textOr("").equals("unconfined")) {
            podman.seccomp().state(new Seccomp.Off(), file.at(security), "Podman applies no seccomp filter here.");
        } else if (!Set.of("", USUAL_PROFILE).contains(profile.textOr(""))) {
            podman.seccomp().state(new Seccomp.Named(profile.textOr("")), file.at(profile));
        }
        Node capabilities = security.get("capabilities");
        Stream.of(capabilities.textOr("").split(","))
                .map(Capabilities::normalise)
                .filter(name -> !name.isEmpty() && !Capabilities.DEFAULT.contains(name))
                .forEach(name -> podman.add(
                        Kind.CAPABILITY,
                        name,
                        "Podman gives it to every container that does not drop it.",
                        file.at(capabilities)));
    }

    private static void version(String component, Node written, SourceFile file) {
        Matcher release = ReportFields.RELEASE.matcher(written.textOr(""));
        if (!component.isEmpty() && release.find()) {
            file.reading().add(new Version(component, release.group(1), written.place()));
        }
    }
}
