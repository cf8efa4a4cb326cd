package app.metes.report.docx;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTbl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTblLayoutType;

/** Where blocks go: the page, or a table's cell. */
final class Column {
    /** Page one's lines have a fixed height, so that it fits whatever font stands in for Arial. */
    private static final Map<String, String> CLOSE =
            Map.of("body", "close", "cell", "close", "note", "closeLabel", "label", "closeLabel");

    private final XWPFDocument document;
    private final WordStyles styles;
    private final @Nullable XWPFTableCell cell;
    private final int width;
    private final boolean close;
    private String bodyStyle = "body";
    private boolean empty = true;

    /** @param width in twentieths of a point */
    Column(XWPFDocument document, WordStyles styles, @Nullable XWPFTableCell cell, int width, boolean close) {
        this.close = close;
        this.document = document;
        this.styles = styles;
        this.cell = cell;
        this.width = width;
    }

    int width() {
        return width;
    }

    /** Sets its ordinary text in another style. */
    Column writtenIn(String style) {
        bodyStyle = style;
        return this;
    }

    XWPFParagraph paragraph(String style) {
        String usual = style.equals("body") ? bodyStyle : style;
        return styled(close ? CLOSE.getOrDefault(usual, usual) : usual);
    }

    /** A line of fixed height would cut a picture off. */
    XWPFParagraph forPicture() {
        return styled(bodyStyle);
    }

    private XWPFParagraph styled(String style) {
        // A cell is born with one paragraph.
        XWPFParagraph paragraph = cell == null
                ? document.createParagraph()
                : empty ? cell.getParagraphs().getFirst() : cell.addParagraph();
        empty = false;
        paragraph.setStyle(styles.id(style));
        return paragraph;
    }

    /** A table of fixed columns, with one blank row. */
    XWPFTable table(String style, List<Integer> widths) {
        CTTbl xml = cell == null
                ? document.getDocument().getBody().addNewTbl()
                : cell.getCTTc().addNewTbl();
        empty = false;
        var properties = xml.addNewTblPr();
        properties.addNewTblStyle().setVal(styles.id(style));
        properties.addNewTblLayout().setType(STTblLayoutType.FIXED);
        var grid = xml.addNewTblGrid();
        var row = xml.addNewTr();
        for (int each : widths) {
            grid.addNewGridCol().setW(BigInteger.valueOf(each));
            row.addNewTc().addNewP();
        }
        XWPFTable table = new XWPFTable(xml, cell == null ? document : cell);
        table.setWidth(width);
        paragraph("gap"); // Word joins tables that touch, and a cell must end in a paragraph.
        return table;
    }

    Column inside(XWPFTableCell inner, int innerWidth) {
        inner.setWidth(String.valueOf(innerWidth));
        return new Column(document, styles, inner, innerWidth, close);
    }
}
