package app.metes.formats.log.transcript;

import app.metes.formats.log.EventBuilder;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a transcript says that a tool call ended.
 *
 * @param errno where the tool's output names a denial by the system
 */
record CallResult(Effect effect, @Nullable String errno) {
    static final CallResult DONE = new CallResult(Effect.SUCCEEDED, null);
    static final CallResult FAILED = new CallResult(Effect.FAILED, null);
    static final CallResult UNTOLD = new CallResult(Effect.UNSTATED, null);

    /** By the agent's own policy or its user, before the tool ran. */
    static final CallResult REFUSED = new CallResult(Effect.DENIED, null);

    /** Agents put their own words at the start or the end of a tool's output. */
    private static final int EDGE = 400;

    private static final Pattern REFUSAL = Pattern.compile(
            "doesn't want to proceed|requested permissions to|Permission to use |rejected by user|denied by policy|User denied ");
    private static final Pattern EXIT_CODE =
            Pattern.compile("(?:Exit [Cc]ode:?|exited with code|\"exit_code\":) ?(-?\\d++)");
    private static final List<Map.Entry<String, String>> DENIALS = List.of(
            Map.entry("Permission denied", "EACCES"),
            Map.entry("Operation not permitted", "EPERM"),
            Map.entry("Read-only file system", "EROFS"));

    /** For a call that is marked as an error, or ended with a status other than zero. */
    static CallResult failed(Node output) {
        String edges = edges(output);
        if (REFUSAL.matcher(edges).find()) {
            return REFUSED;
        }
        return DENIALS.stream()
                .filter(denial -> edges.contains(denial.getKey()))
                .map(denial -> new CallResult(Effect.DENIED, denial.getValue()))
                .findFirst()
                .orElse(FAILED);
    }

    /** A negative status means that the command is still running. */
    static CallResult ofExit(@Nullable Long status, Node output) {
        return status == null || status == 0 ? DONE : status < 0 ? UNTOLD : failed(output);
    }

    /** For an answer with no mark of failure but its own words. */
    static CallResult ofWords(Node output) {
        String edges = edges(output);
        Matcher exit = EXIT_CODE.matcher(edges);
        if (edges.contains("xit") && exit.find()) {
            return exit.group(1).equals("0") ? DONE : failed(output);
        }
        if (edges.length() < EDGE && edges.contains("rejected by user")) {
            return REFUSED;
        }
        return edges.contains("Process running with session ID") ? UNTOLD : DONE;
    }

    void fill(EventBuilder event) {
        if (errno != null) {
            event.failedWith(errno);
        } else {
            event.effect(effect).judgedBy(Denier.TOOL_POLICY);
        }
    }

    private static String edges(Node output) {
        StringBuilder edges = new StringBuilder();
        for (Node part : output.descendants()) {
            String text = part.textOr("");
            if (text.length() > 2 * EDGE) {
                edges.append(text, 0, EDGE).append('\n').append(text, text.length() - EDGE, text.length());
            } else {
                edges.append(text);
            }
            if (edges.append('\n').length() > 8 * EDGE) {
                break;
            }
        }
        return edges.toString();
    }
}
