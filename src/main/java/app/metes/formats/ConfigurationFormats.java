package app.metes.formats;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.command.BubblewrapFormat;
import app.metes.formats.config.command.DaemonSettingsFormat;
import app.metes.formats.config.command.DockerRunFormat;
import app.metes.formats.config.command.MonitorFormat;
import app.metes.formats.config.compose.ComposeFormat;
import app.metes.formats.config.compose.DevContainerFormat;
import app.metes.formats.config.compose.EnvFileFormat;
import app.metes.formats.config.docker.DockerInfoFormat;
import app.metes.formats.config.docker.DockerVersionFormat;
import app.metes.formats.config.docker.InspectFormat;
import app.metes.formats.config.docker.NetworkInspectFormat;
import app.metes.formats.config.docker.PodmanInfoFormat;
import app.metes.formats.config.docker.VolumeInspectFormat;
import app.metes.formats.config.hosted.EcsTaskFormat;
import app.metes.formats.config.hosted.GitLabRunnerFormat;
import app.metes.formats.config.hosted.WorkflowFormat;
import app.metes.formats.config.kernel.EffectiveStateFormat;
import app.metes.formats.config.kubernetes.ContainerdFormat;
import app.metes.formats.config.kubernetes.KubernetesFormat;
import app.metes.formats.config.microvm.FirecrackerFormat;
import app.metes.formats.config.nsjail.NsjailFormat;
import app.metes.formats.config.oci.CrictlFormat;
import app.metes.formats.config.oci.OciConfigFormat;
import app.metes.formats.config.oci.RuntimeVersionFormat;
import app.metes.formats.config.oci.SeccompFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.unit.QuadletFormat;
import app.metes.formats.config.unit.SystemdFormat;
import java.util.List;
import java.util.stream.Stream;

/** The formats that describe a sandbox. */
public final class ConfigurationFormats {
    /**
     * Commands come late, since a manifest may hold one. A service that only starts one is read as that command. Networks
     * follow their containers. The effective state is last, since it is compared with the others.
     */
    private static final List<ConfigurationFormat> RUNTIMES = List.of(
            new InspectFormat(Engine.DOCKER),
            new InspectFormat(Engine.PODMAN),
            new InspectFormat(Engine.NERDCTL),
            new VolumeInspectFormat(),
            new CrictlFormat(),
            new OciConfigFormat(),
            new EcsTaskFormat(),
            new GitLabRunnerFormat(),
            new WorkflowFormat(),
            new ContainerdFormat(),
            new QuadletFormat(),
            new KubernetesFormat(),
            new NsjailFormat(),
            new ComposeFormat(),
            new DevContainerFormat(),
            new FirecrackerFormat(),
            new SeccompFormat(),
            new DockerInfoFormat(),
            new PodmanInfoFormat(),
            new RuntimeVersionFormat(),
            new DaemonSettingsFormat(),
            new EnvFileFormat(),
            new DockerVersionFormat(),
            new DockerRunFormat(),
            new BubblewrapFormat(),
            new MonitorFormat(),
            new SystemdFormat(),
            new NetworkInspectFormat(),
            new EffectiveStateFormat());

    /** Policies come after the workloads that they apply to. */
    public static final List<ConfigurationFormat> ALL =
            Stream.concat(RUNTIMES.stream(), SurveyFormats.POLICIES.stream()).toList();

    private ConfigurationFormats() {}
}
