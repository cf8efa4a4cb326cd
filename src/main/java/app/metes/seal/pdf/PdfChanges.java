package app.metes.seal.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;
import org.jspecify.annotations.Nullable;

/** Walks two revisions of a PDF side by side, and names everything that differs apart from the filling of one signature field and a signer's usual additions. */
final class PdfChanges {
    private static final Set<String> FILING =
            Set.of("Size", "Prev", "ID", "Type", "Index", "W", "Filter", "DecodeParms", "Length");
    /** What signers set in the field that they fill. None of it can draw outside the field. */
    private static final Set<String> FILLING = Set.of("V", "AP", "AS", "DA", "MK", "M", "Lock");

    private static final Set<String> FORM_DEFAULTS = Set.of("DA", "DR");
    /** The flags "print", "read-only" and "locked". */
    private static final int HARMLESS_FLAGS = 4 | 64 | 128;

    private record Pair(@Nullable COSBase before, @Nullable COSBase after, String part) {}

    private final Deque<Pair> pending = new ArrayDeque<>();
    private final IdentityHashMap<COSBase, COSBase> counterparts = new IdentityHashMap<>();
    private final IdentityHashMap<COSBase, Integer> pageNumbers = new IdentityHashMap<>();
    private final Set<COSBase> filled = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> changed = new LinkedHashSet<>();
    private final COSDictionary trailer;
    private final @Nullable COSDictionary form;

    private final SignerAdditions additions;

    private PdfChanges(PDDocument before, @Nullable String signedField, SignerAdditions additions) {
        this.additions = additions;
        trailer = before.getDocument().getTrailer();
        form = before.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.ACRO_FORM);
        before.getPages().forEach(page -> pageNumbers.put(page.getCOSObject(), pageNumbers.size() + 1));
        for (PDSignatureField field : before.getSignatureFields()) {
            if (field.getSignature() == null
                    && Objects.equals(field.getFullyQualifiedName(), signedField)
                    && filled.isEmpty()) {
                filled.add(field.getCOSObject());
                field.getWidgets().forEach(widget -> filled.add(widget.getCOSObject()));
            }
        }
    }

    /**
     * @param signedField the field that the later revision may fill
     * @return such as "the content of page 2"
     */
    static List<String> changedParts(
            PDDocument before, PDDocument after, @Nullable String signedField, SignerAdditions additions)
            throws IOException {
        var comparison = new PdfChanges(before, signedField, additions);
        comparison.pending.add(
                new Pair(comparison.trailer, after.getDocument().getTrailer(), "the document's structure"));
        while (!comparison.pending.isEmpty()) {
            comparison.compare(comparison.pending.remove());
        }
        return List.copyOf(comparison.changed);
    }

    private void compare(Pair pair) throws IOException {
        COSBase before = pair.before();
        COSBase after = pair.after();
        if (before instanceof COSDictionary || before instanceof COSArray) {
            COSBase seen = after == null ? null : counterparts.putIfAbsent(before, after);
            if (seen != null) {
                // One object that has become two could differ where this walk does not look again.
                require(seen == after, pair.part());
                return;
            }
        }
        switch (before) {
            case COSDictionary earlier
            when after instanceof COSDictionary later -> compareEntries(earlier, later, pair.part());
            case COSArray earlier
            when after instanceof COSArray later -> {
                require(earlier.size() == later.size(), pair.part());
                for (int i = 0; i < Math.min(earlier.size(), later.size()); i++) {
                    pending.add(new Pair(earlier.getObject(i), later.getObject(i), pair.part()));
                }
            }
            case COSString earlier
            when after instanceof COSString later ->
                require(Arrays.equals(earlier.getBytes(), later.getBytes()), pair.part());
            case COSNumber earlier
            when after instanceof COSNumber later ->
                require(
                        earlier.floatValue() == later.floatValue() && earlier.longValue() == later.longValue(),
                        pair.part());
            case null, default -> require(Objects.equals(before, after), pair.part());
        }
    }

    private void compareEntries(COSDictionary before, COSDictionary after, String within) throws IOException {
        if (before instanceof COSStream || after instanceof COSStream) {
            require(
                    before instanceof COSStream earlier
                            && after instanceof COSStream later
                            && sameBytes(earlier, later),
                    within);
        }
        Set<COSName> keys = new LinkedHashSet<>(before.keySet());
        keys.addAll(after.keySet());
        for (COSName key : keys) {
            if (!mayChange(before, after, key)) {
                COSBase earlier = before.getDictionaryObject(key);
                COSBase later = additions.without(before, key, earlier, after.getDictionaryObject(key));
                if (later != earlier) {
                    pending.add(new Pair(earlier, later, partName(before, key, within)));
                }
            }
        }
    }

    private boolean mayChange(COSDictionary before, COSDictionary after, COSName key) {
        String name = key.getName();
        if (before == trailer) {
            return FILING.contains(name);
        }
        if (before == form) {
            return name.equals("SigFlags")
                    ? !filled.isEmpty() || additions.addsStamp()
                    : !filled.isEmpty() && FORM_DEFAULTS.contains(name);
        }
        if (filled.contains(before)) {
            return FILLING.contains(name)
                    || (name.equals("F") && ((before.getInt(key, 0) ^ after.getInt(key, 0)) & ~HARMLESS_FLAGS) == 0);
        }
        return false;
    }

    private String partName(COSDictionary holder, COSName key, String within) {
        Integer page = pageNumbers.get(holder);
        if (page != null) {
            return (key.equals(COSName.ANNOTS) ? "the annotations" : "the content") + " of page " + page;
        }
        if (COSName.SIG.equals(holder.getCOSName(COSName.FT))) {
            return (key.equals(COSName.RECT) ? "the position or size of " : "") + "the signature field \""
                    + holder.getString(COSName.T) + "\"";
        }
        return switch (key.getName()) {
            case "EmbeddedFiles", "AF", "EF" -> "the attachments";
            case "AcroForm" -> "the form's fields";
            case "Pages" -> "the list of pages";
            case "Outlines" -> "the bookmarks";
            case "Info", "Metadata" -> "the document's properties";
            case "OpenAction", "AA", "JavaScript" -> "the actions that a reader would run";
            default -> within;
        };
    }

    private static boolean sameBytes(COSStream before, COSStream after) throws IOException {
        try (InputStream earlier = before.createRawInputStream();
                InputStream later = after.createRawInputStream()) {
            return Arrays.equals(IOUtils.toByteArray(earlier), IOUtils.toByteArray(later));
        }
    }

    private void require(boolean same, String part) {
        if (!same) {
            changed.add(part);
        }
    }
}
