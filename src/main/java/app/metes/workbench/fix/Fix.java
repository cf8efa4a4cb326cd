package app.metes.workbench.fix;

import app.metes.harden.Hardened;
import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.workbench.OutputFiles;
import java.util.List;
import java.util.stream.Stream;

/**
 * A corrected configuration, and what a retest of it is expected to show. Nothing in it is a secret.
 *
 * @param closes the titles of interfaces, as are the next two
 * @param verdict once the tests have run and shown what the configuration says
 * @param tests what the retest must still show
 * @param left what will still stand in the way after those tests
 */
public record Fix(
        Hardened configuration,
        List<String> closes,
        List<String> narrows,
        List<String> opens,
        Conclusion verdict,
        List<String> tests,
        List<Obstacle> left) {
    /** A heading and its sentences. */
    public record Chapter(String heading, List<String> lines) {}

    public String prediction() {
        return left.isEmpty()
                ? "If the retest confirms this configuration, the claim will be supported within scope."
                : "After the retest, the result will be " + English.inSentence(verdict.title()) + " until "
                        + (left.size() == 1 ? "one more thing is" : left.size() + " more things are") + " settled.";
    }

    /** Those that have something to say. */
    public List<Chapter> chapters() {
        return Stream.of(
                        new Chapter("It closes", closes),
                        new Chapter("It makes read-only", narrows),
                        new Chapter("It opens", opens),
                        new Chapter(
                                "Still to settle",
                                left.stream()
                                        .map(one -> one.text() + " " + one.next())
                                        .toList()),
                        new Chapter("Before you use it", configuration.notes()),
                        new Chapter("The retest", tests))
                .filter(chapter -> !chapter.lines().isEmpty())
                .toList();
    }

    public OutputFiles.Type type() {
        return configuration.form() == Hardened.Form.COMMAND
                ? OutputFiles.Type.FIXED_SCRIPT
                : OutputFiles.Type.FIXED_YAML;
    }
}
