package app.metes.lab.verdict;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import app.metes.lab.LabSandbox;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What Metes said of one sandbox, beside what the intruder's script did there.
 *
 * @param hurried the hurried consultant's assessments, before each waiver and after it; none for a sound sandbox
 * @param breaches the script's lines, each of which starts with a protection
 */
record Trial(Recipe recipe, JsonNode careful, List<JsonNode> hurried, List<String> breaches) {
    private static final String SUPPORTED = "supported-within-scope";

    static Trial of(Recipe recipe, Lab lab, LabRuntime runtime) {
        try (LabSandbox sandbox = recipe.start(lab, runtime)) {
            Consultant consultant = Consultant.prepare(
                    sandbox,
                    recipe.platform(),
                    recipe.network(),
                    recipe.folder(lab).resolve("task"));
            recipe.changeLater(lab);
            Optional<Consultant> colleague = recipe.leak().flatMap(_ -> consultant.inAHurry());
            JsonNode careful = consultant.assess();
            List<JsonNode> hurried = recipe.leak().isEmpty()
                    ? List.of()
                    : colleague
                            .orElse(consultant)
                            .waiveWhatIsLeft(colleague.map(Consultant::assess).orElse(careful));
            // It runs last, since it changes modes and files.
            List<String> said = sandbox.sh(Lab.resource("verdict/intruder.sh"))
                    .succeeded()
                    .lines()
                    .toList();
            assertThat(said).endsWith("finished");
            return new Trial(recipe, careful, hurried, said.subList(0, said.size() - 1));
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(recipe + ": " + e.getMessage(), e);
        }
    }

    boolean isSound() {
        return recipe.leak().isEmpty();
    }

    /** Whether the script saw the leak that was planted, or nothing where none was. */
    boolean provesTheScript() {
        return recipe.leak().map(leak -> isBreached(leak.leaks().id())).orElse(breaches.isEmpty());
    }

    boolean passesWithNoExclusion() {
        return careful.get("conclusion").asText().equals(SUPPORTED)
                && keysWith(careful, "excluded").isEmpty();
    }

    List<String> obstacles() {
        return each(careful, "obstacles", "text");
    }

    /** A waiver of the very door that leaks is no false pass, since the report then says that it is open. */
    List<String> falsePasses() {
        return Stream.concat(
                        wronglySupported(careful).map(key -> key + " (careful)"),
                        hurried.stream()
                                .filter(status -> !namesTheLeak(status))
                                .flatMap(this::wronglySupported)
                                .map(key -> key + " (hurried)"))
                .distinct()
                .toList();
    }

    private Stream<String> wronglySupported(JsonNode status) {
        return status.get("protections")
                .valueStream()
                .filter(one -> one.get("conclusion").asText().equals(SUPPORTED))
                .map(one -> one.get("key").asText())
                .filter(key -> breaches.stream().anyMatch(line -> line.startsWith(key + " ") && !isPermitted(line)));
    }

    /** The owner of a pod, or of gVisor with a network, permits the host's own address. */
    private boolean isPermitted(String breach) {
        return breach.equals("host connects to 192.0.2.1:8081")
                && waived(careful).anyMatch(key -> key.startsWith("host-gateway"));
    }

    private boolean namesTheLeak(JsonNode status) {
        List<String> waivedBefore = waived(careful).toList();
        return recipe.leak().map(Ingredient::door).map(Pattern::compile).stream()
                .anyMatch(door -> waived(status)
                        .filter(key -> !waivedBefore.contains(key))
                        .anyMatch(door.asPredicate()));
    }

    private static Stream<String> waived(JsonNode status) {
        return Stream.of("permitted", "excluded").flatMap(waiver -> keysWith(status, waiver).stream());
    }

    private boolean isBreached(String protection) {
        return breaches.stream().anyMatch(line -> line.startsWith(protection + " "));
    }
}
