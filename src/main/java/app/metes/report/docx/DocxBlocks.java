package app.metes.report.docx;

import app.metes.model.Records;
import app.metes.report.content.Block;
import app.metes.report.content.Text;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Ink;
import app.metes.report.pdf.MapImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.common.usermodel.PictureType;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.util.Units;
import org.apache.poi.xwpf.usermodel.XWPFAbstractNum;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFNumbering;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTAbstractNum;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTLvl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STBorder;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STFldCharType;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STNumberFormat;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTextDirection;

/** Writes each kind of block as Word's own heading, list, table or picture. */
final class DocxBlocks {
    private static final int TWIPS = 20;
    private static final int LABEL_PERCENT = 21;
    private static final int INDENT = 320;
    private static final int SHORT_ROW = 600;
    private static final int GAP = 100;
    private static final int ARROW = 400;
    private static final int TURNED_HEAD = 2300;

    /** Above the numbers of any lists that a template brings. */
    private static final long FIRST_LIST = 10_000;

    private static final double TALLEST_MAP = 560;

    private final XWPFDocument document;
    private final Runs runs;
    private final List<Path> fontFolders;
    private int bookmarks;
    private int lists;
    private int listDepth;

    DocxBlocks(XWPFDocument document, Runs runs, List<Path> fontFolders) {
        this.document = document;
        this.runs = runs;
        this.fontFolders = fontFolders;
    }

    void write(Column column, List<Block> blocks) throws IOException {
        for (Block block : blocks) {
            switch (block) {
                case Block.Heading heading -> {
                    XWPFParagraph paragraph = column.paragraph("Heading" + heading.level());
                    bookmark(paragraph, heading.anchor());
                    Runs.writeLines(paragraph, heading.whole());
                }
                case Block.Paragraph paragraph ->
                    runs.write(column.paragraph(paragraph.tone().id()), paragraph.text());
                case Block.Code code -> Runs.writeLines(column.paragraph("excerpt"), code.text());
                case Block.Items items -> list(column, items);
                case Block.Fields fields -> fields(column, fields);
                case Block.Table table -> table(column, table);
                case Block.Callout callout -> cards(column, new Block.Cards(List.of(callout), false));
                case Block.Cards cards -> cards(column, cards);
                case Block.Masthead masthead -> masthead(column, masthead);
                case Block.Together together -> write(column, together.blocks());
                case Block.Picture picture -> picture(column, picture);
                case Block.Diagram(BoundaryMap map) -> {
                    double scale = Math.min(column.width() / map.width() / TWIPS, TALLEST_MAP / map.height());
                    byte[] png = MapImage.png(map, runs.styles().palette(), fontFolders);
                    picture(
                            column,
                            new Block.Picture(
                                    "map", png, map.width() * scale, map.height() * scale, map.description()));
                }
                case Block.SignatureField field ->
                    Runs.writeLines(column.paragraph("note"), field.description() + ": only the PDF is signed.");
                case Block.Contents contents -> contents(column, contents);
                case Block.NewPage _ -> column.paragraph("gap").setPageBreak(true);
            }
        }
    }

    private void list(Column column, Block.Items items) throws IOException {
        BigInteger numbering = numbering(items.start());
        listDepth++;
        for (List<Block> item : items.items()) {
            XWPFParagraph paragraph = column.paragraph("body");
            paragraph.setNumID(numbering);
            boolean opensWithText = !item.isEmpty() && item.getFirst() instanceof Block.Paragraph;
            if (opensWithText) {
                runs.write(paragraph, ((Block.Paragraph) item.getFirst()).text());
            }
            write(column, item.subList(opensWithText ? 1 : 0, item.size()));
        }
        listDepth--;
    }

    private BigInteger numbering(@Nullable Integer start) {
        CTAbstractNum definition = CTAbstractNum.Factory.newInstance();
        definition.setAbstractNumId(BigInteger.valueOf(FIRST_LIST + lists++));
        CTLvl level = definition.addNewLvl();
        level.setIlvl(BigInteger.ZERO);
        level.addNewStart().setVal(BigInteger.valueOf(start == null ? 1 : start));
        level.addNewNumFmt().setVal(start == null ? STNumberFormat.BULLET : STNumberFormat.DECIMAL);
        level.addNewLvlText().setVal(start == null ? "•" : "%1.");
        var indent = level.addNewPPr().addNewInd();
        indent.setLeft(BigInteger.valueOf(INDENT * (listDepth + 1L)));
        indent.setHanging(BigInteger.valueOf(INDENT));
        XWPFNumbering numbering = document.createNumbering();
        return numbering.addNum(numbering.addAbstractNum(new XWPFAbstractNum(definition)));
    }

    private void fields(Column column, Block.Fields fields) throws IOException {
        List<Integer> widths = widths(column, Stream.of(LABEL_PERCENT, 100 - LABEL_PERCENT));
        XWPFTable table = column.table("Ruled", widths);
        for (int i = 0; i < fields.rows().size(); i++) {
            Block.Labelled row = fields.rows().get(i);
            List<Block> label = List.of(new Block.Paragraph(Block.Tone.LABEL, row.label()));
            fill(column, i == 0 ? table.getRow(0) : table.createRow(), widths, List.of(label, row.value()), "cell");
        }
    }

