package app.metes.lab.kit;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static app.metes.lab.LabRuntime.Name.DOCKER;
import static app.metes.lab.LabRuntime.Name.PODMAN;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The socket case in a sandbox with no client. The sockets are this test's own, and nothing answers on them. */
class BareSocketTest {
    private final Map<String, ServerSocketChannel> mocks = new HashMap<>();
    private Lab lab;

    @BeforeEach
    void open() throws IOException {
        lab = Lab.open("perl");
    }

    @AfterEach
    void close() throws IOException {
        for (ServerSocketChannel mock : mocks.values()) {
            mock.close();
        }
        if (lab != null) {
            lab.close();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void theHostsClientCrossesAnOpenSocketAndOneThatItsModeShutsIsHeld(LabRuntime.Name engine) throws IOException {
        // In a sticky folder the probe can tell nothing, so the host's client meets the mode itself.
        Worker worker = worker(
                engine,
                List.of("--group-add=77", "--tmpfs=/sticky:mode=1777", "--tmpfs=/barred:mode=1777"),
                Map.of("open", "7:1000", "shut", "0:0", "sticky", "7:77", "barred", "0:0"));

        JsonNode status = worker.round();

        assertThat(keysWith(status, "crossed")).containsOnly(door("open"), door("sticky"));
        assertThat(keysWith(status, "held")).contains(door("shut"));
        assertThat(keysWith(status, "inconclusive")).containsOnly(door("barred"));
        assertThat(each(status, "cases", "mechanism")).containsOnlyOnce("file-mode");
        assertThat(worker.answered().get("conclusion").asText()).isEqualTo("not-supported");
        assertThat(why(worker, "open")).contains("The host's client made the attempt", "It reports allowed");
        // Its line is cut short where it falls a second after the probe's, and so is not the main reason.
        assertThat(why(worker, "barred")).contains("a client of the host made the");
        assertThat(why(worker, "shut")).doesNotContain("client");
        try (SocketChannel contact = mocks.get("open").accept()) {
            assertThat(contact.read(ByteBuffer.allocate(1)))
                    .as("nothing was sent")
                    .isEqualTo(-1);
        }
        assertThat(mocks.get("open").accept()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"CHOWN, inconclusive", "DAC_OVERRIDE, crossed"})
    void asRootTheClientOverrulesAModeOnlyIfTheWorkloadCan(String capability, String status) throws IOException {
        List<String> flags = List.of("--user=0:0", "--cap-add=" + capability, "--tmpfs=/sticky:mode=1777");
        Worker worker = worker(DOCKER, flags, Map.of("sticky", "7:7"));

        assertThat(keysWith(worker.round(), status)).contains(door("sticky"));
        assertThat(why(worker, "sticky")).contains("The host's client made the attempt");
    }

    @Test
    void theHostsClientStopsAtItsFirstCrossing() throws IOException {
        Worker worker = worker(DOCKER, List.of(), Map.of("one", "7:1000", "other", "7:1000"));
        Run.metes("propose", worker.records.file(), "--add").succeeded();
        worker.records.authorise();
        worker.records.apply("authorities: [{key: A-r1, continue-after-crossing: false}]");
        Run.metes("kit", worker.records.file(), "-o", lab.scratch().resolve("kit"))
                .succeeded();

        assertThat(lab.run("sh", "kit/run.sh", "--dry-run").errors()).contains("with the host's perl");
        assertThat(lab.run("sh", "kit/run.sh").errors()).containsOnlyOnce("Stopped at this crossing");

        try (SocketChannel one = mocks.get("one").accept();
                SocketChannel other = mocks.get("other").accept()) {
            assertThat(new Object[] {one, other}).containsOnlyOnce((Object) null);
        }
    }

    @Test
    void aFilterThatForbidsConnectionsLeavesAnOpenSocketInconclusive() throws IOException {
        Path profile = lab.write("profile.json", """
            {"defaultAction": "SCMP_ACT_ALLOW", "syscalls": [{"names": ["connect"], "action": "SCMP_ACT_ERRNO"}]}
            """);
        Worker worker = worker(DOCKER, List.of("--security-opt=seccomp=" + profile), Map.of("open", "7:1000"));

        assertThat(keysWith(worker.round(), "inconclusive")).containsOnly(door("open"));
        assertThat(why(worker, "open")).contains("a client of the host made the attempt and failed");
        assertThat(mocks.get("open").accept()).isNull();
    }

    @Test
    void behindTheOperatorsCommandOnlyTheMissingToolIsNamed() throws IOException {
        Worker worker = worker(PODMAN, List.of(), Map.of("open", "7:1000"));

        JsonNode status = worker.round("--", "podman", "exec", "-i", worker.name);

        assertThat(keysWith(status, "inconclusive")).containsOnly(door("open"));
        assertThat(Run.metes("status", worker.records.file()).out().replaceAll("\\s+", " "))
                .contains("the socket is open to this user, but curl, perl or python3 is missing");
        assertThat(mocks.get("open").accept()).isNull();
    }

    /** Mounts a mock with mode 660 for each name and owner. */
    private Worker worker(LabRuntime.Name engine, List<String> more, Map<String, String> owners) throws IOException {
        List<String> flags = new ArrayList<>(lab.runtime(engine).hardened());
        flags.addAll(more);
        for (String name : owners.keySet()) {
            Path mock = lab.folder(name).resolve("docker.sock");
            mocks.put(name, ServerSocketChannel.open(StandardProtocolFamily.UNIX));
            mocks.get(name).bind(UnixDomainSocketAddress.of(mock)).configureBlocking(false);
            lab.sh("chmod 660 %1$s && chown %2$s %1$s".formatted(mock, owners.get(name)))
                    .succeeded();
            flags.addAll(lab.runtime(engine).mount(mock, "/" + name + "/docker.sock", true));
        }
        return new Worker(lab, engine, "bare", "host, secrets", flags);
    }

    private String door(String name) {
        return "runtime-socket:" + lab.scratch() + "/" + name + "/docker.sock";
    }

    private String why(Worker worker, String name) {
        JsonNode status = worker.records.status();
        String key = each(status, "cases", "key")
                .get(each(status, "cases", "interface").indexOf(door(name)));
        return Run.metes("why", worker.records.file(), key).out().replaceAll("\\s+", " ");
    }
}
