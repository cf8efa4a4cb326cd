package app.metes.guide;

import app.metes.model.Term;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.util.List;

/** A common use of a sandbox, with a claim and a threat model to start from. */
public enum SandboxPattern implements Term {
    CODING_AGENT("A coding agent"),
    CODE_RUNNER("A code runner"),
    CI_JOB("A CI job"),
    EVALUATION("An evaluation sandbox");

    public static final String FILE = "patterns.yaml";
    private static final Node PATTERNS = Shipped.yaml(SandboxPattern.class, FILE);

    private final String title;

    SandboxPattern(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String toString() {
        return id();
    }

    public String about() {
        return PATTERNS.at(id(), "about").textOr("");
    }

    /** Its text, as the documents of a plan. */
    public List<Node> plan() {
        return List.of(PATTERNS.get("every"), PATTERNS.at(id(), "plan"));
    }
}
