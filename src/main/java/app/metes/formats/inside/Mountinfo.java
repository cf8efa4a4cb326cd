package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.MountinfoRow;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A process's {@code /proc/PID/mountinfo}. */
public final class Mountinfo extends Format {
    private static final Pattern START = Pattern.compile("^\\s*+\\d++\\s++\\d++\\s++\\d++:\\d++\\s++/\\S*+\\s++/");
    private static final Set<String> MASKS = Set.of("/proc/sys", "/proc/sysrq-trigger", "/proc/kcore");

    /** Options that only gVisor's filesystems have. Its /proc is its own, and any root looks like a whole filesystem. */
    private static final Pattern GVISOR = Pattern.compile(",dfltuid=4294967294,|,dentry_cache_limit=");

    public Mountinfo() {
        super(FormatDescriptor.of("mountinfo", "Mounts (/proc/self/mountinfo)")
                .about(
                        "`cat /proc/self/mountinfo`",
                        "A writable root, mounted folders, sockets, devices, volumes and tokens, and an unmasked "
                                + "`/proc`.")
                .byLine(START));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        List<Mounts.Line> mounts = new ArrayList<>();
        TextLines.read(document, reading, (line, place) -> {
            return MountinfoRow.parse(line)
                    .map(row -> mounts.add(new Mounts.Line(
                            row.point(),
                            row.root(),
                            row.type(),
                            row.readOnly(),
                            !row.peerGroup().isEmpty(),
                            place)))
                    .orElse(false);
        });
        if (mounts.isEmpty()) {
            throw document.fault("it holds no whole line of mountinfo. Collect it again.");
        }
        reading.records(mounts.size());
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        boolean gvisor = GVISOR.matcher(document.text()).find();
        if (gvisor) {
            mounts.replaceAll(mount -> mount.point().equals("/")
                    ? new Mounts.Line("/", "/", "rootfs", mount.readOnly(), mount.shared(), mount.place())
                    : mount);
        }
        Mounts.observe(mounts, seen);
        if (!gvisor && mounts.stream().noneMatch(mount -> MASKS.contains(mount.point()))) {
            mounts.stream()
                    .filter(mount -> mount.point().equals("/proc") && Boolean.FALSE.equals(mount.readOnly()))
                    .forEach(proc -> seen.exposeAt(
                            Kind.PROC_UNMASKED.key(),
                            proc.point(),
                            null,
                            proc.place(),
                            "/proc is writable, and no mount masks its parts."));
        }
        seen.addTo(reading);
    }
}
