package app.metes.model.target;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is mounted where in one workload, and so every name that a file has there. */
public record MountTable(List<Row> rows) {
    /** @param source null for a volume or a secret, whose place on the host is not known */
    public record Row(@Nullable HostPath source, HostPath point) {}

    /** The deepest mount point at or over this path inside; empty on the root filesystem. */
    public Optional<HostPath> pointOver(HostPath inside) {
        return deepest(rows.stream().map(Row::point), inside);
    }

    public static Optional<HostPath> deepest(Stream<HostPath> points, HostPath inside) {
        return points.filter(inside::isWithin)
                .max(Comparator.comparing(point -> point.text().length()));
    }

    /** Where the workload sees this path of the host. A deeper mount hides what lies under it. */
    public List<HostPath> namesInside(HostPath onHost) {
        List<HostPath> names = new ArrayList<>();
        for (Row row : rows) {
            HostPath name =
                    row.source != null && onHost.isWithin(row.source) ? onHost.moved(row.source, row.point) : null;
            if (name != null && pointOver(name).filter(row.point::isSame).isPresent() && !names.contains(name)) {
                names.add(name);
            }
        }
        return names;
    }

    /** What this path inside is called on the host. */
    public List<HostPath> namesOnHost(HostPath inside) {
        Optional<HostPath> point = pointOver(inside);
        return rows.stream()
                .filter(row -> point.filter(row.point::isSame).isPresent())
                .flatMap(row -> Stream.ofNullable(row.source).map(source -> inside.moved(row.point, source)))
                .distinct()
                .toList();
    }
}
