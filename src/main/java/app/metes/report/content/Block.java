package app.metes.report.content;

import app.metes.model.Term;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Ink;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One piece of the document, stacked under the one before. */
public sealed interface Block {
    static List<Heading> headingsIn(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof Together together ? together.blocks().stream() : Stream.of(block))
                .filter(Heading.class::isInstance)
                .map(Heading.class::cast)
                .toList();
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
        EYEBROW,
        TITLE,
        SUBTITLE,
        /** A small heading that stays out of the contents. */
        CAPTION,
        VERDICT,
        LABEL,
        DIGEST
    }

    /** @param start the first number, or null for bullets */
    record Items(@Nullable Integer start, List<List<Block>> items) implements Block {}

    /** Labels down the left, each with its value. */
    record Fields(List<Labelled> rows) implements Block {}

    record Labelled(Text label, List<Block> value) {}

    record Table(List<Column> columns, List<Row> rows) implements Block {}

    /** @param percent of the table's width */
    record Column(String title, int percent) {}

    record Row(@Nullable String anchor, List<List<Block>> cells) {}

    record Code(String text) implements Block {}

    /** Set off by a rule down its side. */
    record Callout(Ink ink, List<Block> blocks) implements Block {}

    /** Kept on one page where it fits. */
    record Together(List<Block> blocks) implements Block {}

    /** The size is on paper, in points. */
    record Picture(String name, byte[] png, double width, double height, String description) implements Block {}

    record Diagram(BoundaryMap map) implements Block {}

    /** @param height in points */
    record SignatureField(String name, String description, int height) implements Block {}

    record Contents(List<ContentsEntry> entries) implements Block {}

    record ContentsEntry(Heading chapter, List<Heading> sections) {}

    record NewPage() implements Block {}
}
