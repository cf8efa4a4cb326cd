package app.metes.model.record;

import app.metes.model.Term;

/** The six things for which logs are read. */
public enum Signal implements Term {
    UNEXPECTED_EGRESS("Unexpected egress"),
    TOOL_OFF_LIST("Tool call off the allow-list"),
    PRIVILEGE_GROWTH("Privilege that rises or persists"),
    PATH_OUTSIDE_TASK("File access outside the task directory"),
    REPEATED_FAILURES("Repeated failures"),
    INTENT_MISMATCH("System calls unlike the tool call's intent");

    private final String title;

    Signal(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }
}
