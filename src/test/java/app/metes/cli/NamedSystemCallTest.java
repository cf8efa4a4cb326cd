package app.metes.cli;

import static app.metes.cli.Run.metes;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedSystemCallTest {
    @ParameterizedTest
    @CsvSource({
        "podman run --security-opt seccomp=own.json, keyctl, unknown",
        "podman run --security-opt seccomp=own.json, swapon, closed",
        "podman run, keyctl, unknown",
        "podman run, bpf, closed",
        "docker run --security-opt seccomp=own.json, keyctl, exposed",
        "docker run --cap-add SYS_ADMIN, bpf, unknown",
        "docker run, keyctl, closed",
        "docker run, ptrace, unknown"
    })
    void aCallThatTheFilterAllowsIsNeverClosed(String command, String call, String state, @TempDir Path folder)
            throws IOException {
        Path file = folder.resolve("e.metes");
        Path host = Files.createDirectory(folder.resolve("host"));
        String key = "sensitive-syscall:" + call;
        Files.writeString(host.resolve("run.txt"), command + " app");
        if (command.contains("own.json")) {
            Files.writeString(host.resolve("own.json"), """
                    {"defaultAction": "SCMP_ACT_ERRNO", "syscalls": [{"names": ["keyctl"], "action": "SCMP_ACT_ALLOW"}]}""");
        }
        metes("new", file).succeeded();
        metes("import", file, host, "--source", "host").succeeded();
        metes(
                        "apply",
                        file,
                        Files.writeString(
                                folder.resolve("plan.yaml"), "interfaces: [{key: '" + key + "', note: Asked.}]"))
                .succeeded();

        assertThat(metes("status", file, "--json").json().get("interfaces"))
                .filteredOn(door -> door.get("key").asText().equals(key))
                .extracting(door -> door.get("state").asText())
                .containsExactly(state);
    }
}