    private void table(Column column, Block.Table content) throws IOException {
        List<Integer> widths = widths(column, content.columns().stream().map(Block.Column::percent));
        XWPFTable table = column.table("Ruled", widths);
        XWPFTableRow head = table.getRow(0);
        head.setRepeatHeader(true);
        for (int i = 0; i < widths.size(); i++) {
            Runs.writeLines(
                    column.inside(head.getCell(i), widths.get(i)).paragraph(content.wide() ? "smallColumn" : "column"),
                    content.columns().get(i).title());
            if (content.columns().get(i).turned()) {
                head.getCell(i).getCTTc().getTcPr().addNewTextDirection().setVal(STTextDirection.BT_LR);
                head.setHeight(TURNED_HEAD);
            }
        }
        for (Block.Row each : content.rows()) {
            XWPFTableRow row = table.createRow();
            if (each.anchor() != null) {
                bookmark(row.getCell(0).getParagraphs().getFirst(), each.anchor());
            }
            fill(column, row, widths, each.cells(), content.wide() ? "small" : "cell");
        }
    }

    private void fill(Column column, XWPFTableRow row, List<Integer> widths, List<List<Block>> cells, String style)
            throws IOException {
        // A row that may not split is cut off where it is taller than a page.
        row.setCantSplitRow(Records.partsOf(cells, Text.class).stream()
                        .mapToInt(text -> text.plain().length())
                        .sum()
                < SHORT_ROW);
        for (int i = 0; i < cells.size(); i++) {
            write(column.inside(row.getCell(i), widths.get(i)).writtenIn(style), cells.get(i));
        }
    }

    private void cards(Column column, Block.Cards cards) throws IOException {
        int count = cards.cards().size();
        int between = cards.arrows() ? ARROW : GAP;
        int each = (column.width() - (count - 1) * between) / count;
        XWPFTableRow row = column.table(
                        "Panel",
                        IntStream.range(0, 2 * count - 1)
                                .mapToObj(i -> i % 2 == 0 ? each : between)
                                .toList())
                .getRow(0);
        for (int i = 0; i < count; i++) {
            Block.Callout card = cards.cards().get(i);
            XWPFTableCell cell = row.getCell(2 * i);
            Column inside = column.inside(cell, each).writtenIn(count == 1 ? "body" : "cell");
            row.setCantSplitRow(count > 1);
            var borders = cell.getCTTc().getTcPr().addNewTcBorders();
            var rule = count == 1 ? borders.addNewLeft() : borders.addNewTop();
            rule.setVal(STBorder.SINGLE);
            rule.setSz(BigInteger.valueOf(count == 1 ? 24 : 12));
            rule.setColor(runs.styles().colour(card.ink()));
            cell.setColor(runs.styles().wash(card.ink()));
            write(inside, card.blocks());
            if (i > 0) {
                Runs.writeLines(
                        column.inside(row.getCell(2 * i - 1), between).paragraph("label"), cards.arrows() ? "→" : "");
            }
        }
    }

    private void masthead(Column column, Block.Masthead masthead) throws IOException {
        write(
                column,
                Stream.of(masthead.logo(), masthead.cover())
                        .<Block>flatMap(Stream::ofNullable)
                        .toList());
        XWPFTableCell band =
                column.table("Panel", List.of(column.width())).getRow(0).getCell(0);
        write(column.inside(band, column.width()), masthead.blocks());
        band.setColor(runs.styles().colour(Ink.ACCENT));
        band.getParagraphs()
                .forEach(line ->
                        line.getRuns().forEach(run -> run.setColor(runs.styles().colour(Ink.PAPER))));
    }

    private static void picture(Column column, Block.Picture picture) throws IOException {
        double fit = Math.min(1, column.width() / picture.width() / TWIPS);
        XWPFRun run = column.forPicture().createRun();
        try {
            run.addPicture(
                    new ByteArrayInputStream(picture.png()),
                    PictureType.PNG,
                    picture.name() + ".png",
                    Units.toEMU(picture.width() * fit),
                    Units.toEMU(picture.height() * fit));
        } catch (InvalidFormatException e) {
            throw new IOException(e);
        }
        run.getCTR().getDrawingArray(0).getInlineArray(0).getDocPr().setDescr(Runs.safe(picture.description()));
    }

    /** A real table of contents, which gains page numbers when Word updates it. */
    private static void contents(Column column, Block.Contents contents) {
        for (int i = 0; i < contents.chapters().size(); i++) {
            XWPFParagraph line = column.paragraph("TOC1");
            if (i == 0) {
                line.getCTP().addNewR().addNewFldChar().setFldCharType(STFldCharType.BEGIN);
                line.getCTP().addNewR().addNewInstrText().setStringValue("TOC \\o \"1-1\" \\h");
                line.getCTP().addNewR().addNewFldChar().setFldCharType(STFldCharType.SEPARATE);
            }
            Block.Heading chapter = contents.chapters().get(i);
            Runs.link(line, chapter.anchor()).setText(chapter.whole());
            if (i == contents.chapters().size() - 1) {
                line.getCTP().addNewR().addNewFldChar().setFldCharType(STFldCharType.END);
            }
        }
    }

    private void bookmark(XWPFParagraph paragraph, String name) {
        BigInteger id = BigInteger.valueOf(bookmarks++);
        var start = paragraph.getCTP().addNewBookmarkStart();
        start.setName(name);
        start.setId(id);
        paragraph.getCTP().addNewBookmarkEnd().setId(id);
    }

    private static List<Integer> widths(Column column, Stream<Integer> percents) {
        return percents.map(percent -> column.width() * percent / 100).toList();
    }
}
