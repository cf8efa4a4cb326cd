package app.metes.store.changes;

import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** When each purged or blanked thing entered the log, and when it left. */
public final class Erasures {
    private final Ancestry ancestry;
    private final List<Stay> stays = new ArrayList<>();

    private record Stay(Position entered, Position left) {}

    public Erasures(ChangeLog log) {
        ancestry = log.ancestry();
        log.records(Section.EVIDENCE).forEach(record -> {
            Position purge = log.purges().get(record.fields().path("sha256").asText());
            if (purge != null) {
                record.writesTo("sha256").forEach(write -> stays.add(new Stay(write.position(), purge)));
            }
        });
        Map<String, Position> blanks = new HashMap<>();
        for (Position position : ancestry.inOrder().reversed()) {
            ChangeHeader header = position.change.header();
            header.digests().stream()
                    .map(blanks::get)
                    .filter(Objects::nonNull)
                    .forEach(blank -> stays.add(new Stay(position, blank)));
            header.replaces().keySet().forEach(digest -> blanks.put(digest, position));
        }
    }

    /** Whether a report made at this head could hold any of it. One made at a head that is unknown here could. */
    public boolean couldBeQuotedAt(List<String> head) {
        List<Position> known =
                head.stream().map(ancestry::of).filter(Objects::nonNull).toList();
        return stays.stream()
                .anyMatch(stay -> (known.size() < head.size() || known.stream().anyMatch(stay.entered()::isKnownTo))
                        && known.stream().noneMatch(stay.left()::isKnownTo));
    }
}
