package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The commands that the manual gives for each format really produce it. */
class ProducedByTest {
    /** A format, and then its command. The container is called worker and its volume work. */
    private static final String OF_AN_ENGINE = """
        ENGINE-inspect ENGINE inspect worker
        volume-inspect ENGINE volume inspect work
        network-inspect ENGINE network inspect labnet
        ENGINE-info ENGINE info
        ENGINE-info ENGINE info --format '{{json .}}'
        docker-version ENGINE version
        docker-version ENGINE version --format '{{json .}}'
        proc-status ENGINE exec worker cat /proc/self/status
        mountinfo ENGINE exec worker cat /proc/self/mountinfo
        limits ENGINE exec worker grep -Hs . /proc/self/uid_map /sys/fs/cgroup/pids/pids.max
        """;

    private static final String OTHERS = """
        docker-inspect docker inspect --format '{{json .HostConfig}}' worker
        oci-config ctr -a docker-run/containerd/containerd.sock -n moby containers info "$(docker ps -q --no-trunc)"
        containerd-config containerd config default
        seccomp cat /usr/share/containers/seccomp.json
        runtime-version runc --version
        runtime-version runsc --version
        runtime-version bwrap --version
        runtime-version podman --version
        ss ss -anp
        uname uname -a
        uname cat /proc/version
        """;

    @Test
    void eachCommandGivesItsFormat() throws IOException {
        try (Lab lab = Lab.open("runsc", "bwrap", "ss")) {
            for (LabRuntime.Name engine : List.of(LabRuntime.Name.DOCKER, LabRuntime.Name.PODMAN)) {
                lab.runtime(engine).start("worker", List.of("--network=none", "--volume=work:/work"));
                check(lab, OF_AN_ENGINE.replace("ENGINE", engine.name().toLowerCase(Locale.ROOT)));
            }
            check(lab, OTHERS);
        }
    }

    private static void check(Lab lab, String rows) {
        assertThat(rows.lines()).allSatisfy(row -> {
            Reading reading = Formats.read(
                    Document.of("output", lab.sh(row.split(" ", 2)[1]).succeeded()), null);
            assertThat(reading.format()).isEqualTo(row.split(" ", 2)[0]);
            assertThat(reading.records()).isPositive();
            assertThat(reading.skipped()).isZero();
            assertThat(reading.observations())
                    .noneMatch(observation -> observation.basis() == Observation.Basis.UNREAD
                            && !observation.detail().contains("volume"));
        });
    }
}
