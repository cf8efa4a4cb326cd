package app.metes.plan;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Entry;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The keys that a plan refers to, checked once all of it is read, so that their order does not matter. */
final class Mentions {
    private record Mention(Object key, RecordComponent field, Node at) {}

    private final PlanFile file;
    private final List<Mention> mentions = new ArrayList<>();

    Mentions(PlanFile file) {
        this.file = file;
    }

    void note(Object value, RecordComponent field, Node at) {
        if (value instanceof InterfaceKey || (value instanceof Key && References.isReference(field))) {
            mentions.add(new Mention(value, field, at));
        }
    }

    void check(Snapshot after) {
        Catalogue catalogue = after.catalogue();
        for (Mention mention : mentions) {
            if (mention.key() instanceof InterfaceKey key && !catalogue.knows(key)) {
                throw file.fault(
                        mention.at(),
                        "unknown interface kind " + Unreadable.quote(key.kind()) + "."
                                + PlanFile.suggestion(key.kind(), catalogue.kindNames())
                                + " A kind of your own goes under \"kinds\".");
            }
            if (mention.key() instanceof Key key) {
                References.sectionOf(mention.field())
                        .ifPresentOrElse(
                                section -> checkIn(section, key, mention.at(), after),
                                () -> checkAnywhere(key, mention.at(), after, catalogue));
            }
        }
    }

    private void checkIn(Section section, Key key, Node at, Snapshot after) {
        if (after.find(section, key.text()).isPresent()) {
            return;
        }
        List<String> keys = after.all(section.type()).stream().map(Entry::label).toList();
        String advice =
                keys.isEmpty() ? " Add it under \"" + section.id() + "\"." : PlanFile.suggestion(key.text(), keys);
        throw file.fault(at, "there is no " + section.noun() + " " + Unreadable.quote(key.text()) + "." + advice);
    }

    private void checkAnywhere(Key key, Node at, Snapshot after, Catalogue catalogue) {
        // Evidence is named by a label that exists only once it is imported.
        if (after.findAny(key).isPresent()
                || catalogue.knows(InterfaceKey.parse(key.text()))
                || key.text().matches("E-[0-9a-f]{10}")) {
            return;
        }
        List<String> names = Stream.concat(
                        after.entries().stream().map(Entry::label).filter(label -> !label.isEmpty()),
                        catalogue.kindNames().stream())
                .toList();
        throw file.fault(
                at,
                "there is no record or interface " + Unreadable.quote(key.text()) + "."
                        + PlanFile.suggestion(InterfaceKey.parse(key.text()).kind(), names));
    }
}
