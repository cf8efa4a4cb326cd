package app.metes.formats.log.lines;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.stream.Stream;

/** strace's output, with or without process ids and times. */
public final class StraceFormat extends LogFormat {
    public StraceFormat() {
        super(FormatDescriptor.of("strace", "strace log")
                .about("`strace -f -ttt -yy -o trace.log COMMAND`", "Calls, paths, addresses and results.")
                .by(sample -> traceLines(sample).size() * 3 >= sample.lines().size() - 1 && hasCall(sample))
                .whenNamed(StraceFormat::hasCall));
    }

    private static boolean hasCall(Sample sample) {
        return traceLines(sample).stream()
                .anyMatch(line -> !line.call().isEmpty() && (line.result() != null || line.suspended()));
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        String firstTime =
                traceLines(start).stream().map(TraceLine::time).findFirst().orElse("");
        return (part, tally) -> new Trace(options.times(), firstTime, tally).read(part);
    }

    private static List<TraceLine> traceLines(Sample sample) {
        return sample.lines().stream()
                .flatMap(line -> Stream.ofNullable(TraceLine.parse(line, 0)))
                .toList();
    }
}
