package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.report.print.PdfLibrary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.verapdf.gf.foundry.VeraGreenfieldFoundryProvider;
import org.verapdf.pdfa.Foundries;
import org.verapdf.pdfa.PDFAParser;
import org.verapdf.pdfa.flavours.PDFAFlavour;

/**
 * The words on a PDF's pages.
 *
 * @param rightmost how far across any page its text reaches, as a distance from the right edge
 */
public record Printed(List<String> pages, float rightmost) {
    public static Printed of(byte[] pdf) {
        PdfLibrary.prepare();
        List<String> pages = new ArrayList<>();
        float[] nearest = {Float.MAX_VALUE};
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFTextStripper stripper = new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition text) {
                    if (!text.getUnicode().isBlank()) {
                        nearest[0] = Math.min(nearest[0], text.getPageWidth() - text.getEndX());
                    }
                    super.processTextPosition(text);
                }
            };
            stripper.setPageEnd("\f");
            for (String page : stripper.getText(document).split("\f")) {
                pages.add(page.replaceAll("[\\s\\u00a0]+", " "));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Printed(pages, nearest[0]);
    }

    /** The rules of this standard that veraPDF finds broken. */
    public static List<String> faults(byte[] pdf, PDFAFlavour standard) throws Exception {
        VeraGreenfieldFoundryProvider.initialise();
        try (PDFAParser parser = Foundries.defaultInstance().createParser(new ByteArrayInputStream(pdf), standard)) {
            return Foundries.defaultInstance()
                    .createValidator(standard, false)
                    .validate(parser)
                    .getTestAssertions()
                    .stream()
                    .map(fault -> fault.getRuleId().getClause() + " " + fault.getMessage() + " at "
                            + fault.getLocation().getContext())
                    .limit(5)
                    .toList();
        }
    }

    public String pageOne() {
        return pages.getFirst();
    }

    public String all() {
        return String.join(" ", pages);
    }

    /** From one heading of the body up to another. */
    public String between(String from, String to) {
        String body = String.join(" ", pages.subList(2, pages.size()));
        int start = body.indexOf(from);
        assertThat(start).as(from).isNotNegative();
        return body.substring(start, body.indexOf(to, start));
    }
}
