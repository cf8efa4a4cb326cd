package app.metes.ui.workspace;

import app.metes.model.Term;
import app.metes.workbench.next.Stage;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Remembers the stages that leave no trace in the engagement, such as a kit that was written. Each revision has its own. */
public record Milestones(Workspace workspace) {
    public Set<Stage> passed() {
        return workspace.services().settings().text(setting()).stream()
                .flatMap(stored -> Stream.of(stored.split(" ")))
                .flatMap(id -> Term.parse(Stage.class, id).stream())
                .collect(Collectors.toSet());
    }

    public void pass(Stage stage) {
        store(Stream.concat(passed().stream(), Stream.of(stage)));
        workspace.refreshScreen();
    }

    /** What comes after this stage has to be done again. */
    public void returnTo(Stage stage) {
        if (passed().stream().anyMatch(one -> one.compareTo(stage) > 0)) {
            store(passed().stream().filter(one -> one.compareTo(stage) < 0));
        }
    }

    /** Offers the skipped stages again. */
    public void forget() {
        store(Stream.empty());
        workspace.refreshScreen();
    }

    private void store(Stream<Stage> stages) {
        String ids = stages.distinct().map(Stage::id).collect(Collectors.joining(" "));
        workspace.services().remember(settings -> settings.set(setting(), ids.isEmpty() ? null : ids));
    }

    private String setting() {
        return "passed." + workspace.engagement().firstId() + "."
                + workspace.revision().map(revision -> revision.key().text()).orElse("");
    }
}
