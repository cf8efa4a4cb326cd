package app.metes.model.record;

import app.metes.model.Term;

/** The six safeguards that every assessment reviews. */
public enum Safeguard implements Term {
    OS_ISOLATION("Isolation by the operating system, not by prompt"),
    DEFAULT_DENY("Default-deny network and filesystem"),
    TOOL_ALLOW_LIST("Tool calls checked against an allow-list, and privilege dropped after each"),
    ENVIRONMENT_PER_TASK("One environment for each task"),
    TAMPER_RESISTANT_LOG("A tamper-resistant log of every tool call"),
    ADVERSARIAL_EXERCISES("Regular adversarial exercises");

    private final String title;

    Safeguard(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }
}
