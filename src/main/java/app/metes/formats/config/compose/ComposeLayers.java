package app.metes.formats.config.compose;

import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.sandbox.CutShort;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation.Basis;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays a service over those that it extends, and overrides over both: single values replace, lists add up. */
final class ComposeLayers {

    private ComposeLayers() {}

    static Sandbox read(ComposeService service, List<ComposeService> overrides, ComposeProject project) {
        Sandbox sandbox = new Sandbox(Engine.DOCKER, service.file().at(service.node()));
        sandbox.startedWith(Platform.COMPOSE);
        DockerOptions options = new DockerOptions(sandbox);
        List<ComposeService> layers = new ArrayList<>(service.lineage());
        boolean partial = service.isOverride() || layers.getFirst().node().has("extends");
        layers.addAll(overrides);
        layers.forEach(layer -> new ComposeKeys(layer, service.file(), project, options).apply());

        for (ComposeService layer : layers) {
            CutShort.check(layer.node().children(), sandbox, layer.file());
        }
        if (partial) {
            String why = "The service " + service.node().name() + " adds to a definition that is not shown.";
            sandbox.obscure(
                    KindSets.EVERYTHING,
                    sandbox.origin(),
                    why,
                    "Import its base too, or the output of docker compose config.");
        }
        Map<String, String> overridden = new HashMap<>();
        for (ComposeService override : overrides) {
            Origin origin = override.file().at(override.node());
            boolean conflict = override.node().children().stream()
                    .filter(Node::isScalar)
                    .anyMatch(value -> !overridden
                            .computeIfAbsent(value.name(), _ -> value.textOr(""))
                            .equals(value.text()));
            if (conflict || override.replaces()) {
                String why = "The result of these overrides depends on their order or on !reset and !override.";
                sandbox.doubt(KindSets.EVERYTHING, origin, why, "Import the output of docker compose config.");
            }
        }
        if (layers.stream()
                .noneMatch(layer -> layer.node().get("network_mode").isPresent()
                        || !layer.node().get("networks").children().isEmpty())) {
            Node declared = service.root().at("networks", "default");
            if (!project.declarationsOf("networks", "default").isEmpty()) {
                new ComposeKeys(service, service.file(), project, options)
                        .join("default", service.file().at(declared));
            } else {
                sandbox.network().assume(Network.CONNECTED);
                sandbox.targets(Kind.PEER_NETWORK)
                        .add(new Given(
                                "default",
                                "The project's other services share its network.",
                                sandbox.origin(),
                                Basis.DEFAULT));
            }
        }
        DockerDefaults.apply(options);
        return sandbox;
    }
}
