package app.metes.harden;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Readings;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MendingTest {
    private static final Map<Kind, String> TARGETS = Map.ofEntries(
            Map.entry(Kind.RUNTIME_SOCKET, "/var/run/docker.sock"),
            Map.entry(Kind.HOST_SERVICE_SOCKET, "/run/dbus/system_bus_socket"),
            Map.entry(Kind.RUNTIME_API, "tcp://builder.example:2375"),
            Map.entry(Kind.HOST_PATH, "/srv/cache"),
            Map.entry(Kind.MOUNT_PROPAGATION, "/srv/cache"),
            Map.entry(Kind.HOST_DEVICE, "/dev/fuse"),
            Map.entry(Kind.HOST_GATEWAY, "172.17.0.1"),
            Map.entry(Kind.HOST_PORT, "8080"),
            Map.entry(Kind.CAPABILITY, "SYS_PTRACE"),
            Map.entry(Kind.UNSAFE_SYSCTL, "kernel.msgmax"),
            Map.entry(Kind.SHARED_VOLUME, "cache"),
            Map.entry(Kind.SECRET_ENV, "API_TOKEN"),
            Map.entry(Kind.SECRET_MOUNT, "deploy-key"));

    static Stream<Arguments> snippets() {
        return Stream.of(Platform.DOCKER, Platform.PODMAN, Platform.COMPOSE, Platform.KUBERNETES)
                .flatMap(platform -> Arrays.stream(Kind.values())
                        .map(kind -> new InterfaceKey(kind.id(), TARGETS.get(kind)))
                        .filter(key -> Mending.of(key, "/mounted", platform).isPresent())
                        .map(key -> Arguments.of(platform, key)));
    }

    @ParameterizedTest
    @MethodSource("snippets")
    void aSnippetClosesItsInterface(Platform platform, InterfaceKey key) {
        List<String> diff = Mending.of(key, "/mounted", platform).orElseThrow().diff();
        String before = file(platform, diff, '+');
        String after = file(platform, diff, '-');

        assertThat(states(Readings.of(before), key)).as(before).isNotEmpty().doesNotContain(State.CLOSED);
        assertThat(states(Readings.of(after), key)).as(after).containsOnly(State.CLOSED);
    }

    @Test
    void aTargetThatWouldNeedQuotingIsLeftForTheOwnerToFillIn() {
        assertThat(Mending.of(Kind.HOST_PATH.key("/srv/$(id)\n```"), "", Platform.DOCKER)
                        .orElseThrow()
                        .markdown())
                .contains("-   --volume TARGET:/PATH \\");
    }

    /** Of the interface, or else of its whole kind. */
    private static List<State> states(Reading reading, InterfaceKey key) {
        return Stream.of(key, key.bare())
                .map(wanted -> reading.observations().stream()
                        .filter(one -> one.key().equals(wanted))
                        .map(Observation::state)
                        .toList())
                .filter(states -> !states.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String file(Platform platform, List<String> diff, char without) {
        List<String> lines = diff.stream()
                .filter(line -> line.charAt(0) != without)
                .map(line -> line.substring(2))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = lines.size() - 1; i > (platform == Platform.COMPOSE ? 1 : 0); i--) {
            if (lines.get(i).endsWith(":")
                    && (i + 1 == lines.size() || indent(lines.get(i + 1)) <= indent(lines.get(i)))) {
                lines.remove(i);
            }
        }
        String text = String.join("\n", lines) + "\n";
        String whole = switch (platform) {
            case COMPOSE -> text.replace("SERVICE:", "worker:\n    image: IMAGE") + "volumes: {cache: {}}\n";
            case KUBERNETES -> pod(text);
            default -> text;
        };
        return whole.replaceAll("\\bPORT\\b", "80")
                .replace("IMAGE", "worker:1")
                .replace("NAMESPACE", "n")
                .replace("VALUE", "1234567890123456");
    }

    private static String pod(String text) {
        String spec = text.startsWith("spec:") ? text : "spec:\n---\n" + text;
        if (!spec.contains("containers:")) {
            spec = spec.replaceFirst("spec:\n", "spec:\n  containers:\n    - name: CONTAINER\n");
        }
        return "apiVersion: v1\nkind: Pod\nmetadata: {name: worker, namespace: n, labels: {app: APP}}\n"
                + spec.replace("name: CONTAINER", "name: worker\n      image: IMAGE");
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
