package app.metes.cli;

import static app.metes.cli.Run.metes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.metes.Metes;
import app.metes.Slow;
import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.plan.Json;
import app.metes.store.Examples;
import app.metes.store.Integrity;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.upkeep.VerifyEngagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real commands in real processes: killed at seeded points, starved of disk, and racing each other. */
@Slow
class CrashTest {
    /** {@code -Dmetes.kills=200} asks for more. */
    private static final int KILLS = Integer.getInteger("metes.kills", 5);

    private static final String FILE = "a.metes";
    private static final String EXPORT = "out.yaml";

    @TempDir
    static Path folder;

    private static Processes processes;
    private static Path start;

    enum Command {
        APPLY,
        IMPORT,
        MERGE,
        PURGE,
        EXPORT;

        List<Object> on(Path place) {
            Path file = place.resolve(FILE);
            return switch (this) {
                case APPLY -> List.of("apply", file, folder.resolve("many.yaml"));
                case IMPORT -> List.of("import", file, folder.resolve("new"));
                case MERGE -> List.of("merge", file, folder.resolve("other.metes"));
                case PURGE -> List.of("purge", file, "old.bin", "--reason", "Retention ended");
                case EXPORT -> List.of("export", file, "--format", "plan", "-o", place.resolve(CrashTest.EXPORT));
            };
        }
    }

    /** All that a command may change. The time of a purge is left out, as it differs from run to run. */
    private record Contents(String records, int evidenceHeld, String export) {
        static Contents of(Path place) throws IOException {
            Integrity integrity = new VerifyEngagement(place.resolve(FILE)).run(Progress.NONE);
            assertThat(integrity.problems()).isEmpty();
            Path export = place.resolve(EXPORT);
            try (Engagement engagement = Engagement.open(place.resolve(FILE))) {
                String records = Json.compact(engagement.snapshot()).replaceAll("\"at\":\"[^\"]*\"", "");
                return new Contents(
                        Digests.hex(records.getBytes(UTF_8)),
                        integrity.evidence(),
                        Files.exists(export) ? Digests.hex(Files.readAllBytes(export)) : "none");
            }
        }
    }

    /** A command's undisturbed run: what it leaves, and how long it goes on after its first write. */
    private record Rehearsal(Contents after, long writingNanos) {}

    @BeforeAll
    static void prepare() throws IOException {
        processes = new Processes(folder.resolve("runtime"));
        start = folder.resolve(FILE);
        Files.writeString(folder.resolve("few.yaml"), cases("A", 5));
        Files.writeString(folder.resolve("many.yaml"), cases("B", 60));
        Files.createDirectory(folder.resolve("new"));
        for (int i = 0; i < 3; i++) {
            Files.write(folder.resolve("new/" + i + ".bin"), Examples.noise(i, 1_600_000));
        }
        metes("new", start).succeeded();
        metes("apply", start, folder.resolve("few.yaml")).succeeded();
        metes(
                        "import",
                        start,
                        Files.write(folder.resolve("old.bin"), Examples.noise(7, 1_000_000)),
                        Files.write(folder.resolve("kept.bin"), Examples.noise(8, 300_000)))
                .succeeded();
        Path other = Files.copy(start, folder.resolve("other.metes"));
        metes("apply", other, folder.resolve("many.yaml")).succeeded();
        metes("import", other, folder.resolve("new")).succeeded();
    }

