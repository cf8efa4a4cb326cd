package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.stream.Stream;

/** The values of the Actions Runner Controller's scale set. Its template is read as any pod, and its mode adds to that. */
final class RunnerChart {
    static final String KIND = "RunnerScaleSet";
    private static final List<String> KUBERNETES_MODE_RIGHTS =
            List.of("create/pods", "delete/pods", "create/pods/exec", "get/secrets", "list/secrets", "create/secrets");

    private RunnerChart() {}

    static boolean recognises(Sample sample) {
        return sample.hasAny("githubConfigUrl", "githubConfigSecret") || sample.has("containerMode");
    }

    static void addMode(Pod pod, Sandbox shared) {
        Node values = pod.owner().node();
        values.get("githubConfigSecret").children().stream()
                .filter(value -> value.name().matches("github_token|github_app_private_key"))
                .forEach(value ->
                        pod.at(value).mask(value.name(), value.textOr("").strip()));
        Stream.of("http", "https")
                .map(scheme -> values.at("proxy", scheme, "url"))
                .filter(Node::isScalar)
                .forEach(url -> shared.variables()
                        .add(new Variable(url.parent().name() + "_proxy", url.textOr(""), false, pod.at(url))));
        Node mode = values.at("containerMode", "type");
        if (mode.textOr("").equals("dind")) {
            shared.flag(Flag.PRIVILEGED)
                    .state(true, pod.at(mode), "This mode adds a privileged container that runs Docker.");
            shared.mounts()
                    .add(Mount.of(
                                    Mount.Type.HOST_PATH,
                                    "/var/run/docker.sock",
                                    "/var/run/docker.sock",
                                    false,
                                    pod.at(mode))
                            .remarking("It is the socket of the pod's privileged Docker container."));
        } else if (mode.textOr("").startsWith("kubernetes") && !pod.spec().has("serviceAccountName")) {
            KUBERNETES_MODE_RIGHTS.forEach(right -> shared.add(
                    Kind.CLUSTER_RIGHT, right, "The chart gives this right in the runner's namespace.", pod.at(mode)));
        }
    }
}
