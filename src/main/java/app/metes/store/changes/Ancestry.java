package app.metes.store.changes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Which change descends from which, and the one order that every copy of the log agrees on. */
final class Ancestry {
    private final Map<String, Position> positions = new HashMap<>();
    private final List<Position> inOrder = new ArrayList<>();
    private final List<Position> laneTips = new ArrayList<>();
    private final Set<String> heads = new TreeSet<>();
    private final Map<String, String> bridges = new HashMap<>();

    Ancestry(Collection<Change> changes) {
        Map<String, Change> byId = new LinkedHashMap<>();
        changes.forEach(change -> byId.put(change.id(), change));
        changes.forEach(change -> change.header().lost().forEach((lost, before) -> {
            if (!byId.containsKey(lost)) {
                bridges.merge(lost, before, BinaryOperator.minBy(Comparator.<String>naturalOrder()));
            }
        }));
        Set<String> started = new HashSet<>();
        Deque<Change> waiting = new ArrayDeque<>(byId.values());
        while (!waiting.isEmpty()) {
            Change change = waiting.getFirst();
            if (started.add(change.id())) {
                parentIds(change).stream()
                        .filter(parent -> !started.contains(parent))
                        .map(byId::get)
                        .filter(Objects::nonNull)
                        .forEach(waiting::addFirst);
            } else {
                waiting.removeFirst();
                if (!positions.containsKey(change.id())) {
                    add(change);
                }
            }
        }
        Collections.sort(inOrder);
    }

    /** Places a change whose parents are placed. */
    Position add(Change change) {
        List<Position> parents = parentsOf(change);
        Position position = parents.size() == 1 && laneTips.get(parents.getFirst().lane) == parents.getFirst()
                ? continuing(parents.getFirst(), change)
                : joining(parents, change);
        if (position.lane == laneTips.size()) {
            laneTips.add(position);
        } else {
            laneTips.set(position.lane, position);
        }
        positions.put(change.id(), position);
        inOrder.add(position);
        parents.forEach(parent -> heads.remove(parent.change.id()));
        heads.add(change.id());
        return position;
    }

    List<Position> inOrder() {
        return inOrder;
    }

    @Nullable
    Position of(@Nullable String id) {
        return positions.get(id);
    }

    List<String> heads() {
        return List.copyOf(heads);
    }

    private List<Position> parentsOf(Change change) {
        return parentIds(change).stream()
                .map(positions::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private List<String> parentIds(Change change) {
        return change.header().parents().stream()
                .map(parent -> bridges.getOrDefault(parent, parent))
                .toList();
    }

    private static Position continuing(Position parent, Change change) {
        return new Position(change, parent.depth + 1, parent.lane, parent.seen);
    }

    private Position joining(List<Position> parents, Change change) {
        int[] seen = new int[laneTips.size()];
        int depth = 0;
        for (Position parent : parents) {
            for (int lane = 0; lane < parent.seen.length; lane++) {
                seen[lane] = Math.max(seen[lane], parent.seen[lane]);
            }
            seen[parent.lane] = Math.max(seen[parent.lane], parent.depth);
            depth = Math.max(depth, parent.depth);
        }
        int lane = 0;
        while (lane < seen.length && seen[lane] < laneTips.get(lane).depth) {
            lane++;
        }
        return new Position(change, depth + 1, lane, seen);
    }
}
