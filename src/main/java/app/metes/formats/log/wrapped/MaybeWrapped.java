package app.metes.formats.log.wrapped;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import java.util.Optional;

/** A log format that also reads its records from inside any wrapper. */
public record MaybeWrapped(LogFormat bare) implements LogFormat {
    @Override
    public String name() {
        return bare.name();
    }

    @Override
    public String title() {
        return bare.title();
    }

    @Override
    public boolean recognises(Sample sample) {
        return bare.recognises(sample)
                || unwrapped(sample).filter(bare::recognises).isPresent();
    }

    @Override
    public boolean accepts(Sample sample) {
        return bare.accepts(sample) || unwrapped(sample).filter(bare::accepts).isPresent();
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        Unwrapping unwrapping = unwrapping(start).orElse(null);
        if (unwrapping == null || !bare.accepts(unwrapping.apply(start))) {
            return bare.open(start, options);
        }
        LogParser parser = bare.open(unwrapping.apply(start), options);
        return new LogParser() {
            @Override
            public void parse(LogPart part, LogTally tally) {
                parser.parse(unwrapping.apply(part), tally);
            }

            @Override
            public boolean needsWholeFile() {
                return parser.needsWholeFile();
            }
        };
    }

    private Optional<Sample> unwrapped(Sample sample) {
        return unwrapping(sample).map(unwrapping -> unwrapping.apply(sample));
    }

    private Optional<Unwrapping> unwrapping(Sample sample) {
        boolean opensJson = sample.syntax() == Sample.Syntax.JSON && !bare.recognises(sample);
        return Unwrapping.of(sample, opensJson, bare.takesTimeFromHeader());
    }
}
