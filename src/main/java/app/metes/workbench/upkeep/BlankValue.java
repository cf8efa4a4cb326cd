package app.metes.workbench.upkeep;

import app.metes.model.BadInput;
import app.metes.store.Removal;
import app.metes.workbench.Engagement;
import app.metes.workbench.review.Replies;

/**
 * Removes a secret that was typed by mistake from every record, past and present. It cannot be undone. Evidence is never
 * altered: purge an item that holds a secret.
 */
public record BlankValue(Engagement engagement) {
    /** What {@link #run} would do. Nothing is changed. */
    public Removal.Blanked preview(String secret) {
        refuseSigned(secret);
        return new Removal(engagement.file()).previewBlank(secret);
    }

    /** Where no value holds the secret, nothing is changed. */
    public Removal.Blanked run(String secret, String reason) {
        if (reason.isBlank()) {
            throw new BadInput("Give a reason for blanking. It stays in the history, in place of the secret.");
        }
        refuseSigned(secret);
        return new Removal(engagement.file()).blank(secret, reason.strip());
    }

    private void refuseSigned(String secret) {
        Replies.refuseAltering(engagement, text -> secret.isBlank() ? text : text.replace(secret, ""), "blanked");
    }
}
