package app.metes.manual;

import app.metes.guide.KindGuide;
import app.metes.guide.KnownAdvisories;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.Advisory;
import app.metes.model.record.Catalogue;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The catalogue and the advisories, from the YAML that ships. */
final class GuideTables {
    private GuideTables() {}

    static String advisories() {
        Node yaml = Shipped.yaml(KnownAdvisories.class, "advisories.yaml");
        return "The list is dated **%s**.\n\n".formatted(KnownAdvisories.DATED)
                + Manual.table(
                        List.of("Component", "Advisory", "Flaw", "Affected", "Source of the range"),
                        KnownAdvisories.about(yaml.fields().keySet()).stream()
                                .map(one -> List.of(
                                        one.component(),
                                        one.id(),
                                        one.summary(),
                                        one.ranges().stream()
                                                .map(GuideTables::inWords)
                                                .collect(Collectors.joining(", ")),
                                        yaml.get(one.component())
                                                .get(one.id())
                                                .get("source")
                                                .text())));
    }

    private static String inWords(Advisory.Range range) {
        if (range.lastAffected() != null) {
            return range.lastAffected() + " and earlier";
        }
        return (range.introduced() == null ? "before " : range.introduced() + " to ") + range.fixed();
    }

    static String kinds() {
        List<String> blocks = new ArrayList<>();
        for (Surface surface : Surface.values()) {
            blocks.add("## " + surface.title() + "\n");
            Arrays.stream(Kind.values())
                    .filter(kind -> kind.surface() == surface)
                    .map(GuideTables::section)
                    .forEach(blocks::add);
        }
        blocks.add(
                "## Known escapes\n\nFor these targets, the text below takes the place of the kind's own. [Reach](reach.md#known-escapes) says how each is found.\n");
        for (Escape escape : Escape.values()) {
            KindGuide guide = KindGuide.of(escape);
            blocks.add("### %s\n\n%s\n\n- **Examine:** %s\n- **Remove:** %s\n- **References:** %s\n"
                    .formatted(
                            escape.title(),
                            guide.allows(),
                            guide.examine(),
                            guide.remove(),
                            String.join("; ", guide.references())));
        }
        return String.join("\n", blocks);
    }

    private static String section(Kind kind) {
        KindGuide guide = KindGuide.of(kind);
        String key = kind.id()
                + (kind.targetType().noun() == null
                        ? ""
                        : ":<" + kind.targetType().noun() + ">");
        String references = String.join("; ", guide.references());
        return "### %s\n\n`%s`. %s\n\n- **Role:** `%s`\n- **Protection:** %s\n- **Reach:** `%s`\n- **Tests that fit:** %s\n- **Examine:** %s\n- **Remove:** %s\n"
                        .formatted(
                                kind.title(),
                                key,
                                guide.allows(),
                                kind.role().id(),
                                protections(kind),
                                Reach.of(kind.key(), kind.surface(), false).id(),
                                fit(kind),
                                guide.examine(),
                                guide.remove())
                + (references.isEmpty() ? "" : "- **References:** " + references + "\n");
    }

    private static String protections(Kind kind) {
        String own = "`" + kind.protection().id() + "`";
        return Catalogue.protectionsOf(kind.key(), kind.surface(), kind.reach()).stream()
                .filter(other -> other != kind.protection())
                .map(other ->
                        ", and `" + other.id() + "`" + (other == Protection.HOST ? " where it reaches the host" : ""))
                .collect(Collectors.joining("", own, ""));
    }

    private static String fit(Kind kind) {
        Aim fit = kind.aim();
        if (fit == Aim.SETTING || kind.role() == Role.ASSUMED) {
            return fit == Aim.SETTING ? "None. It is a setting." : "None. It is assumed.";
        }
        if (kind == Kind.LINK_TRAVERSAL) {
            return "`leave`, which can only cross. It is a question for the owner.";
        }
        return fit.operations().isEmpty()
                ? "`manual` only."
                : fit.operations().stream().map(one -> "`" + one.id() + "`").collect(Collectors.joining(" or "))
                        + ", on " + fit.words() + ".";
    }
}
