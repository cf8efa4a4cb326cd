package app.metes.report.docx;

import app.metes.model.BadInput;
import app.metes.model.Product;
import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import app.metes.report.pdf.Heights;
import app.metes.text.SmallFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ooxml.util.POIXMLUnits;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.util.Units;
import org.apache.poi.wp.usermodel.HeaderFooterType;
import org.apache.poi.xwpf.usermodel.ParagraphAlignment;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFHeaderFooter;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRelation;
import org.apache.xmlbeans.XmlCursor;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTBody;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTSdtBlock;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTSectPr;

/** Sets one Word document: its styles, page, running head and foot, and blocks. */
public final class DocxLayout {
    private static final String WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
    private static final int MEASURE = 9640;
    private static final int LARGEST_TEMPLATE = 32 << 20;

    /** Word lays the pages out itself, so page one is chosen by an estimate. Its lines are this much lower than the PDF's usual ones. */
    private static final double CLOSE = 0.86;

    private DocxLayout() {}

    /** @param template a .docx or .dotx file, whose styles, page, header and footer are kept */
    public static byte[] set(Content content, Frame.Paper paper, @Nullable Path template, List<Path> fontFolders)
            throws IOException {
        try (XWPFDocument document = template == null ? blank() : emptied(template)) {
            WordStyles styles = new WordStyles(document, content.palette());
            document.getProperties().getCoreProperties().setTitle(Runs.safe(content.title()));
            document.getProperties().getCoreProperties().setCreator(Runs.safe(content.authors()));
            document.getProperties().getExtendedProperties().setApplication(Product.NAME_AND_VERSION);
            CTBody body = document.getDocument().getBody();
            CTSectPr section = body.isSetSectPr() ? body.getSectPr() : body.addNewSectPr();
            if (!section.isSetPgSz() || !section.isSetPgMar()) {
                page(section, paper);
            }
            DocxBlocks writer =
                    new DocxBlocks(document, new Runs(styles, Block.anchorsIn(content.body())), fontFolders);
            writer.write(new Column(document, styles, null, measure(section), true), fittingSummary(content, section));
            writer.write(new Column(document, styles, null, measure(section), false), content.body());
            headAndFoot(document, styles, content);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            document.write(out);
            return out.toByteArray();
        }
    }

    /** The marking and the word "draft" join whatever a template has there. */
    private static void headAndFoot(XWPFDocument document, WordStyles styles, Content content) {
        Set<XWPFHeaderFooter> headers = new LinkedHashSet<>(document.getHeaderList());
        String firm = headers.isEmpty() ? content.firm() : "";
        headers.add(document.createHeader(HeaderFooterType.DEFAULT));
        headers.forEach(header -> running(header, styles, firm, content.marking()));
        Set<XWPFHeaderFooter> footers = new LinkedHashSet<>(document.getFooterList());
        footers.add(document.createFooter(HeaderFooterType.DEFAULT));
        for (XWPFHeaderFooter footer : footers) {
            if (footer._getHdrFtr().xmlText().contains("PAGE")) {
                running(footer, styles, content.footer(), Content.DRAFT);
            } else {
                running(footer, styles, content.footer(), Content.DRAFT, "Page ")
                        .getCTP()
                        .addNewFldSimple()
                        .setInstr("PAGE");
            }
        }
    }

    /** Without the setting, Word opens it in compatibility mode. */
    private static XWPFDocument blank() {
        XWPFDocument document = new XWPFDocument();
        // POI's small set of schemas has no class for this element.
        try (XmlCursor cursor = document.getSettings().getCTSettings().newCursor()) {
            cursor.toEndToken();
            cursor.beginElement("compat", WORD);
            cursor.beginElement("compatSetting", WORD);
            cursor.insertAttributeWithValue("name", WORD, "compatibilityMode");
            cursor.insertAttributeWithValue("uri", WORD, "http://schemas.microsoft.com/office/word");
            cursor.insertAttributeWithValue("val", WORD, "15");
        }
        return document;
    }

    /** The template without its own text, which could otherwise stand before the conclusion. */
    private static XWPFDocument emptied(Path template) {
        byte[] bytes = SmallFiles.read(template, LARGEST_TEMPLATE, "a Word template");
        try {
            OPCPackage parts = OPCPackage.open(new ByteArrayInputStream(bytes));
            parts.replaceContentType(XWPFRelation.TEMPLATE.getContentType(), XWPFRelation.DOCUMENT.getContentType());
            if (parts.getPartsByContentType(XWPFRelation.DOCUMENT.getContentType())
                    .isEmpty()) {
                throw new IOException("it has macros, or is another kind of document");
            }
            XWPFDocument document = new XWPFDocument(parts);
            CTBody body = document.getDocument().getBody();
            body.setSdtArray(new CTSdtBlock[0]);
            for (int i = document.getBodyElements().size() - 1; i >= 0; i--) {
                document.removeBodyElement(i);
            }
            return document;
        } catch (IOException | InvalidFormatException | RuntimeException e) {
            throw new BadInput(
                    template
                            + ", the firm's Word template, is not a .docx or .dotx file without macros. Save it as one, or clear it in the firm's settings.",
                    e);
        }
    }

    private static List<Block> fittingSummary(Content content, CTSectPr section) {
        double height = Units.toPoints(POIXMLUnits.parseLength(section.getPgSz().xgetH())
                - POIXMLUnits.parseLength(section.getPgMar().xgetTop())
                - POIXMLUnits.parseLength(section.getPgMar().xgetBottom()));
        return content.summaries().stream()
                .filter(blocks -> CLOSE * Heights.of(blocks, measure(section) / 20.0) <= height)
                .findFirst()
                .orElse(content.summaries().getLast());
    }

    private static int measure(CTSectPr section) {
        long emu = POIXMLUnits.parseLength(section.getPgSz().xgetW())
                - POIXMLUnits.parseLength(section.getPgMar().xgetLeft())
                - POIXMLUnits.parseLength(section.getPgMar().xgetRight());
        return (int) Units.toDXA(emu);
    }

    private static XWPFParagraph running(XWPFHeaderFooter edge, WordStyles styles, String... parts) {
        XWPFParagraph paragraph = edge.createParagraph();
        paragraph.setStyle(styles.id("note"));
        paragraph.setAlignment(ParagraphAlignment.RIGHT);
        Runs.writeLines(
                paragraph, Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · ")));
        return paragraph;
    }

    /** In twentieths of a point. */
    private static void page(CTSectPr section, Frame.Paper paper) {
        int width = paper == Frame.Paper.LETTER ? 12240 : 11906;
        var size = section.isSetPgSz() ? section.getPgSz() : section.addNewPgSz();
        size.setW(BigInteger.valueOf(width));
        size.setH(BigInteger.valueOf(paper == Frame.Paper.LETTER ? 15840 : 16838));
        var margins = section.isSetPgMar() ? section.getPgMar() : section.addNewPgMar();
        margins.setLeft(BigInteger.valueOf((width - MEASURE) / 2));
        margins.setRight(BigInteger.valueOf((width - MEASURE) / 2));
        margins.setTop(BigInteger.valueOf(1060));
        margins.setBottom(BigInteger.valueOf(960));
        margins.setHeader(BigInteger.valueOf(560));
        margins.setFooter(BigInteger.valueOf(500));
        margins.setGutter(BigInteger.ZERO);
    }
}
