package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process's {@code /proc/PID/mountinfo}. */
public final class Mountinfo extends Format {
    private static final Pattern START = Pattern.compile("^\\s*+\\d++\\s++\\d++\\s++\\d++:\\d++\\s++/\\S*+\\s++/");
    private static final Pattern OCTAL = Pattern.compile("\\\\([0-3][0-7]{2})");
    private static final Set<String> MASKS = Set.of("/proc/sys", "/proc/sysrq-trigger", "/proc/kcore");
    private static final int ROOT = 3;
    private static final int POINT = 4;
    private static final int OPTIONS = 5;

    public Mountinfo() {
        super(FormatDescriptor.of("mountinfo", "Mounts (/proc/self/mountinfo)").byLine(START));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        List<Mounts.Line> mounts = new ArrayList<>();
        TextLines.read(document, reading, (line, place) -> {
            List<String> fields = List.of(line.split("\\s+"));
            int dash = fields.indexOf("-");
            if (dash <= OPTIONS
                    || dash + 2 >= fields.size()
                    || !fields.getFirst().matches("\\d+")) {
                return false;
            }
            return mounts.add(new Mounts.Line(
                    unescape(fields.get(POINT)),
                    unescape(fields.get(ROOT)).replace("//deleted", ""),
                    fields.get(dash + 1),
                    fields.get(OPTIONS).startsWith("ro"),
                    fields.subList(OPTIONS, dash).stream().anyMatch(tag -> tag.startsWith("shared:")),
                    place));
        });
        if (mounts.isEmpty()) {
            throw document.fault("it holds no whole line of mountinfo. Collect it again.");
        }
        reading.records(mounts.size());
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        Mounts.observe(mounts, seen);
        if (mounts.stream().noneMatch(mount -> MASKS.contains(mount.point()))) {
            mounts.stream()
                    .filter(mount -> mount.point().equals("/proc") && Boolean.FALSE.equals(mount.readOnly()))
                    .forEach(proc -> seen.expose(
                            Kind.PROC_UNMASKED.key(),
                            proc.place(),
                            "/proc is writable, and no mount masks its parts."));
        }
        seen.addTo(reading);
    }

    private static String unescape(String path) {
        return OCTAL.matcher(path)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 8))));
    }
}
