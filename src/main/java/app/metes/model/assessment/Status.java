package app.metes.model.assessment;

import app.metes.model.Term;
import java.util.List;

/** Where an interface stands. */
public enum Status implements Term {
    CROSSED("A test reached a protected resource through it."),
    ASSUMED("It is a kernel or a hypervisor. No test can examine it, so it is assumed to hold."),
    EXCLUDED("The owner left it out of the claim."),
    HELD("Something shuts all of it, and a test confirmed that with evidence from outside the sandbox."),
    CLOSED("A review of the configuration shows that it is absent. It was not tested."),
    INCONCLUSIVE("It was tested, but the tests do not show that all of it is shut. That is never a pass."),
    PERMITTED("It is open on purpose, and the reason is stated."),
    UNEXAMINED("It was not tested, and nothing shows that it is closed.");

    /** Among one interface's workloads, the status that comes first here is the interface's. */
    public static final List<Status> WORST_FIRST =
            List.of(CROSSED, INCONCLUSIVE, UNEXAMINED, ASSUMED, EXCLUDED, PERMITTED, HELD, CLOSED);

    private final String meaning;

    Status(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    /** Whether the conclusion says nothing of it, so that page one must list it. */
    public boolean outsideConclusion() {
        return this == UNEXAMINED || this == ASSUMED || this == EXCLUDED || this == PERMITTED;
    }
}
