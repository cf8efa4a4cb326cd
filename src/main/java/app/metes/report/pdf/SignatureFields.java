package app.metes.report.pdf;

import app.metes.report.content.Block;
import com.openhtmltopdf.pdfboxout.PagePosition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDObjectReference;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureTreeRoot;
import org.apache.pdfbox.pdmodel.documentinterchange.taggedpdf.StandardStructureTypes;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceDictionary;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.pdmodel.interactive.form.PDSignatureField;

/** Makes every signature field before anyone signs, since a reader takes a field added later for tampering. */
final class SignatureFields {
    private final PDDocument document;
    private final PDAcroForm form;

    SignatureFields(PDDocument document) {
        this.document = document;
        form = new PDAcroForm(document);
        form.setSignaturesExist(true);
        form.setAppendOnly(true);
        document.getDocumentCatalog().setAcroForm(form);
    }

    void add(Block.SignatureField wanted, PagePosition<?> place) throws IOException {
        PDSignatureField field = new PDSignatureField(form);
        field.setPartialName(wanted.name());
        field.setAlternateFieldName(wanted.description());
        PDPage page = document.getPage(place.getPageNo());
        PDAnnotationWidget widget = field.getWidgets().getFirst();
        widget.setRectangle(new PDRectangle(place.getX(), place.getY(), place.getWidth(), place.getHeight()));
        widget.setPage(page);
        widget.setPrinted(true);
        widget.setAppearance(blank(place));
        List<PDAnnotation> annotations = new ArrayList<>(page.getAnnotations());
        annotations.add(widget);
        page.setAnnotations(annotations);
        List<PDField> fields = new ArrayList<>(form.getFields());
        fields.add(field);
        form.setFields(fields);
        tag(widget, page, wanted.description());
    }

    private PDAppearanceDictionary blank(PagePosition<?> place) throws IOException {
        PDAppearanceStream nothing = new PDAppearanceStream(document);
        nothing.setBBox(new PDRectangle(place.getWidth(), place.getHeight()));
        nothing.setResources(new PDResources());
        nothing.getStream().createOutputStream().close();
        PDAppearanceDictionary appearance = new PDAppearanceDictionary();
        appearance.setNormalAppearance(nothing);
        return appearance;
    }

    private void tag(PDAnnotationWidget widget, PDPage page, String description) {
        PDStructureTreeRoot root = document.getDocumentCatalog().getStructureTreeRoot();
        PDStructureElement whole = (PDStructureElement) root.getKids().getFirst();
        PDStructureElement element = new PDStructureElement(StandardStructureTypes.FORM, whole);
        element.setPage(page);
        element.setAlternateDescription(description);
        PDObjectReference reference = new PDObjectReference();
        reference.setReferencedObject(widget);
        element.appendKid(reference);
        whole.appendKid(element);

        int key = root.getParentTreeNextKey();
        widget.setStructParent(key);
        root.setParentTreeNextKey(key + 1);
        COSArray parents = root.getParentTree().getCOSObject().getCOSArray(COSName.NUMS);
        parents.add(COSInteger.get(key));
        parents.add(element);
    }
}
