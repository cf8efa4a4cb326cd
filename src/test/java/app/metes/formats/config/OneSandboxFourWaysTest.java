package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.BadInput;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OneSandboxFourWaysTest {
    private static final String RUN = """
        $ docker run --rm -it --name worker --pid=host --read-only -u 1000 \\
            --cap-drop ALL --cap-add=NET_ADMIN --security-opt no-new-privileges \\
            -v /var/run/docker.sock:/var/run/docker.sock:ro --mount type=bind,src=/srv/cache,dst=/cache \\
            -p 8080:80 -e API_TOKEN=fictional-value -e "HTTPS_PROXY=http://me:fictional-word@proxy:3128" worker:1
        """;
    private static final String INSPECT = """
        [{"Id": "1", "Name": "/worker", "AppArmorProfile": "docker-default", "Mounts": [],
          "HostConfig": {"Binds": ["/var/run/docker.sock:/var/run/docker.sock:ro"], "NetworkMode": "default",
            "Mounts": [{"Type": "bind", "Source": "/srv/cache", "Target": "/cache"}],
            "PortBindings": {"80/tcp": [{"HostIp": "", "HostPort": "8080"}]}, "CapAdd": ["CAP_NET_ADMIN"],
            "CapDrop": ["ALL"], "CgroupnsMode": "private", "ExtraHosts": null, "IpcMode": "private", "PidMode": "host",
            "Privileged": false, "ReadonlyRootfs": true, "SecurityOpt": ["no-new-privileges"], "UTSMode": "",
            "UsernsMode": "", "Runtime": "runc", "Memory": 0, "PidsLimit": null, "Devices": [], "DeviceRequests": null},
          "Config": {"User": "1000", "Env": ["API_TOKEN=fictional-value", "HTTPS_PROXY=http://me:fictional-word@proxy:3128"]}}]
        """;
    private static final String COMPOSE = """
        services:
          worker:
            image: worker:1
            pid: host
            read_only: true
            user: "1000"
            cap_drop: [ALL]
            cap_add: [NET_ADMIN]
            security_opt: ["no-new-privileges:true"]
            volumes:
              - /var/run/docker.sock:/var/run/docker.sock:ro
              - {type: bind, source: /srv/cache, target: /cache}
            ports: ["8080:80"]
            environment: {API_TOKEN: fictional-value, HTTPS_PROXY: "http://me:fictional-word@proxy:3128"}
        """;
    private static final String POD = """
        apiVersion: v1
        kind: Pod
        metadata: {name: worker}
        spec:
          hostPID: true
          automountServiceAccountToken: false
          securityContext: {runAsUser: 1000, seccompProfile: {type: RuntimeDefault}}
          volumes:
            - {name: socket, hostPath: {path: /var/run/docker.sock}}
            - {name: cache, hostPath: {path: /srv/cache/}}
          containers:
            - name: worker
              image: worker:1
              ports: [{containerPort: 80, hostPort: 8080}]
              env: [{name: API_TOKEN, value: fictional-value}, {name: HTTPS_PROXY, value: "http://me:fictional-word@proxy:3128"}]
              volumeMounts: [{name: socket, mountPath: /var/run/docker.sock, readOnly: true}, {name: cache, mountPath: /cache}]
              securityContext:
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL], add: [NET_ADMIN]}
        """;

    @ParameterizedTest
    @ValueSource(strings = {RUN, INSPECT, COMPOSE, POD})
    void givesTheSameInterfaces(String text) {
        Read read = Read.text(text);
        assertThat(read.only().workloads()).containsExactly("worker");
        assertThat(read.warnings()).isEmpty();
        // Each runtime has its own name for its default network.
        assertThat(read.exposed())
                .map(key -> key.replaceFirst("^peer-network:.*", "peer-network"))
                .containsExactlyInAnyOrder(
                        "runtime-socket:/var/run/docker.sock",
                        "host-gateway",
                        "host-pid",
                        "host-users",
                        "host-path:/srv/cache",
                        "host-port:8080",
                        "capability:NET_ADMIN",
                        "shared-kernel",
                        "open-egress",
                        "dns",
                        "peer-network",
                        "proxy:http://proxy:3128",
                        "secret-env:API_TOKEN",
                        "secret-env:HTTPS_PROXY",
                        "no-resource-limit");
        assertThat(read.closed())
                .contains(
                        "privileged",
                        "host-network",
                        "host-ipc",
                        "host-device",
                        "root-user",
                        "writable-root",
                        "default-capabilities",
                        "privilege-escalation",
                        "seccomp-unconfined",
                        "nested-namespaces",
                        "secret-mount");
        assertThat(read.unknown()).contains("cloud-metadata", "link-traversal", "audit-gap");
        assertThat(read.about("host-path:/srv/cache"))
                .extracting(Observation::inside, Observation::readOnly)
                .containsExactly("/cache", false);
        assertThat(read.listed()).contains(Kind.HOST_PATH, Kind.RUNTIME_SOCKET);
    }

    @ParameterizedTest
    @ValueSource(strings = {RUN, INSPECT, COMPOSE, POD})
    void keepsSecretsOnlyForMasking(String text) {
        Reading reading = Read.text(text).only();
        assertThat(reading.secrets()).map(Secret::value).contains("fictional-value", "fictional-word");
        assertThat(reading.toString()).doesNotContain("fictional");
    }

    @ParameterizedTest
    @ValueSource(strings = {RUN, INSPECT, COMPOSE, POD})
    void aFileCutAnywhereIsReadOrRefusedWithAMessage(String text) {
        for (int end = 1; end < text.length(); end += 7) {
            try {
                assertThat(Read.text(text.substring(0, end)).only().toString()).doesNotContain("fictional-value");
            } catch (BadInput refusal) {
                assertThat(refusal).hasMessageStartingWith("file");
            }
        }
    }
}
