package app.metes.seal.pdf;

import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.report.print.Binding;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/**
 * Whether a PDF was still as Metes made it when it was first signed. A signature shows only that nothing changed afterwards.
 *
 * @param compared null where its pages could be compared with nothing
 */
record Consistency(List<String> problems, @Nullable Compared compared) {
    private static final int MOST_PAGES_NAMED = 12;
    private static final Pattern BINDING_RELEASE = Pattern.compile("Metes (?:[3-9]|\\d\\d)");
    private static final String USE_METES = " Write the document again with Metes, and sign it there.";

    static Consistency of(PDDocument document, PdfFiles.Embedded embedded, List<SignatureCheck> signatures)
            throws IOException {
        List<String> problems = new ArrayList<>();
        contradiction(document, embedded.conclusion()).ifPresent(problems::add);
        Binding recorded = Binding.recordedIn(document).orElse(null);
        Compared compared = null;
        if (recorded == null) {
            Optional<String> fault = unbound(document, embedded, signatures);
            fault.ifPresent(problems::add);
            if (fault.isEmpty() && !signatures.isEmpty()) {
                compared = embedded.conclusion() == null ? Compared.NO_PAGE : Compared.CONCLUSION_ONLY;
            }
        } else if (recorded.version() > Binding.VERSION) {
            problems.add("A newer Metes recorded the digests of its pages. Check it with that release or a later one.");
        } else if (!recorded.draft()) {
            problems.addAll(differences(recorded, Binding.of(document)));
            compared = Compared.EVERY_PAGE;
        } else if (!signatures.isEmpty()) {
            problems.add("It is a draft that another program signed. A draft never passes as a signed document."
                    + USE_METES);
        }
        return new Consistency(List.copyOf(problems), compared);
    }

    /** Only what releases 1 and 2 could have signed may lack a binding, or taking it out would hide any change. */
    private static Optional<String> unbound(
            PDDocument document, PdfFiles.Embedded embedded, List<SignatureCheck> signatures) {
        if (signatures.isEmpty() && embedded.kind() != PdfFiles.Kind.LETTER) {
            return Optional.empty();
        }
        // With nothing embedded it can only be one finding, which has the assessor's field alone.
        boolean stripped = embedded.kind() == PdfFiles.Kind.NOTHING
                && document.getSignatureFields().stream()
                        .anyMatch(field -> SignerRole.OWNER.id().equals(field.getFullyQualifiedName()));
        if (!embedded.predatesBinding()
                || stripped
                || BINDING_RELEASE
                        .matcher(
                                String.valueOf(document.getDocumentInformation().getProducer()))
                        .find()) {
            return Optional.of(
                    "The digests of its pages have been taken out, so nothing shows that the pages are whole.");
        }
        // Those releases never signed a draft, and always signed in these words.
        boolean foreign = embedded.kind() != PdfFiles.Kind.LETTER
                && signatures.stream()
                        .filter(signature -> signature.field().equals(SignerRole.ASSESSOR.id()))
                        .anyMatch(signature -> !SignerRole.ASSESSOR.wording().equals(signature.statement()));
        return foreign
                ? Optional.of("Another program signed it for the assessor, and nothing shows that its pages are whole."
                        + USE_METES)
                : Optional.empty();
    }

    private static List<String> differences(Binding recorded, Binding actual) {
        List<String> problems = new ArrayList<>();
        if (!recorded.attachments().equals(actual.attachments())) {
            problems.add("Its attachments are not those from which its pages were made.");
        }
        if (recorded.pages().size() != actual.pages().size()) {
            problems.add("It has " + English.count(actual.pages().size(), "page") + ", but was made with "
                    + recorded.pages().size() + ".");
        }
        List<Integer> gone = absent(recorded.pages(), actual.pages());
        List<Integer> strange = absent(actual.pages(), recorded.pages());
        if (gone.equals(strange)) {
            name("Changed before signing: ", gone).ifPresent(problems::add);
        } else {
            name("Missing or changed, as first numbered: ", gone).ifPresent(problems::add);
            name("Added or changed: ", strange).ifPresent(problems::add);
        }
        if (gone.isEmpty() && strange.isEmpty() && !recorded.pages().equals(actual.pages())) {
            problems.add("Its pages are out of order, or one is repeated.");
        }
        return problems;
    }

    /** The numbers of these pages that are not among the others. */
    private static List<Integer> absent(List<String> pages, List<String> others) {
        Set<String> there = new HashSet<>(others);
        return IntStream.rangeClosed(1, pages.size())
                .filter(number -> !there.contains(pages.get(number - 1)))
                .boxed()
                .toList();
    }

    private static Optional<String> name(String opening, List<Integer> pages) {
        List<Object> named = new ArrayList<>(pages.subList(0, Math.min(pages.size(), MOST_PAGES_NAMED)));
        if (pages.size() > named.size()) {
            named.add((pages.size() - named.size()) + " more");
        }
        return pages.isEmpty()
                ? Optional.empty()
                : Optional.of(opening + (pages.size() == 1 ? "page " : "pages ") + English.list(named) + ".");
    }

    /** @param embedded null for a letter or a single finding, which must then state none */
    private static Optional<String> contradiction(PDDocument document, @Nullable Conclusion embedded)
            throws IOException {
        List<Conclusion> stated = PageOneText.conclusionsOf(document, embedded != null);
        if (stated.equals(Stream.ofNullable(embedded).toList())) {
            return Optional.empty();
        }
        return Optional.of("Page one states "
                + (stated.isEmpty()
                        ? "no conclusion"
                        : English.list(stated.stream()
                                .map(conclusion -> "\"" + conclusion.title() + "\"")
                                .toList()))
                + (embedded == null
                        ? ", but the PDF embeds no assessment."
                        : ", but the assessment that the PDF embeds concludes \"" + embedded.title() + "\"."));
    }
}
