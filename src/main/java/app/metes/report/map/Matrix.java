package app.metes.report.map;

import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Workloads against interfaces. Workloads that stand alike on every interface share a column.
 *
 * @param columns the most exposed first
 * @param rows the worst first
 */
public record Matrix(List<Column> columns, List<Row> rows) {
    /** What is open and unsettled, then what is unknown, then what is settled; each by its reach. */
    public static final Comparator<InterfaceVerdict> WORST_FIRST = Comparator.comparingInt(
                    (InterfaceVerdict verdict) -> new Cell(verdict.state(), verdict.status(), null).rank())
            .thenComparing(InterfaceVerdict::reach);

    public record Column(List<String> workloads) {}

    /** @param cells one for each column */
    public record Row(InterfaceVerdict verdict, List<Cell> cells) {}

    public record Cell(State state, Status status, @Nullable Boolean readOnly) {
        /** Exposed or crossed, and not held, assumed or agreed. */
        public boolean open() {
            return rank() == 0;
        }

        private int rank() {
            return switch (status) {
                case CROSSED -> 0;
                case INCONCLUSIVE, UNEXAMINED -> state == State.EXPOSED ? 0 : 1;
                case EXCLUDED, PERMITTED, ASSUMED, HELD -> 2;
                case CLOSED -> 3;
            };
        }
    }

    public static Matrix of(Assessment assessment) {
        List<String> names = assessment.assessedWorkloads();
        List<InterfaceVerdict> verdicts =
                assessment.interfaces().stream().sorted(WORST_FIRST).toList();
        List<List<Cell>> surfaces = names.stream()
                .<List<Cell>>map(_ -> new ArrayList<>(verdicts.size()))
                .toList();
        Map<Cell, Cell> shared = new HashMap<>();
        for (InterfaceVerdict verdict : verdicts) {
            List<InterfaceVerdict.InWorkload> each = verdict.in(names);
            for (int i = 0; i < names.size(); i++) {
                InterfaceVerdict.InWorkload one = each.get(i);
                surfaces.get(i)
                        .add(shared.computeIfAbsent(new Cell(one.state(), one.status(), one.readOnly()), cell -> cell));
            }
        }
        Map<List<Cell>, List<String>> alike = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            alike.computeIfAbsent(surfaces.get(i), _ -> new ArrayList<>()).add(names.get(i));
        }
        List<Map.Entry<List<Cell>, List<String>>> columns = alike.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Matrix::moreExposedFirst))
                .toList();
        return new Matrix(
                columns.stream()
                        .map(column -> new Column(List.copyOf(column.getValue())))
                        .toList(),
                IntStream.range(0, verdicts.size())
                        .mapToObj(row -> new Row(
                                verdicts.get(row),
                                columns.stream()
                                        .map(column -> column.getKey().get(row))
                                        .toList()))
                        .toList());
    }

    /** Of the interfaces that are open, and not held, assumed or agreed, the one that reaches furthest. */
    public static Optional<InterfaceVerdict> worstExposure(Assessment assessment) {
        return assessment.interfaces().stream()
                .filter(verdict ->
                        new Cell(verdict.state(), verdict.status(), null).open() && !verdict.isSpareDefence())
                .min(WORST_FIRST);
    }

    /** Those in which the interface stands as its verdict says, and reaches as far. */
    public static List<String> workloadsOf(InterfaceVerdict verdict, Assessment assessment) {
        List<InterfaceVerdict.InWorkload> alike = verdict.in(assessment.assessedWorkloads()).stream()
                .filter(one -> one.status() == verdict.status())
                .toList();
        List<InterfaceVerdict.InWorkload> asFar = alike.stream()
                .filter(one -> one.state() == verdict.state()
                        && Reach.of(verdict.key(), verdict.surface(), one.readOnly()) == verdict.reach())
                .toList();
        return (asFar.isEmpty() ? alike : asFar)
                .stream().map(InterfaceVerdict.InWorkload::name).toList();
    }

    /** Whether it takes a workload out of its sandbox altogether. */
    public static boolean grave(Reach reach) {
        return reach == Reach.HOST || reach == Reach.CLUSTER;
    }

    /** The open interface that reaches furthest from this column's workloads, as it stands in them. */
    public Optional<InterfaceVerdict> worstIn(int column) {
        return rows.stream()
                .filter(row -> row.cells().get(column).open())
                .map(row -> as(row.verdict(), row.cells().get(column)))
                .filter(verdict -> !verdict.isSpareDefence())
                .min(WORST_FIRST);
    }

    /** The verdict as it stands in one workload, whose mount may be read-only where another's is not. */
    public static InterfaceVerdict as(InterfaceVerdict verdict, Cell cell) {
        if (cell.equals(new Cell(verdict.state(), verdict.status(), verdict.readOnly()))) {
            return verdict;
        }
        return Records.build(InterfaceVerdict.class, component -> switch (component.getName()) {
            case "state" -> cell.state();
            case "status" -> cell.status();
            case "readOnly" -> cell.readOnly();
            case "reach" -> Reach.of(verdict.key(), verdict.surface(), cell.readOnly());
            default -> Records.valueOf(component, verdict);
        });
    }

    private static int moreExposedFirst(List<Cell> one, List<Cell> other) {
        for (int row = 0; row < one.size(); row++) {
            int order = Comparator.comparing((Cell cell) -> !cell.open())
                    .thenComparing(cell -> cell.open() && Boolean.TRUE.equals(cell.readOnly()))
                    .compare(one.get(row), other.get(row));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
