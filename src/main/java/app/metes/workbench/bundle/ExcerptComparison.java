package app.metes.workbench.bundle;

import app.metes.model.assessment.HandOver;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Reference;
import app.metes.seal.bag.Verdicts;
import app.metes.secret.Masking;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the lines that a signed assessment quotes and its evidence does not hold. */
final class ExcerptComparison {
    /** Where an excerpt may leave something out. */
    private static final Pattern GAP = Pattern.compile(Pattern.quote(Masking.MASK) + "|…|\n");

    private ExcerptComparison() {}

    /** @param originals the items whose own bytes are at hand, by digest */
    static List<Verdicts.Difference> misquoted(
            HandOver signed, Map<String, Evidence> originals, EvidenceLookup lookup) {
        List<Verdicts.Difference> differences = new ArrayList<>();
        for (HandOver.Excerpt excerpt : signed.excerpts()) {
            Evidence item = originals.get(excerpt.sha256());
            Place place = new Place(excerpt.line(), excerpt.endLine(), null);
            if (item != null && !quotes(excerpt.text(), lookup.excerpt(item, place))) {
                differences.add(new Verdicts.Difference(
                        "excerpt of " + Reference.to(item, place).describe(), "a quotation", "other text"));
            }
        }
        return differences;
    }

    private static boolean quotes(String excerpt, String lines) {
        int from = 0;
        for (String piece : GAP.split(excerpt, -1)) {
            int at = lines.indexOf(piece, from);
            if (at < 0) {
                return false;
            }
            from = at + piece.length();
        }
        return true;
    }
}
