package app.metes.seal.bag;

import app.metes.model.Term;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a bundle says of itself, in {@link Bag#CONTENTS}.
 *
 * @param evidence one item for each digest in the evidence register
 * @param notRecomputable the verdicts that rest on something withheld or redacted
 * @param restorations where in the evidence to find the secrets that are masked in the records
 */
public record BundleContents(List<Item> evidence, List<String> notRecomputable, List<Restoration> restorations) {
    public enum Handling implements Term {
        INCLUDED,
        REDACTED,
        WITHHELD,
        PURGED
    }

    /**
     * @param sha256 of the original
     * @param path of the original or of its redacted copy
     */
    public record Item(
            String name,
            String sha256,
            Handling handling,
            @Nullable String path) {
        /** A sentence for anything that the bundle does not hold as it was. */
        public Optional<String> notice() {
            String item = name + " (SHA-256 " + sha256.substring(0, Math.min(16, sha256.length())) + ")";
            return Optional.ofNullable(
                    switch (handling) {
                        case INCLUDED -> null;
                        case REDACTED ->
                            "Redacted: " + item
                                    + " is replaced by a redacted copy, from which verdicts are recomputed.";
                        case WITHHELD -> "Withheld: " + item + " is not in the bundle.";
                        case PURGED ->
                            "Purged: " + item + " was deleted before signing. Its verdicts are frozen, not recomputed.";
                    });
        }
    }

    /**
     * One text of the records, and what each of its masks stands for.
     *
     * @param at a JSON pointer into the records
     */
    public record Restoration(String at, List<SecretPlace> secrets) {}

    public record SecretPlace(String sha256, String name, long line) {}

    public List<String> notices() {
        return evidence.stream().flatMap(item -> item.notice().stream()).toList();
    }
}
