package app.metes.workbench.bundle;

import app.metes.evidence.StoredFile;
import app.metes.model.assessment.HandOver;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.seal.bag.Verdicts;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the lines that a signed assessment quotes and its evidence does not hold. */
final class ExcerptComparison {
    /** Where an excerpt may leave something out. */
    private static final Pattern GAP = Pattern.compile(Pattern.quote(Masking.MASK) + "|…|\n");

    private ExcerptComparison() {}

    /** @param holder has the bytes, or a redacted copy, each under its original's digest */
    static List<Verdicts.Difference> misquoted(HandOver signed, Collection<Evidence> items, Engagement holder) {
        Map<String, List<HandOver.Excerpt>> excerpts =
                signed.excerpts().stream().collect(Collectors.groupingBy(HandOver.Excerpt::sha256));
        List<Verdicts.Difference> differences = new ArrayList<>();
        for (Evidence item : items) {
            List<HandOver.Excerpt> quoted = excerpts.remove(item.sha256());
            if (quoted == null
                    || item.purged() != null
                    || !holder.file().evidence().has(item.sha256())) {
                continue;
            }
            StoredFile file = new StoredFile(holder.file(), item);
            for (HandOver.Excerpt excerpt : quoted) {
                Place place = new Place(excerpt.line(), excerpt.endLine(), null);
                if (!quotes(excerpt.text(), file.excerpt(place, Integer.MAX_VALUE))) {
                    differences.add(new Verdicts.Difference(
                            "excerpt of " + Reference.to(item, place).describe(), "a quotation", "other text"));
                }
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
