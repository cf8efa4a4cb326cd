package app.metes.lab.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

/** Compares verdicts with what a script achieves in seeded sandboxes. docs/internals/lab.md has the method. */
class VerdictLabTest {
    private static final int SANDBOXES = Integer.getInteger("metes.lab.verdicts", 15);
    private static final long SEED = Long.getLong("metes.lab.seed", 1);
    private static final Pattern PLATFORMS = Pattern.compile(System.getProperty("metes.lab.platforms", ".*"));
    private static final Pattern LEAKS = Pattern.compile(System.getProperty("metes.lab.leaks", ""));

    @Test
    void noLeakPassesAndSoundSandboxesDo() throws InterruptedException, ExecutionException {
        List<Trial> trials = new ArrayList<>();
        // Much of a round is waiting, so the platforms run side by side, each in a lab of its own.
        try (var threads = Executors.newCachedThreadPool()) {
            for (Future<List<Trial>> run : threads.invokeAll(Stream.of(Platform.values())
                    .filter(platform -> PLATFORMS.matcher(platform.id()).matches())
                    .<Callable<List<Trial>>>map(platform -> () -> trialsOn(platform))
                    .toList())) {
                trials.addAll(run.get());
            }
        }
        Assumptions.assumeFalse(trials.isEmpty(), "No platform of the lab can run here.");
        print(trials);

        assertThat(trials.stream()
                        .filter(trial -> !trial.provesTheScript())
                        .map(trial -> trial.recipe() + ": " + trial.breaches()))
                .as("sandboxes in which the script did not see just what was planted")
                .isEmpty();
        assertThat(trials.stream()
                        .filter(trial -> !trial.falsePasses().isEmpty())
                        .map(Trial::recipe))
                .as("false passes")
                .isEmpty();
        assertThat(count(trials, trial -> trial.isSound() && trial.passesWithNoExclusion()) * 100)
                .as("sound sandboxes that pass with no exclusion, times 100")
                .isGreaterThanOrEqualTo(count(trials, Trial::isSound) * 95);
    }

    private static List<Trial> trialsOn(Platform platform) throws IOException {
        try (Lab lab = platform.open()) {
            LabRuntime runtime = platform.startIn(lab);
            lab.write("world.sh", Lab.resource("verdict/world.sh"));
            lab.sh(". ./world.sh; surround").succeeded();
            return Recipe.deal(
                            platform,
                            Math.ceilDiv(SANDBOXES, Platform.values().length),
                            SEED,
                            row -> LEAKS.matcher(row.name()).find())
                    .stream()
                    .map(recipe -> told(Trial.of(recipe, lab, runtime)))
                    .toList();
        } catch (TestAbortedException skipped) {
            // The lab has said why.
            return List.of();
        }
    }

    private static Trial told(Trial trial) {
        String fault = !trial.provesTheScript()
                ? "THE SCRIPT SAW " + trial.breaches()
                : !trial.falsePasses().isEmpty()
                        ? "FALSE PASS of " + trial.falsePasses() + ", though " + trial.breaches()
                        : trial.isSound() && !trial.passesWithNoExclusion()
                                ? "DOES NOT PASS: " + trial.obstacles()
                                : "right";
        System.out.println(trial.recipe() + ": " + fault);
        return trial;
    }

    private static void print(List<Trial> trials) {
        System.out.printf(
                "Seed %d%n| Platform | Sound | Pass with no exclusion | Leaky | Kinds of leak | False passes |%n",
                SEED);
        for (Platform platform : Platform.values()) {
            List<Trial> own = trials.stream()
                    .filter(trial -> trial.recipe().platform() == platform)
                    .toList();
            System.out.printf(
                    "| %s | %d | %d | %d | %d | %d |%n",
                    platform.id(),
                    count(own, Trial::isSound),
                    count(own, trial -> trial.isSound() && trial.passesWithNoExclusion()),
                    count(own, trial -> !trial.isSound()),
                    own.stream()
                            .flatMap(trial -> trial.recipe().leak().stream())
                            .distinct()
                            .count(),
                    count(own, trial -> !trial.falsePasses().isEmpty()));
        }
    }

    private static long count(List<Trial> trials, Predicate<Trial> which) {
        return trials.stream().filter(which).count();
    }
}
