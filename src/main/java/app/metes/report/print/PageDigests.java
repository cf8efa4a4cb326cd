package app.metes.report.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.jspecify.annotations.Nullable;

/**
 * Digests of what a PDF draws and attaches. They do not depend on how its objects are numbered or compressed, or on which of its
 * fields are signed. Signed documents hold them, so the way in which they are made never changes.
 */
final class PageDigests {
    private static final List<COSName> INHERITED =
            List.of(COSName.RESOURCES, COSName.MEDIA_BOX, COSName.CROP_BOX, COSName.ROTATE);
    private static final List<COSName> OWN = List.of(COSName.CONTENTS, COSName.GROUP, COSName.USER_UNIT);
    /** A signer fills in the rest of a field. */
    private static final List<COSName> OF_A_FIELD = List.of(COSName.SUBTYPE, COSName.RECT, COSName.T);
    /** These lead to other pages, and draw nothing. */
    private static final List<COSName> LEADING_AWAY = List.of(COSName.P, COSName.A, COSName.DEST);

    private static final Set<COSName> PACKING = Set.of(COSName.LENGTH, COSName.FILTER);
    private static final long MOST_BYTES = 1L << 30;

    private final PDDocument document;
    private final Map<COSBase, byte[]> known = new IdentityHashMap<>();
    private final byte[] buffer = new byte[1 << 16];
    private long bytesRead;

    PageDigests(PDDocument document) {
        this.document = document;
    }

    List<String> ofPages() throws IOException {
        List<String> digests = new ArrayList<>();
        for (PDPage page : document.getPages()) {
            COSDictionary whole = page.getCOSObject();
            COSDictionary drawn = only(OWN, whole);
            INHERITED.forEach(key -> drawn.setItem(key, PDPageTree.getInheritableAttribute(whole, key)));
            drawn.setItem(COSName.ANNOTS, annotations(whole.getCOSArray(COSName.ANNOTS)));
            digests.add(HexFormat.of().formatHex(of(drawn)));
        }
        // A reader shows no more pages than the file says that it has.
        return digests.subList(0, Math.clamp(document.getNumberOfPages(), 0, digests.size()));
    }

    String ofAttachments() throws IOException {
        COSDictionary names = document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.NAMES);
        return HexFormat.of().formatHex(of(names == null ? null : names.getDictionaryObject(COSName.EMBEDDED_FILES)));
    }

    private static COSArray annotations(@Nullable COSArray all) {
        COSArray drawn = new COSArray();
        for (int i = 0; all != null && i < all.size(); i++) {
            if (!(all.getObject(i) instanceof COSDictionary annotation)) {
                continue;
            }
            if (!COSName.WIDGET.equals(annotation.getCOSName(COSName.SUBTYPE))) {
                COSDictionary copy = new COSDictionary(annotation);
                LEADING_AWAY.forEach(copy::removeItem);
                drawn.add(copy);
            } else if (takesRoom(annotation.getCOSArray(COSName.RECT))) {
                drawn.add(only(OF_A_FIELD, annotation));
            }
        }
        return drawn;
    }

    /** A timestamp's field takes none. */
    private static boolean takesRoom(@Nullable COSArray place) {
        PDRectangle box = place == null ? new PDRectangle() : new PDRectangle(place);
        return box.getWidth() != 0 || box.getHeight() != 0;
    }

    private static COSDictionary only(List<COSName> keys, COSDictionary whole) {
        COSDictionary part = new COSDictionary();
        keys.forEach(key -> part.setItem(key, whole.getDictionaryObject(key)));
        return part;
    }

    private byte[] of(@Nullable COSBase value) throws IOException {
        byte[] seen = known.get(value);
        if (seen != null) {
            return seen;
        }
        boolean holdsOthers = value instanceof COSDictionary || value instanceof COSArray;
        if (holdsOthers) {
            // What an object that holds itself finds there.
            known.put(value, new byte[0]);
        }
        MessageDigest digest = Digests.sha256();
        switch (value) {
            case COSDictionary entries -> addEntries(entries, digest);
            case COSArray list -> {
                digest.update((byte) '[');
                for (int i = 0; i < list.size(); i++) {
                    digest.update(of(list.getObject(i)));
                }
            }
            case COSName name -> digest.update(("/" + name.getName()).getBytes(UTF_8));
            case COSString text -> {
                digest.update((byte) '(');
                digest.update(text.getBytes());
            }
            case COSNumber number ->
                digest.update(ByteBuffer.allocate(5)
                        .put((byte) '#')
                        .putFloat(number.floatValue())
                        .array());
            case COSBoolean flag -> digest.update((byte) (flag.getValue() ? 't' : 'f'));
            case null, default -> digest.update((byte) 'n');
        }
        byte[] made = digest.digest();
        if (holdsOthers) {
            known.put(value, made);
        }
        return made;
    }

    private void addEntries(COSDictionary entries, MessageDigest digest) throws IOException {
        boolean unpacked = false;
        if (entries instanceof COSStream stream) {
            boolean deflated = COSName.FLATE_DECODE.equals(
                    stream.getFilters() instanceof COSArray list && list.size() == 1
                            ? list.getObject(0)
                            : stream.getFilters());
            unpacked = deflated || stream.getFilters() == null;
            digest.update((byte) 's');
            digest.update(ofBytes(stream, deflated));
        }
        digest.update((byte) '<');
        for (COSName key : entries.keySet().stream().sorted().toList()) {
            COSBase value = entries.getDictionaryObject(key);
            if (value != null && !(unpacked && PACKING.contains(key))) {
                digest.update(of(key));
                digest.update(of(value));
            }
        }
    }

    private byte[] ofBytes(COSStream stream, boolean deflated) throws IOException {
        MessageDigest digest = Digests.sha256();
        try (InputStream raw = stream.createRawInputStream();
                InputStream in = deflated ? new InflaterInputStream(raw) : raw) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                digest.update(buffer, 0, length);
                bytesRead += length;
                if (bytesRead > MOST_BYTES) {
                    throw new IOException(
                            "Its pages and attachments expand to more than " + (MOST_BYTES >> 20) + " MB.");
                }
            }
        }
        return digest.digest();
    }
}
