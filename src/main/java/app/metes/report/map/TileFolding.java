package app.metes.report.map;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Folds like interfaces into one box until a side of the map has room, starting with those that matter least. */
final class TileFolding {
    private static final List<Predicate<Tile>> LEAST_PRESSING_FIRST = List.of(
            tile -> tile.status() == Status.CLOSED || tile.spare(),
            tile -> tile.status() == Status.PERMITTED || tile.status() == Status.EXCLUDED,
            tile -> tile.unknown() && tile.zone() != Zone.MANAGEMENT,
            tile -> tile.status() == Status.HELD || tile.status() == Status.ASSUMED,
            tile -> !tile.grave(),
            tile -> tile.status() != Status.CROSSED);

    private TileFolding() {}

    static List<Tile> fit(List<InterfaceVerdict> interfaces, Predicate<List<Tile>> fits) {
        List<Tile> tiles = interfaces.stream()
                .map(verdict -> new Tile(List.of(verdict)))
                .sorted(Tile.ORDER)
                .toList();
        for (List<Predicate<Tile>> round : List.of(LEAST_PRESSING_FIRST, List.<Predicate<Tile>>of(_ -> true))) {
            for (boolean acrossKinds : new boolean[] {false, true}) {
                for (Predicate<Tile> foldable : round) {
                    if (fits.test(tiles)) {
                        return tiles;
                    }
                    tiles = fold(tiles, foldable, acrossKinds);
                }
            }
        }
        return tiles;
    }

    private static List<Tile> fold(List<Tile> tiles, Predicate<Tile> foldable, boolean acrossKinds) {
        record Likeness(
                Zone zone,
                Status status,
                boolean authorised,
                boolean unknown,
                boolean grave,
                boolean spare,
                String kind) {}
        Map<Object, List<InterfaceVerdict>> groups = new LinkedHashMap<>();
        for (Tile tile : tiles) {
            String kind = acrossKinds ? "" : tile.first().key().kind();
            Object likeness = foldable.test(tile)
                    ? new Likeness(
                            tile.zone(),
                            tile.status(),
                            tile.authorised(),
                            tile.unknown(),
                            tile.grave(),
                            tile.spare(),
                            kind)
                    : tile.first().key();
            groups.computeIfAbsent(likeness, _ -> new ArrayList<>()).addAll(tile.members());
        }
        return groups.values().stream()
                .map(members ->
                        new Tile(members.stream().sorted(Matrix.WORST_FIRST).toList()))
                .toList();
    }
}
