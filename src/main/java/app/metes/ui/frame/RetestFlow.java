package app.metes.ui.frame;

import app.metes.kit.Deployment;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Edit;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.cases.KitFlow;
import app.metes.ui.cases.PlanFlow;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.edit.StartRetest;
import app.metes.workbench.kit.PlanTests;
import app.metes.workbench.kit.PrepareRetest;
import app.metes.workbench.kit.WriteKit;
import app.metes.workbench.next.Stage;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Starts a retest and writes its kit. It asks only what has changed. */
public final class RetestFlow {
    private final Workspace workspace;
    private final Snapshot records;
    private final Revision next;
    private final boolean started;
    private final List<InterfaceKey> permits;
    private final TextField title = Inputs.line("After the fix", "");
    private final CheckBox renew = new CheckBox("Renew what was permitted or excluded");

    private RetestFlow(Workspace workspace, Revision last) {
        this.workspace = workspace;
        Snapshot now = workspace.snapshot();
        started = PrepareRetest.awaited(now).isPresent();
        next = started ? last : StartRetest.next(now, last, null);
        records = started ? now : now.after(List.of(new Edit.Add(next)));
        permits = started ? List.of() : StartRetest.renewable(now, last);
        renew.setSelected(true);
    }

    public static void open(Workspace workspace) {
        workspace.flush();
        workspace
                .snapshot()
                .lastRevision()
                .ifPresentOrElse(
                        last -> workspace.run(
                                "",
                                _ -> new WriteKit(workspace.engagement()).deployments(last),
                                deployments -> new RetestFlow(workspace, last).ask(deployments)),
                        () -> workspace.services().warn("There is nothing to retest yet. Import evidence first."));
    }

    private void ask(List<Deployment> deployments) {
        Instant now = Instant.now();
        List<Key> cleared = PrepareRetest.cleared(records, next, now);
        int waiting = PlanTests.waiting(records, next, now).size();
        VBox content = new VBox(12);
        if (!started) {
            content.getChildren().add(Layouts.labelled("What has changed", title));
        }
        content.getChildren().add(Labels.body(describe(deployments, cleared.size())));
        if (!deployments.stream().allMatch(Deployment::isReported)) {
            content.getChildren()
                    .add(
                            Parts.hint(
                                    "The kit cannot find this sandbox's configuration by itself. Its README asks the customer to add it."));
        }
        if (!permits.isEmpty()) {
            content.getChildren().add(permits());
        }
        Sheet sheet = new Sheet("Retest as revision " + next.key(), content).wide(600);
        if (waiting > 0) {
            content.getChildren()
                    .add(Parts.callout(Mark.warning("No authority covers " + English.count(waiting, "test")
                            + " on this revision. Have them approved first, or the kit leaves them out.")));
        }
        if (!started) {
            sheet.aside(Buttons.link("Start it with no kit", () -> start(sheet, this::tellStarted)));
        }
        workspace
                .services()
                .ask(
                        waiting > 0
                                ? sheet.aside(Buttons.link("Write the kit without them…", () -> write(sheet)))
                                        .attempt("Plan the tests…", () -> start(sheet, _ -> PlanFlow.open(workspace)))
                                : sheet.attempt("Write the kit…", () -> write(sheet)));
    }

    private static String describe(List<Deployment> deployments, int tests) {
        List<String> names = deployments.stream()
                .filter(one -> !one.workload().isEmpty())
                .map(one -> one.workload() + (one.engine().isEmpty() ? "" : " with " + one.engine()))
                .toList();
        return "The kit enters " + (names.isEmpty() ? "the sandbox" : English.list(names))
                + ", as before. It collects the new state"
                + (tests == 0 ? ", and runs no test." : " and repeats " + English.count(tests, "test") + ".")
                + " One file comes back. The earlier revision keeps its verdicts.";
    }

    private Node permits() {
        return Layouts.styled(
                new VBox(
                        renew,
                        Parts.hint(workspace.mask(English.list(permits.stream()
                                        .map(records.catalogue()::titleOf)
                                        .toList()))
                                + ". Each keeps its terms, and covers no other interface and no wider door.")),
                "flag");
    }

    private void start(Sheet sheet, Consumer<Key> then) {
        String changed = Inputs.textOf(title);
        boolean renewed = renew.isSelected();
        workspace.attempt(
                sheet,
                "Starting a retest",
                _ -> started ? next.key() : new StartRetest(workspace.engagement()).run(changed, renewed),
                key -> {
                    workspace.chooseRevision(null);
                    then.accept(key);
                });
    }

    private void tellStarted(Key revision) {
        workspace
                .services()
                .tell(
                        "Revision " + revision + " is started. It needs its own evidence.",
                        new Command("Write the kit…", () -> open(workspace)));
    }

    private void write(Sheet sheet) {
        String changed = Inputs.textOf(title);
        boolean renewed = renew.isSelected();
        KitFlow.chooseFolder(workspace.services(), "run-kit-" + next.key())
                .ifPresent(folder -> workspace.attempt(
                        sheet,
                        "Writing the run kit",
                        progress -> new PrepareRetest(workspace.engagement())
                                .run(changed, renewed, OutputFiles.Target.of(folder), progress),
                        prepared -> {
                            workspace.chooseRevision(null);
                            KitFlow.report(workspace, Stage.WRITE_KIT, folder, prepared.kit());
                        }));
    }
}
