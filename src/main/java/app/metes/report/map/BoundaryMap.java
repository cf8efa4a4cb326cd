package app.metes.report.map;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The workload inside its boundary, with the host, management endpoints and shared services around it.
 *
 * @param figures to draw in order, the legend included
 * @param targets where each interface is, in reading order
 * @param description the picture in words, for those who cannot see it
 */
public record BoundaryMap(double width, double height, List<Figure> figures, List<Target> targets, String description) {
    public static final double MINIMUM_WIDTH = 680;

    /** The box of one interface, or of several that were folded together. */
    public record Target(Figure.Area area, List<InterfaceKey> interfaces, String description) {}

    /**
     * Lays the map out at this width, or at the minimum if that is more. Its ordinary text is 12 units high.
     *
     * @param workload the one to draw; null for the most exposed, together with any that have the same surface
     */
    public static BoundaryMap layout(Assessment assessment, @Nullable String workload, double width) {
        List<String> names = workload != null && assessment.assessedWorkloads().contains(workload)
                ? List.of(workload)
                : Matrix.of(assessment).columns().stream()
                        .limit(1)
                        .flatMap(column -> column.workloads().stream())
                        .toList();
        List<InterfaceVerdict> interfaces = names.isEmpty()
                ? assessment.interfaces()
                : assessment.interfaces().stream()
                        .map(verdict -> {
                            InterfaceVerdict.InWorkload one =
                                    verdict.in(names.subList(0, 1)).getFirst();
                            return Matrix.as(verdict, new Matrix.Cell(one.state(), one.status(), one.readOnly()));
                        })
                        .toList();
        return new MapLayout(interfaces, names, Math.max(width, MINIMUM_WIDTH)).map(assessment.revision());
    }
}