    private static String cases(String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "  - {key: " + prefix + i + ", title: Test " + i + ", rationale: "
                        + "Because. ".repeat(200) + "}\n")
                .collect(Collectors.joining("", "cases:\n", ""));
    }

    private static Path freshCopy() throws IOException {
        Path place = Files.createTempDirectory(folder, "run");
        Files.copy(start, place.resolve(FILE));
        return place;
    }

    @Test
    void aKilledCommandLeavesAllOfItsWorkOrNone() throws Exception {
        Contents before = Contents.of(freshCopy());
        Map<Command, Rehearsal> rehearsals = new EnumMap<>(Command.class);
        for (Command command : Command.values()) {
            rehearsals.put(command, rehearse(command));
            assertThat(rehearsals.get(command).after()).as("%s", command).isNotEqualTo(before);
        }
        Map<String, Long> endings;
        try (ExecutorService workers = Executors.newFixedThreadPool(2)) {
            List<Callable<String>> kills = IntStream.range(0, KILLS)
                    .<Callable<String>>mapToObj(seed -> () -> {
                        Command command = Command.values()[seed % Command.values().length];
                        return command + " " + kill(command, seed, before, rehearsals.get(command));
                    })
                    .toList();
            endings = workers.invokeAll(kills).stream()
                    .map(kill -> assertDoesNotThrow(() -> kill.get()))
                    .collect(Collectors.groupingBy(ending -> ending, TreeMap::new, Collectors.counting()));
        }
        System.out.println(KILLS + " kills: " + endings);
        assertThat(endings.keySet()).anyMatch(ending -> ending.endsWith("mid-write"));
    }

    private static Rehearsal rehearse(Command command) throws Exception {
        Path place = freshCopy();
        Process first = processes.metes(command.on(place)).start();
        String output = new String(first.getInputStream().readAllBytes(), UTF_8);
        assertThat(first.waitFor()).as(output).isZero();

        Path timed = freshCopy();
        Process second = processes
                .metes(command.on(timed))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        awaitWriting(command, timed, second);
        long began = System.nanoTime();
        long ended = began;
        while (second.isAlive()) {
            LockSupport.parkNanos(100_000);
            ended = isWriting(command, timed) ? System.nanoTime() : ended;
        }
        return new Rehearsal(Contents.of(place), ended - began);
    }

    private static String kill(Command command, int seed, Contents before, Rehearsal rehearsal) throws Exception {
        Path place = freshCopy();
        Process victim = processes
                .metes(command.on(place))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            awaitWriting(command, place, victim);
            LockSupport.parkNanos((long) (new SplittableRandom(seed).nextDouble(1.1) * rehearsal.writingNanos()));
        } finally {
            victim.destroyForcibly();
        }
        boolean finished = victim.waitFor() == 0;
        boolean midWrite = isWriting(command, place);

        Contents found = Contents.of(place);
        assertThat(found)
                .as("%s, seed %d", command, seed)
                .isIn(finished ? rehearsal.after() : before, rehearsal.after());
        if (found.equals(before)) {
            metes(command.on(place).toArray()).succeeded();
            assertThat(Contents.of(place))
                    .as("%s again, seed %d", command, seed)
                    .isEqualTo(rehearsal.after());
            assertThat(place.toFile().list()).noneMatch(name -> name.endsWith(".partial"));
        }
        Files.delete(place.resolve(FILE));
        return finished
                ? "too late"
                : midWrite ? "mid-write" : found.equals(before) ? "between writes" : "after the commit";
    }

    private static void awaitWriting(Command command, Path place, Process process) {
        while (process.isAlive() && !isWriting(command, place) && !Files.exists(place.resolve(EXPORT))) {
            LockSupport.parkNanos(200_000);
        }
    }

    private static boolean isWriting(Command command, Path place) {
        return command == Command.EXPORT
                ? Stream.of(place.toFile().list()).anyMatch(name -> name.endsWith(".partial"))
                : place.resolve(FILE + "-journal").toFile().exists();
    }

    @Test
    void aWriteThatTheSystemRefusesLeavesTheEngagementAsItWas() throws Exception {
        Contents before = Contents.of(freshCopy());
        for (Command command : List.of(Command.IMPORT, Command.MERGE)) {
            Path place = freshCopy();
            // In blocks of 512 bytes: room for the native libraries and the file, but not for the new evidence.
            List<String> limit = List.of("sh", "-c", "ulimit -f 6000 && exec \"$@\"", "sh");
            assertThat(processes.runUnder(limit, Metes.class, command.on(place)).refusal())
                    .contains(FILE, "full", "Nothing was changed");
            assertThat(Contents.of(place)).isEqualTo(before);
        }
    }

    @Test
    void onAReadOnlyMountTheEngagementCanBeReadAndSaysWhyItCannotBeChanged() throws Exception {
        Path place = freshCopy();
        List<String> mount = List.of("bwrap", "--dev-bind", "/", "/", "--ro-bind", place.toString(), place.toString());
        assumeTrue(Processes.canRunUnder(mount), "bubblewrap cannot run here");
        assertThat(processes
                        .runUnder(mount, Metes.class, List.of("history", place.resolve(FILE)))
                        .succeeded()
                        .err())
                .contains("Apply few.yaml");
        assertThat(processes
                        .runUnder(mount, Metes.class, Command.APPLY.on(place))
                        .refusal())
                .contains("read-only");
    }

    @Test
    void twoProcessesOnOneFileLoseNothing() throws Exception {
        Path file = freshCopy().resolve(FILE);
        Process other = processes.java(Typist.class, List.of(file, "theirs")).start();
        try (Engagement engagement = Engagement.open(file)) {
            while (other.isAlive() && !engagement.changedElsewhere()) {
                LockSupport.parkNanos(1_000_000);
            }
            Typist.type(engagement, "ours");
            assertThat(other.waitFor())
                    .as(new String(other.getInputStream().readAllBytes(), UTF_8))
                    .isZero();
            engagement.changedElsewhere();
            assertThat(engagement.snapshot().frame().assumptions())
                    .hasSize(2 * Typist.EDITS)
                    .doesNotHaveDuplicates();
        }
        assertThat(new VerifyEngagement(file).run(Progress.NONE).problems()).isEmpty();
    }

    /** Adds to one list over and over, each time from a snapshot that the other process may have overtaken. */
    static final class Typist {
        static final int EDITS = 60;

        public static void main(String[] arguments) {
            try (Engagement engagement = Engagement.open(Path.of(arguments[0]))) {
                type(engagement, arguments[1]);
            }
        }

        static void type(Engagement engagement, String name) {
            for (int i = 0; i < EDITS; i++) {
                Frame frame = engagement.snapshot().frame();
                List<String> longer = Stream.concat(frame.assumptions().stream(), Stream.of(name + i))
                        .toList();
                new EditRecords(engagement).run("Assume", List.of(Edit.set(frame, Frame::assumptions, longer)));
                LockSupport.parkNanos(2_000_000);
            }
        }
    }
}
