package app.metes.formats.log.wrapped;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import java.util.Optional;

/** A log format that also reads its records from inside any wrapper. */
public final class MaybeWrapped extends LogFormat {
    private final LogFormat bare;

    public MaybeWrapped(LogFormat bare) {
        super(descriptorOf(bare));
        this.bare = bare;
    }

    private static FormatDescriptor descriptorOf(LogFormat bare) {
        FormatDescriptor descriptor = FormatDescriptor.of(bare.name(), bare.title())
                .about(bare.descriptor().producedBy(), bare.descriptor().gives())
                .by(bare::recognises)
                .by(sample -> unwrapped(bare, sample).filter(bare::recognises).isPresent())
                .whenNamed(bare::accepts)
                .whenNamed(
                        sample -> unwrapped(bare, sample).filter(bare::accepts).isPresent());
        return bare.descriptor().proven() ? descriptor.provenInLab() : descriptor;
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        Unwrapping unwrapping = unwrapping(bare, start).orElse(null);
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

    private static Optional<Sample> unwrapped(LogFormat bare, Sample sample) {
        return unwrapping(bare, sample).map(unwrapping -> unwrapping.apply(sample));
    }

    private static Optional<Unwrapping> unwrapping(LogFormat bare, Sample sample) {
        boolean opensJson = sample.isJson() && !bare.recognises(sample);
        return Unwrapping.of(sample, opensJson, bare.takesTimeFromHeader());
    }
}
