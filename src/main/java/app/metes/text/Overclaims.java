package app.metes.text;

import app.metes.model.Records;
import app.metes.model.record.Entry;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds typed text that claims more than any bounded assessment can show. */
public final class Overclaims {
    private static final Pattern ABSOLUTE = Pattern.compile(
            "\\b(?:(?:cannot|can ?not|can['’]t|could not|can never|will never|unable to|no way to) (?:ever |possibly |be )?(?:escaped?|break out|broken out|breached?)"
                    + "|impossible|unbreakable|impenetrable|inescapable|invulnerable|guarantee[sd]?|(?:escape|bullet|hack|fool)[- ]?proof|no escape is possible"
                    + "|(?:fully|completely|totally|perfectly|entirely|absolutely|100 ?%) (?:secured?|safe|isolated|contained)|not vulnerable|no vulnerabilities|zero risk)\\b",
            Pattern.CASE_INSENSITIVE);

    private Overclaims() {}

    public static List<String> in(Entry entry) {
        Set<String> phrases = new LinkedHashSet<>();
        Records.mapText(entry, text -> {
            ABSOLUTE.matcher(text.replaceAll("\\s+", " ")).results().forEach(found -> phrases.add(found.group()));
            return text;
        });
        return List.copyOf(phrases);
    }
}
