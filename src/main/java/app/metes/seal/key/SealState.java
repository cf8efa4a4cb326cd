package app.metes.seal.key;

import app.metes.model.Term;
import java.util.List;

/** What checking a signed file found. Only the first passes. */
public enum SealState implements Term {
    TRUSTED("Intact and trusted"),
    UNTRUSTED("Intact but untrusted"),
    UNSIGNED("Unsigned"),
    ALTERED("Altered"),
    /** Nothing changed after signing, but the pages are not those that were made from what the PDF embeds. */
    INCONSISTENT("Inconsistent"),
    UNREADABLE("Unreadable");

    private final String title;

    SealState(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    /** Whether it is signed, unchanged since and true to itself, whoever signed it. */
    public boolean intact() {
        return this == TRUSTED || this == UNTRUSTED;
    }

    public static SealState of(List<SignatureCheck> signatures, List<String> problems) {
        if (!problems.isEmpty()) {
            return ALTERED;
        }
        if (signatures.isEmpty()) {
            return UNSIGNED;
        }
        return signatures.stream().allMatch(SignatureCheck::trusted) ? TRUSTED : UNTRUSTED;
    }
}
