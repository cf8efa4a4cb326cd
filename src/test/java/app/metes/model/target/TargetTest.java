package app.metes.model.target;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Surface;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        host-path           | /var/run/x                    | /run/x                     | SAME
        host-path           | /etc                          | /etc/worker                | COVERS
        host-path           | /etc/worker                   | /etc/workers               | APART
        host-path           | /host_mnt/Users/dev/keys      | /Users/dev/keys            | SAME
        host-path           | /run/desktop/mnt/host/c/src   | C:\\src\\app                | COVERS
        host-path           | /private/var/run/a            | /run                       | WITHIN
        host-path           | /var                          | /var/run/docker.sock       | COVERS
        host-path           | $HOME/.ssh/id_rsa             | ~/.ssh                     | WITHIN
        host-path           | ~/.ssh                        | /home/ci/.ssh              | MAY_OVERLAP
        host-path           | ~/.ssh                        | ~/.aws                     | APART
        host-path           | ./data                        | /srv/data                  | MAY_OVERLAP
        host-path           | .                             | ./data                     | COVERS
        host-path           | /srv/${TASK}/out              | /srv/417                   | MAY_OVERLAP
        host-path           | /srv/${TASK}/out              | /etc                       | APART
        host-path           | /Users/Dev                    | /users/dev                 | MAY_OVERLAP
        host-service-socket | *                             | /run/dbus/bus              | COVERS
        allowed-destination | 192.0.2.7:8443                | 192.0.2.0/24:8000-9000     | WITHIN
        allowed-destination | 192.0.2.7:53/udp              | udp://192.0.2.7:53         | SAME
        allowed-destination | 192.0.2.7:53/udp              | 192.0.2.7:53               | APART
        allowed-destination | [2001:db8::1]:443             | 2001:db8::/32:443          | WITHIN
        allowed-destination | https://a.example.test/simple | *.example.test             | WITHIN
        allowed-destination | a.example.test                | b.example.test             | APART
        allowed-destination | a.example.test:443            | 192.0.2.7:443              | MAY_OVERLAP
        allowed-destination | a.example.test:443            | 192.0.2.7:22               | APART
        allowed-destination | 192.0.2.7:443                 | 192.0.2.7:17 ports         | MAY_OVERLAP
        allowed-destination | pods app=db:5432              | 10.0.0.4:5432              | MAY_OVERLAP
        runtime-api         | tcp://builder:2375            | builder:2375               | SAME
        host-port           | 8080                          | 8000-9000                  | WITHIN
        host-port           | 8080                          | ephemeral                  | MAY_OVERLAP
        cluster-right       | get/secrets                   | */secrets                  | WITHIN
        cluster-right       | get/*                         | */secrets                  | MAY_OVERLAP
        cluster-right       | get/pods                      | get/pods/log               | APART
        capability          | ALL                           | cap_sys_admin              | COVERS
        shared-volume       | site_cache                    | cache                      | MAY_OVERLAP
        tool                | mcp__db__query                | mcp__db__*                 | WITHIN
        vm-control          | vsock                         | api                        | MAY_OVERLAP
        """)
    void relatesTwoTargetsBothWays(String kind, String first, String second, Relation expected) {
        Target one = new InterfaceKey(kind, first).parsed();
        Target other = new InterfaceKey(kind, second).parsed();
        TargetIndex<String> index = new TargetIndex<>();
        index.add(other, second);

        assertThat(one.relate(other)).isEqualTo(expected);
        assertThat(other.relate(one))
                .isEqualTo(Relation.of(expected.covers(), expected.isWithin(), expected.mayMeet()));
        assertThat(index.meeting(one))
                .map(TargetIndex.Related::relation)
                .isEqualTo(expected.mayMeet() ? List.of(expected) : List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "d0e1768acef6, containerd://d0e1768acef6b1da06e6, SAME",
        "agent-worker-2, agent-worker, APART",
        "agent-worker-2, agent-*, WITHIN",
        "d0e1, d0e1768acef6, APART"
    })
    void onlyAnIdIsComparedByItsStart(String seen, String given, Relation expected) {
        assertThat(ContainerRef.of(seen).relate(ContainerRef.of(given))).isEqualTo(expected);
    }

    @Test
    void aShortNameMeansTheOneWorkloadThatHasIt() {
        WorkloadNames names = new WorkloadNames(List.of("agents/runner", "agents/api", "prod/api"));

        assertThat(names.scope(List.of("runner")).includes("agents/runner")).isTrue();
        assertThat(names.scope(List.of("api")).among(List.of("agents/api", "prod/api")))
                .isEmpty();
        assertThat(names.scope(List.of()).relate(names.scope(List.of("runner"))))
                .isEqualTo(Relation.COVERS);
    }

    @Test
    void aFileHasEveryNameThatNoDeeperMountHides() {
        MountTable mounts = new MountTable(List.of(
                row("/srv", "/data"), row("/srv/keys", "/keys"), row("/", "/host"), row("/tmp/empty", "/host/srv")));

        assertThat(mounts.namesInside(HostPath.of("/srv/keys/a")))
                .map(HostPath::text)
                .containsExactly("/data/keys/a", "/keys/a");
        assertThat(mounts.namesOnHost(HostPath.seen("/host/etc/x")))
                .map(HostPath::text)
                .containsExactly("/etc/x");
    }

    @ParameterizedTest
    @CsvSource({
        "/home/ci, true, HOST",
        "/home/ci/.ssh/authorized_keys, false, HOST",
        "/home/ci/project, false, DATA",
        "/srv/project/.git, false, HOST",
        "/srv/project/.git, true, DATA",
        "/host_mnt/Users/dev/.claude, false, HOST",
        "/etc/worker, true, DATA",
        "/etc/worker, false, HOST"
    })
    void reachFollowsThePlaceAndNotItsSpelling(String path, boolean readOnly, Reach expected) {
        assertThat(Reach.of(Kind.HOST_PATH.key(path), Surface.HOST, readOnly)).isEqualTo(expected);
    }

    private static MountTable.Row row(String source, String point) {
        return new MountTable.Row(HostPath.of(source), HostPath.seen(point));
    }
}
