package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code grep -H .} prints of a process's user mapping and of its cgroup's limits. */
public final class MappingAndLimits extends Format {
    private static final Pattern LINE = Pattern.compile(
            "^\\s*+/(?:proc/\\w++|sys/fs/cgroup(?:/memory|/pids)?)/(uid_map|memory\\.max|pids\\.max|memory\\.limit_in_bytes):\\s*+(.*+)");
    /** cgroup v1 writes no limit as a number of 19 digits. */
    private static final Pattern NO_LIMIT = Pattern.compile("max|\\d{19,}");

    public MappingAndLimits() {
        super(FormatDescriptor.of("limits", "User mapping and limits (uid_map, cgroup files)")
                .about(
                        "`grep -Hs . /proc/self/uid_map /sys/fs/cgroup/memory.max /sys/fs/cgroup/pids.max`, or "
                                + "cgroup v1's files",
                        "The host's user ids, and missing limits.")
                .byLine(LINE));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        TextLines.read(document, reading, (text, place) -> {
            Matcher line = LINE.matcher(text);
            if (!line.matches()) {
                return false;
            }
            // Any other mapping is given in the ids of the parent namespace, which need not be the host's.
            if (line.group(1).equals("uid_map") && line.group(2).matches("0\\s++0\\s++4294967295")) {
                seen.expose(Kind.HOST_USERS.key(), place, "Every user id is mapped to itself.");
            } else if (NO_LIMIT.matcher(line.group(2)).matches()) {
                seen.expose(Kind.NO_RESOURCE_LIMIT.key(), place, line.group(1) + " sets no limit.");
            }
            reading.record();
            return true;
        });
        seen.addTo(reading);
    }
}
