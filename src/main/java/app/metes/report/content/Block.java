package app.metes.report.content;

import app.metes.model.Term;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Ink;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One piece of the document, stacked under the one before. */
public sealed interface Block {
    static List<Heading> headingsIn(List<Block> blocks) {
        return ungrouped(blocks)
                .filter(Heading.class::isInstance)
                .map(Heading.class::cast)
                .toList();
    }

    /** The places to which a link can lead. A link to anything that was not printed stays plain text. */
    static Set<String> anchorsIn(List<Block> blocks) {
        return ungrouped(blocks)
                .flatMap(block -> switch (block) {
                    case Heading heading -> Stream.of(heading.anchor());
                    case Table table -> table.rows().stream().flatMap(row -> Stream.ofNullable(row.anchor()));
                    default -> Stream.<String>empty();
                })
                .collect(Collectors.toSet());
    }

    private static Stream<Block> ungrouped(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof Together together ? ungrouped(together.blocks()) : Stream.of(block));
    }

    /** @param level 1 for a chapter, 2 for a section, 3 for one record */
    record Heading(int level, String label, String title, String anchor) implements Block {
        public String whole() {
            return label.isEmpty() ? title : label + "  " + title;
        }
    }

    record Paragraph(Tone tone, Text text) implements Block {
        public Paragraph {
            text = text.withStopsAttached();
        }
    }

    enum Tone implements Term {
        BODY,
        /** Says what a chapter holds. */
        LEAD,
        NOTE,
        /** A line of page one that is set small, but not faint. */
        REMARK,
        EYEBROW,
        TITLE,
        SUBTITLE,
        /** A small heading that stays out of the contents. */
        CAPTION,
        /** The conclusion: the only large bold text on page one, which is how a check of the PDF finds it. */
        VERDICT,
        /** It starts with a mark, which hangs in the margin. */
        MARKED,

        LABEL,
        DIGEST
    }

    /** @param start the first number, or null for bullets */
    record Items(@Nullable Integer start, List<List<Block>> items) implements Block {}

    /** Labels down the left, each with its value. */
    record Fields(List<Labelled> rows) implements Block {}

    record Labelled(Text label, List<Block> value) {}

    record Table(List<Column> columns, List<Row> rows) implements Block {
        /** Whether it needs smaller type to fit across the page. */
        public boolean wide() {
            return columns.size() > 6;
        }
    }

    /**
     * @param percent of the table's width
     * @param turned whether its title runs upwards, over cells that hold one mark
     */
    record Column(String title, int percent, boolean turned) {}

    record Row(@Nullable String anchor, List<List<Block>> cells) {}

    record Code(String text) implements Block {}

    /** Set off by a rule down its side. */
    record Callout(Ink ink, List<Block> blocks) implements Block {}

    /** Boxes side by side, with arrows between them if they are the steps of a route. */
    record Cards(List<Callout> cards, boolean arrows) implements Block {}

    /** The head of the first page: the firm's marks, and the title on the firm's colour. */
    record Masthead(@Nullable Picture logo, @Nullable Picture cover, List<Block> blocks) implements Block {}

    /** Kept on one page where it fits. */
    record Together(List<Block> blocks) implements Block {}

    /** The size is on paper, in points. */
    record Picture(String name, byte[] png, double width, double height, String description) implements Block {}

    record Diagram(BoundaryMap map) implements Block {}

    /** @param height in points */
    record SignatureField(String name, String description, int height) implements Block {}

    record Contents(List<Heading> chapters) implements Block {}

    record NewPage() implements Block {}
}
