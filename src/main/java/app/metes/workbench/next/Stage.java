package app.metes.workbench.next;

import app.metes.model.Term;

/** The steps of an engagement, in the order in which they are offered. */
public enum Stage implements Term {
    ANSWER_REVIEW("Answer the reviewer", ""),
    WRITE_COLLECTING_KIT(
            "Ask the customer for one file", "They run a kit that only reads. It needs no permission to test."),
    WRITE_RETEST_KIT("Write the kit for the retest", "It collects the new state, and repeats the tests."),
    AWAIT_EVIDENCE("Import what the customer returns", "Drop results.tar.gz on this window."),
    PICK_WORKLOADS("Pick the workloads to assess", ""),
    FRAME(
            "Say what is claimed",
            "A pattern fills the claim, the protections and the threat model with text that you can edit."),
    COMPLETE_INPUTS("Complete the evidence", ""),
    DECIDE(
            "Ask the owner what is open on purpose",
            "They permit what the task needs, such as its own folder. All else is tested or fixed."),
    PLAN("Plan the tests", "Metes proposes the tests that the claim needs, and drafts the letter that allows them."),
    AWAIT_SIGNATURES("Have the owner sign", ""),
    WRITE_KIT("Give the customer the run kit", "They read it, run it, and return one file."),
    AWAIT_RESULTS("Import the results", "Drop results.tar.gz on this window when it comes back."),
    DRAFT_FINDINGS("Write up what you found", "Each draft has its text, its severity and its evidence."),
    FIX(
            "Give the owner the fix",
            "Metes corrects the whole configuration, keeps what was permitted, and predicts the verdict."),
    RETEST("Test again once it is fixed", "The retest is a new revision. This one keeps its verdicts."),
    REMOVE_OBSTACLE("Remove what stands in the way", ""),
    RECOMMEND("Give your recommendation", "Page one is computed, and prints your advice as your own."),
    SIGN("Sign the assessment", "The owner can read and countersign it with no engagement file."),
    BUNDLE("Hand over the evidence", "With the bundle, a reviewer can follow each conclusion to its bytes."),
    DONE("The assessment is handed over", "File the owner's or the reviewer's signed copy when it comes back.");

    private final String title;
    private final String detail;

    Stage(String title, String detail) {
        this.title = title;
        this.detail = detail;
    }

    @Override
    public String title() {
        return title;
    }

    /** Empty where it depends on the engagement. */
    String detail() {
        return detail;
    }
}
