package app.metes.report.pdf;

import app.metes.model.Product;
import app.metes.report.map.BoundaryMap;
import com.openhtmltopdf.extend.FSObjectDrawer;
import com.openhtmltopdf.extend.FSObjectDrawerFactory;
import com.openhtmltopdf.extend.FSStream;
import com.openhtmltopdf.outputdevice.helper.ExternalResourceControlPriority;
import com.openhtmltopdf.pdfboxout.PdfBoxOutputDevice;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.w3c.dom.Element;

/** Lays XHTML out on pages. It can reach the document's own pictures, and no file or address. */
record Typesetter(PDDocument document, Markup markup, Typefaces typefaces) implements FSObjectDrawerFactory {
    /** Laid out, and not yet drawn. Close it when done. */
    PdfBoxRenderer layOut(String xhtml) {
        PdfRendererBuilder builder = new PdfRendererBuilder()
                .usePDDocument(document)
                .usePageSupplier(new LeanPages())
                .usePdfVersion(1.7f)
                .usePdfAConformance(PdfRendererBuilder.PdfAConformance.PDFA_3_A)
                .usePdfUaAccessibility(true)
                .useColorProfile(ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData())
                .withProducer(Product.NAME_AND_VERSION)
                .useUnicodeLineBreaker(new LineBreaks())
                .useObjectDrawerFactory(this)
                .useUriResolver((_, address) -> markup.pictures().containsKey(address) ? address : null)
                .useProtocolsStreamImplementation(this::picture, "picture")
                .withHtmlContent(typefaces.printable(xhtml), null);
        for (ExternalResourceControlPriority priority : ExternalResourceControlPriority.values()) {
            builder.useExternalResourceAccessControl(
                    (address, _) -> markup.pictures().containsKey(address), priority);
        }
        if (RightToLeft.occursIn(xhtml)) {
            RightToLeft.enable(builder);
        }
        typefaces.lendTo(builder);
        PdfBoxRenderer renderer = builder.buildPdfRenderer();
        renderer.layout();
        return renderer;
    }

    @Override
    public boolean isReplacedObject(Element element) {
        return element.getTagName().equals("object");
    }

    @Override
    public FSObjectDrawer createDrawer(Element element) {
        return (_, x, y, width, height, output, _, _) -> {
            PdfBoxOutputDevice device = (PdfBoxOutputDevice) output;
            BoundaryMap map = markup.map();
            try {
                device.drawPdfAsImage(
                        PdfMapDrawing.draw(
                                map, document, typefaces, markup.content().palette()),
                        new Rectangle((int) x, (int) y, (int) width, (int) height),
                        (float) map.width() * device.getDotsPerPoint(),
                        (float) map.height() * device.getDotsPerPoint());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return Map.of();
        };
    }

    private FSStream picture(String address) {
        return new FSStream() {
            @Override
            public InputStream getStream() {
                return new ByteArrayInputStream(
                        Objects.requireNonNull(markup.pictures().get(address)));
            }

            @Override
            public Reader getReader() {
                return Reader.nullReader();
            }
        };
    }
}
