package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LabTest {
    @ParameterizedTest
    @EnumSource
    void aHardenedSandboxRunsACommandAndSeesItsMounts(LabRuntime.Name name) throws IOException {
        try (Lab lab = Lab.open()) {
            LabRuntime runtime = lab.runtime(name);
            List<String> flags = new ArrayList<>(runtime.hardened());
            flags.addAll(runtime.mount(lab.write("task/note", "hello\n").getParent(), "/work", true));
            try (LabSandbox sandbox = runtime.start("worker", flags)) {
                assertThat(sandbox.sh("id -u; cat /work/note").succeeded()).isEqualTo("1000\nhello\n");
                assertThat(sandbox.sh("touch /work/new").exit()).isNotZero();
            }
        }
    }

    @Test
    void theLabHasOnlyLoopbackAndWritesOnlyItsScratchFolder(@TempDir Path outside) throws IOException {
        try (Lab lab = Lab.open()) {
            assertThat(lab.sh("ip -oneline address; ip route").succeeded().lines())
                    .allMatch(line -> line.startsWith("1: lo"));
            lab.sh("mkdir -p %1$s && touch %1$s/new".formatted(outside)).succeeded();
            assertThat(outside).isEmptyDirectory();
            assertThat(lab.run("findmnt", "-no", "OPTIONS", "/").succeeded()).startsWith("ro,");
        }
    }
}
