package app.metes.guide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.Surface;
import app.metes.model.record.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KindGuideTest {
    private static final Path PAGE = Path.of("docs/reference/catalogue.md");
    private static final String FIRST_SURFACE = "## Management\n";

    @Test
    void everyKindHasItsOwnGuidance() {
        assertThat(Arrays.stream(Kind.values())
                        .map(KindGuide::of)
                        .flatMap(guide -> Stream.of(guide.allows(), guide.examine(), guide.remove(), guide.impact())))
                .allMatch(sentence -> sentence.endsWith("."))
                .doesNotHaveDuplicates();
    }

    @Test
    void noDraftIsLeftWithAnIf() {
        assertThat(Arrays.stream(Kind.values()).map(KindGuide::of).map(guide -> guide.impact() + " " + guide.remove()))
                .noneMatch(text -> text.matches("(?i).*\\bif\\b.*"));
    }

    @Test
    void aKindThatAnEngagementAddedHasNone() {
        assertThat(KindGuide.of(InterfaceKey.parse("printer:lobby"))).isEmpty();
    }

    @Test
    void theReferencePageSaysWhatTheProductSays() throws IOException {
        String page = Files.readString(PAGE);
        Path expected = Files.writeString(
                Path.of("target/catalogue.md"), page.substring(0, page.indexOf(FIRST_SURFACE)) + kinds());
        assertThat(PAGE).as("copy %s over it", expected).hasSameTextualContentAs(expected, UTF_8);
    }

    private static String kinds() {
        List<String> blocks = new ArrayList<>();
        for (Surface surface : Surface.values()) {
            blocks.add("## " + surface.title() + "\n");
            Arrays.stream(Kind.values())
                    .filter(kind -> kind.surface() == surface)
                    .map(KindGuideTest::section)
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
