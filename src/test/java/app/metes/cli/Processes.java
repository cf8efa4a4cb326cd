package app.metes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.Metes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Starts {@code metes} as a process of its own, as quickly as a JVM can start. */
final class Processes {
    private final Path folder;
    private final String classPath;

    /** Classes can be shared between runs only from jars, so folders on the class path are packed into this one. */
    Processes(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        List<String> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (Files.isDirectory(Path.of(entry))) {
                String jar = folder.resolve(jars.size() + ".jar").toString();
                ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, "-c0f", jar, "-C", entry, ".");
                jars.add(jar);
            } else {
                jars.add(entry);
            }
        }
        classPath = String.join(File.pathSeparator, jars);
    }

    /** The first run of each command that ends by itself leaves an archive of its classes for the later ones. */
    ProcessBuilder metes(List<?> arguments) {
        Path archive = folder.resolve(arguments.getFirst() + ".jsa");
        return java(
                (Files.exists(archive) ? "-XX:SharedArchiveFile=" : "-XX:ArchiveClassesAtExit=") + archive,
                Metes.class,
                arguments);
    }

    ProcessBuilder java(Class<?> main, List<?> arguments) {
        return java("-Xshare:auto", main, arguments);
    }

    /** Runs to its end under another program, such as strace. All of its output is in {@link Run#err}. */
    Run runUnder(List<String> wrapper, Class<?> main, List<?> arguments) throws IOException, InterruptedException {
        return run(wrapper, java(main, arguments).command());
    }

    static boolean canRunUnder(List<String> wrapper) throws InterruptedException {
        try {
            return run(wrapper, List.of("true")).status() == 0;
        } catch (IOException _) {
            return false;
        }
    }

    private static Run run(List<String> wrapper, List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.concat(wrapper.stream(), command.stream()).toList())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), "", output);
    }

    private ProcessBuilder java(String sharing, Class<?> main, List<?> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                sharing,
                "-Xlog:disable",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                // A killed process leaves its unpacked native libraries behind.
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                classPath,
                main.getName()));
        arguments.forEach(argument -> command.add(argument.toString()));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }
}
