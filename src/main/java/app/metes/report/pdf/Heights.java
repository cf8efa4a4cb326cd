package app.metes.report.pdf;

import app.metes.report.content.Block;
import app.metes.report.content.Text;
import app.metes.report.map.BoundaryMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rough heights in points, by which headings stay with what follows and short things stay on one page. */
public final class Heights {
    static final int KEPT_WHOLE = 170;

    private static final int ENTRY_KEPT_WHOLE = 150;
    private static final int ENTRY_START = 90;
    private static final int TALLEST_KEPT = 660;
    private static final double LINE = 12;
    private static final double CHARACTER = 4.3;
    private static final double CODE_LINE = 9.8;
    private static final double PADDING = 5.5;
    private static final double TABLE_HEAD = 28;
    private static final double TURNED_HEAD = 80;
    private static final double MATRIX_ROW = 16.5;
    private static final double TABLE_TYPE = 0.9;
    private static final double LABELS = 110;
    private static final double BAND = 34;

    private Heights() {}

    /** For each heading and table, the room that it needs together with the start of what it introduces. */
    static Map<Block, Integer> spaceToStart(List<Block> blocks, double width) {
        Map<Block, Integer> spaces = new IdentityHashMap<>();
        double needed = 0;
        double untilNextHeading = 0;
        Block next = new Block.NewPage();
        for (Block block : blocks.reversed()) {
            double height = of(block, width);
            double after = untilNextHeading;
            boolean introduces = introduces(block, next);
            next = block;
            untilNextHeading += height;
            needed = switch (block) {
                case Block.Heading heading
                when heading.level() == 3 && height + after <= ENTRY_KEPT_WHOLE -> height + after;
                case Block.Heading heading -> height + (heading.level() == 3 ? Math.max(needed, ENTRY_START) : needed);
                case Block.Paragraph _, Block.Fields _ when introduces -> height + needed;
                case Block.Table table
                when height > KEPT_WHOLE / 1.5 ->
                    TABLE_HEAD
                            + Math.min(
                                    KEPT_WHOLE,
                                    table.rows().stream()
                                            .limit(2)
                                            .mapToDouble(row -> of(table, row, width))
                                            .sum());
                case Block.Table _, Block.Cards _, Block.Together _, Block.Diagram _ -> Math.min(height, TALLEST_KEPT);
                case Block.Fields fields ->
                    Math.min(
                            KEPT_WHOLE,
                            PADDING
                                    + fields.rows().stream()
                                            .limit(2)
                                            .mapToDouble(row -> of(row, width))
                                            .sum());
                default -> Math.min(height, 3 * LINE);
            };
            if (block instanceof Block.Heading || block instanceof Block.Table) {
                spaces.put(block, (int) Math.min(needed, TALLEST_KEPT));
            }
            if (block instanceof Block.Heading) {
                untilNextHeading = 0;
            }
        }
        return spaces;
    }

    private static boolean introduces(Block block, Block next) {
        if (block instanceof Block.Fields fields) {
            return fields.rows().size() == 1 && next instanceof Block.Table;
        }
        boolean ends = next instanceof Block.NewPage || (next instanceof Block.Heading heading && heading.level() == 1);
        return !ends
                && (isLead(block)
                        || ((isLead(next) || next instanceof Block.Table)
                                && of(block, Markup.MEASURE) < KEPT_WHOLE / 1.5));
    }

    private static boolean isLead(Block block) {
        return block instanceof Block.Paragraph paragraph && paragraph.tone() == Block.Tone.LEAD;
    }

    static double of(Block.Labelled row, double width) {
        return PADDING + of(row.value(), width - LABELS);
    }

    static double of(Block.Table table, Block.Row row, double width) {
        if (table.columns().getLast().turned()) {
            return MATRIX_ROW;
        }
        return PADDING
                + TABLE_TYPE
                        * IntStream.range(0, row.cells().size())
                                .mapToDouble(i -> of(
                                        row.cells().get(i),
                                        width * table.columns().get(i).percent() / 100 / TABLE_TYPE - PADDING))
                                .max()
                                .orElse(0);
    }

    public static double of(List<Block> blocks, double width) {
        return blocks.stream().mapToDouble(block -> of(block, width)).sum();
    }

    private static double of(Block block, double width) {
        return switch (block) {
            case Block.Heading heading -> heading.level() == 1 ? 52 : 19 + lines(heading.whole(), width) * LINE;
            case Block.Paragraph(var _, Text text) -> {
                long breaks = text.runs().stream()
                        .filter(run -> run.styles().contains(Text.Style.BREAK))
                        .count();
                yield (breaks + lines(text.plain(), width)) * LINE + 2;
            }
            case Block.Code code ->
                2 * PADDING
                        + code.text()
                                .lines()
                                .mapToDouble(line -> lines(line, width) * CODE_LINE)
                                .sum();
            case Block.Items list ->
                list.items().stream().mapToDouble(item -> of(item, width - 16)).sum();
            case Block.Fields fields ->
                PADDING
                        + fields.rows().stream()
                                .mapToDouble(row -> of(row, width))
                                .sum();
            case Block.Table table ->
                TABLE_HEAD
                        + (table.columns().getLast().turned() ? TURNED_HEAD : 0)
                        + table.rows().stream()
                                .mapToDouble(row -> of(table, row, width))
                                .sum();
            case Block.Callout callout -> PADDING + of(callout.blocks(), width - PADDING);
            case Block.Cards cards ->
                4 * PADDING
                        + cards.cards().stream()
                                .mapToDouble(
                                        card -> of(card, width / cards.cards().size()))
                                .max()
                                .orElse(0);
            case Block.Together together -> of(together.blocks(), width);
            case Block.Picture picture -> PADDING + picture.height();
            case Block.SignatureField field -> field.height();
            case Block.Diagram(BoundaryMap map) ->
                4 * PADDING + Math.min(Markup.TALLEST_MAP, map.height() * width / map.width());
            case Block.Masthead masthead ->
                BAND
                        + Stream.of(masthead.logo(), masthead.cover())
                                .filter(Objects::nonNull)
                                .mapToDouble(picture -> of(picture, width))
                                .sum()
                        + of(masthead.blocks(), width);
            case Block.Contents _, Block.NewPage _ -> 0;
        };
    }

    private static double lines(String text, double width) {
        return Math.max(1, Math.ceil(text.length() * CHARACTER / Math.max(width, CHARACTER)));
    }
}
