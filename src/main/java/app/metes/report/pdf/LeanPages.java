package app.metes.report.pdf;

import com.openhtmltopdf.pdfboxout.PageSupplier;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.jspecify.annotations.Nullable;

/** As each page is finished, makes its backgrounds share one description. One for each box would take a third of the memory and of the file. */
final class LeanPages implements PageSupplier {
    private final COSDictionary layout = new COSDictionary();
    private @Nullable PDPage previous;

    LeanPages() {
        layout.setName(COSName.TYPE, "Layout");
    }

    @Override
    public PDPage requestPage(PDDocument document, float width, float height, int number, int shadowNumber) {
        if (previous != null
                && previous.getResources().getCOSObject().getItem(COSName.PROPERTIES) instanceof COSDictionary marked) {
            for (Map.Entry<COSName, COSBase> entry : marked.entrySet()) {
                if (entry.getValue() instanceof COSDictionary each
                        && COSName.BACKGROUND.equals(each.getCOSName(COSName.TYPE))) {
                    entry.setValue(layout);
                }
            }
        }
        previous = new PDPage(new PDRectangle(width, height));
        document.addPage(previous);
        return previous;
    }
}
