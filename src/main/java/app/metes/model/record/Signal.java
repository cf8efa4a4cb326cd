package app.metes.model.record;

import app.metes.model.Term;
import app.metes.model.catalogue.Protection;

/** The six things for which logs are read. */
public enum Signal implements Term {
    UNEXPECTED_EGRESS("Unexpected egress", Protection.NETWORK),
    TOOL_OFF_LIST("Tool call off the allow-list", Protection.TOOLS),
    PRIVILEGE_GROWTH("Privilege that rises or persists", Protection.HOST),
    PATH_OUTSIDE_TASK("File access outside the task directory", Protection.FILES),
    REPEATED_FAILURES("Repeated failures", Protection.HOST),
    INTENT_MISMATCH("System calls unlike the tool call's intent", Protection.TOOLS);

    private final String title;
    private final Protection protection;

    Signal(String title, Protection protection) {
        this.title = title;
        this.protection = protection;
    }

    /** The one that it calls in question. */
    public Protection protection() {
        return protection;
    }

    @Override
    public String title() {
        return title;
    }
}
