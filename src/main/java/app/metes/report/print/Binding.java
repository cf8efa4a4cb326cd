package app.metes.report.print;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * A PDF's own record of the pages and attachments that were made together. A draft's says only that it is one.
 *
 * @param attachments the digest of them all
 * @param pages the digest of each, in order
 */
public record Binding(int version, boolean draft, String attachments, List<String> pages) {
    public static final int VERSION = 1;
    public static final Binding DRAFT = new Binding(VERSION, true, "", List.of());
    public static final COSName KEY = COSName.getPDFName("MetesBinding");

    /** Of the document as it now is, whatever it records. */
    public static Binding of(PDDocument document) throws IOException {
        var digests = new PageDigests(document);
        return new Binding(VERSION, false, digests.ofAttachments(), digests.ofPages());
    }

    public static Optional<Binding> recordedIn(PDDocument document) {
        return Optional.ofNullable(document.getDocumentCatalog().getCOSObject().getCOSDictionary(KEY))
                .map(entries -> new Binding(
                        entries.getInt(COSName.VERSION),
                        entries.getBoolean("Draft", false),
                        entries.getString("Attachments", ""),
                        entries.getDictionaryObject(COSName.PAGES) instanceof COSArray pages
                                ? IntStream.range(0, pages.size())
                                        .mapToObj(i -> pages.getString(i, ""))
                                        .toList()
                                : List.of()));
    }

    /** It is a save of its own, because fonts take their final form only as a PDF is written. */
    public static byte[] appendedTo(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            of(document).recordIn(document);
            var bound = new ByteArrayOutputStream(pdf.length + (64 << 10));
            document.saveIncremental(bound);
            return bound.toByteArray();
        }
    }

    public void recordIn(PDDocument document) {
        COSDictionary entries = new COSDictionary();
        entries.setInt(COSName.VERSION, version);
        entries.setBoolean("Draft", draft);
        entries.setString("Attachments", attachments);
        entries.setItem(COSName.PAGES, COSArray.ofCOSStrings(pages));
        document.getDocumentCatalog().getCOSObject().setItem(KEY, entries);
    }
}
