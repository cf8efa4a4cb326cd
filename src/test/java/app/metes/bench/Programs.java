package app.metes.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Runs and times Metes and its peers, each as a process of its own. */
record Programs(Path checkout, Path folder, int runs) {
    ProcessBuilder metes(Object... arguments) {
        ProcessBuilder metes = command(arguments);
        metes.command().addFirst(checkout.resolve("metes").toString());
        return metes;
    }

    /** The JVM, with the options that the launcher gives the window. */
    ProcessBuilder java(Object... arguments) {
        ProcessBuilder java = command(arguments);
        java.command().addAll(0, List.of("sh", "-c", ". \"$app/start.sh\" && run_java window \"$@\"", "sh"));
        java.environment().put("app", checkout.resolve("target/app").toString());
        java.environment().put("java", System.getProperty("java.home") + "/bin/java");
        return java;
    }

    /** Its output goes to a file, since grep stops at the first match where nothing reads it. */
    ProcessBuilder command(Object... words) {
        ProcessBuilder command = new ProcessBuilder(
                        new ArrayList<>(Stream.of(words).map(String::valueOf).toList()))
                .redirectOutput(output().toFile())
                .redirectError(errors().toFile());
        command.environment().merge("METES_JAVA_OPTIONS", "-Xmx256m", (given, heap) -> given + " " + heap);
        command.environment().put("METES_HOME", folder.resolve("home").toString());
        command.environment().put("METES_PASSPHRASE", "only for the benchmark");
        return command;
    }

    /** What the last command printed. */
    Path output() {
        return folder.resolve("output");
    }

    double seconds(ProcessBuilder command) {
        try {
            // Removing the last output can take a while, and is no part of this command.
            Files.deleteIfExists(output());
            long start = System.nanoTime();
            int status = command.start().waitFor();
            double seconds = (System.nanoTime() - start) / 1e9;
            if (status != 0) {
                throw new IllegalStateException(
                        command.command() + " ended with status " + status + ": " + Files.readString(errors()));
            }
            return seconds;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The commands run one after another, and count as one. */
    Runs measure(ProcessBuilder... commands) {
        return measure(() -> Stream.of(commands).mapToDouble(this::seconds).sum());
    }

    Runs measure(DoubleSupplier measure) {
        return Runs.of(DoubleStream.generate(measure).limit(runs).toArray());
    }

    private Path errors() {
        return folder.resolve("errors");
    }
}
