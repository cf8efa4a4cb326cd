package app.metes.ui.upkeep;

import app.metes.model.English;
import app.metes.store.Salvaged;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.upkeep.RecoverEngagement;
import app.metes.workbench.upkeep.VerifyEngagement;
import java.nio.file.Path;
import java.util.List;

/** Checks an engagement file, and saves what can be read of a damaged one. */
public record RecoveryFlow(WindowServices services, Opener opener) {
    public void choose() {
        services.files()
                .open("Choose the damaged engagement", "*.metes")
                .ifPresent(damaged -> offer(damaged, List.of()));
    }

    public void check(Workspace workspace) {
        Path file = workspace.engagement().path();
        workspace.run("Checking the file", progress -> new VerifyEngagement(file).run(progress), found -> {
            if (!found.intact()) {
                offer(file, found.problems());
                return;
            }
            services.ask(new Sheet(
                            "No damage was found",
                            Labels.body("Checked " + English.count(found.changes(), "change") + ", "
                                    + English.count(found.evidence(), "evidence file") + " and "
                                    + English.count(found.reports(), "signed PDF") + "."),
                            Layouts.points("Worth knowing", found.notes()))
                    .closeOnly());
        });
    }

    public void offer(Path damaged, List<String> problems) {
        String name = String.valueOf(damaged.getFileName());
        Sheet sheet = new Sheet(
                problems.isEmpty() ? "Recover " + name : name + " is damaged",
                Layouts.points("What was found", problems),
                Labels.body(
                        "Metes can save all that is still readable, with the help of the file's backups, into a new file. The damaged one is left as it is."));
        services.ask(sheet.attempt(
                "Recover…",
                () -> new SaveFlow(services, null)
                        .ask(
                                "Save what can be recovered",
                                name.replaceFirst("\\.metes$", "") + " recovered",
                                OutputFiles.Type.ENGAGEMENT,
                                target -> services.attempt(
                                        sheet,
                                        "Recovering",
                                        progress -> new RecoverEngagement(damaged).run(target, progress),
                                        this::report))));
    }

    private void report(Salvaged saved) {
        services.ask(new Sheet(
                        "Recovered into " + saved.path().getFileName(),
                        Labels.body("It holds " + English.count(saved.changes(), "change") + ", "
                                + English.count(saved.evidence(), "evidence file") + " and "
                                + English.count(saved.reports(), "signed PDF") + "."),
                        Layouts.points("Could not be recovered", saved.losses()),
                        Layouts.points("Worth knowing", saved.notes()))
                .closeOnly()
                .confirm("Open it", () -> opener.open(saved.path())));
    }
}
