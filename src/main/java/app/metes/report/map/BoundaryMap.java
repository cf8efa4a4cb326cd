package app.metes.report.map;

import app.metes.model.assessment.Assessment;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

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

    /** Lays the map out at this width, or at the minimum if that is more. Its ordinary text is 12 units high. */
    public static BoundaryMap layout(Assessment assessment, double width) {
        return new MapLayout(assessment, Math.max(width, MINIMUM_WIDTH)).map();
    }
}
