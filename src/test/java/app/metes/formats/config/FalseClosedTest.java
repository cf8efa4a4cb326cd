package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a file cannot settle must not be called closed. */
class FalseClosedTest {
    private static final String POD = """
        apiVersion: v1
        kind: Pod
        metadata: {name: worker}
        spec:
          containers: [{name: worker, image: worker}]
        """;
    private static final String SERVICE = "services:\n  worker:\n    image: worker\n";
    private static final String CLAIM = POD + "  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        docker run -u builder worker                               | root-user
        docker run -v cache:/cache worker                          | runtime-socket
        docker run --mount source=cache,target=/cache worker       | host-path
        docker run -v $PREFIX/run:/host worker                     | runtime-socket
        docker run -v ${CRI_SOCKET}:/tmp/a.sock worker             | runtime-socket
        docker run -v /run/spire/agent:/agent worker               | host-service-socket
        docker run -v /var/lib:/lib2 worker                        | host-service-socket
        docker run -v /home/builder/.docker:/d worker              | runtime-socket
        docker run -v /srv/shared:/run/containerd worker           | runtime-socket
        docker run -v /etc/kubernetes:/k worker                    | secret-mount
        docker run -v /home:/h worker                              | secret-mount
        docker run -e DOCKER_HOST=${H:-unix:///a.sock} worker      | runtime-api
        docker run -e NVIDIA_VISIBLE_DEVICES=all worker            | gpu
        docker run --add-host registry:192.168.1.5 worker          | host-gateway
        docker run --rm "$@"                                       | privileged
        docker run $IMAGE_FLAGS worker                             | privileged
        docker run $(cat /etc/worker.conf) worker                  | privileged
        docker run %FLAGS% worker                                  | privileged
        docker run --no-such-flag worker                           | privileged
        bwrap --unshare-all sh                                     | host-users
        bwrap --unshare-all sh                                     | capability
        bwrap --dev-bind /dev /dev sh                              | gpu
        bwrap --unshare-all --bind /proc /proc sh                  | host-pid
        docker run --name w worker; docker exec --privileged w sh  | privileged
        bwrap --unshare-all --ro-bind / / sh                       | host-pid
        bwrap --args 3 sh                                          | runtime-socket
        firecracker --id a --start-time-us 1 --api-sock /a         | unconfined-monitor
        """)
    void aCommandLeavesItUnknown(String command, String kind) {
        assertThat(Read.text(command).unknown()).contains(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        docker run -u 1000:staff worker                            | root-user
        docker run -v $PWD/src:/src -v ${HOME}/x:/x worker         | runtime-socket
        docker run -v $SSH_AUTH_SOCK:/agent.sock worker            | runtime-socket
        docker run -v /srv/cache:/cache worker                     | host-service-socket
        docker run --rm $IMAGE make                                | privileged
        sudo -u agent bwrap --unshare-user --unshare-all sh        | host-users
        bwrap --cap-drop ALL sh                                    | capability
        """)
    void aCommandThatSettlesItStillClosesIt(String command, String kind) {
        assertThat(Read.text(command).closed()).contains(kind);
    }

    @Test
    void aVolumeWhereTheRuntimesSocketBelongsMayHoldOne() {
        assertThat(Read.text(SERVICE + "    volumes: [\"shared:/var/run\"]\nvolumes: {shared: {}}\n")
                        .unknown())
                .contains("runtime-socket");
    }

    @Test
    void aVolumesDefinitionSettlesWhatItStandsFor() {
        String run = "docker run -v cache:/cache worker";
        String volume = "[{\"Name\": \"cache\", \"Mountpoint\": \"/m\", \"Driver\": \"%s\", \"Options\": %s}]";
        assertThat(Read.text(run).warnings()).contains("docker volume inspect");
        assertThat(Read.together("a", run, "b", volume.formatted("local", "null"))
                        .closed())
                .contains("runtime-socket", "host-path");
        assertThat(Read.together(
                                "a", run, "b", volume.formatted("local", "{\"device\": \"/var/run\", \"o\": \"bind\"}"))
                        .exposed())
                .contains("runtime-socket:/var/run");
        assertThat(Read.together("a", run, "b", volume.formatted("plugin", "{}"))
                        .unknown())
                .contains("host-path");
        assertThat(Read.text(volume.formatted("local", "{\"o\": \"username=a,password=fictional\"}"))
                        .only()
                        .secrets())
                .map(Secret::value)
                .contains("fictional");
    }

    @Test
    void onlyAVolumeThatComposeMakesIsKnown() {
        String mounted = SERVICE + "    volumes: [\"cache:/cache\"]\n";
        assertThat(Read.text(mounted + "volumes:\n  cache:\n").closed()).contains("host-path");
        assertThat(Read.text(mounted + "volumes:\n  cache: {external: true}\n").unknown())
                .contains("host-path");
        assertThat(Read.text(mounted).unknown()).contains("host-path");
    }

