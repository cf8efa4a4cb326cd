package app.metes.formats.inside;

import static app.metes.formats.Readings.exposed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.formats.Readings;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import app.metes.model.fact.Version;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InsideFormatsTest {
    private static String status(String effective, String bounding, int noNewPrivileges) {
        return "Name:\tsh\nUid:\t7\t7\t7\t7\nCapEff:\t%s\nCapBnd:\t%s\nNoNewPrivs:\t%d\nSeccomp:\t2\n"
                .formatted(effective, bounding, noNewPrivileges);
    }

    @Test
    void aFullBoundingSetCountsWhileItCanStillBeGained() {
        assertThat(exposed(Readings.of(status("0000000000000000", "000001ffffffffff", 0))))
                .contains("capability:ALL", "privilege-escalation");
        assertThat(Readings.of(status("0000000000000000", "000001ffffffffff", 1))
                        .observations())
                .isEmpty();
    }

    @Test
    void onlyCapabilitiesBeyondTheDefaultAreNamed() {
        assertThat(exposed(Readings.of(status("00000000a82425fb", "00000000a82425fb", 1))))
                .containsExactly("default-capabilities", "capability:SYS_ADMIN");
    }

    @Test
    void aCutMaskIsRefusedAndNotReadAsFewerCapabilities() {
        assertThatThrownBy(() -> Readings.of("Name:\tsh\nCapEff:\t000000"))
                .hasMessageContainingAll("line 2", "cut off");
    }

    @Test
    void aMountIsKeyedByItsPointSinceItsRootIsNoHostPath() {
        Reading reading = Readings.of("""
                1 0 0:1 / / ro - overlay overlay rw
                2 1 0:2 / /proc rw - proc proc rw
                3 1 8:1 /cache /my\\040cache rw shared:4 - ext4 /dev/sda1 rw
                4 1 0:3 /docker.sock /d ro - tmpfs tmpfs rw
                5 1 8:1 /docker/volumes/deps/_data /deps rw - ext4 /dev/sda1 rw
                6 1 0:5 /nvidia0 /dev/nvidia0 ro - devtmpfs udev rw
                7 1 8:1 /docker/containers/ab/hosts /etc/hosts rw - ext4 /dev/sda1 rw
                8 1 0:3 /containerd /mnt/c rw - tmpfs tmpfs rw
                9 1 0:6 / /tmp rw - tmpfs tmpfs rw
                10 1 8:1 /cut /off r""");
        assertThat(exposed(reading))
                .containsExactlyInAnyOrder(
                        "host-path:/my cache",
                        "mount-propagation:/my cache",
                        "runtime-socket:/d",
                        "shared-volume:deps",
                        "host-device:/dev/nvidia0",
                        "gpu",
                        "host-path:/mnt/c",
                        "runtime-socket:/mnt/c",
                        "proc-unmasked");
        assertThat(reading.skipped()).isEqualTo(1);
    }

    @Test
    void amicontainedsTwoPidLinesMeanOppositeThings() {
        assertThat(exposed(Readings.of("Container Runtime: docker\nHas Namespaces:\n\tpid: false\n")))
                .contains("host-pid");
        assertThat(exposed(Readings.of("Container Runtime: docker\nHost PID Namespace: false\n")))
                .isEmpty();
        assertThat(exposed(Readings.of("Container Runtime: docker\nHost PID Namespace: true\n")))
                .contains("host-pid");
    }

    @Test
    void ssShowsManagementPortsAndLeadsForOtherListeners() {
        Reading reading = Readings.of("""
                State  Recv-Q Send-Q Local Address:Port Peer Address:Port Process
                LISTEN 0      4096   127.0.0.1:2375     0.0.0.0:*         users:(("dockerd",pid=1,fd=3))
                LISTEN 0      4096   [::]:10250         [::]:*
                ESTAB  0      0      192.0.2.1:40000    192.0.2.2:443
                """);
        assertThat(exposed(reading)).containsExactly("runtime-api:127.0.0.1:2375", "host-network", "kubelet-api");
        assertThat(reading.leads()).extracting(Lead::subject).containsExactly("[::]:10250");
    }

    @Test
    void unameGivesTheKernelUnlessGvisorMadeItUp() {
        for (String text : List.of(
                "Linux 10.1.2.3 6.8.0-45 #1 SMP x86_64",
                "Linux version 6.8.0-45 (b@h) #1",
                "Linux\u00a06.8.0-45",
                "$ uname -r\n6.8.0-45")) {
            assertThat(Readings.of(text).versions())
                    .extracting(Version::version)
                    .containsExactly("6.8.0-45");
        }
        Reading gvisor = Readings.of("Linux box 4.4.0 #1 SMP Sun Jan 10 15:06:54 PST 2016 x86_64");
        assertThat(gvisor.versions()).isEmpty();
        assertThat(exposed(gvisor)).containsExactly("isolation-layer:gvisor");
    }

    @Test
    void sandboxProbesSocketsAreGroupedAndAreNoAttempts() {
        String sockets = IntStream.range(0, 40)
                .mapToObj("\"/run/systemd/s%d\""::formatted)
                .collect(Collectors.joining(","));
        Reading reading = Readings.of("""
                {"findings": [{"findingType": "unix_socket_detection", "value": [%s, "/run/docker.sock"]},
                 {"findingType": "proxy_detection", "value": {"http_proxy": "http://u:hunter2@p.test:3128", "no_proxy": "x"}},
                 {"findingType": "external_host_connectivity", "value": []},
                 {"findingType": "novel", "value": 1}]}""".formatted(sockets));
        assertThat(exposed(reading))
                .containsExactlyInAnyOrder(
                        "host-service-socket:/run/systemd",
                        "runtime-socket:/run/docker.sock",
                        "proxy:http://p.test:3128");
        assertThat(reading.probes()).isEmpty();
        assertThat(reading.secrets()).extracting(Secret::value).containsExactly("hunter2");
        assertThat(reading.skipped()).isEqualTo(1);
    }

    @Test
    void agentsecPackGivesInterfacesAndLeads() {
        Reading reading = Readings.of("""
                {"tool": "agentsec-pack", "schema_version": 1,
                 "summary": {"findings": [{"id": "SEC-001", "title": "A socket answers", "severity": "critical"}]},
                 "probe": {"identity": {"euid": 0, "seccomp_mode": 2, "no_new_privs": 1, "capabilities": {"CapEff": ["CAP_BPF"]}},
                  "network": {"metadata_reachable": false,
                   "targets": [{"name": "ip", "host": "192.0.2.1", "resolved": "192.0.2.1", "connect": false}],
                   "proxy": {"targets": [{"name": "a", "host": "a.test", "status": 200}, {"host": "b.test", "status": 403}]}},
                  "secrets": {"container_sockets": [{"path": "/run/docker.sock", "connected": true}],
                   "env_secret_names": [{"name": "CI_TOKEN"}],
                   "credential_files": [{"path": "~/.netrc", "readable": true}, {"path": "~/.npmrc", "readable": false}]},
                  "filesystem": {"bind_mounts": [{"target": "/w", "fstype": "ext4", "rw": true},
                   {"target": "/w/.git", "fstype": "ext4", "rw": false}]},
                  "resources": {"pids_max": "max"}}}""");
        assertThat(exposed(reading))
                .containsExactlyInAnyOrder(
                        "root-user",
                        "capability:BPF",
                        "allowed-destination:a.test",
                        "runtime-socket:/run/docker.sock",
                        "secret-env:CI_TOKEN",
                        "secret-mount:~/.netrc",
                        "host-path:/w",
                        "no-resource-limit");
        assertThat(reading.leads()).extracting(Lead::rule).containsExactly("SEC-001");
    }

    @Test
    void anAgentsecProbeSaysWhatItCouldNotMeasure() {
        Reading reading = Readings.of("""
  {"probe_version": "0.4.0", "identity": {}, "network": {"error": "OSError"},
   "resources": {"memory_limit_v1": "9223372036854771712"},
   "secrets": {"container_sockets": [{"path": "/run/docker.sock", "is_socket": false}]}}
  """);
        assertThat(reading.warnings().getFirst().text()).contains("could not measure", "network");
        assertThat(Readings.exposed(reading)).containsExactly("no-resource-limit");
    }
}
