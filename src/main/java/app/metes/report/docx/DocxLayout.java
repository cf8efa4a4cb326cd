package app.metes.report.docx;

import app.metes.model.Product;
import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.wp.usermodel.HeaderFooterType;
import org.apache.poi.xwpf.usermodel.ParagraphAlignment;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFHeaderFooter;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.xmlbeans.XmlException;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTSectPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.StylesDocument;

/** Sets one Word document: its styles, page, running head and foot, and blocks. */
public final class DocxLayout {
    private static final int MEASURE = 9640;

    private DocxLayout() {}

    public static byte[] set(Content content, Frame.Paper paper, List<Path> fontFolders) throws IOException {
        try (XWPFDocument document = new XWPFDocument();
                InputStream styles = DocxLayout.class.getResourceAsStream("styles.xml")) {
            document.createStyles()
                    .setStyles(StylesDocument.Factory.parse(Objects.requireNonNull(styles))
                            .getStyles());
            document.getProperties().getCoreProperties().setTitle(Runs.safe(content.title()));
            document.getProperties().getCoreProperties().setCreator(Runs.safe(content.authors()));
            document.getProperties().getExtendedProperties().setApplication(Product.NAME_AND_VERSION);

            List<Block> blocks = new ArrayList<>(content.summaries().getFirst());
            blocks.add(new Block.NewPage());
            blocks.addAll(content.body());
            new DocxBlocks(document, fontFolders).write(new Column(document, null, MEASURE), blocks);

            page(document.getDocument().getBody().addNewSectPr(), paper);
            running(document.createHeader(HeaderFooterType.DEFAULT), content.firm(), content.marking());
            running(document.createFooter(HeaderFooterType.DEFAULT), content.footer(), Content.DRAFT, "Page ")
                    .getCTP()
                    .addNewFldSimple()
                    .setInstr("PAGE");
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            document.write(out);
            return out.toByteArray();
        } catch (XmlException e) {
            throw new IOException("The bundled styles cannot be read", e);
        }
    }

    private static XWPFParagraph running(XWPFHeaderFooter edge, String... parts) {
        XWPFParagraph paragraph = edge.createParagraph();
        paragraph.setStyle("note");
        paragraph.setAlignment(ParagraphAlignment.RIGHT);
        Runs.writeLines(
                paragraph, Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · ")));
        return paragraph;
    }

    /** In twentieths of a point. */
    private static void page(CTSectPr section, Frame.Paper paper) {
        int width = paper == Frame.Paper.LETTER ? 12240 : 11906;
        var size = section.addNewPgSz();
        size.setW(BigInteger.valueOf(width));
        size.setH(BigInteger.valueOf(paper == Frame.Paper.LETTER ? 15840 : 16838));
        var margins = section.addNewPgMar();
        margins.setLeft(BigInteger.valueOf((width - MEASURE) / 2));
        margins.setRight(BigInteger.valueOf((width - MEASURE) / 2));
        margins.setTop(BigInteger.valueOf(1280));
        margins.setBottom(BigInteger.valueOf(1160));
        margins.setHeader(BigInteger.valueOf(700));
        margins.setFooter(BigInteger.valueOf(600));
        margins.setGutter(BigInteger.ZERO);
    }
}
