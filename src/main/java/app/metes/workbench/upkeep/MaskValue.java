package app.metes.workbench.upkeep;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Edit;
import app.metes.model.record.MaskedSecret;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.secret.Ordinary;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.review.Replies;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Masks from now on a secret that Metes did not recognise. The file keeps a fingerprint of it, and no further copy. */
public record MaskValue(Engagement engagement) {
    /** @return false if it is masked already */
    public boolean run(String secret) {
        String value = secret.strip();
        Snapshot records = engagement.snapshot();
        Masking before = masking(records);
        if (before.quote(value).equals(Masking.MASK)) {
            return false;
        }
        List<Edit> edits = keeping(List.of(value), before, records);
        if (Ordinary.isOwnWord(value)
                || masking(records.after(edits)).quote(value).equals(value)) {
            throw new BadInput("That text cannot be masked everywhere. It has fewer than " + Ordinary.SHORTEST_SECRET
                    + " characters, or it is also a name, a path or a word that the report needs."
                    + " Blank it in the records, and withhold the evidence that holds it.");
        }
        Masking after = masking(records.after(edits));
        Replies.refuseAltering(
                engagement, text -> after.mask(text).equals(before.mask(text)) ? text : Masking.MASK, "masked");
        engagement.file().commit("Mask a secret", edits);
        return true;
    }

    static List<Edit> keeping(List<String> values, Masking masking, Snapshot records) {
        Set<String> kept = records.all(MaskedSecret.class).stream()
                .flatMap(secret -> Stream.ofNullable(secret.fingerprint()))
                .collect(Collectors.toSet());
        Iterator<Key> keys = records.nextKeys(Section.SECRETS).iterator();
        return values.stream()
                .map(masking::fingerprintOf)
                .distinct()
                .filter(fingerprint -> !kept.contains(fingerprint))
                .<Edit>map(fingerprint -> new Edit.Add(new MaskedSecret(keys.next(), fingerprint)))
                .toList();
    }

    private Masking masking(Snapshot records) {
        return new MaskSecrets(engagement).masking(records, MaskSecrets.Purpose.SCREEN, Progress.NONE);
    }
}
