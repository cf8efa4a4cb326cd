package app.metes.formats.config.docker;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Place;
import app.metes.model.fact.Version;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code docker version}. Only the server's versions count: the client runs no container. */
public final class DockerVersionFormat extends ConfigurationFormat {
    private static final Pattern SECTION = Pattern.compile("^\\s*+(Client|Server):");
    private static final Pattern API_VERSION = Pattern.compile("(?i)^\\s*+API version:");

    private static final Pattern DESKTOP = Pattern.compile("Docker Desktop (\\d[\\d.]*+)");

    public DockerVersionFormat() {
        super(FormatDescriptor.of("docker-version", "Output of docker version")
                .about("`docker version` or `podman version`, as text or JSON", "The server's versions.")
                .provenInLab()
                .by(sample -> sample.isJson()
                        && Stream.of("ApiVersion", "APIVersion")
                                .anyMatch(api -> sample.has("Client", api)
                                        || sample.has("Server", api)
                                        || (sample.has(api) && sample.has("Version"))))
                .by(sample -> !sample.isJson() && sample.anyLine(SECTION) && sample.anyLine(API_VERSION)));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            ReportFields fields = new ReportFields(file);
            boolean podman = file.document().text().contains("Podman Engine");
            String[] engine = {"engine/version", "podmanengine/version", "version"};
            file.reading().record();
            if (podman && fields.first(engine).isEmpty()) {
                fields.version("podman", "client/version");
            } else if (fields.first(engine).isEmpty()) {
                file.reading()
                        .warn(
                                Place.WHOLE_FILE,
                                "Only the client's version is given. Run the command again where the daemon can be reached.");
            }
            fields.version(podman ? "podman" : "docker", engine);
            Stream.of("containerd", "runc", "crun", "rootlesskit", "buildkit")
                    .forEach(component -> fields.version(component, component + "/version"));
            desktop(fields, file);
            fields.version("kernel", "kernelversion", "engine/details/kernelversion");
        }
    }

    private static void desktop(ReportFields fields, SourceFile file) {
        fields.first("server", "platform/name").ifPresent(entry -> {
            Matcher release = DESKTOP.matcher(entry.value());
            if (release.lookingAt()) {
                file.reading()
                        .add(new Version(
                                "docker-desktop",
                                release.group(1),
                                entry.origin().place()));
            }
        });
    }
}