    @Test
    void aClaimIsUnknownUntilItsVolumeIsShown() {
        String volume = """
            apiVersion: v1
            kind: PersistentVolume
            metadata: {name: disk}
            spec: {claimRef: {name: data, namespace: %s}, nfs: {server: files, path: /data}}
            """;
        assertThat(Read.text(CLAIM).unknown()).contains("host-path", "runtime-socket");
        assertThat(Read.together("a", CLAIM, "b", volume.formatted("default")).closed())
                .contains("host-path");
        assertThat(Read.together("a", CLAIM, "b", volume.formatted("other")).unknown())
                .contains("host-path");
        assertThat(Read.text(POD + "  volumes: [{name: id, csi: {driver: csi.spiffe.io}}]\n")
                        .unknown())
                .contains("host-service-socket");
    }

    @Test
    void aRuntimeClassIsNotTakenAtItsWord() {
        Read read = Read.text(POD + "  runtimeClassName: gvisor\n");
        assertThat(read.unknown()).contains("shared-kernel");
        assertThat(read.exposed()).contains("isolation-layer:gvisor");
        assertThat(read.warnings()).contains("kubectl get runtimeclass");
    }

    @Test
    void anOverrideOrPatchThatNamesAnImageIsStillOne() {
        assertThat(Read.together("compose.override.yaml", SERVICE).closed()).isEmpty();
        assertThat(Read.text("""
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: worker}
            spec: {template: {spec: {containers: [{name: worker, image: "worker:2"}]}}}
            """).closed()).isEmpty();
        assertThat(Read.together("a", POD, "b", POD.replace("image: worker", "securityContext: null"))
                        .closed())
                .isEmpty();
        assertThat(Read.together("a", POD, "kustomization.yaml", """
            apiVersion: kustomize.config.k8s.io/v1beta1
            kind: Kustomization
            patches: [{path: privileged.yaml}]
            """).closed()).isEmpty();
    }

    @Test
    void yamlThatShowsItsCutClosesNothing() {
        assertThat(List.of(
                        SERVICE + "    volumes:\n",
                        POD + "  volumes:\n  - name: run\n    hostPath:\n",
                        POD.replace("{name: worker}\n", "{name: worker, uid: a, resourceVersion: \"1\"}\n"),
                        "apiVersion: v1\nitems:\n- " + POD.indent(2).stripLeading()))
                .map(Read::text)
                .allSatisfy(read -> {
                    assertThat(read.closed()).isEmpty();
                    assertThat(read.warnings()).contains("cut short");
                });
        assertThat(Read.text(SERVICE + "    environment:\n      TERM:\n").closed())
                .contains("privileged");
    }

    @Test
    void aMisplacedSecretIsNotQuoted() {
        assertThat(Read.text(SERVICE + "    API_TOKEN=fictional: x\n").warnings())
                .contains("API_TOKEN")
                .doesNotContain("fictional");
        Read rule =
                Read.text("{\"permissions\": {\"allow\": [\"WebFetch(https://me:fictional@host/a?key=fictional)\"]}}");
        assertThat(rule.exposed()).contains("allowed-destination:host");
        assertThat(rule.observations() + rule.warnings() + rule.traits()).doesNotContain("fictional");
    }

    @Test
    void findsWhatOnlyASideSettingOpens() {
        assertThat(Read.text("bwrap --dev-bind / / sh").exposed()).contains("host-device:/dev");
        assertThat(Read.text("{\"image\": \"a\", \"containerUser\": \"1000\", \"remoteUser\": \"root\"}")
                        .exposed())
                .contains("root-user");
        assertThat(Read.text("{\"boot-source\": {}, \"network-interfaces\": [{\"allow_mmds_requests\": true}]}")
                        .exposed())
                .contains("vm-control:mmds");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        open-egress   | approval_policy = "never"~[features]~browser_use = false~browser_use_external = false~computer_use = false~%s | apps = false | apps = true
        open-egress   | approval_policy = "never"~[features]~apps = false~browser_use = false~computer_use = false~%s | browser_use_external = false | ``
        open-egress   | approval_policy = "never"~features = {apps = false, browser_use = false, browser_use_external = false, computer_use = false}~%s | `` | profiles.a.features.apps = true
        tool-denylist | {"general": {"defaultApprovalMode": "default"%s}} | `, "plan": {"enabled": false}` | ``
        unsandboxed-tool:a | {"mcpServers": {"a": {"command": %s}}} | "srt" | "node", "sandboxEnabled": true
        host-pid      | [{"Id": "a", "ResolvConfPath": "/var/lib/%s/r", "HostConfig": {"PidMode": ""}}] | docker | nerdctl
        root-user     | services:~  a: {image: i, user: "1000", develop: {watch: [{path: ., exec: {command: c%s}}]}} | `` | `, user: root`
        root-user     | services:~  a: {image: i, user: "1000", pre_start: [{command: c%s}]} | `` | `, image: other`
        open-egress   | services:~  a: {image: i, networks: [n]}~networks: {n: {internal: true, driver_opts: {%s: x}}} | com.docker.network.bridge.name | novel
        """)
    void aDoorClosesOnlyWhereTheToolKeepsItShut(String key, String file, String shut, String ajar) {
        assertThat(Read.text(file.replace('~', '\n').formatted(shut)).closed()).contains(key);
        assertThat(Read.text(file.replace('~', '\n').formatted(ajar)).closed()).doesNotContain(key);
    }
}
