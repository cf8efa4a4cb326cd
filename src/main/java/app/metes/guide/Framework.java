package app.metes.guide;

import app.metes.model.Term;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Safeguard;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A published list of risks, techniques or controls, with the parts of an assessment that bear on its items.
 *
 * @param rest what it holds besides these items; null where they are all of it
 */
public record Framework(
        String title,
        String edition,
        List<Item> items,
        @Nullable String rest) {
    /** @param beyond the part of it that no assessment of a sandbox examines; empty where nothing bears on it */
    public record Item(
            String id, String title, List<Protection> protections, List<Safeguard> safeguards, String beyond) {}

    public static List<Framework> all() {
        return Shipped.yaml(Framework.class, "frameworks.yaml").items().stream()
                .map(entry -> new Framework(
                        text(entry, "title"),
                        text(entry, "edition"),
                        entry.get("items").items().stream().map(Framework::item).toList(),
                        entry.get("rest").text()))
                .toList();
    }

    private static Item item(Node entry) {
        return new Item(
                text(entry, "id"),
                text(entry, "title"),
                terms(entry.get("protections"), Protection.class),
                terms(entry.get("safeguards"), Safeguard.class),
                entry.get("beyond").textOr(""));
    }

    private static <T extends Enum<T> & Term> List<T> terms(Node ids, Class<T> type) {
        return ids.texts().stream()
                .map(id -> Term.parse(type, id).orElseThrow())
                .toList();
    }

    private static String text(Node entry, String field) {
        return Objects.requireNonNull(entry.get(field).text(), field);
    }
}
