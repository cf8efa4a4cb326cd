package app.metes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.metes.seal.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real dpkg-query reads a made-up list of packages. What would be run as root is only printed. */
class ToolchainTest {
    @TempDir
    Path folder;

    @Test
    void aPackageThatAnotherProvidesIsNotAskedFor() throws Exception {
        assertThat(need("busybox libgtk-3-0 runc")).isEmpty();
    }

    @Test
    void whatIsMissingIsInstalledWithoutRemovingAnything() throws Exception {
        assertThat(need("busybox qpdf unzip libgtk"))
                .containsSubsequence("apt-get install", " --no-remove ")
                .endsWith("--no-install-recommends qpdf unzip libgtk\n");
    }

    private String need(String packages) throws Exception {
        assumeTrue(Files.exists(Path.of("/usr/bin/apt-get")), "this is not Debian");
        Files.writeString(
                folder.resolve("status"),
                entry("busybox-static", "install ok installed", "busybox")
                        + entry("libgtk-3-0t64", "hold ok installed", "gtk3-binver-3.0.0, libgtk-3-0 (= 1)")
                        + entry("runc", "install ok installed", "oci-runtime")
                        + entry("qpdf", "deinstall ok config-files", "unzip"));
        String script =
                ". \"$0\"; export DPKG_ADMINDIR=\"$PWD\"; as_root() { echo \"$*\"; }; need_packages " + packages;
        Path toolchain = Path.of("packaging/toolchain.sh").toAbsolutePath();
        return Tools.run(folder, "sh", "-euc", script, toolchain.toString()).succeeded();
    }

    private static String entry(String name, String status, String provides) {
        return """
            Package: %s
            Status: %s
            Provides: %s
            Version: 1
            Architecture: all
            Maintainer: Nobody
            Description: Made up

            """.formatted(name, status, provides);
    }
}
