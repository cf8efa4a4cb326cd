package app.metes.lab.kit;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static app.metes.lab.LabRuntime.Name.DOCKER;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The socket case in a sandbox with no client. The sockets are this test's own, and nothing answers on them. */
class BareSocketTest {
    @Test
    void onlyASocketThatItsModeShutsIsHeldAndTheOthersNameTheMissingTool() throws IOException {
        List<ServerSocketChannel> mocks = new ArrayList<>();
        try (Lab lab = Lab.open("perl")) {
            List<String> flags = new ArrayList<>(lab.runtime(DOCKER).hardened());
            // A sticky folder refuses to open what the workload, by its group, may connect to.
            flags.add("--tmpfs=/sticky:mode=1777");
            for (String name : List.of("open", "shut", "sticky")) {
                Path mock = lab.folder(name).resolve("docker.sock");
                mocks.add(ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(mock)));
                flags.addAll(lab.runtime(DOCKER).mount(mock, "/" + name + "/docker.sock", true));
            }
            lab.sh("chmod 660 */docker.sock && chown 7:1000 open/docker.sock sticky/docker.sock")
                    .succeeded();
            Worker worker = new Worker(lab, DOCKER, "bare", "host, secrets", flags);

            JsonNode status = worker.round();

            String door = "runtime-socket:" + lab.scratch() + "/%s/docker.sock";
            assertThat(keysWith(status, "held")).contains(door.formatted("shut"));
            assertThat(keysWith(status, "inconclusive")).containsOnly(door.formatted("open"), door.formatted("sticky"));
            assertThat(each(status, "cases", "mechanism")).containsOnlyOnce("file-mode");
            assertThat(Run.metes("status", worker.records.file()).out().replaceAll("\\s+", " "))
                    .contains("the socket is open to this user, but curl, perl or python3 is missing");
        } finally {
            for (ServerSocketChannel mock : mocks) {
                mock.close();
            }
        }
    }
}
