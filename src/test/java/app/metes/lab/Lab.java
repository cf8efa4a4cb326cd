package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * A host for real sandboxes, with its own network, mounts, processes, IPC, name and cgroups. Inside it only the scratch
 * folder can be written, and /run, /srv, /tmp and /var/lib are its own. Closing it ends all that it started and removes the folder.
 */
public final class Lab implements AutoCloseable {
    private static final int LONGEST_SECONDS = 60;
    public static final Path CACHE = Path.of(
            System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"), "metes/lab");
    private static final String SEARCH_PATH =
            "%1$s/docker/usr/bin:%1$s/docker/usr/sbin:%1$s/kubernetes/bin:/usr/sbin:/usr/bin:/sbin:/bin:%1$s/squid/usr/sbin:%1$s/agents/bin"
                    .formatted(CACHE);

    /** @param text standard output, and {@code errors} standard error */
    public record Output(int exit, String text, String errors) {
        /** The standard output of a command that must have succeeded. */
        public String succeeded() {
            assertThat(exit).as("exit code, after: %s%s", text, errors).isZero();
            return text;
        }
    }

    private final Path scratch;
    private final Process holder;
    private final long init;
    private final Map<LabRuntime.Name, LabRuntime> runtimes = new EnumMap<>(LabRuntime.Name.class);

    private Lab(Path scratch, Process holder) {
        this.scratch = scratch;
        this.holder = holder;
        this.init = holder.children()
                .flatMap(ProcessHandle::children)
                .findFirst()
                .orElseThrow()
                .pid();
    }

    /** Skips the test, and says why, unless the lab was asked for and this machine has the rights and these programs. */
    public static Lab open(String... programs) throws IOException {
        requireAsked();
        require(System.getProperty("user.name").equals("root"), "it needs root");
        requirePrograms("unshare", "nsenter", "ip", "busybox");
        requirePrograms(programs);
        Path scratch = Files.createTempDirectory(Path.of("/tmp"), "metes-lab-");
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path script = Files.writeString(scratch.resolve("open.sh"), resource("open.sh"));
        ProcessBuilder builder =
                new ProcessBuilder("sh", script.toString(), scratch.toString()).redirectErrorStream(true);
        builder.environment().put("PATH", SEARCH_PATH);
        Process holder = builder.start();
        String said = holder.inputReader().readLine();
        if (!"ready".equals(said)) {
            holder.getOutputStream().close();
            require(false, "it cannot make its namespaces here (" + said + ")");
        }
        Lab lab = new Lab(scratch, holder);
        Stream.of("bin", "tmp", "home").forEach(lab::folder);
        lab.install("busybox");
        lab.sh("""
            cd root && mkdir -p bin dev etc proc run sys tmp && chmod 1777 tmp
            for applet in $(busybox --list); do ln -s /usr/bin/busybox "bin/$applet"; done
            printf 'root:x:0:0::/:/bin/sh\\nworker:x:1000:1000::/:/bin/sh\\n' >etc/passwd
            printf 'root:x:0:\\nworker:x:1000:\\n' >etc/group
            """).succeeded();
        return lab;
    }

    public Path scratch() {
        return scratch;
    }

    /** A folder in the scratch folder, made if need be. It has the same path inside the lab and outside. */
    public Path folder(String name) {
        try {
            return Files.createDirectories(scratch.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a file in the scratch folder. */
    public Path write(String name, String text) {
        try {
            Files.createDirectories(scratch.resolve(name).getParent());
            return Files.writeString(scratch.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sandboxes' root filesystem: BusyBox, with the users root and worker (1000). */
    public Path root() {
        return folder("root");
    }

    /** Copies a program and its libraries into the root's /usr/bin. Do so before asking for a runtime. */
    public void install(String program) {
        requirePrograms(program);
        sh("""
            program=$(command -v %s) && mkdir -p root/usr/bin && cp "$program" root/usr/bin/
            for library in $(ldd "$program" | grep -o '/[^ ]*'); do cp --parents --dereference "$library" root; done
            """.formatted(program)).succeeded();
    }

    /** Starts the runtime on first use. From then on, {@code docker} or {@code podman} in the lab is the lab's own. */
    public LabRuntime runtime(LabRuntime.Name name) {
        return runtimes.computeIfAbsent(name, _ -> switch (name) {
            case DOCKER -> LabEngine.docker(this);
            case PODMAN -> LabEngine.podman(this);
            case GVISOR -> new LabGvisor(this);
            case BUBBLEWRAP -> new LabBubblewrap(this);
        });
    }

    /** Runs a script as the lab's root, in the scratch folder. */
    public Output sh(String script) {
        return run(List.of("sh", "-ec", script));
    }

    public Output run(String... command) {
        return run(List.of(command));
    }

    public Output run(List<String> command) {
        try {
            // Files, because a process that is left running would keep a pipe open.
            Path text = Files.createTempFile(scratch, "out", "");
            Path errors = Files.createTempFile(scratch, "err", "");
            Process process = inside(command)
                    .redirectOutput(text.toFile())
                    .redirectError(errors.toFile())
                    .start();
            if (!process.waitFor(LONGEST_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new AssertionError("This did not end: " + command + "\n" + Files.readString(errors));
            }
            return new Output(process.exitValue(), Files.readString(text), Files.readString(errors));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Leaves a script running until the lab closes, with its output in this file of the scratch folder. */
    public void background(String script, String log) {
        run("sh", "-c", "sh -c \"$0\" >\"$1\" 2>&1 &", script, log).succeeded();
    }

    /** Waits until a command succeeds, for up to 20 seconds. */
    public Output await(String condition) {
        return sh("for _ in $(seq 200); do if " + condition + "; then exit 0; fi; sleep 0.1; done; exit 1");
    }

    @Override
    public void close() throws IOException {
        holder.getOutputStream().close();
        String said = new String(holder.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(said).as("what the lab said while cleaning up").isEmpty();
        assertThat(scratch).doesNotExist();
    }

    public static String resource(String name) {
        try (var stream = Lab.class.getResourceAsStream(name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As a shell reads them back. */
    public static String quoted(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    public static void requireAsked() {
        require(Boolean.getBoolean("metes.lab"), "it was not asked for with -Dmetes.lab=true");
    }

    public static void requirePrograms(String... programs) {
        for (String program : programs) {
            require(
                    Stream.of(SEARCH_PATH.split(":")).anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
                    program + " is not installed (packaging/lab.sh installs it)");
        }
    }

    public static void require(boolean condition, String lack) {
        if (!condition) {
            System.err.println("The lab is skipped: " + lack + ".");
            Assumptions.abort("The lab is skipped: " + lack + ".");
        }
    }

    private ProcessBuilder inside(List<String> command) {
        List<String> words =
                new ArrayList<>(List.of("sh", scratch + "/join", "nsenter", "--target", Long.toString(init)));
        words.addAll(List.of(
                "--net", "--mount", "--ipc", "--uts", "--cgroup", "--pid", "env", "--chdir", scratch.toString()));
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words).redirectInput(new File("/dev/null"));
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        scratch + "/bin:" + SEARCH_PATH,
                        "HOME",
                        scratch + "/home",
                        "TMPDIR",
                        scratch + "/tmp",
                        "DOCKER_HOST",
                        "unix://" + scratch + "/docker.sock"));
        return builder;
    }
}
