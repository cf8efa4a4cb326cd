package app.metes.formats.config;

import app.metes.formats.config.docker.DockerInfoFormat;
import app.metes.formats.config.docker.DockerVersionFormat;
import app.metes.formats.config.docker.InspectFormat;
import app.metes.formats.config.kubernetes.KubernetesFormat;
import app.metes.formats.config.oci.SeccompFormat;
import app.metes.formats.config.sandbox.Engine;
import java.util.List;

/** The formats that describe a sandbox. */
public final class ConfigurationFormats {
    public static final List<ConfigurationFormat> ALL = List.of(
            new InspectFormat(Engine.DOCKER),
            new InspectFormat(Engine.PODMAN),
            new InspectFormat(Engine.NERDCTL),
            new KubernetesFormat(),
            new SeccompFormat(),
            new DockerInfoFormat(),
            new DockerVersionFormat());

    private ConfigurationFormats() {}
}
