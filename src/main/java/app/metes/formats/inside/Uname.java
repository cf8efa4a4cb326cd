package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Observation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The output of {@code uname -a} or {@code uname -sr}, or the file {@code /proc/version}. */
public final class Uname extends Format {
    private static final int MOST_LINES = 4;
    private static final Pattern LINE = Pattern.compile(
            "^\\s*+(?:Linux|Darwin)\\h++(?:\\H++\\h++)??(\\d++\\.\\d++\\.\\d\\H*+)(?:\\h++(?:[#(]|Darwin|\\w++$)|\\s*+$)");
    private static final Pattern RELEASE_ALONE = Pattern.compile("^\\s*+(\\d++\\.\\d++\\.\\d\\H*+)\\s*+$");

    /** {@code /proc/version} has the word "version" in that place. */
    private static final Pattern HOST =
            Pattern.compile("^\\s*+(?:Linux|Darwin)\\h++(?!version\\h)(\\H++)\\h++\\d++\\.\\d++\\.");

    public Uname() {
        super(FormatDescriptor.of("uname", "Kernel version (uname)")
                .about("`uname -a` or `cat /proc/version`", "The kernel's version, or gVisor.")
                .onlyIf(sample -> sample.lines().size() <= MOST_LINES)
                .byLine(LINE)
                .by(sample -> sample.anyLine(RELEASE_ALONE)
                        && (sample.name().contains("uname")
                                || sample.commands().stream().anyMatch(command -> command.contains("uname"))))
                .whenNamed(sample -> sample.anyLine(LINE) || sample.anyLine(RELEASE_ALONE)));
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
            Matcher host = HOST.matcher(line);
            if (host.find()) {
                reading.host(host.group(1), place);
            }
            reading.record();
            return true;
        });
        seen.addTo(reading);
    }
}
