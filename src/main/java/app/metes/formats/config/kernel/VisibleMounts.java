package app.metes.formats.config.kernel;

import app.metes.formats.config.kernel.StateFile.Field;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.spi.MountinfoRow;
import app.metes.model.PosixPaths;
import app.metes.text.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The mounts that a sandbox can reach, each with the paths at which the host has the same files. */
final class VisibleMounts {
    private static final int MOST_MOUNTS = 5_000;
    private static final int MOST_NAMES = 16;

    /**
     * @param onHost empty where the host has not mounted that filesystem; the filesystem's own path comes first
     * @param above the mount in which it lies, or itself for the root
     * @param propagates whether it is a peer of a mount of the host
     */
    record Visible(MountinfoRow row, List<String> onHost, MountinfoRow above, boolean propagates, Origin origin) {}

    private record Row(MountinfoRow mount, Origin origin) {}

    private final Map<String, List<MountinfoRow>> hosts = new HashMap<>();
    private final Set<String> peerGroups;
    private final Set<String> devices;
    private final List<Row> rows;

    VisibleMounts(StateFile state) {
        List<MountinfoRow> host =
                rows(state, Field.HOST_MOUNT).stream().map(Row::mount).toList();
        host.forEach(row -> hosts.computeIfAbsent(row.device() + " " + row.root(), _ -> new ArrayList<>())
                .add(row));
        peerGroups = host.stream()
                .map(MountinfoRow::peerGroup)
                .filter(group -> !group.isEmpty())
                .collect(Collectors.toSet());
        devices = host.stream().map(MountinfoRow::device).collect(Collectors.toSet());
        rows = rows(state, Field.MOUNT);
        if (rows.size() > MOST_MOUNTS) {
            throw state.file().document().fault("the sandbox has more than 5,000 mounts, which is the limit.");
        }
    }

    /** A mount is out of reach where another lies over it, or over a folder above it. */
    List<Visible> all() {
        Set<String> ids = rows.stream().map(row -> row.mount().id()).collect(Collectors.toSet());
        Map<String, List<Row>> children = new HashMap<>();
        Deque<Visible> waiting = new ArrayDeque<>();
        for (Row row : rows) {
            MountinfoRow mount = row.mount();
            if (ids.contains(mount.parent()) && !mount.parent().equals(mount.id())) {
                children.computeIfAbsent(mount.parent(), _ -> new ArrayList<>()).add(row);
            } else {
                waiting.add(visible(row, mount));
            }
        }
        List<Visible> found = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Visible next = waiting.remove();
            List<Row> within = children.getOrDefault(next.row().id(), List.of());
            children.remove(next.row().id());
            // A process keeps its root even where something is mounted over that.
            Set<String> points = within.stream()
                    .map(row -> row.mount().point())
                    .filter(point -> !point.equals("/"))
                    .collect(Collectors.toSet());
            if (!points.contains(next.row().point())) {
                found.add(next);
            }
            within.stream()
                    .filter(row -> lineage(row.mount().point()).skip(1).noneMatch(points::contains))
                    .forEach(row -> waiting.add(visible(row, next.row())));
        }
        return found;
    }

    /** Whether the host has mounted any part of its filesystem. */
    boolean isOfHost(MountinfoRow row) {
        return devices.contains(row.device());
    }

    List<String> onHost(MountinfoRow row) {
        return lineage(row.root())
                .flatMap(folder -> hosts.getOrDefault(row.device() + " " + folder, List.of()).stream()
                        .limit(MOST_NAMES))
                .sorted(Comparator.comparingInt(
                                (MountinfoRow host) -> host.root().length())
                        .thenComparingInt(host -> host.point().length()))
                .map(host -> PosixPaths.normalise(
                        host.point() + "/" + row.root().substring(host.root().length())))
                .distinct()
                .toList();
    }

    private Visible visible(Row row, MountinfoRow above) {
        return new Visible(
                row.mount(),
                onHost(row.mount()),
                above,
                peerGroups.contains(row.mount().peerGroup()),
                row.origin());
    }

    /** The path, and each folder above it. */
    private static Stream<String> lineage(String path) {
        return Stream.iterate(
                        path,
                        folder -> !folder.isEmpty(),
                        folder -> folder.length() == 1 ? "" : folder.substring(0, Math.max(1, folder.lastIndexOf('/'))))
                .limit(Limits.NESTING);
    }

    private static List<Row> rows(StateFile state, Field field) {
        return state.all(field).stream()
                .map(line -> new Row(
                        MountinfoRow.parse(line.text())
                                .orElseThrow(() -> state.file()
                                        .document()
                                        .fault(
                                                line.origin().place().line(),
                                                "the mount is not as the kit writes it. Collect it again.")),
                        line.origin()))
                .toList();
    }
}
