package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.wp.usermodel.HeaderFooterType;
import org.apache.poi.xwpf.extractor.XWPFWordExtractor;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyle;

class FirmReportTest {
    @TempDir
    Path folder;

    @Test
    void aFirmsMarksAndTextsComeWithEveryReportAndLeavePageOneFirst() throws IOException {
        String picture =
                Files.write(folder.resolve("mark.png"), Example.image(300, 200)).toString();
        Firm firm = new Firm(
                "Example Firm",
                picture,
                "#ffe000",
                picture,
                null,
                List.of(new Frame.Passage("Terms of use", "For the customer **only**.", null)));
        Example example = Example.blank();
        ReportOptions options = example.options(null, true).withFirm(firm);

        Printed printed = Printed.of(
                PdfReport.render(example.handOver(), options, Progress.NONE).bytes());
        Content content = options.contentOf(example.handOver());

        assertThat(printed.pageOne()).contains("Inconclusive", "What was not examined");
        assertThat(printed.pages().get(1)).contains("Example Firm");
        assertThat(printed.all()).contains("Terms of use For the customer only.");
        assertThat(Records.partsOf(content.summaries().getFirst(), Block.Picture.class))
                .extracting(Block.Picture::description)
                .containsExactly("Logo of Example Firm", "Cover picture");
        assertThat(content.palette().accent() >> 16)
                .as("yellow, darkened until it can be read")
                .isBetween(0x70, 0x90);
    }

    @Test
    void aMissingLogoIsAWarningAndAWrongTemplateIsNamed() throws IOException {
        Example example = Example.blank();
        String notWord = Files.writeString(folder.resolve("house.docx"), "text").toString();
        ReportOptions options = example.options(null, true)
                .withFirm(new Firm(null, folder.resolve("gone.png").toString(), null, null, notWord, List.of()));

        assertThat(options.contentOf(example.handOver()).warnings())
                .singleElement()
                .asString()
                .contains("gone.png");
        assertThatThrownBy(() -> DocxReport.render(example.handOver(), options))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("house.docx, the firm's Word template");
    }

    @Test
    void aWordTemplateGivesItsStylesAndHeaderButNotItsText() throws IOException {
        Path template = folder.resolve("house.docx");
        try (XWPFDocument house = new XWPFDocument();
                var out = Files.newOutputStream(template)) {
            CTStyle heading = CTStyle.Factory.newInstance();
            heading.setStyleId("Titre1");
            heading.addNewName().setVal("heading 1");
            house.createStyles().addStyle(new XWPFStyle(heading));
            house.createHeader(HeaderFooterType.DEFAULT)
                    .createParagraph()
                    .createRun()
                    .setText("House header");
            house.createParagraph().createRun().setText("Replace this text");
            house.write(out);
        }
        Example example = Example.blank();

        byte[] docx = DocxReport.render(
                        example.handOver(),
                        example.options(null, true)
                                .withFirm(new Firm(null, null, null, null, template.toString(), List.of())))
                .bytes();

        try (XWPFDocument document = new XWPFDocument(new ByteArrayInputStream(docx))) {
            assertThat(document.getParagraphs())
                    .filteredOn(paragraph -> paragraph.getText().equals("Contents"))
                    .extracting(XWPFParagraph::getStyle)
                    .containsExactly("Titre1");
            assertThat(document.getParagraphs())
                    .allMatch(paragraph -> document.getStyles().styleExist(paragraph.getStyle()));
            assertThat(new XWPFWordExtractor(document).getText())
                    .contains("House header", "Inconclusive", "Draft, not signed")
                    .doesNotContain("Replace this text");
        }
    }
}
