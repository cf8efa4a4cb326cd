package app.metes.seal.pdf;

import app.metes.text.SmallFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;
import org.jspecify.annotations.Nullable;

/**
 * What standard signing programs add to a PDF beside the signature. None of it is shown on a page, runs, or is an attachment.
 * An instance serves the comparison of one save with the one before.
 */
final class SignerAdditions {
    enum Addition {
        PRODUCER("the signing program's name and the date of change"),
        EXTENSIONS("a note of the PDF version and extensions that it uses"),
        VALIDATION_DATA("data for checking certificates later");

        final String words;

        Addition(String words) {
            this.words = words;
        }
    }

    private static final Set<String> ABOUT_THE_SAVE =
            Set.of("Producer", "ModDate", "ModifyDate", "MetadataDate", "InstanceID", "DocumentID", "History");
    private static final Set<String> VALIDATION_KEYS = Set.of("Type", "Certs", "CRLs", "OCSPs", "VRI");
    /** With no action, and nothing beneath it. */
    private static final Set<String> STAMP_KEYS =
            Set.of("FT", "T", "TU", "V", "Ff", "Type", "Subtype", "F", "P", "Rect", "AP", "DA", "DR", "MK");

    private static final int LARGEST_XMP = 1 << 20;
    private static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";

    private final Set<Addition> found = EnumSet.noneOf(Addition.class);
    private final COSDictionary trailer;
    private final COSDictionary catalogue;
    private final @Nullable COSDictionary stamp;

    /** @param stampField the field of a document timestamp that this save adds, if any */
    SignerAdditions(PDDocument before, PDDocument after, @Nullable String stampField) {
        trailer = before.getDocument().getTrailer();
        catalogue = before.getDocumentCatalog().getCOSObject();
        stamp = after.getSignatureFields().stream()
                .filter(field -> Objects.equals(field.getFullyQualifiedName(), stampField))
                .filter(_ -> before.getSignatureFields().stream()
                        .noneMatch(field -> Objects.equals(field.getFullyQualifiedName(), stampField)))
                .map(PDSignatureField::getCOSObject)
                .filter(SignerAdditions::isInvisible)
                .findFirst()
                .orElse(null);
    }

    Set<Addition> found() {
        return found;
    }

    boolean addsStamp() {
        return stamp != null;
    }

    /** The later value with a signer's additions taken out. It is the earlier value itself where nothing else differs. */
    @Nullable
    COSBase without(COSDictionary holder, COSName key, @Nullable COSBase before, @Nullable COSBase after)
            throws IOException {
        if (stamp != null
                && (key.equals(COSName.FIELDS) || key.equals(COSName.ANNOTS))
                && after instanceof COSArray list
                && list.indexOfObject(stamp) >= 0) {
            COSArray rest = new COSArray(list.toList());
            rest.remove(list.indexOfObject(stamp));
            return before == null && rest.size() == 0 ? null : rest;
        }
        if (holder == trailer && key.equals(COSName.INFO) && after instanceof COSDictionary) {
            return sameButForTheSave(properties(before), properties(after)) ? before : after;
        }
        if (holder != catalogue || after == null) {
            return after;
        }
        boolean standard = switch (key.getName()) {
            case "Metadata" -> after instanceof COSStream && sameButForTheSave(xmp(before), xmp(after));
            case "Version" -> after instanceof COSName && note(Addition.EXTENSIONS, !after.equals(before));
            case "Extensions" ->
                after instanceof COSDictionary && note(Addition.EXTENSIONS, size(after, 2) != size(before, 2));
            case "DSS" ->
                after instanceof COSDictionary data
                        && hasOnly(data, VALIDATION_KEYS)
                        && note(Addition.VALIDATION_DATA, size(after, 2) != size(before, 2));
            default -> false;
        };
        return standard ? before : after;
    }

    private boolean note(Addition addition, boolean made) {
        if (made) {
            found.add(addition);
        }
        return true;
    }

    private boolean sameButForTheSave(Set<List<String>> before, Set<List<String>> after) {
        Set<List<String>> differing = new HashSet<>(before);
        differing.addAll(after);
        differing.removeIf(property -> before.contains(property) && after.contains(property));
        return differing.stream().allMatch(property -> ABOUT_THE_SAVE.contains(property.getFirst()))
                && note(Addition.PRODUCER, !differing.isEmpty());
    }

    private static Set<List<String>> properties(@Nullable COSBase info) {
        return !(info instanceof COSDictionary entries)
                ? Set.of()
                : entries.keySet().stream()
                        .map(key -> List.of(key.getName(), String.valueOf(entries.getDictionaryObject(key))))
                        .collect(Collectors.toSet());
    }

    /** Each value under the name of its outermost property, since signers write the same XMP in their own way. */
    private static Set<List<String>> xmp(@Nullable COSBase metadata) throws IOException {
        Set<List<String>> values = new HashSet<>();
        if (!(metadata instanceof COSStream stream)) {
            return values;
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        try (InputStream in = PdfFiles.inflated(stream)) {
            XMLStreamReader xml = factory.createXMLStreamReader(
                    new ByteArrayInputStream(SmallFiles.read(in, LARGEST_XMP, "The metadata", "XMP")));
            List<String> path = new ArrayList<>();
            while (xml.hasNext()) {
                int event = xml.next();
                if (xml.hasName() && isProperty(xml.getNamespaceURI())) {
                    if (xml.isStartElement()) {
                        path.add(xml.getLocalName());
                    } else {
                        path.removeLast();
                    }
                }
                for (int i = 0; xml.isStartElement() && i < xml.getAttributeCount(); i++) {
                    if (isProperty(xml.getAttributeNamespace(i))) {
                        values.add(valueAt(path, xml.getAttributeLocalName(i), xml.getAttributeValue(i)));
                    }
                }
                if (event == XMLStreamConstants.CHARACTERS && !xml.isWhiteSpace()) {
                    values.add(valueAt(path, xml.getText()));
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException("The metadata is not XML", e);
        }
        return values;
    }

    private static List<String> valueAt(List<String> path, String... rest) {
        return Stream.concat(path.stream(), Stream.of(rest)).map(String::strip).toList();
    }

    private static boolean isProperty(@Nullable String namespace) {
        return namespace != null
                && !Set.of(RDF, "adobe:ns:meta/", XMLConstants.XML_NS_URI).contains(namespace);
    }

    /** Enough to tell that a signer has added to it. */
    private static long size(@Nullable COSBase value, int depth) {
        Iterable<COSBase> parts = switch (value instanceof COSObject link ? link.getObject() : value) {
            case COSDictionary entries when depth > 0 -> entries.getValues();
            case COSArray list when depth > 0 -> list;
            case null, default -> List.of();
        };
        long size = value == null ? 0 : 1;
        for (COSBase part : parts) {
            size += size(part, depth - 1);
        }
        return size;
    }

    private static boolean isInvisible(COSDictionary field) {
        COSArray place = field.getCOSArray(COSName.RECT);
        PDRectangle box = place == null ? new PDRectangle() : new PDRectangle(place);
        return hasOnly(field, STAMP_KEYS)
                && box.getWidth() == 0
                && box.getHeight() == 0
                && COSName.WIDGET.equals(field.getCOSName(COSName.SUBTYPE));
    }

    private static boolean hasOnly(COSDictionary entries, Set<String> keys) {
        return entries.keySet().stream().map(COSName::getName).allMatch(keys::contains);
    }
}
