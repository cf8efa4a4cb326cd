package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.metes.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Watches the system calls of a whole assessment, from a new file to a verified bundle. */
@Slow
class OfflineTest {
    private static final Pattern CREATED = Pattern.compile("open\\w*\\([^\"]*\"([^\"]+)\", [A-Z_|]*O_(CREAT|TMPFILE)");
    private static final Pattern NATIVE_LIBRARY = Pattern.compile(".*/(sqlite-|libzstd-jni)[^/]*\\.so(\\.lck)?");

    @TempDir
    Path folder;

    @Test
    void aFullRunOpensNoConnectionAndWritesNothingButItsOwnFiles() throws Exception {
        Path trace = folder.resolve("trace");
        List<String> strace = List.of(
                "strace",
                "-f",
                "--seccomp-bpf",
                "-qq",
                "-s",
                "500",
                "-e",
                "trace=%network,openat",
                "-o",
                trace.toString());
        assumeTrue(Processes.canRunUnder(strace), "strace cannot run here");
        Path work = folder.resolve("work");

        new Processes(folder.resolve("runtime"))
                .runUnder(strace, Tour.class, List.of(work))
                .succeeded();

        List<String> calls = Files.readAllLines(trace);
        // The JVM makes a socket to learn whether IPv6 exists. Only a call that names an address can reach anything.
        assertThat(calls).noneMatch(call -> call.contains("sa_family=AF_INET"));
        assertThat(calls.stream()
                        .map(CREATED::matcher)
                        .filter(Matcher::find)
                        .map(call -> call.group(1))
                        .distinct())
                .contains(work.resolve(Tour.ENGAGEMENT + "-journal").toString())
                .filteredOn(file -> !file.startsWith(work.toString()) && !file.startsWith("/proc/"))
                .allMatch(NATIVE_LIBRARY.asMatchPredicate());
    }
}
