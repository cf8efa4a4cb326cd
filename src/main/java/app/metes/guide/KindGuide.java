package app.metes.guide;

import app.metes.model.Term;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Finding;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a consultant needs to know of a kind of interface, and what a finding about it tells the customer.
 *
 * @param allows what it lets a workload do
 * @param examine how to examine it harmlessly
 * @param remove how to remove or narrow it
 * @param finding a finding's title; it and the impact may hold {@code {target}}
 * @param writing what more it lets happen where it is writable
 * @param references such as "NIST SP 800-190 (2017): 4.4.3"; empty where no published control fits
 */
public record KindGuide(
        String allows,
        String examine,
        String remove,
        String finding,
        String impact,
        @Nullable String writing,
        Finding.Response action,
        Finding.Locus locus,
        List<String> references) {
    private static final Node GUIDES = Shipped.yaml(KindGuide.class, "guides.yaml");

    public static KindGuide of(Kind kind) {
        return of(GUIDES.at("kinds", kind.id()));
    }

    public static KindGuide of(Escape escape) {
        return of(GUIDES.at("escapes", escape.id()));
    }

    private static KindGuide of(Node guide) {
        return new KindGuide(
                text(guide, "allows"),
                text(guide, "examine"),
                text(guide, "remove"),
                text(guide, "finding"),
                text(guide, "impact"),
                guide.get("writing").text(),
                Term.parse(Finding.Response.class, guide.get("action").textOr("configuration"))
                        .orElseThrow(),
                Term.parse(Finding.Locus.class, guide.get("locus").textOr("worker"))
                        .orElseThrow(),
                guide.get("references").texts().stream()
                        .map(reference -> reference.split(" ", 2))
                        .map(parts -> text(GUIDES.get("documents"), parts[0]) + ": " + parts[1])
                        .toList());
    }

    /** Empty for a kind that an engagement added. */
    public static Optional<KindGuide> of(InterfaceKey key) {
        return Escape.of(key).map(KindGuide::of).or(() -> key.builtIn().map(KindGuide::of));
    }

    private static String text(Node entry, String field) {
        return Objects.requireNonNull(entry.get(field).text(), field);
    }
}
