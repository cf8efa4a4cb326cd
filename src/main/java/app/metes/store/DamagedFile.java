package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Remedy;
import java.nio.file.Path;

/** An engagement file that cannot be read as it was written. */
public final class DamagedFile extends BadInput {
    private static final long serialVersionUID = 1L;

    private final String finding;

    /** @param finding one or more sentences */
    DamagedFile(Path path, String finding) {
        super(path + " is damaged. " + finding + " It was left as it is.", Remedy.RECOVER_ENGAGEMENT);
        this.finding = finding;
    }

    /** What is wrong, without the advice. */
    public String finding() {
        return finding;
    }
}
