package app.metes.formats.config.compose;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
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
public final class ComposeFormat extends ConfigurationFormat {
    private static final String COMPOSE_NAME = "(docker-)?compose[\\w.-]*\\.ya?ml";
    private static final Pattern REPLACING_TAG = Pattern.compile(": ++!(reset|override)\\b");

    public ComposeFormat() {
        super(FormatDescriptor.of("compose", "Compose file")
                .about("`compose.yaml`, or `docker compose config`", "The interfaces of each service.")
                .checkedAgainst("the Compose specification of 2026-06-23")
                // CI pipelines and Helm's values have services with images too.
                .onlyIf(sample ->
                        !sample.hasAny("jobs", "stages", "language", "pipelines", "steps", "kind", "apiVersion")
                                && !sample.has("*", "script")
                                && !sample.has("services", "*", "image", "repository")
                                && sample.values("services", "name").isEmpty())
                .by(sample -> Stream.concat(
                                Stream.of("image", "build", "extends"),
                                Arrays.stream(DockerOption.values()).map(DockerOption::composeKey))
                        .anyMatch(key -> !key.isEmpty() && sample.has("services", "*", key)))
                .by(sample -> sample.has("include")
                        && sample.contains("compose.y")
                        && !sample.hasKey("local")
                        && !sample.hasKey("project"))
                .by(sample -> sample.name().matches(COMPOSE_NAME)
                        && (sample.has("include") || sample.has("*", "image") || sample.has("*", "build")))
                .by(sample -> sample.has("services")
                        && (sample.hasKey("image")
                                || sample.name().contains("compose")
                                || sample.contains("{image:"))));
    }

    @Override
    public boolean accepts(Sample sample) {
        return sample.contains("services") || sample.has("include");
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        Map<String, List<ComposeService>> byName = new LinkedHashMap<>();
        ComposeProject project = new ComposeProject(files);
        for (SourceFile file : files) {
            List<Node> roots = project.rootsOf(file);
            if (roots.stream()
                    .allMatch(root -> root.get("services").fields().isEmpty()
                            && root.get("include").items().isEmpty())) {
                throw file.document()
                        .fault(
                                "it lists no services. Check its indentation and that it is whole, or import the output of docker compose config.");
            }
            boolean replaces = REPLACING_TAG.matcher(file.document().text()).find();
            for (Node root : roots) {
                project.checkIncludes(root, file, site);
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
                site.add(name, List.of(ComposeLayers.read(first, bases.isEmpty() ? List.of() : overrides, project)));
            }
        });
    }
}
