package app.metes.harden;

import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.secret.Masking;

/** A configuration that is being corrected. Each observation is one that a reader made of its last {@link #text}. */
sealed interface Rewrite permits RunScript, ComposeRewrite, ManifestRewrite {
    /** It may hold secrets until {@link #hideSecrets}. */
    String text();

    /** Takes out the setting that opens it, where the file has one. */
    void remove(Observation opened);

    /** Puts an empty folder, which ends with the task, in the place of a mount. */
    void replaceWithEmptyFolder(Observation mount);

    void makeReadOnly(Observation mount);

    void stopPropagation(Observation mount);

    /** Adds what shuts a kind that is open by default. False where nothing does. */
    boolean add(Observation opened, Kind kind);

    void cutNetwork(Observation opened);

    void hideSecrets(Masking masking);
}
