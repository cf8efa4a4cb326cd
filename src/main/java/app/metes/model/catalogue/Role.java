package app.metes.model.catalogue;

import app.metes.model.Term;

/** What the claim needs of a kind of interface. */
public enum Role implements Term {
    DOOR("A possible way out of the sandbox. It must be closed, held, permitted or excluded."),
    POWER("A privilege of the workload. It must be closed, permitted or excluded, and it can defeat a mechanism."),
    DEFENCE("A further layer of safety. The claim does not need it, unless one of its parts names it."),
    ASSUMED("A kernel or a hypervisor. No test can examine it, so its advisories must be reviewed.");

    private final String meaning;

    Role(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }
}
