package app.metes.formats.config.compose;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compose files. A service with no image is an override, and is laid over the services of its name in other files. */
public final class ComposeFormat implements ConfigurationFormat {
    private static final String COMPOSE_NAME = "(docker-)?compose[\\w.-]*\\.ya?ml";
    private static final Pattern REPLACING_TAG = Pattern.compile(": ++!(reset|override)\\b");

    @Override
    public String name() {
        return "compose";
    }

    @Override
    public String title() {
        return "Compose file";
    }

    @Override
    public boolean recognises(Sample sample) {
        if (Stream.of("jobs", "stages", "language", "pipelines").anyMatch(sample::has)) {
            return false;
        }
        return Stream.concat(
                                Stream.of("image", "build", "extends"),
                                Arrays.stream(DockerOption.values()).map(DockerOption::composeKey))
                        .anyMatch(key -> !key.isEmpty() && sample.has("services", "*", key))
                || (sample.name().matches(COMPOSE_NAME)
                        && (sample.has("include") || sample.has("*", "image") || sample.has("*", "build")))
                || (sample.has("services")
                        && (sample.hasKey("image") || sample.name().contains("compose") || sample.contains("{image:")));
    }

    @Override
    public boolean accepts(Sample sample) {
        return sample.contains("services");
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        Map<String, List<ComposeService>> byName = new LinkedHashMap<>();
        for (SourceFile file : files) {
            List<Node> roots = file.objects();
            if (roots.stream().allMatch(root -> root.get("services").fields().isEmpty())) {
                throw file.document()
                        .fault(
                                "it lists no services. Check its indentation and that it is whole, or import the output of docker compose config.");
            }
            boolean replaces = REPLACING_TAG.matcher(file.document().text()).find();
            for (Node root : roots) {
                root.get("include")
                        .items()
                        .forEach(other -> file.at(other).warn("An included file is not read. Import it too."));
                root.get("services").fields().forEach((name, service) -> {
                    file.reading().record();
                    byName.computeIfAbsent(name, _ -> new ArrayList<>())
                            .add(new ComposeService(service, file, replaces));
                });
            }
        }
        byName.forEach((name, services) -> {
            List<ComposeService> overrides =
                    services.stream().filter(ComposeService::isOverride).toList();
            List<ComposeService> bases =
                    services.stream().filter(service -> !service.isOverride()).toList();
            for (ComposeService first : bases.isEmpty() ? overrides : bases) {
                site.add(name, List.of(ComposeLayers.read(first, bases.isEmpty() ? List.of() : overrides)));
            }
        });
    }
}
