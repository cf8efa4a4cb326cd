package app.metes.formats.config.docker;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What {@code inspect} prints of containers. The three engines share one shape, and differ in what they leave out. */
public final class InspectFormat extends ConfigurationFormat {
    private final Engine engine;

    public InspectFormat(Engine engine) {
        super(descriptorOf(engine));
        this.engine = engine;
    }

    private static FormatDescriptor descriptorOf(Engine engine) {
        String program = engine.name().toLowerCase(Locale.ROOT);
        FormatDescriptor descriptor = FormatDescriptor.of(program + "-inspect", "Output of " + program + " inspect")
                .about(
                        "`" + program + " inspect CONTAINER`"
                                + (engine == Engine.DOCKER ? ", or its `HostConfig` alone" : ""),
                        gives(engine))
                .by(sample -> hasContainer(sample) && engineOf(sample) == engine)
                .whenNamed(InspectFormat::hasContainer);
        return engine == Engine.DOCKER || engine == Engine.PODMAN
                ? descriptor.provenInLab()
                : descriptor.checkedAgainst("nerdctl of 2026-08-22, after 2.3.4");
    }

    private static String gives(Engine engine) {
        return "The container's interfaces, id and addresses."
                + (engine == Engine.PODMAN
                        ? " Also its effective capabilities, and what only its `CreateCommand` shows."
                        : engine == Engine.NERDCTL
                                ? " It leaves out many fields, and does not show `--pid host`."
                                : "");
    }

    private static Engine engineOf(Sample sample) {
        boolean podman = sample.hasAny("OCIRuntime", "EffectiveCaps", "ConmonPidFile");
        boolean nerdctl = sample.has("Config", "Labels", "nerdctl/platform")
                || sample.has("Config", "Labels", "nerdctl/namespace")
                || sample.values("ResolvConfPath").stream().anyMatch(path -> path.contains("/nerdctl/"));
        return podman ? Engine.PODMAN : nerdctl ? Engine.NERDCTL : Engine.DOCKER;
    }

    private static boolean hasContainer(Sample sample) {
        return sample.isJson()
                && !sample.has("NumContainers")
                && (sample.has("HostConfig")
                        || (sample.has("NetworkMode") && sample.has("Privileged"))
                        || (sample.has("Id") && sample.hasAny("Path", "State", "ResolvConfPath")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node container : file.objects()) {
                if (Stream.of("HostConfig", "State", "Path", "NetworkMode").noneMatch(container::has)) {
                    file.reading().skip(container.place(), "This is not a container, so it was passed over.");
                } else {
                    file.reading().record();
                    site.add(nameOf(container), List.of(new InspectedContainer(container, engine, file).read()));
                }
            }
        }
    }

    public static String nameOf(Node container) {
        String id = container.any("Id").textOr("container");
        String name = container
                .get("Name")
                .textOr(container.get("Names").get(0).textOr(""))
                .replaceFirst("^/", "");
        return name.isEmpty() ? id.substring(0, Math.min(12, id.length())) : name;
    }
}
