package app.metes.formats.log.transcript;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.json.JsonRecords;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The transcript formats, and what only each of them has. */
public final class Transcripts {
    /** Plain messages come last, since the others hold them. */
    public static final List<LogFormat> ALL = List.of(
            new Dialect(
                    "claude-transcript",
                    "Claude Code transcript",
                    ClaudeLines::recognises,
                    ClaudeLines::read,
                    ClaudeLines.WORDS),
            new Dialect("codex-rollout", "Codex rollout", CodexLines::recognises, CodexLines::read, CodexLines.WORDS),
            new Dialect(
                    "gemini-chat",
                    "Gemini CLI chat",
                    GeminiChat::recognises,
                    GeminiChat::read,
                    List.of("\"toolCalls\"")),
            new Dialect("inspect-log", "Inspect log", InspectSamples::recognises, InspectSamples::read, List.of("{")),
            new Dialect(
                    "openhands-events",
                    "OpenHands event log",
                    OpenHandsEvents::recognises,
                    OpenHandsEvents::read,
                    List.of("{")),
            new Dialect(
                    "api-messages",
                    "OpenAI or Anthropic conversation",
                    ApiMessages::recognises,
                    ApiMessages::read,
                    List.of("tool", "_call")));

    private Transcripts() {}

    /** @param words one of which is in every line that matters, so that the others need no parsing */
    private record Dialect(
            String name,
            String title,
            Predicate<Sample> mark,
            BiConsumer<Node, ToolCalls> translate,
            List<String> words)
            implements LogFormat {
        @Override
        public boolean recognises(Sample sample) {
            return sample.syntax() == Sample.Syntax.JSON && mark.test(sample);
        }

        @Override
        public LogParser open(Sample start, ReadOptions options) {
            String directory =
                    start.values("payload", "cwd").stream().findFirst().orElse(null);
            return JsonRecords.parser(
                    start,
                    (part, tally) -> new ToolCalls(part, tally, options.times(), translate, words).in(directory));
        }
    }
}
