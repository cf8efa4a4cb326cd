package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Secret;
import org.junit.jupiter.api.Test;

class ComposeTest {
    private static String service(String keys) {
        return "services:\n  app:\n    image: app\n" + keys.indent(4);
    }

    @Test
    void aVariablesDefaultExposesButNeverCloses() {
        Read read = Read.text(service("""
            privileged: ${PRIVILEGED:-false}
            pid: ${PID:-host}
            volumes: ["${SOCKET:-/var/run/docker.sock}:/s:ro"]
            ports: ["${PORT:-8080}:80", "127.0.0.1::5900", "53:53/udp", "9000-9010:9000-9010"]"""));
        assertThat(read.exposed())
                .contains(
                        "host-pid",
                        "runtime-socket:/var/run/docker.sock",
                        "host-port:8080",
                        "host-port:ephemeral",
                        "host-port:53/udp",
                        "host-port:9000-9010");
        assertThat(read.unknown()).contains("privileged", "seccomp-unconfined");
    }

    @Test
    void anUnresolvedVariableIsUnknown() {
        Read read = Read.text(service("network_mode: $MODE\nvolumes: ['${WHAT}:/data']\nenv_file: .env"));
        assertThat(read.unknown()).contains("host-network", "open-egress", "runtime-socket", "secret-env");
        assertThat(read.exposed()).contains("host-path:${WHAT}");
        assertThat(read.warnings()).contains("variable");
    }

    @Test
    void securityOptionsTakeAColonOrAnEqualsSign() {
        assertThat(Read.text(service("security_opt: ['seccomp:unconfined', 'apparmor=unconfined', 'label:disable']"))
                        .exposed())
                .contains("seccomp-unconfined", "apparmor-unconfined", "selinux-unconfined");
    }

    @Test
    void anOverrideAloneClosesNothingAndIsLaidOverItsBase() {
        String override = "services:\n  app:\n    read_only: true\n    pid: host\n";
        assertThat(Read.text(override).closed()).isEmpty();
        Read both = Read.together("override.yaml", override, "compose.yaml", service("user: '1000'"));
        assertThat(both.closed()).contains("writable-root", "root-user", "privileged");
        assertThat(both.only().observations())
                .map(observation -> observation.key().toString())
                .contains("host-pid");
    }

    @Test
    void followsAnchorsAndExtendsAndSeesThroughBoundVolumes() {
        Read read = Read.text("""
            x-base: &base {image: app, ipc: host}
            services:
              one:
                <<: *base
              two:
                extends: one
                networks: [back]
                volumes: ["etc:/host"]
            networks: {back: {internal: true}}
            volumes: {etc: {driver_opts: {type: none, o: bind, device: /etc}}}
            """).workload("two");
        assertThat(read.exposed()).contains("host-ipc", "host-path:/etc", "peer-network:back");
        assertThat(read.closed()).contains("open-egress");
    }

    @Test
    void aSecretIsMaskedAsWrittenAndAsMeant() {
        assertThat(Read.text(service("environment: [DB_PASSWORD=fic$$tional, 'API_KEY=${KEY}']"))
                        .only()
                        .secrets())
                .map(Secret::value)
                .containsExactly("fic$tional", "fic$$tional");
    }

    @Test
    void anUnknownKeyClosesNothing() {
        Read read = Read.text(service("priviledged: true"));
        assertThat(read.closed()).isEmpty();
        assertThat(read.warnings()).contains("priviledged");
    }

    @Test
    void devContainerFeaturesAddWhatTheFileDoesNotState() {
        assertThat(Read.text("""
            // fictional
            {"image": "app", "runArgs": ["--gpus", "all"], "initializeCommand": "true",
             "features": {"ghcr.io/devcontainers/features/docker-in-docker:2": {},
                          "ghcr.io/devcontainers/features/docker-outside-of-docker:1": {},},}
            """).exposed())
                .contains("privileged", "runtime-socket:/var/run/docker.sock", "gpu", "host-command:initializeCommand");
    }
}
