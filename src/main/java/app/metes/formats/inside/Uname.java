package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Observation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The output of {@code uname -a} or {@code uname -sr}, or the file {@code /proc/version}. */
public final class Uname implements Format {
    private static final int MOST_LINES = 4;
    private static final Pattern LINE = Pattern.compile(
            "^\\s*+(?:Linux|Darwin)\\h++(?:\\H++\\h++)??(\\d++\\.\\d++\\.\\d\\H*+)(?:\\h++(?:[#(]|Darwin|\\w++$)|\\s*+$)");
    private static final Pattern RELEASE_ALONE = Pattern.compile("^\\s*+(\\d++\\.\\d++\\.\\d\\H*+)\\s*+$");

    @Override
    public String name() {
        return "uname";
    }

    @Override
    public String title() {
        return "Kernel version (uname)";
    }

    @Override
    public boolean recognises(Sample sample) {
        boolean named = sample.name().contains("uname")
                || sample.commands().stream().anyMatch(command -> command.contains("uname"));
        return sample.lines().size() <= MOST_LINES
                && (sample.anyLine(LINE) || (named && sample.anyLine(RELEASE_ALONE)));
    }

    @Override
    public boolean accepts(Sample sample) {
        return sample.anyLine(LINE) || sample.anyLine(RELEASE_ALONE);
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        TextLines.read(document, reading, (line, place) -> {
            Matcher release = (Character.isDigit(line.charAt(0)) ? RELEASE_ALONE : LINE).matcher(line);
            if (!release.find()) {
                return false;
            }
            KernelRelease.observe(release.group(1), line, place, seen, reading);
            reading.record();
            return true;
        });
        seen.addTo(reading);
    }
}
