package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.catalogue.Kind;
import org.junit.jupiter.api.Test;

class InspectTest {
    private static Read inspect(String hostConfig, String more) {
        return Read.text("{\"Id\": \"1\", " + more + "\"HostConfig\": {" + hostConfig + "}}");
    }

    @Test
    void aMissingFieldIsUnknownAndNotADefault() {
        Read read = inspect("\"PidMode\": \"\"", "");
        assertThat(read.unknown())
                .contains(
                        "privileged",
                        "capability",
                        "seccomp-unconfined",
                        "host-network",
                        "root-user",
                        "runtime-socket");
        assertThat(read.listed()).doesNotContain(Kind.CAPABILITY, Kind.HOST_PATH);
        assertThat(read.warnings()).contains("lacks Privileged");
    }

    @Test
    void mountsAreGatheredFromAllFourPlaces() {
        assertThat(inspect(
                                "\"Binds\": [\"/a:/a:rshared\"], \"Mounts\": [{\"Type\": \"bind\", \"Source\": \"/b\", \"Target\": \"/b\"}]",
                                "\"Mounts\": [{\"Source\": \"/c\", \"Destination\": \"/c\"}], \"Volumes\": {\"/in\": \"/d\"},")
                        .exposed())
                .contains("host-path:/a", "mount-propagation:/a", "host-path:/b", "host-path:/c", "host-path:/d");
    }

    @Test
    void privilegedExposesWhatItImplies() {
        Read read =
                inspect("\"Privileged\": true, \"CapAdd\": null, \"CapDrop\": [\"ALL\"], \"SecurityOpt\": null", "");
        assertThat(read.exposed())
                .contains(
                        "capability:ALL",
                        "default-capabilities",
                        "host-device:/dev",
                        "seccomp-unconfined",
                        "apparmor-unconfined",
                        "selinux-unconfined",
                        "proc-unmasked",
                        "nested-namespaces");
        assertThat(read.about("capability:ALL").place().path()).isEqualTo("/HostConfig/Privileged");
        assertThat(read.listed()).doesNotContain(Kind.HOST_DEVICE);
    }

    @Test
    void aValueThatIsNotUnderstoodLeavesItsInterfaceUnknown() {
        Read read = inspect("\"Privileged\": \"maybe\", \"PidMode\": \"sideways\", \"Runtime\": \"wonder\"", "");
        assertThat(read.unknown()).contains("privileged", "host-pid", "shared-kernel");
        assertThat(read.warnings()).contains("privileged", "pid", "wonder");
    }

    @Test
    void rootlessPodmanHasAUserNamespace() {
        Read read = inspect(
                "\"UsernsMode\": \"\", \"CgroupMode\": \"host\"",
                "\"EffectiveCaps\": [\"CAP_SYS_PTRACE\"], \"StaticDir\": \"/home/dev/.local/share/containers/storage/x\",");
        assertThat(read.only().format()).isEqualTo("podman-inspect");
        assertThat(read.closed()).contains("host-users");
        assertThat(read.exposed()).contains("host-cgroup", "capability:SYS_PTRACE");
    }

    @Test
    void podmansBridgeModeIsNoNetworkOfItsOwn() {
        Read read = inspect(
                "\"NetworkMode\": \"bridge\"",
                "\"EffectiveCaps\": [], \"StaticDir\": \"/var/lib/containers/x\", \"NetworkSettings\": {\"Networks\": {\"tasks\": {\"Gateway\": \"10.89.0.1\"}}},");

        assertThat(read.exposed())
                .filteredOn(key -> key.startsWith("peer-network"))
                .containsExactly("peer-network:tasks");
    }

    @Test
    void theDaemonSettlesWhatAContainerLeavesToIt() {
        Read read = Read.together("run.sh", "docker run --name w worker", "info.txt", """
            Server:
             Server Version: 27.3.1
             Cgroup Version: 2
             Default Runtime: runsc
             Security Options:
              seccomp
               Profile: builtin
              userns
             Kernel Version: 6.8.0
            WARNING: API is accessible on http://0.0.0.0:2375 without encryption.
            """);
        assertThat(read.workload("w").closed()).contains("host-users", "host-cgroup", "shared-kernel");
        assertThat(read.readings().get(1).observations())
                .map(observation -> observation.key().toString())
                .contains("host-users", "isolation-layer:gvisor", "runtime-api:tcp://0.0.0.0:2375");
    }
}
