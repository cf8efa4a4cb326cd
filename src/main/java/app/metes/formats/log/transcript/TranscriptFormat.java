package app.metes.formats.log.transcript;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.json.JsonRecords;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.stream.Stream;

/** Reads the transcripts of one tool. */
public final class TranscriptFormat extends LogFormat {
    /** Plain messages come last, since the others hold them. */
    public static final List<LogFormat> ALL = Stream.of(
                    ClaudeLines.DIALECT,
                    CodexLines.DIALECT,
                    GeminiChat.DIALECT,
                    InspectSamples.DIALECT,
                    OpenHandsEvents.DIALECT,
                    ApiMessages.DIALECT)
            .<LogFormat>map(TranscriptFormat::new)
            .toList();

    private final Dialect dialect;

    private TranscriptFormat(Dialect dialect) {
        super(dialect.descriptor());
        this.dialect = dialect;
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        String directory = start.values("payload", "cwd").stream().findFirst().orElse(null);
        return JsonRecords.parser(
                start, (part, tally) -> new ToolCalls(part, tally, options.times(), dialect).in(directory));
    }
}
